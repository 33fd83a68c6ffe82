"""The presenter's layout of the board in Qt's types, and the way across it by keyboard."""

from itertools import permutations

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt

from core.board import Floorplan
from net.presenter import board_layout
from net.presenter.board_layout import BoardLayout
from net.presenter.board_looks import Tile
from net.presenter.board_shapes import Box

SCENE = QRectF(*board_layout.SCENE)
ARROWS: dict[int, QPointF] = {
    Qt.Key.Key_Left: QPointF(-1, 0),
    Qt.Key.Key_Right: QPointF(1, 0),
    Qt.Key.Key_Up: QPointF(0, -1),
    Qt.Key.Key_Down: QPointF(0, 1),
}
FLOOR_KEYS: dict[int, int] = {Qt.Key.Key_PageUp: 1, Qt.Key.Key_PageDown: -1}


class Layout:
    def __init__(self, board: Floorplan) -> None:
        self.board, self.plain = board, BoardLayout(board)
        self.tiles = [QRectF(*tile) for tile in self.plain.tiles]

    def centre(self, square: int) -> QPointF:
        return self.tiles[square].center()

    def stand(self, square: int, place: int = 0, crowd: int = 1) -> QRectF:
        return QRectF(*self.plain.stand(square, place, crowd))

    def face(self, square: int) -> QRectF:
        return QRectF(*self.plain.face(square))

    def radius(self, square: int) -> float:
        """Of the corners of a line round it."""
        tile = self.tiles[square]
        return min(tile.height() * 0.2, 12) if self.plain.look.tile is Tile.SQUARE else tile.width() / 2

    def way(self, start: int, end: int) -> list[QPointF]:
        return [QPointF(*point) for point in self.plain.way(start, end)]

    def after_key(self, square: int, key: int) -> int:
        """Where one of `ARROWS` or `FLOOR_KEYS` leads."""
        if key in ARROWS:
            return self.neighbour(square, ARROWS[key])
        return self.nearest_on_floor(square, self.board.height(square) + FLOOR_KEYS[key])

    def neighbour(self, square: int, towards: QPointF) -> int:
        """The next square in a direction on the screen: along the floor if it runs that way, else off it."""

        def ahead(other: int) -> float:
            return QPointF.dotProduct(self.centre(other) - self.centre(square), towards)

        def aside(other: int) -> float:
            return (self.centre(other) - self.centre(square) - towards * ahead(other)).manhattanLength()

        floor = self.board.height(square)
        if square != self.board.finish and (steps := self._steps(square, towards)):
            return self.board.step(square, steps)
        near = [other for other in range(len(self.tiles)) if abs(self.board.height(other) - floor) == 1]
        reach = self.plain.tiers[floor].band / 3
        candidates = (other for other in near if ahead(other) > reach)
        return min(candidates, key=lambda other: ahead(other) + 3 * aside(other), default=square)

    def _steps(self, square: int, towards: QPointF) -> int:
        """1 and -1 for the two arrows that best follow the floor, and 0 for the two that leave it."""
        ways = [self.centre(self.board.step(square, steps)) - self.centre(square) for steps in (1, -1)]
        onward, back = max(
            permutations(ARROWS.values(), 2), key=lambda arrows: sum(map(QPointF.dotProduct, arrows, ways))
        )
        return (towards == onward) - (towards == back)

    def nearest_on_floor(self, square: int, floor: int) -> int:
        return min(
            (other for other in range(len(self.tiles)) if self.board.height(other) == floor),
            key=lambda other: QLineF(self.centre(square), self.centre(other)).length(),
            default=square,
        )


def kept_in_scene(rect: QRectF) -> QRectF:
    return QRectF(*board_layout.kept_in_scene(Box(rect.x(), rect.y(), rect.width(), rect.height())))
