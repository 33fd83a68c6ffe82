"""Whole games, and what the screen shows while they go by."""

from random import Random

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QAccessible
from PySide6.QtWidgets import QAbstractButton, QWidget

from core import bots, engine, sets
from core.board import BACKWARD
from core.cards import Half
from core.chance import RandomChance
from core.moves import Kind
from core.view import events_for, view_of
from net.client import local
from net.messages import requests
from net.messages.notices import LinkState, LinkStatus, SaveFailed, SaveRecovered, Update
from net.messages.players import Player
from net.presenter.shown_position import ShownPosition, rules_before
from rulz_qt.i18n import install_language
from rulz_qt.preferences import preferences
from rulz_qt.widgets.layout import focus_stops

Key = Qt.Key


def new_game(seed, players=4):
    seats = [Player("Ada", 0), *(Player("", pawn, "greedy") for pawn in range(1, players))]
    return local.start(sets.standard(), seats, seed)


def drag_out(rig, move):
    for laid in move.laid:
        card = next(face for face in rig.screen.hand.cards.shown.values() if face.piece.card == laid.card)
        piece = card.piece
        if piece.half is not laid.half:
            rig.click(card.flip_button)
        slot = rig.slot(laid.column.name)
        rig.drag(card, slot, slot.rect().bottomRight() - QPoint(6, 20))
        if laid.half is Half.ACTION:
            rig.screen.bench.action.field.setText("hop")
            rig.click(rig.primary)
        if laid.direction and (piece.direction == BACKWARD) != (laid.direction == BACKWARD):
            rig.click(rig.screen.bench.draft.chips.shown[piece].tilt_button)


@pytest.mark.parametrize(
    ("seed", "players", "language"), [pytest.param(1, 4, "en", marks=pytest.mark.thorough), (2, 2, "fr")]
)
def test_a_whole_game_with_the_mouse(show, seed, players, language):
    install_language(language)
    rig, rng, laid = show(new_game(seed, players)), Random(seed), 0
    while not rig.client.latest.over:
        number = rig.client.latest.number
        move = bots.think("greedy", rig.view, rng).move
        if move.kind is Kind.CREATE:
            drag_out(rig, move)
            laid += 1
        rig.click(rig.primary)
        rig.wait()
        rig.get_through_challenges()
        assert rig.client.latest.number > number
        assert rig.screen.board.squares == rig.view.squares
        assert sorted(piece.card for piece in rig.screen.draft.pieces) == sorted(rig.view.hand)

    assert laid > 0
    assert rig.view.winner is not None
    finished = rig.client.latest.game
    rig.click(rig.sheet_button("Rematch" if language == "en" else "Revanche"))
    rig.wait()
    assert rig.client.latest.game != finished
    assert (rig.screen.sheet, rig.view.winner) == (None, None)


def test_a_whole_turn_with_the_keyboard(game):
    rig = game([{"hand": ["red/5"]}, {}], dice=[1], deck=["blue/3"])

    def tab_to(widget):
        for _ in range(60):
            if widget.hasFocus():
                return
            rig.key(Key.Key_Tab)
        pytest.fail(f"Tab never reaches {widget.accessibleName()}")

    for key in (Key.Key_D, Key.Key_R):
        rig.key(key)
        rig.wait()
    tab_to(rig.card("red/5"))
    rig.key(Key.Key_Space)
    assert rig.slot("IF").hasFocus()
    rig.key(Key.Key_Return)
    tab_to(rig.card("blue/3"))
    for key in (Key.Key_F, Key.Key_Return, Key.Key_Right):
        rig.key(key)
    tab_to(rig.slot("THEN"))
    rig.key(Key.Key_Space)
    tab_to(rig.card("blue/3"))
    rig.key(Key.Key_T)
    tab_to(rig.primary)
    for key in (Key.Key_Return, Key.Key_Return):
        rig.key(key)
        rig.wait()
    assert (rig.rules, rig.at()) == (["IF red THEN 3<"], "1:26")
    rig.key(Key.Key_Z, Qt.KeyboardModifier.ControlModifier)
    rig.wait()
    assert rig.at() == "1:1"


def test_every_control_takes_focus_and_has_an_accessible_name(game):
    rig = game([{"hand": ["red/5", "blue/3", "x2/all"]}, {}], ["IF action THEN draw"])
    rig.lay("red/5", "IF")
    rig.lay("blue/3", "THEN")
    stops = focus_stops(rig.screen)
    buttons = [button for button in rig.screen.findChildren(QAbstractButton) if button.isVisible()]
    assert {button for button in buttons if button.isEnabled()} <= set(stops)

    def name(widget: QWidget):
        return QAccessible.queryAccessibleInterface(widget).text(QAccessible.Text.Name)

    assert all(map(name, stops))
    assert name(rig.row(1)).startswith("Rule 1: If a player")
    assert name(rig.card("x2/all")) == "Card: Double, with All! on its other half"


