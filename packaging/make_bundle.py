"""Freeze the game, and make this system's packages of it in dist/."""

import argparse
import os
import shutil
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

from bundle import debian, icons, licences, linux, macos, windows
from bundle.common import BUILD, DIST, NAME, PACKAGING, PROGRAM, ROOT, VERSION, BundleError, run, size_of
from environment import say

MEBIBYTE = 2**20
LARGEST_FOLDER = 150 * MEBIBYTE


def main() -> int:
    parser = argparse.ArgumentParser(prog="run.py bundle", description=__doc__)
    parser.add_argument("--folder-only", action="store_true", help="stop before the archive or installer")
    options = parser.parse_args()
    make = {"win32": for_windows, "darwin": for_macos}.get(sys.platform, for_linux)
    try:
        for folder in (BUILD, DIST / PROGRAM, DIST / f"{NAME}.app"):
            if folder.exists():
                shutil.rmtree(folder)
        BUILD.mkdir(parents=True)
        for made in make(folder_only=options.folder_only):
            size = size_of(made)
            print(f"{made}  {size / MEBIBYTE:.1f} MiB", flush=True)
            if size > LARGEST_FOLDER:
                raise BundleError(f"That is over {LARGEST_FOLDER // MEBIBYTE} MiB: see bundle/contents.py.")
    except (BundleError, OSError) as error:
        say(f"The build failed. {error}")
        return 1
    return 0


def for_linux(*, folder_only: bool) -> Iterator[Path]:
    freeze()
    folder = DIST / PROGRAM
    licences.write(folder / "licences")
    linux.tidy(folder)
    require_starts(folder / PROGRAM)
    yield folder
    if folder_only:
        return
    yield linux.archive(folder, DIST)
    if shutil.which("dpkg-deb"):
        yield debian.build(folder, BUILD / "deb", DIST)
    else:
        say("No .deb: this system has no dpkg-deb.")


def for_windows(*, folder_only: bool) -> Iterator[Path]:
    if not folder_only:
        windows.find_nsis()
    (BUILD / "rulz.ico").write_bytes(icons.ico())
    freeze()
    folder = DIST / PROGRAM
    licences.write(folder / "licences")
    require_starts(folder / f"{PROGRAM}.exe")
    yield folder
    if not folder_only:
        yield windows.installer(folder, BUILD / "rulz.ico", DIST)


def for_macos(*, folder_only: bool) -> Iterator[Path]:
    (BUILD / "rulz.icns").write_bytes(icons.icns())
    freeze()
    shutil.rmtree(DIST / PROGRAM)
    app = DIST / f"{NAME}.app"
    licences.write(app / "Contents" / "Resources" / "licences")
    macos.write_translations(app / "Contents" / "Resources")
    macos.seal(app)
    require_starts(app / "Contents" / "MacOS" / PROGRAM)
    yield app
    if not folder_only:
        yield macos.disk_image(app, BUILD / "dmg", DIST)


def freeze() -> None:
    say("Freezing the game. This takes a minute or two.")
    command: list[str | Path] = [sys.executable, "-P", "-m", "PyInstaller", "--noconfirm", "--log-level=WARN"]
    command += ["--distpath", DIST, "--workpath", BUILD, PACKAGING / "rulz.spec"]
    # Its cache too stays in the checkout, so that one build leaves nothing for the next.
    variables = os.environ | {"PYINSTALLER_CONFIG_DIR": str(BUILD / "cache")}
    if subprocess.call(command, cwd=ROOT, env=variables, stdout=sys.stderr):
        raise BundleError("See PyInstaller's message above.")


def require_starts(program: Path) -> None:
    if VERSION not in run(program, "--version"):
        raise BundleError(f"{program} does not give its version.")


if __name__ == "__main__":
    sys.exit(main())
