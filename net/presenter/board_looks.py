"""The shape and materials of each board. They follow from the board, so no file or message carries them."""

from enum import Enum
from typing import NamedTuple

from core import sets
from core.board import Board, Floorplan
from net.presenter.board_materials import COMB, DECK, ICE, LAWN, MASONRY, ROCK, STONE, Material
from net.presenter.board_shapes import Box, Shape


class Tile(Enum):
    """The outline of the squares, with their width and height as shares of a ledge's."""

    SQUARE = 0.8, 0.8
    DISC = 0.86, 0.9
    HEXAGON = 0.85, 0.99


class Look(NamedTuple):
    #: Of its set, and of its drawings in `resources/art/boards`. The pyramid has neither.
    name: str
    #: The squares on each floor of that set.
    sizes: tuple[int, ...]
    shape: Shape
    #: What the lowest floor fills of the scene, and the height of the wall under it.
    room: Box
    plinth: float
    #: The radius of a floor's corners, as a share of its ledge's width.
    rounding: float
    tile: Tile
    material: Material

    @property
    def emblem(self) -> str:
        """The drawing on the summit."""
        return f"boards/{self.name}" if self.name else "crown"

    @property
    def land(self) -> str | None:
        """The drawing that the floors stand on."""
        return f"boards/{self.name}_land" if self.name else None

    @property
    def scenery(self) -> str | None:
        """The drawing over the floors and under the squares."""
        return f"boards/{self.name}_scenery" if self.name else None


def _regular(sides: int, first: float = 270) -> list[float]:
    return [first + 360 * side / sides for side in range(sides)]


_SQUARE, _ROUND, _HULL = Shape(_regular(4)), Shape(_regular(4), is_round=True), Shape((270, 312, 48, 90, 180))
_PENTAGON, _HEXAGON, _OCTAGON = Shape(_regular(5, 306)), Shape(_regular(6)), Shape(_regular(8))

#: The margin above is headroom for the pawns of the top row.
PYRAMID = Look("", (), _SQUARE, Box(4, 8, 504, 488), 11, 0.22, Tile.SQUARE, STONE)
LOOKS = (
    Look("garden", (18, 12), _ROUND, Box(16, 10, 480, 482), 12, 0, Tile.DISC, LAWN),
    Look("harbour", (22, 14), _HULL, Box(10, 42, 502, 408), 26, 0.5, Tile.DISC, DECK),
    Look("hive", (24, 18, 12), _HEXAGON, Box(2, 22, 508, 458), 14, 0.2, Tile.HEXAGON, COMB),
    Look("glacier", (24, 16, 8), _OCTAGON, Box(12, 8, 488, 482), 16, 0.15, Tile.DISC, ICE),
    Look("volcano", (25, 15, 10), _PENTAGON, Box(0, 2, 512, 494), 13, 0.5, Tile.DISC, ROCK),
    Look("castle", (32, 24, 16, 8), _SQUARE, Box(17, 19, 478, 466), 14, 0.1, Tile.SQUARE, MASONRY),
)


def look_of(board: Floorplan) -> Look:
    """One that is being edited is always a pyramid, so that its squares never move under the pointer."""
    sizes = tuple(map(len, board.rings)) if isinstance(board, Board) else None
    # Only a set of the same sizes is read.
    found = (look for look in LOOKS if look.sizes == sizes and sets.named(look.name).board == board)
    return next(found, PYRAMID)
