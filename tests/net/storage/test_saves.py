"""Nothing is lost: journals that are cut, damaged, shared, or on a full disk."""

import errno
import json
import os
from random import Random

import pytest

from core import engine, moves
from core.chance import RandomChance
from core.codec import lines
from core.scenarios import scenario
from core.view import events_for
from net.client import local
from net.messages import requests
from net.messages.notices import SaveFailed, SaveRecovered, Update
from net.storage import paths, saves
from net.storage.saves import SaveError, SaveProblem
from tests.support import network
from tests.support.network import Seen, bot, people, position, settle, solo, until
from tests.support.paths import FIXTURES, ROOT

SAMPLE = FIXTURES / "format-1.rulz"


@pytest.fixture
def path(tmp_path):
    return tmp_path / "é game.rulz"


@pytest.fixture(scope="module")
def played(tmp_path_factory):
    """A finished game's bytes, and the updates that its player was sent."""
    path = tmp_path_factory.mktemp("played") / "game.rulz"

    async def play():
        game = solo([*people(2), bot(2, "random")], seed=3, path=path).autoplay()
        await until(lambda: game.latest.over)
        return game.all(Update)

    updates = network.run(play())
    return path.read_bytes(), updates


def first_lines(data, count):
    return b"".join(data.splitlines(keepends=True)[:count])


def problem_of(path):
    before = path.read_bytes() if path.is_file() else None
    with pytest.raises(SaveError) as caught:
        local.resume(path)
    assert str(path) in str(caught.value)
    assert before is None or path.read_bytes() == before
    return caught.value


def test_every_position_is_rebuilt_as_it_was_seen(played, path):
    data, updates = played
    path.write_bytes(data)
    record = saves.read(path)
    assert len(record) == updates[-1].number + 1 > 2 * saves.record.SNAPSHOT_EVERY
    for update in updates + updates[::-7]:
        found = record.position(update.number)
        assert found.view() == update.view
        assert found.view(1).hand == update.views[1].hand
    events = [event for index in range(len(record)) for event in record.events(index)]
    assert events_for(events, (0, 1)) == [event for update in updates for event in update.events]


async def test_a_save_cut_at_any_byte_resumes_at_its_last_whole_step(played, path):
    data, updates = played
    views, rng = {update.number: update.view for update in updates}, Random(0)
    for cut in rng.sample(range(len(first_lines(data, 4)), len(data)), 25):
        path.write_bytes(data[:cut])
        number = data[:cut].count(b"\n") - 4
        game = Seen(local.resume(path), showing=False)
        assert game.latest.fresh
        assert game.latest.events
        if game.latest.number == number and number in views:
            assert game.latest.view == views[number]
        game.send(requests.Stop())
        game.close()
        assert saves.read(path).position(-1).ledger.stopped
        assert path.read_bytes().startswith(first_lines(data, number + 4))


async def test_a_resumed_game_goes_on_as_it_would_have(path):
    whole = solo([bot(0), bot(1, "random")], seed=2, path=path)
    await until(lambda: whole.latest.over)
    whole.close()
    path.write_bytes(first_lines(path.read_bytes(), 40))
    again = Seen(local.resume(path))
    await until(lambda: again.latest.over)
    assert again.latest.view == whole.latest.view


async def test_a_step_is_on_the_disk_before_anyone_hears_of_it(path, monkeypatch):
    game, order = solo(people(2), position(), path=path), []
    monkeypatch.setattr(os, "fsync", lambda _: order.append(saves.read(path).number))
    game.subscribe(lambda update: order.append(f"told {update.number}"))
    await game.play(moves.DRAW)
    assert order == [1, "told 1"]


@pytest.mark.parametrize(
    ("content", "problem"),
    [
        (b"", SaveProblem.EMPTY),
        (b"\x89PNG\r\n" + bytes(99), SaveProblem.FOREIGN),
        (b"[" * 100_000, SaveProblem.FOREIGN),
        (b"RULZ save 2\nwho knows\n", SaveProblem.NEWER),
        (b"RULZ save 1\n", SaveProblem.DAMAGED),
        (b"RULZ save 1\n" + lines.to_line({"type": "header"}) * 2, SaveProblem.DAMAGED),
    ],
    ids=lambda value: value.name if isinstance(value, SaveProblem) else len(value),
)
async def test_what_is_not_a_save_is_named_and_left_alone(path, content, problem):
    path.write_bytes(content)
    error = problem_of(path)
    assert (error.problem, error.last_good_round) == (problem, None)


