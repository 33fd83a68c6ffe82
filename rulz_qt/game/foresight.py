"""Showing what could happen next, and what the player points at: on the bench, the board and the plates."""

from PySide6.QtCore import QObject, QTimer
from PySide6.QtWidgets import QApplication

from core.bots.odds import biting_squares
from net.presenter.foresight import Foresight, SquareRules
from net.presenter.presenter import Presenter
from net.presenter.setting_off import live_halves
from rulz_qt.game.layout import GameLayout
from rulz_qt.rule_table.dice import DieTile

#: During an animation, one slice of work for each frame.
_FRAME_MS = 16


class ForesightView(QObject):
    def __init__(self, parts: GameLayout, presenter: Presenter) -> None:
        super().__init__(parts)
        self._parts, self._presenter, self._foresight = parts, presenter, Foresight()
        self._next_slice = QTimer(self, singleShot=True)
        self._next_slice.timeout.connect(self.follow)
        #: What is pointed at.
        self._face, self._row, self._square = 0, -1, -1
        self._player_marks: dict[int, str] = {}
        parts.bench.draft.dice.pointed.connect(self._point_at_die)
        parts.odds.dice.pointed.connect(self._point_at_die)
        parts.carry.changed.connect(self._show_what_is_pointed_at)
        parts.odds.pointed.connect(self._point_at_player)
        parts.table.pointed.connect(self._point_at_row)
        parts.table.pointed.connect(presenter.preview_rule)
        parts.board.pointed.connect(self._point_at_square)

    def close(self) -> None:
        self._next_slice.stop()

    def follow(self) -> None:
        parts, foresight = self._parts, self._foresight
        if foresight.advance(self._presenter):
            self._next_slice.start(_FRAME_MS if self._presenter.display.busy else 0)
        rolls, forecasts = foresight.rolls.value, foresight.forecasts.value
        if rolls is None and isinstance(QApplication.focusWidget(), DieTile):
            parts.controls.primary.setFocus()
        rolls_of_draft = None if parts.draft.empty else rolls
        parts.bench.draft.show_rolls(rolls if parts.draft.empty else None)
        parts.odds.show_outlook(rolls_of_draft, forecasts)
        parts.show_odds(bool(rolls_of_draft or forecasts))
        if not forecasts:
            self._player_marks = {}
        parts.hand.mark_halves(live_halves(self._presenter))
        parts.plates.show_win_marks(foresight.win_marks.value)
        parts.board.show_win_marks(foresight.win_marks.value)
        parts.board.name_rules({square: rules.text for square, rules in foresight.squares.value.items()})
        self._show_what_is_pointed_at()

    def _point_at_die(self, face: int) -> None:
        self._face = face
        self._show_what_is_pointed_at()

    def _point_at_row(self, row: int) -> None:
        self._row = row
        self._show_what_is_pointed_at()

    def _point_at_square(self, square: int) -> None:
        self._square = square
        self._show_what_is_pointed_at()

    def _point_at_player(self, marks: dict[int, str]) -> None:
        self._player_marks = marks
        self._show_what_is_pointed_at()

    def _show_what_is_pointed_at(self) -> None:
        parts, display, rolls = self._parts, self._presenter.display, self._foresight.rolls.value
        view, marks = display.update.view, self._player_marks
        if not marks and 0 <= self._row < len(view.rules) and not display.busy:
            marks = dict.fromkeys(biting_squares(view, self._row), "")
        parts.board.mark_squares(marks)
        # Dice that a draw would make untrue show only beside the words that say so.
        worded = parts.carry.piece is None if parts.draft.empty else not parts.odds.isHidden()
        dice = rolls.dice if rolls and (worded or not rolls.warning) else ()
        roll = next((each for each in dice if each.face == self._face), None)
        parts.board.show_rolls(dice, roll)
        rows = self._foresight.squares.value.get(self._square, SquareRules()).rows
        if roll is not None:
            rows = tuple(number - 1 for number in roll.rules)
        self._presenter.point_at_rules(() if display.busy else rows)
