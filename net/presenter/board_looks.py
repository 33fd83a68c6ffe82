"""The shape and materials of each board. They follow from the board, so no file or message carries them."""

from enum import Enum
from typing import NamedTuple

from core import sets
from core.board import Board, Floorplan
from net.presenter.board_shapes import Box, Shape


class Tile(Enum):
    """The outline of the squares, with their width and height as shares of a ledge's."""

    SQUARE = 0.8, 0.8
    DISC = 0.86, 0.9
    HEXAGON = 0.85, 0.99


class Edging(NamedTuple):
    """A line that follows the outline of every floor."""

    colour: str
    width: float
    inset: float = 0
    #: The lengths of a dash and of a gap. Dashes of no length are round.
    dashes: tuple[float, float] | None = None


class Material(NamedTuple):
    #: The ground goes from the first to the second with height.
    lowest: str
    highest: str
    wall: str
    #: Outlines and joints are shaded towards this.
    dark: str
    summit: str
    #: The path between the squares, with its opacity, and the arrows on it.
    path: str
    path_opacity: float
    arrows: str
    #: How many layers a wall has, and the length of its blocks.
    courses: int
    block: float
    edgings: tuple[Edging, ...] = ()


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

_HEDGE = Edging("#1f5c2e", 12, 1, (0, 8)), Edging("#3f9444", 9, 1, (0, 8)), Edging("#ffd9ec", 3.2, 1, (0, 32))
_PLANKS = tuple(Edging("#b88449", 0.7, inset) for inset in range(13, 56, 9))
_GUNWALE = Edging("#4a2a14", 6.5, 1.5), Edging("#fff6e3", 4, 1.5), Edging("#d8483c", 4, 1.5, (9, 22))
_WAX = Edging("#a85f08", 5.5, 1), Edging("#ffe9a3", 3, 1)
_SNOW = Edging("#8fc3e6", 9, 1, (0, 6.5)), Edging("#ffffff", 7.5, 1, (0, 6.5))
_EMBERS = Edging("#d63a17", 5, 0.5), Edging("#ffb13b", 1.8, 0.5)
_BATTLEMENTS = Edging("#4b556c", 6, 1), Edging("#c4cbd9", 5, 1, (11, 7))

_STONE = Material("#c99c5e", "#fff4d8", "#8f4f1c", "#5c3512", "#ffc233", "#5c3512", 0.1, "#70471f", 2, 24)
_LAWN = Material(
    "#9ed36a", "#cdeb94", "#7a4a22", "#2c4a1a", "#8fdcf0", "#fbf0cf", 0.95, "#55401c", 2, 15, _HEDGE
)
_DECK = Material(
    "#d9a765",
    "#f2d39c",
    "#7a2418",
    "#3a1d0c",
    "#7fd0e8",
    "#5c3512",
    0.12,
    "#3a1d0c",
    3,
    64,
    _PLANKS + _GUNWALE,
)
_COMB = Material(
    "#bf700c", "#fdd870", "#a85a06", "#5e3203", "#fff0b8", "#fff3c9", 0.5, "#4a2702", 1, 13, _WAX
)
_ICE = Material(
    "#6bbcec", "#eefaff", "#2a78c0", "#17477d", "#a49af5", "#ffffff", 0.45, "#1d4f85", 1, 17, _SNOW
)
_ROCK = Material(
    "#3d3340", "#75606a", "#2a1c24", "#120a10", "#ff8a2b", "#120a10", 0.45, "#ffd98a", 1, 11, _EMBERS
)
_MASONRY = Material(
    "#76829b", "#e9e4d8", "#566078", "#262d3f", "#ffc233", "#a3242f", 0.9, "#ffe9ae", 2, 18, _BATTLEMENTS
)

#: The margin above is headroom for the pawns of the top row.
PYRAMID = Look("", (), _SQUARE, Box(4, 8, 504, 488), 11, 0.22, Tile.SQUARE, _STONE)
LOOKS = (
    Look("garden", (18, 12), _ROUND, Box(16, 10, 480, 482), 12, 0, Tile.DISC, _LAWN),
    Look("harbour", (22, 14), _HULL, Box(10, 42, 502, 408), 26, 0.5, Tile.DISC, _DECK),
    Look("hive", (24, 18, 12), _HEXAGON, Box(2, 22, 508, 458), 14, 0.2, Tile.HEXAGON, _COMB),
    Look("glacier", (24, 16, 8), _OCTAGON, Box(12, 8, 488, 482), 16, 0.15, Tile.DISC, _ICE),
    Look("volcano", (25, 15, 10), _PENTAGON, Box(0, 2, 512, 494), 13, 0.5, Tile.DISC, _ROCK),
    Look("castle", (32, 24, 16, 8), _SQUARE, Box(17, 19, 478, 466), 14, 0.1, Tile.SQUARE, _MASONRY),
)


def look_of(board: Floorplan) -> Look:
    """One that is being edited is always a pyramid, so that its squares never move under the pointer."""
    sizes = tuple(map(len, board.rings)) if isinstance(board, Board) else None
    # Only a set of the same sizes is read.
    found = (look for look in LOOKS if look.sizes == sizes and sets.named(look.name).board == board)
    return next(found, PYRAMID)
