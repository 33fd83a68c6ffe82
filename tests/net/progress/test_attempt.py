"""What a game at a stage earns."""

import os
from dataclasses import replace

import pytest

from core import moves
from core.journey import Feat, setup, stages
from net.client import local
from net.messages import requests
from net.messages.events import PlayedFor
from net.messages.notices import Update
from net.progress.attempt import Attempt, unfinished_attempts
from net.storage import paths
from net.storage.profiles.stars import StageResult
from net.storage.saves.occasion import Occasion
from tests.support.network import Seen, bot, people, settle, until

#: A 1 sets off both, which lead onto the last ladder.
RULES = ["IF blue THEN 1>", "IF yellow THEN 1>"]
STAGE = replace(
    stages()[0],
    set_name="standard",
    feats=(Feat("chain", 2), Feat("unless")),
    entry={"name": "", "rules": RULES, "players": [{"at": "3:11"}, {}]},
)
OPEN = Occasion("ada", stage=STAGE.name, counts=True)


@pytest.fixture(autouse=True)
def _one_stage(monkeypatch):
    monkeypatch.setattr("net.progress.attempt.stage_named", {STAGE.name: STAGE}.get)


def start(occasion=OPEN):
    state, players = setup.laid_out(STAGE), [*people(1), bot(1)]
    return local.start(
        state.settings, players, 1, state=state, dice=[1], path=paths.new_save(), occasion=occasion
    )


def followed(client):
    attempt = Attempt.of(client)
    attempt.hear(client.latest)
    client.subscribe(lambda notice: isinstance(notice, Update) and attempt.hear(notice))
    return Seen(client), attempt


async def chain(game):
    await game.play(moves.ROLL)
    await until(lambda: moves.END in game.latest.views[0].legal)
    await game.play(moves.END)


async def climb(game):
    await until(lambda: moves.ROLL in game.latest.views[0].legal)
    await game.play(moves.ROLL)
    await game.play(moves.CLIMB)


async def test_a_feat_needs_the_win_and_outlasts_a_resume():
    game, attempt = followed(start())
    await chain(game)
    assert (attempt.feats_done, attempt.result) == (("chain",), None)
    game.close()
    game, attempt = followed(local.resume(unfinished_attempts()[OPEN]))
    await climb(game)
    assert attempt.result == StageResult(STAGE.name, ("chain",))


async def test_undo_takes_a_feat_back():
    game, attempt = followed(start())
    await chain(game)
    assert attempt.progress == (2, 0)
    while game.latest.can_undo:
        game.send(requests.Undo())
        await settle()
    assert attempt.progress == (0, 0)


async def test_a_locked_stage_earns_nothing():
    game, attempt = followed(start(replace(OPEN, counts=False)))
    await chain(game)
    await climb(game)
    assert (attempt.is_won, attempt.result) == (True, None)


async def test_nothing_is_earned_once_a_bot_has_played_the_seat():
    game, attempt = followed(start())
    game.showing = False  # So the bot makes only one move.
    game.send(requests.HandToBot(0, to_win=True))
    await settle()
    game.shown(game.latest.number)
    await until(lambda: game.events(PlayedFor))
    game.send(requests.TakeSeatBack(0))
    await until(lambda: game.latest.players[0].is_person)
    game.showing = True
    game.autoplay("greedy").shown(game.latest.number)
    await until(lambda: game.latest.over)
    assert (attempt.is_won, attempt.result) == (True, None)


async def test_neither_playing_on_nor_a_rematch_is_an_attempt():
    game, _ = followed(start())
    await chain(game)
    assert Attempt.of(Seen(local.play_on(game.record, 1)).client) is None
    await climb(game)
    assert game.latest.over
    game.send(requests.Rematch())
    await until(lambda: not game.latest.over)
    assert Attempt.of(game.client) is None


async def test_only_the_last_try_at_a_stage_can_be_continued():
    left = start()
    assert unfinished_attempts() == {}  # It is being played.
    left.close()
    os.utime(unfinished_attempts()[OPEN], (1, 1))
    game, _ = followed(start())
    await chain(game)
    await climb(game)
    game.close()
    assert unfinished_attempts() == {}
