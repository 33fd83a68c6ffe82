import errno
import json
import os
import shutil
import subprocess
import sys
from dataclasses import dataclass, replace
from functools import partial

import pytest

from core.codec import decode, encode
from core.files.mistakes import Cause
from net.storage import disk, locks, paths
from net.storage.profiles import Profile
from net.storage.profiles import store as store_module
from net.storage.profiles.plain_data import readable, rewritten
from net.storage.profiles.stars import StageResult
from net.storage.profiles.store import Outcome, Store
from tests.support.paths import FIXTURES, ROOT

WON = (StageResult("one", ("chain",)), StageResult("two"), StageResult("three"))
ZOE = Profile("zoe", "Zoé", 4, WON, lessons_done=frozenset({"turn"}))


def opened(troubles=None):
    return Store(paths.players_dir(), ([] if troubles is None else troubles).append)


def winning(stage):
    return lambda profile: replace(profile, stages=(*profile.stages, StageResult(stage)))


def edit(path, **fields):
    path.write_text(json.dumps(json.loads(path.read_bytes()) | fields))


@pytest.fixture
def file():
    opened().change("zoe", lambda _: ZOE, create=True)
    return paths.players_dir() / "zoe.json"


def test_a_profile_comes_back_whole(file):
    assert (opened().ids(), opened().read("zoe")) == ({"zoe"}, ZOE)
    assert json.loads(file.read_bytes())["version"] == 1


@pytest.mark.parametrize("person", ["nobody", "", "../players/zoe"])
def test_a_change_makes_nobody_up(file, person):
    assert (opened().read(person), opened().change(person, winning("four"))) == (None, None)
    assert (opened().ids(), opened().read("zoe")) == ({"zoe"}, ZOE)


