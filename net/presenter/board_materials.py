"""What the floors of each board are made of."""

from typing import NamedTuple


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


_HEDGE = Edging("#1f5c2e", 11, 1), Edging("#3f9444", 8.5, 1, (0, 9.5)), Edging("#ffd9ec", 3.2, 1, (0, 38))
_PLANKS = tuple(Edging("#b88449", 0.7, inset) for inset in range(13, 56, 9))
_GUNWALE = Edging("#4a2a14", 6.5, 1.5), Edging("#fff6e3", 4, 1.5), Edging("#d8483c", 4, 1.5, (9, 22))
_WAX = Edging("#a85f08", 5.5, 1), Edging("#ffe9a3", 3, 1)
_SNOW = Edging("#5aa5da", 8, 1), Edging("#ffffff", 7.5, 1, (0, 7))
_EMBERS = Edging("#d63a17", 5, 0.5), Edging("#ffb13b", 1.8, 0.5)
_BATTLEMENTS = Edging("#5d6880", 5.5, 1), Edging("#b4bccd", 4.5, 1, (14, 9))

STONE = Material(
    lowest="#c99c5e",
    highest="#fff4d8",
    wall="#8f4f1c",
    dark="#5c3512",
    summit="#ffc233",
    path="#5c3512",
    path_opacity=0.1,
    arrows="#70471f",
    courses=2,
    block=24,
)
LAWN = Material(
    lowest="#9ed36a",
    highest="#cdeb94",
    wall="#7a4a22",
    dark="#2c4a1a",
    summit="#8fdcf0",
    path="#fbf0cf",
    path_opacity=0.95,
    arrows="#55401c",
    courses=2,
    block=15,
    edgings=_HEDGE,
)
DECK = Material(
    lowest="#d9a765",
    highest="#f2d39c",
    wall="#7a2418",
    dark="#3a1d0c",
    summit="#7fd0e8",
    path="#5c3512",
    path_opacity=0.12,
    arrows="#3a1d0c",
    courses=3,
    block=64,
    edgings=_PLANKS + _GUNWALE,
)
COMB = Material(
    lowest="#bf700c",
    highest="#fdd870",
    wall="#a85a06",
    dark="#5e3203",
    summit="#fff0b8",
    path="#fff3c9",
    path_opacity=0.5,
    arrows="#4a2702",
    courses=1,
    block=13,
    edgings=_WAX,
)
ICE = Material(
    lowest="#6bbcec",
    highest="#eefaff",
    wall="#2a78c0",
    dark="#17477d",
    summit="#a49af5",
    path="#ffffff",
    path_opacity=0.45,
    arrows="#1d4f85",
    courses=1,
    block=17,
    edgings=_SNOW,
)
ROCK = Material(
    lowest="#3d3340",
    highest="#75606a",
    wall="#2a1c24",
    dark="#120a10",
    summit="#ff8a2b",
    path="#120a10",
    path_opacity=0.45,
    arrows="#ffd98a",
    courses=1,
    block=11,
    edgings=_EMBERS,
)
MASONRY = Material(
    lowest="#8490a8",
    highest="#f1e8d4",
    wall="#566078",
    dark="#262d3f",
    summit="#ffc233",
    path="#ffffff",
    path_opacity=0.3,
    arrows="#1b2233",
    courses=2,
    block=18,
    edgings=_BATTLEMENTS,
)
