"""Whom a rule would catch next, and where: worked out by the engine from public facts."""

from collections.abc import Iterator
from typing import NamedTuple

from core import engine, moves
from core.bots.lookahead import LoadedDie, face_down, outcomes
from core.bots.race import FACES, race_for
from core.cards import Half
from core.engine.piles import can_draw
from core.rule import Rule
from core.state import State
from core.view import View


class Bite(NamedTuple):
    """One way in which a player's next turn triggers the rule."""

    #: The face rolled; None when the draw triggers the rule, before any roll.
    face: int | None
    #: Where the pawn stands when the rule is triggered.
    square: int
    #: Where the rule leaves it: several squares if the rule itself rolls the die.
    destinations: tuple[int, ...]


class Odds(NamedTuple):
    seat: int
    #: From 0 to 1, in sixths.
    chance: float
    bites: tuple[Bite, ...]


def rule_odds(view: View, rule: Rule) -> Iterator[Odds]:
    """For each seat, how their next draw and roll would trigger this rule, be it on the table or a draft.

    The other rules are left aside. Players draw, and climb, when they can; nobody declares an Action.
    """
    for seat in range(len(view.squares)):
        bites = tuple(_bite(face, state) for face, state in _triggerings(view, seat, rule))
        yield Odds(seat, sum(len(FACES) if bite.face is None else 1 for bite in bites) / len(FACES), bites)


def biting_squares(view: View, row: int) -> frozenset[int]:
    """The squares that a rule's IF names; if it names none, those where it could catch a pawn next turn."""
    rule = view.rules[row]
    caught = (state for seat in range(len(view.squares)) for _, state in _triggerings(view, seat, rule))
    return frozenset(named_squares(view, rule) or (state.squares[state.active] for state in caught))


def named_squares(view: View, rule: Rule) -> set[int]:
    """Those of the colours in a rule's IF, and for Pawn, those with a pawn."""
    board = view.settings.board
    named = {
        square
        for square, colour in enumerate(board.colours)
        if colour is not None and rule.needs >> colour & 1
    }
    if rule.needs & Half.PAWN.bit:
        pawns = set(view.squares) - {board.finish}
        named = (named & pawns or named) or pawns
    return named


def _next_turn(view: View, seat: int, rule: Rule) -> State:
    """The game just before this seat's next roll, with only this rule on the table."""
    state, die = face_down(view), LoadedDie(1)
    state.rules, state.run, state.question, state.waiting = (), None, None, ()
    if seat != view.active or view.has_rolled:
        state.active = (seat - 1) % len(view.squares)
        engine.play(state, state.active, moves.END, die)
    closed, state.cheated[seat], state.declared[seat] = state.spent | state.cheated[seat], 0, 0
    state.spent = int(rule in view.rules and closed >> view.rules.index(rule) & 1)
    state.rules = (rule,)
    return state


def _triggerings(view: View, seat: int, rule: Rule) -> Iterator[tuple[int | None, State]]:
    """Each face that triggers the rule, or None for the draw, and the game at that moment."""
    if view.winner is not None:
        return
    state = _next_turn(view, seat, rule)
    if not state.has_drawn and can_draw(state, seat):
        engine.play(state, seat, moves.DRAW, LoadedDie(1))
        if state.triggered:
            yield None, state
            return
    for face in FACES:
        end, die = state.copy(), LoadedDie(face)
        engine.play(end, seat, moves.ROLL, die)
        while end.question is not None:
            engine.play(end, seat, moves.CLIMB, die)
        if end.triggered:
            yield face, end


def _bite(face: int | None, state: State) -> Bite:
    seat = state.active
    ends = outcomes(state, seat, (moves.apply(0),), race_for(state.settings))
    return Bite(face, state.squares[seat], tuple(sorted({end.squares[seat] for end in ends})))
