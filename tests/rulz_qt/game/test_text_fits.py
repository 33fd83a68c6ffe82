"""No string is cut on the game screen, whatever the language and the size of the text."""

from random import Random

import pytest

from core import bots, sets
from core.cards import Half
from core.columns import Column
from core.moves import Kind
from net.client import local
from net.messages.players import Player
from rulz_qt.i18n import install_language
from rulz_qt.preferences import TEXT_SCALES
from rulz_qt.theme import theme
from tests.support.proofreader import Proofreader

DECISIONS = 40
LOOKS = [(language, scale) for language in ("en", "fr") for scale in TEXT_SCALES]


@pytest.fixture
def reader(monkeypatch):
    return Proofreader(monkeypatch)


def play(rig, reader, rng):
    """Lay the rules that a bot would, and give any answer."""
    screen = rig.screen
    screen.animator.stepped.connect(lambda: reader.look(screen.bench))
    for _ in range(DECISIONS):
        if rig.client.latest.over:
            break
        reader.look(screen)
        view = screen.presenter.view
        if view is not None and view.may_build and not rig.client.latest.ballot:
            move = bots.think("greedy", view, rng).move
            if move.kind in (Kind.CREATE, Kind.PLUS, Kind.CHEAT):
                screen.draft.suggest(move, view.rules)
                reader.look(screen)
        if rig.question is not None:
            tiles = screen.bench.choices.tiles
            for tile in rng.sample(tiles, len(tiles)):
                tile.pointed.emit()
                reader.look(screen.controls)
                reader.look(screen.bench)
        rig.click(rig.primary)
        rig.wait()
        reader.look(screen.bench)
        rig.get_through_challenges()


@pytest.mark.parametrize(
    ("language", "scale"),
    [*(pytest.param(*look, marks=pytest.mark.thorough) for look in LOOKS[:-1]), LOOKS[-1]],
)
def test_through_a_game(show, reader, language, scale):
    seed = TEXT_SCALES.index(scale) + (language == "fr")
    # The longest default names come first. Six seats are the narrowest, and two people add their names.
    seats = [Player("", 3), Player("", 4, None if seed % 2 else "greedy")]
    seats += [Player("", pawn, "greedy") for pawn in (0, 1, 2, 5)[: 4 if seed % 2 else 2]]
    theme.configure(text_scale=scale)
    rig = show(local.start(sets.standard(), seats, seed))
    install_language(language)
    rig.wait()
    play(rig, reader, Random(seed))
    assert len(reader.read) > 50
    assert not reader.cut, "\n".join(sorted(reader.cut))


def every_look(rig):
    for language, scale in LOOKS:
        theme.configure(text_scale=scale)
        install_language(language)
        rig.wait()
        yield


def test_what_each_card_says_over_each_slot(game, reader):
    rig = game([{"hand": ["red/5"]}, {}])
    screen = rig.screen
    (piece,) = screen.draft.pieces
    screen.carry.toggle(piece)
    for _ in every_look(rig):
        for piece.half in Half:
            for column in Column:
                screen.bench.draft.slots[column].setFocus()
                reader.look(screen.bench)
    assert len(reader.read) > len(Half) * 4
    assert not reader.cut, "\n".join(sorted(reader.cut))


@pytest.mark.parametrize("count", [4, 6])
def test_every_one_of_many_answers_can_be_read_whole(game, reader, count):
    rules = [f"IF 1 THEN {face}> gain_token" for face in range(1, count + 1)]
    rig = game([{"hand": ["red/5"]}, {}], rules, [1], moves=["roll"])
    page = rig.screen.bench.choices
    for _ in every_look(rig):
        assert len(page.tiles) == count
        for tile in page.tiles:
            tile.setFocus()
            reader.look(rig.screen.bench)
            assert tile.whole or page.footnote.text == tile.choice.consequence
    assert not reader.cut, "\n".join(sorted(reader.cut))
