"""A first hint at a solution that the solver has found."""

from collections.abc import Sequence

from core.moves import Kind, Move
from core.words.language import Language, marked
from core.words.names import half_name

_FIRST_STEPS = {
    Kind.DRAW: marked("Start by drawing a card, whichever it is."),
    Kind.ROLL: marked("Start by rolling: every face can be made to work."),
    Kind.DISCARD: marked("Start by throwing a card away."),
    Kind.DROP_TOKEN: marked("Start by throwing a token away."),
    Kind.CHEAT: marked("A rule is in your way, and you hold Cheat."),
    Kind.PLUS: marked("With Plus, a rule on the table could do more for you."),
}


def nudge(language: Language, solution: Sequence[Move]) -> str:
    """It tells of the first move, and never the whole of it."""
    first = solution[0]
    if first.kind is Kind.CREATE:
        half = half_name(language, first.laid[0].half)
        return language.say("A new rule can apply at once. Try “{half}” as its IF.", half=half)
    otherwise = marked("Look closely at the rules that you can apply now.")
    return language.say(_FIRST_STEPS.get(first.kind, otherwise))
