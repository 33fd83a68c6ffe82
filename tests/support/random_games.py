"""Random games for property tests. They are dense: full hands, full tables and long rules come early."""

from dataclasses import replace
from random import Random

from hypothesis import strategies as st

from core import engine, moves, sets
from core.actions import free_text
from core.cards import Card, Half, parse_card
from core.chance import RandomChance
from core.columns import Column
from core.moves import Kind, Move
from core.rule import Laid, takes_direction
from core.settings import HOUSE_RULES

STEPS = 250
_WEIGHTS = {Kind.DISCARD: 0.1, Kind.DROP_TOKEN: 0.1, Kind.CHEAT: 0.1, Kind.DECLARE: 0.3, Kind.DRAW: 20}

#: Narrower than the limits, to keep the games dense.
_NARROWED = {"hand_size": (4, 8), "ladder_price": (0, 4), "starting_hand": (0, 4), "lapse_rounds": (0, 2)}
_with_house_rules = st.builds(
    replace,
    st.sampled_from([*map(sets.named, sets.OPEN_SETS)]),
    **{name: st.integers(*limits) for name, limits in (HOUSE_RULES | _NARROWED).items()},
)
#: Rich in All and Cheat, which seldom meet in the standard deck.
CROWDED = replace(
    sets.standard(),
    deck=sets.standard().deck + (parse_card("x2/all"), parse_card("x2/all"), parse_card("plus/cheat")) * 8,
    starting_hand=5,
)
#: So that a half that no shipped set holds is played too.
_EVERY_HALF = replace(sets.standard(), deck=tuple(map(Card, Half, reversed(Half))) * 2, starting_hand=4)
_settings = st.sampled_from([sets.standard(), CROWDED, _EVERY_HALF]) | _with_house_rules
games = st.tuples(_settings, st.integers(2, 6), st.integers(0, 2**32))


def steps(game):
    """Yields each move as (state before, seat, move, events, state after, a generator to draw from)."""
    settings, players, seed = game
    rng = Random(seed)
    chance = RandomChance(rng)
    state, _ = engine.new_game(settings, players, chance)
    state.tokens = [rng.randrange(4) for _ in range(players)]
    for step in range(STEPS):
        if state.winner is not None:
            return
        seat, move = _choose(state, rng)
        before = state.copy()
        events = engine.apply(state, seat, move, chance)
        yield before, seat, move, events, state.copy(), Random(seed + step)


def _choose(state, rng):
    seat = rng.randrange(len(state.hands))
    if rng.random() < 0.9 or not engine.legal(state, seat):
        seat = state.asked
    build = any_build(state, seat, rng)
    if engine.check(state, seat, build) is None:
        return seat, build
    listed = engine.legal(state, seat)
    weights = None if state.question else [_WEIGHTS.get(move.kind, 1) for move in listed]
    return seat, rng.choices(listed, weights)[0]


def any_build(state, seat, rng):
    """A CREATE or a PLUS from this hand, legal or not."""
    hand = rng.sample(state.hands[seat], len(state.hands[seat]))
    plus = next((card for card in hand if Half.PLUS in card), None)
    if plus and state.rules and rng.random() < 0.7:
        hand.remove(plus)
        laid = [_lay(card, rng.choice(list(Column)), rng) for card in hand[: rng.randint(1, 3)]]
        return moves.plus(rng.randrange(len(state.rules)), plus, laid)
    columns = [Column.IF, Column.THEN, *rng.choices(list(Column), [1, 4, 2, 2], k=rng.randint(0, 3))]
    return moves.create(_lay(card, column, rng) for card, column in zip(hand, columns, strict=False))


def _lay(card, column, rng):
    half = rng.choice(card)
    direction = rng.choice((1, -1)) if takes_direction(column, half) else 0
    return Laid(column, half, direction, card, free_text("Sing") if half is Half.ACTION else None)


def every_simple_move(state):
    """All that `legal` could list here, and their neighbours that it must not."""
    rows = range(-1, len(state.rules) + 1)
    cards = {None, *state.deck[:1], *(card for hand in state.hands for card in hand)}
    with_details = {Kind.CREATE, Kind.PLUS, Kind.CHEAT, Kind.APPLY, Kind.DECLARE, Kind.DISCARD, Kind.TARGET}
    return [
        *(Move(kind) for kind in Kind if kind not in with_details),
        *(Move(kind, row=row) for kind in (Kind.APPLY, Kind.DECLARE) for row in rows),
        *(Move(Kind.CHEAT, row=row, card=card) for row in rows for card in cards),
        *(Move(Kind.DISCARD, card=card) for card in cards),
        *(Move(Kind.TARGET, seat=seat) for seat in range(-1, len(state.hands) + 1)),
    ]
