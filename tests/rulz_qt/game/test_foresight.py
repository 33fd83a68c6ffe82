from dataclasses import replace

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QLabel

from core import events
from core.columns import Column
from net.presenter import rolls
from net.presenter.offer import Status
from net.table import thinking
from rulz_qt.board.markings import colour_chip
from rulz_qt.game import plates
from rulz_qt.preferences import preferences
from rulz_qt.theme import SQUARE_COLOURS


def dice_of(rig, row=None):
    row = row or rig.screen.bench.draft.dice
    rig.qtbot.waitUntil(row.isVisible)
    return row.tiles


def square(rig, name):
    return rig.screen.board.findChildren(QLabel)[rig.view.settings.board.square(name)]


def lit(rig):
    return [row.row + 1 for row in rig.screen.table.rows if row.marks.pointed]


def test_the_dice_show_until_the_roll_and_one_that_is_pointed_at_shows_its_path(game):
    rig = game([{}, {}], ["IF blue THEN draw", "IF red THEN 2>"], dice=[2])
    tiles, pieces = dice_of(rig), rig.screen.board.pieces
    assert tiles[0].accessibleName() == "With a 1, +2 squares"
    assert [roll.square for roll in pieces.dice] == [3, 2, 3, 4, 5, 6]
    rig.hover(tiles[0])
    assert (pieces.path.ends, lit(rig)) == ({0: 3}, [2])
    rig.hover(rig.primary)
    assert (pieces.path, lit(rig)) == (None, [])
    tiles[0].setFocus()
    assert "Rule 2: you will move forward 2 squares" in tiles[0].accessibleDescription()
    assert pieces.path.ends == {0: 3}
    rig.key(Qt.Key.Key_R)
    rig.wait()
    assert (tiles[0].isVisible(), pieces.dice, pieces.path, lit(rig)) == (False, (), None, [])
    assert rig.primary.hasFocus()


def test_a_draft_takes_the_dice_under_the_board_and_changes_them(game, qtbot):
    rig = game([{"hand": ["red/5", "blue/3"]}, {}])
    rig.lay("red/5", "IF")
    tiles = dice_of(rig, rig.screen.odds.dice)
    assert not rig.screen.bench.draft.dice.isVisible()
    assert tiles[0].roll.square == 1
    rig.lay("blue/3", "THEN", flip=True)
    qtbot.waitUntil(lambda: tiles[0].roll.square == 4)
    qtbot.waitUntil(lambda: [cell.isVisible() for cell in rig.screen.odds.cells] == [True, True])


def test_the_dice_give_way_to_a_long_remark_and_are_not_worked_out_again(game, monkeypatch):
    rig = game([{}, {}])
    tile = dice_of(rig)[0]
    monkeypatch.setattr(rolls, "work_out", None)
    rig.screen.presenter.set_remark(Status("A long remark. " * 40))
    assert not tile.isVisible()
    rig.screen.presenter.set_remark(Status("A short one."))
    assert tile.isVisible()


def test_dice_that_a_draw_would_change_stay_with_their_warning_whatever_else_is_said(game):
    rig = game([{}, {}], ["IF draw THEN 2>"], deck=["red/1"])
    tile, page = dice_of(rig)[0], rig.screen.bench.draft
    assert "without drawing" in page.dice.accessibleDescription()
    rig.screen.presenter.set_remark(Status("A hint of\ntwo lines."))
    assert tile.isVisible()
    rig.screen.presenter.set_remark(Status("A long remark. " * 40))
    assert (tile.isVisible(), len(rig.screen.board.pieces.dice)) == (False, 6)
    assert "without drawing" in page.headline()


@pytest.mark.parametrize("by_host", [True, False])
def test_the_setting_or_the_host_turns_it_all_off(game, qtbot, by_host):
    rig = game([{}, {"at": "3:2"}], ["IF red THEN 2>"])
    plate, tile = rig.screen.plates.plates[1], dice_of(rig)[0]
    qtbot.waitUntil(lambda: plate.win_mark is not None)
    if by_host:
        rig.client.receive(replace(rig.client.latest, fresh=False, events=(), hints_allowed=False))
    else:
        preferences.update(foresight=False)
    assert (tile.isVisible(), plate.win_mark, rig.screen.board.pieces.dice) == (False, None, ())
    assert square(rig, "1:1").accessibleName() == "Floor 1, square 1: red (heart)"


