"""What Play remembers, for the start screen: no set is loaded."""

from dataclasses import replace

from core.files.user_text import clean
from core.words.sets import SET_NAMES
from net.storage.profiles.last_rules import LastRules
from rulz_qt.household import household
from rulz_qt.i18n import plural, say


def describe() -> str:
    """Nothing when it is the rulebook's game."""
    last = household.current.last_rules.still_there()
    if last == LastRules():
        return ""
    name = clean(last.set_name) if last.file else say(SET_NAMES.get(last.set_name, SET_NAMES["standard"]))
    if changes := len(last.changed) + (not last.action_cards):
        return ", ".join((name, plural("{n} house rule", "{n} house rules", changes)))
    return name


def remember(last: LastRules) -> None:
    if last != household.current.last_rules:
        household.change(household.current.id, lambda profile: replace(profile, last_rules=last))


def follow_name(file: str, name: str) -> None:
    """A set of the library may have been renamed."""
    for person in household.everyone():
        if person.last_rules.file == file and person.last_rules.set_name != name:
            household.change(
                person.id, lambda it: replace(it, last_rules=replace(it.last_rules, set_name=name))
            )


def back_to_the_rulebook() -> None:
    remember(LastRules())
