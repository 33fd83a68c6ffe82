"""The parts of a game's screens that are not the hand, the draft or a question."""

from typing import TYPE_CHECKING

from net.messages.notices import Notice
from net.presenter.offer import Offer
from net.web.page.parts import Page, Part, group
from net.web.page.taps import Taps

if TYPE_CHECKING:
    from net.web.page.game import Game


class Extras:
    def __init__(self, game: "Game") -> None:
        self._game = game

    def hear(self, notice: Notice) -> None:
        pass

    def close(self) -> None:
        pass

    def unread(self) -> int:
        return 0

    def board(self, taps: Taps, offer: Offer) -> Part:
        return group("")

    def rules(self, taps: Taps, offer: Offer) -> Part:
        return group("")

    def chat(self, taps: Taps) -> Part:
        return group("")

    def action_form(self, taps: Taps, offer: Offer) -> Page:
        return Page(group(""))

    def challenge(self, taps: Taps, offer: Offer) -> Page:
        return Page(group(""))

    def result(self, taps: Taps) -> Page:
        return Page(group(""), [])

    def advice(self, taps: Taps, offer: Offer) -> Part | None:
        return None

    def between(self, taps: Taps, offer: Offer) -> Part | None:
        return None
