"""A day's game is the same wherever it is played, and its first try gets no help."""

import os
import subprocess
import sys
from datetime import date
from random import Random

import pytest

from core import daily
from core.bots.portable import PortableRandom
from core.words.language import load
from net.client import local
from net.messages import requests
from net.messages.notices import TableRefusal
from net.presenter import seat_changes
from net.storage import paths
from net.table import thinking
from tests.support import days
from tests.support.network import Seen, closing, settle

#: One day on each set. These are promised to players: a change of the sets, the engine, Easy, Normal or a
#: character that alters one must leave the earlier days as they were.
FROZEN = {
    "2027-01-03": "9169f75a60f7",
    "2027-01-04": "5a323d20d636",
    "2027-01-05": "77cc37d9ca72",
    "2027-01-06": "2e41a0d2b422",
    "2027-01-07": "6932060a18da",
    "2027-01-08": "4f4479dcb79c",
    "2027-01-09": "200466c02a26",
    "2027-01-10": "06cc3ee8d7e2",
}
DAY = date(2027, 1, 6)


def test_whole_days_are_as_frozen_whatever_the_order_of_hashes():
    assert len({daily.game_of(date.fromisoformat(day).toordinal()).set_name for day in FROZEN}) == 8
    found = {}
    for half, hash_seed in enumerate(("1", "2")):
        command = [sys.executable, "-m", "tests.support.days", *list(FROZEN)[half::2]]
        environment = {**os.environ, "PYTHONHASHSEED": hash_seed}
        lines = subprocess.run(command, env=environment, capture_output=True, text=True, check=True).stdout
        found |= dict(map(str.split, lines.splitlines()))
    assert found == FROZEN


async def test_a_slow_computer_another_player_and_a_break_each_round_change_nothing(monkeypatch):
    monkeypatch.setattr(thinking, "THINKING_SECONDS", -1)
    monkeypatch.setattr(thinking, "SLICE_SECONDS", -1)
    path, rivals = paths.new_save(), daily.game_of(DAY.toordinal()).rivals
    client = days.deal(DAY, "Zoé", max(set(range(6)) - {rival.pawn for rival in rivals}), path)
    while not client.latest.over:
        await days.play(client, rounds=client.latest.view.round)
        client.close()
        client = closing(local.resume(path))
    assert days.fingerprint(client.record) == FROZEN[DAY.isoformat()]


def test_a_days_bots_can_draw_no_lots_that_python_may_change():
    luck = PortableRandom(1)
    assert luck.choice(range(1000)) == int(Random(1).random() * 1000)
    with pytest.raises(NotImplementedError):
        luck.shuffle([1, 2])


async def test_a_first_try_has_no_hint_no_undo_and_no_stand_in_even_once_resumed():
    path = paths.new_save()
    first = days.deal(DAY, path=path)
    await days.play(first, rounds=1)
    first.close()
    game = Seen(local.resume(path), showing=False)
    assert game.record.last_decision() is not None
    assert (game.latest.can_undo, game.latest.hints_allowed) == (False, False)
    assert seat_changes.choices_for(load("en"), game.client, 0) == []
    number = game.latest.number
    game.send(requests.Undo())
    game.send(requests.HandToBot(0, to_win=True))
    await settle()
    assert game.refusals == [TableRefusal.NOTHING_TO_UNDO, TableRefusal.HOST_ONLY]
    assert game.latest.number == number
