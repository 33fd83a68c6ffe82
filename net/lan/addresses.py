"""Addresses as people type them, and those of this computer that others can reach."""

import ipaddress
import os
import re
import socket
from collections.abc import Iterable
from enum import IntEnum
from typing import NamedTuple

import ifaddr

DEFAULT_PORT = 7859

#: An adapter gathers temporary addresses, which would crowd out those of the next.
_IPV6_PER_ADAPTER = 2
_HOST_NAME = re.compile(r"(?=.{1,253}$)[\w-]{1,63}(\.[\w-]{1,63})*\.?")


class _Kind(IntEnum):
    """Of an adapter, as far as its name tells."""

    ORDINARY = 0
    TUNNEL = 1
    #: To virtual machines, or else to the LAN itself.
    BRIDGE = 2
    #: To containers or virtual machines.
    INTERNAL = 3


#: The first that matches counts.
_NAMES = {
    _Kind.INTERNAL: r"^(docker|br-[0-9a-f]{12}|veth(?!ernet)|virbr|vmnet|vboxnet|lxc|lxd|incus|cni|flannel)"
    r"|^(cali|podman|awdl|llw)|vethernet \((wsl|default switch|nat|docker)|virtualbox|vmware",
    _Kind.BRIDGE: r"^(br-|bridge1\d\d)|vethernet|hyper-v virtual",
    _Kind.TUNNEL: r"^(tun|tap|utun|wg|zt|ppp|ipsec|ham\d)"
    r"|vpn|wireguard|wintun|tailscale|zerotier|hamachi|nordlynx|mullvad|proton|anyconnect|cscotun",
}


class _Own(NamedTuple):
    ip: ipaddress.IPv4Address | ipaddress.IPv6Address
    kind: _Kind
    interface: int

    @property
    def needs_scope(self) -> bool:
        """A link-local IPv6 address means nothing without the number of the guest's own interface."""
        return self.ip.version == 6 and self.ip.is_link_local


class Address(NamedTuple):
    host: str
    port: int = DEFAULT_PORT

    def __str__(self) -> str:
        return f"[{self.host}]:{self.port}" if ":" in self.host else f"{self.host}:{self.port}"


def parse_address(text: str) -> Address:
    """`host`, `host:port`, `::1` or `[::1]:port`, with any stray spaces. Raises ValueError."""
    typed = re.sub(r"[\s\u200b\ufeff]", "", re.sub(r"(?<=\w)\s+(?=\w)", "?", text))
    typed = re.sub(r"^[a-z]+://|/+$", "", typed, flags=re.IGNORECASE)
    if bracketed := re.fullmatch(r"\[(.*)\](?::(.*))?", typed):
        host, port = bracketed[1], bracketed[2]
    elif typed.count(":") == 1:
        host, port = typed.split(":")
    else:
        host, port = typed, ""
    if port and not (re.fullmatch(r"[0-9]{1,5}", port) and 0 < int(port) <= 65535):
        raise ValueError(f"{port[:20]!r} is not a port: it is a number from 1 to 65535")
    if re.fullmatch(r"[0-9.,]+", host):
        # A French keypad types commas, and some routers show 192.168.001.020.
        host = ".".join(
            part.lstrip("0") or part[:1] for part in host.replace(",", ".").rstrip(".").split(".")
        )
    elif ":" not in host and _HOST_NAME.fullmatch(host):
        return Address(host, int(port or DEFAULT_PORT))
    try:
        return Address(str(ipaddress.ip_address(host)), int(port or DEFAULT_PORT))
    except ValueError:
        raise ValueError(
            f"{text.strip()[:60]!r} is not an address, such as 192.168.1.20:{DEFAULT_PORT}"
        ) from None


def bind_address(given: str | None = None) -> str | None:
    """The one address to keep to: that given, or else `RULZ_BIND`'s. None means every interface."""
    chosen = (given or os.environ.get("RULZ_BIND", "")).strip().strip("[]")
    return {"": None, "::": None, "localhost": "127.0.0.1"}.get(chosen, chosen)


def is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host.lower() == "localhost"


def serving(bind: str | None, *, internal: bool = True) -> list[str]:
    """Where a host with this bind address can be reached."""
    if bind and bind != "0.0.0.0":
        return [bind]
    return [host for host in reachable(internal=internal) if bind is None or ":" not in host]


def reachable(adapters: Iterable[ifaddr.Adapter] | None = None, *, internal: bool = True) -> list[str]:
    """This computer's addresses but loopback, the likeliest first.

    Without `internal`, those of containers and the like are left out, if there is an ordinary one to give.
    """
    found = [own for own in _own(adapters) if not own.ip.is_loopback and not own.needs_scope]
    has_ordinary = any(own.kind is _Kind.ORDINARY and not own.ip.is_link_local for own in found)

    def rank(own: _Own) -> tuple[int, ...]:
        # With no ordinary adapter, a bridge is how this computer reaches its LAN.
        kind = _Kind.ORDINARY if own.kind is _Kind.BRIDGE and not has_ordinary else own.kind
        return kind is _Kind.INTERNAL, own.ip.is_link_local, kind, own.ip.version, not own.ip.is_private

    kept = (own for own in found if internal or not has_ordinary or own.kind is not _Kind.INTERNAL)
    ranked: list[_Own] = []
    for own in sorted(kept, key=rank):
        alike = [other for other in ranked if (other.interface, other.ip.version) == (own.interface, 6)]
        if own.ip.version == 4 or len(alike) < _IPV6_PER_ADAPTER:
            ranked.append(own)
    return list(dict.fromkeys(str(own.ip) for own in ranked))


def link_local() -> list[str]:
    """This computer's link-local IPv6 addresses, with no scope: all that a bare cable may give."""
    return [str(own.ip) for own in sorted(_own(), key=lambda own: own.kind) if own.needs_scope]


def interfaces(version: int) -> list[tuple[str, int]]:
    """The addresses from which this computer can multicast in this version of IP, each with its interface."""
    # Link-local first: only what is sent from such an address tells its receiver which link it came by.
    found = sorted(_own(), key=lambda own: not own.needs_scope)
    return [
        (str(own.ip), own.interface) for own in found if own.ip.version == version and _can_multicast(own)
    ]


def _can_multicast(own: _Own) -> bool:
    if own.ip.version == 4:
        return True
    # A new IPv6 address is listed a second or two before it can be used.
    try:
        with socket.socket(socket.AF_INET6, socket.SOCK_DGRAM) as trial:
            trial.bind((str(own.ip), 0, 0, own.interface if own.needs_scope else 0))
    except OSError:
        return False
    return not own.ip.is_loopback


def _own(adapters: Iterable[ifaddr.Adapter] | None = None) -> list[_Own]:
    try:
        adapters = ifaddr.get_adapters() if adapters is None else adapters
    except OSError:  # Asking takes a file descriptor.
        return []
    return [
        _Own(
            ipaddress.ip_address(ip.ip if isinstance(ip.ip, str) else ip.ip[0]),
            _kind_of(str(adapter.nice_name), str(ip.nice_name)),
            adapter.index or 0,
        )
        for adapter in adapters
        for ip in adapter.ips
    ]


def _kind_of(*names: str) -> _Kind:
    matches = (kind for kind, words in _NAMES.items() for name in names if re.search(words, name.lower()))
    return next(matches, _Kind.ORDINARY)
