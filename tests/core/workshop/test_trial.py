"""What bots' games say of a set."""

from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from core import events, sets
from core.board import Board
from core.bots import Level
from core.bots.simulation import play_game
from core.cards import Half, parse_card
from core.settings import Settings
from core.workshop import trial
from core.workshop.trial import FirstPlayer, Trial, Waste, wasted_cards

TINY = Board((("start", "red", "blue", "red", "blue", "ladder:finish", "red", "blue"),))


def tiny(*cards, **rules):
    return Settings(TINY, tuple(map(parse_card, cards)), **rules)


def names(found):
    return {waste: list(map(str, cards)) for waste, cards in found.items()}


def test_a_game_is_that_of_normal_bots_and_its_winner_is_counted_by_the_order_of_play():
    settings, firsts = tiny(*["red/3", "roll/pawn", "plus/cheat"] * 6), set()
    for number in range(8):
        log = []
        state, _ = play_game([Level("greedy")] * 4, settings, Random(number), log=log)
        first = next(event.seat for event in log if isinstance(event, events.Rolled))
        firsts.add(first)
        found = trial.play(settings, number)
        assert (found.rounds, found.wins) == ([state.round], {(state.winner - first) % 4: 1})
        assert set(found.laid) == {card for rule in state.rules for card in rule.cards()} <= set(found.held)
    assert len(firsts) > 1


def test_a_game_that_goes_on_is_stopped_and_one_that_runs_out_of_time_is_not_counted(monkeypatch):
    assert trial.play(sets.standard(), 0, lambda: True) == Trial()
    monkeypatch.setattr(trial, "MOST_ROUNDS", 1)
    found = trial.play(sets.standard(), 0)
    assert (found.rounds, found.unfinished) == ([1], 1)


@pytest.mark.parametrize(
    ("wins", "games", "verdict"),
    [
        (60, 200, FirstPlayer.NO_CLEAR_EDGE),
        (40, 200, FirstPlayer.NO_CLEAR_EDGE),
        (65, 200, FirstPlayer.FAVOURED),
        (35, 200, FirstPlayer.HINDERED),
        (20, 20, FirstPlayer.UNKNOWN),
    ],
)
def test_going_first_matters_only_beyond_what_luck_explains(wins, games, verdict):
    assert Trial([5] * 200, Counter({0: wins, 1: games - wins})).first_player is verdict


def test_cards_that_cannot_work_are_found_with_no_game():
    deck = ("3/green", "red/3", "gain_token/lose_token")
    assert names(wasted_cards(tiny(*deck), Trial())) == {Waste.NO_SUCH_COLOUR: ["green/3"]}
    assert names(wasted_cards(tiny(*deck[1:], ladder_price=0), Trial())) == {Waste.FREE_LADDERS: [deck[2]]}
    assert names(wasted_cards(tiny("x2/all", "plus/cheat", "red/3"), Trial())) == {
        Waste.NO_RULE: ["red/3", "plus/cheat", "x2/all"]
    }
    assert wasted_cards(sets.standard(), Trial()) == {}


def test_a_card_is_idle_only_if_the_bots_often_held_it_and_lay_its_kind():
    settings = tiny("red/3", "blue/1", "blue/2", "plus/cheat", "discard/give_card")
    used, idle, rare, *never_laid = settings.deck
    found = Trial(held=Counter({**dict.fromkeys((used, idle, *never_laid), 100), rare: 9}))
    found.laid.update({used: 20, idle: 1})
    assert wasted_cards(settings, found) == {Waste.IDLE: [idle]}


def test_the_games_show_a_card_that_never_pays():
    """A game is over long before anybody could steal nine tokens."""
    settings = tiny(*["red/3", "blue/2"] * 3, *["take_token/give_token"] * 3, ladder_price=9)
    settings, found = replace(settings, board=Board((("start", "red", "blue", "ladder:finish"),))), Trial()
    for number in range(40):
        found.add(trial.play(settings, number))
    assert [card.top for card in wasted_cards(settings, found)[Waste.IDLE]] == [Half.TAKE_TOKEN]
