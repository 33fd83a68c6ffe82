"""From the code to a seat, and away again."""

import pytest

from net.messages import requests
from net.messages.notices import Cause
from net.messages.players import MAX_NAME, Player
from net.web.page.welcome import code_screen
from tests.support.network import position, settle
from tests.support.taps import Evening, evening_at


def seated(evening):
    return [(player.name, player.pawn) for player in evening.host.lobby.players]


@pytest.mark.parametrize(
    ("wishes", "code"),
    [("fr-CA,en", "fr"), ("de, FR;q=0.8", "fr"), ("en-GB,fr", "en"), ("de", "en"), ("", "en")],
)
def test_a_phone_speaks_the_first_of_its_browsers_languages_that_the_game_has(wishes, code):
    assert code_screen(wishes)["language"] == code


async def test_sitting_down_takes_a_free_pawn_and_counts_as_ready():
    evening = Evening()
    ben = evening.scan()
    await ben.tap("Cat")
    await evening.seat("Ada")
    assert ben.buttons["Cat, taken by Ada"] is None
    await ben.write("<b>Ben</b>")
    await ben.tap("Sit down")
    assert seated(evening) == [("Ada", 0), ("<b>Ben</b>", 1)]
    assert evening.host.lobby.can_start
    await ben.tap("Wait, I am not ready")
    assert evening.host.lobby.ready == (True, False)


@pytest.mark.parametrize("has_host", [True, False])
async def test_a_phone_starts_a_game_and_a_rematch_once_it_has_said_that_everyone_is_here(has_host):
    evening = Evening(4)
    evening.room.members[0].is_host = has_host
    ada = await evening.seat("Ada")
    assert "Start the game" not in ada.buttons
    ben = await evening.seat("Ben")
    await ada.tap("Start the game")
    cleo = await evening.seat("Cleo")
    assert "At the table: Ada, Ben, Cleo." in ada.words
    await ben.tap("Wait, I am not ready")
    assert ada.buttons["Yes, start"] is None
    await ben.tap("I am ready")
    assert evening.host.latest is None
    await ada.tap("Yes, start")
    await ada.tap("Menu", "Stop with no winner", "Stop the game")
    for each in (ben, cleo):
        await each.tap("Stop the game")
    await ada.tap("Rematch")
    assert ada.buttons["Rematch"] is None
    for each in (ben, cleo):
        await each.tap("Rematch")
    await evening.seat("Dan")
    assert evening.host.latest is None
    await ben.tap("Start the game", "Yes, start")
    assert len(evening.host.latest.players) == 4


async def test_a_name_and_a_pawn_change_only_once_they_are_kept():
    evening = Evening()
    ada = await evening.seat("Ada")
    await ada.tap("Change my name", "Fox")
    await ada.send(ada.screen["back"])
    assert seated(evening) == [("Ada", 0)]
    await ada.tap("Change my name", "Bear")
    await ada.write("Adèle")
    await ada.tap("Keep these")
    assert seated(evening) == [("Adèle", 5)]


async def test_a_full_table_can_be_watched_and_a_freed_seat_taken():
    evening = Evening(2)
    ada, _, cleo = await evening.seat("Ada"), await evening.seat("Ben"), evening.scan()
    assert "Sit down" not in cleo.buttons
    await cleo.write("Cleo")
    await cleo.tap("Just watch")
    assert cleo.buttons["Sit down"] is None
    await ada.tap("Menu", "Leave the table", "Leave")
    await cleo.tap("Sit down")
    assert [name for name, _ in seated(evening)] == ["Ben", "Cleo"]


async def test_a_latecomer_gets_a_bots_seat_once_the_host_agrees():
    evening = Evening()
    await evening.seat("Ada")
    await evening.order(requests.AddPlayer(Player("", 3, "easy")))
    await evening.start(position(2, hands=["red/3", "blue/4"]))
    late = await evening.seat("Dan")
    await late.tap("Take over from Bot Frog")
    assert "You have asked for the seat of Bot Frog." in late.words
    assert not any(name.startswith("Card: ") for name in late.buttons)
    await evening.order(requests.GiveSeat(1, evening.host.lobby.spectators[0].id))
    assert late.find("Card: Blue")


async def test_a_phone_whose_seat_was_given_away_while_it_slept_is_told_so():
    evening, _, ben = await evening_at(position(2))
    evening.room.set_asleep(ben.link.member, True)
    await (await evening.seat("Dan")).tap("Take over from Ben")
    await evening.order(requests.GiveSeat(1, evening.host.lobby.spectators[0].id))
    assert "Your seat has gone to someone else." in ben.words


@pytest.mark.parametrize("has_started", [False, True])
async def test_whoever_scans_again_in_another_browser_is_offered_their_own_seat(has_started):
    evening = Evening()
    await evening.seat("Ada")
    evening.room.set_asleep((await evening.seat("Léa")).link.member, True)
    if has_started:
        await evening.start(position(2))
    again = evening.scan()
    for name in ("", "Ada", "Lé"):
        await again.write(name)
        assert "Is that you?" not in again.words
    await again.write(" léa")
    assert ("Sit down" in again.buttons) != has_started
    await again.tap("I am Léa")
    assert "You have asked for your seat back, Léa." in again.words
    assert not [each for each in again.parts("button") if each.get("look") == "gold"]
    [asker] = evening.host.lobby.spectators
    await evening.order(requests.GiveSeat(asker.wants, asker.id))
    assert seated(evening) == [("Ada", 0), ("Léa", 1)]
    assert again.link.client.lobby.seats == (1,)


async def test_whoever_leaves_a_game_can_come_back_to_their_cards():
    _, ada, _ = await evening_at(position(2, hands=["red/3"]))
    await ada.tap("Menu", "Leave the table", "Leave", "Take my seat back")
    assert ada.find("Card: Red")


async def test_a_phone_is_told_that_it_was_removed_or_that_the_table_closed():
    evening = Evening()
    ada, ben = await evening.seat("Ada"), await evening.seat("Ben")
    await evening.order(requests.RemovePlayer(0))
    assert "The host has removed you" in ada.words
    assert not ada.screen["closed"]
    ben.link.hang_up(Cause.HOST_LEFT)
    ben.link.flush()
    await settle()
    assert "The host has closed the table." in ben.words
    assert ben.screen["closed"]
    assert not ben.parts("image", "glyph")


@pytest.mark.parametrize("value", [None, 3, ["Ada"], {"name": "Ada"}, "a" * (MAX_NAME + 1)])
async def test_a_malformed_tap_is_refused_and_changes_nothing(value):
    ada = Evening().scan()
    await ada.write("Ada")
    before = ada.screen
    with pytest.raises(ValueError, match="a text"):
        await ada.write(value)
    with pytest.raises(ValueError, match="a text"):
        ada.phone.tap([value])
    ada.phone.tap("no such tap", value)
    assert ada.screen == before


async def test_a_name_loses_what_cannot_be_shown():
    evening = Evening()
    await evening.seat("A\ud800d\x00a\n")
    assert seated(evening)[0][0].replace(" ", "") == "Ada"