def test_a_square_names_and_lights_its_rules_under_the_mouse_or_the_keyboard(game, qtbot):
    rig = game([{}, {"at": "1:1"}], ["IF red THEN 2>", "IF orange THEN draw", "IF pawn THEN 1<"])
    red = square(rig, "1:1")
    qtbot.waitUntil(lambda: "Rule 1: On a red square, you move forward 2 squares." in red.accessibleName())
    rig.hover(red)
    assert lit(rig) == [1, 3]
    rig.hover(rig.primary)
    assert lit(rig) == []
    rig.screen.board.setFocus()
    rig.key(Qt.Key.Key_Right)
    rig.key(Qt.Key.Key_Right)
    assert lit(rig) == [2]


def test_whoever_is_about_to_win_is_marked_with_the_reason_and_announced_once(game, qtbot, monkeypatch):
    said = []
    monkeypatch.setattr(plates, "announce", lambda _, text: said.append(text))
    rig = game([{}, {"at": "3:2"}, {"at": "3:0", "tokens": 3}, {"at": "3:7"}], deck=["red/1"])
    shown = rig.screen.plates.plates
    qtbot.waitUntil(lambda: shown[1].win_mark is not None)
    rig.press("Draw a card")
    assert [plate.win_mark and plate.win_mark.label for plate in shown] == [
        None,
        "can win next turn",
        "close to winning",
        None,
    ]
    assert said == [plate.accessibleDescription() for plate in shown[1:3]]
    assert said[0].startswith("Bot Owl can win next turn whatever the die says, unless stopped.")
    assert "Winning rolls: 3, 4, 5 and 6." in said[1]
    assert said[0] in square(rig, "3:2").accessibleName()


@pytest.mark.parametrize(("mine", "first"), [("3:2", 0), ("3:7", 1)])
def test_only_the_first_sure_win_stands_out_and_no_mark_outlasts_a_win(game, qtbot, mine, first):
    rig = game([{"at": mine}, {"at": "3:2"}, {"at": "3:2"}])
    shown = rig.screen.plates.plates
    qtbot.waitUntil(lambda: shown[2].win_mark is not None)
    assert [
        (seat, mark.own) for seat, plate in enumerate(shown) if (mark := plate.win_mark) and mark.first
    ] == [(first, first == 0)]
    rig.screen.presenter.display.follow(events.Won(first))
    rig.screen.foresight.follow()
    assert not any(plate.win_mark for plate in shown)


@pytest.mark.parametrize("crowd", [2, 6])
def test_a_crowded_square_still_shows_its_colour(game, crowd):
    rig = game([{"at": "1:5"}] * crowd)
    board = rig.screen.board
    chip = board.mapFromScene(colour_chip(board.pieces.layout, 5)).boundingRect()
    seen = board.grab().toImage().pixelColor(QPoint(chip.left() + chip.width() // 5, chip.center().y()))
    blue = QColor(SQUARE_COLOURS[rig.view.settings.board.colours[5]])
    assert abs(seen.hue() - blue.hue()) < 10
    assert seen.saturation() > 100


def test_a_draft_shows_each_players_odds(game):
    rig = game([{"hand": ["red/5", "blue/3"]}, {"at": "1:1"}, {"at": "1:20"}])
    rig.lay("red/5", "IF")
    assert not rig.screen.odds.cells
    rig.lay("blue/3", "THEN", flip=True)
    rig.qtbot.waitUntil(lambda: bool(rig.screen.odds.cells))
    cells = rig.screen.odds.cells
    assert [(cell.forecast.chance, cell.forecast.shift) for cell in cells] == [
        ("1 in 6", "+3 squares"),
        ("1 in 6", "+3 squares"),
        ("never", ""),
    ]
    rig.hover(cells[1])
    assert rig.screen.board.pieces.marks == {10: "6"}


def test_slow_odds_come_later_and_not_at_all_once_the_draft_is_gone(game, monkeypatch, qtbot):
    monkeypatch.setattr(thinking, "SLICE_SECONDS", -1)
    rig = game([{"hand": ["red/5", "draw/3"]}, {}, {}])
    draft, odds = rig.screen.draft, rig.screen.odds

    def draft_a_rule():
        for piece, column in zip(draft.pieces, Column, strict=False):
            draft.lay(piece, column, 0)
        assert not odds.cells

    draft_a_rule()
    qtbot.waitUntil(lambda: len(odds.cells) == 3)
    draft.clear()
    draft_a_rule()
    draft.clear()
    rig.wait()
    assert not odds.isVisible()


def test_hovering_over_a_rule_marks_its_squares(game):
    rig = game([{}, {}], ["IF orange THEN 1<"])
    rig.hover(rig.row(1))
    board = rig.view.settings.board
    marked = sorted(map(board.name, rig.screen.board.pieces.marks))
    assert marked == ["1:10", "1:18", "1:2", "1:25", "2:12", "2:17", "2:6", "3:6"]
    rig.hover(rig.primary)
    assert not rig.screen.board.pieces.marks
