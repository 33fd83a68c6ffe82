"""A set and house rules as somebody chooses them, and as their profile keeps them."""

from dataclasses import dataclass, field, replace
from typing import Any

from core import sets
from core.settings import HOUSE_RULES, Settings
from net.storage import library
from net.storage.profiles.last_rules import LastRules

#: A file of the library, or else one of the game's own sets or one that a table brought.
Source = library.Entry | Settings


@dataclass
class ChosenRules:
    source: Source = field(default_factory=sets.standard)
    #: The house rules that have been changed.
    numbers: dict[str, int] = field(default_factory=dict)
    action_cards: bool = True

    @classmethod
    def of(cls, settings: Settings) -> "ChosenRules":
        rulebook = {key: getattr(sets.standard(), key) for key in HOUSE_RULES}
        entry = None if sets.own_set(settings) else library.find(settings)
        if entry is not None and entry.name == settings.set_name:
            chosen = cls(entry)
        else:
            chosen = cls(sets.own_set(settings) or replace(settings, **rulebook))
        chosen.numbers = {key: getattr(settings, key) for key in HOUSE_RULES}
        chosen.action_cards = settings.deck == chosen.base.deck
        return chosen

    @classmethod
    def recalled(cls, last: LastRules) -> "ChosenRules":
        """A set that is gone gives way to the standard one, and an unknown house rule is left out."""
        source: Source = sets.standard()
        if last.file:
            source = next((e for e in library.entries() if e.file == last.file and e.settings), source)
        elif last.set_name in sets.OWN_SETS:
            source = sets.named(last.set_name)
        numbers = {
            key: value
            for key, value in last.changed
            if key in HOUSE_RULES and HOUSE_RULES[key][0] <= value <= HOUSE_RULES[key][1]
        }
        return cls(source, numbers, last.action_cards)

    @property
    def base(self) -> Settings:
        """The set, with the rulebook's house rules."""
        if isinstance(self.source, Settings):
            return self.source
        assert self.source.settings is not None, "a file with a mistake cannot be chosen"
        return self.source.settings

    @property
    def settings(self) -> Settings:
        numbers: dict[str, Any] = {key: getattr(self.base, key) for key in HOUSE_RULES} | self.numbers
        numbers["starting_hand"] = min(numbers["starting_hand"], numbers["hand_size"])
        settings = replace(self.base, **numbers)
        return settings if self.action_cards else settings.without_actions()

    def to_remember(self) -> LastRules:
        settings, rulebook = self.settings, sets.standard()
        numbers = ((key, getattr(settings, key)) for key in HOUSE_RULES)
        changed = tuple((key, value) for key, value in numbers if value != getattr(rulebook, key))
        if isinstance(self.source, library.Entry):
            return LastRules(settings.set_name, self.source.file, changed, self.action_cards)
        return LastRules((sets.own_set(settings) or rulebook).set_name, "", changed, self.action_cards)
