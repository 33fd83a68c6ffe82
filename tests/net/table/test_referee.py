"""Challenges at the table, alone and over TCP."""

import asyncio
from dataclasses import replace
from random import Random

import pytest

from core import moves, sets
from core.actions import challenge, free_text, word
from core.cards import parse_card
from core.challenges import CHALLENGES, Answer, Outcome
from core.events import Escaped, Judged
from net.client import local
from net.messages import requests
from net.messages.events import ChallengePlayed, ChallengeSet, CoinTossed, Noticed, TimedOut
from net.messages.notices import TableRefusal, Update
from net.storage import paths, saves
from net.table.timing import USUAL
from tests.support.actions import with_actions
from tests.support.network import (
    Seen,
    bot,
    crash,
    hosted_at,
    people,
    position,
    resume,
    settle,
    solo,
    until,
    vote,
)

DARE = "IF draw THEN action ELSE 1<"
SUM, DIE = challenge("sum", 2), challenge("die", 3)
ROCK, PAPER, SCISSORS = (Answer((throw,)) for throw in range(3))


def facing(rule, *actions, players=2):
    state = position(players, [rule])
    return replace(state, rules=with_actions(state.rules, actions))


async def trigger(game):
    await game.play(moves.DRAW)
    await game.play(moves.apply(0))
    return game.latest.trial


async def answer(game, given, seat=None):
    """`given` is an answer, or whether to give the right one."""
    trial = game.latest.trial
    if isinstance(given, bool):
        given = trial.task.challenge.imitate(trial.task, given, Random(1))
    game.send(requests.AnswerChallenge(trial.seat if seat is None else seat, trial.serial, given))
    await settle()


def verdicts(game):
    return [(event.seat, event.done) for event in game.events(Judged)]


@pytest.mark.parametrize("name", ["needle", "colours", "sum"])
@pytest.mark.parametrize("right", [True, False])
async def test_the_table_judges_the_answer(name, right):
    game = solo([*people(1), bot(1)], facing(DARE, challenge(name, 2)))
    trial = await trigger(game)
    assert (trial.waiting, game.latest.ballot, game.latest.views[0].legal) == ((0,), None, ())
    await answer(game, right)
    assert (verdicts(game), game.latest.trial, game.events(CoinTossed)) == ([(0, right)], None, [])
    assert (game.latest.view.squares[0] == game.latest.view.settings.board.start) is right


@pytest.mark.parametrize(
    ("answers", "done"), [((True, True), True), ((True, False), False), ((False,), False)]
)
async def test_x2_takes_two_wins_and_gives_one_verdict(answers, done):
    game = solo([*people(1), bot(1)], facing("IF draw THEN action x2", SUM))
    await trigger(game)
    for passed, right in enumerate(answers):
        assert (game.latest.trial.passed, game.latest.trial.needed) == (passed, 2)
        await answer(game, right)
    assert verdicts(game) == [(0, done)]


@pytest.mark.parametrize(
    ("rule", "played"),
    [
        ("THEN action all ELSE 1<", [(0, False)]),
        ("THEN action all", []),
        ("THEN lose_token action all ELSE 1<", []),
        ("THEN lose_token ELSE action all", []),
        ("THEN action", [(0, False)]),
    ],
)
async def test_under_all_only_a_challenge_with_a_stake_is_played_or_told(rule, played):
    game = solo([*people(2), bot(2)], facing(f"IF draw {rule}", SUM, players=3))
    if await trigger(game):
        await answer(game, False)
    assert verdicts(game) == played
    assert len(game.events(ChallengeSet)) == len(played)
    assert game.latest.view.run is None
    assert bool(game.latest.view.squares[0]) == rule.endswith("1<")


