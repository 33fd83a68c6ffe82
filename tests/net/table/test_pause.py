"""A pause holds all that a hosted table does by itself; the host's choice of countdowns stretches it."""

import asyncio
from random import Random

import pytest

from core import actions, moves
from core.challenges import Answer
from core.events import Declared
from net.client.autoplay import Autoplayer
from net.lan import guest
from net.messages import requests
from net.messages.events import ChallengePlayed, Noticed, SeatTakenOver, TimedOut, VoteClosed
from net.messages.notices import Chat, Countdowns, Options, TableRefusal
from net.table.game import Game
from net.table.timing import USUAL
from tests.support.actions import with_actions
from tests.support.network import (
    Seen,
    address_of,
    bot,
    closing,
    hosted_at,
    join,
    now,
    open_table,
    people,
    position,
    settle,
    solo,
    until,
)

PAUSE, RESUME = requests.Pause(), requests.Pause(paused=False)
#: What waits: the rule's effect, its Action if any, its brisk seconds, and what tells that they ran out.
WAITS = {
    "answer": ("take_token", None, USUAL.answer, TimedOut),
    "verdict": ("action", actions.free_text("Sing"), USUAL.verdict, VoteClosed),
    "challenge": ("action", actions.challenge("sum", 1), USUAL.challenge, ChallengePlayed),
}


@pytest.fixture
def path(tmp_path):
    return tmp_path / "game.rulz"


async def ask(seen, request):
    seen.send(request)
    await settle()


async def waiting_for(what, path, countdowns=None):
    effect, action, _, _ = WAITS[what]
    state = position(rules=[f"IF draw THEN {effect}"], tokens=[0, 2])
    state.rules = with_actions(state.rules, [action] if action else [])
    _, (ada, bob) = await hosted_at(state, path)
    await ask(ada, requests.SetOptions(Options(countdowns=countdowns)))
    await ada.play(moves.DRAW)
    await ada.play(moves.apply(0))
    return ada, bob


def make_earlier(table, seat):
    next(each for each in table.room.members if table.room.seats_of(each) == (seat,)).is_current = False


@pytest.mark.parametrize("what", WAITS)
async def test_a_countdown_keeps_its_remaining_time(path, what):
    ada, bob = await waiting_for(what, path)
    left, ended = ada.latest.countdown - 5, WAITS[what][3]
    await asyncio.sleep(5)
    await ask(bob, PAUSE)
    await asyncio.sleep(55)
    assert (ada.latest.paused_by, ada.latest.countdown, ada.events(ended)) == ("P1", None, [])
    await ask(ada, RESUME)
    assert (bob.latest.paused_by, bob.latest.countdown) == (None, pytest.approx(left, abs=0.11))
    start = now()
    await until(lambda: ada.events(ended))
    assert now() - start == pytest.approx(left, abs=0.2)


@pytest.mark.parametrize("what", WAITS)
async def test_countdowns_are_relaxed_or_none_and_change_in_mid_question(path, what):
    ada, bob = await waiting_for(what, path, Countdowns.RELAXED)
    _, _, brisk, ended = WAITS[what]
    assert (bob.latest.countdowns, bob.latest.countdown) == (
        Countdowns.RELAXED,
        pytest.approx(3 * brisk, abs=1),
    )
    await ask(ada, requests.SetOptions(Options(countdowns=Countdowns.NONE)))
    await asyncio.sleep(brisk + 1)
    assert (bob.latest.countdown, bob.events(ended)) == (None, [])
    await ask(ada, requests.SetOptions(Options(countdowns=Countdowns.BRISK)))
    assert bob.latest.countdown == brisk
    await until(lambda: bob.events(ended), seconds=brisk + 1)


@pytest.mark.parametrize("what", WAITS)
@pytest.mark.parametrize("waits", [False, True])
async def test_with_no_countdowns_an_absent_player_stalls_only_a_host_who_waits(path, what, waits):
    effect, action, _, _ = WAITS[what]
    state = position(rules=[f"IF draw THEN {effect}"], tokens=[2, 2], active=int(what == "challenge"))
    state.rules = with_actions(state.rules, [action] if action else [])
    _, seats = await hosted_at(state, path)
    await ask(seats[0], requests.SetOptions(Options(countdowns=Countdowns.NONE, waits_for_absent=waits)))
    await seats[state.active].play(moves.DRAW)
    await seats[state.active].play(moves.apply(0))
    seats[1].crash()
    await asyncio.sleep(USUAL.grace + 5)
    # A vote is never held for one who is away.
    assert (seats[0].latest.view.question is not None) == (waits and what != "verdict")


