from dataclasses import replace

import pytest
from PySide6.QtCore import Qt

from core.scenarios.notation import format_columns
from rulz_qt.preferences import preferences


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
        assert rig.screen.plan.isVisible()
        assert rig.screen.plan.accessibleDescription().split(". ")[1].strip(".") == label
        rig.press(label)
    assert not rig.screen.plan.isVisible()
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


def test_h_during_an_animation_skips_it_and_gives_the_hint(game, qtbot):
    rig = game([{}, {}], dice=[6])
    preferences.speed = 0.01
    qtbot.mouseClick(rig.primary, Qt.MouseButton.LeftButton)
    qtbot.waitUntil(lambda: rig.screen.display.busy)
    qtbot.keyClick(rig.screen, Qt.Key.Key_H)
    qtbot.waitUntil(lambda: rig.screen.presenter.remark.text.startswith("Hint:"), timeout=60_000)
