"""What each player's next turn holds, as features for `chances`. From public facts alone.

Each player in turn draws, rolls every face, and makes the best of the rules on the table as it now stands.
The rules that they or the others may yet lay are hidden, and count through their levels and numbers of cards.
"""

from collections.abc import Iterator, Sequence
from statistics import fmean
from typing import NamedTuple

from core import engine, moves
from core.bots.evaluation import Evaluator, Features, evaluator_for
from core.bots.lookahead import FACE_DOWN, LoadedDie
from core.bots.race import FACES
from core.bots.rollout import Rollout
from core.state import State

#: Each seat's bot level, and None for a person. With no levels at all, everyone is an Expert.
Levels = Sequence[str | None]

#: How far each level is above Normal, and below it.
_SKILLS: dict[str | None, tuple[float, float]] = {
    "expert": (1, 0),
    "greedy": (0, 0),
    "easy": (0, 1),
    "random": (0, 3),
}
#: A person may be a newcomer or follow every hint, so they count as halfway from Normal to Expert.
_PERSON = (0.5, 0)
#: More cards than this seldom go into one rule.
_USEFUL_CARDS = 4


class Prospect(NamedTuple):
    seat: int
    #: For winning in their next turn, if it comes; and for winning later, if nobody wins this round.
    next_turn: Features
    later: Features


def prospects(position: State, levels: Levels) -> Iterator[Prospect]:
    """In the order of play, from a position at rest. A turn whose roll is made counts as over."""
    state, players = position.copy(), len(position.squares)
    state.hands = [(FACE_DOWN,) * len(hand) for hand in state.hands]
    evaluator, board = evaluator_for(state.settings, players), state.settings.board
    skills = [_SKILLS.get(level, _PERSON) for level in levels or ["expert"] * players]
    expert_table = fmean(expert for expert, _ in skills)
    # Those who play first can stop a player, above all if they are Experts with cards.
    experts_first = cards_first = 0.0
    if state.has_rolled:
        engine.play(state, state.active, moves.END, LoadedDie(1))
    for wait in range(players):
        seat = state.active
        square, (expert, weak) = state.squares[seat], skills[seat]
        turn = _next_turn(state, evaluator)
        wins, last_ladder = turn["wins"], board.ladders.get(square) == board.finish and not state.has_moved
        floors_left = len(board.rings) - board.floor_of[square]
        both = {
            **turn,
            "last_ladder": last_ladder,
            "floors_left": floors_left,
            "expert": expert,
            "weak": weak,
        }
        next_turn = {
            "base": 1,
            "purse_on_top": _purse(state, seat) * (floors_left == 1),
            "has_drawn": state.has_drawn,
            "wins_at_once": wins * (not wait),
            "ladder_at_once": last_ladder and not wait,
            "wins_if_seen": wins * (1 - expert) * (not last_ladder),
            "wins_after_experts": wins * experts_first,
            "ladder_after_cards": last_ladder * cards_first,
            "ladder_after_rules": last_ladder * wait / players * len(state.rules) / 10,
        }
        later = {
            "place_now": _place(state, seat, evaluator),
            "wait": wait / players,
            "expert_floors_left": expert * floors_left,
            "place_among_experts": turn["place"] * expert_table,
        }
        yield Prospect(seat, both | next_turn, both | later)
        experts_first += expert
        cards_first += expert * _cards(state, seat)
        engine.play(state, seat, moves.END, LoadedDie(1))


def _next_turn(state: State, evaluator: Evaluator) -> Features:
    """Means over the faces of the die."""
    seat, board, rollout = state.active, state.settings.board, Rollout(evaluator, state.active)
    start, ends = state.copy(), []
    rollout.before_roll(start, LoadedDie(3))
    for face in FACES:
        ends.append(start.copy())
        rollout.from_roll(ends[-1], LoadedDie(face))
    purses = [_purse(end, seat) for end in ends if end.squares[seat] in board.rings[-1]]
    return {
        "wins": sum(end.winner == seat for end in ends) / len(ends),
        "on_top": len(purses) / len(ends),
        "can_pay_on_top": purses.count(1) / len(ends),
        "place": fmean([_place(end, seat, evaluator) for end in ends]),
        "cards": fmean([_cards(end, seat) for end in ends]),
    }


def _place(state: State, seat: int, evaluator: Evaluator) -> float:
    """The finish counts as the best square, since `wins` already tells of it."""
    tokens, square = min(state.tokens[seat], state.settings.ladder_price), state.squares[seat]
    board = state.settings.board
    if square == board.finish:
        square, tokens = max(board.ladders), 0
    return evaluator.resting[square][tokens]


def _purse(state: State, seat: int) -> float:
    price = state.settings.ladder_price
    return 1 if state.tokens[seat] >= price else state.tokens[seat] / price


def _cards(state: State, seat: int) -> float:
    return min(len(state.hands[seat]) / _USEFUL_CARDS, 1)