async def test_the_turn_clock_and_the_grace_hold(path):
    _, (ada, bob, cat) = await hosted_at(position(3), path)
    await ask(ada, requests.SetOptions(Options(turn_seconds=60)))
    cat.crash()
    await asyncio.sleep(10)
    await ask(bob, PAUSE)
    await asyncio.sleep(55)
    await ask(bob, RESUME)
    assert ada.latest.countdown == 50
    await asyncio.sleep(USUAL.grace - 11)
    assert not ada.events(SeatTakenOver)
    await asyncio.sleep(2)
    assert ada.events(SeatTakenOver) == [SeatTakenOver(2)]


async def test_a_spectator_holds_the_tables_bots_and_a_program_alike():
    table = await open_table(2, [bot(0)], headless=True, autostart=True)
    eve = await join(table, "Eve", watch=True)
    program = closing(await guest.join(address_of(table), [bot(1)]))
    playing = asyncio.create_task(Autoplayer(program, "greedy", 0.5, 60, Random(1)).play())
    for _ in range(4):
        moves_before = eve.latest.moves if eve.latest else 0
        await until(lambda count=moves_before: eve.latest and eve.latest.moves > count + 1)
        await ask(eve, PAUSE)
        await asyncio.sleep(1)  # For a move that was on its way.
        held = eve.latest.moves
        await asyncio.sleep(8)
        assert (eve.latest.moves, eve.latest.paused_by) == (held, "Eve")
        await ask(eve, RESUME)
    playing.cancel()


async def test_an_earlier_guest_is_told_in_the_chat_and_its_move_ends_no_pause(path):
    table, (ada, bob) = await hosted_at(position(active=1), path)
    make_earlier(table, 1)
    await ask(ada, requests.SetOptions(Options(turn_seconds=20)))
    await ask(ada, PAUSE)
    await bob.play(moves.DRAW)
    assert (bob.refusals, bob.latest.moves, bob.latest.countdown, ada.latest.paused_by) == ([], 1, None, "P0")
    assert ([line.text for line in bob.all(Chat)], ada.all(Chat)) == (["Pause"], [])


@pytest.mark.parametrize("is_current", [False, True])
async def test_a_pause_ends_when_nobody_is_left_who_could_end_it(is_current):
    table = await open_table(2, [], headless=True, autostart=True)
    ada, bob = [await join(table, name) for name in ("Ada", "Bob")]
    if not is_current:
        make_earlier(table, 1)
    await ask(ada, PAUSE)
    ada.crash()
    await asyncio.sleep(USUAL.grace + 1)
    assert (bob.latest.paused_by, bob.latest.players[0].stand_in) == (
        ("Ada", False) if is_current else (None, True)
    )


async def test_nothing_said_and_no_dawdling_counts_in_a_pause(path):
    state = position(rules=["IF action THEN gain_token", "IF action THEN draw"])
    state.rules = with_actions(state.rules, [actions.word("tea"), actions.slow(3)])
    _, (ada, _) = await hosted_at(state, path)
    for request in (PAUSE, requests.Say("tea"), requests.Dawdle(0, 3, 0), RESUME):
        await ask(ada, request)
    assert not ada.events(Noticed)
    await ask(ada, requests.Say("tea"))
    assert ada.events(Declared) == [Declared(0, 0)]


async def test_the_end_of_the_game_ends_a_pause():
    table = await open_table(2, [*people(1), bot(1)])
    ada = Seen(table.client)
    table.room.open_table(Game.begin(table.room.record, position()))
    for request in (PAUSE, requests.Stop()):
        await ask(ada, request)
    assert (ada.latest.over, ada.latest.paused_by, table.room.clock.is_running) == (True, None, True)


async def test_a_solo_game_has_no_pause():
    game = solo([*people(1), bot(1)], position())
    await ask(game, PAUSE)
    assert (game.refusals, game.latest.paused_by) == ([TableRefusal.ALREADY_STARTED], None)


@pytest.mark.parametrize("has_looked", [False, True])
async def test_a_pause_gives_no_second_look_at_a_challenge(path, has_looked):
    ada, _ = await waiting_for("challenge", path)
    before = ada.latest.trial
    for request in [requests.StartChallenge(0, before.serial)] * has_looked + [PAUSE, RESUME]:
        await ask(ada, request)
    assert (ada.latest.trial.serial, ada.latest.trial.started) == (before.serial + has_looked, ())


async def test_an_answer_that_crosses_a_pause_still_counts(path):
    ada, bob = await waiting_for("challenge", path)
    serial = ada.latest.trial.serial
    await ask(ada, requests.StartChallenge(0, serial))
    await ask(bob, PAUSE)
    await ask(ada, requests.AnswerChallenge(0, serial, Answer()))
    await ask(bob, RESUME)
    assert (len(ada.events(ChallengePlayed)), ada.latest.trial) == (1, None)
