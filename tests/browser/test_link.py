"""`link.js` in a browser: coming in, and coming back after whatever a phone or a host may do."""

import asyncio

import pytest

from core.words.language import load
from net.messages import requests
from net.messages.notices import Chat
from tests.browser.rig import until
from tests.support.network import position

HANDS = ["red/3", "blue/4"]
NO_STORAGE = """Object.defineProperty(window, "localStorage", {
    get() { throw new DOMException("blocked", "SecurityError"); } })"""
NO_ANSWER = "net::ERR_"
# In the page itself: a route that Playwright adds to an open page may miss the next request.
LOSE_A_TAPS_ANSWER = """() => {
  const send = fetch, statuses = [];
  window.sentTwice = new Promise((resolve, reject) => {
    setTimeout(reject, 20000);
    window.fetch = async (path, options) => {
      const response = await send(path, options);
      if (path === "/tap" && statuses.push(response.status) === 1) throw new TypeError("lost");
      if (statuses.length === 2) resolve(statuses);
      return response;
    };
  });
}"""
NEVER_ANSWER_A_POLL = """() => {
  const send = fetch;
  window.pollIsDead = new Promise((resolve, reject) => {
    setTimeout(reject, 20000);
    window.fetch = (path, options) => {
      if (path !== "/poll") return send(path, options);
      window.fetch = send;
      resolve();
      return new Promise((_, giveUp) => options.signal.addEventListener("abort", giveUp));
    };
  });
}"""


def french(words):
    return load("fr").say(words)


async def test_the_invitation_leaves_the_address_and_no_url_holds_a_secret(rig):
    await rig.open()
    phone, urls = await rig.phone(), []
    phone.context.on("request", lambda request: urls.append(request.url.partition("#")[0]))
    await phone.sit(rig.invitation.url, "Ada")
    await until(lambda: rig.screen.lobby.players)
    token = await phone.page.evaluate("localStorage['rulz-token']")
    assert phone.page.url == f"http://{rig.invitation.address}/"
    assert not any(secret in url for url in urls for secret in (rig.invitation.secret, token[:32]))


async def test_someone_who_types_the_address_gives_the_code(rig):
    await rig.open()
    phone = await rig.phone()
    await phone.open(f"http://{rig.invitation.address}")
    await phone.write("Code", "12")
    await phone.tap("Join")
    await phone.sees("That is not the code")
    await phone.tap("Français")
    await phone.sees(french("Join the game"))
    await phone.write(french("Code"), rig.invitation.code)
    await phone.page.keyboard.press("Enter")
    await phone.sees(french("Sit down"))


@pytest.mark.parametrize("has_storage", [True, False])
async def test_a_reload_and_the_back_button_return_to_the_seat(rig, has_storage):
    await rig.open()
    phone = await rig.phone()
    if not has_storage:
        await phone.context.add_init_script(NO_STORAGE)
    await phone.sit(rig.invitation.url, "Ada")
    await phone.sees("Change")
    await phone.page.reload()
    await phone.sees("Change")
    await phone.page.goto("about:blank")
    await phone.page.go_back()
    await phone.sees("Change")
    await phone.page.goto(rig.invitation.url)
    await phone.tap("Change my name or pawn")
    await phone.sees("Keep these")
    assert [player.name for player in rig.screen.lobby.players] == ["Ada"]


async def test_two_tabs_both_play(rig):
    ada, _ = await rig.at(position(hands=HANDS), dice=[2], phones=1)
    first = ada.page
    await ada.open(rig.invitation.url)
    await ada.tap("Draw a card")
    ada.page = first
    await ada.tap("Roll the die")
    await until(lambda: rig.view.has_rolled)


async def test_a_tap_whose_answer_is_lost_plays_once(rig):
    ada, _ = await rig.at(position(hands=HANDS), phones=1)
    await ada.tap("Chat")
    await ada.page.get_by_role("textbox").fill("Hello")
    await ada.page.evaluate(LOSE_A_TAPS_ANSWER)
    await ada.page.keyboard.press("Enter")
    assert await ada.page.evaluate("sentTwice") == [200, 200]
    await ada.sees("Hello")
    assert [line.text for line in rig.screen.all(Chat)] == ["Hello"]


async def test_a_poll_that_died_in_the_phones_sleep_is_given_up_when_it_wakes(rig):
    await rig.open()
    ada = await rig.seat("Ada")
    await ada.page.evaluate(NEVER_ANSWER_A_POLL)
    await rig.guest("Ben")
    await ada.page.evaluate("pollIsDead")
    await rig.guest("Cleo")
    async with asyncio.timeout(10), ada.page.expect_request("**/poll"):
        await ada.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    await ada.sees("Cleo")


async def test_a_lost_link_is_said_and_mends_itself(rig):
    await rig.open()
    ada = await rig.seat("Ada")
    ada.tolerate(NO_ANSWER)
    await ada.context.set_offline(True)
    await rig.guest("Ben")
    await ada.sees("The link to the host is down")
    await ada.context.set_offline(False)
    await ada.page.get_by_text("The link to the host is down").wait_for(state="hidden")
    await ada.sees("Ben")


async def test_a_page_comes_back_by_itself_when_its_table_is_resumed(rig):
    ada, _ = await rig.at(position(hands=HANDS), phones=1)
    ada.tolerate(NO_ANSWER)
    await ada.tap("Draw a card")
    await ada.sees("Roll")
    path, port = rig.host.path, rig.host.port
    await rig.close_table()
    await ada.sees("The host has closed the table")
    await rig.open(port=port)
    await ada.sees("That invitation was for another table")
    await ada.page.goto(rig.invitation.url)
    await ada.sees("Sit down")
    await rig.close_table()
    await rig.resume(path)
    await ada.tap("Roll the die")
    await until(lambda: rig.view.has_rolled)


async def test_a_removed_phone_is_told_so(rig):
    await rig.open()
    ada = await rig.seat("Ada")
    rig.screen.send(requests.RemovePlayer(0))
    await ada.sees("The host has removed you")
