"""Tokens, polls, taps and sleep, under a page that only counts and passes requests on."""

import asyncio
import stat
import sys

import pytest

from net.lan.host import HostError
from net.messages import requests
from net.messages.notices import Cause, Chat, TableRefusal
from net.messages.players import Player
from net.storage import paths
from net.web import session, sessions, site
from net.web.door import JoinRefused
from net.web.page.phone import Phone
from net.web.phones import Phones
from net.wire import limits
from tests.support.network import Seen, closing, join, now, open_table, people, resume, settle, until
from tests.support.web import Tab, buttons_of, open_phones


class PlainPhone:
    """Stands for `Phone`."""

    def __init__(self, join, language, changed, peek, has_heir, people):
        self.join, self.changed = join, changed
        self.count, self.drawn, self.seen, self.refusal = 0, 0, None, None
        self.made.append(self)

    def come_back(self, players=()):
        try:
            self.seen = Seen(self.join(players, ""))
            self.seen.subscribe(lambda _: self.changed())
        except JoinRefused as refusal:
            self.refusal = refusal.cause.name

    def screen(self):
        self.drawn += 1
        seats, cause = (self.seen.lobby.seats, self.seen.status.cause) if self.seen else (None, None)
        return {"count": self.count, "seats": seats, "cause": cause.name if cause else self.refusal}

    def tap(self, name, value):
        match name:
            case "count":
                self.count += 1
            case "sit":
                self.come_back([Player(value, 0)] if value else [])
            case "say":
                self.seen.chat(value)
            case "ready":
                self.seen.send(requests.SetReady(value))
            case "bad":
                raise ValueError("no such thing")
        self.changed()

    def close(self):
        if self.seen:
            self.seen.close()


@pytest.fixture(autouse=True)
def made(monkeypatch):
    """The pages' phones, oldest first."""
    monkeypatch.setattr(PlainPhone, "made", [], raising=False)
    monkeypatch.setattr(session, "Phone", PlainPhone)
    monkeypatch.setattr(site, "code_screen", lambda _, trouble: {"trouble": trouble})
    return PlainPhone.made


async def seated(phones, name):
    tab = (await Tab(phones).scan()).follow()
    await tab.tap("sit", name)
    return tab


async def started(**options):
    table, phones = await open_phones(players=people(1), path=paths.new_save(), **options)
    tab = await seated(phones, "Ada")
    await tab.tap("ready", True)
    table.client.send(requests.Start())
    await settle()
    assert table.client.latest
    return table, phones, tab


async def shut(table, phones):
    table.close()
    await asyncio.gather(table.wait_closed(), phones.wait_closed())
    await settle()


# Coming in.


async def test_an_invitation_gives_a_seat_at_a_locked_table():
    table, phones = await open_phones(password=" sesame ")
    tab = await seated(phones, "Ada")
    assert tab.screen["seats"] == [0]
    assert (table.client.lobby.phones, table.client.lobby.password) == ((0,), "sesame")
    assert tab.invitation.url == f"http://{tab.address}/#{tab.invitation.secret}"
    assert not any(b"sesame" in response.body for response in tab.heard)


async def test_nothing_is_told_or_done_without_a_token_of_this_table(made):
    _, phones = await open_phones()
    theirs = (await Tab((await open_phones())[1]).scan()).token
    ours = (await Tab(phones).scan()).token
    for token in ("", theirs, ours[:33] + theirs[33:]):
        tab = Tab(phones, token)
        assert not await tab.enter()
        assert tab.screen == {"trouble": ""}
        assert await tab.poll() == (await tab.tap("count")).json == {"unknown": True}
    for proof in ({"invitation": phones.invitation.secret[:-1]}, {"session": "of another table"}):
        assert not await tab.enter(**proof)
        assert tab.screen == {"trouble": "other_table"}
    assert [phone.count for phone in made] == [0, 0]


async def test_a_code_may_be_typed_with_spaces_or_wide_digits():
    _, phones = await open_phones()
    code = phones.invitation.code
    wide = "".join(chr(0xFF10 + int(digit)) for digit in code)
    for typed in (code, f" {code[:3]} {code[3:]}", wide):
        assert await Tab(phones).enter(code=typed)
    tab = Tab(phones)
    assert not await tab.enter(code=code + "0")
    assert tab.screen == {"trouble": "wrong"}


