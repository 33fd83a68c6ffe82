"""The one place where a game changes: `new_game`, then `apply` for each move."""

from typing import assert_never

from core.board import FORWARD
from core.cards import Half
from core.chance import Chance
from core.engine import applying, building, effects, movement
from core.engine.legality import check, legal
from core.engine.piles import can_draw, draw_card, spend_card
from core.engine.triggers import must_apply, open_moment, raise_facts, refresh_triggers
from core.events import Declared, Discarded, Event, Log, OpeningRolled, TokenCause, TokensChanged, TurnStarted
from core.moves import Kind, Move
from core.questions import (
    CheatQuestion,
    ClimbQuestion,
    DiscardQuestion,
    EscapeQuestion,
    Question,
    RuleQuestion,
    TargetQuestion,
    TheftQuestion,
    VerdictQuestion,
)
from core.refusal import IllegalMoveError
from core.settings import Settings
from core.state import OffTurnMoment, State

__all__ = ["apply", "check", "legal", "new_game", "play"]

_DRAW = Half.DRAW.bit
_CHEAT = Kind.CHEAT
_CLIMB = Kind.CLIMB


def new_game(settings: Settings, players: int, chance: Chance) -> tuple[State, list[Event]]:
    """Shuffle, roll for who starts, and deal the starting hands, if any."""
    state = State.blank(settings, players)
    state.deck = chance.shuffle(state.deck)
    rounds, contenders = [], list(range(players))
    while len(contenders) > 1:
        rolls = tuple((seat, chance.roll()) for seat in contenders)
        rounds.append(rolls)
        best = max(face for _, face in rolls)
        contenders = [seat for seat, face in rolls if face == best]
    state.active = contenders[0]
    log: list[Event] = [OpeningRolled(tuple(rounds), state.active)]
    for seat in list(range(players)) * settings.starting_hand:
        if can_draw(state, seat):
            draw_card(state, seat, chance, log)
    log.append(TurnStarted(state.active, 1))
    return state, log


def apply(state: State, seat: int, move: Move, chance: Chance) -> list[Event]:
    """Make a move and say what happened, or raise `IllegalMoveError` and change nothing."""
    if refusal := check(state, seat, move):
        raise IllegalMoveError(refusal)
    log: list[Event] = []
    play(state, seat, move, chance, log)
    return log


def play(state: State, seat: int, move: Move, chance: Chance, log: Log = None) -> None:
    """Make a move known to be legal, and run on to the next question or rest. A search calls this."""
    question = state.question
    if question is None:
        _AT_REST[move.kind](state, seat, move, chance, log)
    else:
        state.question = None
        _answer(state, question, move, chance, log)
    while state.question is None and state.winner is None:
        if state.run is not None:
            applying.advance(state, state.run, chance, log)
        elif state.waiting:
            applying.serve_off_turn(state, log)
        else:
            refresh_triggers(state, log)
            return
    state.triggered = 0


def _draw(state: State, seat: int, move: Move, chance: Chance, log: Log) -> None:
    state.has_drawn = True
    open_moment(state)
    draw_card(state, seat, chance, log)
    raise_facts(state, seat, _DRAW)


def _roll(state: State, seat: int, move: Move, chance: Chance, log: Log) -> None:
    state.has_rolled = True
    open_moment(state)
    movement.roll_and_move(state, seat, 1, FORWARD, chance, log)


def _end(state: State, seat: int, move: Move, chance: Chance, log: Log) -> None:
    players = len(state.squares)
    state.turn += 1
    state.active = (seat + 1) % players
    state.has_drawn = state.has_rolled = state.has_moved = False
    state.spent = 0
    state.raised, state.cheated, state.declared = [0] * players, [0] * players, [0] * players
    open_moment(state)
    lapse_turns = state.settings.lapse_rounds * players
    if lapse_turns and state.rules and state.turn - state.last_progress >= lapse_turns:
        state.last_progress = state.turn
        building.remove_oldest(state, log, lapsed=True)
    if log is not None:
        log.append(TurnStarted(state.active, state.round))


