"""Which moves are allowed: `legal` lists them, and `check` says why one is not.

There are too many possible rules to list, so CREATE and PLUS are only ever checked.
"""

from typing import Final

from core import moves
from core.bits import members
from core.cards import Card, Half
from core.engine.effects import targets
from core.engine.piles import can_draw
from core.engine.triggers import must_apply
from core.moves import ON_A_ROW, Kind, Move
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
from core.refusal import Refusal
from core.rule import Laid, doubles_problem, rule_problem
from core.state import State

_CHEAT = Half.CHEAT
_OFF_TURN = frozenset((Kind.DISCARD, Kind.DROP_TOKEN, Kind.DECLARE))
_HELD_UP_BY_A_RULE = frozenset((Kind.DRAW, Kind.ROLL, Kind.END, Kind.DECLARE))
_ANSWERS_ONLY: Final = (
    Kind.CLIMB, Kind.STAY, Kind.TARGET, Kind.ALLOW, Kind.DUMP, Kind.ESCAPE, Kind.DONE, Kind.FAILED,
)  # fmt: skip


def legal(state: State, seat: int) -> list[Move]:
    """Every move open to this seat, bar CREATE and PLUS. At a rest, the turn's next step comes first."""
    if state.winner is not None:
        return []
    if state.question is not None:
        return _answers(state, state.question) if state.question.seat == seat else []
    hand, blocked = state.hands[seat], state.triggered & ~state.fresh
    found: list[Move] = []
    if seat == state.active:
        if blocked:
            pass
        elif state.has_rolled:
            found.append(moves.END)
        elif not state.has_drawn and can_draw(state, seat):
            found += (moves.DRAW, moves.ROLL)
        else:
            found.append(moves.ROLL)
        if state.triggered:
            found += map(moves.apply, members(state.triggered))
        if hand:
            found += _cheats(hand, (1 << len(state.rules)) - 1 & ~state.cheated[seat])
    if not blocked:
        declared = state.declared[seat]
        for row, rule in enumerate(state.rules):
            if rule.needs_action and not declared >> row & 1:
                found.append(moves.declare(row))
    if hand:
        found += map(moves.discard, dict.fromkeys(hand))
    if state.tokens[seat]:
        found.append(moves.DROP_TOKEN)
    return found


def _cheats(hand: tuple[Card, ...], rows: int) -> list[Move]:
    return [moves.cheat(row, card) for card in dict.fromkeys(hand) if _CHEAT in card for row in members(rows)]


def _answers(state: State, question: Question) -> list[Move]:
    hand = state.hands[question.seat]
    match question:
        case ClimbQuestion():
            return [moves.CLIMB, moves.STAY]
        case TargetQuestion():
            return [moves.target(seat) for seat in targets(state, question.seat, question.half)]
        case DiscardQuestion():
            return [moves.discard(card) for card in dict.fromkeys(hand)]
        case TheftQuestion():
            return [moves.ALLOW, moves.DUMP]
        case EscapeQuestion():
            return [moves.ALLOW, moves.ESCAPE]
        case VerdictQuestion():
            return [moves.DONE, moves.FAILED]
        case RuleQuestion():
            return [*map(moves.apply, members(question.rows)), *_cheats(hand, question.rows)]
        case CheatQuestion():
            assert state.run is not None
            return [moves.ALLOW, *_cheats(hand, 1 << state.run.row)]


def check(state: State, seat: int, move: Move) -> Refusal | None:
    """Why this seat cannot make this move now, or None if it can."""
    if state.winner is not None:
        return Refusal.GAME_OVER
    if not 0 <= seat < len(state.squares):
        return Refusal.NO_SUCH_PLAYER
    if state.question is not None:
        if seat != state.question.seat:
            return Refusal.QUESTION_OPEN
        return None if move in _answers(state, state.question) else Refusal.NOT_AN_ANSWER
    return _check_at_rest(state, seat, move)


def _check_at_rest(state: State, seat: int, move: Move) -> Refusal | None:
    kind, hand = move.kind, state.hands[seat]
    if kind in _ANSWERS_ONLY:
        return Refusal.NO_QUESTION
    if seat != state.active and kind not in _OFF_TURN:
        return Refusal.NOT_YOUR_TURN
    if kind in ON_A_ROW and not 0 <= move.row < len(state.rules):
        return Refusal.NO_SUCH_RULE
    if kind in _HELD_UP_BY_A_RULE and must_apply(state):
        return Refusal.RULE_TO_APPLY
    match kind:
        case Kind.DRAW:
            return _check_draw(state, seat)
        case Kind.ROLL:
            return Refusal.ALREADY_ROLLED if state.has_rolled else None
        case Kind.END:
            return None if state.has_rolled else Refusal.MUST_ROLL
        case Kind.APPLY:
            return None if state.triggered >> move.row & 1 else Refusal.NOT_TRIGGERED
        case Kind.DISCARD:
            return None if move.card in hand else Refusal.CARD_NOT_HELD
        case Kind.DROP_TOKEN:
            return None if state.tokens[seat] else Refusal.NO_TOKEN
        case Kind.DECLARE if not state.rules[move.row].needs_action:
            return Refusal.NO_ACTION_TO_DECLARE
        case Kind.DECLARE:
            return Refusal.ALREADY_DECLARED if state.declared[seat] >> move.row & 1 else None
        case Kind.CHEAT if state.cheated[seat] >> move.row & 1:
            return Refusal.ALREADY_CHEATED
        case Kind.CHEAT:
            return _check_cards(hand, move, Half.CHEAT)
        case Kind.CREATE:
            return _check_cards(hand, move, None) or _check_rule((), move.laid)
        case Kind.PLUS if not move.laid:
            return Refusal.NOTHING_ADDED
        case Kind.PLUS:
            return _check_cards(hand, move, Half.PLUS) or _check_rule(state.rules[move.row].laid, move.laid)


def _check_rule(laid: tuple[Laid, ...], added: tuple[Laid, ...]) -> Refusal | None:
    return rule_problem(laid + added) or doubles_problem(laid, added)


def _check_draw(state: State, seat: int) -> Refusal | None:
    if state.has_rolled:
        return Refusal.DRAW_AFTER_ROLL
    if state.has_drawn:
        return Refusal.ALREADY_DRAWN
    if len(state.hands[seat]) >= state.settings.hand_size:
        return Refusal.HAND_FULL
    return None if can_draw(state, seat) else Refusal.NO_CARD_LEFT


def _check_cards(hand: tuple[Card, ...], move: Move, spent_as: Half | None) -> Refusal | None:
    """The hand must hold every card laid, and the one spent as Plus or Cheat; one card serves once."""
    used = [laid.card for laid in move.laid]
    if spent_as is not None:
        if move.card is not None and spent_as not in move.card:
            return Refusal.HALF_NOT_ON_CARD
        used.append(move.card)
    return Refusal.CARD_NOT_HELD if any(used.count(card) > hand.count(card) for card in used) else None