async def guesses_looked_at(phones, sources):
    tabs = [Tab(phones, source=source) for source in sources]
    await asyncio.gather(*(tab.enter(code="1") for tab in tabs))
    return sum(tab.screen == {"trouble": "wrong"} for tab in tabs)


async def test_guesses_are_slowed_even_when_sent_at_once():
    _, phones = await open_phones()
    assert await guesses_looked_at(phones, ["127.0.0.1"] * 30) == 5
    tab = Tab(phones)
    assert not await tab.enter(code=phones.invitation.code)
    assert tab.screen == {"trouble": "wait"}
    assert await Tab(phones).enter(invitation=phones.invitation.secret)
    await asyncio.sleep(5.1)
    assert await tab.enter(code=phones.invitation.code)


@pytest.mark.skipif(sys.platform == "darwin", reason="macOS has one loopback address")
async def test_guesses_from_many_addresses_are_slowed_together():
    _, phones = await open_phones()
    assert await guesses_looked_at(phones, [f"127.0.0.{at}" for at in range(2, 42)]) == 20


async def test_a_refused_join_says_why():
    _, phones = await open_phones(capacity=2, players=people(2))
    assert (await seated(phones, "Ada")).screen["cause"] == "TABLE_FULL"


async def test_a_removed_phone_is_told_so_and_may_ask_again():
    table, phones = await open_phones()
    tab = await seated(phones, "Ada")
    table.client.send(requests.RemovePlayer(0))
    await settle()
    assert (tab.screen["cause"], table.room.seats) == ("REMOVED", ())
    await tab.tap("sit", "Ada")
    assert (tab.screen["cause"], tab.screen["seats"]) == (None, [0])


async def test_a_new_password_changes_the_invitation_and_keeps_those_who_are_in():
    table, phones = await open_phones()
    ada, nuisance, watcher = (
        await seated(phones, "Ada"),
        await seated(phones, "Eve"),
        await seated(phones, None),
    )
    for request in (requests.RemovePlayer(1), requests.SetPassword("new")):
        table.client.send(request)
    await settle()
    assert (await nuisance.tap("sit", "Eve")).json == {"unknown": True}
    assert not await nuisance.enter(invitation=nuisance.invitation.secret)
    assert [(await tab.tap("count")).json for tab in (ada, watcher)] == [{}, {}]
    assert (await seated(phones, "Ben")).screen["seats"] == [1]


async def test_a_phone_is_no_host_and_holds_no_game_in_play(made):
    await started()
    phone = made[0].seen
    phone.send(requests.SetPassword("mine"))
    await settle()
    assert (phone.refusals, phone.record, phone.can_save) == ([TableRefusal.HOST_ONLY], None, False)


# Polls and taps.


async def test_a_poll_waits_for_a_screen_that_differs(made):
    tab, began = await Tab((await open_phones())[1]).scan(), now()
    poll = asyncio.create_task(tab.poll())
    await tab.tap("nothing")
    assert (await poll, round(now() - began)) == ({}, session.POLL_SECONDS)
    poll, began = asyncio.create_task(tab.poll()), now()
    await settle()
    await tab.tap("count")
    assert ((await poll)["screen"]["count"], round(now() - began)) == (1, 0)


async def test_no_screen_is_worked_out_until_a_page_asks(made):
    tab = await Tab((await open_phones())[1]).scan()
    for _ in range(3):
        await tab.tap("count")
    assert made[0].drawn == 1
    assert ((await tab.poll())["screen"]["count"], made[0].drawn) == (3, 2)


async def test_two_tabs_share_a_seat_and_a_countdown_does_not_keep_them_busy(monkeypatch):
    screen = PlainPhone.screen
    monkeypatch.setattr(PlainPhone, "screen", lambda phone: {**screen(phone), "left": -phone.drawn})
    _, phones = await open_phones()
    first = await seated(phones, "Ada")
    second = (await Tab(phones, first.token).scan()).follow()
    assert second.screen["left"] < first.screen["left"]
    await first.tap("count")
    await second.tap("count")
    await asyncio.sleep(1)
    assert [(tab.screen["count"], tab.screen["seats"]) for tab in (first, second)] == [(2, [0])] * 2
    assert len(second.heard) == 5


