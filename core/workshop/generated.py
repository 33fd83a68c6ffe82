"""A new set from a seed: a board on which every colour is near, and a deck that suits it."""

from collections import Counter
from random import Random

from core.board import Board
from core.cards import COLOURS, SCORES, Card, Half, parse_card
from core.settings import Settings

#: Each floor has eight squares fewer than the one under it, and so fits on it square by square.
_SHAPES = ((20, 12), (24, 16), (28, 20), (24, 16, 8), (28, 20, 12), (32, 24, 16), (32, 24, 16, 8))
#: A ring with more squares than this for each ladder takes too long to get round.
_SQUARES_A_LADDER = 14
#: The least and the most of each card that is not a colour. One of them gets `_FAVOURITE` more.
_OTHER_CARDS = {
    "draw/discard": (3, 6),
    "gain_token/lose_token": (5, 8),
    "take_card/give_card": (2, 4),
    "take_token/give_token": (2, 5),
    "roll/pawn": (6, 9),
    "plus/cheat": (3, 6),
    "x2/all": (2, 4),
}
_FAVOURITE = 4


def generate(seed: int, name: str = "generated") -> Settings:
    rng = Random(seed)
    colours: list[Half] = rng.sample(COLOURS, rng.choice((4, 5, 6, 6)))
    sizes = rng.choice(_SHAPES)
    floors = [_painted(rng, size, colours) for size in sizes]
    floors[0][0] = "start"
    arrivals = {0}
    for floor, above in zip(floors, (*sizes[1:], None), strict=True):
        arrivals = _add_ladders(rng, floor, above, arrivals)
    return Settings(Board(tuple(map(tuple, floors))), _deck(rng, colours), name)


def _painted(rng: Random, size: int, colours: list[Half]) -> list[str]:
    """The colours in even shares, and no two neighbours alike."""
    while True:
        rounds = range(0, size, len(colours))
        floor = [colour.word for _ in rounds for colour in rng.sample(colours, len(colours))][:size]
        if all(floor[square] != floor[square - 1] for square in range(size)):
            return floor


def _add_ladders(rng: Random, floor: list[str], above: int | None, arrivals: set[int]) -> set[int]:
    """Spread round the floor, never where a pawn arrives. Gives the squares that they lead to."""
    side, count = len(floor) // 4, -(-len(floor) // _SQUARES_A_LADDER)
    # From the middle of a side, the square above is the same whatever the shape that is drawn.
    middles = [step for step in range(side) if side < 4 * step < 3 * side]
    places = {
        each: free
        for each in range(4)
        if (free := [step for step in middles if each * side + step not in arrivals])
    }
    tops = set()
    for each in rng.sample(sorted(places), min(count, len(places))):
        step = rng.choice(places[each])
        top = each * (side - 2) + step - 1
        floor[each * side + step] = "ladder:finish" if above is None else f"ladder:{top}"
        tops.add(top)
    return tops


def _deck(rng: Random, colours: list[Half]) -> tuple[Card, ...]:
    counts = Counter({parse_card(card): rng.randint(*limits) for card, limits in _OTHER_CARDS.items()})
    counts[rng.choice(sorted(counts))] += _FAVOURITE
    each, scores = rng.choice((18, 24)) // len(colours), rng.sample(SCORES, len(SCORES))
    for place, colour in enumerate(colours):
        counts.update(Card(colour, scores[(place * each + step) % len(scores)]) for step in range(each))
    counts.update(Card(Half.ACTION, colour) for colour in rng.sample(colours, rng.randint(2, len(colours))))
    return tuple(sorted(counts.elements()))