async def test_a_missing_file_and_a_folder(path):
    assert problem_of(path).problem is SaveProblem.MISSING
    assert problem_of(path.parent).problem is SaveProblem.UNREADABLE


@pytest.mark.parametrize("harm", ["flipped", "missing", "doubled", "impossible"])
async def test_a_damaged_save_offers_its_last_good_position(played, path, harm):
    rows = played[0].splitlines(keepends=True)[:60]
    impossible = lines.to_line({**lines.from_line(rows[50]), "state": {"settings": None}})
    rows[50:51] = {
        "flipped": [rows[50].replace(b"number", b"numbre")],
        "missing": [],
        "doubled": [rows[49]],
        "impossible": [impossible],
    }[harm]
    path.write_bytes(b"".join(rows))
    error = problem_of(path)
    assert (error.problem, error.detail[:5]) == (SaveProblem.DAMAGED, "line ")
    assert len(saves.read(path, salvage=True)) == 47
    game = Seen(local.resume(path, salvage=True)).autoplay()
    assert game.latest.view.round == error.last_good_round
    await until(lambda: game.latest.over)
    assert path.read_bytes() == b"".join(rows)
    assert saves.read(saves.list_saves()[0].path).position(-1).over


async def test_a_byte_order_mark_and_windows_line_ends_change_nothing(played, path):
    path.write_bytes(b"\xef\xbb\xbf" + first_lines(played[0], 30).replace(b"\n", b"\r\n"))
    game = Seen(local.resume(path), showing=False)
    game.send(requests.Stop())
    game.close()
    assert saves.read(path).position(-1).ledger.stopped


def test_a_save_with_tampered_numbers_is_refused_or_else_playable(played, path):
    rows, rng, outcomes = played[0].splitlines(keepends=True), Random(1), set()
    for _ in range(150):
        last = rng.randrange(4, 130)
        entry = lines.from_line(rows[last])
        tamper(entry["state"], rng)
        path.write_bytes(b"".join(rows[:last]) + lines.to_line(entry))
        try:
            state = saves.read(path).position(-1).state
        except SaveError:
            outcomes.add("refused")
            continue
        outcomes.add("played")
        for _ in range(30):
            if state.winner is None:
                engine.apply(
                    state, state.asked, rng.choice(engine.legal(state, state.asked)), RandomChance(rng)
                )
    assert outcomes == {"refused", "played"}


def tamper(data, rng):
    if data:
        key = rng.choice(list(data) if isinstance(data, dict) else range(len(data)))
        if isinstance(data[key], dict | list) and rng.random() < 0.8:
            tamper(data[key], rng)
        else:
            data[key] = rng.choice([-1, 0, 1, 2, 5, 60, 9999, None, True, "red/3", [], {}])


async def test_two_copies_cannot_play_one_save(path):
    game, other = solo(people(2), position(), path=path), solo(people(2), position())
    assert problem_of(path).problem is SaveProblem.IN_USE
    with pytest.raises(OSError, match=os.strerror(errno.EBUSY)):
        other.save_as(path)
    assert len(saves.read(path)) == 1
    game.close()
    assert Seen(local.resume(path)).latest.view == game.latest.view


async def test_a_full_disk_warns_once_and_saving_recovers(path, monkeypatch):
    def lose_the_end(descriptor):
        os.ftruncate(descriptor, os.lseek(descriptor, -20, os.SEEK_CUR))
        raise OSError(errno.ENOSPC, "No space left on device")

    game = solo(people(2), position(), path=path)
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", lose_the_end)
        await game.play(moves.DRAW)
        await game.play(moves.ROLL)
    assert game.all(SaveFailed) == [SaveFailed("No space left on device", disk_full=True)]
    await game.play(moves.END)
    assert (game.all(SaveRecovered), game.save_failure) == ([SaveRecovered()], None)
    assert saves.read(path).position(-1).view() == game.latest.view


