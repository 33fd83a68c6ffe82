"""A card in IF or UNLESS, as a predicate or as a two-word cause."""

from collections.abc import Iterable

from core.board import BACKWARD
from core.cards import COLOURS, MODIFIERS, NEVER_LAID, SCORES, Half
from core.columns import Column
from core.rule import Laid
from rulz_qt.i18n import QT_TRANSLATE_NOOP, translate
from rulz_qt.sentences.actions import action_excuse, action_predicate, action_text
from rulz_qt.sentences.effects import handling
from rulz_qt.sentences.grammar import Form, quoted, say
from rulz_qt.sentences.names import a_coloured_square, coloured_square

_TRIGGERS = {
    Half.ROLL: QT_TRANSLATE_NOOP("trigger", "[rolls|roll] the die"),
    Half.PAWN: QT_TRANSLATE_NOOP("trigger", "[joins|join] another pawn"),
    Half.DRAW: QT_TRANSLATE_NOOP("trigger", "[draws|draw] a card"),
    Half.DISCARD: QT_TRANSLATE_NOOP("trigger", "[discards|discard] a card"),
    Half.TAKE_CARD: QT_TRANSLATE_NOOP("trigger", "[takes|take] someone’s card"),
    Half.GIVE_CARD: QT_TRANSLATE_NOOP("trigger", "[loses|lose] a card to someone"),
    Half.GAIN_TOKEN: QT_TRANSLATE_NOOP("trigger", "[gains|gain] a token"),
    Half.LOSE_TOKEN: QT_TRANSLATE_NOOP("trigger", "[loses|lose] a token"),
    Half.TAKE_TOKEN: QT_TRANSLATE_NOOP("trigger", "[takes|take] someone’s token"),
    Half.GIVE_TOKEN: QT_TRANSLATE_NOOP("trigger", "[gives|give] a token away"),
}
_DONE_THIS_TURN = {
    Half.DRAW: QT_TRANSLATE_NOOP("excuse", "[has|have] drawn a card"),
    Half.DISCARD: QT_TRANSLATE_NOOP("excuse", "[has|have] discarded a card"),
    Half.TAKE_CARD: QT_TRANSLATE_NOOP("excuse", "[has|have] taken a card"),
    Half.GIVE_CARD: QT_TRANSLATE_NOOP("excuse", "[has|have] given a card"),
    Half.GAIN_TOKEN: QT_TRANSLATE_NOOP("excuse", "[has|have] gained a token"),
    Half.LOSE_TOKEN: QT_TRANSLATE_NOOP("excuse", "[has|have] lost a token"),
    Half.TAKE_TOKEN: QT_TRANSLATE_NOOP("excuse", "[has|have] taken a token"),
    Half.GIVE_TOKEN: QT_TRANSLATE_NOOP("excuse", "[has|have] given a token"),
}
#: The halves that stand for something done with a card or a token.
DEEDS = frozenset(_DONE_THIS_TURN)
_CAUSES = {
    Half.ROLL: QT_TRANSLATE_NOOP("cause", "die rolled"),
    Half.PAWN: QT_TRANSLATE_NOOP("cause", "shared square"),
    Half.DRAW: QT_TRANSLATE_NOOP("cause", "card drawn"),
    Half.DISCARD: QT_TRANSLATE_NOOP("cause", "card discarded"),
    Half.TAKE_CARD: QT_TRANSLATE_NOOP("cause", "card taken"),
    Half.GIVE_CARD: QT_TRANSLATE_NOOP("cause", "card given"),
    Half.GAIN_TOKEN: QT_TRANSLATE_NOOP("cause", "token gained"),
    Half.LOSE_TOKEN: QT_TRANSLATE_NOOP("cause", "token lost"),
    Half.TAKE_TOKEN: QT_TRANSLATE_NOOP("cause", "token taken"),
    Half.GIVE_TOKEN: QT_TRANSLATE_NOOP("cause", "token given"),
}


def conditions_in(laid: Iterable[Laid], column: Column) -> list[Laid]:
    """The cards that count in IF or UNLESS, once each, in the order in which they come about."""
    found: dict[object, Laid] = {}
    for each in laid:
        if each.column is column and each.half not in MODIFIERS | NEVER_LAID:
            found.setdefault((each.half, each.action), each)
    if column is Column.UNLESS:
        return sorted(
            found.values(),
            key=lambda each: (each.half is Half.ROLL, each.half is Half.ACTION, each.half in DEEDS),
        )
    if any(each.half in SCORES for each in found.values()):
        # "Rolls a 3" says that the die is rolled.
        found.pop((Half.ROLL, None), None)
    return sorted(found.values(), key=lambda each: (each.half is not Half.DRAW, each.half not in SCORES))


def trigger(laid: Laid, form: Form, *, terse: bool = False) -> str:
    half = laid.half
    if terse and half in DEEDS and half is not Half.DRAW:
        return handling(half, 1, form)
    if half in SCORES:
        return say(translate("trigger", "[rolls|roll] a {face}"), form, face=half.value)
    if half in COLOURS:
        return say(translate("trigger", "[stops|stop] on {square}"), form, square=a_coloured_square(half))
    if half is Half.ACTION:
        return action_predicate(laid.action, form)
    return say(translate("trigger", _TRIGGERS[half]), form)


def excuse(laid: Laid, form: Form, *, terse: bool = False) -> str:
    half = laid.half
    if half in SCORES:
        return say(translate("excuse", "last rolled a {face}"), form, face=half.value)
    if half in COLOURS:
        return say(translate("excuse", "[is|are] on {square}"), form, square=a_coloured_square(half))
    if half is Half.PAWN:
        return say(translate("excuse", "[shares|share] a square"), form)
    if half is Half.ACTION:
        return action_excuse(laid.action, form)
    if half is Half.ROLL and laid.direction == BACKWARD:
        return say(translate("excuse", "[chooses|choose] to roll and move back"), form)
    if half is Half.ROLL:
        return say(translate("excuse", "[chooses|choose] to roll and move forward"), form)
    done = say(translate("excuse", _DONE_THIS_TURN[half]), form)
    return done if terse else say(translate("excuse", "{done} this turn"), done=done)


def causes(laid: Iterable[Laid], column: Column) -> str:
    """Why a rule fired, or spared someone: "red square, card drawn"."""
    return ", ".join(map(_cause, conditions_in(laid, column)))


def _cause(laid: Laid) -> str:
    if laid.half in SCORES:
        return say(translate("cause", "{face} on the die"), face=laid.half.value)
    if laid.half in COLOURS:
        return coloured_square(laid.half)
    if laid.action is not None:
        return quoted(action_text(laid.action))
    return translate("cause", _CAUSES[laid.half])
