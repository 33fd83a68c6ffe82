"""Why the system could not read or write a file. It says so only in English."""

import errno
import os

from core.words.grammar import capitalised
from core.words.language import Language, marked

_CAUSES = {
    errno.EACCES: marked("RULZ is not allowed to use that place"),
    errno.EPERM: marked("RULZ is not allowed to use that place"),
    errno.EROFS: marked("that disk is read-only"),
    errno.ENOSPC: marked("the disk is full"),
    errno.EDQUOT: marked("the disk is full"),
    errno.ENOENT: marked("its folder is no longer there"),
    errno.ENOTDIR: marked("a file has taken its folder’s place"),
    errno.EISDIR: marked("a folder has that name"),
    errno.ENAMETOOLONG: marked("its name is too long"),
    errno.EBUSY: marked("a game that is being played, or another program, is using that file"),
    errno.EIO: marked("the disk does not answer"),
}
_BY_TEXT = {os.strerror(number): cause for number, cause in _CAUSES.items()}


def system_error_text(language: Language, strerror: str) -> str:
    """Part of a sentence. A rare error keeps the system's words."""
    return language.say(_BY_TEXT[strerror]) if strerror in _BY_TEXT else strerror


def system_error_sentence(language: Language, error: OSError) -> str:
    return f"{capitalised(system_error_text(language, error.strerror or str(error)))}."
