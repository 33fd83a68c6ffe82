"""The .deb: the frozen folder in /usr/lib, and dependencies read from its binaries."""

import gzip
import hashlib
import re
import shutil
from email.utils import format_datetime
from pathlib import Path

from bundle import linux
from bundle.common import PROGRAM, VERSION, BundleError, files_in, run, size_of
from bundle.libraries import DEBIAN_PACKAGES

#: The format demands a maintainer's address, and the project has none.
_MAINTAINER = "RULZ maintainers <maintainers@rulz.invalid>"

_C_LIBRARY = re.compile(r"ld-linux|lib(c|dl|m|pthread|resolv|rt|util)\.so")
#: Qt loads this one only on a desktop that has GTK, for its file dialog.
_OPTIONAL_PLUGIN = "libqgtk3.so"


def build(folder: Path, staging: Path, into: Path) -> Path:
    home = staging / "usr" / "lib" / PROGRAM
    shutil.copytree(folder, home, symlinks=True)
    (staging / "usr" / "bin").mkdir()
    (staging / "usr" / "bin" / PROGRAM).symlink_to(f"../lib/{PROGRAM}/{PROGRAM}")
    # Debian sorts 1.0~rc1 before 1.0.
    version = re.sub(r"\.?(a|b|rc|dev)", r"~\1", VERSION)
    architecture = run("dpkg", "--print-architecture").strip()
    linux.write_desktop_files(staging / "usr" / "share")
    _write_documents(staging / "usr" / "share", home / "licences", version)

    sums = "".join(
        f"{hashlib.md5(file.read_bytes(), usedforsecurity=False).hexdigest()}  {file.relative_to(staging)}\n"
        for file in files_in(staging)
    )
    control = linux.filled(
        "control",
        version=version,
        architecture=architecture,
        maintainer=_MAINTAINER,
        size=str(size_of(staging) // 1024),
        depends=", ".join(dependencies(folder)),
    )
    linux.write(staging / "DEBIAN" / "control", control)
    linux.write(staging / "DEBIAN" / "md5sums", sums.encode())
    linux.set_modes(staging, executables={home / PROGRAM})
    target = into / f"{PROGRAM}_{version}_{architecture}.deb"
    run("dpkg-deb", "--root-owner-group", "-Zxz", "-z3", "--build", staging, target)
    return target


def dependencies(folder: Path) -> list[str]:
    binaries = [file for file in linux.binaries_in(folder) if file.name != _OPTIONAL_PLUGIN]
    report = run("readelf", "--wide", "--dynamic", "--version-info", *binaries)
    needed = set(re.findall(r"\(NEEDED\).*\[(.+)\]", report)) - {path.name for path in folder.rglob("*")}
    needed = {library for library in needed if not _C_LIBRARY.match(library)}
    if unknown := sorted(needed - DEBIAN_PACKAGES.keys()):
        raise BundleError(f"Which Debian package has {', '.join(unknown)}? Say so in bundle/libraries.py.")
    glibc = max(map(int, re.findall(r"\bGLIBC_2\.(\d+)", report)))
    return sorted({f"libc6 (>= 2.{glibc})", *(DEBIAN_PACKAGES[library] for library in needed)})


def _write_documents(share: Path, licences: Path, version: str) -> None:
    date = format_datetime(linux.release_time())
    changelog = linux.filled("changelog", version=version, maintainer=_MAINTAINER, date=date)
    summary = (licences / "README.txt").read_text("utf-8")
    linux.write(share / "doc" / PROGRAM / "copyright", linux.filled("copyright", summary=summary))
    linux.write(share / "doc" / PROGRAM / "changelog.gz", gzip.compress(changelog, mtime=0))
    linux.write(share / "man" / "man6" / f"{PROGRAM}.6.gz", gzip.compress(linux.filled("rulz.6"), mtime=0))
    linux.write(share / "lintian" / "overrides" / PROGRAM, linux.filled("lintian-overrides"))
