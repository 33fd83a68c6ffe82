"""Addresses as people type them, and those of this computer that others can reach."""

import ipaddress
import os
import re
from collections.abc import Iterable
from typing import NamedTuple

import ifaddr

DEFAULT_PORT = 7859

_HOST_NAME = re.compile(r"(?=.{1,253}$)[\w-]{1,63}(\.[\w-]{1,63})*\.?")
_INSIDE_THIS_COMPUTER = re.compile(
    r"^(docker|br-|veth(?!ernet)|virbr|vmnet|vboxnet|lxc|lxd|incus|cni|flannel|cali|podman|bridge1\d\d|awdl|llw)"
    r"|vethernet|hyper-v virtual|virtualbox|vmware",
    re.IGNORECASE,
)
_TUNNEL = re.compile(r"^(tun|tap|utun|wg|zt|ppp|tailscale)|vpn|wireguard", re.IGNORECASE)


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


def serving(bind: str | None) -> list[str]:
    """Where a host with this bind address can be reached."""
    if bind == "0.0.0.0":
        return [host for host in reachable() if ":" not in host]
    return [bind] if bind else reachable()


def reachable(adapters: Iterable[ifaddr.Adapter] | None = None) -> list[str]:
    """This computer's addresses, the likeliest first: never loopback, nor a container's bridge."""
    ranked = []
    for adapter in ifaddr.get_adapters() if adapters is None else adapters:
        for ip in adapter.ips:
            names = (str(adapter.nice_name), str(ip.nice_name))
            address = ipaddress.ip_address(ip.ip if isinstance(ip.ip, str) else ip.ip[0])
            # A link-local IPv6 address means nothing without the guest's own interface name.
            if address.is_loopback or (address.version == 6 and address.is_link_local):
                continue
            if not any(map(_INSIDE_THIS_COMPUTER.search, names)):
                tunnel = any(map(_TUNNEL.search, names))
                ranked.append(
                    ((address.is_link_local, tunnel, address.version, not address.is_private), str(address))
                )
    return [address for _, address in sorted(ranked, key=lambda pair: pair[0])]
