"""The people who play at this computer, and which of them is playing now."""

from collections.abc import Callable
from dataclasses import replace

from PySide6.QtCore import QObject, Signal

from net.storage.profiles import Profile
from rulz_qt.preferences import preferences


class Household(QObject):
    #: Another person is playing, or somebody's profile has changed.
    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._only = Profile("first")

    def load(self) -> None:
        self._only = Profile("first")

    @property
    def current(self) -> Profile:
        return replace(self._only, name=preferences.name, pawn=preferences.pawn)

    def everyone(self) -> tuple[Profile, ...]:
        return (self.current,)

    def named(self, name: str, pawn: int) -> Profile | None:
        """Whom a seat with this name and pawn stands for."""
        return self.current if name == self.current.name and (name or pawn == self.current.pawn) else None

    def change(self, profile: str, change: Callable[[Profile], Profile]) -> Profile | None:
        """`change` is given the profile as it is on disk now. None if there is no such person any more."""
        self._only = change(self.current)
        self.changed.emit()
        return self._only


household = Household()
