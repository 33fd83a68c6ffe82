"""Everyone on a step as high as their floor, and confetti for a winner."""

from random import Random

from PySide6.QtCore import QEasingCurve, QPointF, QRectF, Qt, QVariantAnimation
from PySide6.QtGui import QColor, QPainter, QPainterPath

from core.view import View
from net.presenter.roster import Roster
from rulz_qt.art import icon, paint_pawn
from rulz_qt.art.drawing import rounded
from rulz_qt.i18n import say
from rulz_qt.preferences import preferences
from rulz_qt.theme import HEAVY, SQUARE_COLOURS, faded, theme
from rulz_qt.widgets.canvas import Canvas
from rulz_qt.widgets.text import CENTRE, draw_text

HEIGHT = 150
_CONFETTI = 90
_FALL_MS = 2400
_RAYS = 14


class Podium(Canvas):
    def __init__(self, view: View, roster: Roster) -> None:
        super().__init__()
        board = view.settings.board
        self._winner, self._roster, self._top = view.winner, roster, len(board.rings)
        self._floors = [self._top if at == board.finish else board.floor_of[at] for at in view.squares]
        ranking = sorted(range(len(self._floors)), key=lambda seat: -self._floors[seat])
        #: From left to right, the highest in the middle.
        self._order = [*reversed(ranking[1::2]), *ranking[::2]]
        self._names = [
            say("{name} (you)", name=name) if seat == roster.you else name
            for seat, name in enumerate(roster.names)
        ]
        self.setAccessibleName(", ".join(f"{self._names[seat]} ({self._place(seat)})" for seat in ranking))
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

    def _place(self, seat: int) -> str:
        if seat == self._winner:
            return say("at the finish")
        return say("floor {number}", number=self._floors[seat] + 1)

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        colours, frame = theme.colours, QPainterPath()
        frame.addRoundedRect(rect, 14, 14)
        rounded(painter, rect, 14, colours.paper_shade if self._winner is None else colours.gold_wash)
        painter.setClipPath(frame)
        width = min(140, rect.width() / len(self._order))
        steps = {}
        for index, seat in enumerate(self._order):
            left, height = (index - len(self._order) / 2) * width, 26 + 32 * self._floors[seat] / self._top
            steps[seat] = QRectF(rect.center().x() + left + 3, rect.bottom() - height, width - 6, height)
        if self._winner is not None:
            self._draw_rays(painter, QPointF(steps[self._winner].center().x(), 60), rect.width())
            self._draw_confetti(painter, rect)
        for seat, step in steps.items():
            won, middle = seat == self._winner, step.center().x()
            fill, line = (colours.gold, colours.gold_deep) if won else (colours.sheet, colours.paper_line)
            rounded(painter, step.adjusted(0, 0, 0, 12), 9, fill, line)
            name = step.adjusted(4, 1, -4, 0)
            draw_text(painter, name, self._names[seat], 18 if won else 15, colours.ink, HEAVY, CENTRE)
            side = 68 if won else 52
            pawn = QRectF(middle - side / 2, step.top() - side + 3, side, side)
            paint_pawn(painter, pawn, self._roster.pawns[seat])
            if won:
                icon("crown")(painter, QRectF(middle - 15, pawn.top() - 25, 30, 30), colours.gold_deep)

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
