"""The map, and a stage from its deal to its stars."""

from dataclasses import replace

import pytest
from PySide6.QtCore import Qt, QVariantAnimation

from core import moves
from core.journey import PLAYER, setup, stages
from core.words.feat_tips import feat_tip
from net.messages import requests
from net.storage import saves
from net.storage.profiles import stars
from net.storage.profiles.stars import StageResult
from rulz_qt.household import household
from rulz_qt.i18n import language, say
from rulz_qt.preferences import TEXT_SCALES, preferences
from rulz_qt.screens.journey import stage_game
from rulz_qt.screens.journey.earnings import StarRow
from rulz_qt.screens.journey.island import Island
from rulz_qt.screens.parts import saved_games
from rulz_qt.screens.parts.island_picture import NAMES, STOPS
from rulz_qt.sound import Sound, sounds
from rulz_qt.widgets.routes import Place
from tests.rulz_qt.test_window_sizes import SMALLEST, misplaced
from tests.support.proofreader import Proofreader

FIRST, LAST = stages()[0], stages()[-1]


@pytest.fixture(autouse=True)
def _quiet(_default_look):
    preferences.update(muted=True, reduced_motion=True)


@pytest.fixture
def almost_won(monkeypatch):
    """Every stage is dealt with the player on the last ladder."""

    def deal(stage, _):
        state = setup.laid_out(stage)
        board = state.settings.board
        state.squares[PLAYER] = next(foot for foot, top in board.ladders.items() if top == board.finish)
        return state

    monkeypatch.setattr(setup, "deal", deal)


@pytest.fixture
def heard(monkeypatch):
    played = []
    monkeypatch.setattr(sounds, "play", played.append)
    return played


def play_out(widget):
    animation = widget.findChild(QVariantAnimation)
    for time in range(animation.currentTime(), animation.duration() + 50, 50):
        animation.setCurrentTime(time)


def have_won(count):
    results = tuple(StageResult(stage.name) for stage in stages()[:count])
    household.change(household.current.id, lambda player: replace(player, stages=results))


def win(user):
    screen = user.screen
    for number, move in enumerate((moves.ROLL, moves.CLIMB)):
        screen.client.send(requests.Play(PLAYER, move, number))
    user.wait(lambda: screen.client.latest.over)
    screen.animator.skip()
    user.wait(lambda: screen.sheet)


def stops(user):
    user.settle()
    return user.screen.findChild(Island).stops


def chosen(user):
    return next(stop.stage.number for stop in stops(user) if stop.isChecked())


def test_the_map_has_a_stop_for_each_stage_in_the_region_of_its_board():
    assert len(STOPS) == len(stages())
    assert [stage.set_name for stage in stages()] == [name for name in NAMES for _ in range(3)]


def test_the_keyboard_starts_only_an_open_stage_and_the_map_continues_it(user):
    have_won(2)
    user.window.go.to(Place.JOURNEY)
    assert chosen(user) == 3
    user.press(Qt.Key.Key_Up)
    user.press(Qt.Key.Key_Return)
    assert (chosen(user), user.controls("Play")) == (4, [])
    assert "win stage 3 first" in user.text
    for key in (Qt.Key.Key_Home, Qt.Key.Key_Left, Qt.Key.Key_Right, Qt.Key.Key_Return):
        user.press(key)
    assert user.screen.client.occasion.stage == stages()[1].name
    game = user.screen.client.latest.game
    user.screen.leave()
    user.click("Continue")
    assert user.screen.client.latest.game == game


def test_a_win_earns_a_star_and_a_board_and_leads_on(user, almost_won):
    user.window.go.to(Place.JOURNEY)
    user.click("Play")
    at_each_update = []
    user.screen.updated.connect(lambda update: at_each_update.append((update.over, household.current.stages)))
    win(user)
    assert all(over == bool(results) for over, results in at_each_update)
    assert user.front.findChild(StarRow).earned[0]
    assert "“The Garden” is now available" in user.text
    assert not user.controls("Rematch")
    user.control("Next stage").click()
    assert user.screen.client.occasion == stage_game.occasion_of(household.current, stages()[1])
    assert user.screen.client.occasion.counts
    user.screen.leave()
    assert chosen(user) == 2


