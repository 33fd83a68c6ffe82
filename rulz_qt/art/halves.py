"""The icon of each half of a card."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from core.cards import COLOURS, SCORES, Half
from net.presenter.icons import EXCHANGES
from rulz_qt.art.drawing import INK, WHITE, draw_svg, mixed, part, rounded, square_in, stamp
from rulz_qt.art.pieces import draw_die
from rulz_qt.theme import SQUARE_COLOURS

#: Where the thing and its sign go, as (x, y, size). Each pair has its own outline, to tell apart when small.
_ARRANGEMENTS = {
    "gain": ((-0.02, 0.16, 0.84), (0.44, 0.0, 0.56)),
    "lose": ((-0.02, 0.0, 0.84), (0.38, 0.46, 0.62)),
    "take": ((0.22, 0.0, 0.8), (-0.03, 0.34, 0.66)),
    "give": ((-0.02, 0.2, 0.8), (0.37, 0.0, 0.66)),
}

#: White would be too faint on yellow.
_SYMBOL_INKS = {Half.YELLOW: "#7d5a00"}


def paint_half(painter: QPainter, rect: QRectF, half: Half) -> None:
    stamp(painter, square_in(rect), f"half {half.word}", lambda inner, box: draw_half(inner, box, half))


def draw_half(painter: QPainter, rect: QRectF, half: Half) -> None:
    if half in COLOURS:
        top = draw_tile(painter, square_in(rect, 0.92), SQUARE_COLOURS[half])
        draw_symbol(painter, square_in(top, 0.8), half)
    elif half in SCORES:
        draw_die(painter, rect, half.value)
    elif half is Half.ROLL:
        draw_svg(painter, rect, "die")
        draw_svg(painter, rect, "halves/query")
    elif half in EXCHANGES:
        thing, sign = EXCHANGES[half]
        for name, where in zip((thing, f"halves/{sign}"), _ARRANGEMENTS[sign], strict=True):
            draw_svg(painter, part(rect, *where), name)
    else:
        draw_svg(painter, rect, f"halves/{half.word}")


def draw_tile(painter: QPainter, rect: QRectF, colour: str) -> QRectF:
    """A square with some thickness to it. Returns its top."""
    side = min(rect.width(), rect.height())
    top = rect.adjusted(0, 0, 0, -side * 0.07)
    rounded(painter, rect, side * 0.21, mixed(colour, INK, 0.34))
    rounded(painter, top, side * 0.21, mixed(colour, WHITE, 0.35))
    rounded(painter, top.adjusted(0, side * 0.06, 0, 0), side * 0.18, colour)
    # To colour-blind eyes, some squares are the colour of the stone: only the outline sets them apart.
    rounded(painter, rect, side * 0.19, None, mixed(colour, INK, 0.58), side * 0.026)
    return top


def draw_symbol(painter: QPainter, symbol: QRectF, colour: Half) -> None:
    name = f"symbols/{colour.word}"
    if colour not in _SYMBOL_INKS:
        shade = mixed(SQUARE_COLOURS[colour], INK, 0.3)
        draw_svg(painter, symbol.translated(0, symbol.height() * 0.05), name, shade)
    draw_svg(painter, symbol, name, _SYMBOL_INKS.get(colour, WHITE))