def test_a_firing_rule_lights_its_row_and_then_each_card(game):
    rig = game([{}, {}], ["IF 2 THEN draw", "IF red THEN 2> x2 lose_token ELSE gain_token"], dice=[1])
    lit = []
    rig.screen.offer_view.refreshed.connect(lambda: lit.append((rig.row(1).marks.lit, rig.row(2).marks.lit)))
    rig.press("Roll the die")
    assert list(dict.fromkeys(lit)) == [
        (None, None),
        *((None, frozenset(at)) for at in ({0}, {1, 2}, {3}, {4})),
    ]
    assert any(line.startswith("Rule 2 (") and "4 squares" in line for line in rig.screen.log.lines())


def test_a_click_skips_the_animation(game, qtbot):
    rig = game([{}, {}], dice=[6])
    preferences.speed = 0.001
    rig.click(rig.primary)
    qtbot.waitUntil(lambda: rig.screen.display.busy)
    assert rig.screen.board.squares == (0, 0)
    rig.click(rig.screen.board)
    assert not rig.screen.display.busy
    assert (rig.screen.board.squares, rig.primary.label) == ((6, 0), "End my turn")


def test_the_opening_roll_is_shown(show, qtbot):
    rig = show(new_game(1))
    preferences.speed = 0.001
    rig.client.send(requests.Stop())
    qtbot.waitUntil(lambda: rig.screen.sheet is not None)
    rig.click(rig.sheet_button("Rematch"))
    qtbot.waitUntil(lambda: rig.screen.display.busy)
    assert rig.screen.bench.page is rig.screen.bench.spotlight
    assert [pawn for pawn, _, _ in rig.screen.bench.spotlight.spotlight.dice] == [0, 1, 2, 3]


def test_bots_wait_while_the_menu_is_open(game, qtbot):
    rig = game([{}, {}], dice=[1], moves=["roll"])
    rig.click(rig.primary)
    rig.key(Key.Key_Escape)
    qtbot.waitUntil(lambda: rig.view.active == 1 and not rig.screen.display.busy)
    qtbot.wait(100)
    assert not rig.client.latest.view.has_rolled
    rig.key(Key.Key_Escape)
    rig.wait()
    assert rig.view.turn == 2


def test_a_game_is_stopped_with_no_winner_and_left(game, qtbot):
    rig = game([{}, {}])
    rig.click(rig.screen.menu_button)
    rig.click(rig.sheet_button("Stop with no winner…"))
    rig.click(rig.sheet_button("Stop the game"))
    qtbot.waitUntil(lambda: rig.screen.sheet is not None)
    assert "no winner" in rig.screen.sheet.accessibleName()
    rig.click(rig.sheet_button("Leave"))
    assert rig.screen not in rig.window.screens


def test_trouble_is_shown_until_it_ends(game):
    rig = game([{}, {}])
    rig.client.receive(SaveFailed("No space left on device", disk_full=True))
    assert "disk is full" in rig.screen.banner.text
    rig.client.receive(LinkStatus(LinkState.RECONNECTING))
    assert "link" in rig.screen.banner.text
    rig.client.receive(LinkStatus(LinkState.CONNECTED))
    rig.client.receive(SaveRecovered())
    assert not rig.screen.banner.isVisible()


def test_trouble_hides_neither_the_board_nor_the_log(game):
    rig = game([{}, {}])
    rig.client.receive(SaveFailed("No space left on device", disk_full=True))
    screen = rig.screen
    assert screen.banner.isVisible()
    assert screen.board.geometry().bottom() < screen.banner.y()
    assert screen.banner.geometry().bottom() < screen.log.y()


def test_trouble_is_told_again_in_another_language(game):
    rig = game([{}, {}])
    rig.client.receive(SaveFailed("No space left on device", disk_full=True))
    install_language("fr")
    rig.wait()
    assert "disque" in rig.screen.banner.text


def test_the_log_is_told_again_in_another_language(game):
    rig = game([{}, {}], ["IF red THEN 3>"], dice=[1])
    rig.press("Roll the die")
    english = rig.screen.log.lines()
    install_language("fr")
    rig.wait()
    french = rig.screen.log.lines()
    assert len(french) == len(english)
    assert french[-1].startswith("Règle 1")
    plate = rig.screen.plates.plates[1]
    assert (plate.standing.name, plate.accessibleName()) == ("Bot Hibou", "Bot Hibou, 0 jeton, 0 carte")


@pytest.mark.parametrize("seed", range(4))
def test_events_alone_keep_the_shown_position_true(seed):
    rng = Random(seed)
    chance = RandomChance(rng)
    state, _ = engine.new_game(sets.standard(), 3, chance)

    def position():
        return ShownPosition.of(Update(0, view_of(state, None), {0: view_of(state, 0)}, seats=(0,)))

    shown = position()
    while state.winner is None and state.round < 80:
        before = state.rules
        move = bots.think("random", view_of(state, state.asked), rng).move
        events = events_for(engine.apply(state, state.asked, move, chance), [0])
        for event in events:
            shown.follow(event)
        real = position()
        for each in (shown, real):
            each.hands[0].sort()
        assert shown == real
        assert rules_before(state.rules, events) == list(before)
