"""Filling in what a sketch lacks, so that it can be played at once."""

from random import Random

from core import sets
from core.cards import COLOURS, Half
from core.files.mistakes import Cause
from core.workshop.sketch import BLANK, START, Sketch


def finished(sketch: Sketch, rng: Random) -> Sketch:
    """A start or a ladder takes a painted square only on a floor that has no blank one."""
    for flaw in sketch.flaws:
        if flaw.floor is None:
            sketch = sketch.with_deck(sets.standard().deck)
        elif flaw.cause is Cause.NO_WAY_UP:
            sketch = sketch.with_ladder(rng.choice(spare_squares(sketch, flaw.floor)))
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


def _wanted_colour(sketch: Sketch, square: int, rng: Random) -> Half:
    """The rarest on its floor, of those that are not next to it."""
    plan = sketch.plan
    on_floor = [plan.colours[each] for each in plan.ring(square)]
    beside = [plan.colours[plan.step(square, steps)] for steps in (-1, 1)]
    return min(COLOURS, key=lambda colour: (colour in beside, on_floor.count(colour), rng.random()))
