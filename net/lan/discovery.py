"""Finding games without typing, by multicast DNS. Where that fails, nothing is listed and nothing breaks.

    browser = Browser(show)   # show(games) is called whenever the list changes
    browser.close()

Both ends keep to the address in `RULZ_BIND`, if it is set.
"""

import asyncio
import ipaddress
import secrets
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any

from zeroconf import DNSOutgoing, DNSQuestion, ServiceStateChange  # type: ignore[attr-defined]
from zeroconf import Error as ZeroconfError
from zeroconf.asyncio import AsyncServiceBrowser, AsyncServiceInfo, AsyncZeroconf

from core.files.user_text import clean
from core.settings import MAX_PLAYERS
from net.lan import addresses
from net.lan.addresses import Address
from net.lan.multicast import REFRESH_SECONDS, GoOn, Service
from net.messages.notices import Lobby
from net.messages.players import MAX_NAME
from net.wire import protocol

SERVICE = "_rulz._tcp.local."

#: A host that crashed says no goodbye, and leaves the lists when its address has gone unconfirmed this long.
_ADDRESS_SECONDS = 10
#: Between two announcements, for earlier releases, which soon stop asking.
_REPEAT_SECONDS = 10.0
_MAX_GAMES = 50
_MAX_ADDRESSES = 8
#: Address records have no order, so the text gives the host's.
_RANKS = [f"address{rank}" for rank in range(1, _MAX_ADDRESSES + 1)]
#: DNS's numbers for a query, and for a pointer on the Internet.
_QUERY, _PTR, _IN = 0, 12, 1
#: Digits as ten of Unicode's spaces, which every release trims from a name to read the table's id.
_AS_SPACES = {ord("0") + digit: 0x2000 + digit for digit in range(10)}


@dataclass(frozen=True, slots=True)
class FoundGame:
    """Pass it to `net.lan.guest.join`."""

    #: Tells apart games of the same name.
    table: str
    name: str
    #: The likeliest first.
    addresses: tuple[Address, ...]
    free_seats: int
    locked: bool
    started: bool
    same_version: bool
    #: How many times the table has changed host.
    host_number: int = 0
    #: Tells apart the hosts of one table. Empty if discovery did not find it.
    instance: str = ""


class Announcer(Service):
    def __init__(self, table: str, port: int, bind: str | None, *, is_gathering: bool = False) -> None:
        self._table = table
        # No release lists a game whose port is 0, so a gathering gives its own in the text.
        self._port, self._gathering = (0, {"gathering": str(port)}) if is_gathering else (port, {})
        self._own_mark = str(secrets.randbelow(10**9))
        self._mark = ""
        self._facts: dict[str, str] = {}
        super().__init__(bind)

    def announce(self, lobby: Lobby) -> None:
        # A table has one first host, but may have several later ones at once.
        self._mark = self._own_mark if lobby.host_number else ""
        self._facts = {
            "version": str(protocol.VERSION),
            "name": lobby.name,
            "free": str(0 if lobby.started else lobby.capacity - len(lobby.players)),
            "locked": str(int(lobby.locked)),
            "started": str(int(lobby.started)),
            "host_number": str(lobby.host_number),
            **self._gathering,
        }
        self._wake()

    async def _work(self, zeroconf: AsyncZeroconf, version: int, go_on: GoOn) -> None:
        ranked = dict(zip(_RANKS, addresses.serving(self._bind), strict=False))
        # Earlier releases read only these, and try them one by one in any order.
        records = addresses.serving(self._bind, internal=False)[:_MAX_ADDRESSES]
        if version == 6 and self._bind is None:
            records += addresses.link_local()[:_MAX_ADDRESSES]
        told: dict[str, str] = {}
        sending: Any = None
        now, told_at = asyncio.get_running_loop().time, 0.0
        try:
            while True:
                if self._facts != told or (told and now() - told_at >= _REPEAT_SECONDS):
                    if sending is not None:
                        sending.cancel()
                    told, told_at = self._facts, now()
                    # The instance is named by the table's id, so any game name will do, and none collides.
                    info = AsyncServiceInfo(
                        SERVICE,
                        f"{self._table}{self._mark.translate(_AS_SPACES)}.{SERVICE}",
                        port=self._port,
                        properties=told | ranked,
                        server=f"rulz-{self._table}{self._mark}.local.",
                        # With no address at all, only this computer hears.
                        parsed_addresses=records or ["127.0.0.1"],
                        host_ttl=_ADDRESS_SECONDS,
                    )
                    sending = await zeroconf.async_update_service(info)
                if not await go_on():
                    return
        finally:
            if sending is not None:
                sending.cancel()


