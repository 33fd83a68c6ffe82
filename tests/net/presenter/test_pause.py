from core import actions, moves
from net.presenter import pause
from net.presenter.offer import ChallengeCard
from tests.support.readers import Lan, buttons, choose, in_a_loop, let_the_table_answer, press, readers_at


async def toggle(reader):
    await choose(reader, pause.pausing(reader.presenter))


@in_a_loop
async def test_everyone_is_told_who_paused_and_offered_only_to_resume():
    lan = Lan({}, {})
    (ada, ben), dov = lan.readers, lan.watch("Dov")
    await toggle(ben)
    for reader in (ada, ben, dov):
        assert (reader.offer.page.title, buttons(reader)) == ("Paused by Ben", ["Resume"])
    ada.presenter.try_move(moves.ROLL)
    await press(dov, "Resume")
    assert (ada.presenter.display.update.moves, buttons(ada)[0]) == (0, "Roll the die")


@in_a_loop
async def test_neither_a_solo_game_nor_an_earlier_host_offers_it():
    assert pause.pausing(readers_at({}, {})[0].presenter) is None
    presenter = Lan({}, {}).readers[1].presenter
    assert pause.pausing(presenter).label == "Pause"
    presenter.client.link.host_is_current = False
    assert pause.pausing(presenter) is None


@in_a_loop
async def test_the_clock_on_a_roll_holds():
    ada, ben = Lan({}, {}, rules=["IF action THEN gain_token"], with_these=[actions.slow(5)]).readers
    ms = 0
    ada.presenter.roll_clock.clock = lambda: ms
    ada.presenter.roll_clock.restart()
    ada.presenter.keep_time(paused=False)
    ms = 2000
    await toggle(ben)
    ms = 60_000
    await toggle(ben)
    assert ada.presenter.keep_time(paused=False) == 3001


@in_a_loop
async def test_a_go_at_a_challenge_starts_again():
    rule = {"rules": ["IF roll THEN action"], "with_these": [actions.challenge("sum", 1)]}
    ada, ben = Lan({}, {}, **rule, moves=["roll", "apply 1"]).readers
    ready = ada.offer.primary
    await choose(ada, ready)
    assert ada.presenter.go is not None
    await toggle(ben)
    assert (buttons(ada), ada.presenter.go) == (["Resume"], None)
    await toggle(ben)
    await let_the_table_answer()
    assert (type(ada.offer.page), ada.offer.primary.label) == (ChallengeCard, ready.label)
    assert ada.offer.primary.request.trial == ready.request.trial + 1
