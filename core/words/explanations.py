"""Help on a card or a column, in a sentence or two."""

from core.board import FORWARD
from core.cards import COLOURS, MODIFIERS, NEVER_LAID, SCORES, Half
from core.columns import Column
from core.rule import Laid, placement_problem
from core.words import grammar
from core.words.conditions import excuse, trigger
from core.words.effects import EffectGroup, effect
from core.words.language import Form, Language, marked
from core.words.names import coloured_square
from core.words.refusals import refusal_text

_COLUMNS = {
    Column.IF: marked("What triggers the rule. With several cards, all must happen in the same turn."),
    Column.THEN: marked("What happens to the player who triggers the rule, one card after another."),
    Column.ELSE: marked("What happens when the player cannot do all of THEN. It can stay empty."),
    Column.UNLESS: marked("How to escape the rule: every card here must be true. It can stay empty."),
}
_SPECIALS = {
    Half.PLUS: marked("Spend Plus to add cards to a rule that is already on the table."),
    Half.CHEAT: marked("Spend Cheat to ignore one rule until the end of the turn."),
    Half.X2: marked("Doubles the effect of the card before it. It goes in THEN or ELSE, never first."),
    Half.ALL: marked("The card before it acts on every player. It goes in THEN or ELSE, never first."),
}
_EFFECT_NOTES = {
    Half.DRAW: marked("A full hand cannot draw."),
    Half.DISCARD: marked("They choose which one."),
    Half.TAKE_CARD: marked("The card is picked at random."),
    Half.GIVE_CARD: marked("The card is picked at random."),
    Half.GAIN_TOKEN: marked("Tokens pay for climbing ladders."),
    Half.TAKE_TOKEN: marked("The victim may throw all their tokens away instead."),
    Half.ACTION: marked("If they fail, ELSE applies."),
}


def column_help(language: Language, column: Column) -> str:
    return language.say(_COLUMNS[column])


def half_help(language: Language, half: Half, column: Column | None = None) -> str:
    """What a half does in this column, or why it cannot go there; with no column, what it is for."""
    if column is not None and (problem := placement_problem(column, half, first=False)):
        return refusal_text(language, problem)
    if half in MODIFIERS | NEVER_LAID:
        return language.say(_SPECIALS[half])
    if column is None:
        template = marked("In IF: when a player {triggers}. In THEN: the player {does}.")
        triggers = _condition(language, half, Column.IF)
        return language.say(template, triggers=triggers, does=_effect(language, half))
    if column is Column.IF:
        does = _condition(language, half, column)
        return language.say("The rule triggers when a player {does}.", does=does)
    if column is Column.UNLESS:
        return language.say("The rule spares a player who {does}.", does=_condition(language, half, column))
    if column is Column.ELSE:
        return language.say("A player who cannot do all of THEN {does}.", does=_effect(language, half))
    text = language.say("The player {does}.", does=_effect(language, half))
    return " ".join((text, language.say(_EFFECT_NOTES[half]))) if half in _EFFECT_NOTES else text


def _condition(language: Language, half: Half, column: Column) -> str:
    if half is Half.ACTION:
        return language.say("does the Action that you choose or make up")
    if column is Column.IF:
        return trigger(language, Laid(column, half), Form.THIRD)
    if half is Half.ROLL:
        return language.say("chooses to roll the die and move, forward or back as the card is laid")
    return excuse(language, Laid(column, half), Form.THIRD)


def _effect(language: Language, half: Half) -> str:
    if half in SCORES:
        return language.say("moves {squares} forward or back", squares=grammar.squares(language, half.value))
    if half in COLOURS:
        square = coloured_square(language, half)
        return language.say("moves forward or back to the next {square} on the floor", square=square)
    if half is Half.PAWN:
        return language.say("moves forward or back to the next pawn on the floor")
    if half is Half.ROLL:
        return language.say("rolls the die and moves that far, forward or back")
    if half is Half.ACTION:
        return language.say("must do the Action that you choose or make up")
    return effect(language, EffectGroup(half, FORWARD), Form.THIRD)
