"""The presenter's layout of the board in Qt's types, and the way across it by keyboard."""

from typing import NamedTuple

from PySide6.QtCore import QLineF, QPointF, QRectF

from net.presenter import board_layout
from net.presenter.board_layout import BoardLayout, Box, Drawable

SCENE = QRectF(*board_layout.SCENE)


class Tier(NamedTuple):
    top: QRectF
    band: float
    wall: float


class Layout:
    def __init__(self, board: Drawable) -> None:
        self.board, self.plain = board, BoardLayout(board)
        self.tiers = [Tier(QRectF(*tier.top), tier.band, tier.wall) for tier in self.plain.tiers]
        self.tiles = [QRectF(*tile) for tile in self.plain.tiles]

    def centre(self, square: int) -> QPointF:
        return self.tiles[square].center()

    def floor(self, square: int) -> int:
        """The finish counts as one more floor."""
        return sum(square >= ring.stop for ring in self.board.rings)

    def stand(self, square: int, place: int = 0, crowd: int = 1) -> QRectF:
        return QRectF(*self.plain.stand(square, place, crowd))

    def ladder(self, square: int, top: int) -> QLineF:
        foot, head = self.plain.ladder(square, top)
        return QLineF(*foot, *head)

    def neighbour(self, square: int, towards: QPointF) -> int:
        """The next square in a direction on the screen: along the floor if it runs that way, else off it."""

        def ahead(other: int) -> float:
            return QPointF.dotProduct(self.centre(other) - self.centre(square), towards)

        def aside(other: int) -> float:
            return (self.centre(other) - self.centre(square) - towards * ahead(other)).manhattanLength()

        floor = self.floor(square)
        if square != self.board.finish:
            ring = self.board.rings[floor]
            for other in (ring[(square - ring.start + step) % len(ring)] for step in (1, -1)):
                if ahead(other) > 1:
                    return other
        near = [other for other in range(len(self.tiles)) if abs(self.floor(other) - floor) == 1]
        reach = self.tiers[floor].band / 3
        candidates = (other for other in near if ahead(other) > reach)
        return min(candidates, key=lambda other: ahead(other) + 3 * aside(other), default=square)

    def nearest_on_floor(self, square: int, floor: int) -> int:
        return min(
            (other for other in range(len(self.tiles)) if self.floor(other) == floor),
            key=lambda other: QLineF(self.centre(square), self.centre(other)).length(),
            default=square,
        )


def kept_in_scene(rect: QRectF) -> QRectF:
    return QRectF(*board_layout.kept_in_scene(Box(rect.x(), rect.y(), rect.width(), rect.height())))
