"""What one player does in one event, as a predicate. The log and the look ahead string these together."""

from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple

from core import events
from core.board import Board
from core.cards import COLOURS, Half
from core.events import TokenCause
from rulz_qt.i18n import QT_TRANSLATE_NOOP, translate
from rulz_qt.sentences import grammar
from rulz_qt.sentences.effects import exchange, handling, walk, walk_to
from rulz_qt.sentences.grammar import Form, say
from rulz_qt.sentences.names import card_name, coloured_square, square_name
from rulz_qt.sentences.voice import Voice

_SHORTFALLS = {
    Half.DRAW: QT_TRANSLATE_NOOP("shortfall", "cannot draw any more (full hand or empty deck)"),
    Half.DISCARD: QT_TRANSLATE_NOOP("shortfall", "[has|have] no card left to discard"),
    Half.TAKE_CARD: QT_TRANSLATE_NOOP("shortfall", "cannot take any more cards (full hand or none to take)"),
    Half.GIVE_CARD: QT_TRANSLATE_NOOP("shortfall", "cannot give any more cards (none left or no room)"),
    Half.LOSE_TOKEN: QT_TRANSLATE_NOOP("shortfall", "[has|have] no token left to lose"),
    Half.TAKE_TOKEN: QT_TRANSLATE_NOOP("shortfall", "[finds|find] no token left to take"),
    Half.GIVE_TOKEN: QT_TRANSLATE_NOOP("shortfall", "[has|have] no token left to give"),
    Half.PAWN: QT_TRANSLATE_NOOP("shortfall", "[finds|find] no other pawn to go to on this floor"),
    Half.ACTION: QT_TRANSLATE_NOOP("shortfall", "[fails|fail] the Action"),
}


class Handled(NamedTuple):
    """Cards or tokens that a player drew, took or gave, however many events it took."""

    seat: int
    half: Half
    amount: int
    other: int | None = None


class WalkedTo(NamedTuple):
    """A walk with its landing."""

    seat: int
    steps: int
    square: int


Deed = (
    Handled
    | WalkedTo
    | events.Discarded
    | events.Rolled
    | events.Walked
    | events.Climbed
    | events.Landed
    | events.TokensChanged
    | events.FellShort
    | events.Escaped
)


def deed_of(event: object) -> Deed | None:
    match event:
        case events.Drew():
            return Handled(event.seat, Half.DRAW, 1)
        case events.CardPassed(taken=True):
            return Handled(event.taker, Half.TAKE_CARD, 1, event.giver)
        case events.CardPassed():
            return Handled(event.giver, Half.GIVE_CARD, 1, event.taker)
        case events.TokensPassed(taken=True):
            return Handled(event.taker, Half.TAKE_TOKEN, event.count, event.giver)
        case events.TokensPassed():
            return Handled(event.giver, Half.GIVE_TOKEN, event.count, event.taker)
    return event if isinstance(event, Deed) else None


def merged(deeds: Iterable[Deed]) -> list[Deed]:
    """One player's deeds, with those that read as one joined up."""
    result: list[Deed] = []
    for deed in deeds:
        match result[-1:], deed:
            case [Handled() as last], Handled() if (last.half, last.other) == (deed.half, deed.other):
                result[-1] = last._replace(amount=last.amount + deed.amount)
            case [events.Walked() as walked], events.Walked():
                result[-1] = replace(walked, steps=walked.steps + deed.steps, end=deed.end)
            case [events.Walked() as walked], events.Landed(on_pawn=False):
                result[-1] = WalkedTo(deed.seat, walked.steps, deed.square)
            case [events.Discarded() as discarded], events.Discarded():
                result[-1] = Handled(discarded.seat, Half.DISCARD, 2)
            case [Handled(half=Half.DISCARD) as last], events.Discarded():
                result[-1] = last._replace(amount=last.amount + 1)
            case _:
                result.append(deed)
    return result


def predicate(deed: Deed, board: Board, voice: Voice, form: Form) -> str:
    match deed:
        case Handled(other=int(other)):
            return exchange(deed.half, deed.amount, None if other == voice.you else voice.names[other], form)
        case Handled():
            return handling(deed.half, deed.amount, form)
        case events.Discarded():
            return say(
                translate("deed", "[discards|discard] a card ({card})"), form, card=card_name(deed.card)
            )
        case events.Rolled():
            return say(translate("deed", "[rolls|roll] a {face}"), form, face=deed.face)
        case events.Walked():
            return walk(deed.steps, form)
        case WalkedTo():
            return walk_to(deed.steps, square_name(board, deed.square), form)
        case events.Climbed():
            return climb(deed, form)
        case events.Landed(on_pawn=True):
            square = square_name(board, deed.square)
            return say(translate("deed", "[joins|join] a pawn on {square}"), form, square=square)
        case events.Landed():
            square = square_name(board, deed.square)
            return say(translate("trigger", "[stops|stop] on {square}"), form, square=square)
        case events.TokensChanged():
            return _token_change(deed, form)
        case events.FellShort():
            return shortfall(deed.half, form)
        case events.Escaped():
            return say(translate("deed", "[gets|get] off thanks to UNLESS"), form)


def climb(event: events.Climbed, form: Form) -> str:
    if not event.tokens:
        return say(translate("deed", "[climbs|climb] the ladder"), form)
    if event.tokens == event.price:
        template = translate("deed", "[climbs|climb] the ladder for {tokens}")
    else:
        template = translate("deed", "[leaves|leave] {tokens} behind to climb the ladder")
    return say(template, form, tokens=grammar.tokens(event.tokens))


def shortfall(half: Half, form: Form) -> str:
    if half in COLOURS:
        template = translate("shortfall", "[finds|find] no other {square} on this floor")
        return say(template, form, square=coloured_square(half))
    return say(translate("shortfall", _SHORTFALLS[half]), form)


def _token_change(event: events.TokensChanged, form: Form) -> str:
    match event.cause:
        case TokenCause.RULE:
            return handling(Half.GAIN_TOKEN if event.change > 0 else Half.LOSE_TOKEN, abs(event.change), form)
        case TokenCause.LADDER:
            template = translate("deed", "[gains|gain] {tokens} for passing the ladder")
        case TokenCause.DROPPED:
            template = translate("deed", "[throws|throw] away {tokens}")
        case TokenCause.DUMPED:
            template = translate("deed", "[throws|throw] away {tokens} to stop the theft")
    return say(template, form, tokens=grammar.tokens(abs(event.change)))
