"""An unfinished set: its edits, and its mistakes."""

import json
from collections import Counter
from random import Random

import pytest

from core import sets
from core.board import MAX_FLOORS, MAX_SQUARES, MIN_SQUARES
from core.cards import COLOURS, Card, Half
from core.files.mistakes import Cause, Mistake
from core.workshop.finishing import finished
from core.workshop.sketch import BLANK, START, Flaw, Sketch

RED_3, THREE_RED = Card(Half.RED, Half.THREE), Card(Half.THREE, Half.RED)


def sketch_of(*floors, deck=(RED_3, RED_3)):
    words = tuple(tuple(word.strip("_") for word in floor.split()) for floor in floors)
    return Sketch(words, deck, "test")


def edited(sketch, rng):
    plan = sketch.plan
    square = rng.randrange(plan.finish)
    floor, ring = plan.floor_of[square], plan.ring(square)
    edits = [
        lambda: sketch.painted(square, rng.choice([BLANK, START, *(colour.word for colour in COLOURS)])),
        lambda: sketch.with_ladder(square),
        lambda: sketch.resized(floor, rng.randint(MIN_SQUARES, 9)),
        lambda: sketch.with_cards(rng.choice([RED_3, THREE_RED]), rng.choice([-1, 1, 600])),
        lambda: sketch.with_deck([RED_3] * rng.randrange(3)),
    ]
    if len(ring) > MIN_SQUARES:
        edits.append(lambda: sketch.without_square(square))
    if len(ring) < MAX_SQUARES:
        edits.append(lambda: sketch.with_square(floor, ring.index(square)))
    if len(plan.rings) > 1:
        edits.append(lambda: sketch.without_floor(floor))
    if len(plan.rings) < MAX_FLOORS:
        edits.append(lambda: sketch.with_floor(rng.randint(MIN_SQUARES, 9)))
    return rng.choice(edits)()


def loaded(sketch):
    deck = {str(card): count for card, count in sketch.counts.items()}
    try:
        return sets.parse(json.dumps({"floors": sketch.floors, "deck": deck}), sketch.name)
    except Mistake:
        return None


def test_it_has_no_flaws_exactly_when_its_file_loads():
    rng, seen = Random(1), Counter()
    sketch = sketch_of("start red blue ladder:finish")
    for _ in range(500):
        sketch = edited(sketch, rng)
        seen.update({flaw.cause for flaw in sketch.flaws} or [None])
        assert loaded(sketch) == (None if sketch.flaws else sketch.settings())
        if rng.random() < 0.5:
            sketch = finished(sketch, rng)
            assert not sketch.flaws
    # No edit leaves a ladder that leads nowhere, or a second start.
    assert seen.keys() == {None, Cause.UNKNOWN_SQUARE, Cause.NO_WAY_UP, Cause.NO_START, Cause.DECK_SIZE}
    assert min(seen.values()) > 10


def test_every_flaw_is_listed_with_its_place():
    sketch = sketch_of("red _ ladder:7 blue", "start red _ start", deck=(RED_3,))
    assert sketch.flaws == (
        Flaw(Cause.UNKNOWN_SQUARE, 0, 1),
        Flaw(Cause.LADDER_TO_NOWHERE, 0, 2),
        Flaw(Cause.UNKNOWN_SQUARE, 1, 6),
        Flaw(Cause.NO_WAY_UP, 0),
        Flaw(Cause.NO_WAY_UP, 1),
        Flaw(Cause.NO_START, 0),
        Flaw(Cause.EXTRA_START, 1, 7),
        Flaw(Cause.DECK_SIZE),
    )


@pytest.mark.parametrize("name", ["standard", "short", *sets.JOURNEY_SETS])
def test_a_set_comes_back_as_it_was(name):
    assert Sketch.of(sets.named(name)).settings() == sets.named(name)


def test_the_start_moves_and_keeps_to_the_first_floor():
    sketch = sketch_of("start red blue ladder:0", "red red red ladder:finish")
    assert sketch.painted(2, START).floors[0] == (BLANK, "red", START, "ladder:0")
    assert sketch.painted(5, START) == sketch


def test_a_ladder_keeps_its_top_when_squares_come_and_go():
    sketch = sketch_of("start red blue ladder:3", "red red red green ladder:finish")
    assert sketch.with_square(1, 0).floors[0][3] == "ladder:4"
    assert sketch.with_square(1, 4).floors[0][3] == "ladder:3"
    assert sketch.without_square(4).floors[0][3] == "ladder:2"
    assert sketch.without_square(7).floors[0][3] == "ladder:2"


def test_ladders_follow_the_floors():
    sketch = sketch_of("start red ladder:1 blue", "red red ladder:finish red")
    taller = sketch.with_floor(8)
    assert taller.floors[1][2] == "ladder:4"
    assert taller.without_floor(2) == sketch
    assert taller.without_floor(1).floors[0][2] == "ladder:2"


def test_a_floor_loses_what_matters_least():
    sketch = sketch_of("red _ blue green yellow start ladder:finish")
    assert sketch.resized(0, 6) == sketch_of("red blue green yellow start ladder:finish")
    assert sketch.resized(0, 4) == sketch_of("red blue start ladder:finish")
    assert sketch.resized(0, 8).floors == ((*sketch.floors[0], BLANK),)


def test_a_card_upside_down_is_the_same_card():
    sketch = sketch_of("_ _ _ _")
    assert sketch.with_cards(THREE_RED, 1).counts == {RED_3: 3}
    assert sketch.with_cards(THREE_RED, -5).deck == ()
    assert sketch.with_deck([THREE_RED, RED_3]).counts == {THREE_RED: 2}
    assert sketch.with_cards(RED_3, 999).counts == {RED_3: sets.MAX_CARDS}


def test_finishing_puts_each_ladder_across_the_floor_from_where_pawns_arrive():
    plan = finished(sketch_of("_ " * 16, "_ " * 8), Random(0)).plan
    assert (plan.start, plan.ladders) == (0, {8: 20, 16: plan.finish})


def test_finishing_keeps_what_was_drawn():
    sketch = sketch_of("red _ _ _ blue _", "_ green _ ladder:finish")
    done = finished(sketch, Random(0))
    assert not done.flaws
    assert done.deck == sketch.deck
    assert all(was in (BLANK, now) for was, now in zip(sketch.plan.words, done.plan.words, strict=True))
