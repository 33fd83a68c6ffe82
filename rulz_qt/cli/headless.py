"""An open table with no window, be it that of `rulz host` or one that `rulz bot` has inherited."""

import asyncio
import gc
import json
from collections.abc import Awaitable
from contextlib import suppress
from functools import partial
from pathlib import Path

from core.levels import CHARACTERS
from net.client.autoplay import GameLost, outcome
from net.lan import successor
from net.lan.host import Host, HostError
from net.lan.racing import first_of
from net.lan.successor import Successor
from net.messages.notices import Lobby, Notice, SaveFailed, SaveRecovered, Update
from net.messages.players import Player
from net.web.invitation import Invitation
from net.web.phones import Phones
from rulz_qt.cli.consent import Consent
from rulz_qt.cli.qr_code import print_invitation
from rulz_qt.cli.terminal import Keyboard, warn


class Superseded(GameLost):
    """The game has gone on with another host, and nobody was left at this table."""

    def __init__(self, newer: Successor) -> None:
        super().__init__("nobody else is playing here, so this table has closed; its save is kept")
        self.newer = newer


class Headless:
    def __init__(self, host: Host, keyboard: Keyboard, path: Path | None = None) -> None:
        """`path` is the table's file as the user wrote it."""
        self._host, self._keyboard = host, keyboard
        self._phones = Phones(host)
        self._path, self._saved_to = path or host.path, host.path
        self._plain_guests: set[str] = set()
        self._must_leave = asyncio.Event()

    async def open(self, *, needs_phones: bool = False) -> None:
        """Say where it is. Raises `HostError` if it `needs_phones`, and cannot have them."""
        host = self._host
        self._tell_of_saving(host.client.save_failure)
        for listener in (self._tell_of_saving, self._tell_of_plain_guests, _free_last_game):
            host.client.subscribe(listener)
        for_phones = await self._invite_phones(needs_phones)
        where = ", ".join(map(str, host.addresses)) or f"port {host.port}, with no network"
        # Scripts read these lines in their order, so a new one goes last.
        print(f"Hosting on {where}\nSaving to {self._path}")
        if for_phones is not None:
            print_invitation(for_phones)
        if (invitation := host.invitation) is not None:
            print(f"Invitation: {invitation}")
        print(end="", flush=True)
        if host.fingerprint is None:
            warn("no link to this table is encrypted: that takes the Python package cryptography")
        if self._keyboard.is_there:
            self._keyboard.listen(partial(self._hear_line, Consent(host)))
            print("To leave the table to a guest, type h, then Enter.", flush=True)

    async def run(self, playing: Awaitable[Update]) -> Update | None:
        """The result of `playing`, or None once the table is handed over. Raises `GameLost`."""

        async def play_to_the_end() -> Update:
            last = await playing
            await self._phones.wait_told()
            return last

        ending = await first_of(play_to_the_end(), first_of(self._must_leave.wait(), self._watch()))
        if isinstance(ending, Update):
            return ending
        await self._hand_over()
        return None

    async def close(self) -> None:
        self._host.close()
        await asyncio.gather(self._host.wait_closed(), self._phones.wait_closed())

    async def _invite_phones(self, is_needed: bool) -> Invitation | None:
        """A table that had phones opens to them again, but goes on without them if it cannot."""
        had_phones = self._phones.was_open or any(seat.on_phone for seat in self._host.room.seats)
        try:
            return await self._phones.open() if is_needed or had_phones else None
        except HostError as error:
            if is_needed:
                raise
            warn(f"phones cannot join: {error}")
            return None

    def _tell_of_saving(self, notice: Notice | None) -> None:
        if self._host.path not in (None, self._saved_to):
            self._path = self._saved_to = self._host.path
            print(f"Saving to {self._path}", flush=True)
        if isinstance(notice, SaveFailed):
            warn(f"{self._path}: cannot save ({notice.cause}); the game goes on")
        elif isinstance(notice, SaveRecovered):
            warn(f"{self._path}: saved again")

    def _tell_of_plain_guests(self, notice: Notice) -> None:
        if isinstance(notice, Lobby):
            names = {_name_of(notice.players[seat]) for seat in notice.plain}
            for name in sorted(names - self._plain_guests):
                print(f"{name} has sat down over a link that is not encrypted.", flush=True)
            self._plain_guests = names

    # Another host.

    def _hear_line(self, consent: Consent, line: str) -> None:
        lobby = self._host.client.lobby
        if self._host.is_closed or lobby is None:
            return
        heir = next((lobby.players[seat] for seat in successor.present_heirs(lobby)), None)
        if line.strip().lower() != "h":
            consent.answer(line)
        elif heir is None:
            print("No guest can host: it takes the window, or rulz bot --go-on-after.", flush=True)
        elif heir.bot and not lobby.started:
            print("Only a bot could host, and it would not start the game.", flush=True)
        else:
            self._must_leave.set()

    async def _hand_over(self) -> None:
        newer = None
        with suppress(LookupError):  # The heir has just gone.
            newer = await successor.hand_over(self._host)
        if newer is None:
            raise GameLost(
                f"no new table was seen to open: if there is none, rulz host --resume {self._path}"
            )
        print(f"Handed over to {_place_of(newer)}", flush=True)

    async def _watch(self) -> None:
        """It never returns. Raises `Superseded`."""
        room = self._host.room
        newer = await successor.watch_for(self._host)
        warn(f"the game has gone on with another host: {_place_of(newer)}")
        # Time for a dead link to be noticed, and for a guest who was waiting to come back.
        await asyncio.sleep(self._host.server.timing.silence)
        if not any(room.has_seat(member.key) for member in room.members if not member.runs_table):
            raise Superseded(newer)
        warn("some are still playing here, so both games go on")
        await asyncio.Event().wait()


async def exit_code(playing: Awaitable[Update | None]) -> int:
    """Print the last line of a game that has ended here, or why it could not."""
    try:
        last = await playing
    except GameLost as error:
        warn(str(error))
        return 1
    if last is not None:
        print(json.dumps(outcome(last)), flush=True)
    return 0


def _name_of(player: Player) -> str:
    return player.name or CHARACTERS[player.pawn].capitalize()


def _place_of(newer: Successor) -> str:
    return f"{_name_of(newer.host) if newer.host else 'a guest'}, on {newer.game.addresses[0]}"


def _free_last_game(notice: Notice) -> None:
    # Its parts refer to each other, and Python would let ten games pile up before it looked.
    if isinstance(notice, Update) and notice.fresh and notice.number == 0:
        asyncio.get_running_loop().call_soon(gc.collect)
