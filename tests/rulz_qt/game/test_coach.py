from dataclasses import replace

import pytest

from core.columns import Column
from core.scenarios.notation import format_columns
from net.table import thinking


def hinted(rig, qtbot):
    rig.click(rig.screen.controls.hint)
    qtbot.waitUntil(lambda: rig.screen.presenter.remark.text.startswith("Hint:"), timeout=60_000)
    return rig.screen.presenter.remark.text


def test_a_hint_lays_ghost_cards_that_win(game, qtbot):
    players = [{"at": "3:11", "tokens": 3, "hand": ["red/1", "blue/6"]}, {"at": "3:2"}]
    rig = game(players, dice=[1], moves=["roll"])
    said = hinted(rig, qtbot)
    assert rig.screen.draft.suggested
    assert format_columns(rig.screen.draft.added()) == "IF 1 THEN 6>"
    assert "chance of winning" in said
    assert rig.rules == []
    for label in ("Lay the rule", "Apply rule 1", "Climb"):
        rig.press(label)
    assert rig.view.winner == 0


def test_a_hint_marks_the_answer_to_a_question(game, qtbot):
    rig = game(
        [{"at": "3:0"}, {"at": "3:2"}], ["IF roll THEN 6<", "IF roll THEN 1>"], dice=[1], moves=["roll"]
    )
    assert "Apply rule 2" in hinted(rig, qtbot)
    assert [tile.advised for tile in rig.screen.bench.choices.tiles] == [False, True]
    assert rig.primary.label == "Apply rule 2"


@pytest.mark.parametrize(
    ("hand", "played", "said"),
    [
        ([], [], "Hint: Draw a card. A card costs nothing"),
        ([], ["roll"], "Hint: End my turn. There is nothing useful to do first."),
        (["x2/all", "x2/all"], ["roll"], "Hint: End my turn. No rule that you could lay now is worth"),
    ],
)
def test_a_routine_hint_has_its_reason_too(game, qtbot, hand, played, said):
    rig = game([{"hand": hand}, {}], deck=["red/3"], dice=[1], moves=played)
    assert hinted(rig, qtbot).startswith(said)


def test_a_hint_leaves_the_players_draft_alone(game, qtbot):
    players = [{"at": "3:11", "tokens": 3, "hand": ["red/5"]}, {"at": "3:2"}]
    rig = game(players, ["IF roll THEN 6>"], dice=[1], moves=["roll"])
    rig.lay("red/5", "IF")
    assert hinted(rig, qtbot).startswith("Hint: take your cards back, then “Apply rule 1”.")
    assert format_columns(rig.screen.draft.added()) == "IF red"


def test_a_fault_in_a_hint_is_reported_at_once(game, qtbot, loop, monkeypatch):
    rig, faults = game([{}, {}]), []
    loop.set_exception_handler(lambda _, context: faults.append(context["exception"]))
    monkeypatch.setattr(rig.screen.presenter, "give_hint", lambda view, hint: 1 / 0)
    rig.click(rig.screen.controls.hint)
    qtbot.waitUntil(lambda: bool(faults), timeout=60_000)
    assert isinstance(faults[0], ZeroDivisionError)


def test_a_host_can_turn_hints_off(game):
    rig = game([{}, {}])
    rig.client.receive(replace(rig.client.latest, fresh=False, events=(), hints_allowed=False))
    assert not rig.screen.controls.hint.isVisible()


def test_a_draft_shows_each_players_odds(game):
    rig = game([{"hand": ["red/5", "blue/3"]}, {"at": "1:1"}, {"at": "1:20"}])
    rig.lay("red/5", "IF")
    assert not rig.screen.odds.isVisible()
    rig.lay("blue/3", "THEN", flip=True)
    rig.qtbot.waitUntil(rig.screen.odds.isVisible)
    cells = rig.screen.odds.cells
    assert [(cell.forecast.chance, cell.forecast.shift) for cell in cells] == [
        ("1 in 6", "+3"),
        ("1 in 6", "+3"),
        ("0 in 6", ""),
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
        assert not odds.isVisible()

    draft_a_rule()
    qtbot.waitUntil(odds.isVisible)
    assert len(odds.cells) == 3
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
