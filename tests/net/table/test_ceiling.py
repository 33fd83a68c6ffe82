"""Tables whose rules, hands or boards are as large as they can be."""

import asyncio
import shutil
from random import Random

import pytest

from core import bots, engine, moves, sets
from core.events import TokensPassed
from core.scenarios import scenario
from core.view import view_of
from net.client import local
from net.table import thinking
from net.wire.protocol import LARGEST
from tests.support import positions
from tests.support.network import Seen, bot, hosted_at, people, position, solo, until
from tests.support.paths import FIXTURES

HAND = [f"roll/{half}" for half in ("1", "2", "3", "red", "blue", "x2", "draw", "gain_token")]


def with_a_rich_hand(price=3):
    settings = {"hand_size": 8, "ladder_price": price}
    return positions.position({"hand": HAND}, settings=settings, dice=[1], moves=["roll"])


async def test_a_bot_gives_a_million_tokens_and_the_game_goes_on():
    ending = next(scenario.play_file(FIXTURES / "many-doubles.json", sets.standard()))
    game = solo([bot(1), *people(1), bot(2)], ending.state)
    await until(lambda: game.latest.view.active == 1)
    assert [event.count for event in game.events(TokensPassed)] == [2**20]


async def test_a_save_whose_numbers_are_over_64_bits_is_hosted_and_plays_on(tmp_path):
    state = position(rules=["IF roll THEN gain_token" + " x2" * 64], tokens=[2**70, 0])
    _, (host, guest) = await hosted_at(state, tmp_path / "old.rulz", dice=[1, 1])
    for player in (host, guest):
        for move in (moves.ROLL, moves.apply(0), moves.END):
            await player.play(move)
    assert guest.connected
    assert (guest.latest.view.round, guest.latest.view.tokens[1]) == (2, LARGEST)


async def test_a_released_save_with_seventy_doubles_and_reversed_text_plays_on(tmp_path):
    game = Seen(local.resume(shutil.copy(FIXTURES / "over-the-ceiling.rulz", tmp_path / "old.rulz")))
    assert game.latest.view.rules[2].laid[0].action["text"] == "sing" + " a" * 11
    await game.play(moves.target(1))
    await game.play(moves.END)
    assert (game.latest.view.active, game.latest.view.tokens[1]) == (1, 2**66)


@pytest.mark.parametrize(("level", "price"), [("easy", 7), ("greedy", 8)])
async def test_the_loop_runs_while_a_bot_thinks_and_the_move_is_the_same(level, price, monkeypatch):
    """At a price that no other test uses, so that the distances are worked out here too."""
    view, play, between_turns = view_of(with_a_rich_hand(price), 0), engine.play, [0]

    def counted(*arguments):
        between_turns[-1] += 1
        play(*arguments)

    monkeypatch.setattr(thinking, "SLICE_SECONDS", -1)
    monkeypatch.setattr(thinking, "THINKING_SECONDS", 600)
    monkeypatch.setattr(engine, "play", counted)
    thought = asyncio.create_task(thinking.decide(thinking.Thinker(), level, view, Random(1)))
    while not thought.done():
        between_turns.append(0)
        await asyncio.sleep(0)
    assert max(between_turns) < 200 < sum(between_turns)
    assert thought.result() == bots.think(level, view, Random(1))
    assert thought.result().move.laid


async def test_a_bot_that_is_out_of_time_plays_the_best_plan_so_far(monkeypatch):
    view = view_of(with_a_rich_hand(), 0)
    monkeypatch.setattr(thinking, "SLICE_SECONDS", -1)
    monkeypatch.setattr(thinking, "THINKING_SECONDS", -1)
    assert (await thinking.decide(thinking.Thinker(), "greedy", view, Random(1))).move == moves.END
