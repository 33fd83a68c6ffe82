"""What the page itself adds to the screens: the guard on taps, the focus, Back, the buzz and the language."""

import re
from dataclasses import replace

import pytest
from playwright.async_api import expect

from core import sets
from tests.browser.rig import until
from tests.support.network import position

HAND = ["red/3 draw/4"]
DECK = list(sets.standard().deck[:3])
#: As soon as the button has changed, so that no machine is too slow for it.
PRESS_TWICE = """(button) => new Promise((resolve, reject) => {
  setTimeout(reject, 20000);
  const before = button.dataset.final;
  new MutationObserver((_, observer) => {
    if (!button.dataset.final || button.dataset.final === before) return;
    observer.disconnect();
    button.click();
    resolve();
  }).observe(button, { attributes: true });
  button.click();
})"""


async def test_neither_a_double_tap_nor_a_slow_press_plays_the_button_that_comes_next(rig):
    ada, _ = await rig.at(position(2, hands=HAND, deck=DECK), [1], phones=1)
    await expect(ada.control("Draw a card")).to_be_enabled()
    await ada.control("Draw a card").evaluate(PRESS_TWICE)
    await expect(ada.control("Roll the die")).to_be_enabled()
    assert not rig.view.has_rolled
    await ada.control("Roll the die").hover()
    await ada.page.mouse.down()
    first = ada.page
    await ada.open(first.url)
    await ada.tap("Roll the die")
    ada.page = first
    await expect(ada.control("End my turn")).to_be_enabled()
    await first.mouse.up()
    await ada.tap("Rules")
    await ada.sees("Go and play")
    assert rig.view.active == 0


async def test_a_new_button_wakes_on_a_clock_whose_sums_round(rig):
    ada, _ = await rig.at(position(2, hands=HAND, deck=DECK), [1], phones=1)
    await expect(ada.control("Draw a card")).to_be_enabled()
    # Two readings of WebKit's clock: their difference is under 350, yet the first plus 350 is the second.
    await ada.page.evaluate("() => void (performance.now = () => 410.00000000000006)")
    await ada.tap("Draw a card")
    await expect(ada.control("Roll the die")).to_be_disabled()
    await ada.page.evaluate("() => void (performance.now = () => 760)")
    await expect(ada.control("Roll the die")).to_be_enabled()


async def test_a_rule_is_built_and_a_turn_played_by_keyboard(rig):
    ada, _ = await rig.at(position(2, hands=HAND, deck=DECK), [2], phones=1)
    keyboard = ada.page.keyboard

    async def press(name):
        await expect(ada.control(name)).to_be_focused()
        await expect(ada.control(name)).to_be_enabled()
        await keyboard.press("Enter")

    await ada.control(re.compile("^Card: Red")).press("Enter")
    await press("Put Red in IF")
    await ada.sees("If a player stops on a red square")
    await ada.control(re.compile("^Card: Draw")).press("Enter")
    await expect(ada.control("Put Draw in IF")).to_be_focused()
    await keyboard.press("Tab")
    await press("Put Draw in THEN")
    await ada.control("Lay the rule").focus()
    for name in ("Lay the rule", "Draw a card", "Roll the die", "End my turn"):
        await press(name)
    await until(lambda: rig.view.active == 1)


async def test_back_closes_an_inner_page_and_the_language_is_remembered(rig):
    ada, _ = await rig.at(position(2, hands=HAND), phones=1)
    for inner in ("Menu", "Board", re.compile("^Card: Red")):
        await ada.tap(inner)
        await expect(ada.page.get_by_text("Tap half a card")).to_be_hidden()
        await ada.page.go_back()
        await ada.sees("Tap half a card")
    await ada.tap("Menu")
    await ada.tap("Français")
    await expect(ada.page.locator("html")).to_have_attribute("lang", "fr")
    await ada.page.evaluate("localStorage.removeItem('rulz-token')")
    await ada.page.reload()
    await ada.sees("Tapez le code")


async def test_a_phone_buzzes_once_when_its_turn_comes(rig):
    ada, ben = await rig.at(position(2), [1, 1])
    await ben.page.evaluate("() => { window.buzzes = 0; navigator.vibrate = () => ++window.buzzes; }")
    await ada.tap(re.compile("^Roll"))
    await ada.tap("End my turn")
    await expect(ben.page.get_by_role("status")).to_contain_text("Your turn")
    for _ in range(100):
        if await ben.page.evaluate("window.buzzes"):
            break
        await ben.page.wait_for_timeout(100)
    await ben.tap(re.compile("^Roll"))
    await expect(ben.control("End my turn")).to_be_enabled()
    assert await ben.page.evaluate("window.buzzes") == 1


async def test_a_page_that_is_closed_by_its_button_leaves_nothing_for_back_to_undo(rig):
    ada, _ = await rig.at(position(2), phones=1)
    for name in ("Menu", "Go and play", "Board", "Play"):
        await ada.tap(name)
    await ada.control(re.compile("^Roll")).wait_for()
    for _ in range(100):
        if not await ada.page.evaluate("history.state?.spare"):
            break
        await ada.page.wait_for_timeout(50)
    await ada.page.go_back()
    assert ada.page.url == "about:blank"


async def test_the_chime_stays_off_when_the_host_starts_again(rig):
    ada, _ = await rig.at(position(2), phones=1)
    ada.tolerate("net::ERR_")
    chime, path = ada.control("Chime when I am asked"), rig.host.room.journal.path
    await ada.tap("Menu")
    await expect(chime).to_have_attribute("aria-pressed", "true")
    await chime.tap()
    await expect(chime).to_have_attribute("aria-pressed", "false")
    await rig.close_table()
    await rig.resume(path)
    await ada.page.reload()
    await ada.tap("Menu")
    await expect(chime).to_have_attribute("aria-pressed", "false")


@pytest.mark.parametrize(("cards", "part"), [(6, 1), (8, 0.4)])
async def test_the_sixth_card_of_a_large_hand_is_in_sight(rig, cards, part):
    state = position(2, hands=["red/3 " * cards])
    ada, _ = await rig.at(replace(state, settings=replace(state.settings, hand_size=8)), phones=1)
    await expect(ada.control(re.compile("^Card: Red")).nth(5)).to_be_in_viewport(ratio=part)
    await ada.audit()


async def test_the_board_is_seen_whole_under_a_question(rig):
    ada, _ = await rig.at(position(2, ["IF 2 THEN 1<"], ["red/3"]), [2], phones=1)
    await ada.choose("Roll")
    await ada.control("Apply rule 1").wait_for()
    await expect(ada.page.locator(".board")).to_be_in_viewport(ratio=1)
