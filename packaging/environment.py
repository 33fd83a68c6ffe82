"""The checkout's own environments, built from the pins in requirements/ and web/."""

import hashlib
import importlib.util
import os
import re
import shutil
import subprocess
import sys
import sysconfig
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import qt_wheels
from rulz_qt import system_libraries

ROOT = Path(__file__).resolve().parent.parent
REQUIREMENTS = ROOT / "packaging" / "requirements"
WEB_TOOLS = ROOT / "packaging" / "web"
ENVIRONMENTS = ROOT / ".venvs"

#: Where these have no wheel, their source would otherwise ask for a C compiler.
_PURE_PYTHON = {"MSGPACK_PUREPYTHON": "1"} | {
    f"{name}_NO_EXTENSIONS": "1" for name in ("AIOHTTP", "FROZENLIST", "MULTIDICT", "PROPCACHE", "YARL")
}
#: These make a table's certificate, and have no such form: they are installed from wheels or not at all.
FOR_CERTIFICATES = ("cffi", "cryptography", "pycparser")


class SetupError(Exception):
    """Set-up cannot go on; the message says why and what to do."""


def say(text: str) -> None:
    """Standard output belongs to the command that we run."""
    print(text, file=sys.stderr, flush=True)


def variables() -> dict[str, str]:
    """The user's environment variables, less those that would bring in other Python packages."""
    return {name: value for name, value in os.environ.items() if name not in {"PYTHONHOME", "PYTHONPATH"}}


def python_in(folder: Path) -> Path:
    return folder / "Scripts" / "python.exe" if sys.platform == "win32" else folder / "bin" / "python"


def prepare(*groups: str, qt: bool = True) -> Path:
    """The Python of an environment that holds exactly these groups of pins, built if need be."""
    files = [REQUIREMENTS / f"{group}.txt" for group in groups]
    name = "-".join([*groups, *([] if qt else ["windowless"]), sys.implementation.cache_tag, sys.platform])
    folder = ENVIRONMENTS / name
    try:
        fingerprint = _fingerprint(files)
        if not _is_ready(folder, fingerprint):
            ENVIRONMENTS.mkdir(exist_ok=True)
            with _locked(ENVIRONMENTS / f"{name}.lock") as lock:
                if not _is_ready(folder, fingerprint):  # Another launch may just have built it.
                    _build(folder, *split_pins(files, qt=qt), lock)
                    (folder / "ready").write_bytes(fingerprint)
    except OSError as error:
        raise SetupError(f"Could not set up {folder}: {error}") from error
    return python_in(folder)


def split_pins(files: list[Path], *, qt: bool) -> tuple[list[str], list[str]]:
    """What must be installed, and what a machine with no wheel of it does without."""
    lines = (line for file in files for line in file.read_text("utf-8").splitlines())
    pins = [line for line in lines if line and not line.startswith("#")]
    if qt:  # Wherever Qt has a wheel, so has the rest.
        return pins, []
    needed = [pin for pin in pins if not pin.startswith((*qt_wheels.NAMES, *FOR_CERTIFICATES))]
    optional = [pin for pin in pins if pin.startswith(FOR_CERTIFICATES)]
    # No marker tells a 32-bit Python from its 64-bit system, so pip finds the last version made for it.
    if versions := re.findall(r"^cryptography==([\d.]+)", "\n".join(optional), re.MULTILINE):
        optional = [pin for pin in optional if not pin.startswith("cryptography")]
        optional.append(f"cryptography<={versions[0]},>={versions[-1]}")
    return needed, optional


def prepare_web_tools() -> Path:
    """The `node_modules` that holds what checks the phones' page, installed if need be."""
    npm = shutil.which("npm")
    if not npm or not shutil.which("node"):
        raise SetupError("Checking the phones' page takes Node.js and npm: see https://nodejs.org/")
    files = [WEB_TOOLS / "package.json", WEB_TOOLS / "package-lock.json"]
    folder, fingerprint = ENVIRONMENTS / f"web-{sys.platform}", _fingerprint(files)
    ready = folder / "ready"
    try:
        folder.mkdir(parents=True, exist_ok=True)
        with _locked(ENVIRONMENTS / f"{folder.name}.lock") as lock:
            if not ready.exists() or ready.read_bytes() != fingerprint:
                ready.unlink(missing_ok=True)
                for file in files:
                    shutil.copy(file, folder)
                quietly = ["--ignore-scripts", "--no-audit", "--no-fund"]
                if not _run([npm, "ci", "--include=dev", "--prefix", folder, *quietly], lock):
                    raise SetupError("Could not install TypeScript and Biome: see npm's message above.")
                ready.write_bytes(fingerprint)
    except OSError as error:
        raise SetupError(f"Could not set up {folder}: {error}") from error
    return folder / "node_modules"


