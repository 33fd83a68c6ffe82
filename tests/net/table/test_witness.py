"""What the table notices by itself."""

from dataclasses import replace

import pytest

from core import moves
from core.actions import free_text, reaction, slow, word
from core.bots import action_skill
from core.cards import Half
from core.columns import Column
from core.events import Declared, Escaped
from core.rule import Laid
from net.client import local
from net.messages import requests
from net.messages.events import BotReacted, BotRemarked, CoinTossed, Noticed
from net.messages.notices import Chat, Claim, TableRefusal
from net.storage import paths
from net.storage.saves import Record
from net.storage.saves.entries import Header, Seat, Seating
from net.storage.saves.journal import Journal
from net.table.game import Game
from net.table.judge import Judge
from net.table.room import Room
from tests.support.actions import with_actions
from tests.support.network import Seen, bot, hosted_at, people, position, settle, solo

TRAP = "IF action THEN gain_token"


def listening(rules, *actions, **fields):
    state = position(2, rules, **fields)
    return replace(state, rules=with_actions(state.rules, actions))


async def say(game, text, seat=None):
    game.chat(text, seat)
    await settle()


async def test_a_word_counts_once_a_turn_for_each_player():
    game = solo(people(2), listening(["IF action THEN 1>"], word("Été")))
    for text, seat, square in [("étés", 0, 0), ("l'ETE!", 0, 1), ("été", 0, 1), ("été", 1, 1)]:
        await say(game, text, seat)
        assert game.latest.view.squares[0] == square
    assert [event.seat for event in game.events(Declared)] == [0, 1]


async def test_it_counts_again_next_turn_and_survives_a_restart():
    path = paths.new_save()
    game = solo(people(2), listening(["IF action THEN 1>"], word("oui")), path=path)
    await say(game, "oui")
    game.close()
    game = Seen(local.resume(path))
    await say(game, "oui")
    assert game.events(Noticed) == []
    await game.play(moves.ROLL)
    await game.play(moves.END)
    await say(game, "oui")
    assert game.events(Declared) == [Declared(0, 0)]


async def test_a_word_must_be_said_again_for_a_rule_laid_since():
    game = solo(people(2), listening(["IF action THEN 1>"], word("oui"), hands=["action/red blue/3"]))
    await say(game, "oui")
    await game.play(moves.apply(0))
    action, three = game.latest.views[0].hand
    laid = [Laid(Column.IF, Half.ACTION, 0, action, word("oui")), Laid(Column.THEN, Half.THREE, 1, three)]
    await game.play(moves.create(laid))
    assert game.events(Declared) == [Declared(0, 0)]
    await say(game, "oui")
    assert game.events(Declared) == [Declared(0, 0), Declared(0, 1)]


async def test_a_reaction_over_tcp_is_shown_to_all_and_catches_its_sender(tmp_path):
    _, (ada, ben) = await hosted_at(listening([TRAP], reaction("grumble")), tmp_path / "g")
    ben.send(requests.Say("", None, "laugh"))
    ben.send(requests.Say("", None, "grumble"))
    await settle()
    assert [(line.seat, line.reaction) for line in ada.all(Chat)] == [(1, "laugh"), (1, "grumble")]
    assert ada.events(Noticed) == [Noticed(1, reaction("grumble"))]
    assert ada.events(Declared) == [Declared(1, 0)]


async def test_only_the_players_own_clock_makes_a_roll_slow():
    game = solo(people(2), listening([TRAP], slow(10)))
    for seat, seconds, turn in [(1, 10, 0), (0, 5, 0), (0, 10, 7)]:
        game.send(requests.Dawdle(seat, seconds, turn))
    await settle()
    assert game.events(Noticed) == []
    game.send(requests.Dawdle(0, 10, 0))
    await settle()
    assert game.events(Declared) == [Declared(0, 0)]


