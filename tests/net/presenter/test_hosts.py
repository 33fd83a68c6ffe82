"""What guests are told and offered when their host is lost, over real sockets."""

from dataclasses import replace

import pytest

from core import moves
from core.columns import Column
from core.words.language import load
from net.lan import guest
from net.messages import requests
from net.messages.events import HostChanged
from net.messages.notices import Cause, LinkState, LinkStatus
from net.messages.succession import GoingOn
from net.presenter import attendance, hosts, recap
from net.presenter.trouble import worst_trouble
from net.table.timing import Timing
from tests.support.going_on import follow, lose
from tests.support.network import (
    Seen,
    address_of,
    crash,
    hosted_at,
    join,
    open_table,
    people,
    position,
    settle,
    until,
)
from tests.support.readers import Reader, buttons, press, texts_in
from tests.support.samples import assert_clean

ENGLISH = load("en")
GO_ON = "Go on without the host"


@pytest.fixture(autouse=True)
def _short_grace(monkeypatch):
    monkeypatch.setitem(guest.join.__kwdefaults__, "timing", Timing(grace=6))


async def table_of(count, tmp_path, rules=(), **fields):
    """Its guests, and a reader for each."""
    state = position(count, rules, **fields)
    for seat in range(count):
        state.hands[seat], state.deck = state.deck[:2], state.deck[2:]
    table, (_, *guests) = await hosted_at(state, tmp_path / "game.rulz")
    return table, guests, [Reader(seen.client, "en") for seen in guests]


def log_of(reader):
    return [told.line.text for told in reader.log.last_lines(100)]


async def test_the_words_follow_each_step_of_going_on(tmp_path):
    table, guests, (bob, cleo, dan) = await table_of(4, tmp_path, active=1)
    watcher = await join(table, "Zoé", watch=True)
    crash(table)
    await settle()
    assert worst_trouble(ENGLISH, guests[0].client).endswith("soon be offered to go on without the host.")
    assert worst_trouble(ENGLISH, watcher.client).endswith("you will follow.")
    assert GO_ON not in buttons(bob)
    assert cleo.offer.primary.label == "Waiting for the host…"
    await until(lambda: all(seen.status.going_on for seen in guests))
    assert worst_trouble(ENGLISH, guests[0].client) == "The link to the host is down. Trying again…"
    assert (buttons(bob), bob.offer.primary.decisive) == ([GO_ON], True)
    await press(bob, GO_ON)
    await until(lambda: cleo.offer.status.text == "Ready to go on: P1. Agree soon, to keep your cards.")
    await press(cleo, GO_ON)
    await until(lambda: bob.offer.page.title == "Waiting for P3 to go on too…")
    assert not bob.offer.primary.decisive
    await press(bob, "Go on without P3")
    assert (bob.offer.page.title, bob.offer.page.choices) == ("Going on without the host…", ())
    await follow(guests[:2])
    await until(lambda: buttons(dan) == ["Join them"])
    assert "P1’s table" in dan.offer.page.title
    await press(dan, "Join them")
    await until(lambda: guests[2].connected)
    await settle()
    assert any(line.endswith("cards are dealt again for P0 and you.") for line in log_of(dan))


async def test_a_guest_keeps_its_log_and_its_draft(tmp_path):
    table, guests, (bob, cleo) = await table_of(3, tmp_path, active=1)
    for move in (moves.ROLL, moves.END):
        await guests[0].play(move)
    guests[0].chat("Hello")
    cleo.log.tell((await _next_chat(guests[1])), cleo.presenter.display.roster)
    draft = cleo.presenter.draft
    draft.lay(draft.pieces[0], Column.THEN, 0)
    laid, before = draft.added(), log_of(cleo)
    assert recap.of(cleo.presenter, cleo.log).lines
    await lose(table, guests)
    for reader in (bob, cleo):
        await press(reader, GO_ON)
    await follow(guests)
    change = "P1 is now the host. The deck is shuffled, and cards are dealt again for P0."
    assert (log_of(cleo), draft.added()) == ([*before, change], laid)
    # What came before may not lead to this position.
    assert recap.rerun(cleo.presenter, cleo.log) is None
    guests[1].cut()
    await until(lambda: not guests[1].connected, step=0)
    await until(lambda: guests[1].connected)
    await settle()
    assert log_of(cleo) == [*before, change]


