"""What one THEN or ELSE card does to one player.

A card that needs a choice leaves a question in the state and returns; the answer comes back to the function
named after it, which carries on with the repetitions that are left.
"""

from typing import Final, assert_never

from core.cards import COLOURS, EXCHANGES, SCORES, Card, Half
from core.chance import Chance
from core.engine.movement import move_counted, move_to, roll_and_move
from core.engine.piles import can_draw, draw_card, spend_card
from core.engine.triggers import raise_facts
from core.events import CardPassed, Discarded, FellShort, Log, TokenCause, TokensChanged, TokensPassed
from core.questions import DiscardQuestion, TargetQuestion, TheftQuestion, VerdictQuestion
from core.rule import MAX_TIMES, Effect
from core.state import Run, State

# Before Python 3.12, looking a member up on its enum costs as much as a call.
_ROLL: Final = Half.ROLL
_PAWN: Final = Half.PAWN
_DRAW: Final = Half.DRAW
_DISCARD: Final = Half.DISCARD
_TAKE_CARD: Final = Half.TAKE_CARD
_GIVE_CARD: Final = Half.GIVE_CARD
_GAIN_TOKEN: Final = Half.GAIN_TOKEN
_LOSE_TOKEN: Final = Half.LOSE_TOKEN
_TAKE_TOKEN: Final = Half.TAKE_TOKEN
_GIVE_TOKEN: Final = Half.GIVE_TOKEN


def perform(state: State, run: Run, effect: Effect, chance: Chance, log: Log) -> None:
    half, direction, times, _, place = effect
    seat = run.subject
    if half in SCORES:
        move_counted(state, seat, half * times, direction, log)
    elif half in COLOURS or half is _PAWN:
        if not move_to(state, seat, half, times, direction, log):
            fall_short(run, half, log)
    elif half is _ROLL:
        roll_and_move(state, seat, times, direction, chance, log)
    elif half is _GAIN_TOKEN:
        _change_tokens(state, seat, times, log)
    elif half is _LOSE_TOKEN:
        held = state.tokens[seat]
        _change_tokens(state, seat, -min(held, times), log)
        if held < times:
            fall_short(run, half, log)
    elif half is _DRAW:
        _draw(state, run, times, chance, log)
    elif half is _DISCARD:
        _discard(state, run, times, log)
    elif half in EXCHANGES:
        _exchange(state, run, half, times, chance, log)
    elif half is Half.ACTION:
        state.question = VerdictQuestion(seat, (place,), times, excuse=False)
    elif half in (Half.PLUS, Half.CHEAT, Half.X2, Half.ALL):
        raise ValueError(f"{half.word} is not an effect")
    else:
        assert_never(half)


def fall_short(run: Run, half: Half, log: Log) -> None:
    if run.subject == run.seat:
        run.fell_short = True
    if log is not None:
        log.append(FellShort(run.subject, half))


def _change_tokens(state: State, seat: int, change: int, log: Log) -> None:
    if change:
        state.tokens[seat] += change
        raise_facts(state, seat, 1 << (_GAIN_TOKEN if change > 0 else _LOSE_TOKEN))
        if log is not None:
            log.append(TokensChanged(seat, change, TokenCause.RULE))


def _draw(state: State, run: Run, times: int, chance: Chance, log: Log) -> None:
    for _ in range(times):
        if not can_draw(state, run.subject):
            fall_short(run, _DRAW, log)
            return
        draw_card(state, run.subject, chance, log)
        raise_facts(state, run.subject, 1 << _DRAW)


def _discard(state: State, run: Run, left: int, log: Log) -> None:
    if not left:
        return
    hand = state.hands[run.subject]
    if not hand:
        fall_short(run, _DISCARD, log)
    elif len(hand) == 1 or (not state.settings.discreet and hand.count(hand[0]) == len(hand)):
        discard_chosen(state, run, hand[0], left, log)
    else:
        state.question = DiscardQuestion(run.subject, left)


def discard_chosen(state: State, run: Run, card: Card, left: int, log: Log) -> None:
    spend_card(state, run.subject, card)
    raise_facts(state, run.subject, 1 << _DISCARD)
    if log is not None:
        log.append(Discarded(run.subject, card, voluntary=False))
    _discard(state, run, left - 1, log)


