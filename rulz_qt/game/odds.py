"""The strip under the board that shows what a draft does to the coming roll, and to each player."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, Signal
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from net.presenter.odds import Forecast
from net.presenter.rolls import Rolls
from rulz_qt.art import paint_pawn
from rulz_qt.art.drawing import rounded
from rulz_qt.i18n import say
from rulz_qt.rule_table.dice import DiceRow
from rulz_qt.theme import BOLD, HEAVY, theme
from rulz_qt.widgets.canvas import Control, bounds, place, set_tooltip
from rulz_qt.widgets.panel import Panel
from rulz_qt.widgets.text import draw_text

_TITLE = 22
_DICE = 64
_ODDS = 60
_ROOMY_CELL = 80


class _Cell(Control):
    pointed = Signal(object)

    def __init__(self, shown: Forecast, parent: QWidget) -> None:
        super().__init__(parent)
        self.forecast = shown
        self.setAccessibleName(shown.details)
        set_tooltip(self, shown.details)

    def on_pointed(self, arrived: bool) -> None:
        self.pointed.emit(self.forecast.marks if arrived else {})

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        colours, shown = theme.colours, self.forecast
        rounded(painter, rect, self.radius, colours.panel_hover if self.hovered else None)
        # In a narrow cell, the second line runs under the pawn.
        narrow = rect.width() < _ROOMY_CELL
        side = 18 if narrow else 28
        words = rect.adjusted(side + 2, 0, 0, -rect.height() / 2 if shown.shift else 0)
        middle = (words if narrow else rect).center().y()
        paint_pawn(painter, QRectF(0, middle - side / 2, side, side), shown.pawn)
        draw_text(painter, words, shown.chance, 13, colours.text if shown.shift else colours.text_soft, HEAVY)
        below = words.adjusted(-side if narrow else 0, words.height() - 2, 0, words.height() - 2)
        draw_text(painter, below, shown.shift, 13, colours.accent_text, BOLD)


class OddsStrip(Panel):
    """Where there is no room for both, the dice come before the forecasts."""

    #: The squares to mark for the player under the pointer.
    pointed = Signal(object)
    height_changed = Signal()

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.dice = DiceRow(self)
        self.cells: list[_Cell] = []
        self._rolls: Rolls | None = None
        self._odds_top: float | None = None
        self.hide()

    @property
    def wanted_height(self) -> float:
        dice = 0 if self._rolls is None else _TITLE + _DICE * bool(self._rolls.dice) + 5
        return dice + _ODDS * bool(self.cells)

    def show_outlook(self, rolls: Rolls | None, forecasts: Sequence[Forecast]) -> None:
        if rolls is self._rolls and list(forecasts) == [cell.forecast for cell in self.cells]:
            return
        height, self._rolls = self.wanted_height, rolls
        if rolls is not None:
            self.dice.show_rolls(rolls)
        for cell in self.cells:
            cell.hide()
            cell.deleteLater()
        self.cells = [_Cell(each, self) for each in forecasts]
        for cell in self.cells:
            cell.pointed.connect(self.pointed)
        if height != self.wanted_height:
            self.height_changed.emit()
        self.arrange()
        self.update()

    def arrange(self) -> None:
        rect = bounds(self)
        top = self.wanted_height - _ODDS * bool(self.cells)
        self.dice.setVisible(bool(self._rolls and self._rolls.dice))
        place(self.dice, 6, _TITLE, rect.width() - 12, min(_DICE, rect.height() - _TITLE - 3))
        self._odds_top = top if self.cells and (not top or rect.height() - top >= _ODDS - 8) else None
        width = (rect.width() - 12) / max(1, len(self.cells))
        for index, cell in enumerate(self.cells):
            place(cell, 6 + index * width, top + _TITLE - 2, width, rect.height() - top - _TITLE)
            cell.setVisible(self._odds_top is not None)

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        def heading(top: float, text: str) -> None:
            room = QRectF(12, top + 2, rect.width() - 24, _TITLE - 3)
            draw_text(painter, room, text, 12.5, theme.colours.text_soft, BOLD)

        rounded(painter, rect, 14, theme.colours.panel)
        if self._rolls is not None:
            heading(0, self._rolls.title)
        if self._odds_top is not None:
            heading(self._odds_top, say("Who would trigger it with their next roll, and where it sends them"))
