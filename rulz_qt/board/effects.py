"""Things that fly over the board for a moment. Each is a drawing of its progress, from 0 to 1."""

from collections.abc import Callable
from math import cos, pi, sin, tau
from random import Random

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen, QPolygonF, QQuaternion, QTransform, QVector3D

from rulz_qt.art import paint_coin, paint_pawn
from rulz_qt.art.drawing import (
    INK,
    WHITE,
    centred,
    draw_lettering,
    lettering_width,
    mixed,
    rounded,
    saved,
    stamp_svg,
)
from rulz_qt.art.pieces import draw_pips
from rulz_qt.board.layout import SCENE, kept_in_scene
from rulz_qt.board.motion import arc, phase, slowing
from rulz_qt.theme import SQUARE_COLOURS, faded

Picture = Callable[[QPainter, QRectF], None]

_DIE_HALF = 37.0
#: From the summit. Not below it, where a chain's count is.
_THROWN_FROM = QPointF(200, -120)
_COIN = 104.0
#: From the pawn, by tier. The second is clear of a reaction's bubble, which takes the first.
_POP_DISTANCES = (26, 76, 112)
POP_TIERS = len(_POP_DISTANCES)
_CONFETTI = 70
_CORNERS = ((-1, -1), (1, -1), (1, 1), (-1, 1))
_X, _Y, _Z = QVector3D(1, 0, 0), QVector3D(0, 1, 0), QVector3D(0, 0, 1)


class Effect:
    #: The progress at which it says all it has to; with reduced motion, this one picture is shown.
    still = 0.7

    def area(self, progress: float) -> QRectF:
        raise NotImplementedError

    def draw(self, painter: QPainter, progress: float) -> None:
        raise NotImplementedError


def _fade(painter: QPainter, progress: float) -> None:
    painter.setOpacity(min(0.3 + phase(progress, 0, 0.06), 1 - phase(progress, 0.88, 1)))


def _ground_shadow(painter: QPainter, centre: QPointF, radius: float) -> None:
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(faded(INK, 0.13))
    for share in (1.0, 0.92, 0.84):
        painter.drawEllipse(centre, radius * share, radius * share * 0.9)


class Die(Effect):
    def __init__(self, face: int, centre: QPointF) -> None:
        self._centre = centre
        second, third = (low for low in (1, 2, 3) if low not in (face, 7 - face))
        #: Each face with its normal and one of its edges. Opposite faces add up to seven.
        self._faces = [
            side
            for number, normal, edge in ((face, _Z, _X), (second, _X, _Y), (third, _Y, _Z))
            for side in ((number, normal, edge), (7 - number, -normal, edge))
        ]

    def _flight(self, progress: float) -> tuple[float, QPointF, float]:
        """The share of the way still to go, the point on the ground, and the height."""
        thrown = phase(progress, 0, 0.35)
        left = 1 - slowing(thrown)
        height = abs(cos(thrown * 2.5 * pi)) * (1 - thrown) ** 1.5
        return left, self._centre + _THROWN_FROM * left, height

    def area(self, progress: float) -> QRectF:
        _, ground, height = self._flight(progress)
        return centred(ground, _DIE_HALF * 4.8).adjusted(0, -70 * height, 0, 0)

    def draw(self, painter: QPainter, progress: float) -> None:
        left, ground, height = self._flight(progress)
        _fade(painter, progress)
        _ground_shadow(painter, ground + QPointF(5, 12), _DIE_HALF * 1.6)
        painter.translate(ground - QPointF(0, 70 * height))
        half = _DIE_HALF * (1 + 0.25 * height)
        resting = QQuaternion.fromEulerAngles(13, -9, -7)
        turn = QQuaternion.fromAxisAndAngle(QVector3D(0.6, 1, 0.35), 560 * left) * resting
        body, sides = [], []
        for number, normal, edge in self._faces:
            out, u = turn.rotatedVector(normal), turn.rotatedVector(edge)
            v = QVector3D.crossProduct(out, u)
            if out.z() > 0.02:
                plane = QTransform(u.x(), u.y(), v.x(), v.y(), out.x() * half, out.y() * half)
                sides.append((number, out.z(), plane))
                core = QTransform(u.x(), u.y(), v.x(), v.y(), out.x() * half * 0.74, out.y() * half * 0.74)
                body.append(core.map(QPolygonF(centred(QPointF(), half * 1.48))))
        # A smaller cube drawn with a fat round pen is a cube with rounded corners.
        for colour, extra in ((INK, 5), ("#c3cedc", 0)):
            pen = QPen(QColor(colour), half * 0.58 + extra)
            pen.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
            painter.setPen(pen)
            painter.setBrush(QColor(colour))
            for polygon in body:
                painter.drawPolygon(polygon)
        for number, light, plane in sides:
            with saved(painter):
                painter.setTransform(plane, True)
                rounded(painter, centred(QPointF(), half * 1.72), half * 0.42, mixed("#ccd6e2", WHITE, light))
                draw_pips(painter, centred(QPointF(), half * 2.1), number)


