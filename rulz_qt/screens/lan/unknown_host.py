"""While a guest's link is down: asking about a host that has the table, but not its certificate."""

from functools import partial

from net.client import Client
from net.messages.notices import LinkState, LinkStatus, Notice
from rulz_qt.screens.lan.trust_questions import certificate_question
from rulz_qt.widgets.sheet import Sheet
from rulz_qt.widgets.window import MainWindow


class UnknownHost:
    """One question at a time, and once for each certificate until the link is back."""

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
