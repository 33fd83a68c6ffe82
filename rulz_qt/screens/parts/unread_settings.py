"""Telling the player, once, what could not be read in the settings file or a profile."""

from rulz_qt.i18n import say
from rulz_qt.preferences import preferences, settings_file
from rulz_qt.screens.parts.profile_troubles import TroubleReporter
from rulz_qt.widgets.screen import message
from rulz_qt.widgets.window import MainWindow


def report(window: MainWindow) -> None:
    TroubleReporter(window)
    if not preferences.has_unreported_mistakes():
        return
    from rulz_qt.screens.parts.file_mistakes import explain

    sheet = message(
        window,
        say("Some settings could not be read"),
        *map(explain, preferences.mistakes),
        say("Those that could be read are kept. Choose the others in Settings, or correct this file:"),
        str(settings_file()),
    )
    sheet.add_button(say("Close"), primary=True)
    sheet.closed.connect(preferences.mark_reported)
    sheet.open()
