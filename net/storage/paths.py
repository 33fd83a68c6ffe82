"""Where the user's files are: the system's usual folders, or all under `RULZ_HOME` when that is set."""

import itertools
import os
import time
from pathlib import Path

import platformdirs

SAVE_SUFFIX = ".rulz"

_APP = "rulz"


def _folder(name: str, usual: Path) -> Path:
    home = os.environ.get("RULZ_HOME")
    return Path(home, name) if home else usual


def data_dir() -> Path:
    """None of these folders is made until something is written there."""
    return _folder("data", platformdirs.user_data_path(_APP, appauthor=False))


def config_dir() -> Path:
    return _folder("config", platformdirs.user_config_path(_APP, appauthor=False))


def log_dir() -> Path:
    return _folder("logs", platformdirs.user_log_path(_APP, appauthor=False))


def saves_dir() -> Path:
    return data_dir() / "saves"


def players_dir() -> Path:
    return data_dir() / "players"


def sets_dir() -> Path:
    return data_dir() / "sets"


def new_save() -> Path:
    """A name in the saves folder that no other game has, even one started at the same instant."""
    return saves_dir() / f"{time.strftime('%Y-%m-%d-%H%M%S')}-{os.urandom(3).hex()}{SAVE_SUFFIX}"


def free_beside(path: Path) -> Path:
    """The first of `NAME-1`, `NAME-2` and so on that nothing has."""
    names = (path.with_stem(f"{path.stem}-{count}") for count in itertools.count(1))
    return next(name for name in names if not os.path.lexists(name))