def targets(state: State, seat: int, half: Half) -> list[int]:
    """The players with whom this exchange can work."""
    assert half in EXCHANGES
    hands, tokens, full = state.hands, state.tokens, state.settings.hand_size
    if half is _TAKE_CARD:
        if len(hands[seat]) >= full:
            return []
        return [other for other, hand in enumerate(hands) if hand and other != seat]
    if half is _TAKE_TOKEN:
        return [other for other, held in enumerate(tokens) if held and other != seat]
    if half is _GIVE_CARD:
        if not hands[seat]:
            return []
        return [other for other, hand in enumerate(hands) if len(hand) < full and other != seat]
    if half is _GIVE_TOKEN:
        return [other for other in range(len(tokens)) if other != seat] if tokens[seat] else []
    assert_never(half)


def _exchange(state: State, run: Run, half: Half, left: int, chance: Chance, log: Log) -> None:
    if not left:
        return
    possible = targets(state, run.subject, half)
    if not possible:
        fall_short(run, half, log)
    elif len(possible) > 1:
        state.question = TargetQuestion(run.subject, half, left)
    elif half is _GIVE_TOKEN:
        # Tokens are unlimited, so a two-player gift is made in one go, not token by token.
        count = min(left, state.tokens[run.subject])
        _pass_tokens(state, run.subject, possible[0], count, log, taken=False)
        _exchange(state, run, half, left - count, chance, log)
    else:
        target_chosen(state, run, TargetQuestion(run.subject, half, left), possible[0], chance, log)


def target_chosen(
    state: State, run: Run, question: TargetQuestion, other: int, chance: Chance, log: Log
) -> None:
    half = question.half
    assert half in EXCHANGES
    if half is _TAKE_TOKEN:
        state.question = TheftQuestion(other, run.subject, question.left)
        return
    if half is _GIVE_TOKEN:
        count = _tokens_at_once(question.left, state.tokens[run.subject])
        _pass_tokens(state, run.subject, other, count, log, taken=False)
    elif half is _TAKE_CARD or half is _GIVE_CARD:
        count = 1
        _pass_card(state, run, other, chance, log, taken=half is _TAKE_CARD)
    else:
        assert_never(half)
    _exchange(state, run, half, question.left - count, chance, log)


def theft_allowed(state: State, run: Run, question: TheftQuestion, chance: Chance, log: Log) -> None:
    count = _tokens_at_once(question.left, state.tokens[question.seat])
    _pass_tokens(state, question.seat, question.thief, count, log, taken=True)
    _exchange(state, run, _TAKE_TOKEN, question.left - count, chance, log)


def _tokens_at_once(left: int, held: int) -> int:
    """One for each answer, but a card that is over the ceiling would ask for ever."""
    count = min(left, held)
    return count if count > MAX_TIMES else 1


def tokens_dumped(state: State, run: Run, victim: int, log: Log) -> None:
    if log is not None:
        log.append(TokensChanged(victim, -state.tokens[victim], TokenCause.DUMPED))
    state.tokens[victim] = 0
    # Not `raise_facts`: a dump joins no moment, even the active player's.
    state.raised[victim] |= 1 << _LOSE_TOKEN
    fall_short(run, _TAKE_TOKEN, log)


def _pass_tokens(state: State, giver: int, taker: int, count: int, log: Log, *, taken: bool) -> None:
    state.tokens[giver] -= count
    state.tokens[taker] += count
    if taken:
        raise_facts(state, taker, 1 << _TAKE_TOKEN)
    else:
        raise_facts(state, giver, 1 << _GIVE_TOKEN)
    if log is not None:
        log.append(TokensPassed(giver, taker, count, taken))


def _pass_card(state: State, run: Run, other: int, chance: Chance, log: Log, *, taken: bool) -> None:
    giver, taker = (other, run.subject) if taken else (run.subject, other)
    hand = state.hands[giver]
    index = chance.pick(len(hand))
    state.hands[giver] = hand[:index] + hand[index + 1 :]
    state.hands[taker] += (hand[index],)
    raise_facts(state, giver, 1 << _GIVE_CARD)
    raise_facts(state, taker, 1 << _TAKE_CARD)
    if run.seat == state.active and not state.rules[run.row].effects[run.effect].everyone:
        run.touched += ((other, 1 << (_GIVE_CARD if taken else _TAKE_CARD)),)
    if log is not None:
        log.append(CardPassed(giver, taker, hand[index], taken))
