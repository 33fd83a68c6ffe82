"""Debian's Firefox and WebKit, which Playwright cannot drive: it needs builds of its own.

Both take WebDriver's commands, Firefox over Marionette and WebKit over HTTP.
"""

import asyncio
import base64
import json
import os
import signal
import subprocess
import time
from contextlib import asynccontextmanager, contextmanager, suppress

import aiohttp

from tests.browser.phone import AUDIT, SCREENSHOTS
from tests.browser.rig import PATIENCE

#: Marionette's default. Nothing else listens in the namespace.
_PORT = 2828
_ELEMENT = "element-6066-11e4-a52e-4f735466cecf"
_ENABLED = ":enabled:not([aria-disabled])"
_ROUTES = {
    "Navigate": "POST url",
    "SetWindowRect": "POST window/rect",
    "ExecuteScript": "POST execute/sync",
    "TakeScreenshot": "GET screenshot",
    "FindElements": "POST elements",
    "GetComputedLabel": "GET element/{id}/computedlabel",
    "ElementClick": "POST element/{id}/click",
    "ElementSendKeys": "POST element/{id}/value",
}
_NOTE_ERRORS = """
window.faults = [];
addEventListener("error", (event) => faults.push(event.message));
addEventListener("unhandledrejection", (event) => faults.push(String(event.reason)));
addEventListener("securitypolicyviolation", (event) => faults.push(event.violatedDirective));
"""


class Refused(Exception):
    """The browser could not do that, or not yet."""


async def _retried(attempt):
    deadline = time.monotonic() + 2 * PATIENCE
    while time.monotonic() < deadline:
        with suppress(Refused, ConnectionError, aiohttp.ClientConnectorError):
            return await attempt()
        await asyncio.sleep(0.1)
    return await attempt()


class Window:
    def __init__(self, command):
        self._command = command

    async def open(self, url):
        await self._command("Navigate", url=url)
        await self.evaluate(_NOTE_ERRORS)
        await self._command("SetWindowRect", width=360, height=740)

    async def evaluate(self, script):
        return await self._command("ExecuteScript", script=script, args=[], sandbox=None)

    async def _with_control(self, pattern, command, **parameters):
        """The first that is enabled, and whose name the browser itself computes as `pattern`."""

        async def attempt():
            names = []
            for element in await self._command("FindElements", using="css selector", value=_ENABLED):
                names.append(await self._command("GetComputedLabel", id=element[_ELEMENT]))
                if pattern.fullmatch(names[-1]):
                    return await self._command(command, id=element[_ELEMENT], **parameters)
            raise Refused(f"no {pattern.pattern} among {names}")

        await _retried(attempt)

    async def press(self, pattern):
        await self._with_control(pattern, "ElementClick")

    async def write(self, pattern, text):
        await self._with_control(pattern, "ElementSendKeys", text=text)

    async def faults(self):
        return await self.evaluate(f"const audit = {AUDIT} return [...faults, ...audit()]")

    async def screenshot(self, name):
        SCREENSHOTS.mkdir(parents=True, exist_ok=True)
        picture = await self._command("TakeScreenshot", full=False)
        (SCREENSHOTS / f"{name}.png").write_bytes(base64.b64decode(picture))


@contextmanager
def _started(*command, home, **variables):
    """With all the processes that it starts, and none of the user's files or proxies."""
    variables |= {"HOME": str(home), "PATH": os.environ["PATH"], "LANG": "en_GB.UTF-8"}
    quiet = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.DEVNULL)
    with subprocess.Popen(command, env=variables, start_new_session=True, **quiet) as process:
        try:
            yield
        finally:
            os.killpg(process.pid, signal.SIGKILL)


@asynccontextmanager
async def firefox(path, home):
    async def receive():
        return json.loads(await reader.readexactly(int((await reader.readuntil(b":"))[:-1])))

    async def command(name, **parameters):
        message = json.dumps([0, 0, f"WebDriver:{name}", parameters]).encode()
        writer.write(b"%d:%s" % (len(message), message))
        _, _, error, result = await receive()
        if error:
            raise Refused(error["message"])
        return result.get("value") if isinstance(result, dict) else result

    with _started(path, "--headless", "--marionette", "--profile", home, home=home):
        reader, writer = await _retried(lambda: asyncio.open_connection("127.0.0.1", _PORT))
        try:
            await receive()
            await command("NewSession")
            yield Window(command)
        finally:
            writer.close()


@asynccontextmanager
async def webkit(path, home, display):
    async def ask(method, route, parameters):
        body = parameters if method == "POST" else None
        async with http.request(method, f"http://127.0.0.1:{_PORT}/{route}", json=body) as response:
            value = (await response.json())["value"]
        if not response.ok:
            raise Refused(value["message"] or value["error"])
        return value

    async def command(name, **parameters):
        method, route = _ROUTES[name].format(**parameters).split()
        return await ask(method, f"session/{session['sessionId']}/{route}", parameters)

    with _started(path, f"--port={_PORT}", home=home, DISPLAY=display, WEBKIT_DISABLE_COMPOSITING_MODE="1"):
        async with aiohttp.ClientSession(timeout=aiohttp.ClientTimeout(3 * PATIENCE)) as http:
            session = await _retried(lambda: ask("POST", "session", {"capabilities": {}}))
            yield Window(command)
