from dataclasses import replace

from net.messages.requests import Stop
from net.presenter.attendance import absence, menu_note, player_menu, rematch_label
from net.presenter.offer import Choice
from tests.support.readers import Lan, choose, in_a_loop, let_the_table_answer

SAVED = "Every move is saved: you can leave now and continue later."
HOSTING = "You are the host: if you leave, the game stops until you are back."


def absent(reader):
    return absence(reader.presenter.language, reader.presenter.client)


def entries(reader, seat):
    return {choice.label: choice for choice in player_menu(reader.presenter, seat).choices}


@in_a_loop
async def test_an_absence_is_told_until_a_bot_stands_in():
    lan = Lan({}, {}, {"tokens": 2, "hand": ["red/3"]})
    ada, ben, cleo = lan.readers
    assert absent(ada) == ""
    await lan.drop(cleo)
    assert absent(ada) == "Disconnected: Cleo. A bot will soon stand in, or click a name to choose."
    assert (absent(ben), entries(ben, 2)) == ("Disconnected: Cleo. A bot will soon stand in.", {})
    await choose(ada, entries(ada, 2)["Let a bot play for now"])
    assert (absent(ada), list(entries(ada, 2))) == ("", ["Let a bot finish the game"])
    menu = player_menu(ben.presenter, 2)
    assert (menu.title, menu.note) == ("Cleo", "Cleo, 2 tokens, 1 card, disconnected, a bot is standing in")


@in_a_loop
async def test_a_phone_of_an_earlier_host_is_not_said_to_be_asleep():
    lan = Lan({}, {})
    ada, ben = lan.readers
    await lan.drop(ben)
    client = ada.presenter.client
    client.receive(replace(client.lobby, phones=(1,), to_scan=(1,)))
    assert player_menu(ada.presenter, 1).note.endswith("cards, has to scan the new code")


@in_a_loop
async def test_the_host_gives_an_absent_players_seat_to_a_spectator():
    lan = Lan({}, {"hand": ["red/3"]})
    (ada, ben), dov, _ = lan.readers, lan.watch("Dov"), lan.watch("")
    await let_the_table_answer()
    assert menu_note(ada.presenter).splitlines() == [SAVED, HOSTING, "Watching: Dov, Anonymous"]
    await lan.drop(ben)
    assert menu_note(ada.presenter).endswith("a seat, click the name of a bot or of an absent player.")
    assert menu_note(dov.presenter) == "Watching: Dov, Anonymous"
    await choose(ada, entries(ada, 1)["Give this seat to Dov"])
    assert dov.offer.page.invitation == "Ada is playing."
    assert [str(piece.card) for piece in dov.presenter.draft.pieces] == ["red/3"]


@in_a_loop
async def test_people_who_share_a_screen_show_and_hide_their_own_hands():
    shared, _ = Lan({}, {}, {}, keys="aab").readers
    assert "Show my hand" not in entries(shared, 2)
    await choose(shared, entries(shared, 1)["Show my hand"])
    assert (shared.presenter.view.seat, next(iter(entries(shared, 0)))) == (1, "Show my hand")
    await choose(shared, entries(shared, 1)["Hide my hand"])
    assert shared.presenter.view is None


@in_a_loop
async def test_once_the_game_is_over_only_a_rematch_is_waited_for():
    lan = Lan({}, {}, {})
    ada, ben, cleo = lan.readers
    for reader in lan.readers:
        await choose(reader, Choice("", Stop(True)))
    await lan.drop(cleo)
    assert (absent(ada), menu_note(ada.presenter)) == ("", "")
    assert (ben.offer.page.invitation, ben.offer.primary.label) == ("The game is over.", "See the result")
    ben.presenter.ask_for_rematch()
    await let_the_table_answer()
    assert ben.offer.status.text == "You have asked for a rematch. Waiting for the others…"
    labels = [rematch_label(each.presenter.language, each.presenter.display.update) for each in (ada, ben)]
    assert labels == ["Rematch (1 waiting)", "Rematch"]
    ada.presenter.ask_for_rematch()
    assert ada.offer.status.text == ""
    await let_the_table_answer()
    lobby = ben.presenter.client.lobby
    assert (lobby.started, lobby.ready) == (False, (True, True, False))
