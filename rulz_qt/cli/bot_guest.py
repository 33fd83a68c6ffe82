"""How `rulz bot` gets its seat, and keeps it from one host to the next."""

import asyncio
from dataclasses import dataclass
from random import Random

from core.bits import has
from core.files.user_text import clean
from core.levels import CHARACTERS, BotName
from net.client import Client
from net.client.autoplay import Autoplayer, GameLost
from net.lan import guest
from net.lan.addresses import Address
from net.lan.discovery import FoundGame
from net.lan.host import Host
from net.lan.invitation import Invitation
from net.lan.search import ABSENT
from net.messages.events import HostChanged
from net.messages.notices import Cause, LinkState, LinkStatus, Notice, Update
from net.messages.players import MAX_NAME, Player
from net.table.timing import USUAL
from rulz_qt.cli.headless import Headless, Superseded
from rulz_qt.cli.terminal import Keyboard, warn

#: Seconds for which it keeps trying while the host is away.
PATIENCE = 60.0

#: Any other cause is told by its name.
_REASONS = {
    Cause.OTHER_VERSION: "other version, or a table that takes only the encrypted link",
    Cause.SUPERSEDED: "the game has gone on without this host: give the new one's address or invitation",
    Cause.NOT_ENCRYPTED: "this table's link is encrypted, but the host who answers offers only a plain one",
    Cause.NOT_INVITED_HOST: "the host who answers is not the one who made the invitation: ask for a new one",
    Cause.OTHER_CERTIFICATE: (
        "the host who answers has another certificate, so it was not sent this seat's token. If the game "
        "has moved to another computer, start again under the same name, with the new invitation"
    ),
    Cause.FALSE_PROOF: "the host who answers does not know the password, and may be an impostor",
    Cause.HOST_CHANGED: "the game has gone on with another host",
}

Place = Address | Invitation | FoundGame


@dataclass(frozen=True, slots=True)
class Orders:
    name: str
    bot: BotName
    pace: float | None = None
    password: str = ""
    go_on_after: float | None = None

    @property
    def player(self) -> Player:
        return Player(clean(self.name, MAX_NAME), self.bot.pawn or 0, self.bot.level)

    @property
    def patience(self) -> float:
        """Once it has agreed to go on, the other survivors may be waited for two grace periods."""
        return PATIENCE if self.go_on_after is None else self.go_on_after + 2 * USUAL.grace + PATIENCE


class BotGuest:
    def __init__(self, orders: Orders) -> None:
        self._orders = orders
        self._keyboard = Keyboard()

    async def play(self, place: Place) -> Update | None:
        """The game's last update; None if it was told to hand its table over. Raises `GameLost`."""
        while True:
            try:
                return await self._play_at(await self._join(place))
            except Superseded as closed:
                warn(str(closed))
                place = closed.newer.take_seat()

    async def _join(self, place: Place) -> Client:
        orders, now = self._orders, asyncio.get_running_loop().time
        deadline, pause, allows_unproved = now() + PATIENCE, USUAL.retry, False
        # An invitation holds a secret, so it is never printed.
        address = place if isinstance(place, Address) else place.addresses[0]
        while True:
            try:
                return await guest.join(
                    place, [orders.player],
                    password=orders.password, allows_unproved=allows_unproved, go_on_after=orders.go_on_after,
                )  # fmt: skip
            except guest.JoinError as error:
                if error.cause is Cause.UNPROVED and not allows_unproved:
                    why = "it has none" if error.fingerprint else "its link is not encrypted"
                    warn(f"this host cannot prove that it knows the password, since {why}; joining anyway")
                    allows_unproved = True
                    continue
                if error.cause not in guest.PASSING or now() > deadline:
                    raise GameLost(f"cannot join {address}: {_REASONS.get(error.cause, error)}") from None
                pause = USUAL.retry if error.cause in ABSENT else USUAL.slower(pause)
                await asyncio.sleep(pause)

    async def _play_at(self, client: Client) -> Update | None:
        try:
            print(f"Joined {_address_of(client)}", flush=True)
            self._warn_of_what_it_cannot_have(client)
            return await self._play_as_guest(client)
        except GameLost:
            if (host := guest.inherited_table(client)) is None:
                raise
            return await self._play_as_host(host)
        finally:
            client.close()
            await client.wait_closed()

    def _warn_of_what_it_cannot_have(self, client: Client) -> None:
        lobby, wish = client.lobby, self._orders.bot.pawn
        given = lobby.players[lobby.seats[0]].pawn if lobby and lobby.seats else wish
        if wish is not None and given is not None and given != wish:
            warn(f"the {CHARACTERS[wish]} is not free: playing the {CHARACTERS[given]}")
        if self._orders.go_on_after is not None and not client.link.is_encrypted:
            warn("this host's link is not encrypted, so the game cannot go on without it")

    def _autoplayer(self, client: Client) -> Autoplayer:
        orders = self._orders
        return Autoplayer(client, orders.bot.level, orders.pace, orders.patience, Random(), _REASONS)

    async def _play_as_guest(self, client: Client) -> Update:
        player, before = self._autoplayer(client), client.status
        goes_on, has_new_host = self._orders.go_on_after is not None, False

        def hear(notice: Notice) -> None:
            nonlocal before, has_new_host
            if isinstance(notice, Update) and has_new_host:
                has_new_host = False
                _tell_what_changed(notice)
            if not isinstance(notice, LinkStatus):
                return
            if notice.state is LinkState.CONNECTED and notice.cause is Cause.HOST_CHANGED:
                has_new_host = True
                warn(f"the host has changed: the game goes on at {_address_of(client)}")
            elif notice.other_certificate and not before.other_certificate:
                # With leave to go on, a host that cannot be trusted is one that is away.
                (warn if goes_on else player.give_up)(_REASONS[Cause.OTHER_CERTIFICATE])
            elif _is_left_behind(notice, before) and not goes_on:
                warn("the others have gone on without the host: to follow, start again under this name")
            before = notice

        client.subscribe(hear)
        return await player.play()

    async def _play_as_host(self, host: Host) -> Update | None:
        table = Headless(host, self._keyboard)

        async def play() -> Update:
            last, _ = await asyncio.gather(host.result(), self._autoplayer(host.client).play())
            return last

        try:
            warn("the host has changed: the game goes on at this computer")
            if host.client.latest is not None:
                _tell_what_changed(host.client.latest)
            await table.open()
            return await table.run(play())
        finally:
            await table.close()


def _address_of(client: Client) -> str:
    assert isinstance(client.link, guest.TcpLink)
    return client.link.address_now()


def _is_left_behind(status: LinkStatus, before: LinkStatus) -> bool:
    """A handover names its cause from the start of the wait, and is followed."""
    is_waiting = status.state is before.state is LinkState.RECONNECTING
    return is_waiting and status.cause is Cause.HOST_CHANGED and before.cause is not Cause.HOST_CHANGED


def _tell_what_changed(first: Update) -> None:
    change = next((event for event in reversed(first.events) if isinstance(event, HostChanged)), None)
    if change is None:
        return
    if change.moves_lost:
        count = "a move was" if change.moves_lost == 1 else f"{change.moves_lost} moves were"
        warn(f"{count} lost with the old host")
    if any(has(change.dealt_again, seat) for seat in first.seats):
        warn("this seat's hand was dealt again")
