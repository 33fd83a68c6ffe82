"""Asking for a seat at a table that has none free."""

from functools import partial

from net.client import Client
from net.messages.requests import Request
from net.presenter.offer import Choice
from net.presenter.seat_changes import consent, seat_offer
from rulz_qt.i18n import language, say
from rulz_qt.theme import BOLD
from rulz_qt.widgets.announce import announce
from rulz_qt.widgets.button import Button, Look
from rulz_qt.widgets.label import Label
from rulz_qt.widgets.layout import Paper, column, row
from rulz_qt.widgets.region import Region
from rulz_qt.widgets.screen import button, message, tell
from rulz_qt.widgets.stray_input import mark_unread
from rulz_qt.widgets.window import MainWindow

_MOST_IN_A_LINE = 2


def offer_seats(window: MainWindow, client: Client) -> None:
    """To a spectator. One who has been given their old seat back is told nothing."""
    if client.lobby is None or client.lobby.seats:
        return
    prompt = seat_offer(language(), client)
    if prompt is None:
        tell(window, say("You are watching"), say("There is no seat to ask for at this table just now."))
        return
    sheet = message(window, prompt.title, prompt.note)
    for choice in prompt.choices:
        ask = _button(client, choice)
        ask.clicked.connect(sheet.close)
        sheet.body.add(ask)
    sheet.add_button(say("Only watch"))
    sheet.open(asked_for=False)


class SeatQuestion(Region):
    """In a lobby: the seats that a spectator may ask for, or their request, for the host to answer."""

    def __init__(self, window: MainWindow, client: Client) -> None:
        super().__init__()
        self._window, self._client = window, client
        self._shown: object = None
        self.hide()

    def follow(self) -> None:
        window, client = self._window, self._client
        prompt = consent(language(), client) or seat_offer(language(), client)
        if prompt == self._shown:
            return
        self._shown = prompt
        self.setHidden(prompt is None)
        if prompt is not None:
            buttons = [_button(client, choice) for choice in prompt.choices]
            if len(buttons) > _MOST_IN_A_LINE:
                buttons = [button(say("Ask for a seat"), partial(offer_seats, window, client), Look.PAPER)]
            words = Label(f"{prompt.title} {prompt.note}".strip(), 15, weight=BOLD)
            self.fill(column(Paper(row((words, 1), *buttons, margin=(14, 10)))))
            mark_unread(self)
            announce(window, words.text())


def _button(client: Client, choice: Choice) -> Button:
    assert isinstance(choice.request, Request)
    return button(choice.label, partial(client.send, choice.request), Look.PAPER, size=15)
