"""A card in THEN or ELSE, as a predicate."""

from collections.abc import Iterable
from typing import NamedTuple

from core.actions import Action
from core.board import BACKWARD, FORWARD
from core.cards import COLOURS, MODIFIERS, MOVEMENTS, NEVER_LAID, SCORES, Half
from core.columns import Column
from core.rule import Laid
from rulz_qt.i18n import QT_TRANSLATE_NOOP, translate
from rulz_qt.sentences import grammar
from rulz_qt.sentences.actions import action_predicate
from rulz_qt.sentences.grammar import GAP, Form, say
from rulz_qt.sentences.names import coloured_square

CARD_HALVES = frozenset((Half.DRAW, Half.DISCARD, Half.TAKE_CARD, Half.GIVE_CARD))
_TAKINGS = frozenset((Half.TAKE_CARD, Half.TAKE_TOKEN))
_GIFTS = frozenset((Half.GIVE_CARD, Half.GIVE_TOKEN))
_VERBS = {
    Half.DRAW: QT_TRANSLATE_NOOP("effect", "[draws|draw] {things}"),
    Half.DISCARD: QT_TRANSLATE_NOOP("effect", "[discards|discard] {things}"),
    Half.GAIN_TOKEN: QT_TRANSLATE_NOOP("effect", "[gains|gain] {things}"),
    Half.LOSE_TOKEN: QT_TRANSLATE_NOOP("effect", "[loses|lose] {things}"),
    **dict.fromkeys(_TAKINGS, QT_TRANSLATE_NOOP("effect", "[takes|take] {things}")),
    **dict.fromkeys(_GIFTS, QT_TRANSLATE_NOOP("effect", "[gives|give] {things}")),
}
_DESTINATIONS = {
    Half.RED: QT_TRANSLATE_NOOP("effect", "{moves} to red"),
    Half.ORANGE: QT_TRANSLATE_NOOP("effect", "{moves} to orange"),
    Half.YELLOW: QT_TRANSLATE_NOOP("effect", "{moves} to yellow"),
    Half.GREEN: QT_TRANSLATE_NOOP("effect", "{moves} to green"),
    Half.BLUE: QT_TRANSLATE_NOOP("effect", "{moves} to blue"),
    Half.PURPLE: QT_TRANSLATE_NOOP("effect", "{moves} to purple"),
    Half.PAWN: QT_TRANSLATE_NOOP("effect", "{moves} to the next pawn"),
}


class Step(NamedTuple):
    """An effect with its modifiers, and the identical effects that follow it."""

    #: None for the card that a draft's leading modifier still lacks.
    half: Half | None
    direction: int = 0
    action: Action | None = None
    times: int = 1
    everyone: bool = False
    #: Moves are not added up, since each one ends in a landing of its own.
    repeats: int = 1


def steps_in(laid: Iterable[Laid], column: Column) -> list[Step]:
    """Unlike `Rule.effects`, this accepts any draft."""
    steps: list[Step] = []
    for each in laid:
        if each.column is not column or each.half in NEVER_LAID:
            continue
        if each.half not in MODIFIERS:
            steps.append(Step(each.half, each.direction, each.action))
            continue
        last = steps.pop() if steps else Step(None)
        doubled = each.half is Half.X2
        steps.append(last._replace(times=last.times * 2) if doubled else last._replace(everyone=True))
    return _merged(steps)


def _merged(steps: list[Step]) -> list[Step]:
    merged: list[Step] = []
    for step in steps:
        last = merged[-1] if merged else None
        if last and step.half in MOVEMENTS and step == last._replace(repeats=1):
            merged[-1] = last._replace(repeats=last.repeats + 1)
        elif last and step.half not in MOVEMENTS and step == last._replace(times=step.times):
            merged[-1] = last._replace(times=last.times + step.times)
        else:
            merged.append(step)
    return merged


def effect(step: Step, form: Form, *, terse: bool = False) -> str:
    half, times = step.half, step.times
    if half is None:
        return GAP
    if half is Half.ACTION:
        return grammar.repeated(action_predicate(step.action, form), times)
    if half in MOVEMENTS:
        return grammar.repeated(_movement(half, step.direction, times, form, terse=terse), step.repeats)
    if terse or half not in _TAKINGS | _GIFTS:
        return handling(half, times, form)
    other = translate("effect", "an opponent") if times == 1 else translate("effect", "opponents")
    return exchange(half, times, other, form)


def _movement(half: Half, direction: int, times: int, form: Form, *, terse: bool) -> str:
    if half in SCORES:
        return walk(half * times * (direction or FORWARD), form)
    moves = _moves(direction, form)
    if half is Half.ROLL and times == 1:
        return say(translate("effect", "[rolls|roll] the die to {move}"), form, move=_moves(direction))
    if half is Half.ROLL:
        move = grammar.repeated(_moves(direction), times)
        return say(translate("effect", "[rolls|roll] the die to {move} as far"), form, move=move)
    if times == 1 and (terse or half is Half.PAWN):
        return say(translate("effect", _DESTINATIONS[half]), moves=moves)
    square = coloured_square(half) if half in COLOURS else translate("effect", "square with a pawn")
    template = translate("effect", "{moves} to the {nth} {square}")
    return say(template, moves=moves, nth=grammar.ordinal(times), square=square)


def walk_to(steps: int, square: str, form: Form) -> str:
    return say(translate("effect", "{move} to {square}"), move=walk(steps, form), square=square)


def _moves(direction: int, form: Form = Form.INFINITIVE) -> str:
    if direction == BACKWARD:
        return say(translate("effect", "[moves|move] back"), form)
    return say(translate("effect", "[moves|move] forward"), form)


def walk(steps: int, form: Form) -> str:
    """So many squares, backward when negative."""
    moves = _moves(BACKWARD if steps < 0 else FORWARD, form)
    return say(translate("effect", "{moves} {squares}"), moves=moves, squares=grammar.squares(abs(steps)))


def _things(half: Half, count: int) -> str:
    return grammar.cards(count) if half in CARD_HALVES else grammar.tokens(count)


def handling(half: Half, count: int, form: Form) -> str:
    """What a card or token half does, with no word of any other player."""
    return say(translate("effect", _VERBS[half]), form, things=_things(half, count))


def exchange(half: Half, count: int, other: str | None, form: Form) -> str:
    """Taking from or giving to `other`; None is the reader, whom some languages put before the verb."""
    things = _things(half, count)
    if half in _TAKINGS and other is None:
        return say(translate("effect", "[takes|take] {things} from you"), form, things=things)
    if half in _TAKINGS:
        return say(
            translate("effect", "[takes|take] {things} from {other}"), form, things=things, other=other
        )
    if other is None:
        return say(translate("effect", "[gives|give] you {things}"), form, things=things)
    return say(translate("effect", "[gives|give] {things} to {other}"), form, things=things, other=other)
