"""A whole rule, or a draft of one, as a sentence."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from core.board import BACKWARD, FORWARD
from core.cards import COLOURS, SCORES, TAKINGS, Half
from core.columns import Column
from core.rule import Laid, Rule
from core.words.actions import action_text
from core.words.conditions import DEEDS, conditions_in, excuse, trigger
from core.words.effects import EffectGroup, after, effect, groups_in
from core.words.grammar import GAP, Subject, capitalised, everyone, in_order, listed
from core.words.language import Form, Language, marked
from core.words.names import a_coloured_square, half_name

_COLUMN_SLOT = re.compile(r"\{([A-Z]+)\}")
#: By whether the rule has an ELSE, and an UNLESS.
_SENTENCES = {
    (False, False): marked("If a player {IF}, {THEN}."),
    (True, False): marked("If a player {IF}, {THEN}; if {who} {cannot}, {ELSE}."),
    (False, True): marked("If a player {IF}, {THEN}, unless {who} {UNLESS}."),
    (True, True): marked("If a player {IF}, {THEN} (if {who} {cannot}, {ELSE}), unless {who} {UNLESS}."),
}
_SUMMARIES = {
    (False, False): marked("{IF}, {THEN}"),
    (True, False): marked("{IF}, {THEN}, or else {ELSE}"),
    (False, True): marked("{IF}, {THEN}, {UNLESS}"),
    (True, True): marked("{IF}, {THEN} (or else {ELSE}), {UNLESS}"),
}


class Phrase(NamedTuple):
    """A stretch of a sentence, spaces included, and the column that it tells, if any."""

    text: str
    column: Column | None


def rule_sentence(language: Language, laid: Sequence[Laid]) -> list[Phrase]:
    """The rule in full. The phrases join with nothing between them."""
    pronoun, again = marked("they {does}", "any player"), marked("{does}", "next verb after they")
    they = Subject(language, pronoun, again, language.grammar.ANY_PLAYER)
    player = Subject(language, marked("the player {does}", "any player"))
    then, otherwise = _outcomes(laid)
    triggers = [trigger(language, each, Form.THIRD) for each in conditions_in(laid, Column.IF)]
    # ELSE and UNLESS concern one player only, which a pronoun after "everyone" would hide.
    who = player if any(group.everyone for group in then + otherwise) else they
    excuses = _excuses(language, conditions_in(laid, Column.UNLESS), who.form)
    parts = {
        Column.IF: listed(language, triggers or [GAP]),
        Column.THEN: _effects(language, then or [EffectGroup(None)], they, player),
        Column.ELSE: _effects(language, otherwise, they, player) if otherwise else "",
        Column.UNLESS: _all_of(language, excuses, marked("{does}", "further condition")) if excuses else "",
    }
    dared = any(group.half is Half.ACTION for group in then)
    cannot = language.say("[fails|fail]", who.form) if dared else language.say("can’t", who.form)
    template = language.translate(_SENTENCES[bool(otherwise), bool(excuses)])
    phrases: list[Phrase] = []
    for index, piece in enumerate(_COLUMN_SLOT.split(template)):
        if index % 2:
            phrases.append(Phrase(parts[Column[piece]], Column[piece]))
        elif piece and not (piece == "." and phrases[-1].text.endswith(GAP)):
            phrases.append(Phrase(language.fill(piece, who=who.does("").strip(), cannot=cannot), None))
    return phrases


def rule_text(language: Language, laid: Sequence[Laid]) -> str:
    return "".join(phrase.text for phrase in rule_sentence(language, laid))


def _outcomes(laid: Sequence[Laid]) -> tuple[list[EffectGroup], list[EffectGroup]]:
    """THEN and ELSE."""
    triggers = conditions_in(laid, Column.IF)
    return after(triggers, groups_in(laid, Column.THEN)), after(triggers, groups_in(laid, Column.ELSE))


def _excuses(language: Language, conditions: list[Laid], form: Form) -> list[str]:
    """Of several deeds, only the last says "this turn"."""
    last_deed = [each for each in conditions if each.half in DEEDS][-1:]
    return [excuse(language, each, form, terse=each not in last_deed) for each in conditions]


def rule_summary(language: Language, laid: Sequence[Laid]) -> str:
    """The rule in as few words as will do."""
    pronoun, again = marked("you {does}", "any player"), marked("{does}", "next verb in a summary")
    you = Subject(language, pronoun, again, language.grammar.ANY_PLAYER)
    then, otherwise = _outcomes(laid)
    excuses = conditions_in(laid, Column.UNLESS)
    text = language.say(
        _SUMMARIES[bool(otherwise), bool(excuses)],
        IF=_circumstances(language, conditions_in(laid, Column.IF), you.form),
        THEN=_effects(language, then or [EffectGroup(None)], you, you, terse=True),
        ELSE=_effects(language, otherwise, you, you, terse=True) if otherwise else "",
        UNLESS=_exception(language, excuses, you.form) if excuses else "",
    )
    return capitalised(text if text.endswith(GAP) else text + ".")


def _circumstances(language: Language, conditions: list[Laid], form: Form) -> str:
    if len(conditions) == 1 and conditions[0].half in SCORES:
        return language.say("on a {face}", face=conditions[0].half.value)
    if place := _place(language, conditions):
        return place
    triggers = [trigger(language, each, form) for each in conditions] or [GAP]
    does = _all_of(language, triggers, marked("{does}", "further condition in a summary"))
    return language.say("if you {does}", does=does)


def _exception(language: Language, conditions: list[Laid], form: Form) -> str:
    if place := _place(language, conditions):
        return language.say("except {place}", place=place)
    excuses = [excuse(language, each, form, terse=True) for each in conditions]
    does = _all_of(language, excuses, marked("{does}", "further condition in a summary"))
    return language.say("unless you {does}", does=does)


def _place(language: Language, conditions: list[Laid]) -> str:
    """A colour, a score, or one of each need no verb. Empty for anything else."""
    colours = [a_coloured_square(language, each.half) for each in conditions if each.half in COLOURS]
    faces = [each.half.value for each in conditions if each.half in SCORES]
    match colours, faces, len(conditions):
        case [square], [], 1:
            return language.say("on {square}", square=square)
        case [], [face], 1:
            return language.say("after a {face}", face=face)
        case [square], [face], 2:
            return language.say("on {square} after a {face}", square=square, face=face)
    return ""


def effects_label(language: Language, rule: Rule) -> str:
    """THEN as an infinitive, with no capital and no full stop."""
    labels = []
    for group in groups_in(rule.laid, Column.THEN):
        does = effect(language, group, Form.INFINITIVE, terse=True)
        labels.append(language.say("{does} (everyone)", does=does) if group.everyone else does)
    return in_order(language, labels)


def _all_of(language: Language, predicates: list[str], further: str) -> str:
    """Conditions after one "if". French takes up each further one with "que"."""
    first, *others = predicates
    return listed(language, [first, *(language.say(further, does=each) for each in others)])


def _effects(
    language: Language, groups: list[EffectGroup], pronoun: Subject, noun: Subject, *, terse: bool = False
) -> str:
    """After "everyone", a pronoun would be unclear, so the `noun` brings the player back."""
    clauses: list[str] = []
    previous, player = None, pronoun
    for group in groups:
        subject = everyone(language) if group.everyone else player
        does = effect(language, group, subject.form, terse=terse)
        clauses.append(subject.does(does, again=subject == previous))
        previous = subject
        if group.everyone:
            player = noun
    return in_order(language, clauses)


def cheat_text(language: Language, rule: Rule, row: int) -> str:
    """What playing Cheat on the rule does, and what it does not."""
    text = language.say("You ignore rule {number} this turn.", number=row + 1)
    if any(effect.half in TAKINGS for effect in rule.effects):
        return text + " " + language.say("Others can still rob you with it.")
    return text


def laid_name(language: Language, laid: Laid) -> str:
    name = half_name(language, laid.half)
    if laid.action is not None:
        return language.say("{name}: {action}", name=name, action=action_text(language, laid.action))
    if laid.direction == FORWARD:
        return language.say("{name}, forward", name=name)
    if laid.direction == BACKWARD:
        return language.say("{name}, backward", name=name)
    return name
