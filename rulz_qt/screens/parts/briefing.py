"""What a stage or a day's game is about, in the room that the first rules leave on the table."""

from collections.abc import Callable

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter

from rulz_qt.art import icon
from rulz_qt.art.drawing import rounded
from rulz_qt.game.screen import GameScreen
from rulz_qt.theme import theme
from rulz_qt.widgets.canvas import place
from rulz_qt.widgets.panel import Panel
from rulz_qt.widgets.text import SMALLEST, draw_text, text_height

_TEXT = 15
_BESIDE_FLAG = 48
_ROUNDS_SHOWN = 2


class Briefing(Panel):
    def __init__(self, screen: GameScreen, words: Callable[[], str]) -> None:
        super().__init__(screen.table)
        self._screen, self._words, self._game = screen, words, screen.display.update.game
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        screen.table.arranged.connect(self._fit)
        screen.animator.settled.connect(self._fit)
        self._fit()

    def _fit(self) -> None:
        update = self._screen.display.update
        if update.game != self._game or update.view.round > _ROUNDS_SHOWN:
            self.hide()
            return
        words, room = self._words(), self._screen.table.spare.adjusted(14, 0, -14, -4)
        width = room.width() - _BESIDE_FLAG - 10
        least, wanted = (text_height(words, width, size) for size in (SMALLEST / theme.text_scale, _TEXT))
        height = min(wanted + 16, room.height())
        self.setAccessibleName(words)
        self.setVisible(least + 8 <= height)
        place(self, room.left(), room.bottom() - height, room.width(), height)

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        colours = theme.colours
        rounded(painter, rect, 12, colours.gold_wash)
        icon("flag")(painter, QRectF(12, rect.center().y() - 13, 26, 26), colours.gold_deep)
        draw_text(painter, rect.adjusted(_BESIDE_FLAG, 4, -10, -4), self.accessibleName(), _TEXT, colours.ink)
