"""A table with no window asks whoever is at its terminal whether a spectator may take a seat."""

import asyncio
import os
import signal
import sys
import threading
import time
from collections.abc import Callable
from contextlib import suppress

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


def ask_at_terminal(host: Host) -> None:
    """Unless there is none: a script's input is not ours to read."""
    if sys.stdin is None or not sys.stdin.isatty():
        return
    if sys.platform != "win32":
        # Or else reading would suspend a table that runs in the shell's background.
        signal.signal(signal.SIGTTIN, signal.SIG_IGN)
    loop, consent = asyncio.get_running_loop(), Consent(host)
    # A thread, since Windows' loop cannot watch a console.
    arguments = (sys.stdin.fileno(), lambda line: loop.call_soon_threadsafe(consent.answer, line))
    threading.Thread(target=_read_lines, args=arguments, daemon=True).start()


def _read_lines(terminal: int, tell: Callable[[str], object]) -> None:
    # Not through `sys.stdin`, whose lock Python needs when it exits.
    with suppress(RuntimeError):  # The loop has closed.
        while True:
            try:
                if not (line := os.read(terminal, 1024)):
                    return
                tell(line.decode(errors="replace"))
            except OSError:  # In the background, for now.
                time.sleep(1)
