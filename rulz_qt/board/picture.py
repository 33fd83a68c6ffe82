"""The picture of the board itself: everything that does not move."""

from collections.abc import Sequence

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPainterPath, QPen, QPolygonF, QRadialGradient

from core.words.language import marked
from net.presenter.board_layout import Drawable
from rulz_qt.art import paint_pawn
from rulz_qt.art.drawing import (
    INK,
    WHITE,
    centred,
    draw_lettering,
    draw_svg,
    mixed,
    rounded,
    saved,
    square_in,
    stamp,
)
from rulz_qt.art.halves import draw_colour, draw_tile
from rulz_qt.board.layout import SCENE, Layout, Tier
from rulz_qt.i18n import say
from rulz_qt.theme import faded

#: The stone gets paler with height.
_LOWEST_STONE = "#c99c5e"
_HIGHEST_STONE = "#fff4d8"
_EARTH = "#5c3512"
_BRICK = "#8f4f1c"
_GOLD = "#ffc233"
_WOOD = "#eba452"
_COLOURLESS = "#3f536e"


def paint_board(painter: QPainter, rect: QRectF, board: Drawable, squares: Sequence[int] = ()) -> None:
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
    board = layout.board
    for floor, ring in enumerate(board.rings):
        stone = mixed(_LOWEST_STONE, _HIGHEST_STONE, floor / max(1, len(board.rings) - 1))
        _tier(painter, layout.tiers[floor], stone)
        _track(painter, layout, ring, stone)
        for square in ring:
            _square(painter, layout, square)
        _shadow(painter, layout.tiers[floor + 1])
    _tier(painter, layout.tiers[-1], _GOLD)
    _summit(painter, layout.tiers[-1])
    for square, target in board.ladders.items():
        if target is None:
            draw_svg(painter, square_in(layout.tiles[square], 0.7), "glyphs/ladder", _WOOD)
        else:
            narrower = min(layout.tiles[square].width(), layout.tiles[target].width())
            _ladder(painter, layout.ladder(square, target), narrower * 0.42)


def _pen(colour: str | QColor, width: float) -> QPen:
    return QPen(
        QColor(colour), width, Qt.PenStyle.SolidLine, Qt.PenCapStyle.RoundCap, Qt.PenJoinStyle.RoundJoin
    )


def _radius(tier: Tier) -> float:
    return tier.band * 0.22


def _shadow(painter: QPainter, tier: Tier) -> None:
    block = tier.top.adjusted(0, tier.wall * 0.3, 0, tier.wall).translated(tier.wall * 0.12, 0)
    for layer in range(1, 8):
        spread = tier.wall * layer / 9
        area = block.adjusted(-spread * 0.7, -spread * 0.6, spread, spread)
        rounded(painter, area, _radius(tier) + spread, faded("#2a1503", 0.11))


def _tier(painter: QPainter, tier: Tier, stone: str) -> None:
    top, radius = tier.top, _radius(tier)
    block = top.adjusted(0, 0, 0, tier.wall)
    rounded(painter, block, radius, mixed(stone, _BRICK, 0.62), mixed(stone, _EARTH, 0.7), 1)
    _brickwork(painter, tier, mixed(stone, _EARTH, 0.85))
    light = QLinearGradient(top.topLeft(), top.bottomRight())
    light.setColorAt(0, QColor(mixed(stone, WHITE, 0.16)))
    light.setColorAt(1, QColor(stone))
    painter.setBrush(light)
    painter.setPen(_pen(mixed(stone, WHITE, 0.55), 1.2))
    painter.drawRoundedRect(top.adjusted(1.2, 1.2, -1.2, 0), radius - 1, radius - 1)


def _brickwork(painter: QPainter, tier: Tier, mortar: str) -> None:
    left, right = tier.top.left() + _radius(tier) / 2, tier.top.right() - _radius(tier) / 2
    course = tier.wall / 2
    bricks = max(2, round((right - left) / (tier.wall * 2.2)))
    painter.setPen(_pen(mortar, 0.8))
    painter.drawLine(QLineF(left, tier.top.bottom() + course, right, tier.top.bottom() + course))
    for joint in range(1, bricks * 2):
        x, y = left + (right - left) * joint / (bricks * 2), tier.top.bottom() + course * (joint % 2)
        painter.drawLine(QLineF(x, y, x, y + course - 0.6))


