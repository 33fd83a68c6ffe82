"""What a browser may ask: the page's files by GET, and `/enter`, `/poll` and `/tap` by POST, in JSON."""

import asyncio
from collections.abc import Sequence
from contextlib import suppress
from http import HTTPStatus
from typing import Any, cast

from aiohttp import web

from net.messages.players import Player
from net.web import files
from net.web.checks import HEADERS, BadRequest, check_sender, field, read_body
from net.web.connections import Connection, Connections
from net.web.page.welcome import code_screen
from net.web.session import to_json
from net.web.sessions import NotAdmitted, Sessions
from net.wire.table_server import TableServer


class Site:
    def __init__(self, server: TableServer, people: Sequence[Player]) -> None:
        self._patience = server.timing.hello
        self.sessions = Sessions(server, people)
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
            check_sender(request)
            if request.method in ("GET", "HEAD"):
                return _file(request)
            if request.method != "POST":
                raise BadRequest("use GET or POST", HTTPStatus.NOT_IMPLEMENTED)
            answer = await self._post(connection, request.path, await read_body(request, self._patience))
            return web.Response(text=answer, content_type="application/json", headers=HEADERS)
        except BadRequest as error:
            response = web.Response(status=error.status, text=str(error), headers=HEADERS)
        except Exception as error:
            # Reported as any uncaught error is. aiohttp would only log it.
            context = {"message": "a phone's request failed", "exception": error}
            asyncio.get_running_loop().call_exception_handler(context)
            response = web.Response(status=HTTPStatus.INTERNAL_SERVER_ERROR, headers=HEADERS)
        response.force_close()
        return response

    async def _post(self, connection: Connection, path: str, body: dict[str, Any]) -> str:
        if not self._is_open:
            raise BadRequest("the table has closed", HTTPStatus.SERVICE_UNAVAILABLE)
        if path == "/enter":
            return self._enter(connection.address, body)
        if path not in ("/poll", "/tap"):
            raise BadRequest("there is no such request", HTTPStatus.NOT_FOUND)
        if (session := self.sessions.find(field(body, "token", ""))) is None:
            return to_json({"unknown": True})
        if path == "/poll":
            connection.is_polling = True
            try:
                return await session.poll(field(body, "session", ""), field(body, "version", 0))
            finally:
                connection.is_polling = False
        if not session.may_tap():
            raise BadRequest("too many taps", HTTPStatus.TOO_MANY_REQUESTS)
        seen, page, name = (field(body, name, "") for name in ("session", "page", "name"))
        try:
            session.tap(seen, page, field(body, "number", 0), name, body.get("value"))
        except ValueError as error:
            raise BadRequest(ascii(str(error))) from None
        return "{}"

    def _enter(self, address: str, body: dict[str, Any]) -> str:
        language, *proofs = (field(body, name, "") for name in ("language", "token", "invitation", "code"))
        try:
            return to_json({"token": self.sessions.admit(address, language, *proofs)})
        except NotAdmitted as refusal:
            # A page that was showing a table is told what became of it. An old token alone is no news.
            trouble = refusal.trouble or ("other_table" if field(body, "session", "") else "")
            return to_json({"screen": code_screen(language, trouble)})


def _file(request: web.BaseRequest) -> web.Response:
    if (file := files.find(request.path)) is None:
        raise BadRequest("there is no such file", HTTPStatus.NOT_FOUND)
    # A page never mixes the code of two releases. Pictures come and go at each move, and must not wait.
    kept = "max-age=3600" if request.path.startswith("/art/") else "no-cache"
    headers = HEADERS | {"Cache-Control": kept, "ETag": f'W/"{file.tag}"', "Vary": "Accept-Encoding"}
    if file.tag in request.headers.get("If-None-Match", ""):
        return web.Response(status=HTTPStatus.NOT_MODIFIED, headers=headers)
    headers["Content-Type"] = file.content_type
    # Safari plays no sound from a server that ignores this.
    with suppress(ValueError):
        if "Range" in request.headers and (part := range(len(file.data))[request.http_range]):
            headers["Content-Range"] = f"bytes {part[0]}-{part[-1]}/{len(file.data)}"
            body = file.data[part.start : part.stop]
            return web.Response(status=HTTPStatus.PARTIAL_CONTENT, body=body, headers=headers)
    if "gzip" in request.headers.get("Accept-Encoding", ""):
        return web.Response(body=file.gzipped, headers=headers | {"Content-Encoding": "gzip"})
    return web.Response(body=file.data, headers=headers)
