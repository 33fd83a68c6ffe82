"""What a request must be like to be answered, and the headers that every answer has."""

import asyncio
import ipaddress
import json
from http import HTTPStatus
from typing import Any, TypeVar

from aiohttp import web
from aiohttp.http import HttpProcessingError

from net.lan.addresses import Address

MAX_BODY = 2**14
_MAX_DEPTH = 8
_LONGEST_FIELD = 200

HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; font-src 'self'; "
        "media-src 'self'; connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    "X-Frame-Options": "DENY",
    "Cross-Origin-Resource-Policy": "same-origin",
    # With no referrer at all, some browsers send no true `Origin` either.
    "Referrer-Policy": "same-origin",
    "Cache-Control": "no-store",
    "Server": "RULZ",
}

T = TypeVar("T", str, int)


class BadRequest(Exception):
    def __init__(self, why: str, status: HTTPStatus = HTTPStatus.BAD_REQUEST) -> None:
        super().__init__(why)
        self.status = status


def check_sender(request: web.BaseRequest) -> None:
    """Another site can point its own name at this computer, or post to it. Neither is answered."""
    host = request.headers.get("Host", "").lower()
    if host not in _own_names(request):
        raise BadRequest("use the address that the host shows", HTTPStatus.MISDIRECTED_REQUEST)
    origin = request.headers.get("Origin")
    if origin != f"http://{host}" and (origin is not None or request.method == "POST"):
        raise BadRequest("this request comes from another site", HTTPStatus.FORBIDDEN)


def _own_names(request: web.BaseRequest) -> list[str]:
    """The address that this connection came to, whichever network the computer is on by now."""
    if (own := request.get_extra_info("sockname")) is None:
        return []
    ip = ipaddress.ip_address(own[0].partition("%")[0])
    ip = getattr(ip, "ipv4_mapped", None) or ip
    hosts = [str(ip), "localhost"] if ip.is_loopback else [str(ip)]
    return [str(Address(host, own[1])).removesuffix(":80") for host in hosts]


async def read_body(request: web.BaseRequest, patience: float) -> dict[str, Any]:
    if request.content_length is None:
        raise BadRequest("give the body's length", HTTPStatus.LENGTH_REQUIRED)
    if request.content_length > MAX_BODY:
        raise BadRequest(f"a body has at most {MAX_BODY} bytes", HTTPStatus.REQUEST_ENTITY_TOO_LARGE)
    try:
        async with asyncio.timeout(patience):
            body = json.loads((await request.read()).decode())
    except (OSError, HttpProcessingError, web.RequestPayloadError):
        raise BadRequest("the body did not come in time", HTTPStatus.REQUEST_TIMEOUT) from None
    except (ValueError, RecursionError):
        body = None
    if not isinstance(body, dict) or not _is_plain(body, _MAX_DEPTH):
        raise BadRequest(f"a body is a JSON object, at most {_MAX_DEPTH} deep, with finite numbers")
    return body


def _is_plain(value: object, depth: int) -> bool:
    if isinstance(value, dict | list):
        inside = value.values() if isinstance(value, dict) else value
        return depth > 0 and all(_is_plain(each, depth - 1) for each in inside)
    # Python reads NaN, and numbers that no browser could have sent.
    return not isinstance(value, int | float) or abs(value) <= 2**53


def field(body: dict[str, Any], name: str, default: T) -> T:
    value: T = body.get(name, default)
    if type(value) is not type(default) or len(str(value)) > _LONGEST_FIELD:
        raise BadRequest(f"{name} is of the wrong type, or too long")
    return value
