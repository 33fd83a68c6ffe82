"""Help on a card or a column, in a sentence or two."""

from core.board import FORWARD
from core.cards import COLOURS, MODIFIERS, NEVER_LAID, SCORES, Half
from core.columns import Column
from core.rule import Laid, placement_problem
from rulz_qt.i18n import QT_TRANSLATE_NOOP, translate
from rulz_qt.sentences import grammar
from rulz_qt.sentences.conditions import excuse, trigger
from rulz_qt.sentences.effects import Step, effect
from rulz_qt.sentences.grammar import Form, say
from rulz_qt.sentences.names import coloured_square
from rulz_qt.sentences.refusals import refusal_text

_COLUMNS = {
    Column.IF: QT_TRANSLATE_NOOP(
        "card help", "What triggers the rule. With several cards, all must happen in the same turn."
    ),
    Column.THEN: QT_TRANSLATE_NOOP(
        "card help", "What happens to the player who triggers the rule, one card after another."
    ),
    Column.ELSE: QT_TRANSLATE_NOOP(
        "card help", "What happens when the player cannot do all of THEN. It can stay empty."
    ),
    Column.UNLESS: QT_TRANSLATE_NOOP(
        "card help", "How to escape the rule: every card here must be true. It can stay empty."
    ),
}
_SPECIALS = {
    Half.PLUS: QT_TRANSLATE_NOOP(
        "card help", "Spend Plus to add cards to a rule that is already on the table."
    ),
    Half.CHEAT: QT_TRANSLATE_NOOP("card help", "Spend Cheat to ignore one rule until the end of the turn."),
    Half.X2: QT_TRANSLATE_NOOP(
        "card help", "Doubles the effect of the card before it. It goes in THEN or ELSE, never first."
    ),
    Half.ALL: QT_TRANSLATE_NOOP(
        "card help", "The card before it acts on every player. It goes in THEN or ELSE, never first."
    ),
}
_EFFECT_NOTES = {
    Half.DRAW: QT_TRANSLATE_NOOP("card help", "A full hand cannot draw."),
    Half.DISCARD: QT_TRANSLATE_NOOP("card help", "They choose which one."),
    Half.TAKE_CARD: QT_TRANSLATE_NOOP("card help", "The card is picked at random."),
    Half.GIVE_CARD: QT_TRANSLATE_NOOP("card help", "The card is picked at random."),
    Half.GAIN_TOKEN: QT_TRANSLATE_NOOP("card help", "Tokens pay for climbing ladders."),
    Half.TAKE_TOKEN: QT_TRANSLATE_NOOP("card help", "The victim may throw all their tokens away instead."),
    Half.ACTION: QT_TRANSLATE_NOOP("card help", "If they fail, ELSE applies."),
}


def column_help(column: Column) -> str:
    return translate("card help", _COLUMNS[column])


def half_help(half: Half, column: Column | None = None) -> str:
    """What a half does in this column, or why it cannot go there; with no column, what it is for."""
    if column is not None and (problem := placement_problem(column, half, first=False)):
        return refusal_text(problem)
    if half in MODIFIERS | NEVER_LAID:
        return translate("card help", _SPECIALS[half])
    if column is None:
        template = translate("card help", "In IF: when a player {triggers}. In THEN: the player {does}.")
        return say(template, triggers=_condition(half, Column.IF), does=_effect(half))
    if column is Column.IF:
        template = translate("card help", "The rule triggers when a player {does}.")
        return say(template, does=_condition(half, column))
    if column is Column.UNLESS:
        template = translate("card help", "The rule spares a player who {does}.")
        return say(template, does=_condition(half, column))
    if column is Column.ELSE:
        return say(translate("card help", "A player who cannot do all of THEN {does}."), does=_effect(half))
    text = say(translate("card help", "The player {does}."), does=_effect(half))
    return " ".join((text, translate("card help", _EFFECT_NOTES[half]))) if half in _EFFECT_NOTES else text


def _invented_action() -> str:
    return translate("card help", "does the Action that you choose or make up")


def _condition(half: Half, column: Column) -> str:
    if half is Half.ACTION:
        return _invented_action()
    if column is Column.IF:
        return trigger(Laid(column, half), Form.THIRD)
    if half is Half.ROLL:
        return translate("card help", "chooses to roll the die and move, forward or back as the card is laid")
    return excuse(Laid(column, half), Form.THIRD)


def _effect(half: Half) -> str:
    if half in SCORES:
        return say(
            translate("card help", "moves {squares} forward or back"), squares=grammar.squares(half.value)
        )
    if half in COLOURS:
        template = translate("card help", "moves forward or back to the next {square} on the floor")
        return say(template, square=coloured_square(half))
    if half is Half.PAWN:
        return translate("card help", "moves forward or back to the next pawn on the floor")
    if half is Half.ROLL:
        return translate("card help", "rolls the die and moves that far, forward or back")
    return _invented_action() if half is Half.ACTION else effect(Step(half, FORWARD), Form.THIRD)
