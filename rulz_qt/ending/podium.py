"""Everyone on a step as high as their rank, and confetti for a winner."""

from random import Random

from PySide6.QtCore import QEasingCurve, QPointF, QRectF, Qt, QVariantAnimation
from PySide6.QtGui import QColor, QPainter, QPainterPath

from core.view import View
from net.presenter.ending import Place, ranking
from net.presenter.roster import Roster
from rulz_qt.art import icon, paint_pawn
from rulz_qt.art.drawing import rounded
from rulz_qt.preferences import preferences
from rulz_qt.theme import HEAVY, SQUARE_COLOURS, faded, theme
from rulz_qt.widgets.canvas import Canvas
from rulz_qt.widgets.text import CENTRE, draw_text

HEIGHT = 150
_LOWEST, _HIGHEST = 42, 66
_CONFETTI = 90
_FALL_MS = 2400
_RAYS = 14


class Podium(Canvas):
    def __init__(self, view: View, roster: Roster) -> None:
        super().__init__()
        self._winner, self.places = view.winner, ranking(view, roster)
        self.setAccessibleName(" ".join(place.description for place in self.places))
        self._fall = QVariantAnimation(self)
        self._fall.setStartValue(1.0)
        self._fall.setEndValue(0.0)
        self._fall.setDuration(_FALL_MS)
        self._fall.setEasingCurve(QEasingCurve.Type.OutCubic)
        self._fall.valueChanged.connect(self._repaint)
        self._fall.start()
        if view.winner is None or preferences.reduced_motion:
            self._fall.setCurrentTime(_FALL_MS)
        self._rescale()
        theme.changed.connect(self._rescale)

    def _repaint(self) -> None:
        self.update()

    def _rescale(self) -> None:
        self.setFixedHeight(theme.px(HEIGHT))

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        colours, frame = theme.colours, QPainterPath()
        frame.addRoundedRect(rect, 14, 14)
        rounded(painter, rect, 14, colours.paper_shade if self._winner is None else colours.gold_wash)
        painter.setClipPath(frame)
        # From left to right, the first in the middle.
        order = [*reversed(self.places[1::2]), *self.places[::2]]
        width, steps = min(172, rect.width() / len(order)), []
        for index, place in enumerate(order):
            left = rect.center().x() + (index - len(order) / 2) * width
            height = _LOWEST + (_HIGHEST - _LOWEST) * (len(order) - place.rank) / (len(order) - 1)
            steps.append(QRectF(left + 3, rect.bottom() - height, width - 6, height))
        if self._winner is not None:
            self._draw_rays(painter, QPointF(steps[len(order) // 2].center().x(), 60), rect.width())
            self._draw_confetti(painter, rect)
        for place, step in zip(order, steps, strict=True):
            self._draw_place(painter, place, step)

    def _draw_place(self, painter: QPainter, place: Place, step: QRectF) -> None:
        colours, won, middle = theme.colours, place.seat == self._winner, step.center().x()
        fill, line = (colours.gold, colours.gold_deep) if won else (colours.sheet, colours.paper_line)
        rounded(painter, step.adjusted(0, 0, 0, 12), 9, fill, line)
        name = QRectF(step.left() + 4, step.center().y() - 19, step.width() - 8, 22)
        draw_text(painter, name, place.name, 18 if won else 15, colours.ink, HEAVY, CENTRE)
        draw_text(painter, name.adjusted(-4, 21, 4, 15), place.standing, 12, colours.ink, align=CENTRE)
        side = 62 if won else 52
        pawn = QRectF(middle - side / 2, step.top() - side + 3, side, side)
        paint_pawn(painter, pawn, place.pawn)
        if won:
            icon("crown")(painter, QRectF(middle - 14, pawn.top() - 23, 28, 28), colours.gold_deep)
        medal = QRectF(max(step.left(), pawn.left() - 36), step.top() - 36, 34, 34)
        rounded(painter, medal, 17, fill, line, 2)
        draw_text(painter, medal, str(place.rank), 18 / theme.text_scale, colours.ink, HEAVY, CENTRE)

    @staticmethod
    def _draw_rays(painter: QPainter, centre: QPointF, reach: float) -> None:
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(faded(theme.colours.sheet, 0.45))
        disc, turn = QRectF(centre.x() - reach, centre.y() - reach, 2 * reach, 2 * reach), 360 * 16 // _RAYS
        for ray in range(_RAYS):
            painter.drawPie(disc, ray * turn - turn // 4, turn // 2)

    def _draw_confetti(self, painter: QPainter, rect: QRectF) -> None:
        luck, colours, left_to_fall = Random(0), list(SQUARE_COLOURS.values()), self._fall.currentValue()
        for piece in range(_CONFETTI):
            painter.save()
            drop = luck.uniform(1, 2) * rect.height() * left_to_fall
            painter.translate(luck.random() * rect.width(), luck.random() * rect.height() - drop)
            painter.rotate(luck.uniform(0, 180) + 3 * drop)
            painter.fillRect(QRectF(-4.5, -2, 9, 4), QColor(colours[piece % len(colours)]))
            painter.restore()
