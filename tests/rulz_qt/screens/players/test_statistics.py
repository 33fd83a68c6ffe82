from dataclasses import replace
from types import SimpleNamespace

import pytest

from core import engine, sets
from core.board import Board
from core.cards import parse_card
from core.chance import ScriptedChance
from core.view import state_behind
from net.client import local
from net.messages import requests
from net.messages.players import Player
from net.storage import own_puzzles, paths
from net.storage.profiles.statistics import AMONG_PEOPLE, BestRule, Statistics, Tally, Totals
from rulz_qt.household import household
from rulz_qt.i18n import say
from rulz_qt.preference_values import TEXT_SCALES
from rulz_qt.preferences import preferences
from rulz_qt.screens.parts.finished_games import people_at
from rulz_qt.widgets.routes import Place
from tests.rulz_qt.test_window_sizes import misplaced
from tests.support.missed_wins import a_sure_win
from tests.support.positions import seat_and_move

#: Ada starts, rolls 1, and can lay IF 1 THEN 3 to walk out by the free ladder.
SHORT = replace(
    sets.standard(),
    board=Board((("start", "red", "ladder:finish", "blue"),)),
    deck=(parse_card("1/3"),) * 8,
    ladder_price=0,
    starting_hand=2,
)
DICE = (6, 1, 1)
WIN = ("roll", "create IF 1 THEN 3>", "apply 1", "climb")
TWO_PEOPLE = (Player("Ada", 0), Player("Ben", 1))
SOLO = (Player("Ada", 0), Player("", 1, "easy"))


@pytest.fixture(autouse=True)
def _no_worker(monkeypatch):
    async def in_process(work):
        return work()

    async def nothing(work):
        return None

    monkeypatch.setattr("rulz_qt.ending.summary.thought", in_process)
    monkeypatch.setattr("rulz_qt.screens.learn.missed_offer.thought", nothing)
    preferences.update(name="Ada", muted=True)


def ask(user, request):
    client = user.screen.client
    number = client.latest.number
    client.send(request)
    user.wait(lambda: client.latest.number > number)


def play(user, *texts):
    for text in texts:
        update = user.screen.client.latest
        _, move = seat_and_move(state_behind(update.views[0], ()), text)
        ask(user, requests.Play(0, move, update.number))


def start(user, players=SOLO, **options):
    user.window.go.to_table(local.start(SHORT, players, 1, dice=DICE, **options))


def test_a_win_counts_at_once_and_never_again(user):
    start(user, path=(path := paths.new_save()))
    play(user, *WIN)
    user.screen.leave()
    assert household.current.statistics.unaided.tallies == (Tally("easy", 1, 1),)
    user.wait(lambda: household.current.statistics.unaided.best_rule)
    counted = household.current.statistics
    assert (counted.unaided.best_rule.cards, counted.unaided.longest_chain) == ("IF 1 THEN 3>", 1)
    # Even once the game's name has been forgotten.
    counted = replace(counted, counted=())
    household.change(household.current.id, lambda person: replace(person, statistics=counted))
    user.window.go.to_table(local.resume(path))
    ask(user, requests.Undo())
    play(user, "climb")
    assert user.screen.client.latest.over
    assert household.current.statistics == counted


def test_an_undo_counts_apart_for_everyone_at_the_screen(user):
    household.add("Ben", 1)
    start(user, TWO_PEOPLE)
    play(user, "roll")
    ask(user, requests.Undo())
    play(user, *WIN)
    ask(user, requests.Undo())
    play(user, "climb")
    ada, ben = (person.statistics for person in household.everyone())
    assert (ada.helped.tallies, ben.helped.tallies) == (
        (Tally(AMONG_PEOPLE, 1, 1),),
        (Tally(AMONG_PEOPLE, 1, 0),),
    )
    assert ada.unaided == ben.unaided == Totals()


def test_a_game_from_a_position_does_not_count(user):
    state, _ = engine.new_game(SHORT, 2, ScriptedChance(DICE))
    user.window.go.to_table(local.start(SHORT, SOLO, 1, state=state, dice=[1]))
    play(user, *WIN)
    assert user.screen.client.latest.over
    assert household.current.statistics == Statistics()


@pytest.mark.parametrize(("is_host", "seats"), [(True, [0, 1]), (False, [0])])
def test_phones_count_at_the_host_and_other_computers_never(is_host, seats):
    for pawn, name in enumerate(("Ben", "Cleo", "Dov"), 1):
        household.add(name, pawn)
    players = (*TWO_PEOPLE, Player("Cleo", 2), Player("Dov", 3, left=True))
    client = SimpleNamespace(occasion=None, can_save=is_host, lobby=SimpleNamespace(phones=(1, 3)))
    assert list(people_at(client, SimpleNamespace(players=players, seats=(0,)))) == seats


@pytest.mark.parametrize("size", [(900, 500), (540, 960)])
def test_a_full_page_and_a_full_list_fit(open_window, size):
    tallies = tuple(Tally(level, 1234, 567) for level in ("easy", "greedy", "expert", AMONG_PEOPLE))
    totals = Totals(tallies, 5, BestRule("IF red THEN 3> x2 ELSE draw UNLESS pawn", 41))
    full = Statistics(totals, replace(totals, longest_chain=7), (1000, 1040), (), 12)
    household.change(household.current.id, lambda person: replace(person, statistics=full))
    for game in "abc":
        own_puzzles.keep(household.current.id, a_sure_win(game))
    preferences.update(text_scale=TEXT_SCALES[-1])
    user = open_window("fr")
    user.window.resize(*size)
    user.window.go.to(Place.PLAYERS)
    assert "1040" in user.text
    assert user.faults() + misplaced(user.front) == []
    user.window.go.to(Place.PUZZLES)
    user.click(say("From your games ({count})", count=3))
    assert user.faults() + misplaced(user.front) == []
