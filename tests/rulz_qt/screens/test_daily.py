"""The daily game in the window: its first try, practice, and the calendar."""

import shutil
from dataclasses import replace
from datetime import date, timedelta

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication

from core import daily
from net.client import local
from net.messages import requests
from net.storage import saves
from net.storage.profiles import days
from net.storage.profiles.days import DayResult, Outcome
from rulz_qt.household import household
from rulz_qt.preference_values import TEXT_SCALES
from rulz_qt.preferences import preferences
from rulz_qt.screens.daily import daily_game
from rulz_qt.screens.daily.screen import DailyScreen
from rulz_qt.screens.parts import saved_games
from rulz_qt.screens.parts.briefing import Briefing
from rulz_qt.screens.replays import list_screen
from rulz_qt.widgets.routes import Place
from tests.rulz_qt.test_window_sizes import SMALLEST, misplaced
from tests.support import days as played

DAY = date(2027, 1, 6)


@pytest.fixture(autouse=True)
def _today(monkeypatch):
    monkeypatch.setattr(days, "today", lambda: DAY)


def first_try():
    return days.result_on(household.current.days, DAY)


def caption(user):
    return user.screen.goals.shown.caption


def leave(user):
    user.window.back_to_first()
    user.settle()


def play_unseen(run, path, **until):
    async def play():
        client = local.resume(path)
        await played.play(client, **until)
        client.close()

    run(play())


def begun(user):
    """The save of a first try that was dealt, then left."""
    daily_game.play(user.window)
    leave(user)
    (save,) = saves.list_saves()
    return save.path


def test_the_first_try_goes_on_until_it_is_over_even_after_midnight(user, run, monkeypatch):
    rival = daily.game_of(DAY.toordinal()).rivals[0]
    preferences.update(pawn=rival.pawn)
    user.window.go.to(Place.DAILY)
    user.click("Play")
    game, controls = user.screen.client.latest, user.screen.controls
    assert (game.players[1].pawn, game.players[1].bot) == (rival.pawn, rival.level)
    assert (caption(user), first_try()) == ("First try", DayResult("2027-01-06", game.game))
    assert not controls.hint.isVisible()
    assert not controls.undo.isVisible()
    user.settle()
    briefing = user.screen.findChild(Briefing)
    assert briefing.isVisible()
    assert "A rival has your pawn" in briefing.accessibleName()
    assert "no hints and no undo" in briefing.accessibleName()
    user.screen.leave()
    assert "Under way: round 1" in user.text

    (save,) = saves.list_saves()
    assert list_screen.GameTile(save).accessibleDescription().startswith("The game of 6 January")
    list_screen.open_file(user.window, save.path)
    assert "not finished yet" in user.text
    user.click("Close")

    play_unseen(run, save.path)
    end = saves.read(save.path).position(-1).state
    monkeypatch.setattr(days, "today", lambda: DAY + timedelta(1))
    user.click("Continue")
    user.wait(lambda: user.controls("Copy"))
    result = first_try()
    assert result.outcome is (Outcome.WON if end.winner == 0 else Outcome.LOST)
    assert (result.rounds, len(result.course)) == (end.round, min(end.round, 10))
    assert (result.course[-1] == "1") == (end.winner == 0)
    assert not user.controls("Rematch")
    user.click("Copy")
    words, picture = QGuiApplication.clipboard().text().rsplit(" ", 1)
    assert words == f"RULZ 2027-01-06 · {'Won' if end.winner == 0 else 'Lost'} in {end.round} rounds"
    assert len(picture.removesuffix("🏆")) == len(result.course)

    user.click("Practise")
    assert (caption(user), user.screen.client.latest.hints_allowed) == ("Practice", True)
    assert user.screen.client.record.position(0).state == saves.read(save.path).position(0).state
    assert household.current.days == (result,)


