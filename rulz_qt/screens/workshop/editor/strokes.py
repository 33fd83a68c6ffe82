"""What a drag across the board does to a sketch."""

from PySide6.QtCore import QLineF, QPointF

from core.workshop.sketch import BLANK, Sketch
from rulz_qt.board.layout import Layout

#: Less than the smallest square's width, so that a quick drag misses none.
_STEP = 5


def square_under(layout: Layout, point: QPointF) -> int | None:
    """The gaps between squares count as part of them. The finish is one too."""
    for square, tile in enumerate(layout.tiles):
        gap = tile.width() / 8
        if tile.adjusted(-gap, -gap, gap, gap).contains(point):
            return square
    return None


def brushed(sketch: Sketch, layout: Layout, line: QLineF, word: str) -> Sketch:
    """Only the eraser takes the start or a ladder in passing."""
    steps = int(line.length() / _STEP) + 1
    for square in {square_under(layout, line.pointAt((step + 1) / steps)) for step in range(steps)}:
        plan = sketch.plan
        if square is None or square == plan.finish or plan.words[square] == word:
            continue
        if word == BLANK or (square != plan.start and square not in plan.ladders):
            sketch = sketch.painted(square, word)
    return sketch


def ladder_dragged(sketch: Sketch, layout: Layout, pressed: int, point: QPointF) -> Sketch:
    """Up or down makes a ladder. Along a floor, it moves the foot or the top that was pressed."""
    plan = sketch.plan

    def nearest(floor: int) -> int:
        squares = plan.rings[floor] if floor < len(plan.rings) else [plan.finish]
        return min(squares, key=lambda square: QLineF(point, layout.centre(square)).length())

    under = square_under(layout, point)
    if under is None:
        return sketch
    floor = plan.height(pressed)
    if plan.height(under) < floor:
        return sketch.with_ladder(nearest(floor - 1), pressed)
    if plan.height(under) == floor and under != pressed:
        if pressed in plan.ladders:
            return sketch.painted(pressed, BLANK).with_ladder(
                under, layout.nearest_on_floor(under, floor + 1)
            )
        if feet := [foot for foot, top in plan.ladders.items() if top == pressed]:
            return sketch.with_ladder(feet[0], under)
    if pressed == plan.finish or (under == pressed and pressed in plan.ladders):
        return sketch
    return sketch.with_ladder(pressed, nearest(floor + 1))
