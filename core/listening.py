"""Which Actions the rules on the table listen for, and whether a line of chat or a delay is one of them."""

from collections.abc import Collection, Iterable

from core.actions import NOTICED_KINDS, Action, words_of
from core.columns import Column
from core.rule import Rule


def actions_in(rule: Rule, column: Column) -> list[Action]:
    return [laid.action for laid in rule.laid if laid.action is not None and laid.column is column]


def listened_for(rules: Iterable[Rule], column: Column | None = None) -> list[Action]:
    """Once each, in the order of the table."""
    found = (
        laid.action
        for rule in rules
        if rule.needs_action or rule.offers_action
        for laid in rule.laid
        if laid.action is not None and laid.action.kind in NOTICED_KINDS and column in (None, laid.column)
    )
    return list(dict.fromkeys(found))


def is_automatic(rule: Rule) -> bool:
    """Whether the table notices every Action in its IF, so that there is nothing to claim."""
    return rule.needs_action and all(each.kind in NOTICED_KINDS for each in actions_in(rule, Column.IF))


def still_to_notice(rule: Rule, noticed: Collection[Action]) -> list[Action]:
    return [action for action in listened_for([rule], Column.IF) if action not in noticed]


def can_do_now(actions: Iterable[Action], *, has_rolled: bool) -> bool:
    return not has_rolled or all(action.kind != "slow" for action in actions)


def in_chat(rules: Iterable[Rule], text: str, reaction: str) -> list[Action]:
    said = f" {words_of(text)} "
    return [
        action
        for action in listened_for(rules)
        if (action.kind == "word" and f" {words_of(str(action['word']))} " in said)
        or (action.kind == "reaction" and action["name"] == reaction)
    ]


def delays(rules: Iterable[Rule]) -> list[int]:
    """The numbers of seconds that matter."""
    return [int(action["seconds"]) for action in listened_for(rules) if action.kind == "slow"]
