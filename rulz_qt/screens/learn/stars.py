"""A star for each puzzle, shown after a win."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter

from core.scenarios.lessons import Puzzle
from rulz_qt.art import icon
from rulz_qt.screens.learn.progress import is_done
from rulz_qt.theme import theme
from rulz_qt.widgets.canvas import Canvas

_BIG = 96


class Stars(Canvas):
    """This puzzle's star, large, over a line of all the puzzles: a star if solved, else a dot."""

    def __init__(self, puzzles: Sequence[Puzzle], current: Puzzle) -> None:
        super().__init__()
        self._solved, self._earned = [is_done(puzzle) for puzzle in puzzles], is_done(current)
        self.setFixedHeight(theme.px(_BIG + 34))

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        colours = theme.colours
        medal = QRectF(rect.center().x() - _BIG / 2, 0, _BIG, _BIG)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(colours.gold if self._earned else colours.paper_shade))
        painter.drawEllipse(medal)
        icon("star")(
            painter, medal.adjusted(16, 14, -16, -18), colours.sheet if self._earned else colours.paper_line
        )
        pitch = rect.width() / len(self._solved)
        for index, solved in enumerate(self._solved):
            centre = QPointF((index + 0.5) * pitch, _BIG + 22)
            if solved:
                icon("star")(painter, QRectF(centre.x() - 8, centre.y() - 8, 16, 16), colours.gold_deep)
            else:
                painter.setBrush(QColor(colours.paper_line))
                painter.drawEllipse(centre, 3, 3)
