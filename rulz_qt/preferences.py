"""The computer's settings and the current player's. Nothing is read until `preferences.load()`."""

from dataclasses import replace
from typing import Any

from PySide6.QtCore import QObject, Signal

from core.files.mistakes import Mistake
from net.storage.profiles import Profile
from rulz_qt.household import Household, household
from rulz_qt.preference_values import DEFAULTS, PERSONAL, SPEEDS, TEXT_SCALES, Values, checked, merged
from rulz_qt.settings_file import settings_file

__all__ = ["SPEEDS", "TEXT_SCALES", "Preferences", "preferences", "settings_file"]


class Preferences(QObject, Values):
    """Read the attributes; change them with `update`."""

    changed = Signal()

    def __init__(self, people: Household | None = None) -> None:
        super().__init__()
        self._people = people or Household()
        self._followed: dict[str, Any] = {}
        self._people.changed.connect(self._follow)

    def load(self) -> None:
        """Load the household too. A value that is missing or makes no sense gets its default."""
        self._followed = {}
        self._people.load()

    @property
    def mistakes(self) -> tuple[Mistake, ...]:
        """What `load` could not read in settings.json."""
        return self._people.settings.mistakes

    def has_unreported_mistakes(self) -> bool:
        return self._people.settings.has_unreported_mistakes()

    def mark_reported(self) -> None:
        self._people.settings.mark_reported()

    def update(self, **changes: Any) -> None:
        """Apply and store some values. They hold for this run even if they cannot be stored."""
        values = {key: checked(key, value) for key, value in changes.items()}
        if bad := {key: changes[key] for key, value in values.items() if value is None}:
            raise ValueError(f"not valid settings: {bad}")
        before = {key: getattr(self, key) for key in PERSONAL if key in values}

        def change(profile: Profile) -> Profile:
            return replace(
                profile, **{key: merged(getattr(profile, key), before[key], values[key]) for key in before}
            )

        self._people.settings.update({key: value for key, value in values.items() if key not in PERSONAL})
        if any(values[key] != before[key] for key in before):
            self._people.change(self._people.current.id, change)
        self._follow()

    def _follow(self) -> None:
        now = {key: self._people.settings[key] for key in DEFAULTS}
        for key in PERSONAL:
            value = checked(key, getattr(self._people.current, key))
            now[key] = DEFAULTS[key] if value is None else value
        news, self._followed = now.items() - self._followed.items(), now
        for key, value in news:
            setattr(self, key, value)
        if news:
            self.changed.emit()


preferences = Preferences(household)
