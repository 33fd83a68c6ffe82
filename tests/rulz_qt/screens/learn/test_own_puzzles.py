from dataclasses import replace

import pytest

from core import moves
from core.scenarios.forced import Goal
from core.view import state_behind, view_of
from net.client import local
from net.messages import requests
from net.storage import own_puzzles
from rulz_qt.household import household
from rulz_qt.preferences import preferences
from rulz_qt.widgets.routes import Place
from tests.support.missed_wins import PLAYERS, a_sure_win, on_small_board
from tests.support.positions import seat_and_move


@pytest.fixture(autouse=True)
def _no_confetti():
    preferences.update(reduced_motion=True)


def open_own(learner, puzzle):
    owner = household.current.id
    learner.window.go.to_own_puzzle(owner, own_puzzles.keep(owner, puzzle))
    learner.wait()


def send(learner, text):
    update = learner.client.latest
    state = state_behind(update.views[0], ())
    learner.client.send(requests.Play(0, seat_and_move(state, text)[1], update.number))
    learner.user.settle()
    learner.wait()


@pytest.fixture
def lose_after_a_miss(user, monkeypatch):
    """Ada ends her turn, and the bot, which stands on the last ladder, wins."""

    async def thought(work):
        return work()

    monkeypatch.setattr("rulz_qt.ending.summary.thought", thought)
    monkeypatch.setattr("rulz_qt.screens.learn.missed_offer.thought", thought)

    def lose(listener=None):
        preferences.update(name="Ada")
        me = {"at": "2:7", "tokens": 3, "hand": ["blue/1", "green/3"]}
        state = on_small_board(me, {"at": "2:9"}, dice=[1], moves=["roll"])
        client = local.start(state.settings, PLAYERS, 1, state=state)
        user.window.go.to_table(client)
        if listener:
            client.subscribe(listener)
        client.send(requests.Play(0, moves.END, client.latest.number))
        user.wait(lambda: own_puzzles.listed(household.current.id))

    return lose


def test_a_missed_win_is_offered_at_the_ending_and_solved_there(learner, user, lose_after_a_miss):
    lose_after_a_miss()
    user.wait_for("A sure win in round 1")
    user.click("Find it")
    learner.wait()
    learner.lay("blue/1", "IF", flip=True)
    learner.lay("green/3", "THEN", flip=True)
    learner.press("Lay the rule")
    learner.press("Apply rule 1")
    learner.choose("Climb")
    assert "Solved!" in user.text
    assert own_puzzles.listed(household.current.id)[0].solved
    assert household.current.statistics.own_puzzles_solved == 1
    user.click("Back")
    assert "wins!" in user.text


def test_leaving_at_once_loses_no_puzzle(learner, user, lose_after_a_miss):
    lose_after_a_miss(lambda notice: getattr(notice, "over", False) and user.screen.leave())
    assert not user.is_playing
    user.window.go.to(Place.PUZZLES)
    user.click("From your games (1)", "Play puzzle 1")
    assert user.screen.puzzle.goal is Goal.WIN


def test_the_pointer_shows_a_climb_which_earns_no_star(learner, user):
    open_own(learner, a_sure_win(at="1:7", goal=Goal.CLIMB))
    user.click("Nudge")
    assert "IF" in learner.note.hint
    user.click("Solution", "Show me")
    learner.wait()
    learner.obey_until(lambda: learner.screen.link.is_solved)
    assert "That is how it is done" in user.text
    assert not own_puzzles.listed(household.current.id)[0].solved


def test_a_card_that_could_not_be_known_cannot_be_played(learner, user):
    me = {"at": "2:7", "tokens": 3, "hand": ["blue/1"]}
    state = on_small_board(me, rules=["IF discard THEN 3>"], deck=["green/3"])
    open_own(learner, replace(a_sure_win(), view=view_of(state, 0)))
    send(learner, "draw")
    send(learner, "cheat 1")
    assert "You could not know which card" in user.text
    assert len(learner.view.hand) == 2


def test_a_puzzle_that_cannot_be_proved_says_so(user):
    user.window.go.to_own_puzzle("first", a_sure_win(at="2:1"))
    assert "no sure solution" in user.text
