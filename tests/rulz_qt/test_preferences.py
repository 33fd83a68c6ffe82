import json
import os

import pytest

from core.files.mistakes import Cause
from net.messages import notices
from rulz_qt import preference_values
from rulz_qt.preferences import Preferences
from tests.support.paths import ROOT


@pytest.fixture
def file(rulz_home):
    path = rulz_home / "config" / "settings.json"
    path.parent.mkdir(parents=True, exist_ok=True)
    return path


def started():
    copy = Preferences()
    copy.load()
    return copy


def test_choices_come_back_at_the_next_start(file):
    started().update(name="Zoé", speed=2, lessons_done={"turn"})
    again = started()
    assert (again.name, again.speed, again.lessons_done) == ("Zoé", 2.0, {"turn"})
    assert json.loads(file.read_bytes())["version"] == 1


def test_the_limits_of_a_tables_options_are_the_tables_own():
    assert set(preference_values.COUNTDOWNS) == {"", *(each.name.lower() for each in notices.Countdowns)}
    assert preference_values.MAX_TURN_SECONDS == notices.MAX_TURN_SECONDS


def test_only_a_real_change_is_signalled():
    copy, seen = started(), []
    copy.changed.connect(lambda: seen.append(copy.muted))
    copy.update(muted=True)
    copy.update(muted=True)
    assert seen == [True]


def test_two_running_copies_do_not_undo_each_other():
    first, second = started(), started()
    first.update(palette="light", puzzles_done={"a"})
    second.update(volume=0.2, puzzles_done={"b"})
    third = started()
    assert (third.palette, third.volume, third.puzzles_done) == ("light", 0.2, {"a", "b"})


def test_progress_can_be_cleared():
    started().update(lessons_done={"a", "b"})
    started().update(lessons_done=set())
    assert started().lessons_done == set()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_hand_edited_file_is_read(file, encoding):
    file.write_bytes('{\r\n"name": "Zoé"\r\n}'.encode(encoding))
    assert started().name == "Zoé"


def test_case_spaces_and_quotes_do_not_spoil_a_value(file):
    typed = {"palette": " Light", "language": "FR", "text_scale": "1,3", "pawn": "2", "muted": "True"}
    file.write_text(json.dumps({**typed, "bot_level": "Expert ", "name": "Zoé B", "speed": "nan"}))
    copy = started()
    assert [getattr(copy, key) for key in typed] == ["light", "fr", 1.3, 2, True]
    assert (copy.bot_level, copy.name, copy.speed) == ("expert", "Zoé B", 1.0)


def test_a_trailing_comma_resets_nothing(file):
    file.write_bytes((ROOT / "tests/fixtures/settings-with-a-comma.json").read_bytes())
    copy = started()
    assert (copy.language, copy.palette, copy.name, copy.tutorial_offered) == ("fr", "light", "Zoé", True)
    assert copy.mistakes == ()


@pytest.mark.parametrize(
    ("typed", "key", "value"),
    [
        ('"pawn": 3.0', "pawn", 3),
        ('"volume": 0,25', "volume", 0.25),
        ('"volume": "40 %"', "volume", 0.4),
        ('"text_scale": "1,150"', "text_scale", 1.15),
        ('"Text scale": 1.3', "text_scale", 1.3),
        ('"muted": 1', "muted", True),
        ('"muet": oui', "muted", True),
        ('"language": "fr_FR.UTF-8"', "language", "fr"),
        ('"langue": "Français"', "language", "fr"),
        ('"thème": "Clair"', "palette", "light"),
        ('"bot_level": "Facile"', "bot_level", "easy"),
        ('"comptes à rebours": "Tranquilles"', "countdowns", "relaxed"),
        ('"Open hands": oui', "open_hands", True),
        ('"lessons_done": "turn"', "lessons_done", {"turn"}),
        ('"name": "Zo\u202eé"', "name", "Zoé"),
        ('"name": 7', "name", "7"),
        ('"_speed": 4', "speed", 1.0),
        ('"speed": null', "speed", 1.0),
    ],
)
def test_a_value_with_one_meaning(file, typed, key, value):
    file.write_bytes(f'{{{typed}, "version": 1}}'.encode())
    copy = started()
    assert (getattr(copy, key), copy.mistakes) == (value, ())


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ('"volume": 70', Cause.BAD_SETTING),
        ('"volume": 1e999', Cause.BAD_SETTING),
        ('"language": "de"', Cause.BAD_SETTING),
        ('"bot_level": "hard"', Cause.BAD_SETTING),
        ('"countdowns": "slow"', Cause.BAD_SETTING),
        ('"turn_seconds": 3601', Cause.BAD_SETTING),
        ('"pawn": 2.5', Cause.BAD_SETTING),
        ('"langauge": "fr"', Cause.MISSPELT_SETTING),
        ('"Palette": "dark"', Cause.DUPLICATE_KEY),
        ('"pawn": 1, "pawn": 2', Cause.DUPLICATE_KEY),
        ('"pawn": ' + "9" * 5000, Cause.NUMBER_TOO_LONG),
        ('"pawn": 1,000', Cause.COMMA_IN_NUMBER),
        ('"pawn": 1 2', Cause.MISSING_COMMA),
        ('"pawn": ', Cause.NO_VALUE),
        ('"name": "Zoé', Cause.OPEN_QUOTE),
    ],
    ids=lambda value: str(value)[:20],
)
def test_one_bad_line_costs_only_its_own_setting(file, typed, cause):
    file.write_bytes(f'{{"palette": "light",\n// "speed": 4,\n{typed},\n"muted": true}}'.encode())
    copy = started()
    assert [(mistake.cause, mistake.details["line"]) for mistake in copy.mistakes] == [(cause, 3)]
    copy.update(reduced_motion=True)
    for each in (copy, started()):
        assert (each.palette, each.muted, each.reduced_motion) == ("light", True, True)
        assert (each.speed, each.pawn, each.name, each.volume, each.language) == (1.0, 0, "", 0.7, "")