def _create(state: State, seat: int, move: Move, chance: Chance, log: Log) -> None:
    building.create_rule(state, seat, move.laid, log)


def _plus(state: State, seat: int, move: Move, chance: Chance, log: Log) -> None:
    assert move.card is not None
    building.extend_rule(state, seat, move.row, move.card, move.laid, log)


def _cheat(state: State, seat: int, move: Move, chance: Chance, log: Log) -> None:
    assert move.card is not None
    building.cheat_rule(state, seat, move.row, move.card, log)


def _apply(state: State, seat: int, move: Move, chance: Chance, log: Log) -> None:
    applying.start_rule(state, seat, move.row, log)


def _discard(state: State, seat: int, move: Move, chance: Chance, log: Log) -> None:
    assert move.card is not None
    spend_card(state, seat, move.card)
    _raise_voluntary(state, seat, Half.DISCARD)
    if log is not None:
        log.append(Discarded(seat, move.card, voluntary=True))


def _drop_token(state: State, seat: int, move: Move, chance: Chance, log: Log) -> None:
    state.tokens[seat] -= 1
    _raise_voluntary(state, seat, Half.LOSE_TOKEN)
    if log is not None:
        log.append(TokensChanged(seat, -1, TokenCause.DROPPED))


def _raise_voluntary(state: State, seat: int, event: Half) -> None:
    """A discard opens a moment, unless it is off-turn or would wipe out a rule that must be applied."""
    state.raised[seat] |= event.bit
    if seat == state.active and not must_apply(state):
        open_moment(state)
        state.moment = event.bit


def _declare(state: State, seat: int, move: Move, chance: Chance, log: Log) -> None:
    row = 1 << move.row
    state.declared[seat] |= row
    if seat == state.active:
        open_moment(state)
        state.moment_declared = row
    else:
        state.waiting = (OffTurnMoment(seat, declared=row),)
    if log is not None:
        log.append(Declared(seat, move.row))


_AT_REST = {
    Kind.DRAW: _draw,
    Kind.ROLL: _roll,
    Kind.END: _end,
    Kind.CREATE: _create,
    Kind.PLUS: _plus,
    Kind.CHEAT: _cheat,
    Kind.APPLY: _apply,
    Kind.DISCARD: _discard,
    Kind.DROP_TOKEN: _drop_token,
    Kind.DECLARE: _declare,
}


def _answer(state: State, question: Question, move: Move, chance: Chance, log: Log) -> None:
    if move.kind is _CHEAT:
        # Under All the rule goes on to the next player; an off-turn player is served again.
        _cheat(state, question.seat, move, chance, log)
        return
    if isinstance(question, ClimbQuestion):
        (movement.climb if move.kind is _CLIMB else movement.stay)(state, question, log)
        return
    if isinstance(question, RuleQuestion):
        state.waiting = state.waiting[1:]
        applying.start_rule(state, question.seat, move.row, log)
        return
    run = state.run
    assert run is not None
    match question:
        case TargetQuestion():
            effects.target_chosen(state, run, question, move.seat, chance, log)
        case DiscardQuestion():
            assert move.card is not None
            effects.discard_chosen(state, run, move.card, question.left, log)
        case TheftQuestion() if move.kind is Kind.DUMP:
            effects.tokens_dumped(state, run, question.seat, log)
        case TheftQuestion():
            effects.theft_allowed(state, run, question, chance, log)
        case VerdictQuestion():
            applying.verdict_given(state, run, question, log, done=move.kind is Kind.DONE)
        case EscapeQuestion():
            if move.kind is Kind.ESCAPE:
                applying.escape_by_roll(state, run, question.direction, chance, log)
        case CheatQuestion():
            applying.resolve_card(state, run, chance, log)
        case _:
            assert_never(question)