@pytest.mark.parametrize("said", [True, False])
async def test_an_unless_of_several_actions_is_noticed_then_played_then_voted(said):
    state = facing("IF draw THEN 1< UNLESS action action action", free_text("Sing"), SUM, word("please"))
    game = solo(people(2), state)
    game.chat("Please!" if said else "No")
    trial = await trigger(game)
    if not said:
        assert (trial, verdicts(game)) == (None, [(0, False)])
        return
    await answer(game, True)
    assert (game.latest.ballot.waiting, verdicts(game)) == ((1,), [])
    vote(game, 1, True)
    await settle()
    assert len(game.events(Escaped)) == 1


async def test_neither_undo_nor_resuming_sets_another_task_or_rolls_again():
    path = paths.new_save()
    game = solo([*people(1), bot(1)], facing("IF draw THEN action action", SUM, DIE), path=path)
    task = (await trigger(game)).task
    for _ in range(4):
        await answer(game, True)
        await answer(game, Answer((1, 2)))
        game.send(requests.Undo())
        await settle()
        await game.play(moves.apply(0))
        assert game.latest.trial.task == task
    assert len(set(game.events(ChallengePlayed))) == 2
    game.close()
    assert Seen(local.resume(path)).latest.trial.task == task


async def test_a_wrong_request_is_refused_and_the_challenge_stays_open():
    game = solo(people(2), facing(DARE, DIE))
    trial = await trigger(game)
    await answer(game, Answer((1, 2, 3, 4, 5, 6)))
    await answer(game, Answer((1, 2)), seat=1)
    game.send(requests.AnswerChallenge(0, trial.serial + 1, Answer((1, 2))))
    await game.play(moves.DONE)
    assert game.refusals == [
        *(TableRefusal.BAD_ANSWER, TableRefusal.NO_CHALLENGE, TableRefusal.NO_CHALLENGE),
        TableRefusal.JUDGED_BY_OTHERS,
    ]
    assert game.latest.trial == trial


@pytest.mark.parametrize("name", CHALLENGES)
async def test_bots_play_every_challenge_the_same_way_from_a_seed(name):
    async def played(seed):
        game = solo(
            [bot(0), bot(1)], facing("IF roll THEN action", challenge(name, 2)), seed=seed, showing=False
        )
        while len(game.events(ChallengePlayed)) < 6:
            game.shown(game.latest.number)
            await settle()
        return game.events(ChallengePlayed)

    first = await played(1)
    assert first == await played(1)
    assert first != await played(2)


async def test_a_duel_over_tcp_keeps_the_first_throw_secret_and_replays_a_tie(tmp_path):
    _, (ada, ben, cleo) = await hosted_at(facing(DARE, challenge("duel", 2), players=3), tmp_path / "g")
    await trigger(ada)
    before = cleo.latest
    await answer(ben, ROCK, seat=1)
    assert cleo.latest == replace(before, trial=replace(before.trial, waiting=(0,)), events=(), countdown=30)
    assert ada.latest.trial == cleo.latest.trial
    await answer(ada, ROCK)
    await answer(ada, SCISSORS)
    await answer(ben, PAPER, seat=1)
    assert [event.outcome for event in cleo.events(ChallengePlayed)] == [Outcome.TIED, Outcome.WON]
    assert verdicts(cleo) == [(0, True)]


async def test_the_table_plays_for_a_program_and_for_a_stand_in(tmp_path):
    state = facing(DARE, SUM, players=3)
    table, (ada, program, cleo) = await hosted_at(state, tmp_path / "g")
    room = table.room
    ben = room.seats[1]
    room.record.seating = replace(
        room.record.seating,
        seats=(room.seats[0], replace(ben, player=replace(ben.player, bot="expert")), room.seats[2]),
    )
    for player in (ada, program, cleo):
        await trigger(player)
        if player is ada:
            await answer(ada, True)
        if player is not cleo:
            await player.play(moves.ROLL)
            await player.play(moves.END)
    assert ada.latest.trial.waiting == (2,)
    cleo.crash()
    await settle()
    ada.send(requests.HandToBot(2))
    await settle()
    assert [event.seat for event in ada.events(ChallengePlayed)] == [0, 1, 2]
    assert ada.events(TimedOut) == ada.events(CoinTossed) == []


