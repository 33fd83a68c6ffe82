from core.words.language import load
from net.messages.notices import Options
from net.messages.requests import SetOptions
from net.presenter import seat_changes
from net.presenter.attendance import absence, player_menu
from net.presenter.offer import Choice
from net.presenter.overview import standing
from tests.support.network import bot, people, position, solo
from tests.support.readers import Lan, Reader, choose, let_the_table_answer

ENGLISH = load("en")


def prompt(which, reader):
    return which(ENGLISH, reader.presenter.client)


def entries(shown):
    return {choice.label: choice for choice in shown.choices}


def menu(reader, seat):
    return entries(player_menu(reader.presenter, seat))


def member(reader):
    return reader.presenter.client.link.member


async def test_a_spectator_asks_and_only_the_host_is_asked_to_agree():
    lan = Lan({}, {}, {})
    (ada, ben, cleo), dov = lan.readers, lan.watch("Dov")
    assert prompt(seat_changes.seat_offer, dov) is None
    await lan.drop(cleo)
    assert (prompt(seat_changes.seat_offer, ben), list(menu(dov, 2))) == (None, ["Take over from Cleo"])

    ask = entries(prompt(seat_changes.seat_offer, dov))["Take over from Cleo"]
    await choose(dov, ask)
    assert list(entries(prompt(seat_changes.seat_offer, dov))) == ["Keep watching"]
    question = prompt(seat_changes.consent, ada)
    assert (question.title, prompt(seat_changes.consent, ben)) == (
        "Dov would like to take over from Cleo.",
        None,
    )
    assert question.note.startswith("Cleo would no longer have a seat.")
    await choose(ada, entries(question)["Not now"])
    assert (dov.refused, prompt(seat_changes.consent, ada)) == (["SEAT_DECLINED"], None)

    await choose(dov, ask)
    await choose(ada, entries(prompt(seat_changes.consent, ada))["Give the seat"])
    assert (ben.presenter.display.roster.names[2], prompt(seat_changes.seat_offer, dov)) == ("Dov", None)


async def test_someone_with_a_lost_token_finds_their_own_name_first():
    lan = Lan({}, {}, {})
    ada, *others = lan.readers
    for reader in others:
        await lan.drop(reader)
    again = lan.watch("cleo")
    offered = entries(prompt(seat_changes.seat_offer, again))
    assert list(offered) == ["I am Cleo", "Take over from Ben"]
    await choose(again, offered["I am Cleo"])
    assert prompt(seat_changes.consent, ada).title == "Is this Cleo, back on another device?"


async def test_a_goodbye_a_sleeping_phone_and_a_lost_link_are_told_apart():
    lan = Lan({}, {}, {}, dice=[1])
    ada, ben, cleo = lan.readers
    member(ben).on_phone = True
    lan.room.members.remove(member(ben))
    lan.room.enter(member(ben))
    lan.room.set_asleep(member(ben), True)
    while ada.presenter.deciding:
        assert prompt(absence, cleo) == ""
        await choose(ada, ada.offer.primary)
    assert prompt(absence, cleo) == "Phone asleep: Ben. The game waits."
    await choose(ada, Choice("", SetOptions(Options(waits_for_absent=True))))
    lan.room.leave(member(cleo), for_good=True)
    await let_the_table_answer()
    assert prompt(absence, ada) == "Phone asleep: Ben. Left the table: Cleo. Wait, or click a name to choose."
    assert [standing(ada.presenter, seat).absence(ENGLISH) for seat in range(3)] == [
        "",
        "phone asleep",
        "has left",
    ]


async def test_a_guest_hands_over_only_their_own_seat_and_is_offered_it_back():
    _, ben, cleo = Lan({}, {}, {}).readers
    assert (menu(ben, 2), prompt(seat_changes.handed_over, ben)) == ({}, None)
    await choose(ben, menu(ben, 1)["Let a bot play for now"])
    assert list(menu(ben, 1)) == ["Take my seat back", "Let a bot finish the game"]
    await choose(ben, prompt(seat_changes.handed_over, ben).choices[0])
    assert cleo.presenter.display.update.players[1].is_person
    ben.presenter.client.link.host_is_current = False
    assert menu(ben, 1) == {}


async def test_a_shared_screen_is_asked_nothing_for_a_seat_that_a_bot_plays():
    rules = ["IF roll THEN discard", "IF roll THEN draw all", "IF roll THEN take_card"]
    state = position(3, rules, ["red/3 blue/2 plus/cheat"] * 3)
    state.deck = state.settings.deck
    shared = Reader(solo([*people(2), bot(2)], state).client, "en")
    assert menu(shared, 2) == {}
    await choose(shared, menu(shared, 1)["Let a bot play for now"])
    assert list(entries(prompt(seat_changes.handed_over, shared))) == ["P1 is back"]
    asked, hear = set(), shared.presenter.client.subscribe
    hear(lambda _: asked.add(shared.presenter.seat.awaited))
    for _ in range(300):
        await choose(shared, shared.offer.primary)
    assert shared.presenter.display.update.view.round > 2
    assert (asked, shared.refused) == ({None, 0}, [])


async def test_a_shared_screen_is_not_reminded_of_someone_who_has_gone_home():
    shared, _ = Lan({}, {}, {}, keys="aab").readers
    await choose(shared, menu(shared, 1)["Let a bot finish the game"])
    assert (prompt(seat_changes.handed_over, shared), "Take my seat back" in menu(shared, 1)) == (None, True)


async def test_the_log_credits_a_latecomer_with_none_of_the_seats_earlier_moves():
    lan = Lan({}, {}, dice=[1, 1])
    (ada, ben), dov = lan.readers, lan.watch("Dov")
    for reader in (ada, ben):
        while reader.presenter.deciding:
            await choose(reader, reader.offer.primary)
    await lan.drop(ben)
    await choose(ada, menu(ada, 1)["Give this seat to Dov"])
    ada.log.retell(ada.presenter.display.roster)
    for reader, given in ((ada, "Dov takes over from Ben."), (dov, "You take over from Ben.")):
        *earlier, last = (told.line.text for told in reader.log.last_lines(100) if told.line.seat == 1)
        assert (last, len(earlier) > 1) == (given, True)
        assert all("Ben" in line for line in earlier)