class Browser(Service):
    def __init__(
        self, on_change: Callable[[list[FoundGame]], None], bind: str | None = None, gatherings: bool = False
    ) -> None:
        """An asyncio loop must be running. Heirs' `gatherings` are for survivors to call, not to join."""
        self._on_change, self._gatherings = on_change, gatherings
        self._found: dict[int, list[FoundGame]] = {4: [], 6: []}
        #: By name, and the newest host of a table first.
        self.games: list[FoundGame] = []
        super().__init__(addresses.bind_address(bind))

    async def _work(self, zeroconf: AsyncZeroconf, version: int, go_on: GoOn) -> None:
        names: dict[str, None] = {}

        def heard(name: str, state_change: ServiceStateChange, **_: object) -> None:
            names.pop(name, None)
            if state_change is not ServiceStateChange.Removed:
                names[name] = None
            if len(names) > _MAX_GAMES:
                del names[next(iter(names))]
            self._news[version].set()

        asking = asyncio.create_task(_keep_asking(zeroconf))
        try:
            async with AsyncServiceBrowser(zeroconf.zeroconf, SERVICE, handlers=[heard]):
                while await go_on():
                    games = (_read(zeroconf, name, self._gatherings) for name in names)
                    self._found[version] = list(filter(None, games))
                    self._list_games()
        finally:
            asking.cancel()
            self._found[version] = []
            self._list_games()

    def _list_games(self) -> None:
        hosts: dict[str, FoundGame] = {}
        for game in self._found[4] + self._found[6]:
            known = hosts.get(game.instance, game)
            hosts[game.instance] = replace(
                known, addresses=tuple(dict.fromkeys(known.addresses + game.addresses))
            )
        games = sorted(
            hosts.values(),
            key=lambda game: (game.name.casefold(), game.table, -game.host_number, game.instance),
        )
        if games != self.games and not self._closed:
            self.games = games
            self._on_change(games)


async def _keep_asking(zeroconf: AsyncZeroconf) -> None:
    """zeroconf stops asking after 14 s. This names no known answer, so every host says all again."""
    query = DNSOutgoing(_QUERY)
    query.add_question(DNSQuestion(SERVICE, _PTR, _IN))
    while True:
        await asyncio.sleep(REFRESH_SECONDS)
        zeroconf.zeroconf.async_send(query)


def _read(zeroconf: AsyncZeroconf, name: str, gatherings: bool) -> FoundGame | None:
    try:
        info = AsyncServiceInfo(SERVICE, name)
    except ZeroconfError:
        return None
    if not info.load_from_cache(zeroconf.zeroconf):
        return None
    facts = {
        key.decode(errors="replace"): (value or b"").decode(errors="replace")
        for key, value in info.properties.items()
    }
    records = sorted(info.parsed_scoped_addresses(), key=_guess_rank)
    hosts = list(dict.fromkeys(filter(_is_usable, [*(facts.get(key, "") for key in _RANKS), *records])))
    port = info.port or (_number(facts.get("gathering", ""), 2**16 - 1) if gatherings else 0)
    if not (hosts and port):
        return None
    return FoundGame(
        table=clean(name.removesuffix(f".{SERVICE}"), 64),
        name=clean(facts.get("name", ""), MAX_NAME),
        addresses=tuple(Address(host, port) for host in hosts[: 2 * _MAX_ADDRESSES]),
        free_seats=_number(facts.get("free", ""), MAX_PLAYERS),
        locked=facts.get("locked") == "1",
        started=facts.get("started") == "1",
        same_version=facts.get("version") == str(protocol.VERSION),
        host_number=_number(facts.get("host_number", ""), 2**31),
        instance=name,
    )


def _number(text: str, most: int) -> int:
    """0 for anything else."""
    return int(text) if text.isdecimal() and int(text) <= most else 0


def _guess_rank(host: str) -> tuple[object, ...]:
    """For an earlier release, which gives none. Homes use 192.168, and VPNs avoid it."""
    return not host.startswith("192.168."), "%" in host, ":" in host, host


def _is_usable(host: str) -> bool:
    """Whether it is an IP address, with an interface's number if and only if it needs one."""
    bare, marked, scope = host.partition("%")
    try:
        address = ipaddress.ip_address(bare)
    except ValueError:
        return False
    return scope.isdecimal() if address.version == 6 and address.is_link_local else not marked
