"""A stage's idea, in the room that the first rules leave on the table."""

from collections.abc import Callable

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter

from rulz_qt.art import icon
from rulz_qt.art.drawing import rounded
from rulz_qt.rule_table.table import RuleTable
from rulz_qt.theme import theme
from rulz_qt.widgets.canvas import place
from rulz_qt.widgets.panel import Panel
from rulz_qt.widgets.text import SMALLEST, draw_text, text_height

_TEXT = 15
_BESIDE_FLAG = 48


class Briefing(Panel):
    def __init__(self, table: RuleTable, words: Callable[[], str]) -> None:
        super().__init__(table)
        self._table, self._words, self._is_wanted = table, words, False
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.hide()
        table.arranged.connect(self._fit)

    def set_wanted(self, wanted: bool) -> None:
        self._is_wanted = wanted
        self._fit()

    def _fit(self) -> None:
        words, room = self._words(), self._table.spare.adjusted(14, 0, -14, -4)
        width = room.width() - _BESIDE_FLAG - 10
        least, wanted = (text_height(words, width, size) for size in (SMALLEST / theme.text_scale, _TEXT))
        height = min(wanted + 16, room.height())
        self.setAccessibleName(words)
        self.setVisible(self._is_wanted and least + 8 <= height)
        place(self, room.left(), room.bottom() - height, room.width(), height)

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        colours = theme.colours
        rounded(painter, rect, 12, colours.gold_wash)
        icon("flag")(painter, QRectF(12, rect.center().y() - 13, 26, 26), colours.gold_deep)
        draw_text(painter, rect.adjusted(_BESIDE_FLAG, 4, -10, -4), self.accessibleName(), _TEXT, colours.ink)