def test_running_copies_lose_none_of_each_others_changes(file):
    script = """
import sys
from dataclasses import replace
from net.storage import paths
from net.storage.profiles.store import Store
store = Store(paths.players_dir(), sys.exit)
print(flush=True), input()
for n in range(15):
    store.change("zoe", lambda old: replace(old, puzzles_done=old.puzzles_done | {f"{sys.argv[1]}{n}"}))
"""
    start = partial(subprocess.Popen, cwd=ROOT, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
    with (
        start([sys.executable, "-c", script, "a"]) as one,
        start([sys.executable, "-c", script, "b"]) as other,
    ):
        for copy in (one, other):
            copy.stdout.readline()
        for copy in (one, other):
            os.write(copy.stdin.fileno(), b"\n")
    assert (one.returncode, other.returncode) == (0, 0)
    assert opened().read("zoe").puzzles_done == {f"{copy}{n}" for copy in "ab" for n in range(15)}


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (b"", Cause.EMPTY),
        (b'{\n  "version": 1,\n  "name": "Zo', Cause.CUT_SHORT),
        (b"\0" * 500, Cause.NOT_TEXT),
        (b"[" * 100_000, Cause.TOO_DEEP),
        (b"[]", Cause.NOT_A_PROFILE),
        (b"{}", Cause.NOT_A_PROFILE),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_damaged_file_costs_nothing_is_kept_and_is_told_once(file, damage, cause):
    file.write_bytes(damage)
    troubles = []
    assert opened(troubles).read("zoe") == opened(troubles).read("zoe") == ZOE
    (trouble,) = troubles
    assert (trouble.outcome, trouble.cause.cause) == (Outcome.RESTORED, cause)
    assert trouble.path.read_bytes() == damage


def test_a_file_that_has_vanished_comes_back(file):
    file.unlink()
    assert (opened().ids(), opened().read("zoe"), file.exists()) == ({"zoe"}, ZOE, True)


def test_with_both_copies_cut_short_all_before_the_cut_is_kept(file):
    whole, troubles = file.read_bytes(), []
    for copy in (file, file.with_suffix(".spare")):
        copy.write_bytes(whole[: whole.index(b"three")])
    assert opened(troubles).read("zoe") == Profile("zoe", "Zoé", 4, WON[:2])
    assert [each.outcome for each in troubles] == [Outcome.SALVAGED]
    assert len(list(file.parent.glob("*.damaged-1"))) == 2


@pytest.mark.parametrize("has_spare", [True, False])
def test_a_bad_entry_costs_at_most_itself(file, has_spare):
    if not has_spare:
        file.with_suffix(".spare").unlink()
    edit(file, pawn=17, stages=[{"stage": "one", "feats": ["chain", 3]}, {"stage": 2}, {"stage": "three"}])
    troubles = []
    assert opened(troubles).read("zoe") == (ZOE if has_spare else replace(ZOE, pawn=0, stages=WON[::2]))
    assert [each.cause.details for each in troubles] == [{"word": "pawn"}]


def test_unknown_fields_outlive_a_change_at_any_depth(file):
    stages = [{"stage": "one", "time": 5}, {"stage": "two", "time": 7}]
    edit(file, hat="red", stages=stages, statistics={"mood": 1})
    troubles = []
    opened(troubles).change("zoe", partial(replace, stages=(WON[2], WON[1], WON[0])))
    stored = json.loads(file.read_bytes())
    assert (stored["hat"], stored["statistics"], troubles) == ("red", {"mood": 1}, [])
    assert stored["stages"] == [{"stage": "three"}, stages[1], stages[0] | {"feats": ["chain"]}]


def test_records_may_grow_fields_of_any_shape():
    @dataclass(frozen=True)
    class Best:
        length: int = 0

    @dataclass(frozen=True)
    class Grown:
        best: Best | None = None
        pairs: tuple[tuple[str, int], ...] = ()

    (data,) = readable(Grown, {"best": {"length": 3, "new": 1}, "pairs": [["a", 1], ["b"]]}, {})
    assert decode(Grown, data) == Grown(Best(3), (("a", 1),))
    assert rewritten(Grown, data, Grown(Best(4))) == {"best": {"length": 4, "new": 1}}
    assert rewritten(Grown, data, Grown()) == {}


def test_a_newer_file_is_read_and_never_written(file):
    edit(file, version=2, stages={"another": "shape"})
    before, store = file.read_bytes(), opened(troubles := [])
    assert (store.read("zoe").name, troubles) == ("Zoé", [])
    store.change("zoe", partial(replace, pawn=1))
    assert (store.read("zoe").pawn, file.read_bytes(), troubles[0].outcome) == (1, before, Outcome.NEWER)


def test_what_a_full_disk_refuses_holds_and_is_merged_later(file, monkeypatch):
    def refuse(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    store = opened(troubles := [])
    with monkeypatch.context() as patch:
        patch.setattr(disk, "write", refuse)
        store.change("zoe", winning("four"))
        store.change("max", partial(replace, name="Max"), create=True)
        assert (store.read("zoe").stages[-1].stage, store.read("max").name) == ("four", "Max")
    assert (opened().read("zoe"), troubles[0].cause.errno) == (ZOE, errno.ENOSPC)
    opened().change("zoe", winning("five"))
    store.save_the_rest()
    assert [each.stage for each in opened().read("zoe").stages[3:]] == ["five", "four"]
    assert opened().read("max").name == "Max"


def test_a_copy_that_hangs_with_the_lock_does_not_hang_this_one(file, monkeypatch):
    monkeypatch.setattr(store_module, "_LOCK_WAIT_SECONDS", 0.01)
    with locks.held(file.with_name(".lock"), 0):
        assert opened(troubles := []).change("zoe", partial(replace, pawn=1)).pawn == 1
    assert (opened().read("zoe"), troubles[0].cause.errno) == (ZOE, errno.EBUSY)


def test_a_file_that_cannot_be_opened_is_not_replaced(file):
    file.unlink()
    file.mkdir()
    assert opened(troubles := []).change("zoe", partial(replace, pawn=1)) == replace(ZOE, pawn=1)
    assert (file.is_dir(), troubles[0].outcome) == (True, Outcome.NOT_SAVED)


def test_somebody_who_was_removed_comes_back_with_their_file(file):
    opened().remove("zoe")
    assert (opened().ids(), opened().change("zoe", winning("four"))) == (set(), None)
    opened().once_removed("zoe").rename(file)
    assert opened().read("zoe") == ZOE


def test_a_profile_of_format_1_opens_whole(file):
    shutil.copy(FIXTURES / "profile-1.json", file)
    sample, profile = json.loads(file.read_bytes()), opened(troubles := []).read("zoe")
    assert (profile.name, profile.statistics.unaided.tally("greedy").wins, troubles) == ("Zoé", 2, [])
    assert encode(Profile, profile) | {"version": 1} == sample | {"id": "zoe"}
