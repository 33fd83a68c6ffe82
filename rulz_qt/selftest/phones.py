"""A phone with no browser: it asks of the host what the page would, on the loopback address alone."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

import resources
from core import moves
from net.client import Client
from net.messages import requests
from net.web.phones import Phones
from rulz_qt.selftest import assets
from rulz_qt.selftest.games import latest
from rulz_qt.selftest.network import hosting
from rulz_qt.selftest.runner import require, until
from rulz_qt.widgets.window import MainWindow

if TYPE_CHECKING:
    from aiohttp import ClientSession


class _Page:
    def __init__(self, http: "ClientSession") -> None:
        self._http = http
        self._token = ""
        self._seen: dict[str, Any] = {}
        self._taps = 0

    async def require_files(self) -> int:
        names = [name for name in assets.inventory() if name.startswith("web/")]
        require("web/index.html" in names, "inventory.txt does not list the page")
        for name in names:
            async with self._http.get(name.removeprefix("web").removesuffix("index.html")) as response:
                is_whole = response.ok and await response.read() == resources.path(name).read_bytes()
                require(is_whole, f"{name} is not served as it is")
        return len(names)

    async def enter(self, invitation: str) -> None:
        answer = await self._post("/enter", invitation=invitation, language="en")
        require("token" in answer, "the invitation was refused")
        self._token = answer["token"]

    async def tap(self, label: str) -> None:
        """The button whose label begins so, once a screen has one."""
        while True:
            answer = await self._post("/poll", **self._seen)
            if "screen" in answer:
                self._seen = {"session": answer["session"], "version": answer["version"]}
                if name := next(_taps(answer["screen"]["foot"], label), None):
                    self._taps += 1
                    await self._post("/tap", **self._seen, number=self._taps, name=name)
                    return

    async def _post(self, path: str, **fields: object) -> Any:
        async with self._http.post(path, json={"token": self._token, **fields}) as response:
            require(response.ok, f"{path} was answered with {response.status}: {await response.text()}")
            answer = await response.json()
        require("unknown" not in answer, "the host forgot the phone")
        return answer


def _taps(part: dict[str, Any], label: str) -> Iterator[str]:
    if "tap" in part and part.get("label", "").startswith(label):
        yield part["tap"]
    for child in part.get("children", ()):
        yield from _taps(child, label)


async def phone_plays(_window: MainWindow) -> str:
    async with hosting() as table:
        phones, host = Phones(table), table.client
        try:
            invitation = await phones.open()
            require(any(map(any, invitation.modules())), "the QR code is blank")
            from aiohttp import ClientSession

            origin = f"http://{invitation.address}"
            async with ClientSession(origin, headers={"Origin": origin}) as http:
                page = _Page(http)
                files = await page.require_files()
                await page.enter(invitation.secret)
                await page.tap("Sit down")
                await until(lambda: host.lobby and host.lobby.can_start)
                host.send(requests.Start())
                await until(lambda: host.latest)
                if latest(host).view.active == 0:
                    await _pass_the_turn(host)
                await page.tap("Roll")
                await until(lambda: latest(host).view.active == 1 and latest(host).view.has_rolled)
        finally:
            phones.close()
            await phones.wait_closed()
    return f"a phone gets {files} files, joins and rolls at {invitation.address}"


async def _pass_the_turn(host: Client) -> None:
    """The first turn of a game: there is no rule, and no ladder within one roll."""
    host.send(requests.Play(0, moves.ROLL, latest(host).number))
    await until(lambda: latest(host).view.has_rolled)
    host.send(requests.Play(0, moves.END, latest(host).number))
