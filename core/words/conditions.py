"""A card in IF or UNLESS, as a predicate or as a two-word cause."""

from collections.abc import Iterable

from core.board import BACKWARD
from core.cards import COLOURS, MODIFIERS, NEVER_LAID, SCORES, Half
from core.columns import Column
from core.rule import Laid
from core.words.actions import action_excuse, action_predicate, quoted_action
from core.words.language import Form, Language, marked
from core.words.names import a_coloured_square, coloured_square

_TRIGGERS = {
    Half.ROLL: marked("[rolls|roll] the die"),
    Half.PAWN: marked("[joins|join] another pawn"),
    Half.DRAW: marked("[draws|draw] a card"),
    Half.DISCARD: marked("[discards|discard] a card"),
    Half.TAKE_CARD: marked("[steals or is given|steal or are given] a card"),
    Half.GIVE_CARD: marked("[gives or is robbed of|give or are robbed of] a card"),
    Half.GAIN_TOKEN: marked("[gains|gain] a token"),
    Half.LOSE_TOKEN: marked("[loses|lose] a token"),
    Half.TAKE_TOKEN: marked("[steals|steal] a token"),
    Half.GIVE_TOKEN: marked("[gives|give] a token"),
}
_DONE_THIS_TURN = {
    Half.DRAW: marked("[has|have] drawn a card"),
    Half.DISCARD: marked("[has|have] discarded a card"),
    Half.TAKE_CARD: marked("[has|have] stolen or been given a card"),
    Half.GIVE_CARD: marked("[has|have] lost a card to someone"),
    Half.GAIN_TOKEN: marked("[has|have] gained a token"),
    Half.LOSE_TOKEN: marked("[has|have] lost a token"),
    Half.TAKE_TOKEN: marked("[has|have] stolen a token"),
    Half.GIVE_TOKEN: marked("[has|have] given a token"),
}
#: The halves that stand for something done with a card or a token.
DEEDS = frozenset(_DONE_THIS_TURN)
_CAUSES = {
    Half.ROLL: marked("die rolled"),
    Half.PAWN: marked("shared square"),
    Half.DRAW: marked("card drawn"),
    Half.DISCARD: marked("card discarded"),
    Half.TAKE_CARD: marked("card stolen or received"),
    Half.GIVE_CARD: marked("card given or stolen"),
    Half.GAIN_TOKEN: marked("token gained"),
    Half.LOSE_TOKEN: marked("token lost"),
    Half.TAKE_TOKEN: marked("token stolen"),
    Half.GIVE_TOKEN: marked("token given"),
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


def trigger(language: Language, laid: Laid, form: Form) -> str:
    half = laid.half
    if half in SCORES:
        return language.say("[rolls|roll] a {face}", form, face=half.value)
    if half in COLOURS:
        return language.say("[stops|stop] on {square}", form, square=a_coloured_square(language, half))
    if half is Half.ACTION:
        return action_predicate(language, laid.action, form)
    return language.say(_TRIGGERS[half], form)


def excuse(language: Language, laid: Laid, form: Form, *, terse: bool = False) -> str:
    half = laid.half
    if half in SCORES:
        return language.say("last rolled a {face}", form, face=half.value)
    if half in COLOURS:
        return language.say("[is|are] on {square}", form, square=a_coloured_square(language, half))
    if half is Half.PAWN:
        return language.say("[shares|share] a square", form)
    if half is Half.ACTION:
        return action_excuse(language, laid.action, form)
    if half is Half.ROLL and laid.direction == BACKWARD:
        return language.say("[chooses|choose] to roll and move back", form)
    if half is Half.ROLL:
        return language.say("[chooses|choose] to roll and move forward", form)
    done = language.say(_DONE_THIS_TURN[half], form)
    return done if terse else language.say("{done} this turn", done=done)


def causes(language: Language, laid: Iterable[Laid], column: Column) -> str:
    """Why a rule fired, or spared someone: "red square, card drawn"."""
    return ", ".join(_cause(language, each) for each in conditions_in(laid, column))


def _cause(language: Language, laid: Laid) -> str:
    if laid.half in SCORES:
        return language.say("{face} on the die", face=laid.half.value)
    if laid.half in COLOURS:
        return coloured_square(language, laid.half)
    if laid.action is not None:
        return quoted_action(language, laid.action)
    return language.say(_CAUSES[laid.half])
