import errno
from random import Random

import pytest
from PySide6.QtCore import Qt

from core import moves
from net.messages import requests
from net.messages.notices import LinkState
from net.storage import paths, saves
from net.storage.saves import SaveProblem
from rulz_qt.i18n import language
from rulz_qt.preferences import preferences
from rulz_qt.screens.parts import file_dialogs, new_games, save_words, saved_games
from rulz_qt.screens.start.screen import StartScreen

ANIMALS = ("Cat", "Owl", "Fox", "Frog", "Rabbit", "Bear")


def play_and_leave(user, moves_played=0):
    user.click("Play")
    client = user.screen.client

    def advanced():
        update = client.latest
        client.shown(update.number)
        if (view := update.views[0]).legal:
            client.send(
                requests.Play(0, moves.ROLL if moves.ROLL in view.legal else view.legal[0], update.number)
            )
        return update.moves >= moves_played

    if moves_played:
        user.wait(advanced)
    user.screen.leave()
    return client


def test_play_is_one_press_to_a_game_against_three_bots(user):
    preferences.update(name="Zoé", pawn=2, bot_level="easy")
    assert not user.controls("Continue")
    user.press(Qt.Key.Key_Return)
    me, *bots = user.screen.client.latest.players
    assert (me.name, me.pawn, me.bot) == ("Zoé", 2, None)
    assert [(each.name, each.bot) for each in bots] == [("", "easy")] * 3


def test_play_brings_every_other_character_in_time():
    preferences.update(pawn=2)
    tables = [[player.pawn for player in new_games.quick_players(Random(seed))] for seed in range(10)]
    assert {(pawns[0], len(set(pawns))) for pawns in tables} == {(2, 4)}
    assert {pawn for pawns in tables for pawn in pawns} == set(range(6))


def test_a_bot_level_from_another_version_gives_the_usual_one(user):
    preferences.update(bot_level="oracle")
    user.click("Play")
    assert user.screen.client.latest.players[1].bot == "greedy"


def test_continue_names_the_game_that_was_left_and_resumes_it(user):
    left = play_and_leave(user)
    assert left.status.state is LinkState.CLOSED
    bots = ", ".join(f"Bot {ANIMALS[player.pawn]}" for player in left.latest.players[1:])
    assert user.control("Continue").accessibleDescription() == f"Round 1: You, {bots}"
    user.click("Continue")
    assert user.screen.client.latest.game == left.latest.game


def test_an_older_game_is_offered_by_open(user):
    preferences.update(name="First")
    first = play_and_leave(user)
    preferences.update(name="Second")
    play_and_leave(user)
    user.click("Open a game")
    (tile,) = [each for each in user.front.findChildren(saved_games.Tile) if "First" in each.detail]
    tile.click()
    assert user.screen.client.latest.game == first.latest.game


def test_closing_the_window_frees_the_game(user, run):
    user.click("Play")
    assert saves.list_saves()[0].in_use
    run(user.window.shut_down())
    assert not saves.list_saves()[0].in_use


def test_help_covers_a_game_and_gives_it_back(user):
    user.click("Play")
    game, pauses = user.screen, []
    game.set_paused = pauses.append
    user.press(Qt.Key.Key_F1)
    assert "How to play" in user.text
    assert pauses == [True]
    user.press(Qt.Key.Key_Escape)
    assert (user.screen, pauses) == (game, [True, False])
    assert game.isAncestorOf(user.window.focusWidget()) or game.hasFocus()


def test_a_copy_is_saved_and_opened(user, tmp_path):
    user.click("Play")
    game = user.screen.client.latest.game
    user.screen.save_as_requested.emit()
    user.pick_file(tmp_path / "soirée")
    assert "soirée.rulz" in user.text
    user.click("Close")
    user.screen.leave()
    user.click("Open a game", "Choose a file…")
    user.pick_file(tmp_path / "soirée.rulz")
    assert user.screen.client.latest.game == game


def test_a_copy_that_fails_says_why(user, tmp_path):
    def write(path):
        raise OSError(errno.ENOSPC, "No space left on device")

    file_dialogs.save_as(user.window, write)
    user.pick_file(tmp_path / "copy.rulz")
    assert "The disk is full." in user.text


def test_a_game_open_in_another_window_is_refused(user, open_window):
    user.click("Play")
    other = open_window()
    assert not other.controls("Continue")
    saved_games.open_file(other.window, saves.list_saves()[0].path)
    assert "open in another RULZ window" in other.text


@pytest.mark.parametrize(("content", "cause"), [(b"", "est vide"), (b"%PDF-1.4\n", "pas une partie de RULZ")])
def test_a_file_that_is_no_save_gets_its_cause_in_french(open_window, tmp_path, content, cause):
    user, file = open_window("fr"), tmp_path / "<b>.rulz"
    file.write_bytes(content)
    user.click("Ouvrir une partie")
    user.pick_file(file)
    assert cause in user.text
    assert "<b>.rulz" in user.text
    user.click("Fermer")
    assert isinstance(user.front, StartScreen)
    assert file.read_bytes() == content


def test_a_damaged_save_is_left_alone_and_its_last_good_position_offered(user):
    play_and_leave(user, moves_played=6)
    (file,) = paths.saves_dir().iterdir()
    lines = file.read_bytes().splitlines(keepends=True)
    lines[-3] = b"garbage\n"
    file.write_bytes(damaged := b"".join(lines))
    user.click("Continue")
    assert "damaged" in user.text
    user.click("Go on from there")
    assert user.screen.client.latest.moves > 0
    assert file.read_bytes() == damaged


def test_every_problem_of_a_save_has_its_own_words(user, tmp_path):
    said = {save_words.describe(saves.SaveSummary(tmp_path, 0, problem=problem)) for problem in SaveProblem}
    assert len(said) == len(SaveProblem)


def test_it_is_built_once_at_the_start_and_once_for_a_new_language(open_window, monkeypatch):
    built, build = [], StartScreen.build
    monkeypatch.setattr(StartScreen, "build", lambda screen: built.append(language().code) or build(screen))
    user = open_window("fr")
    user.settle()
    assert built == ["fr"]
    preferences.update(language="en")
    user.settle()
    assert built == ["fr", "en"]
