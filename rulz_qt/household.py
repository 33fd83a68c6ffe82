"""The people who play at this computer, and which of them is playing now.

The first player's personal settings are in settings.json too, where earlier releases read them and people
edit them. So that file is laid over their profile at every reading, which is also the whole migration.
"""

import logging
import os
import time
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QObject, Signal

from net.messages.players import Player
from net.progress.seats import seated
from net.storage import paths
from net.storage.profiles import Profile
from net.storage.profiles.store import Change, Outcome, Store, Trouble
from rulz_qt.preference_values import PERSONAL
from rulz_qt.settings_file import SettingsFile, settings_file

#: A setting that is missing from settings.json has its default, but nobody loses these with a line or a file.
_NEVER_RESET = ("name", "pawn", "tutorial_offered", "lessons_done", "puzzles_done")
_log = logging.getLogger(__name__)


class Household(QObject):
    """Nothing is read until `load`."""

    #: Another person is playing, or somebody's profile has changed.
    changed = Signal()
    #: There is more in `troubles`.
    troubled = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.settings = SettingsFile()
        self.current = Profile(self._first)
        #: What the player has yet to be told. Whoever tells them empties it.
        self.troubles: list[Trouble] = []
        self._noted: set[tuple[str, Outcome]] = set()
        self.store = Store(paths.players_dir(), self._note)

    def load(self) -> None:
        """It reads only the current player, unless the first must make up for damage to the settings."""
        self.troubles, self._noted = [], set()
        self.store = Store(paths.players_dir(), self._note)
        self.settings.load()
        if self.settings.is_damaged and (first := self.store.read(self._first)):
            self.settings.values = _personal(first) | self.settings.values
        self.current = self.read(self.settings["current_profile"]) or self._first_player()
        self.changed.emit()

    def everyone(self) -> tuple[Profile, ...]:
        """As they are on disk now, in the order in which they were added."""
        first = self._first_player()
        return _in_order([first, *filter(None, map(self.store.read, self.store.ids() - {first.id}))])

    def read(self, person: str) -> Profile | None:
        """As they are on disk now. None if nobody here has that id."""
        stored = self.store.read(person)
        if person != self._first or (stored is None and self.store.ids()):
            return stored
        stored = stored or Profile(person)
        return stored if self._with_settings()(stored) == stored else self._change(person, lambda same: same)

    def named(self, name: str, pawn: int) -> Profile | None:
        """Whom a seat with this name and pawn stands for. `seated` knows a borrowed pawn too."""
        return self.seated([Player(name, pawn)], [0]).get(0)

    def seated(self, players: Sequence[Player], seats: Iterable[int]) -> dict[int, Profile]:
        """Whom each of these seats stands for: the person of its name. Nobody has two."""
        return seated(self.everyone(), players, seats)

    def introduce(self, players: Sequence[Player], seat: int = 0) -> None:
        """Somebody who has never given a name takes this seat's, and its pawn. Nobody is ever renamed."""
        me, player = self.current, players[seat]
        if me.name or (player.name and len(self.everyone()) > 1):
            return
        if player.name or not self.seated(players, [seat]):
            self.change(me.id, partial(replace, name=player.name, pawn=player.pawn))

    def change(self, profile: str, change: Change) -> Profile | None:
        """`change` is given the profile as it is on disk now. None if there is no such person any more."""
        after = self._change(profile, change)
        if profile == self.current.id:
            self.current = after or self._first_player()
        self.changed.emit()
        return after

    def choose(self, profile: str) -> None:
        self.current = self.read(profile) or self._first_player()
        self.settings.update({"current_profile": self.current.id})
        self.changed.emit()

    def add(self, name: str, pawn: int) -> Profile:
        """The window looks to them as it does now. The caller sees to it that the name is free."""
        now = self.current
        new = Profile(os.urandom(4).hex(), name, pawn, added=time.time())
        new = replace(new, palette=now.palette, text_scale=now.text_scale, reduced_motion=now.reduced_motion)
        # Until now, the first player may have needed no file.
        self._change(self._first, lambda profile: profile)
        self.store.change(new.id, lambda _: new, create=True)
        self.changed.emit()
        return new

    def remove(self, profile: str) -> None:
        """Raises `OSError`."""
        self.store.remove(profile)
        self._first_player()
        self.choose(self.current.id)

    def save_the_rest(self) -> None:
        """Try again to write what the disk has refused."""
        self.store.save_the_rest()
        self.settings.update({})

    @property
    def _first(self) -> str:
        return str(self.settings["first_profile"])

    def _first_player(self) -> Profile:
        """Once they are removed, settings.json goes to the person who was added next."""
        self.settings.refresh(("first_profile", *PERSONAL))
        if first := self.read(self._first):
            return first
        others = _in_order(filter(None, map(self.store.read, self.store.ids())))
        if not others:
            return Profile(self._first)
        self.settings.update({"first_profile": others[0].id, **_personal(others[0])})
        return others[0]

    def _change(self, person: str, change: Change) -> Profile | None:
        self.settings.refresh(("first_profile", *PERSONAL))
        if person != self._first:
            return self.store.change(person, change)
        with_settings = self._with_settings()
        after = self.store.change(
            person, lambda stored: change(with_settings(stored)), create=not self.store.ids()
        )
        if after and (error := self.settings.update(_personal(after))):
            self._note(Trouble(Outcome.NOT_SAVED, after, settings_file(), error))
        return after

    def _with_settings(self) -> Change:
        given = [key for key in PERSONAL if key in self.settings.values or key not in _NEVER_RESET]
        return partial(replace, **{key: self.settings[key] for key in given})

    def _note(self, trouble: Trouble) -> None:
        news = trouble.profile.id, trouble.outcome
        # A full disk refuses every change, which is said once a run.
        if trouble.is_mended or news not in self._noted:
            self._noted.add(news)
            _log.warning("%s: %s: %s", trouble.path, trouble.outcome.name, trouble.cause)
            self.troubles.append(trouble)
            self.troubled.emit()


def _personal(profile: Profile) -> dict[str, object]:
    return {key: getattr(profile, key) for key in PERSONAL}


def _in_order(people: Iterable[Profile]) -> tuple[Profile, ...]:
    return tuple(sorted(people, key=lambda person: (person.added, person.id)))


household = Household()