async def test_a_late_message_does_not_decide_a_timed_challenge(tmp_path):
    state = replace(facing(DARE, challenge("needle", 3)), active=1)
    _, (ada, ben) = await hosted_at(state, tmp_path / "g")
    trial = await trigger(ben)
    await asyncio.sleep(USUAL.challenge - 1)
    ben.send(requests.StartChallenge(1, trial.serial))
    await asyncio.sleep(USUAL.challenge - 1)
    assert ada.latest.trial.started == (1,)
    await answer(ben, True)
    assert verdicts(ada) == [(1, True)]


async def test_silence_cannot_hold_the_table_up(tmp_path):
    _, (ada, ben) = await hosted_at(facing(DARE, challenge("duel", 1)), tmp_path / "g")
    trial = await trigger(ada)
    await answer(ada, ROCK)
    for _ in range(4):
        ben.send(requests.StartChallenge(1, trial.serial))
        await asyncio.sleep(USUAL.challenge / 3)
    assert [event.seat for event in ada.events(TimedOut)] == [1]
    assert [event.answer for event in ada.events(ChallengePlayed)] == [ROCK]


async def test_a_killed_host_comes_back_with_the_same_task(tmp_path):
    state = replace(facing(DARE, challenge("colours", 3)), active=1)
    table, (_, ben) = await hosted_at(state, tmp_path / "g")
    trial, heard = await trigger(ben), len(ben.all(Update))
    crash(table)
    await settle()
    await resume(tmp_path / "g")
    await until(lambda: len(ben.all(Update)) > heard)
    assert (ben.latest.trial, len(ben.events(ChallengeSet))) == (trial, 1)
    await answer(ben, True)
    assert verdicts(ben) == [(1, True)]


async def test_games_full_of_actions_end_and_every_step_can_be_read_back():
    deck = sets.standard().deck + tuple(map(parse_card, ("action/x2", "action/all", "action/2"))) * 12
    settings, kept = replace(sets.standard(), deck=deck, lapse_rounds=2), set()
    for seed in range(3):
        path = paths.new_save()
        players = [*people(2), bot(2, "easy"), bot(3, "random")]
        game = Seen(local.start(settings, players, seed, path=path)).autoplay(seed=seed)
        await until(lambda game=game: game.latest.over)
        record = saves.read(path)
        kept |= {type(event) for index in range(len(record)) for event in record.position(index).events}
    assert kept >= {ChallengePlayed, Noticed}


async def test_only_who_is_awaited_starts_a_challenge():
    game = solo(people(2), facing(DARE, SUM))
    trial = await trigger(game)
    game.send(requests.StartChallenge(1, trial.serial))
    game.send(requests.StartChallenge(0, trial.serial + 1))
    await settle()
    assert (game.refusals, game.latest.trial.started) == ([TableRefusal.NO_CHALLENGE] * 2, ())


@pytest.mark.parametrize("throw", [ROCK, PAPER, SCISSORS])
async def test_a_duel_is_against_the_rivals_own_throw(throw):
    game = solo(people(2), facing(DARE, challenge("duel", 1)))
    await trigger(game)
    await answer(game, throw, seat=1)
    await answer(game, ROCK)
    assert (game.events(ChallengePlayed)[0].against,) == throw.values


@pytest.mark.parametrize("difficulty", [1, 2, 3])
@pytest.mark.parametrize(
    ("own", "rivals", "done"),
    [
        *((throw, Answer(), True) for throw in (ROCK, PAPER, SCISSORS)),
        (Answer(), ROCK, False),
        (Answer(), Answer(), False),
    ],
)
async def test_either_side_may_give_up_a_duel(difficulty, own, rivals, done):
    game = solo(people(2), facing(DARE, challenge("duel", difficulty)))
    await trigger(game)
    await answer(game, rivals, seat=1)
    await answer(game, own)
    assert (game.refusals, verdicts(game)) == ([], [(0, done)])
