"""The strip under the board that shows a draft's forecast for each player."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, Signal
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from net.presenter.odds import Forecast
from rulz_qt.art import paint_pawn
from rulz_qt.art.drawing import rounded
from rulz_qt.i18n import say
from rulz_qt.theme import BOLD, HEAVY, theme
from rulz_qt.widgets.canvas import Control, bounds, place, set_tooltip
from rulz_qt.widgets.panel import Panel
from rulz_qt.widgets.text import draw_text

_TITLE = 22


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
        paint_pawn(painter, QRectF(0, rect.center().y() - 14, 28, 28), shown.pawn)
        words = rect.adjusted(30, 0, 0, -rect.height() / 2 if shown.shift else 0)
        draw_text(painter, words, shown.chance, 13, colours.text if shown.shift else colours.text_soft, HEAVY)
        draw_text(
            painter, words.translated(0, words.height() - 2), shown.shift, 13, colours.accent_text, BOLD
        )


class OddsStrip(Panel):
    HEIGHT = 62

    #: The squares to mark for the player under the pointer.
    pointed = Signal(object)
    height_changed = Signal()

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.cells: list[_Cell] = []
        self.wanted_height: float = self.HEIGHT
        self.hide()

    def show_forecasts(self, forecasts: Sequence[Forecast]) -> None:
        if list(forecasts) == [cell.forecast for cell in self.cells]:
            return
        for cell in self.cells:
            cell.hide()
            cell.deleteLater()
        self.cells = [_Cell(each, self) for each in forecasts]
        self.arrange()
        for cell in self.cells:
            cell.pointed.connect(self.pointed)
            cell.show()

    def arrange(self) -> None:
        rect = bounds(self)
        width = (rect.width() - 12) / max(1, len(self.cells))
        for index, cell in enumerate(self.cells):
            place(cell, 6 + index * width, _TITLE, width, rect.height() - _TITLE - 3)

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        rounded(painter, rect, 14, theme.colours.panel)
        title = say("Who would trigger it with their next roll, and where it sends them")
        draw_text(
            painter, QRectF(12, 3, rect.width() - 24, _TITLE - 3), title, 12.5, theme.colours.text_soft, BOLD
        )
