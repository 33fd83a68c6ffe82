"""The picture of the board itself: everything that does not move."""

from collections.abc import Sequence
from functools import partial
from itertools import pairwise

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QPolygonF
from PySide6.QtSvg import QSvgRenderer

from core.board import Floorplan
from core.cards import Half
from core.words.language import marked
from net.presenter.board_floors import floors_svg
from net.presenter.board_looks import Tile
from net.presenter.board_shapes import Point, spaced
from rulz_qt.art import paint_pawn
from rulz_qt.art.drawing import (
    INK,
    WHITE,
    centred,
    draw_lettering,
    draw_svg,
    rounded,
    saved,
    square_in,
    stamp,
)
from rulz_qt.art.halves import draw_symbol, draw_tile
from rulz_qt.board.layout import SCENE, Layout
from rulz_qt.i18n import say
from rulz_qt.theme import SQUARE_COLOURS, faded

_EARTH = "#5c3512"
_GOLD = "#ffc233"
_WOOD = "#eba452"
_RUNG = "#f2c48f"
_COLOURLESS = "#3f536e"


def paint_board(painter: QPainter, rect: QRectF, board: Floorplan, squares: Sequence[int] = ()) -> None:
    """`squares` has the square of each pawn to show."""
    layout = Layout(board)
    with saved(painter):
        painter.translate(rect.topLeft())
        painter.scale(rect.width() / SCENE.width(), rect.height() / SCENE.height())
        paint_ground(painter, layout)
        for pawn, square in enumerate(squares):
            paint_pawn(painter, layout.stand(square), pawn)


def paint_ground(painter: QPainter, layout: Layout) -> None:
    """In the units of `SCENE`."""
    paint_floors(painter, layout)
    paint_squares(painter, layout)


def paint_floors(painter: QPainter, layout: Layout) -> None:
    """What depends only on the look and the floors' sizes."""
    look = layout.plain.look
    if look.land:
        draw_svg(painter, SCENE, look.land)
    QSvgRenderer(floors_svg(layout.plain).encode()).render(painter, SCENE)
    if look.scenery:
        draw_svg(painter, SCENE, look.scenery)


def paint_squares(painter: QPainter, layout: Layout) -> None:
    """With the arrows, the ladders and the finish."""
    board, look = layout.board, layout.plain.look
    for square in range(board.finish):
        _square(painter, layout, square)
    for ring in board.rings:
        _arrows(painter, layout, ring)
    for square in board.ladders:
        _ladder(painter, layout.plain.ladder(square), layout.plain.ladder_width(square))
    _summit(painter, QRectF(*layout.plain.emblem()), look.emblem)


def _pen(colour: str | QColor, width: float) -> QPen:
    return QPen(
        QColor(colour), width, Qt.PenStyle.SolidLine, Qt.PenCapStyle.RoundCap, Qt.PenJoinStyle.RoundJoin
    )


def _arrows(painter: QPainter, layout: Layout, ring: range) -> None:
    """One in every gap, for the direction of play."""
    size = layout.tiles[ring.start].height()
    arrow = QPolygonF([QPointF(x, y) * size for x, y in ((-0.035, -0.075), (0.04, 0), (-0.035, 0.075))])
    painter.setPen(_pen(layout.plain.look.material.arrows, size * 0.055))
    for square in ring:
        step = QLineF(layout.centre(square), layout.centre(layout.board.step(square, 1)))
        with saved(painter):
            painter.translate(step.center())
            painter.rotate(-step.angle())
            painter.drawPolyline(arrow)


def _square(painter: QPainter, layout: Layout, square: int) -> None:
    board, rect, tile = layout.board, layout.tiles[square], layout.plain.look.tile
    if (colour := board.colours[square]) is not None:
        stamp(painter, rect, f"{tile} {colour}", partial(_coloured, tile=tile, colour=colour))
    elif not board.words[square]:
        rounded(painter, rect, layout.radius(square), faded(_EARTH, 0.22), faded(_EARTH, 0.45))
    else:
        top = _tile(painter, rect, tile, _COLOURLESS)
        unit = top.height()
        if board.words[square] == "start":
            words = centred(top.center() + QPointF(0, unit * 0.24), top.width() * 0.86, unit)
            draw_lettering(painter, words, say(marked("Start", "square")), unit * 0.3, WHITE)
            draw_svg(
                painter, centred(top.center() - QPointF(0, unit * 0.15), unit * 0.5), "glyphs/flag", _GOLD
            )
        elif square not in board.ladders:
            draw_svg(painter, square_in(top, 0.7), "glyphs/ladder", _WOOD)


def _coloured(painter: QPainter, rect: QRectF, tile: Tile, colour: Half) -> None:
    top = _tile(painter, rect, tile, SQUARE_COLOURS[colour])
    draw_symbol(painter, square_in(top, 0.68 if tile is Tile.SQUARE else 0.76), colour)


def _tile(painter: QPainter, rect: QRectF, tile: Tile, colour: str) -> QRectF:
    """Returns the part of its top that can be written on."""
    if tile is Tile.SQUARE:
        return draw_tile(painter, rect, colour)
    draw_svg(painter, rect, f"boards/{tile.name.lower()}", colour)
    return square_in(rect, 0.88).translated(0, -rect.height() * 0.03)


def _summit(painter: QPainter, rect: QRectF, emblem: str) -> None:
    unit = rect.width()
    draw_svg(painter, centred(rect.center() - QPointF(0, unit * 0.1), unit * 0.62), emblem)
    ribbon = centred(rect.center() + QPointF(0, unit * 0.3), unit * 0.74, unit * 0.22)
    rounded(painter, ribbon, ribbon.height() / 2, INK)
    words = centred(ribbon.center(), ribbon.width() * 0.82)
    draw_lettering(painter, words, say("Finish"), unit * 0.155, "#ffe9ae")


def _ladder(painter: QPainter, line: list[Point], width: float) -> None:
    # Rungs lie on every other point, so that the rails stick out at both ends.
    points = [QPointF(*point) for point in spaced(line, width * 0.28)]
    crossings = []
    for at, point in enumerate(points):
        side = QLineF(points[max(at - 1, 0)], points[min(at + 1, len(points) - 1)]).normalVector()
        # It widens towards the top, which is nearer the eye.
        side.setLength(width * (0.42 + 0.12 * at / (len(points) - 1)))
        reach = QPointF(side.dx(), side.dy())
        crossings.append(QLineF(point - reach, point + reach))
    rungs = crossings[1:-1:2]
    rails = [QLineF(a.pointAt(end), b.pointAt(end)) for a, b in pairwise(crossings) for end in (0, 1)]
    for offset, lines, colour, thickness in (
        (QPointF(0.1, 0.16) * width, rungs + rails, faded("#2a1503", 0.2), 0.24),
        (QPointF(), rungs, QColor(_EARTH), 0.22),
        (QPointF(), rungs, QColor(_RUNG), 0.12),
        (QPointF(), rails, QColor(_EARTH), 0.28),
        (QPointF(), rails, QColor(_WOOD), 0.17),
    ):
        painter.setPen(_pen(colour, width * thickness))
        painter.drawLines([each.translated(offset) for each in lines])