async def test_a_tap_that_is_sent_again_or_comes_late_plays_once(made):
    tab = await Tab((await open_phones())[1]).scan()
    for number in (1, 1, 3, 2, 3):
        assert (await tab.tap("count", number=number)).json == {}
    assert made[0].count == 2
    assert (await tab.tap("bad")).status == 400


async def test_one_poll_too_many_ends_the_oldest():
    tab, polls = await Tab((await open_phones())[1]).scan(), []
    for _ in range(session.MAX_POLLS + 2):
        polls.append(asyncio.create_task(tab.poll()))
        await settle()
    assert [poll.done() for poll in polls] == [True] * 2 + [False] * session.MAX_POLLS
    await asyncio.gather(*polls)


async def test_chat_has_a_guests_limit():
    table, phones = await open_phones()
    screen, tab = Seen(table.client), await seated(phones, "Ada")
    for _ in range(limits.CHAT.burst + 5):
        await tab.tap("say", "Hello")
    assert len(screen.all(Chat)) == limits.CHAT.burst


@pytest.mark.parametrize(("name", "limit"), [("ready", limits.CHANGES.each), ("count", limits.MESSAGES)])
async def test_a_phone_that_taps_too_fast_is_made_to_wait_and_keeps_its_seat(name, limit):
    table, phones = await open_phones()
    tab, taps = await seated(phones, "Ada"), 0
    while (await tab.tap(name, False)).status == 200:
        taps += 1
        assert taps < 1.1 * limit.burst
    assert taps >= limit.burst
    await asyncio.sleep(table.server.timing.slowest_retry)
    assert (await tab.tap("ready", True)).status == 200
    assert table.client.lobby.ready == (True,)


# Sleep.


async def test_a_phone_is_asleep_once_it_stops_polling_and_keeps_its_seat():
    table, phones = await open_phones()
    tab = await seated(phones, "Ada")
    member = table.room.members[-1]
    await asyncio.sleep(60)
    assert not member.is_asleep
    tab.close()
    await asyncio.sleep(table.server.timing.silence - 1)
    assert not member.is_asleep
    await asyncio.sleep(2 * sessions.FORGOTTEN_SECONDS)
    assert member.is_asleep
    assert (await Tab(phones, tab.token).poll())["screen"]["seats"] == [0]
    assert not member.is_asleep


async def test_a_spectator_who_sleeps_for_long_is_forgotten_but_needs_no_code():
    table, phones = await open_phones()
    tab = await seated(phones, None)
    assert table.client.lobby.spectators
    tab.close()
    await asyncio.sleep(1.2 * sessions.FORGOTTEN_SECONDS)
    assert (table.client.lobby.spectators, await tab.poll()) == ((), {"unknown": True})
    assert await tab.enter()


async def test_sessions_are_bounded_and_a_seatless_sleeper_makes_room(monkeypatch):
    monkeypatch.setattr(sessions, "MAX_SESSIONS", 2)
    _, phones = await open_phones()
    player, idler, late = await seated(phones, "Ada"), await Tab(phones).scan(), Tab(phones)
    player.close()
    assert not await late.enter(invitation=late.invitation.secret)
    assert late.screen == {"trouble": "full"}
    await asyncio.sleep(10)
    await late.scan()
    assert await idler.poll() == {"unknown": True}
    assert "unknown" not in await player.poll()


# Closing and resuming.


async def test_a_phone_hears_that_the_table_has_closed():
    table, phones, tab = await started()
    await shut(table, phones)
    assert (tab.screen["cause"], phones.invitation) == (Cause.HOST_LEFT.name, None)
    with pytest.raises(ConnectionRefusedError):
        await tab.poll()
    with pytest.raises(HostError, match="closed"):
        await phones.open()


async def test_so_does_one_that_has_yet_to_sit_down_or_whose_lobby_is_kept(monkeypatch):
    table, phones = await open_phones(path=paths.new_save())
    monkeypatch.setattr(session, "Phone", Phone)
    tabs = [(await Tab(phones).scan()).follow() for _ in range(2)]
    await tabs[0].tap(buttons_of(tabs[0].screen)["Sit down"])
    table.room.keep_lobby()
    await shut(table, phones)
    assert [tab.screen["say"] for tab in tabs] == ["The host has closed the table."] * 2


