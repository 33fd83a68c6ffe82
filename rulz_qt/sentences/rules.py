"""A whole rule, or a draft of one, as a sentence."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from core.cards import COLOURS, SCORES
from core.columns import Column
from core.rule import Laid, Rule
from rulz_qt.i18n import translate
from rulz_qt.sentences.conditions import DEEDS, conditions_in, excuse, trigger
from rulz_qt.sentences.effects import Step, effect, steps_in
from rulz_qt.sentences.grammar import (
    GAP,
    Form,
    Subject,
    capitalised,
    everyone,
    in_order,
    listed,
    say,
)
from rulz_qt.sentences.names import a_coloured_square

_COLUMN_SLOT = re.compile(r"\{([A-Z]+)\}")


class Phrase(NamedTuple):
    """A stretch of a sentence, spaces included, and the column that it tells, if any."""

    text: str
    column: Column | None


def rule_sentence(laid: Sequence[Laid]) -> list[Phrase]:
    """The rule in full. The phrases join with nothing between them."""
    they = _anyone(translate("any player", "they {does}"), translate("next verb after they", "{does}"))
    player = Subject(translate("any player", "the player {does}"), "{does}", Form.THIRD)
    then, otherwise = steps_in(laid, Column.THEN), steps_in(laid, Column.ELSE)
    triggers = [trigger(each, Form.THIRD) for each in conditions_in(laid, Column.IF)]
    # ELSE and UNLESS concern one player only, which a pronoun after "everyone" would hide.
    who = player if any(step.everyone for step in then + otherwise) else they
    excuses = _excuses(conditions_in(laid, Column.UNLESS), who.form)
    parts = {
        Column.IF: listed(triggers or [GAP]),
        Column.THEN: _effects(then or [Step(None)], they, player),
        Column.ELSE: _effects(otherwise, they, player) if otherwise else "",
        Column.UNLESS: _all_of(excuses, translate("further condition", "{does}")) if excuses else "",
    }
    template = _sentence_template(bool(otherwise), bool(excuses))
    phrases: list[Phrase] = []
    for index, piece in enumerate(_COLUMN_SLOT.split(template)):
        if index % 2:
            phrases.append(Phrase(parts[Column[piece]], Column[piece]))
        elif piece and not (piece == "." and phrases[-1].text.endswith(GAP)):
            phrases.append(Phrase(say(piece, who=who.does("").strip()), None))
    return phrases


def rule_text(laid: Sequence[Laid]) -> str:
    return "".join(phrase.text for phrase in rule_sentence(laid))


def _excuses(conditions: list[Laid], form: Form) -> list[str]:
    """Of several deeds, only the last says "this turn"."""
    last_deed = [each for each in conditions if each.half in DEEDS][-1:]
    return [excuse(each, form, terse=each not in last_deed) for each in conditions]


def _sentence_template(has_else: bool, has_unless: bool) -> str:
    if has_else and has_unless:
        return translate("rule", "If a player {IF}, {THEN} (if {who} can’t, {ELSE}), unless {who} {UNLESS}.")
    if has_else:
        return translate("rule", "If a player {IF}, {THEN}; if {who} can’t, {ELSE}.")
    if has_unless:
        return translate("rule", "If a player {IF}, {THEN}, unless {who} {UNLESS}.")
    return translate("rule", "If a player {IF}, {THEN}.")


def rule_summary(laid: Sequence[Laid]) -> str:
    """The rule in as few words as will do."""
    you = _anyone(translate("any player", "you {does}"), translate("next verb in a summary", "{does}"))
    then, otherwise = steps_in(laid, Column.THEN), steps_in(laid, Column.ELSE)
    excuses = conditions_in(laid, Column.UNLESS)
    text = say(
        _summary_template(bool(otherwise), bool(excuses)),
        IF=_circumstances(conditions_in(laid, Column.IF), you.form),
        THEN=_effects(then or [Step(None)], you, you, terse=True),
        ELSE=_effects(otherwise, you, you, terse=True) if otherwise else "",
        UNLESS=_exception(excuses, you.form) if excuses else "",
    )
    return capitalised(text if text.endswith(GAP) else text + ".")


def _summary_template(has_else: bool, has_unless: bool) -> str:
    if has_else and has_unless:
        return translate("summary", "{IF}, {THEN} (or else {ELSE}), {UNLESS}")
    if has_else:
        return translate("summary", "{IF}, {THEN}, or else {ELSE}")
    if has_unless:
        return translate("summary", "{IF}, {THEN}, {UNLESS}")
    return translate("summary", "{IF}, {THEN}")


def _circumstances(conditions: list[Laid], form: Form) -> str:
    if len(conditions) == 1 and conditions[0].half in SCORES:
        return say(translate("summary", "on a {face}"), face=conditions[0].half.value)
    if place := _place(conditions):
        return place
    triggers = [trigger(each, form, terse=True) for each in conditions] or [GAP]
    does = _all_of(triggers, translate("further condition in a summary", "{does}"))
    return say(translate("summary", "if you {does}"), does=does)


def _exception(conditions: list[Laid], form: Form) -> str:
    if place := _place(conditions):
        return say(translate("summary", "except {place}"), place=place)
    excuses = [excuse(each, form, terse=True) for each in conditions]
    does = _all_of(excuses, translate("further condition in a summary", "{does}"))
    return say(translate("summary", "unless you {does}"), does=does)


def _place(conditions: list[Laid]) -> str:
    """A colour, a score, or one of each need no verb. Empty for anything else."""
    colours = [a_coloured_square(each.half) for each in conditions if each.half in COLOURS]
    faces = [each.half.value for each in conditions if each.half in SCORES]
    match colours, faces, len(conditions):
        case [square], [], 1:
            return say(translate("summary", "on {square}"), square=square)
        case [], [face], 1:
            return say(translate("summary", "after a {face}"), face=face)
        case [square], [face], 2:
            return say(translate("summary", "on {square} after a {face}"), square=square, face=face)
    return ""


def effects_label(rule: Rule) -> str:
    """THEN as an infinitive, with no capital and no full stop."""
    labels = []
    for step in steps_in(rule.laid, Column.THEN):
        does = effect(step, Form.INFINITIVE, terse=True)
        labels.append(say(translate("summary", "{does} (everyone)"), does=does) if step.everyone else does)
    return in_order(labels)


def _anyone(first: str, again: str) -> Subject:
    """The pronoun for a player at large, whose verb is like that of "you" in English but not in French."""
    form = translate("verb form for any player", "2", "1 or 2: its place in [third person|you|infinitive]")
    return Subject(first, again, Form(int(form) - 1))


def _all_of(predicates: list[str], further: str) -> str:
    """Conditions after one "if". French takes up each further one with "que"."""
    first, *others = predicates
    return listed([first, *(say(further, does=each) for each in others)])


def _effects(steps: list[Step], pronoun: Subject, noun: Subject, *, terse: bool = False) -> str:
    """After "everyone", a pronoun would be unclear, so the `noun` brings the player back."""
    clauses: list[str] = []
    previous, player = None, pronoun
    for step in steps:
        subject = everyone() if step.everyone else player
        clauses.append(subject.does(effect(step, subject.form, terse=terse), again=subject == previous))
        previous = subject
        if step.everyone:
            player = noun
    return in_order(clauses)
