"""The promises of docs/public-surface.md."""

import importlib
import inspect
import re
import shutil
from collections import Counter
from dataclasses import replace
from functools import reduce

import pytest

from core import sets
from core.cards import parse_card
from core.scenarios import lessons
from net.lan import guest
from net.lan.addresses import Address
from net.lan.invitation import Invitation, parse_place
from net.messages.events import HostChanged
from net.messages.players import Player
from net.storage import paths, saves
from rulz_qt.preferences import preferences
from tests.support import network
from tests.support.paths import FIXTURES, ROOT

PAGE = (ROOT / "docs" / "public-surface.md").read_text(encoding="utf-8")
NAMES = [
    (module, name)
    for module, names in re.findall(r"^\| `(core\.[\w.]+)` \| (.*) \|$", PAGE, re.MULTILINE)
    for name in re.findall(r"`(.+?)`", names)
]


@pytest.mark.parametrize(("module", "written"), NAMES)
def test_a_public_name_is_there_and_takes_the_arguments_listed(module, written):
    name, called, listed = written.rstrip(")").partition("(")
    found = reduce(getattr, name.split("."), importlib.import_module(module))
    assert found is not None
    if called:
        promised = re.findall(r"\w+", listed)
        parameters = [each for each in inspect.signature(found).parameters.values() if each.name != "self"]
        assert [each.name for each in parameters[: len(promised)]] == promised
        assert all(each.default is not each.empty for each in parameters[len(promised) :])


def test_the_page_is_read():
    assert ("core.engine", "apply(state, seat, move, chance)") in NAMES
    samples = re.findall(r"`(tests/[^`]+)`", PAGE)
    assert len(samples) == 16
    assert all((ROOT / sample).is_file() for sample in samples)


def test_a_set_of_format_1_opens():
    settings = sets.load(FIXTURES / "set-1.json")
    board = settings.board
    assert [len(floor) for floor in board.floors] == [20, 12]
    assert {board.name(foot): board.name(top) for foot, top in board.ladders.items()} == {
        "1:7": "2:4",
        "1:17": "2:10",
        "2:1": "finish",
    }
    assert (len(settings.deck), Counter(settings.deck)[parse_card("roll/pawn")]) == (48, 6)


def test_settings_of_format_1_open_whole():
    paths.config_dir().mkdir(parents=True, exist_ok=True)
    shutil.copy(FIXTURES / "settings-1.json", paths.config_dir() / "settings.json")
    preferences.load()
    expected = {
        "language": "fr",
        "speed": 2,
        "reduced_motion": True,
        "palette": "light",
        "text_scale": 1.3,
        "volume": 0.25,
        "muted": True,
        "name": "Zoé",
        "pawn": 4,
        "bot_level": "expert",
        "tutorial_offered": True,
        "lessons_done": {"first-rule", "action"},
        "puzzles_done": {"one-more-step"},
        "guest_table": "Le salon",
        "guest_address": "127.0.0.1:7859",
        "guest_name": "Zoé",
        "guest_since": 1800000000,
    }
    assert {key: getattr(preferences, key) for key in expected} == expected
    assert preferences.lessons_done <= {lesson.name for lesson in lessons.tutorial()}
    assert preferences.puzzles_done <= {puzzle.name for puzzle in lessons.puzzles()}


def test_a_finished_game_of_format_1_opens_whole():
    record = saves.read(FIXTURES / "replay-1.rulz")
    positions = [record.position(index) for index in range(len(record))]
    assert (len(positions), record.players[0].name, positions[-1].state.winner) == (94, "Zoé", 0)
    for state in (position.state for position in positions):
        cards = [*state.deck, *state.discards, *sum(state.hands, ())]
        cards += [card for rule in state.rules for card in rule.cards()]
        assert Counter(cards) == Counter(record.settings.deck)
    assert len({type(event) for position in positions for event in position.events}) == 20


#: Of the samples below, which all come from one table after its change of host.
INVITATION = Invitation(
    "f1e1a89311b06214",
    (Address("192.168.1.20", 7860), Address("fd00::20", 7860)),
    "2f2e1ee26ab78adeb7aa7c3680cdd16956f43ce5b12b584b14b64127a28f762c",
    bytes.fromhex("81b21a1b8eef4f53a15a8bcf0e3a114c"),
)


def test_an_invitation_of_format_1_opens_whole():
    assert parse_place((FIXTURES / "invitation-1.txt").read_text(encoding="utf-8")) == INVITATION


def test_an_heirs_save_opens_with_its_certificate_and_secrets_for_a_pinned_ticket(monkeypatch):
    monkeypatch.setenv("RULZ_BIND", network.LOOPBACK)
    for sample, place in {
        "changed-host-1.rulz": "saves/game.rulz",
        "certificate-1.pem": "tables/828612534b26a448.pem",
        "table-secrets-2.json": "tables/828612534b26a448.json",
        "pinned-1.ticket": "tickets/edb088b0368fcdb6-1798621387046597764-80f6.ticket",
    }.items():
        (paths.data_dir() / place).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(FIXTURES / sample, paths.data_dir() / place)

    async def evening():
        table = await network.resume(paths.saves_dir() / "game.rulz", port=0)
        lobby, here = table.client.lobby, replace(INVITATION, addresses=(network.address_of(table),))
        assert (table.invitation, lobby.host_number, lobby.password, lobby.seats) == (here, 1, "sésame", (1,))
        assert [heir.port for heir in lobby.succession.heirs] == [44289]
        assert table.room.record.recent_events(100)[0] == HostChanged(1, dealt_again=1)
        cat = await network.join(table, "Cat")
        assert list(map(str, cat.latest.views[2].hand)) == ["plus/cheat", "take_token/give_token", "blue/1"]
        assert network.closing(await guest.join(here, [Player("Dan", 0)], watch=True)).latest.seats == ()

    network.run(evening())