def test_a_file_with_comments_is_kept_before_it_is_replaced(file):
    typed = "// À moi\r\n{thème: 'clair', langue: 'fr'}".encode("utf-16")
    file.write_bytes(typed)
    copy = started()
    copy.update(language="en")
    copy.update(muted=True)
    assert json.loads(file.read_bytes()) == {"version": 1, "thème": "clair", "language": "en", "muted": True}
    assert [path.read_bytes() for path in file.parent.glob("*.original-*")] == [typed]


def test_damage_while_the_game_runs_resets_nothing(file):
    copy = started()
    copy.update(name="Zoé", lessons_done={"turn"})
    file.write_text('{"pawn": 2, "na')
    copy.update(muted=True)
    again = started()
    assert (again.name, again.lessons_done, again.pawn, again.muted) == ("Zoé", {"turn"}, 2, True)


def test_a_huge_file_is_moved_aside_and_not_copied(file):
    file.write_bytes(b" " * 2**21)
    copy, inode = started(), file.stat().st_ino
    assert copy.mistakes[0].cause is Cause.TOO_LARGE
    copy.update(muted=True)
    assert (started().muted, file.with_suffix(".json.damaged-1").stat().st_ino) == (True, inode)


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="no named pipes")
def test_a_pipe_is_neither_waited_for_nor_replaced(file):
    os.mkfifo(file)
    copy = started()
    copy.update(muted=True)
    assert (copy.mistakes[0].cause, file.is_fifo()) == (Cause.NOT_A_FILE, True)


def test_what_is_not_understood_is_ignored_and_kept(file, caplog):
    stored = {"version": 7, "future": [1], "speed": "fast", "pawn": True, "volume": 10**400, "palette": []}
    file.write_text(json.dumps(stored))
    copy = started()
    assert (copy.speed, copy.pawn, copy.volume, copy.palette) == (1.0, 0, 0.7, "dark")
    assert "'speed' cannot be 'fast'" in caplog.text
    copy.update(muted=True)
    assert json.loads(file.read_bytes()) == {**stored, "muted": True}


@pytest.mark.parametrize("damage", [b'{"name": "Zo', b"[]", b"\xff\x00\xfe", b"[" * 100_000], ids=len)
def test_a_damaged_file_is_set_aside_before_it_is_replaced(file, damage):
    file.write_bytes(damage)
    copy = started()
    assert file.read_bytes() == damage
    copy.update(muted=True)
    assert started().muted
    assert [path.read_bytes() for path in file.parent.glob("*.damaged-*")] == [damage]


def test_a_choice_holds_for_this_run_when_it_cannot_be_stored(file, caplog):
    file.mkdir()
    copy = started()
    copy.update(palette="light")
    assert copy.palette == "light"
    assert "not saved" in caplog.text


def test_a_wrong_value_is_refused_whole():
    copy = started()
    with pytest.raises(ValueError, match="pawn"):
        copy.update(muted=True, pawn=6)
    assert not copy.muted
