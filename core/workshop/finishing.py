"""Filling in what a sketch lacks, so that it can be played at once."""

from random import Random

from core import sets
from core.cards import COLOURS, Half
from core.files.mistakes import Cause
from core.workshop.sketch import BLANK, START, Sketch


def finished(sketch: Sketch, rng: Random) -> Sketch:
    """A start or a ladder takes a painted square only on a floor that has no blank one."""
    for flaw in sorted(sketch.flaws, key=lambda flaw: flaw.cause is not Cause.NO_START):
        if flaw.floor is None:
            sketch = sketch.with_deck(sets.standard().deck)
        elif flaw.cause is Cause.NO_WAY_UP:
            sketch = sketch.with_ladder(_farthest_from_arrivals(sketch, flaw.floor))
        elif flaw.cause is Cause.NO_START:
            sketch = sketch.painted(spare_squares(sketch, flaw.floor)[0], START)
    for flaw in sketch.flaws:
        if flaw.square is not None:
            sketch = sketch.painted(flaw.square, _wanted_colour(sketch, flaw.square, rng).word)
    return sketch


def spare_squares(sketch: Sketch, floor: int) -> list[int]:
    plan = sketch.plan
    ring = plan.rings[floor]
    blank = [square for square in ring if plan.words[square] == BLANK]
    return blank or [each for each in ring if each != plan.start and each not in plan.ladders] or list(ring)


def _farthest_from_arrivals(sketch: Sketch, floor: int) -> int:
    """A ladder near the start, or near the top of another, would let pawns skip the floor."""
    plan = sketch.plan
    ring = plan.rings[floor]
    arrivals = [square for square in (plan.start, *plan.ladders.values()) if square in ring]

    def distance(square: int) -> int:
        return min(way * (square - each) % len(ring) for each in arrivals for way in (1, -1))

    return max(spare_squares(sketch, floor), key=distance)


def _wanted_colour(sketch: Sketch, square: int, rng: Random) -> Half:
    """The rarest on its floor, of those that are not next to it."""
    plan = sketch.plan
    on_floor = [plan.colours[each] for each in plan.ring(square)]
    beside = [plan.colours[plan.step(square, steps)] for steps in (-1, 1)]
    return min(COLOURS, key=lambda colour: (colour in beside, on_floor.count(colour), rng.random()))
