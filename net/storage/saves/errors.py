"""Why a save cannot be opened."""

from enum import Enum, auto
from pathlib import Path

from net.storage.disk import NotAFileError


class SaveProblem(Enum):
    MISSING = auto()
    UNREADABLE = auto()
    EMPTY = auto()
    FOREIGN = auto()
    NEWER = auto()
    DAMAGED = auto()
    IN_USE = auto()
    #: It holds only a lobby.
    NOT_STARTED = auto()


_WORDS = {
    SaveProblem.MISSING: "there is no such file",
    SaveProblem.UNREADABLE: "the file cannot be read",
    SaveProblem.EMPTY: "the file is empty",
    SaveProblem.FOREIGN: "this is not a RULZ save",
    SaveProblem.NEWER: "this save comes from a newer RULZ",
    SaveProblem.DAMAGED: "this save is damaged",
    SaveProblem.IN_USE: "this save is in use by another running RULZ",
    SaveProblem.NOT_STARTED: "the game in this save never started",
}


class SaveError(Exception):
    """The file has been left as it was."""

    def __init__(
        self, path: Path, problem: SaveProblem, detail: str = "", last_good_round: int | None = None
    ) -> None:
        super().__init__(f"{path}: {_WORDS[problem]}" + (f" ({detail})" if detail else ""))
        self.path = path
        self.problem = problem
        #: In English, or in the system's words.
        self.detail = detail
        #: For DAMAGED: the round of the position that `salvage=True` would open, if there is one.
        self.last_good_round = last_good_round

    @classmethod
    def of(cls, path: Path, error: OSError) -> "SaveError":
        if isinstance(error, FileNotFoundError):
            return cls(path, SaveProblem.MISSING)
        if isinstance(error, NotAFileError):
            return cls(path, SaveProblem.FOREIGN)
        return cls(path, SaveProblem.UNREADABLE, error.strerror or str(error))
