"""Moving a pawn: counted moves and their ladders, and moves to a colour or a pawn."""

from core.board import FORWARD
from core.cards import COLOURS, Half
from core.chance import Chance
from core.engine.triggers import raise_facts, standing_facts
from core.events import Climbed, Landed, Log, Rolled, TokenCause, TokensChanged, Walked, Won
from core.questions import ClimbQuestion
from core.state import State

_ROLL = Half.ROLL.bit
_PAWN = Half.PAWN.bit
_GAIN_TOKEN = Half.GAIN_TOKEN.bit
_COLOURS = frozenset(COLOURS)


def roll_and_move(state: State, seat: int, times: int, direction: int, chance: Chance, log: Log) -> None:
    face = state.last_rolls[seat] = chance.roll()
    raise_facts(state, seat, _ROLL)
    if log is not None:
        log.append(Rolled(seat, face))
    move_counted(state, seat, face * times, direction, log)


def move_counted(state: State, seat: int, steps: int, direction: int, log: Log, passed: int = 0) -> None:
    """Walk until the steps run out, or until the next one could go up a ladder that the player can afford."""
    settings = state.settings
    to_ladder = settings.board.to_ladder[direction][state.squares[seat]]
    if to_ladder < steps:
        free = to_ladder == 0 and seat == state.active and not state.has_moved
        price = 0 if free else settings.ladder_price
        if state.tokens[seat] >= price:
            passed += _walk(state, seat, to_ladder, direction, log)
            state.question = ClimbQuestion(seat, steps - to_ladder, direction, price, passed)
            return
    _land(state, seat, passed + _walk(state, seat, steps, direction, log), log)


def stay(state: State, question: ClimbQuestion, log: Log) -> None:
    seat, direction = question.seat, question.direction
    passed = question.passed + _walk(state, seat, 1, direction, log)
    move_counted(state, seat, question.steps - 1, direction, log, passed)


def climb(state: State, question: ClimbQuestion, log: Log) -> None:
    seat, board = question.seat, state.settings.board
    foot, tokens = state.squares[seat], state.tokens[seat]
    top = state.squares[seat] = board.ladders[foot]
    state.tokens[seat] = 0
    state.last_progress = state.turn + 1
    if seat == state.active:
        state.has_moved = True
    if tokens > question.price:
        raise_facts(state, seat, Half.LOSE_TOKEN.bit)
    if log is not None:
        log.append(Climbed(seat, foot, top, question.price, tokens))
    if top != board.finish:
        move_counted(state, seat, question.steps - 1, question.direction, log)
        return
    state.winner, state.run, state.waiting = seat, None, ()
    if log is not None:
        log.append(Won(seat))


def move_to(state: State, seat: int, half: Half, nth: int, direction: int, log: Log) -> bool:
    """Go to the nth square of a colour, or with a pawn, or else to the last. True if there were enough."""
    board, here = state.settings.board, state.squares[seat]
    distances = (
        board.to_colour[direction][half][here] if half in _COLOURS else _to_pawns(state, here, direction)
    )
    if distances:
        steps = distances[min(nth, len(distances)) - 1]
        _land(state, seat, _walk(state, seat, steps, direction, log), log)
    return len(distances) >= nth


def _to_pawns(state: State, here: int, direction: int) -> list[int]:
    ring = state.settings.board.ring(here)
    goals = [square for square in state.squares if square != here and square in ring]
    return sorted({(goal - here) * direction % len(ring) for goal in goals})


def _walk(state: State, seat: int, steps: int, direction: int, log: Log) -> int:
    """Step along the floor, and return the number of ladders passed forward."""
    if not steps:
        return 0
    board, start = state.settings.board, state.squares[seat]
    end = state.squares[seat] = board.step(start, steps * direction)
    if seat == state.active:
        state.has_moved = True
    if log is not None:
        log.append(Walked(seat, start, steps * direction, end))
    return board.ladders_passed(start, steps) if direction == FORWARD else 0


def _land(state: State, seat: int, passed: int, log: Log) -> None:
    facts = standing_facts(state, seat)
    if log is not None:
        log.append(Landed(seat, state.squares[seat], bool(facts & _PAWN)))
    if passed:
        state.tokens[seat] += passed
        facts |= _GAIN_TOKEN
        if log is not None:
            log.append(TokensChanged(seat, passed, TokenCause.LADDER))
    raise_facts(state, seat, facts)