def test_any_other_date_is_practice_and_each_person_has_a_first_try(user):
    daily_game.play(user.window, DAY + timedelta(1))
    assert (caption(user), household.current.days) == ("Practice", ())
    daily_game.play(user.window, DAY)
    user.screen.client.send(requests.Stop())
    user.wait(lambda: first_try().outcome is Outcome.GIVEN_UP)
    household.choose(household.add("Bea", 3).id)
    daily_game.play(user.window)
    assert (caption(user), first_try().outcome) == ("First try", Outcome.UNDER_WAY)


def test_deleting_the_save_gives_no_second_first_try(user):
    begun(user).unlink()
    daily_game.play(user.window)
    assert (caption(user), first_try().outcome) == ("Practice", Outcome.GIVEN_UP)


def test_an_earlier_copy_is_practice_and_ends_the_first_try_if_it_looks_ahead(user, run, tmp_path):
    path = begun(user)
    copy = shutil.copy(path, tmp_path / "copy.rulz")
    play_unseen(run, path, rounds=1)
    daily_game.play(user.window)
    saved_games.open_file(user.window, copy)
    assert (caption(user), first_try().outcome, first_try().rounds) == ("Practice", Outcome.UNDER_WAY, 2)
    leave(user)
    play_unseen(run, copy, rounds=2)
    saved_games.open_file(user.window, copy)
    assert (caption(user), first_try().outcome) == ("Practice", Outcome.GIVEN_UP)


def test_of_two_running_copies_only_one_gets_the_first_try(user, monkeypatch):
    start, others = local.start, []

    def overtaken(*arguments, **options):
        monkeypatch.setattr(local, "start", start)
        others.append(other := played.deal(DAY, path=options["path"].with_stem("other")))
        claim = DayResult(DAY.isoformat(), other.latest.game)
        household.change(household.current.id, lambda player: replace(player, days=(claim,)))
        return start(*arguments, **options)

    monkeypatch.setattr(local, "start", overtaken)
    daily_game.play(user.window)
    assert "open in another RULZ window" in user.text
    assert [save.game for save in saves.list_saves()] == [first_try().game] == [others[0].latest.game]
    assert first_try().outcome is Outcome.UNDER_WAY
    others[0].close()


def with_results():
    results = (
        DayResult("2027-01-04", "a", Outcome.WON, 9, "332211121"),
        DayResult("2027-01-05", "b", Outcome.LOST, 12, "1112223333"),
    )
    household.change(household.current.id, lambda player: replace(player, days=results))


def test_the_calendar_works_by_keyboard_and_follows_the_date(user, monkeypatch):
    with_results()
    user.window.go.to(Place.DAILY)
    assert "2 days in a row" in user.text
    user.control("Wednesday, January 6, 2027").setFocus()
    for key, day in (
        (Qt.Key.Key_Right, DAY),
        (Qt.Key.Key_Up, date(2026, 12, 30)),
        (Qt.Key.Key_PageUp, date(2026, 11, 30)),
        (Qt.Key.Key_Home, DAY),
        (Qt.Key.Key_Left, date(2027, 1, 5)),
    ):
        user.press(key)
        assert user.screen.day == user.window.focusWidget().day == day
    assert "Lost in 12 rounds" in user.text
    user.press(Qt.Key.Key_Return)
    assert (caption(user), user.screen.client.occasion.day) == ("Practice", "2027-01-05")
    user.screen.leave()
    assert isinstance(user.screen, DailyScreen)
    monkeypatch.setattr(days, "today", lambda: DAY + timedelta(1))
    user.screen.date.check()
    assert "Today, Thursday, January 7" in user.text
    assert "No streak yet" in user.text


@pytest.mark.parametrize("size", SMALLEST)
def test_the_calendar_fits_in_french_with_the_largest_text(open_window, size):
    with_results()
    user = open_window("fr")
    preferences.update(text_scale=TEXT_SCALES[-1])
    user.window.resize(*size)
    user.window.go.to(Place.DAILY)
    for day in ("dimanche 3", "mardi 5", "mercredi 6"):
        user.click(f"{day} janvier 2027")
        assert user.faults() + misplaced(user.front) == []
