"""What a browser may ask: the page's files by GET, and `/enter`, `/poll` and `/tap` by POST, in JSON."""

import asyncio
import ipaddress
import json
from http import HTTPStatus
from typing import Any, TypeVar, cast

from aiohttp import web
from aiohttp.http import HttpProcessingError

from net.lan.addresses import Address
from net.web import files
from net.web.connections import Connection, Connections
from net.web.page.welcome import code_screen
from net.web.session import to_json
from net.web.sessions import NotAdmitted, Sessions
from net.wire.host_end import TableServer

MAX_BODY = 2**14
_MAX_DEPTH = 8
_LONGEST_FIELD = 200

_HEADERS = {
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


class _BadRequestError(Exception):
    def __init__(self, why: str, status: HTTPStatus = HTTPStatus.BAD_REQUEST) -> None:
        super().__init__(why)
        self.status = status


class Site:
    def __init__(self, server: TableServer) -> None:
        self._patience = server.timing.hello
        self.sessions = Sessions(server)
        self._is_open = True
        self.connections = Connections(self._answer, self._patience)

    def close(self) -> None:
        self._is_open = False
        self.sessions.close()
        self.connections.close()

    async def _answer(self, request: web.BaseRequest) -> web.Response:
        connection = cast(Connection, request.protocol)
        connection.request_began()
        try:
            _check_sender(request)
            if request.method in ("GET", "HEAD"):
                return _file(request)
            if request.method != "POST":
                raise _BadRequestError("use GET or POST", HTTPStatus.NOT_IMPLEMENTED)
            answer = await self._post(connection, request.path, await _body(request, self._patience))
            return web.Response(text=answer, content_type="application/json", headers=_HEADERS)
        except _BadRequestError as error:
            response = web.Response(status=error.status, text=str(error), headers=_HEADERS)
        except Exception as error:
            # Reported as any uncaught error is. aiohttp would only log it.
            context = {"message": "a phone's request failed", "exception": error}
            asyncio.get_running_loop().call_exception_handler(context)
            response = web.Response(status=HTTPStatus.INTERNAL_SERVER_ERROR, headers=_HEADERS)
        response.force_close()
        return response

    async def _post(self, connection: Connection, path: str, body: dict[str, Any]) -> str:
        if not self._is_open:
            raise _BadRequestError("the table has closed", HTTPStatus.SERVICE_UNAVAILABLE)
        if path == "/enter":
            return self._enter(connection.address, body)
        if path not in ("/poll", "/tap"):
            raise _BadRequestError("there is no such request", HTTPStatus.NOT_FOUND)
        if (session := self.sessions.find(_field(body, "token", ""))) is None:
            return to_json({"unknown": True})
        if path == "/poll":
            connection.is_polling = True
            try:
                return await session.poll(_field(body, "session", ""), _field(body, "version", 0))
            finally:
                connection.is_polling = False
        if not session.may_tap():
            raise _BadRequestError("too many taps", HTTPStatus.TOO_MANY_REQUESTS)
        seen, page, name = (_field(body, name, "") for name in ("session", "page", "name"))
        try:
            session.tap(seen, page, _field(body, "number", 0), name, body.get("value"))
        except ValueError as error:
            raise _BadRequestError(ascii(str(error))) from None
        return "{}"

    def _enter(self, address: str, body: dict[str, Any]) -> str:
        language, *proofs = (_field(body, name, "") for name in ("language", "token", "invitation", "code"))
        try:
            return to_json({"token": self.sessions.admit(address, language, *proofs)})
        except NotAdmitted as refusal:
            return to_json({"screen": code_screen(language, refusal.trouble)})


def _check_sender(request: web.BaseRequest) -> None:
    """Another site can point its own name at this computer, or post to it. Neither is answered."""
    host = request.headers.get("Host", "").lower()
    if host not in _own_names(request):
        raise _BadRequestError("use the address that the host shows", HTTPStatus.MISDIRECTED_REQUEST)
    origin = request.headers.get("Origin")
    if origin != f"http://{host}" and (origin is not None or request.method == "POST"):
        raise _BadRequestError("this request comes from another site", HTTPStatus.FORBIDDEN)


def _own_names(request: web.BaseRequest) -> list[str]:
    """The address that this connection came to, whichever network the computer is on by now."""
    if (own := request.get_extra_info("sockname")) is None:
        return []
    ip = ipaddress.ip_address(own[0].partition("%")[0])
    ip = getattr(ip, "ipv4_mapped", None) or ip
    hosts = [str(ip), "localhost"] if ip.is_loopback else [str(ip)]
    return [str(Address(host, own[1])).removesuffix(":80") for host in hosts]


def _file(request: web.BaseRequest) -> web.Response:
    if (file := files.find(request.path)) is None:
        raise _BadRequestError("there is no such file", HTTPStatus.NOT_FOUND)
    # Asked for again at each load, so that a page never mixes the files of two releases.
    headers = _HEADERS | {"Cache-Control": "no-cache", "ETag": f'W/"{file.tag}"', "Vary": "Accept-Encoding"}
    if file.tag in request.headers.get("If-None-Match", ""):
        return web.Response(status=HTTPStatus.NOT_MODIFIED, headers=headers)
    headers["Content-Type"] = file.content_type
    if "gzip" in request.headers.get("Accept-Encoding", ""):
        return web.Response(body=file.gzipped, headers=headers | {"Content-Encoding": "gzip"})
    return web.Response(body=file.data, headers=headers)


async def _body(request: web.BaseRequest, patience: float) -> dict[str, Any]:
    if request.content_length is None:
        raise _BadRequestError("give the body's length", HTTPStatus.LENGTH_REQUIRED)
    if request.content_length > MAX_BODY:
        raise _BadRequestError(f"a body has at most {MAX_BODY} bytes", HTTPStatus.REQUEST_ENTITY_TOO_LARGE)
    try:
        async with asyncio.timeout(patience):
            body = json.loads((await request.read()).decode())
    except (OSError, HttpProcessingError, web.RequestPayloadError):
        raise _BadRequestError("the body did not come in time", HTTPStatus.REQUEST_TIMEOUT) from None
    except (ValueError, RecursionError):
        body = None
    if not isinstance(body, dict) or not _is_plain(body, _MAX_DEPTH):
        raise _BadRequestError(f"a body is a JSON object, at most {_MAX_DEPTH} deep, with finite numbers")
    return body


def _is_plain(value: object, depth: int) -> bool:
    if isinstance(value, dict | list):
        inside = value.values() if isinstance(value, dict) else value
        return depth > 0 and all(_is_plain(each, depth - 1) for each in inside)
    # Python reads NaN, and numbers that no browser could have sent.
    return not isinstance(value, int | float) or abs(value) <= 2**53


def _field(body: dict[str, Any], name: str, default: T) -> T:
    value: T = body.get(name, default)
    if type(value) is not type(default) or len(str(value)) > _LONGEST_FIELD:
        raise _BadRequestError(f"{name} is of the wrong type, or too long")
    return value
