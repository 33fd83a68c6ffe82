"""The evening's wins, in a line under the podium."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from net.presenter.lobby import ScoreLine
from rulz_qt.art import icon, paint_pawn
from rulz_qt.art.drawing import rounded
from rulz_qt.i18n import say
from rulz_qt.theme import BOLD, HEAVY, theme
from rulz_qt.widgets.canvas import Canvas, set_tooltip
from rulz_qt.widgets.text import draw_text, text_width

_HEIGHT = 40
_WIDEST = 260
_LEAST_NAME = 40
#: Any more would not fit. They come last, and are in the tooltip.
_MOST_SHOWN = 6


class ScoreStrip(Canvas):
    def __init__(self, lines: Sequence[ScoreLine]) -> None:
        super().__init__()
        # Those who have yet to win are on the podium, and would leave no room for the names.
        self._lines = [line for line in lines if line.wins][:_MOST_SHOWN] or lines[:_MOST_SHOWN]
        texts = [line.text for line in lines]
        self.setAccessibleName(say("This evening"))
        set_tooltip(self, "\n".join(texts), ", ".join(texts))
        self._rescale()
        theme.changed.connect(self._rescale)

    def _rescale(self) -> None:
        self.setFixedHeight(theme.px(_HEIGHT))

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        colours, title = theme.colours, say("This evening")
        left = text_width(title, 17, HEAVY) + 18
        draw_text(painter, QRectF(4, 0, left - 8, _HEIGHT), title, 17, colours.ink, HEAVY)
        pitch = min(_WIDEST, (rect.width() - left) / len(self._lines))
        for index, line in enumerate(self._lines):
            tile = QRectF(left + index * pitch, 0, pitch - 6, _HEIGHT)
            leads = line.wins == self._lines[0].wins
            rounded(painter, tile, _HEIGHT / 2, colours.gold_wash if leads else colours.paper_shade)
            paint_pawn(painter, QRectF(tile.left() + 5, 4, 32, 32), line.pawn)
            wins = tile.adjusted(tile.width() - text_width(str(line.wins), 19, HEAVY) - 12, 0, 0, 0)
            draw_text(painter, wins, str(line.wins), 19, colours.ink, HEAVY)
            if (name := QRectF(tile.left() + 41, 0, wins.left() - tile.left() - 66, _HEIGHT)).width() >= 0:
                icon("crown")(painter, QRectF(wins.left() - 23, 10, 20, 20), colours.gold_deep)
            if name.width() >= _LEAST_NAME:
                draw_text(painter, name, line.name, 17, colours.ink, BOLD)
