"""Whom a rule would catch next, and where: worked out by the engine from public facts."""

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


def rule_odds(view: View, rule: Rule) -> tuple[Odds, ...]:
    """For each seat, how their next draw and roll would trigger this rule, be it on the table or a draft.

    The other rules are left aside. Players draw, and climb, when they can; nobody declares an Action.
    """
    found = []
    for seat in range(len(view.squares)):
        bites = _bites(_next_turn(view, seat, rule)) if view.winner is None else ()
        found.append(
            Odds(seat, sum(len(FACES) if bite.face is None else 1 for bite in bites) / len(FACES), bites)
        )
    return tuple(found)


def biting_squares(view: View, row: int) -> frozenset[int]:
    """The squares that a rule's IF names; if it names none, those where it could catch a pawn next turn."""
    rule, board = view.rules[row], view.settings.board
    named = {
        square
        for square, colour in enumerate(board.colours)
        if colour is not None and rule.needs >> colour & 1
    }
    if rule.needs & Half.PAWN.bit:
        pawns = set(view.squares) - {board.finish}
        named = (named & pawns or named) or pawns
    return frozenset(named or (bite.square for odds in rule_odds(view, rule) for bite in odds.bites))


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


def _bites(state: State) -> tuple[Bite, ...]:
    seat, race = state.active, race_for(state.settings)

    def bite(face: int | None, at: State) -> Bite:
        ends = outcomes(at, seat, (moves.apply(0),), race)
        return Bite(face, at.squares[seat], tuple(sorted({end.squares[seat] for end in ends})))

    if not state.has_drawn and can_draw(state, seat):
        engine.play(state, seat, moves.DRAW, LoadedDie(1))
        if state.triggered:
            return (bite(None, state),)
    rolls = outcomes(state, seat, (moves.ROLL,), race)
    return tuple(bite(face, end) for face, end in zip(FACES, rolls, strict=True) if end.triggered)
