"""A first hint at a solution that the solver has found."""

from collections.abc import Sequence

from core.moves import Kind, Move
from core.words.language import Language, marked
from core.words.names import half_name

_IDEAS = {
    Kind.DRAW: marked("Drawing a card will help, whichever it is."),
    Kind.ROLL: marked("Roll before you spend a card: every face can be made to work."),
    Kind.DISCARD: marked("Throwing a card away can be of use."),
    Kind.DROP_TOKEN: marked("Throwing a token away can be of use."),
    Kind.CHEAT: marked("A rule is in your way, and you hold Cheat."),
    Kind.PLUS: marked("With Plus, a rule on the table could do more for you."),
}


def nudge(language: Language, solution: Sequence[Move]) -> str:
    """It tells of the first move that is more than following the rules, and never the whole of it."""
    for move in solution:
        if move.kind is Kind.CREATE:
            half = half_name(language, move.laid[0].half)
            return language.say("At the right moment, lay a rule with “{half}” as its IF.", half=half)
        if move.kind in _IDEAS:
            return language.say(_IDEAS[move.kind])
    return language.say("You need no card. Choose well among the rules on the table.")