async def _next_chat(seen):
    await until(lambda: seen.chat_log)
    return seen.chat_log[-1]


@pytest.mark.parametrize("halt", ["pause", "vote"])
async def test_the_offer_comes_before_a_pause_or_a_vote(tmp_path, halt):
    table, guests, readers = await table_of(3, tmp_path, ["IF action THEN draw"], active=1)
    guests[0].send(requests.Pause() if halt == "pause" else requests.MakeClaim(1, 1, 1))
    await settle()
    assert guests[1].latest.paused_by if halt == "pause" else guests[1].latest.ballot
    await lose(table, guests)
    assert [buttons(reader) for reader in readers] == [[GO_ON]] * 2
    assert not readers[0].presenter.ready


async def test_a_vote_that_the_host_cannot_hear_is_answered_with_the_reason(tmp_path):
    table, guests, (_, cleo) = await table_of(3, tmp_path, ["IF action THEN draw"], active=1)
    guests[0].send(requests.MakeClaim(1, 1, 1))
    await settle()
    crash(table)
    await settle()
    await press(cleo, cleo.offer.primary.label)
    assert cleo.offer.status.text.startswith("The link to the host is down.")


async def test_two_people_at_one_computer_go_on_with_one_click_and_no_hand_shown():
    table = await open_table(3, people(1))
    pair = Seen(await guest.join(address_of(table), people(3)[1:]))
    pair.send(requests.SetReady(True))
    await settle()
    table.client.send(requests.Start())
    await settle()
    reader = Reader(pair.client, "en")
    await lose(table, [pair])
    assert (buttons(reader), reader.presenter.view) == ([GO_ON], None)
    await press(reader, GO_ON)
    assert reader.offer.page.title == "Going on without the host…"
    _, (heir,) = await follow([pair])
    assert heir.latest.seats == (1, 2)


async def test_every_state_of_the_offer_reads_cleanly(tmp_path, language):
    _, guests, _ = await table_of(4, tmp_path)
    client = guests[0].client
    reader, titles = Reader(client, language.code), set()
    offers = (
        GoingOn(),
        GoingOn(new_host=2),
        GoingOn(True),
        GoingOn(True, (2,), (3,)),
        GoingOn(True, new_host=2),
    )
    for can_host, going_on in (*((True, each) for each in offers), (False, GoingOn(True))):
        succession = client.lobby.succession
        if not can_host:
            client.lobby = replace(client.lobby, succession=replace(succession, heirs=succession.heirs[1:]))
        client.receive(LinkStatus(LinkState.RECONNECTING, going_on=going_on))
        titles.add(reader.offer.page.title)
        for text in filter(None, texts_in(reader.offer)):
            assert_clean(text, language)
    assert len(titles) == 6


async def test_the_news_names_a_lost_move_once(tmp_path):
    _, (seen,), _ = await table_of(2, tmp_path)

    def news(cause, *events, lost=True):
        return hosts.news(
            ENGLISH, LinkStatus(LinkState.CONNECTED, cause, lost), replace(seen.latest, events=events)
        )

    assert news(None, HostChanged(0), lost=False) == ""
    assert news(None).startswith("The host has gone on from an earlier save")
    assert news(Cause.HOST_CHANGED) == "The table has a new host. The last moves that you saw are lost."
    assert news(Cause.HOST_CHANGED, HostChanged(0, moves_lost=2)).endswith(
        "again. The last 2 moves are lost."
    )


async def test_a_players_sheet_says_who_would_host_next(tmp_path):
    _, guests, (_, cleo) = await table_of(3, tmp_path)

    def next_in_line():
        return [seat for seat in range(3) if "to host" in attendance.player_menu(cleo.presenter, seat).note]

    assert next_in_line() == [1]
    guests[0].crash()
    await settle()
    assert next_in_line() == [2]
