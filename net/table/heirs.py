"""What a host tells its guests of who may follow it."""

import ipaddress
from collections.abc import Iterable, Sequence
from dataclasses import replace

from net.messages.succession import Heir, Succession
from net.storage.credentials import ENCRYPTED, GONE, RECLAIM, reclaim_key, reclaim_secret, token_key
from net.storage.saves.entries import HOST_KEY, Seat
from net.table.attendees import Member, on_plain_link


def inherited_key(key: str) -> str:
    """What the key of an encrypted link becomes at an heir's table."""
    return RECLAIM + key.removeprefix(ENCRYPTED)


def listed(seats: Sequence[Seat], members: Iterable[Member], before: Iterable[Heir]) -> tuple[Heir, ...]:
    """One whose link is down keeps its place, so that guests who saw different lobbies agree on the order."""
    known = {heir.key: heir for heir in before}
    for member in (member for member in members if member.key.startswith(ENCRYPTED)):
        known.pop(key := inherited_key(member.key), None)
        if member.heir is not None:
            known[key] = replace(member.heir, key=key)
    is_program = {
        inherited_key(seat.key): seat.player.bot is not None for seat in seats if seat.key and not seat.left
    }
    # One on the host's own computer is of no use to the others, and a program leaves after one game.
    heirs = (known[key] for key in is_program if key in known)
    return tuple(sorted(heirs, key=lambda heir: (_is_here(heir), is_program[heir.key])))


def _is_here(heir: Heir) -> bool:
    return all(ipaddress.ip_address(address).is_loopback for address in heir.addresses)


def succession(seats: Iterable[Seat], heirs: tuple[Heir, ...], own_token: str) -> Succession:
    host_key = reclaim_key(reclaim_secret(bytes.fromhex(own_token)))

    def key_of(seat: Seat) -> str | None:
        if seat.key is None or seat.key.startswith((RECLAIM, GONE)):
            return seat.key
        if seat.key == HOST_KEY:
            return host_key
        if seat.key.startswith(ENCRYPTED):
            return inherited_key(seat.key)
        # By this, the heir can tell a guest of an earlier release why it has no seat.
        return GONE + (seat.key if on_plain_link(seat) else token_key(seat.key.encode()))

    return Succession(heirs, tuple(map(key_of, seats)), host_key)
