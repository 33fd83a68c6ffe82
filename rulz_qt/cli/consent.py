"""A table with no window asks whoever is at its terminal whether a spectator may take a seat."""

import asyncio

from net.lan.host import Host
from net.messages.notices import Lobby, Notice, Spectator

#: An answer that comes sooner than this was meant for the question before.
_READING_SECONDS = 0.5
_ANSWERS = {"y": True, "yes": True, "n": False, "no": False}


class Consent:
    """One question at a time. The people who are playing may answer too, and the first answer counts."""

    def __init__(self, host: Host) -> None:
        self._room = host.room
        self._now = asyncio.get_running_loop().time
        self._asker: Spectator | None = None
        self._asked_at = self._now()
        host.client.subscribe(self._hear)

    def answer(self, line: str) -> None:
        if self._asker is None:
            return
        given = _ANSWERS.get(line.strip().lower())
        is_read = self._now() - self._asked_at >= _READING_SECONDS
        if given is not None and is_read and self._asker in self._room.listed_spectators:
            asker, self._asker = self._asker, None
            self._room.consent(asker.id, given=given)
        else:
            print("Type y or n, then Enter.", flush=True)

    def _hear(self, notice: Notice) -> None:
        if not isinstance(notice, Lobby):
            return
        askers = [spectator for spectator in self._room.listed_spectators if spectator.wants is not None]
        if self._asker in askers:
            return
        if self._asker is not None:
            print("That request is settled.", flush=True)
        self._asker, self._asked_at = next(iter(askers), None), self._now()
        if self._asker is not None and (seat := self._asker.wants) is not None:
            player = self._room.players[seat]
            owner = player.name or ("a bot" if player.bot else "no name")
            print(
                f"{self._asker.name or 'Someone'} asks for seat {seat + 1} ({owner}). Agree? [y/n]",
                flush=True,
            )
