"""Asking the player before a host that cannot be checked is trusted."""

from collections.abc import Callable
from functools import partial

from net.client import Client
from net.messages.notices import LinkState, LinkStatus, Notice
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


class UnknownHost:
    """While a link is down: one question at a time, and once for each certificate until it is back."""

    def __init__(self, window: MainWindow, client: Client) -> None:
        self._window, self._client = window, client
        self._asked: set[str] = set()
        self._question: Sheet | None = None

    def hear(self, notice: Notice) -> None:
        if not isinstance(notice, LinkStatus):
            return
        fingerprint = notice.other_certificate
        if notice.state is not LinkState.RECONNECTING:
            self._asked.clear()
            if self._question is not None:
                self._question.close()
        elif fingerprint is not None and fingerprint not in self._asked and self._question is None:
            self._asked.add(fingerprint)
            accept = partial(self._client.accept_certificate, fingerprint)
            self._question = certificate_question(self._window, accept)
            self._question.closed.connect(self._answered)
            self._question.open(asked_for=False)
            self._window.call_attention()

    def _answered(self) -> None:
        self._question = None