@pytest.mark.parametrize("players", [people(2), [*people(1), bot(1)]])
async def test_what_the_table_notices_cannot_be_claimed_or_tossed_for(players):
    game = solo(players, listening([TRAP], word("oui")))
    assert moves.declare(0) not in game.latest.views[0].legal
    game.send(requests.MakeClaim(0, 1, 1))
    await game.play(moves.declare(0))
    assert game.refusals == [TableRefusal.NOTICED_BY_TABLE] * 2


async def test_an_if_with_free_text_too_is_claimed_once_the_rest_is_noticed():
    game = solo(people(2), listening(["IF action action THEN gain_token"], word("oui"), free_text("Sing")))
    await game.play(moves.declare(0))
    await say(game, "oui")
    assert (game.refusals, game.events(Declared)) == ([TableRefusal.NOTICED_BY_TABLE], [])
    await game.play(moves.declare(0))
    assert game.latest.ballot.waiting == (1,)


async def test_a_slip_in_mid_rule_is_held_until_it_can_be_declared():
    game = solo(people(2), listening([TRAP, "IF draw THEN 1>"], word("oui")))
    await game.play(moves.DRAW)
    await say(game, "oui", 1)
    assert game.events(Declared) == []
    await game.play(moves.apply(1))
    assert game.events(Declared) == [Declared(1, 0)]


@pytest.mark.parametrize("sent", [True, False])
async def test_an_unless_spares_whoever_was_noticed_this_turn(sent):
    game = solo(people(2), listening(["IF roll THEN 1< UNLESS action"], reaction("love")))
    game.send(requests.Say("", 0 if sent else 1, "love"))
    await game.play(moves.ROLL)
    assert (bool(game.events(Escaped)), game.latest.ballot) == (sent, None)


async def test_a_bot_says_a_word_that_pays_on_purpose():
    game = solo([bot(0, "greedy"), *people(1)], listening(["IF action THEN gain_token x2"], word("Oui")))
    await settle()
    assert [event.word for event in game.events(BotRemarked) if event.word] == ["Oui"]
    assert (game.events(Declared), game.events(CoinTossed)) == ([Declared(0, 0)], [])


@pytest.mark.parametrize("action", [word("oui"), reaction("cry"), slow(5)])
async def test_bots_are_caught_by_level_and_the_same_way_from_a_seed(action):
    async def caught(level):
        seeds = []
        for seed in range(40):
            state = listening(["IF action THEN 6<"], action)
            game = solo([bot(0, level), *people(1)], state, seed=seed, showing=False)
            events = game.latest.events
            game.close()
            if Declared(0, 0) in events:
                assert any(isinstance(event, BotReacted | BotRemarked) for event in events)
                seeds.append(seed)
        return seeds

    careless = await caught("random")
    assert careless == await caught("random")
    assert len(careless) > len(await caught("greedy")) > 0


async def test_slips_in_mid_rule_are_held_once_for_each_player():
    game = solo(people(2), listening([TRAP, "IF draw THEN 1>"], word("oui")))
    await game.play(moves.DRAW)
    for seat in (0, 1, 1):
        await say(game, "oui", seat)
    assert [claim.about for claim in game.latest.claims] == [0, 1]


async def test_a_program_says_a_word_on_purpose_only_in_its_own_turn():
    state = listening([TRAP], word("oui"), has_rolled=True)
    record = Record(Header("game", state.settings), Seating((Seat(bot(0)), Seat(bot(1)))))
    judge = Judge(Game.begin(record, state), Room(Journal(record, None)))
    assert [judge.claim(Claim(seat, seat, 1)) for seat in (1, 0)] == [TableRefusal.NOTICED_BY_TABLE, None]


async def test_a_bot_that_lets_nothing_slip_makes_small_talk_three_turns_in_ten(monkeypatch):
    monkeypatch.setattr(action_skill, "deeds", lambda *_: [])
    state, talks = listening([TRAP], word("oui")), 0
    for seed in range(200):
        game = solo([bot(0), *people(1)], state, seed=seed, showing=False)
        talks += any(isinstance(event, BotReacted | BotRemarked) for event in game.latest.events)
    assert talks == pytest.approx(60, abs=15)
