"""What is legal in a rule, but can never count."""

from collections.abc import Sequence

from core.cards import COLOURS, MODIFIERS, SCORES, Half
from core.columns import EFFECT_COLUMNS, Column
from core.rule import Laid
from core.words.language import Language

_NEVER_SHORT = frozenset((*SCORES, Half.ROLL, Half.GAIN_TOKEN))
_OFFERS = frozenset((Half.ROLL, Half.ACTION))


def rule_warning(language: Language, laid: Sequence[Laid]) -> str:
    """The worst flaw of a rule or a draft, or "" if it has none."""
    needs, then, otherwise, excuses = (
        {each.half for each in laid if each.column is column} - MODIFIERS for column in Column
    )
    if len(needs.intersection(SCORES)) > 1:
        return language.say("This rule will never trigger: the die shows only one score at a time.")
    if excuses and excuses <= needs - _OFFERS:
        if excuses.isdisjoint((*COLOURS, Half.PAWN)):
            return language.say("This rule will never trigger: its UNLESS always cancels its IF.")
        # A rule of two moves can stop on the square, then carry the pawn off it.
        return language.say("This rule will hardly ever trigger: its UNLESS repeats its IF.")
    if len(excuses.intersection(COLOURS)) > 1:
        return language.say("This UNLESS is useless: nobody can stand on two colours at once.")
    if excuses.intersection(SCORES) and len((needs | excuses).intersection(SCORES)) > 1:
        return language.say("This UNLESS is useless: the die shows only one score at a time.")
    if len(needs) == 1 and needs <= set(COLOURS) and excuses.intersection(COLOURS) - needs:
        return language.say("This UNLESS will hardly ever help: IF asks for another colour.")
    if then and otherwise and then <= _NEVER_SHORT:
        return language.say("This ELSE is useless: its THEN can always be done.")
    if _has_spare_card(laid):
        return language.say("One card is wasted: it only repeats another.")
    if len(needs.intersection(COLOURS)) > 1:
        return language.say("This rule will be rare: a player must stop on each colour in one turn.")
    return ""


def _has_spare_card(laid: Sequence[Laid]) -> bool:
    for column in Column:
        seen: set[object] = set()
        for each in laid:
            if each.column is not column or each.half is Half.X2:
                continue
            if column in EFFECT_COLUMNS and each.half is not Half.ALL:
                seen.clear()
            elif (each.half, each.action) in seen:
                return True
            seen.add((each.half, each.action))
    return False