def test_the_pawn_hops_to_the_stop_that_a_game_has_opened(user, heard):
    user.window.go.to(Place.JOURNEY)
    map_screen = user.screen
    map_screen.hide()
    have_won(1)
    preferences.update(reduced_motion=False)
    map_screen.show()
    island = map_screen.findChildren(Island)[-1]
    assert island.reached == 1
    island.findChild(QVariantAnimation).setCurrentTime(450)
    assert 1 < island.reached < 2
    assert not island.grab().isNull()
    play_out(island)
    assert (island.reached, heard) == (2, [Sound.HOP] * 3)


def test_new_stars_land_on_rising_notes_and_old_ones_say_so(user, heard):
    preferences.update(reduced_motion=False)
    star_row = StarRow(FIRST, (True, False, False), (True, True, True))
    assert heard == []
    play_out(star_row)
    assert heard == [Sound.CHAIN_3, Sound.CHAIN_5]
    assert ["(done before)" in line for line in star_row.accessibleName().splitlines()] == [
        True,
        False,
        False,
    ]


def test_every_feat_has_its_own_tip():
    feats = {feat.name: feat for stage in stages() for feat in stage.feats}
    assert len({feat_tip(language(), feat) for feat in feats.values()}) == len(feats)


def test_a_stage_played_again_lights_the_star_already_won_and_teaches_the_other(user, almost_won):
    missing, won = FIRST.feats
    results = (StageResult(FIRST.name, (won.name,)),)
    household.change(household.current.id, lambda player: replace(player, stages=results))
    tip = feat_tip(language(), missing)
    user.window.go.to(Place.JOURNEY)
    stops(user)[0].click()
    assert tip in user.text
    assert feat_tip(language(), won) not in user.text
    user.click("Play")
    assert [goal.done for goal in user.screen.goals.shown.goals] == [False, True]
    win(user)
    assert f"Want another star? {tip}" in user.text


def test_stars_go_to_whoever_began_the_game(user, almost_won):
    stage_game.play(user.window, FIRST)
    household.choose(household.add("Bob", 3).id)
    win(user)
    assert [bool(player.stages) for player in household.everyone()] == [True, False]


def test_a_locked_stage_says_so_and_earns_nothing(user, almost_won):
    stage_game.play(user.window, LAST)
    assert user.front is user.screen
    assert "no stars" in user.screen.goals.accessibleName()
    win(user)
    assert "was locked" in user.text
    assert household.current.stages == ()


def test_a_save_from_another_computer_opens_no_locked_stage(user, almost_won):
    have_won(len(stages()) - 1)
    stage_game.play(user.window, LAST)
    user.screen.leave()
    have_won(0)
    saved_games.open_file(user.window, saves.list_saves()[0].path)
    win(user)
    assert "was locked" in user.text
    assert household.current.stages == ()


def test_a_game_that_is_not_won_is_tried_again(user):
    stage_game.play(user.window, FIRST)
    user.screen.client.send(requests.Stop(True))
    user.wait(lambda: user.controls("Try again"))
    user.control("Try again").click()
    assert (user.screen.client.occasion.stage, household.current.stages) == (FIRST.name, ())
    assert [save.over for save in saves.list_saves()].count(False) == 1


@pytest.mark.parametrize("size", SMALLEST)
def test_the_end_of_the_journey_is_told_and_all_fits(open_window, monkeypatch, almost_won, size):
    have_won(len(stages()) - 1)
    preferences.update(text_scale=TEXT_SCALES[-1])
    user, reader = open_window("fr"), Proofreader(monkeypatch)
    user.window.resize(*size)
    for stage in (max(stages(), key=lambda each: len(each.rivals)), LAST):
        stage_game.play(user.window, stage)
        reader.look(user.front)
        assert misplaced(user.front) == []
    win(user)
    reader.look(user.front)
    told, total = (
        "You have finished the journey, with {stars} of its {most} stars!",
        stars.total_stars(household.current.stages),
    )
    assert say(told, stars=total, most=54) in user.text
    assert misplaced(user.front) + user.faults() == []
    user.control(say("See the map")).click()
    for stop in stops(user)[4::12]:
        stop.click()
        assert misplaced(user.front) + user.faults() == []
    assert not reader.cut
