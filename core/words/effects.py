"""A card in THEN or ELSE, as a predicate."""

from collections.abc import Iterable
from typing import NamedTuple

from core.actions import Action
from core.board import BACKWARD, FORWARD
from core.cards import COLOURS, EXCHANGES, MODIFIERS, MOVEMENTS, NEVER_LAID, SCORES, TAKINGS, Half
from core.columns import Column
from core.rule import Laid, doubled
from core.words import grammar
from core.words.actions import action_predicate
from core.words.grammar import GAP
from core.words.language import Form, Language, marked
from core.words.names import coloured_square

CARD_HALVES = frozenset((Half.DRAW, Half.DISCARD, Half.TAKE_CARD, Half.GIVE_CARD))
_VERBS = {
    Half.DRAW: marked("[draws|draw] {things}"),
    Half.DISCARD: marked("[discards|discard] {things}"),
    Half.GAIN_TOKEN: marked("[gains|gain] {things}"),
    Half.LOSE_TOKEN: marked("[loses|lose] {things}"),
    **dict.fromkeys(TAKINGS, marked("[steals|steal] {things}")),
    **dict.fromkeys((Half.GIVE_CARD, Half.GIVE_TOKEN), marked("[gives|give] {things}")),
}
_DESTINATIONS = {
    Half.RED: marked("{moves} to red"),
    Half.ORANGE: marked("{moves} to orange"),
    Half.YELLOW: marked("{moves} to yellow"),
    Half.GREEN: marked("{moves} to green"),
    Half.BLUE: marked("{moves} to blue"),
    Half.PURPLE: marked("{moves} to purple"),
    Half.PAWN: marked("{moves} to the next pawn"),
}


class EffectGroup(NamedTuple):
    """An effect with its modifiers, and the identical effects that follow it."""

    #: None for the card that a draft's leading modifier still lacks.
    half: Half | None
    direction: int = 0
    action: Action | None = None
    times: int = 1
    everyone: bool = False
    #: Moves are not added up, since each one ends in a landing of its own.
    repeats: int = 1
    #: The player has just done the same: "another card", "again".
    again: bool = False


def groups_in(laid: Iterable[Laid], column: Column) -> list[EffectGroup]:
    """Unlike `Rule.effects`, this accepts any draft."""
    groups: list[EffectGroup] = []
    for each in laid:
        if each.column is not column or each.half in NEVER_LAID:
            continue
        if each.half not in MODIFIERS:
            groups.append(EffectGroup(each.half, each.direction, each.action))
            continue
        last = groups.pop() if groups else EffectGroup(None)
        is_x2 = each.half is Half.X2
        groups.append(last._replace(times=doubled(last.times)) if is_x2 else last._replace(everyone=True))
    return _merged(groups)


def after(triggers: Iterable[Laid], groups: Iterable[EffectGroup]) -> list[EffectGroup]:
    """The groups, with `again` set on those that repeat a trigger or an earlier effect."""
    done: set[tuple[Half | None, Action | None]] = {
        (Half.ROLL if each.half in SCORES else each.half, each.action) for each in triggers
    }
    marked_groups = []
    for group in groups:
        # Under All, the others do it for the first time.
        marked_groups.append(group._replace(again=(group.half, group.action) in done and not group.everyone))
        done.add((group.half, group.action))
    return marked_groups


def _merged(groups: list[EffectGroup]) -> list[EffectGroup]:
    merged: list[EffectGroup] = []
    for group in groups:
        last = merged[-1] if merged else None
        if last and group.half in MOVEMENTS and group == last._replace(repeats=1):
            merged[-1] = last._replace(repeats=last.repeats + 1)
        elif last and group.half not in MOVEMENTS and group == last._replace(times=group.times):
            merged[-1] = last._replace(times=last.times + group.times)
        else:
            merged.append(group)
    return merged


def effect(language: Language, group: EffectGroup, form: Form, *, terse: bool = False) -> str:
    half, times = group.half, group.times
    if half is None:
        return GAP
    if half is Half.ACTION:
        return _dare(language, group, form)
    if half in MOVEMENTS:
        moves = _movement(language, half, group, form, terse=terse)
        return grammar.repeated(language, moves, group.repeats)
    if terse or half not in EXCHANGES:
        return handling(language, half, times, form, more=group.again)
    other = language.say("an opponent") if times == 1 else language.say("opponents")
    return exchange(language, half, times, other, form, more=group.again)


def _dare(language: Language, group: EffectGroup, form: Form) -> str:
    """An Action is asked for, and may be failed."""
    do = grammar.repeated(language, action_predicate(language, group.action, Form.INFINITIVE), group.times)
    do = language.say("{do} again", do=do) if group.again else do
    return do if form is Form.INFINITIVE else language.say("must {do}", form, do=do)


def _movement(language: Language, half: Half, group: EffectGroup, form: Form, *, terse: bool) -> str:
    direction, times = group.direction, group.times
    if half in SCORES:
        return walk(language, half * times * (direction or FORWARD), form)
    if half is Half.ROLL:
        move = grammar.repeated(language, _moves(language, direction), times)
        move = language.say("{move} as far", move=move) if times > 1 else move
        if group.again:
            return language.say("[rolls|roll] again to {move}", form, move=move)
        return language.say("[rolls|roll] the die to {move}", form, move=move)
    moves = _moves(language, direction, form)
    if times == 1 and (half is Half.PAWN or (terse and not group.again)):
        return language.say(_DESTINATIONS[half], moves=moves)
    square = coloured_square(language, half) if half in COLOURS else language.say("square with a pawn")
    nth = grammar.ordinal(language, times)
    return language.say("{moves} to the {nth} {square}", moves=moves, nth=nth, square=square)


def walk_to(language: Language, steps: int, square: str, form: Form) -> str:
    return language.say("{move} to {square}", move=walk(language, steps, form), square=square)


def _moves(language: Language, direction: int, form: Form = Form.INFINITIVE) -> str:
    if direction == BACKWARD:
        return language.say("[moves|move] back", form)
    return language.say("[moves|move] forward", form)


def walk(language: Language, steps: int, form: Form) -> str:
    """So many squares, backward when negative."""
    moves = _moves(language, BACKWARD if steps < 0 else FORWARD, form)
    return language.say("{moves} {squares}", moves=moves, squares=grammar.squares(language, abs(steps)))


def _things(language: Language, half: Half, count: int, more: bool) -> str:
    if more and half in CARD_HALVES:
        return language.plural("another card", "{n} more cards", count)
    if more:
        return language.plural("another token", "{n} more tokens", count)
    return grammar.cards(language, count) if half in CARD_HALVES else grammar.tokens(language, count)


def handling(language: Language, half: Half, count: int, form: Form, *, more: bool = False) -> str:
    """What a card or token half does, with no word of any other player."""
    return language.say(_VERBS[half], form, things=_things(language, half, count, more))


def exchange(
    language: Language, half: Half, count: int, other: str | None, form: Form, *, more: bool = False
) -> str:
    """Taking from or giving to `other`; None is the reader, whom some languages put before the verb."""
    things = _things(language, half, count, more)
    if half in TAKINGS and other is None:
        return language.say("[steals|steal] {things} from you", form, things=things)
    if half in TAKINGS:
        return language.say("[steals|steal] {things} from {other}", form, things=things, other=other)
    if other is None:
        return language.say("[gives|give] you {things}", form, things=things)
    return language.say("[gives|give] {things} to {other}", form, things=things, other=other)