async def test_a_resumed_table_has_its_address_and_knows_its_tokens(made):
    table, phones, tab = await started()
    path, watcher = table.path, await seated(phones, None)
    await shut(table, phones)
    table = await resume(path, port=0)
    phones = closing(Phones(table))
    assert (phones.was_open, await phones.open()) == (True, tab.invitation)
    assert await tab.poll() == {"unknown": True}
    assert await tab.enter()
    assert await watcher.enter()
    await tab.tap("count")  # Made before the host stopped, so it may have been played.
    assert (await tab.poll())["screen"] == {"count": 0, "seats": [1], "cause": None}
    assert table.client.lobby.players[1].connected


async def test_a_seat_is_still_held_after_another_game_at_the_same_address():
    table, phones, tab = await started()
    path = table.path
    await shut(table, phones)
    elsewhere = await Tab((await open_phones())[1], tab.token).scan()
    _, phones = await open_phones(await resume(path))
    back = Tab(phones, elsewhere.token)
    assert await back.enter()
    assert (await back.poll())["screen"]["seats"] == [1]


async def test_a_save_holds_nothing_that_opens_the_table(rulz_home):
    table, phones, tab = await started(password="sesame")
    saved = table.path.read_text()
    for secret in ("sesame", tab.invitation.secret, f'"{tab.invitation.code}"', *tab.token.split(".")):
        assert secret not in saved
    (kept,) = rulz_home.rglob("tables/*.json")
    assert tab.invitation.secret in kept.read_text()
    assert sys.platform == "win32" or stat.S_IMODE(kept.stat().st_mode) == 0o600
    assert not await Tab(phones, f"{table.room.seats[1].key[:32]}.{table.room.seats[1].key[32:]}").enter()


async def test_a_lobby_that_is_given_up_leaves_no_password_or_code(rulz_home):
    table, phones = await open_phones(password="sesame", path=paths.new_save())
    assert list(rulz_home.rglob("tables/*.json"))
    await shut(table, phones)
    assert not list(rulz_home.rglob("tables/*.json"))


async def test_phones_can_be_closed_and_opened_again_while_the_table_goes_on():
    table, phones = await open_phones()
    tab, guest = await seated(phones, "Ada"), await join(table, "Ben")
    phones.close()
    await phones.wait_closed()
    assert await phones.open() == await phones.open() == tab.invitation
    assert await tab.enter()
    assert (await tab.poll())["screen"]["seats"] == [0]
    await until(lambda: [player.connected for player in guest.lobby.players] == [True, True])


async def test_nothing_listens_if_the_table_closes_while_phones_are_being_opened():
    table = await open_table()
    phones = Phones(table)
    assert (phones.invitation, phones.was_open) == (None, False)
    opening = asyncio.create_task(phones.open())
    await asyncio.sleep(0)
    table.close()
    with pytest.raises(HostError, match="closed"):
        await opening
    assert phones.invitation is None


async def test_a_busy_port_gives_the_next_free_one():
    table = await open_table()
    first, second = closing(Phones(table)), closing(Phones(table))
    ports = [int((await phones.open()).address.split(":")[1]) for phones in (first, second)]
    assert table.port < ports[0] < ports[1]


async def test_a_password_set_while_phones_are_shut_out_changes_the_invitation_too():
    table, phones = await open_phones()
    before = phones.invitation
    phones.close()
    table.client.send(requests.SetPassword("new"))
    await settle()
    assert (await phones.open()).secret != before.secret


async def test_a_flood_of_polls_does_not_keep_the_host_drawing(made):
    tab = await Tab((await open_phones())[1]).scan()
    for _ in range(limits.MESSAGES.burst + 50):
        assert "screen" in (await tab.post("/poll", {"token": tab.token})).json
    assert made[0].drawn <= limits.MESSAGES.burst + 1


async def test_a_tap_that_outlives_its_page_seats_a_phone_that_is_asleep():
    table, phones = await open_phones()
    tab = await Tab(phones).scan()
    await asyncio.sleep(table.server.timing.silence + 1)
    await tab.tap("sit", "Ada")
    assert table.room.members[-1].is_asleep
