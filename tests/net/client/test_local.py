"""Solo and hot-seat play: the table's pace, its own moves, undo and rematches."""

import asyncio

import pytest

from core import bots, moves
from core.events import Drew, OpeningRolled, Rolled, RuleApplied
from core.questions import RuleQuestion
from core.refusal import Refusal
from net.client import local
from net.messages import requests
from net.messages.events import BotIntent, GameStopped
from net.messages.notices import Chat, TableRefusal, Update
from net.storage import paths, saves
from net.table import table
from tests.support.network import Seen, bot, people, position, settle, solo, until


async def test_a_game_opens_with_its_opening_roll_and_own_views_only():
    game = solo([*people(2), bot(2)])
    first = game.latest
    assert (first.number, first.fresh, first.seats, list(first.views)) == (0, True, (0, 1), [0, 1])
    assert isinstance(first.events[0], OpeningRolled)
    assert first.view.settings.discreet
    assert game.is_local


@pytest.mark.parametrize("seed", range(4))
async def test_a_whole_game_needs_no_refusal_and_shows_no_bots_card(seed):
    game = solo([*people(1 + seed % 2), bot(2, "random"), bot(3)], seed=seed).autoplay(seed=seed)
    await until(lambda: game.latest.over)
    assert game.latest.view.winner is not None
    assert game.refusals == []
    assert {event.card is None for event in game.events(Drew) if event.seat not in game.latest.seats} == {
        True
    }
    assert game.events(BotIntent)


async def test_a_seed_repeats_a_game():
    games = [solo([bot(0), bot(1, "random")], seed=seed) for seed in (5, 5, 6)]
    await until(lambda: all(game.latest.over for game in games))
    assert games[0].events() == games[1].events() != games[2].events()


async def test_bots_wait_until_the_window_has_shown_the_last_step():
    game = solo([bot(0), bot(1)], showing=False)
    await asyncio.sleep(100)
    assert game.latest.number == 0
    game.shown(10**6)
    await asyncio.sleep(100)
    assert game.latest.moves == 1


async def test_a_double_click_plays_once():
    game = solo(people(2), position(rules=["IF draw THEN 1>"]))
    game.send(requests.Play(0, moves.ROLL, 0))
    game.send(requests.Play(0, moves.END, 0))
    await settle()
    assert (game.latest.moves, game.refusals) == (1, [TableRefusal.STALE])


async def test_a_move_overtaken_by_anothers_discard_is_checked_again_but_the_discard_is_not_repeated():
    game = solo(people(2), position(tokens=[0, 2]))
    game.send(requests.Play(1, moves.DROP_TOKEN, 0))
    game.send(requests.Play(1, moves.DROP_TOKEN, 0))
    game.send(requests.Play(0, moves.DRAW, 0))
    await settle()
    assert (game.latest.view.tokens, game.latest.view.hand_sizes) == ((0, 1), (1, 0))
    assert game.refusals == [TableRefusal.STALE]


async def test_refusals_are_named():
    game = solo([*people(1), bot(1)], position())
    await game.play(moves.END)
    await game.play(moves.ROLL, seat=1)
    await game.play(moves.ROLL, seat=-1)
    game.send(requests.Rematch())
    game.send(requests.Undo())
    await settle()
    assert game.refusals == [
        *(Refusal.MUST_ROLL, TableRefusal.NOT_YOUR_SEAT, TableRefusal.NOT_YOUR_SEAT),
        *(TableRefusal.NOT_OVER, TableRefusal.NOTHING_TO_UNDO),
    ]


@pytest.mark.parametrize(
    ("hand", "tokens", "rules", "applied"),
    [("", 0, 1, True), ("red/3", 0, 1, False), ("", 1, 1, False), ("", 0, 2, False)],
)
async def test_a_lone_rule_runs_by_itself_only_for_a_player_with_nothing(hand, tokens, rules, applied):
    state = position(rules=["IF roll THEN 1>"] * rules, hands=[hand], tokens=[tokens, 0])
    game = solo(people(2), state, dice=[1])
    await game.play(moves.ROLL)
    assert bool(game.events(RuleApplied)) == applied


@pytest.mark.parametrize(("hand", "asked"), [("red/3", False), ("red/3 blue/4", True)])
async def test_an_off_turn_lone_rule_runs_by_itself_only_with_no_card(hand, asked):
    rules = ["IF draw THEN take_card", "IF give_card THEN 1>"]
    game = solo(people(2), position(rules=rules, hands=["", hand], tokens=[0, 2]))
    await game.play(moves.DRAW)
    await game.play(moves.apply(0))
    assert isinstance(game.latest.view.question, RuleQuestion) == asked
    assert (RuleApplied(1, 1) in game.events()) != asked


