"""The line that a pawn leaves behind it during its turn, and the count of the rules in its chain."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from itertools import pairwise

from PySide6.QtCore import QAbstractAnimation, QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QPolygonF

from core.events import Climbed, Walked
from net.presenter.board_preview import route
from rulz_qt.art.drawing import INK, centred, draw_lettering, lettering_width, rounded
from rulz_qt.board.motion import Frame, Motion
from rulz_qt.board.pieces import BoardPieces
from rulz_qt.board.sprites import Layer, Sprite
from rulz_qt.board.view import BoardView
from rulz_qt.theme import PALETTES

#: It has dark edges of its own, so one colour serves every theme.
_GOLD = PALETTES["dark"].gold
#: The last leg is wider, so that it shows where a chain doubles back.
_WIDTH, _EARLIER_WIDTH, _EDGE, _STOP = 7.0, 2.5, 3.0, 12.0
_LABEL_TEXT, _LABEL_HEIGHT, _LABEL_ROOM = 19, 30, 260


class Trail:
    def __init__(self, board: BoardView) -> None:
        self._board = board
        #: The points of each leg. The last leg is drawn as far as `_share` of its length.
        self.legs: list[list[QPointF]] = []
        self._share = 1.0
        self.label = ""
        self._shown: tuple[BoardPieces, Sprite, Sprite] | None = None

    def show(self, legs: Sequence[Walked | Climbed], label: str) -> None:
        pieces = self._board.pieces
        if self._shown is None or self._shown[0] is not pieces:
            self.hide()
            # At the summit's foot, clear of the die, and over the pawns that stand there.
            summit = pieces.layout.tiles[-1]
            foot = centred(QPointF(summit.center().x(), summit.bottom() + 4), _LABEL_ROOM, _LABEL_HEIGHT + 4)
            count = Sprite(Layer.BADGES, foot, partial(self._paint_label, foot.center()))
            self._shown = pieces, Sprite(Layer.GROUND, QRectF(), self._paint), count
            for sprite in self._shown[1:]:
                pieces.scene.addItem(sprite)
        layout = pieces.layout
        self.legs = [
            [layout.centre(square) for square in route(pieces.board, leg.start, leg.steps)]
            if isinstance(leg, Walked)
            else layout.way(leg.start, leg.end)
            for leg in legs
        ]
        self.label, self._share = label, 1.0
        self._shown[1].set_area(_around([point for leg in self.legs for point in leg]))
        for sprite in self._shown[1:]:
            sprite.update()

    def hide(self) -> None:
        if self._shown is not None:
            (pieces, *sprites), self._shown = self._shown, None
            for sprite in sprites:
                pieces.scene.removeItem(sprite)
        self.legs, self.label = [], ""

    def grow(self, ms: int) -> QAbstractAnimation:
        """Draw the last leg as its pawn goes."""
        return Motion(self._board, ms, self._growing())

    def fade(self, ms: int) -> QAbstractAnimation:
        """It must have ended before the trail is shown again."""
        return Motion(self._board, ms, self._fading())

    @contextmanager
    def _growing(self) -> Iterator[Frame]:
        def frame(progress: float) -> None:
            if self._shown is not None and not self._board.reduced_motion:
                before, self._share = self._last_leg(), progress
                after = self._last_leg()
                self._shown[1].update(_around([*before[len(after) - 2 :], *after[len(before) - 2 :]]))

        yield frame
        frame(1)

    @contextmanager
    def _fading(self) -> Iterator[Frame]:
        def frame(progress: float) -> None:
            if self._shown is not None and not self._board.reduced_motion:
                for sprite in self._shown[1:]:
                    sprite.setOpacity(min(1, 2 * (1 - progress)))

        yield frame
        self.hide()

    def _last_leg(self) -> list[QPointF]:
        points = self.legs[-1]
        whole, part = divmod(self._share * (len(points) - 1), 1)
        ahead = [QLineF(*pair).pointAt(part) for pair in pairwise(points[int(whole) : int(whole) + 2])]
        return [*points[: int(whole) + 1], *ahead]

    def _paint(self, painter: QPainter) -> None:
        legs = [*self.legs[:-1], self._last_leg()] if self.legs else []
        for colour, edge in ((INK, _EDGE), (_GOLD, 0)):
            for leg in legs:
                painter.setPen(_pen(colour, edge + (_WIDTH if leg is legs[-1] else _EARLIER_WIDTH)))
                for start, end in pairwise(leg):
                    painter.drawLine(start, end)
            painter.setPen(_pen(colour, _STOP + edge))
            painter.drawPoints(QPolygonF([leg[0] for leg in legs]))

    def _paint_label(self, centre: QPointF, painter: QPainter) -> None:
        if self.label:
            box = centred(centre, lettering_width(self.label, _LABEL_TEXT) + 28, _LABEL_HEIGHT)
            rounded(painter, box, _LABEL_HEIGHT / 2, INK, _GOLD, 2.5)
            draw_lettering(painter, box, self.label, _LABEL_TEXT, _GOLD)


def _around(points: list[QPointF]) -> QRectF:
    return QPolygonF(points).boundingRect().adjusted(-_STOP, -_STOP, _STOP, _STOP)


def _pen(colour: str, width: float) -> QPen:
    return QPen(QColor(colour), width, Qt.PenStyle.SolidLine, Qt.PenCapStyle.RoundCap)
