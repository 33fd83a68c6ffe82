"""The game with no mouse."""

from random import Random

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication

from core import bots, sets
from core.board import BACKWARD
from core.cards import Half
from core.columns import Column
from core.moves import Kind
from net.client import local
from net.messages.players import Player
from rulz_qt.widgets.layout import focus_stops
from tests.support.hands import Hands

Key = Qt.Key
HAND = ["red/5", "blue/3", "plus/cheat"]


def strike(rig, *keys):
    for key in keys:
        rig.key(key)
        assert QApplication.focusWidget().isVisible(), key


def place_of(rig, name):
    return str(rig.screen.draft.pieces.index(rig.card(name).piece) + 1)


@pytest.mark.parametrize("digits", ["1234", "&é\"'"], ids=["QWERTY", "AZERTY"])
def test_a_rule_takes_two_digits_a_card(game, digits):
    rig = game([{"hand": HAND}, {}])
    red, blue = (digits[int(place_of(rig, name)) - 1] for name in HAND[:2])
    rig.type(f"{red}{digits[0]}{blue}f{digits[1]}t")
    assert rig.primary.hasFocus()
    strike(rig, Key.Key_Return)
    rig.wait()
    assert rig.rules == ["IF red THEN 3<"]


def test_the_arrows_go_the_way_that_they_point(game):
    rig = game([{"hand": HAND}, {}], rules=["IF 6 THEN draw"])
    first, second, last = (rig.screen.hand.cards.shown[piece] for piece in rig.screen.draft.pieces)
    for key, reached in (
        (Key.Key_Left, last),
        (Key.Key_Left, second),
        (Key.Key_Left, first),
        (Key.Key_Up, rig.screen.bench.draft.dice.tiles[0]),
        (Key.Key_Up, rig.slot("IF")),
        (Key.Key_Right, rig.slot("THEN")),
        (Key.Key_Up, rig.row(1)),
    ):
        strike(rig, key)
        assert QApplication.focusWidget() is reached


def test_a_carried_card_visits_only_the_places_that_take_it(game):
    rig = game([{"hand": HAND}, {}], rules=["IF 6 THEN draw", "IF 5 THEN draw"])
    rig.type(place_of(rig, "plus/cheat") + "f")
    assert rig.row(1).hasFocus()
    strike(rig, Key.Key_Down, Key.Key_Return, Key.Key_Return)
    rig.wait()
    assert rig.view.cheated[0] == 0b10


def test_the_arrows_reach_every_answer(game):
    rig = game([{"hand": HAND[:1]}, {}], ["IF 1 THEN 2>", "IF 1 THEN 3>"], [1], moves=["roll"])
    strike(rig, Key.Key_Up, Key.Key_Up)
    assert rig.primary.label == "Apply rule 2"
    strike(rig, Key.Key_Left, Key.Key_Return)
    rig.wait()
    assert (rig.at(), QApplication.focusWidget()) == ("1:3", rig.primary)


def test_enter_confirms_a_discard(game):
    rig = game([{"hand": HAND[:1]}, {}])
    strike(rig, Key.Key_Left, Key.Key_Delete, Key.Key_Return)
    rig.wait()
    assert rig.hand == []


def test_an_action_is_declared_from_its_rule(game):
    rig = game([{}, {}], rules=["IF action THEN 3>"])
    rig.row(1).setFocus()
    strike(rig, Key.Key_Right, Key.Key_Return)
    assert (QApplication.focusWidget(), rig.primary.label) == (rig.primary, "Try it")


def test_tab_follows_the_cards_as_they_lie(game):
    rig = game([{"hand": HAND}, {}])
    rig.type("11")
    strike(rig, Key.Key_Escape)
    rig.type("21")
    stops = focus_stops(rig.screen)
    cards = [stop for stop in stops if stop in rig.screen.hand.cards.shown.values()]
    (chip,) = rig.screen.bench.draft.chips.shown.values()
    assert cards == sorted(cards, key=lambda card: card.x())
    assert stops.index(rig.slot("IF")) < stops.index(chip) < stops.index(rig.slot("THEN"))


def is_ringed(widget):
    assert widget.hasFocus()
    focused = widget.grab().toImage()
    widget.clearFocus()
    return widget.grab().toImage() != focused


@pytest.mark.parametrize("keys", [[Key.Key_Return], [Key.Key_1], [Key.Key_1, Key.Key_1], [Key.Key_Left]])
def test_any_key_shows_where_the_focus_is(game, keys):
    rig = game([{"hand": HAND}, {}], dice=[1])
    strike(rig, *keys)
    rig.wait()
    assert is_ringed(QApplication.focusWidget())


def test_the_mouse_puts_the_ring_away(game):
    rig = game([{"hand": HAND}, {}])
    strike(rig, Key.Key_Left)
    rig.lay("red/5", "IF")
    assert not is_ringed(rig.primary)


def type_out(rig, move):
    pieces = rig.screen.draft.pieces
    for laid in move.laid:
        piece = next(each for each in pieces if each.card == laid.card and rig.screen.draft.in_hand(each))
        flip = "" if piece.half is laid.half else "f"
        rig.type(f"{pieces.index(piece) + 1}{flip}{list(Column).index(laid.column) + 1}")
        if laid.half is Half.ACTION:
            rig.type("hop")
            strike(rig, Key.Key_Return)
        if laid.direction == BACKWARD:
            rig.type("t")


def test_two_people_play_a_whole_game_and_the_focus_always_comes_home(show):
    seats = [Player("Ada", 0), Player("", 1, "greedy"), Player("Ben", 2)]
    rig, rng, laid = show(local.start(sets.standard(), seats, 3)), Random(3), 0
    while not rig.client.latest.over:
        assert QApplication.focusWidget() is rig.primary
        if rig.screen.presenter.view is None:
            rig.read(rig.secondary)
            strike(rig, Key.Key_S)
        view = rig.screen.presenter.view
        if view is not None and view.may_build and not rig.client.latest.ballot:
            move = bots.think("greedy", view, rng).move
            if move.kind is Kind.CREATE:
                type_out(rig, move)
                assert len(rig.screen.draft.whole()) == len(move.laid)
                laid += 1
        strike(rig, Key.Key_Return)
        rig.wait()
        rig.get_through_challenges()
    assert laid > 0
    assert rig.screen.sheet.isAncestorOf(QApplication.focusWidget())


def test_the_letters_work_under_a_cyrillic_layout(game):
    rig = game([{"hand": ["red/5"]}, {}], dice=[2], deck=["blue/3"])
    rig.type("1\N{CYRILLIC SMALL LETTER A}")
    assert rig.screen.carry.piece.half is Half.FIVE
    rig.key(Key.Key_Escape)
    for letter in "вк":
        rig.type(letter)
        rig.wait()
    assert (len(rig.hand), rig.view.squares[0]) == (2, 2)
    Hands(rig.window).send_key(ord("Я"), "\x1a", Qt.KeyboardModifier.ControlModifier)
    rig.qtbot.waitUntil(lambda: rig.client.latest.view.squares[0] == 0)