async def test_undo_goes_back_over_the_bots_to_the_last_decision_and_does_not_reroll():
    game = solo([*people(1), bot(1)], position())
    before = game.latest
    await game.play(moves.ROLL)
    rolled = game.latest.view
    await game.play(moves.END)
    assert game.latest.view.turn == 2
    game.send(requests.Undo())
    await settle()
    assert game.latest.fresh
    assert game.latest.view == rolled
    game.send(requests.Undo())
    await settle()
    assert (game.latest.views, game.latest.can_undo) == (before.views, False)
    await game.play(moves.DRAW)
    await game.play(moves.ROLL)
    assert game.events(Rolled)[-1] == game.events(Rolled)[0]
    numbers = [update.number for update in game.all(Update)]
    assert numbers == sorted(set(numbers))


async def test_stopping_and_a_rematch_keep_both_games():
    game = solo([*people(1), bot(1)], position(), path=paths.new_save())
    first = game.latest
    game.send(requests.Stop())
    await game.play(moves.ROLL)
    assert (game.latest.stopped, game.latest.views[0].legal) == (True, ())
    assert (game.events(), game.refusals) == ([GameStopped(agreed=True)], [Refusal.GAME_OVER])
    game.showing = False
    game.send(requests.Rematch())
    await settle()
    assert (game.latest.number, game.latest.fresh, game.latest.players) == (0, True, first.players)
    assert game.latest.game != first.game
    assert sorted(save.over for save in saves.list_saves()) == [False, True]


async def test_bots_alone_stop_after_500_rounds_but_people_play_on():
    state = position(turn=2 * table.MAX_BOT_ROUNDS - 1, active=1)
    alone, mixed = solo([bot(0), bot(1)], state), solo([*people(1), bot(1)], state)
    await settle()
    assert alone.events()[-1] == GameStopped(agreed=False)
    assert (mixed.latest.view.round, mixed.latest.over) == (501, False)


@pytest.mark.parametrize(
    "fault", [lambda *_: 1 / 0, lambda *_: iter([bots.Decision(moves.CLIMB)])], ids=["raises", "cheats"]
)
async def test_a_failing_bot_falls_back_to_a_legal_move(monkeypatch, caplog, fault):
    monkeypatch.setattr(bots, "ponder", fault)
    game = solo([bot(0), *people(1)], position())
    await settle()
    assert game.latest.view.active == 1
    assert "the greedy" in caplog.text


async def test_a_failing_listener_is_reported_and_stops_no_other():
    errors, game = [], solo(people(2), position())
    asyncio.get_running_loop().set_exception_handler(lambda _, context: errors.append(context["exception"]))
    game.subscribe(lambda _: 1 / 0)
    later = Seen(game.client)
    game.chat(" hello\n<b>there</b> ", seat=1)
    await settle()
    assert later.all(Chat) == [Chat(1, "P1", "hello <b>there</b>", pawn=1)]
    assert [type(error) for error in errors] == [ZeroDivisionError]


async def test_impossible_tables_are_named():
    settings = position().settings
    with pytest.raises(ValueError, match="2 to 6 players"):
        local.start(settings, people(1))
    with pytest.raises(ValueError, match="not a bot level"):
        local.start(settings, [bot(0), bot(1, "genius")])
    with pytest.raises(ValueError, match="for 3 players"):
        local.start(settings, people(2), state=position(3))


async def test_an_old_step_shown_neither_lets_a_bot_move_nor_holds_it_back():
    game = solo([bot(0), bot(1)], position(), showing=False)
    for shown, played in [([0], 1), ([0], 1), ([1, 0], 2)]:
        for number in shown:
            game.shown(number)
        await settle()
        assert game.latest.moves == played


async def test_a_lone_rule_silences_only_its_player():
    game = solo(people(2), position(rules=["IF roll THEN 1>"], tokens=[0, 1]), dice=[1], showing=False)
    await game.play(moves.ROLL)
    assert [view.legal for view in game.latest.views.values()] == [(), (moves.DROP_TOKEN,)]


@pytest.mark.parametrize(("hand", "is_choice"), [("red/3", False), ("cheat/3", True)])
async def test_undo_goes_back_over_an_allow_that_was_no_choice(hand, is_choice):
    game = solo(people(2), position(rules=["IF draw THEN 1< all"], hands=["", hand]))
    await game.play(moves.DRAW)
    await game.play(moves.apply(0))
    await game.play(moves.ALLOW, seat=1)
    game.send(requests.Undo())
    await settle()
    assert (game.latest.view.question is not None) == is_choice
