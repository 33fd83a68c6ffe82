"""Which bot a table runs for a seat."""

from core import bots
from net.client import local
from net.messages import requests
from tests.support.network import Seen, bot, people, position, settle, solo, until
from tests.support.readers import Lan, let_the_table_answer


def names_asked(monkeypatch):
    names, ponder = set(), bots.ponder
    monkeypatch.setattr(bots, "ponder", lambda name, *rest: names.add(name) or ponder(name, *rest))
    return names


async def test_bots_are_the_characters_of_their_pawns_in_a_resumed_game_too(monkeypatch, tmp_path):
    names, path = names_asked(monkeypatch), tmp_path / "game.rulz"
    solo([bot(5, "easy"), bot(2), *people(1)], position(3), path=path, showing=False).close()
    await settle()
    names.clear()
    game = Seen(local.resume(path))
    await until(lambda: game.latest.view.active == 2)
    assert names == {"easy:bear", "greedy:fox"}
    assert [player.bot for player in game.latest.players] == ["easy", "greedy", None]
    assert b":fox" not in path.read_bytes()


async def test_a_stand_in_has_no_character():
    lan = Lan({}, {})
    ada, ben = lan.readers
    await lan.drop(ben)
    ada.presenter.send(requests.HandToBot(1))
    await let_the_table_answer()
    assert [lan.room.level_playing(seat) for seat in (0, 1)] == [None, "caretaker"]