def install_system_packages(command: list[str]) -> None:
    """Run a package manager as root. The caller checks whether that mended things."""
    say(f"Installing system packages: {system_libraries.as_typed(command)}")
    unattended = os.environ | {"DEBIAN_FRONTEND": "noninteractive"}
    refresh = [["apt-get", "update"]] if command[0] == "apt-get" else []  # A fresh system has no lists.
    for step in (*refresh, command):
        subprocess.call(step, stdin=subprocess.DEVNULL, stdout=sys.stderr, env=unattended)


def _fingerprint(files: list[Path]) -> bytes:
    return hashlib.sha256(b"".join(file.read_bytes() for file in files)).hexdigest().encode()


def _is_ready(folder: Path, fingerprint: bytes) -> bool:
    """`ready` is written last, so an interrupted build never counts."""
    try:
        settings = (folder / "pyvenv.cfg").read_text("utf-8", "replace").splitlines()
        homes = [line.removeprefix("home = ") for line in settings if line.startswith("home = ")]
        has_python = python_in(folder).exists() and any(Path(home).is_dir() for home in homes)
        return has_python and (folder / "ready").read_bytes() == fingerprint
    except OSError:
        return False


def _build(folder: Path, needed: list[str], optional: list[str], lock: int) -> None:
    _require_venv()
    say("Installing what RULZ needs. This takes a minute or two, once.")
    (folder / "ready").unlink(missing_ok=True)
    if folder.exists():
        shutil.rmtree(folder)
    if not _run([sys.executable, "-I", "-m", "venv", folder], lock):
        raise SetupError(f"Could not create a Python environment in {folder}: see the message above.")
    pip: list[str | Path] = [python_in(folder), "-I", "-m", "pip", "install", "--no-deps", "--no-user"]
    pip += ["--disable-pip-version-check", "--no-input", "--no-warn-script-location"]
    pip += [f"--only-binary={','.join(FOR_CERTIFICATES)}"]
    # First, so that a network that is down fails the next step too, and is not taken for a lack of wheels.
    lacks_wheels = optional and not _run([*pip, *optional], lock)
    if not _run([*pip, *needed], lock):
        raise SetupError(
            "Could not install what RULZ needs: see pip's message above. "
            "Check the Internet connection and the free disk space, then run the same command again."
        )
    if lacks_wheels:
        say(
            "pip found no cryptography for this machine, so the tables that it hosts will not be encrypted. "
            f"All else works. To look again, delete {folder}"
        )
    packages = Path(sysconfig.get_path("purelib", "venv", vars={"base": str(folder)}))
    # A relative path, so that the checkout can move.
    (packages / "rulz.pth").write_text(os.path.relpath(ROOT, packages) + "\n", "ascii")


def _require_venv() -> None:
    """Debian and its descendants ship ensurepip in a package of its own."""
    if _has_ensurepip():
        return
    problem = "This Python cannot create environments: its ensurepip module is missing."
    if not shutil.which("apt-get"):
        raise SetupError(f"{problem} Install a complete Python from https://www.python.org/downloads/")
    command = ["apt-get", "install", "-y", f"python3.{sys.version_info.minor}-venv"]
    if system_libraries.is_root():
        install_system_packages(command)
    if not _has_ensurepip():
        raise SetupError(
            f"{problem}\nThis command installs it:\n\n    {system_libraries.as_typed(command)}\n"
        )


def _has_ensurepip() -> bool:
    importlib.invalidate_caches()
    return importlib.util.find_spec("ensurepip") is not None


def _run(command: list[str | Path], lock: int) -> bool:
    # The child shares the lock: if we are killed, the next launch waits for it to end.
    shared = () if sys.platform == "win32" else (lock,)
    settings = variables() | _PURE_PYTHON
    code = subprocess.call(
        command, stdin=subprocess.DEVNULL, stdout=sys.stderr, env=settings, pass_fds=shared
    )
    return code == 0


@contextmanager
def _locked(path: Path) -> Iterator[int]:
    """A lock that the system releases when its holders end, however they end."""
    with path.open("ab") as file:
        if not _try_lock(file.fileno()):
            say("Waiting for another launch to finish installing.")
            while not _try_lock(file.fileno()):
                time.sleep(0.2)
        yield file.fileno()


def _try_lock(descriptor: int) -> bool:
    try:
        if sys.platform == "win32":
            import msvcrt

            msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)
        else:
            import fcntl

            fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except (BlockingIOError, PermissionError):
        return False
    return True