class Coin(Effect):
    def __init__(self, heads: bool, centre: QPointF) -> None:
        self._heads, self._centre = heads, centre

    def area(self, progress: float) -> QRectF:
        return centred(self._centre, _COIN * 1.4).adjusted(0, -130, 0, 0)

    def draw(self, painter: QPainter, progress: float) -> None:
        tossed = phase(progress, 0, 0.5)
        facing = cos((1 - tossed) * 2.5 * tau)
        _fade(painter, progress)
        _ground_shadow(painter, self._centre + QPointF(3, 8), _COIN * (0.56 - 0.2 * arc(tossed)))
        painter.translate(self._centre - QPointF(0, 120 * arc(tossed)))
        painter.scale(1, max(abs(facing), 0.08))
        paint_coin(painter, centred(QPointF(), _COIN), self._heads == (facing > 0))


class Pop(Effect):
    """A gain or a loss, rising from a pawn. Those that show together each take a `tier`, from 0."""

    def __init__(self, text: str, picture: Picture | None, pawn: QRectF, tier: int = 0) -> None:
        self._text, self._picture = text, picture
        width = min(lettering_width(text, 20) + 24 + (26 if picture else 0), 300)
        away = _POP_DISTANCES[tier]
        is_above = pawn.top() > away + 17
        y = pawn.top() - away if is_above else pawn.bottom() + away
        # Only the nearest comes out of the pawn: another would slide over it.
        self._slide = 0 if tier else away if is_above else -away
        self._end = kept_in_scene(centred(QPointF(pawn.center().x(), y), width, 34))

    def area(self, progress: float) -> QRectF:
        return self._end.translated(0, self._slide * (1 - slowing(phase(progress, 0, 0.6))))

    def draw(self, painter: QPainter, progress: float) -> None:
        box = self.area(progress)
        _fade(painter, progress)
        rounded(painter, box, box.height() / 2, WHITE, INK, 2)
        draw_lettering(painter, box.adjusted(10, 0, -36 if self._picture else -10, 0), self._text, 20, INK)
        if self._picture:
            self._picture(painter, centred(QPointF(box.right() - 20, box.center().y()), 25))


class Triumph(Effect):
    """The winner, large and crowned, in a burst of confetti."""

    def __init__(self, animal: int, centre: QPointF, confetti: bool) -> None:
        self._animal, self._centre = animal, centre
        scatter = Random(animal)
        colours = [QColor(colour) for colour in (*SQUARE_COLOURS.values(), WHITE)]
        self._scraps = [
            (
                scatter.uniform(0, tau),
                scatter.uniform(90, 290),
                scatter.uniform(-9, 9),
                scatter.choice(colours),
            )
            for _ in range(_CONFETTI if confetti else 0)
        ]

    def area(self, progress: float) -> QRectF:
        return SCENE

    def draw(self, painter: QPainter, progress: float) -> None:
        _fade(painter, progress)
        grown = slowing(phase(progress, 0, 0.18))
        painter.translate(self._centre)
        rounded(painter, centred(QPointF(), 224 * grown), 112 * grown, "#fff3c9", "#ffc247", 7)
        size = 64 + 100 * grown
        bounce = 22 * arc(phase(progress, 0.18, 0.66) * 3 % 1)
        figure = centred(QPointF(0, 14 * grown - bounce), size)
        paint_pawn(painter, figure, self._animal)
        stamp_svg(painter, centred(QPointF(0, figure.top() - size * 0.02), size * 0.4), "crown")
        burst = 1 - (1 - progress) ** 5
        for angle, reach, spin, colour in self._scraps:
            at = QPointF(cos(angle), sin(angle)) * reach * burst + QPointF(0, 130 * progress**2 - 30 * burst)
            along = QPointF(cos(spin * progress * 2 + angle), sin(spin * progress * 2 + angle))
            across = QPointF(-along.y(), along.x()) * (1.5 + 3 * abs(cos(spin * progress * 3)))
            scrap = QPainterPath()
            scrap.addPolygon(QPolygonF([at + along * 7 * x + across * y for x, y in _CORNERS]))
            painter.fillPath(scrap, colour)
