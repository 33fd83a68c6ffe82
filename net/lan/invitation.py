"""One line that leads a desktop guest to a table, vouches for its certificate and stands for its password.

It is letters and digits alone, in either case, so that no messenger takes part of it for a link or a style.
"""

import base64
import ipaddress
import re
import struct
import unicodedata
import zlib
from dataclasses import dataclass, field

from net.lan.addresses import Address, parse_address

START = "RULZ1:"
#: Its whole size in bytes, the table, the fingerprint, the secret and the port. Then come the addresses, each
#: after its size, and a CRC-32.
_HEAD, _CHECK = struct.Struct(">B8s32s16sH"), struct.Struct(">I")
#: That keeps the first character a letter, so that the line is never also an address with a port.
_MAX_ADDRESSES = 6
_LINE = re.compile(START + r"(?![0-9])([A-Z2-7]*)")
#: Copied without the start, it could pass for a computer's name, and its secret would go to a name server.
#: No part of a name has 64 letters, and few names have 26 capitals.
_LATER_PART = re.compile(r"^[A-Z2-7]{26,}$|[A-Za-z2-7]{64}")
_DAMAGED = "this invitation is cut short, or has been changed: copy all of it again"


@dataclass(frozen=True, slots=True)
class Invitation:
    table: str
    #: In numbers and on one port, the likeliest first.
    addresses: tuple[Address, ...]
    fingerprint: str
    secret: bytes = field(repr=False)

    def __str__(self) -> str:
        numbers = [ipaddress.ip_address(address.host).packed for address in self.addresses]
        # IPv4 first, so that a VPN's address is not crowded out.
        places = b"".join(bytes([len(each)]) + each for each in sorted(numbers, key=len)[:_MAX_ADDRESSES])
        size, port = _HEAD.size + len(places) + _CHECK.size, self.addresses[0].port
        data = (
            _HEAD.pack(size, *map(bytes.fromhex, (self.table, self.fingerprint)), self.secret, port) + places
        )
        return START + base64.b32encode(data + _CHECK.pack(zlib.crc32(data))).decode().rstrip("=")


def is_invitation(text: str) -> bool:
    """Whether it is meant as one, whole or not."""
    return _letters(text) is not None or bool(_LATER_PART.search("".join(text.split())))


def parse_place(text: str) -> Address | Invitation:
    """Whichever a player has typed or pasted. Raises ValueError."""
    return parse_invitation(text) if is_invitation(text) else parse_address(text)


def parse_invitation(text: str) -> Invitation:
    """Whatever spaces, breaks and quoting marks are in it, and whatever is round it. Raises ValueError."""
    letters = _letters(text) or ""
    data = base64.b32decode(letters + "A" * (-len(letters) % 8))
    whole = data[: data[0]] if data else b""
    data, check = whole[: -_CHECK.size], whole[-_CHECK.size :]
    if len(data) <= _HEAD.size or _CHECK.pack(zlib.crc32(data)) != check:
        raise ValueError(_DAMAGED)
    _, table, fingerprint, secret, port = _HEAD.unpack_from(data)
    places, addresses = data[_HEAD.size :], []
    while places:
        if places[0] not in (4, 16) or len(places) <= places[0] or not port:
            raise ValueError(_DAMAGED)
        addresses.append(Address(str(ipaddress.ip_address(places[1 : 1 + places[0]])), port))
        places = places[1 + places[0] :]
    return Invitation(table.hex(), tuple(addresses), fingerprint.hex(), secret)


def _letters(text: str) -> str | None:
    found = _LINE.search(re.sub(r"[^A-Z0-9:]", "", unicodedata.normalize("NFKC", text).upper()))
    return found[1] if found else None
