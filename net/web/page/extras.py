"""The parts of a game's screens that are not the hand, the draft or a question."""

from collections.abc import Callable

from core.events import Climbed, Walked
from net.messages.notices import Chat, Notice, Update
from net.presenter.log import Log
from net.presenter.offer import Offer
from net.presenter.presenter import Presenter
from net.web.page import talk
from net.web.page.action_form import ActionPage
from net.web.page.advice import Advice
from net.web.page.board_tab import BoardTab
from net.web.page.challenge import ChallengePage
from net.web.page.chat_tab import ChatTab
from net.web.page.outlook import Outlook
from net.web.page.parts import Page, Part
from net.web.page.result import result
from net.web.page.rules_tab import RulesTab
from net.web.page.taps import Taps


class Extras:
    def __init__(self, presenter: Presenter, log: Log, show: Callable[[str], None]) -> None:
        """`show` turns to a tab."""
        self._presenter = presenter
        self._outlook = Outlook(presenter, presenter.changed)
        self._advice = Advice(presenter, self._outlook)
        self._board = BoardTab(presenter, self._outlook, self._advice, show)
        self._chat = ChatTab(presenter, log)
        self._challenge = ChallengePage(presenter)
        self.board, self.rules, self.chat = self._board.draw, RulesTab(presenter, show).draw, self._chat.draw
        self.since_last_turn = self._chat.since_last_turn
        self.action_form, self.challenge = ActionPage(presenter).draw, self._challenge.draw

    def hear(self, notice: Notice) -> None:
        """Once the display has taken it in."""
        if isinstance(notice, Update):
            self._advice.follow()
            self._challenge.hear(notice)
        elif isinstance(notice, Chat):
            self._chat.hear(notice)

    def close(self) -> None:
        self._outlook.close()
        self._advice.close()
        self._challenge.close()

    def unread(self) -> int:
        return self._chat.unread

    def result(self, taps: Taps) -> Page:
        return result(self._presenter, taps)

    def advice(self, taps: Taps, offer: Offer, *, with_board: bool = False) -> list[Part | None]:
        """Under the turn, the draft or a question."""
        advice = self._advice
        moves_a_pawn = any(isinstance(event, Walked | Climbed) for event in offer.preview)
        with_board = with_board or moves_a_pawn or bool(advice.pointed_roll() or advice.pointed_forecast())
        return [
            *advice.draw(taps),
            self._board.picture(taps, offer) if with_board else None,
            advice.hint_button(taps),
        ]

    def between(self, taps: Taps, offer: Offer) -> list[Part | None]:
        """While others play."""
        return [self._chat.latest(), self._board.picture(taps, offer), *self._advice.threats()]

    def reactions(self, taps: Taps) -> Part:
        return talk.reactions(taps, self._presenter.client, self._presenter.language)
