import json

import pytest

from rulz_qt.preferences import Preferences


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
