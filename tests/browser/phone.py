"""A phone in Chromium, worked by touch and by what a screen reader would call each control."""

import asyncio
import re
from contextlib import asynccontextmanager
from pathlib import Path

from playwright.async_api import expect

from tests.support.paths import ROOT

SCREENSHOTS = ROOT / "build" / "reports" / "phones"
PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
AUDIT = Path(__file__).with_name("audit.js").read_text("utf-8")
_UNNAMED = re.compile(
    r"^\s*- (?:button|checkbox|combobox|dialog|link|radio|slider|spinbutton|switch|tab|textbox)\b(?! \").*",
    re.MULTILINE,
)


class Phone:
    """One browser profile. `page` is Playwright's, for the tab in use."""

    def __init__(self, context, origins):
        self.context = context
        self.page = None
        self._origins = origins
        self._faults = []
        self._tolerated = []
        context.on("console", self._hear_console)
        context.on("weberror", lambda error: self._faults.append(f"uncaught: {error.error.stack}"))
        context.on("request", self._hear_request)
        context.on("dialog", lambda dialog: self._faults.append(f"a script's dialog: {dialog.message}"))

    def _hear_console(self, message):
        """Chromium reports here what the content security policy blocks, and each failed request."""
        if message.type in ("error", "warning"):
            self._faults.append(f"console: {message.text} ({message.location['url']})")

    def _hear_request(self, request):
        if not request.url.startswith(("data:", *self._origins)):
            self._faults.append(f"a request to elsewhere: {request.url}")

    def tolerate(self, pattern):
        """For the errors that a test causes on purpose."""
        self._tolerated.append(pattern)

    @property
    def faults(self):
        return [fault for fault in self._faults if not any(re.search(p, fault) for p in self._tolerated)]

    async def open(self, url):
        """In a new tab."""
        self.page = await self.context.new_page()
        await self.page.goto(url)

    def control(self, name, role="button"):
        """`name` is the whole accessible name, or a compiled pattern."""
        return self.page.get_by_role(role, name=name, exact=True)

    async def tap(self, name, role="button"):
        """The first control of that name, once it is there and enabled. Audits the screen on the way."""
        control = self.control(name, role).first
        await control.wait_for()
        await self.audit()
        # Playwright would wait too, but in steps of half a second.
        for _ in range(20):
            if await control.is_enabled():
                break
            await asyncio.sleep(0.03)
        await control.tap()

    async def choose(self, *beginnings):
        """Tap buttons in turn, by how their names begin."""
        for words in beginnings:
            # Playwright writes the pattern between slashes.
            await self.tap(re.compile("^" + re.escape(words).replace("/", r"\/")))

    async def place(self, half, column):
        await self.choose(f"Card: {half},", f"Put {half} in {column}")
        await self.control(re.compile(f"^{half}.*, in {column}$")).wait_for()

    async def write(self, name, text):
        await self.control(name, "textbox").fill(text)

    async def sees(self, text):
        """Wait for this text, or compiled pattern, anywhere on the screen. Audits the screen."""
        await expect(self.page.get_by_text(text).filter(visible=True).first).to_be_visible()
        await self.audit()

    async def outline(self):
        """The screen as a screen reader has it."""
        return await self.page.locator("body").aria_snapshot()

    async def audit(self):
        """Note any sideways overflow, target under 44 px or control with no name: the test will fail."""
        faults = await self.page.evaluate(AUDIT)
        faults += [f"no name: {line.strip()}" for line in _UNNAMED.findall(await self.outline())]
        self._faults += [fault for fault in faults if fault not in self._faults]

    async def screenshot(self, name):
        path = SCREENSHOTS / f"{name}.png"
        await self.page.screenshot(path=path, animations="disabled")
        return path

    async def sit(self, url, name):
        """Scan the code, give a name and take a seat."""
        await self.open(url)
        await self.page.get_by_role("textbox").first.fill(name)
        await self.page.keyboard.press("Enter")

    @asynccontextmanager
    async def locked(self):
        """No script runs, as when the screen is off. Chromium itself freezes no page that is being driven."""
        devtools = await self.context.new_cdp_session(self.page)
        paused = asyncio.Event()
        devtools.on("Debugger.paused", lambda _: paused.set())
        await devtools.send("Debugger.enable")
        await devtools.send("Debugger.pause")
        await paused.wait()
        try:
            yield
        finally:
            await devtools.detach()
