"""Where this computer last sat as a guest, so that Continue can go back there after a restart."""

import time
from typing import NamedTuple

from rulz_qt.preferences import preferences


class LastSeat(NamedTuple):
    table: str
    address: str
    #: The seat's token is kept under the player's name.
    name: str
    since: float


def recall() -> LastSeat | None:
    if not preferences.guest_address:
        return None
    return LastSeat(
        preferences.guest_table, preferences.guest_address, preferences.guest_name, preferences.guest_since
    )


def remember(table: str, address: str, name: str) -> None:
    preferences.update(guest_table=table, guest_address=address, guest_name=name, guest_since=time.time())


def forget(address: str) -> None:
    if preferences.guest_address == address:
        preferences.update(guest_table="", guest_address="", guest_name="", guest_since=0.0)
