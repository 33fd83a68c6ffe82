"""From what an heir is told, and the hands, the whole position is made again: all but the deck's order."""

from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from core import moves
from core.questions import CheatQuestion
from net.messages import requests
from net.messages.notices import Update
from net.table import inheriting
from net.table.inheriting import Step
from tests.support.going_on import all_cards, go_on, lose
from tests.support.network import Seen, hosted_at, join, open_table, people, position, settle, until, vote


def comparable(at):
    ledger = replace(at.ledger, draws=at.ledger.draws.tasks, tempted=0)
    return replace(at.state, deck=Counter(at.state.deck)), ledger


@pytest.mark.parametrize("seed", range(3))
async def test_every_position_of_a_game(seed):
    table = await open_table(3, people(1))
    players = [Seen(table.client), await join(table, "Bob"), await join(table, "Cat")]
    for seen in players:
        seen.send(requests.SetReady(True))
    await settle()
    players[0].send(requests.Start())
    await settle()
    lobby = players[1].lobby
    for seen in players:
        seen.autoplay("random", seed)
    await until(lambda: players[0].latest.over or players[0].latest.moves > 150, 10_000, 1)
    steps = [{update.number: update for update in seen.all(Update) if not update.over} for seen in players]
    for number, update in steps[1].items():
        brought = {
            key: [Step.of(steps[seat][number])]
            for seat, key in enumerate(lobby.succession.keys)
            if number in steps[seat]
        }
        if len(brought) == len(players):
            made = inheriting.rebuilt(lobby, update, brought, table.room.hosting, Random(seed)).position(0)
            assert comparable(made) == comparable(table.room.record.position(number))
    assert len(steps[1]) > 10


async def test_a_secret_question_about_cheat_to_the_lost_seat_in_an_else_that_has_gone_half_way_round(
    tmp_path,
):
    rule = "IF 1 THEN discard ELSE gain_token all"
    state = position(4, [rule], ["cheat/1", "red/2", "", ""], active=2)
    table, (ada, bob, cat, dan) = await hosted_at(state, tmp_path / "game.rulz", dice=[1])
    await cat.play(moves.ROLL)
    await until(lambda: ada.latest.view.question)
    truth = table.room.record.position(-1).state
    assert (truth.question, truth.run.fell_short, bob.latest.view.run.fell_short) == (
        CheatQuestion(0),
        True,
        False,
    )
    await lose(table, [bob, cat, dan])
    table, (bob, cat, dan) = await go_on([bob, cat, dan])
    assert table.room.record.position(0).state.run == truth.run
    await until(lambda: not cat.latest.view.question)
    assert cat.latest.view.tokens[1:] == (1, 1, 1)
    assert all_cards(table.room.record.position(-1).state).total() == all_cards(truth).total()


async def test_an_open_vote_is_put_to_the_survivors_and_not_to_a_coin(tmp_path):
    state = position(3, ["IF 1 THEN action"], active=1)
    table, (_, bob, cat) = await hosted_at(state, tmp_path / "game.rulz", dice=[1])
    await bob.play(moves.ROLL)
    await until(lambda: cat.latest.ballot)
    await lose(table, [bob, cat])
    _, (bob, cat) = await go_on([bob, cat])
    assert (cat.latest.ballot.about, cat.latest.ballot.waiting) == (1, (2,))
    vote(cat, 2, done=True)
    await settle()
    assert bob.latest.view.question is None
