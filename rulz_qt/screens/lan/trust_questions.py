"""Asking the player before a host that cannot be checked is trusted."""

from collections.abc import Callable

from net.presenter import encryption
from rulz_qt.i18n import language
from rulz_qt.widgets.screen import message
from rulz_qt.widgets.sheet import Sheet
from rulz_qt.widgets.window import MainWindow


def certificate_question(window: MainWindow, accept: Callable[[], object]) -> Sheet:
    return _question(window, encryption.other_certificate(language()), accept)


def password_question(window: MainWindow, accept: Callable[[], object], *, is_plain: bool) -> Sheet:
    return _question(window, encryption.unproved_password(language(), is_plain=is_plain), accept)


def _question(window: MainWindow, doubt: encryption.Doubt, accept: Callable[[], object]) -> Sheet:
    sheet = message(window, doubt.title, *doubt.paragraphs)
    sheet.add_button(doubt.accept, accept)
    sheet.add_button(doubt.refuse, primary=True)
    return sheet
