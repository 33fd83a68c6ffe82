"""A turn in Firefox and in WebKit, with a mouse: neither driver has touch on every system."""

import re
from contextlib import asynccontextmanager

import pytest

from tests.browser import webdriver
from tests.browser.rig import until
from tests.support.network import position


@asynccontextmanager
async def firefox(program, home):
    async with webdriver.firefox(program("firefox-esr"), home) as window:
        yield window


@asynccontextmanager
async def webkit(program, home):
    from tests.support.trials import x_server  # It imports only where there are user ids.

    driver = program("Xvfb") and program("WebKitWebDriver")
    # A socket in /tmp would be shared with the displays outside the namespace.
    with x_server("-nolisten", "unix") as screen:
        async with webdriver.webkit(driver, home, screen["DISPLAY"]) as window:
            yield window


@pytest.mark.thorough
@pytest.mark.parametrize("browser", [firefox, webkit])
async def test_a_rule_is_built_and_applied(rig, program, tmp_path, browser):
    await rig.open()
    async with browser(program, tmp_path) as window:
        await window.open(rig.invitation.url)
        await window.write(re.compile("Your name"), "Zoé")
        await window.press(re.compile("Sit down"))
        await until(lambda: rig.screen.lobby.players)
        await rig.guest("Ben")
        await rig.start(position(hands=["red/3 gain_token/lose_token"]), [3])
        for name in ("Card: Score 3,.*", "Put Score 3 in IF", "Card: Gain.*", "Put Gain.* in THEN"):
            await window.press(re.compile(name))
        await window.press(re.compile("Lay the rule"))
        await window.press(re.compile("Roll.*"))
        await until(lambda: rig.view.tokens[0])
        await window.screenshot(browser.__name__)
        assert await window.faults() == []
        await window.press(re.compile("End my turn"))
        await until(lambda: rig.view.active == 1)
    assert rig.screen.latest.players[0].name == "Zoé"
    assert rig.rules == ["IF 3 THEN gain_token"]
