"""Help on request: the expert's move, a draft's odds, and the squares where a rule bites."""

import asyncio
import logging
from random import Random

from PySide6.QtCore import QObject

from core.bots import coach
from core.moves import Kind, Move
from core.rule import Rule, rule_problem
from core.view import View
from core.words.intents import advice_text, routine_advice_text
from core.words.names import card_name
from net.table.thinking import Thinker, ThinkingError, hint_in_time
from rulz_qt.game import steps
from rulz_qt.game.desk import Desk
from rulz_qt.game.director import Director
from rulz_qt.game.layout import GameLayout
from rulz_qt.game.odds import forecast
from rulz_qt.game.prompts import Asker
from rulz_qt.i18n import language, translate
from rulz_qt.rule_table.status import Status, Tone
from rulz_qt.window import MainWindow

_log = logging.getLogger(__name__)


class Coach(QObject):
    def __init__(self, window: MainWindow, parts: GameLayout, desk: Desk, director: Director) -> None:
        super().__init__(parts)
        self._parts, self._desk, self._director = parts, desk, director
        self._window, self._thinker = window, Thinker()
        self._task: asyncio.Task[None] | None = None
        #: The view that a hint was last asked for, and the move advised.
        self._asked_about: View | None = None
        self._advised: Move | None = None
        self._forecast_for: object = None
        self._pointed_row = -1
        self._pointed_marks: dict[int, str] = {}
        parts.controls.hint_requested.connect(self._ask)
        parts.table.pointed.connect(self._point_at_row)
        parts.odds.pointed.connect(self._point_at_player)
        desk.refreshed.connect(self._follow)
        thinker = self._thinker
        parts.destroyed.connect(lambda: thinker.close())  # noqa: PLW0108 - Qt would pass the object.

    def close(self) -> None:
        if self._task is not None:
            self._task.cancel()
        self._thinker.close()

    @property
    def _deciding(self) -> View | None:
        """The view of the person who has a move to make now."""
        view = self._desk.view
        return view if view and view.asked == view.seat and view.legal and self._desk.ready else None

    def _follow(self) -> None:
        parts, view = self._parts, self._deciding
        parts.controls.hint.setVisible(self._director.update.hints_allowed)
        parts.controls.hint.setEnabled(view is not None and self._director.update.hints_allowed)
        parts.bench.choices.advise(self._advised if view is not None and view == self._asked_about else None)
        self._show_odds()
        self._mark_board()

    def _ask(self) -> None:
        view = self._deciding
        if view is not None and (self._task is None or self._task.done()):
            self._desk.show_text(Status(translate("The expert is thinking…"), Tone.HINT))
            self._task = self._window.spawn(self._think(view))

    async def _think(self, view: View) -> None:
        # The same position gets the same hint.
        rng = Random(self._director.update.number)
        try:
            hint = await self._thinker.run(hint_in_time, view, rng)
        except ThinkingError:
            _log.exception("no hint")
            self._desk.complain(translate("The expert could not answer. Try again."))
            return
        if view == self._deciding:
            self._give(view, hint)

    def _give(self, view: View, hint: coach.Hint) -> None:
        self._asked_about, self._advised = view, hint.move
        self._desk.aside = None
        self._parts.carry.cancel()
        draft, voice = self._parts.draft, self._director.roster.voice_for(view.seat)
        if hint.move.kind in (Kind.CREATE, Kind.PLUS, Kind.CHEAT) and view.may_build:
            draft.suggest(hint.move, view.rules)
            advice = translate("Hint: {move}.").format(move=steps.draft_label(draft))
        elif view.may_build and not draft.empty:
            # The draft is the player's work, and theirs to give up.
            advice = translate("Hint: take your cards back, then “{move}”.")
            advice = advice.format(move=self._name(view, hint.move))
        else:
            advice = translate("Hint: {move}.").format(move=self._name(view, hint.move))
        self._desk.refresh()
        reason = (
            advice_text(hint.intent, voice)
            if hint.intent
            else routine_advice_text(language(), hint.move, view)
        )
        chance = translate("Your chance of winning: about {percent}%.")
        words = (advice, reason, chance.format(percent=round(hint.chance * 100)))
        self._desk.show_text(Status(" ".join(words), Tone.HINT))

    def _name(self, view: View, move: Move) -> str:
        """The label of what to press."""
        prompt = Asker(view, self._director.roster, self._desk.play).prompt()
        for choice in prompt.choices if prompt else ():
            if choice.move == move:
                return choice.short or choice.label
        if move.card is not None:
            return translate("Discard {card}").format(card=card_name(language(), move.card))
        if move.kind is Kind.DECLARE:
            return translate("Try the Action of rule {number}").format(number=move.row + 1)
        return steps.turn_labels(view).get(move) or self._parts.controls.drop_token.label

    def _show_odds(self) -> None:
        parts, update = self._parts, self._director.update
        laid = () if parts.draft.cheating else parts.draft.whole()
        wanted = (laid, update.view, language()) if laid and not rule_problem(laid) else None
        if wanted != self._forecast_for:
            self._forecast_for, self._pointed_marks = wanted, {}
            if wanted is not None:
                rule, board = Rule(laid), update.view.settings.board
                odds = coach.rule_odds(update.view, rule)
                parts.odds.show_forecasts(
                    [forecast(each, rule, board, self._director.roster) for each in odds]
                )
            parts.show_odds(wanted is not None)

    def _point_at_row(self, row: int) -> None:
        self._pointed_row = row
        self._mark_board()

    def _point_at_player(self, marks: dict[int, str]) -> None:
        self._pointed_marks = marks
        self._mark_board()

    def _mark_board(self) -> None:
        view, marks = self._director.update.view, self._pointed_marks
        if not marks and 0 <= self._pointed_row < len(view.rules) and not self._director.busy:
            marks = dict.fromkeys(coach.biting_squares(view, self._pointed_row), "")
        self._parts.board.mark_squares(marks)
