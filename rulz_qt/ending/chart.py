"""Everyone's chance of winning, turn by turn. A line has its pawn's colour, its own dashes, and its pawn."""

from collections.abc import Sequence

from PySide6.QtCore import QEvent, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPainter, QPen
from PySide6.QtWidgets import QSizePolicy

from core.bots.review import Review
from net.presenter import review_words
from net.presenter.roster import Roster
from rulz_qt.art import paint_pawn
from rulz_qt.art.drawing import rounded
from rulz_qt.i18n import say
from rulz_qt.theme import BOLD, HEAVY, theme
from rulz_qt.widgets.announce import announce
from rulz_qt.widgets.canvas import Control, bounds
from rulz_qt.widgets.text import CENTRE, RIGHT, draw_text

#: By pawn: its colour, dark enough to show on paper.
LINE_COLOURS = ("#3d4860", "#0d8486", "#d9590b", "#4c8a12", "#d03f83", "#8a5226")
#: By seat, in line widths.
DASHES = ((), (3, 2), (0.1, 1.8), (5, 2, 0.1, 2), (7, 2.2), (3, 2, 0.1, 1.6, 0.1, 2))

_KEY = 156
_KEY_ROW = 32
_STEPS = {Qt.Key.Key_Left: -1, Qt.Key.Key_Right: 1}


def line_pen(seat: int, pawn: int, width: float) -> QPen:
    pen = QPen(QColor(LINE_COLOURS[pawn]), width)
    pen.setCapStyle(Qt.PenCapStyle.RoundCap)
    pen.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
    if DASHES[seat]:
        pen.setDashPattern(DASHES[seat])
    return pen


def draw_lines(
    painter: QPainter, plot: QRectF, review: Review, xs: Sequence[float], pawns: Sequence[int], width: float
) -> None:
    """`xs` has the place of each of the review's points."""
    for seat, pawn in enumerate(pawns):
        painter.setPen(line_pen(seat, pawn, width))
        shares = (point.chances[seat] for point in review.points)
        painter.drawPolyline([QPointF(x, _y(plot, share)) for x, share in zip(xs, shares, strict=True)])


def draw_badge(painter: QPainter, centre: QPointF, number: int) -> None:
    """A turning point's number."""
    disc = QRectF(centre.x() - 11, centre.y() - 11, 22, 22)
    rounded(painter, disc, 11, theme.colours.gold, theme.colours.ink, 1.5)
    draw_text(painter, disc, str(number), 13 / theme.text_scale, theme.colours.ink, HEAVY, CENTRE)


def spread(wanted: Sequence[float], gap: float, least: float, most: float) -> list[float]:
    """Places near those wanted and in the same order, `gap` apart, from `least` to `most`."""
    order, places = sorted(range(len(wanted)), key=wanted.__getitem__), list(wanted)
    for index in order:
        places[index] = max(places[index], least)
        least = places[index] + gap
    for index in reversed(order):
        places[index] = min(places[index], most)
        most = places[index] - gap
    return places


def _y(plot: QRectF, share: float) -> float:
    return plot.bottom() - share * plot.height()