def _track(painter: QPainter, layout: Layout, ring: range, stone: str) -> None:
    """A path joins the squares, with an arrow in every gap for the direction of play."""
    size = layout.tiles[ring.start].height()
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.setPen(_pen(mixed(stone, _EARTH, 0.1), size * 0.5))
    painter.drawPolygon(QPolygonF([layout.centre(square) for square in ring]))
    arrow = QPolygonF([QPointF(x, y) * size for x, y in ((-0.03, -0.075), (0.04, 0), (-0.03, 0.075))])
    painter.setPen(_pen(mixed(stone, _EARTH, 0.82), size * 0.03))
    painter.setBrush(painter.pen().color())
    for square, following in zip(ring, (*ring[1:], ring.start), strict=True):
        step = QLineF(layout.centre(square), layout.centre(following))
        with saved(painter):
            painter.translate(step.center())
            painter.rotate(-step.angle())
            painter.drawPolygon(arrow)


def _square(painter: QPainter, layout: Layout, square: int) -> None:
    tile, colour = layout.tiles[square], layout.board.colours[square]
    if colour is not None:
        stamp(painter, tile, f"square {colour}", lambda inner, box: draw_colour(inner, box, colour, 0.68))
    elif square != layout.board.start:
        draw_tile(painter, tile, _COLOURLESS)
    else:
        top = draw_tile(painter, tile, _COLOURLESS)
        unit = top.height()
        words = centred(top.center() + QPointF(0, unit * 0.24), top.width() * 0.86, unit)
        draw_lettering(painter, words, say(marked("Start", "square")), unit * 0.3, WHITE)
        draw_svg(painter, centred(top.center() - QPointF(0, unit * 0.15), unit * 0.5), "glyphs/flag", _GOLD)


def _summit(painter: QPainter, tier: Tier) -> None:
    inner = tier.top.adjusted(4, 4, -4, -3)
    unit = min(inner.width(), inner.height(), 190)
    middle = inner.center() - QPointF(0, unit * 0.06)
    glow = QRadialGradient(middle, max(inner.width(), inner.height()) * 0.72)
    glow.setColorAt(0, faded(WHITE, 0.95))
    glow.setColorAt(1, faded(WHITE, 0.08))
    plate, rays = QPainterPath(), QPainterPath()
    plate.addRoundedRect(inner, _radius(tier) * 0.7, _radius(tier) * 0.7)
    for ray in range(14):
        rays.moveTo(middle)
        rays.arcTo(centred(middle, inner.width() * 2), ray * 360 / 14 + 6.5, 180 / 14)
    painter.fillPath(rays.intersected(plate), glow)
    painter.strokePath(plate, _pen("#d9930d", 1))
    draw_svg(painter, square_in(centred(middle, unit), 0.54), "crown")
    ribbon = centred(inner.center() + QPointF(0, unit * 0.32), unit * 0.74, unit * 0.22)
    rounded(painter, ribbon, ribbon.height() / 2, INK)
    words = centred(ribbon.center(), ribbon.width() * 0.82)
    draw_lettering(painter, words, say("Finish"), unit * 0.155, "#ffe9ae")


def _ladder(painter: QPainter, line: QLineF, width: float) -> None:
    length = line.length()
    # It widens towards the top, which is nearer the eye.
    foot, head = width * 0.42, width * 0.54
    rails = [QLineF(0, side * foot, length, side * head) for side in (-1, 1)]
    count = max(3, round(length / (width * 0.55)))
    shares = [(rung + 0.6) / (count + 0.2) for rung in range(count)]
    rungs = [QLineF(rails[0].pointAt(share), rails[1].pointAt(share)) for share in shares]
    shadow = (QPointF(0.1, 0.16) * width, faded("#2a1503", 0.25))
    for offset, lines, colour, thickness in (
        (shadow[0], rungs + rails, shadow[1], 0.24),
        (QPointF(), rungs, QColor(_EARTH), 0.22),
        (QPointF(), rungs, QColor(mixed(_WOOD, WHITE, 0.35)), 0.12),
        (QPointF(), rails, QColor(_EARTH), 0.28),
        (QPointF(), rails, QColor(_WOOD), 0.17),
    ):
        with saved(painter):
            painter.translate(line.p1() + offset)
            painter.rotate(-line.angle())
            painter.setPen(_pen(colour, width * thickness))
            painter.drawLines(lines)
