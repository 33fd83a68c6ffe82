"""Help on request: the expert's move, a draft's odds, and the squares where a rule bites."""

import asyncio
import logging
from collections.abc import Iterator
from itertools import chain
from random import Random

from PySide6.QtCore import QObject, QTimer

from core.bots import coach, race
from core.rule import Rule, rule_problem
from core.view import View
from net.presenter.odds import Forecast, forecasts
from net.presenter.offer import Status, Tone
from net.presenter.presenter import Presenter
from net.table.thinking import Thinker, ThinkingError, hint_in_time, one_slice
from rulz_qt.game.layout import GameLayout
from rulz_qt.i18n import say
from rulz_qt.widgets.window import MainWindow

_log = logging.getLogger(__name__)


class Coach(QObject):
    def __init__(self, window: MainWindow, parts: GameLayout, presenter: Presenter) -> None:
        super().__init__(parts)
        self._parts, self._presenter, self._display = parts, presenter, presenter.display
        self._window, self._thinker = window, Thinker()
        self._task: asyncio.Task[None] | None = None
        self._forecast_for: object = None
        #: The odds are worked out a slice at a time, though one is usually enough.
        self._steps: Iterator[Forecast | None] = iter(())
        self._forecasts: list[Forecast | None] = []
        self._next_slice = QTimer(self, singleShot=True)
        self._next_slice.timeout.connect(self._forecast)
        self._pointed_row = -1
        self._pointed_marks: dict[int, str] = {}
        parts.controls.hint_requested.connect(self._ask)
        parts.table.pointed.connect(self._point_at_row)
        parts.odds.pointed.connect(self._point_at_player)
        thinker = self._thinker
        parts.destroyed.connect(lambda: thinker.close())  # noqa: PLW0108 - Qt would pass the object.

    def close(self) -> None:
        if self._task is not None:
            self._task.cancel()
        self._next_slice.stop()
        self._thinker.close()

    def follow(self) -> None:
        allowed = self._display.update.hints_allowed
        self._parts.controls.hint.setVisible(allowed)
        self._parts.controls.hint.setEnabled(allowed and self._presenter.deciding is not None)
        self._show_odds()
        self._mark_board()

    def _ask(self) -> None:
        view = self._presenter.deciding
        if view is not None and (self._task is None or self._task.done()):
            self._presenter.set_remark(Status(say("The expert is thinking…"), Tone.HINT))
            self._task = self._window.spawn(self._think(view))

    async def _think(self, view: View) -> None:
        # The same position gets the same hint.
        rng = Random(self._display.update.number)
        try:
            hint = await self._thinker.run(hint_in_time, view, rng)
        except ThinkingError:
            _log.exception("no hint")
            self._presenter.complain(say("The expert could not answer. Try again."))
            return
        if view == self._presenter.deciding:
            self._parts.carry.cancel()
            self._presenter.give_hint(view, hint)

    def _show_odds(self) -> None:
        parts, view, roster = self._parts, self._display.update.view, self._display.roster
        laid = () if parts.draft.cheating else parts.draft.whole()
        wanted = (laid, view, roster) if laid and not rule_problem(laid) else None
        if wanted != self._forecast_for:
            self._forecast_for, self._pointed_marks = wanted, {}
            self._next_slice.stop()
            if wanted is None:
                parts.show_odds(False)
            else:
                self._steps = chain(race.preparation(view.settings), forecasts(view, Rule(laid), roster))
                self._forecasts = []
                self._forecast()

    def _forecast(self) -> None:
        if one_slice(self._steps, self._forecasts):
            self._next_slice.start()
        else:
            self._parts.odds.show_forecasts(list(filter(None, self._forecasts)))
            self._parts.show_odds(True)

    def _point_at_row(self, row: int) -> None:
        self._pointed_row = row
        self._mark_board()

    def _point_at_player(self, marks: dict[int, str]) -> None:
        self._pointed_marks = marks
        self._mark_board()

    def _mark_board(self) -> None:
        view, marks = self._display.update.view, self._pointed_marks
        if not marks and 0 <= self._pointed_row < len(view.rules) and not self._display.busy:
            marks = dict.fromkeys(coach.biting_squares(view, self._pointed_row), "")
        self._parts.board.mark_squares(marks)
