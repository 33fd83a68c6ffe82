"""Moments, and which rules they trigger."""

from core.bits import members
from core.cards import COLOURS, Half
from core.events import Excused, Log
from core.rule import Rule
from core.state import State

_ROLL = Half.ROLL.bit
_PAWN = Half.PAWN.bit
_LANDINGS = _PAWN | sum(colour.bit for colour in COLOURS)
_SCORE_FACT = (0, *(1 << face for face in range(1, 7)))


def open_moment(state: State) -> None:
    state.moment = state.moment_declared = state.fresh = state.excused = 0


def raise_facts(state: State, seat: int, facts: int) -> None:
    """Count facts as raised this turn. They join the moment only as the active player's own doing."""
    state.raised[seat] |= facts
    if seat == state.active and (state.run is None or state.run.seat == seat):
        state.moment |= facts


def standing_facts(state: State, seat: int) -> int:
    """The colour under the pawn, and whether it shares its square."""
    square = state.squares[seat]
    colour = state.settings.board.colours[square]
    facts = 0 if colour is None else 1 << colour
    return facts | _PAWN if state.squares.count(square) > 1 else facts


def excuse_holds(state: State, seat: int, rule: Rule) -> bool:
    """Whether every checked UNLESS card holds. Colour and Pawn are about now, not this turn's landings."""
    facts = state.raised[seat] & ~_LANDINGS | _SCORE_FACT[state.last_rolls[seat]]
    return not rule.excuse & ~(facts | standing_facts(state, seat))


def triggered_rows(state: State, seat: int, moment: int, declared_now: int) -> tuple[int, int]:
    """The rows that this moment triggers for a player, and those that it would but for their UNLESS."""
    score = _SCORE_FACT[state.last_rolls[seat]]
    if moment & _ROLL:
        moment |= score
    missing = ~(state.raised[seat] | score)
    closed = state.spent | state.cheated[seat]
    triggered = excused = 0
    row = 1
    for rule in state.rules:
        if (
            (rule.needs & moment or declared_now & row)
            and not (rule.needs & missing or closed & row)
            and (not rule.needs_action or state.declared[seat] & row)
        ):
            offers = rule.offers_action or rule.offers_roll
            if rule.excuse and not offers and excuse_holds(state, seat, rule):
                excused |= row
            else:
                triggered |= row
        row <<= 1
    return triggered, excused


def refresh_triggers(state: State, log: Log) -> None:
    """Work out afresh what the active player may apply. Called whenever the game comes to a rest."""
    if not (state.moment or state.moment_declared):
        state.triggered = 0
        return
    state.triggered, excused = triggered_rows(state, state.active, state.moment, state.moment_declared)
    if log is not None:
        log.extend(Excused(state.active, row) for row in members(excused & ~state.excused))
    state.excused = excused


def must_apply(state: State) -> bool:
    """A rule created during the moment may be applied to it, but never has to be."""
    return bool(state.triggered & ~state.fresh)
