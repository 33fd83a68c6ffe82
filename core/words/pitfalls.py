"""What is legal in a rule, but can never count."""

from collections.abc import Sequence

from core.actions import NOTICED_KINDS
from core.cards import COLOURS, MODIFIERS, SCORES, Half
from core.columns import EFFECT_COLUMNS, Column
from core.rule import Laid, Rule, rule_problem
from core.words.language import Language

_NEVER_SHORT = frozenset((*SCORES, Half.ROLL, Half.GAIN_TOKEN))
_OFFERS = frozenset((Half.ROLL, Half.ACTION))
_CONDITIONS = (Column.IF, Column.UNLESS)
_PLACES = sum(half.bit for half in (*COLOURS, Half.PAWN))
#: When the first cannot be done, neither can these.
_FAIL_TOGETHER = {
    Half.LOSE_TOKEN: {Half.LOSE_TOKEN, Half.GIVE_TOKEN},
    Half.GIVE_TOKEN: {Half.LOSE_TOKEN, Half.GIVE_TOKEN},
    Half.DISCARD: {Half.DISCARD, Half.GIVE_CARD},
    **{half: {half} for half in (Half.DRAW, Half.TAKE_CARD, Half.GIVE_CARD)},
}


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
    rule = None if rule_problem(laid) else Rule(tuple(laid))
    if rule is not None and (warning := _changes_nothing(language, rule)):
        return warning
    if len(excuses.intersection(COLOURS)) > 1:
        return language.say("This UNLESS is useless: nobody can stand on two colours at once.")
    if excuses.intersection(SCORES) and len((needs | excuses).intersection(SCORES)) > 1:
        return language.say("This UNLESS is useless: the die shows only one score at a time.")
    if len(needs) == 1 and needs <= set(COLOURS) and excuses.intersection(COLOURS) - needs:
        return language.say("This UNLESS will hardly ever help: IF asks for another colour.")
    if then and otherwise and then <= _NEVER_SHORT:
        return language.say("This ELSE is useless: its THEN can always be done.")
    if rule is not None and (warning := _idle_effect(language, rule)):
        return warning
    if _has_spare_card(laid):
        return language.say("One card is wasted: it only repeats another.")
    if len(needs.intersection(COLOURS)) > 1:
        return language.say("This rule will be rare: a player must stop on each colour in one turn.")
    return ""


def _changes_nothing(language: Language, rule: Rule) -> str:
    if rule.offers_roll:
        return ""
    needed, excusing = ({(each.half, each.action) for each in rule.column(column)} for column in _CONDITIONS)
    noticed = all(action is None or action.kind in NOTICED_KINDS for _, action in excusing)
    if excusing and excusing <= needed and noticed and rule.excuse & _PLACES == 0:
        return language.say("This rule will change nothing: its UNLESS always cancels its IF.")
    if all(effect.half is Half.ACTION for effect in rule.effects):
        if rule.else_from == len(rule.effects):
            return language.say("This rule changes nothing in the game: add an ELSE for whoever fails.")
        return language.say("This rule changes nothing in the game: it holds only Actions.")
    if _cancels_out(rule):
        return language.say("This rule will hardly change anything: its cards cancel each other out.")
    return ""


def _cancels_out(rule: Rule) -> bool:
    """Only nearly, as another rule may notice. Steps there and back can pass a ladder, so they never do."""
    then, tokens = rule.effects[: rule.else_from], 0
    for effect in then:
        if effect.half is Half.GAIN_TOKEN:
            tokens += effect.times
        elif effect.half is Half.LOSE_TOKEN and tokens >= effect.times:
            tokens -= effect.times
        else:
            return False
    return tokens == 0 and len({effect.everyone for effect in then}) == 1


def _idle_effect(language: Language, rule: Rule) -> str:
    then, otherwise = rule.effects[: rule.else_from], rule.effects[rule.else_from :]
    doomed = _FAIL_TOGETHER.get(then[0].half, ()) if len(then) == 1 and not then[0].everyone else ()
    if otherwise and all(effect.half in doomed and not effect.everyone for effect in otherwise):
        return language.say("This ELSE can never be done: it fails whenever THEN does.")
    for effect in rule.effects:
        if (action := rule.laid[effect.place].action) and action.kind == "challenge":
            if not otherwise or effect in otherwise:
                return language.say("This challenge has no stake: only an ELSE after it makes failing count.")
            if effect.everyone:
                return language.say("All is wasted on a challenge: only one player risks the ELSE.")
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
