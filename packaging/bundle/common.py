"""What the packages of every system share: names, folders, and running a tool."""

import re
import subprocess
from pathlib import Path

from rulz_qt import __version__

ROOT = Path(__file__).resolve().parents[2]
PACKAGING = ROOT / "packaging"
BUILD = ROOT / "build" / "bundle"
DIST = ROOT / "dist"

NAME = "RULZ"
PROGRAM = "rulz"
VERSION = __version__
SUMMARY = "The race where you invent the rules"
#: The project has no domain, and .invalid is reserved so that it can never be anybody's.
APP_ID = "invalid.rulz.rulz"
SAVE_MIME_TYPE = "application/x-rulz-save"


class BundleError(Exception):
    """The build cannot go on; the message says why."""


def run(*command: str | Path) -> str:
    """What a tool prints. Its complaints go to the terminal."""
    try:
        return subprocess.check_output(command, text=True, errors="replace")
    except FileNotFoundError:
        raise BundleError(f"{command[0]} is needed, and is not installed.") from None
    except subprocess.CalledProcessError as error:
        raise BundleError(f"{error.output}{command[0]} failed with code {error.returncode}.") from None


def files_in(folder: Path) -> list[Path]:
    return sorted(path for path in folder.rglob("*") if path.is_file() and not path.is_symlink())


def size_of(path: Path) -> int:
    return sum(file.stat().st_size for file in (files_in(path) if path.is_dir() else [path]))


def version_numbers() -> tuple[int, ...]:
    """The three numbers that Windows and macOS understand, without any `rc1` or `.dev0`."""
    found = re.match(r"(\d+)\.(\d+)\.(\d+)", VERSION)
    if found is None:
        raise BundleError(f"The version {VERSION!r} does not start with three numbers.")
    return tuple(map(int, found.groups()))