async def test_a_new_game_never_overwrites_a_file(path):
    path.write_bytes(b"precious")
    game = solo(people(2), position(), path=path)
    await game.play(moves.ROLL)
    game.close()
    assert path.read_bytes() == b"precious"
    assert len(saves.read(path.with_stem("é game-1"))) == 2


async def test_save_as_copies_the_game_with_its_undo(path):
    game = solo(people(2), position())
    await game.play(moves.DRAW)
    await game.play(moves.ROLL)
    game.send(requests.Undo())
    await settle()
    path.write_bytes(b"an older copy")
    game.save_as(path)
    assert list(path.parent.iterdir()) == [path]
    copy = Seen(local.resume(path))
    assert (copy.latest.views, copy.latest.can_undo, len(saves.read(path))) == (game.latest.views, True, 2)


async def test_play_on_from_any_position(played, path):
    path.write_bytes(played[0])
    record = saves.read(path)
    game = Seen(local.play_on(record, 70, [bot(0), bot(1), bot(2)], seed=1))
    assert game.latest.view == record.position(70).view()
    await until(lambda: game.latest.over)
    assert path.read_bytes() == played[0]


async def test_the_listing_tells_games_to_continue_from_replays(played):
    assert (saves.list_saves(), saves.unfinished()) == ([], None)
    paths.saves_dir().mkdir(parents=True)
    contents = {"junk": b"junk", "old": first_lines(played[0], 90) + b"torn", "done": played[0]}
    for age, (name, content) in enumerate(contents.items()):
        (path := paths.saves_dir() / f"{name}.rulz").write_bytes(content)
        os.utime(path, (1000 + age, 1000 + age))
    solo(people(2), position(), path=paths.new_save())
    live, done, old, junk = saves.list_saves()
    last = played[1][-1]
    assert (live.in_use, old.in_use, junk.problem) == (True, False, SaveProblem.FOREIGN)
    assert (done.over, done.winner, done.round, done.players) == (
        True,
        last.view.winner,
        last.view.round,
        last.players,
    )
    assert saves.unfinished() is None, "the old file is a copy of the finished game"
    done.path.unlink()
    assert saves.unfinished() == old
    os.utime(junk.path, (live.modified + 9, live.modified + 9))
    assert saves.unfinished().problem is SaveProblem.FOREIGN


async def test_a_save_of_format_1_still_opens_and_plays_on(path):
    expected = json.loads(SAMPLE.with_suffix(".json").read_text(encoding="utf-8"))
    record = saves.read(SAMPLE)
    squares = [record.position(index).state.squares for index in range(len(record))]
    assert (len(record), squares[-1]) == (expected["positions"], expected["squares"])
    path.write_bytes(SAMPLE.read_bytes())
    game = Seen(local.resume(path))
    assert [str(card) for card in game.latest.views[0].hand] == expected["hand"]
    game.autoplay("greedy")
    await until(lambda: game.latest.over)


async def test_a_game_starts_from_where_any_scenario_ends():
    for ending in scenario.play_file(ROOT / "tests" / "core" / "cases" / "rules.json"):
        state = ending.state
        game = solo(people(len(state.squares)), state, dice=ending.dice_left, showing=False)
        assert game.latest.view.squares == tuple(state.squares), ending.name


async def test_nothing_is_synced_when_nothing_is_new(path, monkeypatch):
    game, synced = solo(people(2), position(), path=path), []
    monkeypatch.setattr(os, "fsync", synced.append)
    game.send(requests.Stop(agree=False))
    await settle()
    assert (len(game.all(Update)), synced) == (2, [])


@pytest.mark.parametrize("case", ["new", "replaced", "itself", "autosave never written"])
async def test_a_game_that_autosaves_is_saved_as_any_file(path, case):
    (path.parent / "file").touch()
    own = path.parent / ("file/game.rulz" if case == "autosave never written" else "game.rulz")
    game, target = solo(people(2), position(), path=own), own if case == "itself" else path
    if case not in ("new", "itself"):
        target.write_bytes(b"an older copy")
    game.save_as(target)
    await game.play(moves.DRAW)
    assert len(saves.read(target)) == (2 if case == "itself" else 1)


async def test_a_lobby_leaves_the_file_that_was_in_its_way(path):
    path.write_bytes(b"precious")
    (await network.open_table(path=path)).close()
    assert path.read_bytes() == b"precious"
