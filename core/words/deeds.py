"""What one player does in one event, as a predicate. The log and the look ahead string these together."""

from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple

from core import events
from core.board import Board
from core.cards import COLOURS, Card, Half
from core.events import TokenCause
from core.words import grammar
from core.words.effects import exchange, handling, walk, walk_to
from core.words.language import Form, Language, marked
from core.words.names import card_name, coloured_square, square_name
from core.words.voice import Voice

_SHORTFALLS = {
    Half.DRAW: marked("cannot draw any more (full hand or empty deck)"),
    Half.DISCARD: marked("[has|have] no card left to discard"),
    Half.TAKE_CARD: marked("cannot steal any more cards (full hand or none to steal)"),
    Half.GIVE_CARD: marked("cannot give any more cards (none left or no room)"),
    Half.LOSE_TOKEN: marked("[has|have] no token left to lose"),
    Half.TAKE_TOKEN: marked("[finds|find] no token left to steal"),
    Half.GIVE_TOKEN: marked("[has|have] no token left to give"),
    Half.PAWN: marked("[finds|find] no other pawn to go to on this floor"),
    Half.ACTION: marked("[fails|fail] the Action"),
}


class Handled(NamedTuple):
    """Cards or tokens that a player drew, took or gave, however many events it took."""

    seat: int
    half: Half
    amount: int
    other: int | None = None
    #: Those that changed hands, if the reader could see them.
    cards: tuple[Card, ...] = ()


class Thwarted(NamedTuple):
    """A theft from `other`, who dumped their tokens."""

    seat: int
    other: int
    amount: int


class WalkedTo(NamedTuple):
    """A walk with its landing."""

    seat: int
    steps: int
    square: int


Deed = (
    Handled
    | Thwarted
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
            return Handled(event.taker, Half.TAKE_CARD, 1, event.giver, (event.card,) if event.card else ())
        case events.CardPassed():
            return Handled(event.giver, Half.GIVE_CARD, 1, event.taker, (event.card,) if event.card else ())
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
                result[-1] = last._replace(amount=last.amount + deed.amount, cards=last.cards + deed.cards)
            case [Thwarted()], events.FellShort(half=Half.TAKE_TOKEN):
                pass
            case [events.TokensChanged() as changed], events.TokensChanged() if _add_up(changed, deed):
                result[-1] = replace(changed, change=changed.change + deed.change)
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


def _add_up(first: events.TokensChanged, second: events.TokensChanged) -> bool:
    return first.cause is second.cause and (first.change > 0) == (second.change > 0)


def predicate(deed: Deed, board: Board, voice: Voice, form: Form) -> str:
    language = voice.language
    match deed:
        case Handled(other=int(other)):
            name = None if other == voice.you else voice.names[other]
            does = exchange(language, deed.half, deed.amount, name, form)
            if deed.cards and voice.you in (deed.seat, other):
                return f"{does} ({', '.join(card_name(language, card) for card in deed.cards)})"
            return does
        case Thwarted():
            tokens = grammar.tokens(language, deed.amount)
            dumps = voice.clause(deed.other, marked("[throws|throw] away {tokens} instead"), tokens=tokens)
            return language.say("[tries|try] to steal, but {dumps}", form, dumps=dumps)
        case Handled():
            return handling(language, deed.half, deed.amount, form)
        case events.Discarded():
            card = card_name(language, deed.card)
            return language.say("[discards|discard] a card ({card})", form, card=card)
        case events.Rolled():
            return language.say(marked("[rolls|roll] a {face}", "what happened"), form, face=deed.face)
        case events.Walked():
            return walk(language, deed.steps, form)
        case WalkedTo():
            return walk_to(language, deed.steps, square_name(language, board, deed.square), form)
        case events.Climbed():
            return climb(language, deed, form)
        case events.Landed(on_pawn=True):
            square = square_name(language, board, deed.square)
            return language.say("[joins|join] a pawn on {square}", form, square=square)
        case events.Landed():
            square = square_name(language, board, deed.square)
            return language.say("[stops|stop] on {square}", form, square=square)
        case events.TokensChanged():
            return _token_change(language, deed, form)
        case events.FellShort():
            return shortfall(language, deed.half, form)
        case events.Escaped():
            return language.say("[gets|get] off thanks to UNLESS", form)


def climb(language: Language, event: events.Climbed, form: Form) -> str:
    if not event.tokens:
        return language.say("[climbs|climb] the ladder", form)
    if event.tokens == event.price:
        template = marked("[climbs|climb] the ladder for {tokens}")
    else:
        template = marked("[leaves|leave] {tokens} behind to climb the ladder")
    return language.say(template, form, tokens=grammar.tokens(language, event.tokens))


def shortfall(language: Language, half: Half, form: Form) -> str:
    if half in COLOURS:
        square = coloured_square(language, half)
        return language.say("[finds|find] no other {square} on this floor", form, square=square)
    return language.say(_SHORTFALLS[half], form)


def _token_change(language: Language, event: events.TokensChanged, form: Form) -> str:
    match event.cause:
        case TokenCause.RULE:
            half = Half.GAIN_TOKEN if event.change > 0 else Half.LOSE_TOKEN
            return handling(language, half, abs(event.change), form)
        case TokenCause.LADDER:
            template = marked("[gains|gain] {tokens} for passing the ladder")
        case TokenCause.DROPPED | TokenCause.DUMPED:
            template = marked("[throws|throw] away {tokens}")
    return language.say(template, form, tokens=grammar.tokens(language, abs(event.change)))