class Chart(Control):
    """The pointer, or Left and Right, reads it at one turn."""

    #: The position at the end of the turn that was clicked.
    chosen = Signal(int)
    on_paper = True
    radius = 12.0

    def __init__(self, review: Review, roster: Roster) -> None:
        super().__init__()
        self._review, self._roster = review, roster
        #: The index of the point being read.
        self.reading: int | None = None
        self.setMouseTracking(True)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.setAccessibleName(say("Chance of winning"))
        advice = say("Use the left and right arrows to read it turn by turn.")
        self.setAccessibleDescription(f"{review_words.chart_in_words(review, roster)} {advice}")
        self.clicked.connect(self._choose)

    def read(self, point: int | None) -> None:
        if point != self.reading:
            self.reading = point
            self.update()

    def _choose(self) -> None:
        if self.reading is not None:
            self.chosen.emit(self._review.points[self.reading].step)

    def _plot(self) -> QRectF:
        return bounds(self).adjusted(56, 48, -_KEY, -30)

    def _xs(self) -> list[float]:
        plot, count = self._plot(), len(self._review.points)
        return [plot.left() + plot.width() * index / max(1, count - 1) for index in range(count)]

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        colours, review, plot, xs = theme.colours, self._review, self._plot(), self._xs()
        rounded(painter, rect, self.radius, colours.sheet, colours.paper_line, 1)
        heading = QRectF(14, 6, rect.width() / 2 - 40, 26)
        draw_text(painter, heading, self.accessibleName(), 15, colours.ink, HEAVY)
        self._draw_axes(painter, plot, xs)
        if self.reading is not None:
            painter.setPen(QPen(QColor(colours.ink_soft), 1.2))
            painter.drawLine(QPointF(xs[self.reading], plot.top()), QPointF(xs[self.reading], plot.bottom()))
            when = review_words.moment(review.points[self.reading], self._roster)
            area = QRectF(heading.right(), 6, rect.right() - heading.right() - 14, 26)
            draw_text(painter, area, when, 14, colours.ink_soft, BOLD, RIGHT)
        draw_lines(painter, plot, review, xs, self._roster.pawns, 2.6)
        self._draw_key(painter, plot)
        for number, turn in enumerate(review.turning_points, 1):
            draw_badge(painter, QPointF(xs[turn.point], _y(plot, turn.after)), number)

    def _draw_axes(self, painter: QPainter, plot: QRectF, xs: Sequence[float]) -> None:
        colours, points = theme.colours, self._review.points
        for share in (0, 0.25, 0.5, 0.75, 1):
            y = _y(plot, share)
            painter.setPen(QPen(QColor(colours.paper_shade if share else colours.paper_line), 1.2))
            painter.drawLine(QPointF(plot.left(), y), QPointF(plot.right(), y))
            area = QRectF(2, y - 9, plot.left() - 8, 18)
            draw_text(
                painter,
                area,
                review_words.chance(self._roster.language, share),
                12,
                colours.ink_soft,
                align=RIGHT,
            )
        under = QRectF(2, plot.bottom() + 7, plot.left() - 8, 18)
        draw_text(painter, under, say("Round"), 12, colours.ink_soft, BOLD, RIGHT)
        free_from, last = 0.0, 0
        for x, point in zip(xs, points[1:], strict=False):
            if point.round != last and x >= free_from:
                painter.setPen(QPen(QColor(colours.paper_line), 1.2))
                painter.drawLine(QPointF(x, plot.bottom()), QPointF(x, plot.bottom() + 6))
                draw_text(painter, QRectF(x + 2, under.top(), 34, 18), str(point.round), 12, colours.ink_soft)
                free_from = x + 32
            last = point.round

    def _draw_key(self, painter: QPainter, plot: QRectF) -> None:
        """Lines that end together fan out to their pawns."""
        colours, points = theme.colours, self._review.points
        ends = [_y(plot, share) for share in points[-1].chances]
        shares = points[-1 if self.reading is None else self.reading].chances
        for seat, y in enumerate(spread(ends, _KEY_ROW, plot.top(), plot.bottom() + 8)):
            pawn, left = self._roster.pawns[seat], plot.right()
            # Pale, so that it is not read as a part of the line.
            painter.setPen(QPen(QColor(colours.paper_line), 1))
            painter.drawLine(QPointF(left, ends[seat]), QPointF(left + 16, y))
            paint_pawn(painter, QRectF(left + 14, y - 15, 30, 30), pawn)
            painter.setPen(line_pen(seat, pawn, 2.6))
            painter.drawLine(QPointF(left + 48, y + 8), QPointF(left + 92, y + 8))
            name = QRectF(left + 47, y - 16, _KEY - 51, 16)
            draw_text(painter, name, self._roster.label(seat), 13, colours.ink, HEAVY)
            draw_text(
                painter,
                name.adjusted(53, 16, 0, 16),
                review_words.chance(self._roster.language, shares[seat]),
                12,
                colours.ink_soft,
                BOLD,
            )

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        x, xs = event.position().x() / theme.scale, self._xs()
        nearest = min(range(len(xs)), key=lambda index: abs(xs[index] - x))
        self.read(nearest if x <= self._plot().right() + 12 else None)
        super().mouseMoveEvent(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.mouseMoveEvent(event)
        super().mousePressEvent(event)

    def leaveEvent(self, event: QEvent) -> None:
        self.read(None)
        super().leaveEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        step, points = _STEPS.get(Qt.Key(event.key())), self._review.points
        if step is None:
            super().keyPressEvent(event)
            return
        if self.reading is None:
            point = 0 if step > 0 else len(points) - 1
        else:
            point = min(max(self.reading + step, 0), len(points) - 1)
        self.read(point)
        announce(self, review_words.chances_at(points[point], self._roster))
