"""Telling the player that a profile was damaged, or cannot be saved."""

from PySide6.QtCore import QCoreApplication, QObject, Qt

from core.files.mistakes import Mistake
from core.words.language import marked
from core.words.system_errors import system_error_sentence
from net.storage.profiles.file import SUFFIX
from net.storage.profiles.store import Outcome, Trouble
from rulz_qt.household import household
from rulz_qt.i18n import language, say
from rulz_qt.screens.parts.people import shown_name
from rulz_qt.widgets.screen import tell
from rulz_qt.widgets.window import MainWindow

_DAMAGED, _NOT_SAVED = marked("{name}’s file was damaged"), marked("{name}’s progress cannot be saved")
_WORDS = {
    Outcome.RESTORED: (_DAMAGED, marked("It has been mended from its spare copy.")),
    Outcome.SALVAGED: (_DAMAGED, marked("All that could be read is kept, but some progress may be missing.")),
    Outcome.NOT_SAVED: (_NOT_SAVED, marked("You can go on playing. RULZ will try again, until you quit.")),
    Outcome.NEWER: (
        _NOT_SAVED,
        marked("This file is from a newer version of RULZ, and is left as it is. You can go on playing."),
    ),
}


class TroubleReporter(QObject):
    def __init__(self, window: MainWindow) -> None:
        super().__init__(window)
        self._window = window
        # Queued, since a profile may be read while a screen is being built.
        household.troubled.connect(self._report, Qt.ConnectionType.QueuedConnection)
        self._report()
        if app := QCoreApplication.instance():
            app.aboutToQuit.connect(household.save_the_rest)

    def _report(self) -> None:
        troubles, household.troubles = household.troubles, []
        for trouble in troubles:
            title, outcome = _WORDS[trouble.outcome]
            title = say(title, name=shown_name(trouble.profile))
            where = str(trouble.path)
            if trouble.is_mended and trouble.path.suffix != SUFFIX:
                where = say("The damaged file is kept as {path}", path=where)
            tell(self._window, title, _cause(trouble), say(outcome), where, asked_for=False)


def _cause(trouble: Trouble) -> str:
    if isinstance(trouble.cause, Mistake):
        from rulz_qt.screens.parts.file_mistakes import explain

        return explain(trouble.cause)
    return system_error_sentence(language(), trouble.cause) if trouble.cause else ""
