"""Setting a rule off from its row, and taking a card by either half."""

from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QApplication

from core.cards import Half
from core.scenarios.notation import format_columns

HAND = ["red/5", "blue/3"]


def end_of(card, *, lower):
    return QPoint(card.width() // 2, card.height() * (4 if lower else 1) // 5)


def test_a_rule_is_previewed_and_set_off_by_mouse(game):
    rig = game([{"hand": HAND}, {}], ["IF red THEN draw", "IF discard THEN 2>"])
    assert [row.claim_button.isVisible() for row in rig.screen.table.rows] == [False, True]
    rig.hover(rig.row(2))
    assert rig.screen.board.pieces.preview.ends == {0: 2}
    assert "You will move forward 2" in rig.bench_text
    rig.click(rig.row(2).claim_button)
    card = rig.card("blue/3")
    rig.click(card, end_of(card, lower=True))
    rig.wait()
    rig.press("Apply rule 2")
    assert (rig.at(), rig.hand) == ("1:2", ["red/5"])
    assert not rig.row(2).claim_button.isVisible()


def test_a_rule_is_set_off_by_keyboard(game):
    rig = game([{"tokens": 1}, {}], ["IF lose_token THEN 2>"])
    rig.row(1).setFocus()
    rig.key(Qt.Key.Key_Right)
    assert QApplication.focusWidget().accessibleName() == "Give up a token to set off rule 1."
    rig.key(Qt.Key.Key_Return)
    assert QApplication.focusWidget() is rig.primary
    rig.key(Qt.Key.Key_Return)
    rig.wait()
    assert (rig.at(), rig.view.tokens[0]) == ("1:2", 0)


def test_a_half_that_would_trigger_says_so(game):
    rig = game([{"hand": HAND}, {}], dice=[3], moves=["roll"])
    assert rig.card("blue/3").accessibleDescription().startswith("In IF, “Score 3” would trigger right now.")
    assert "right now" not in rig.card("red/5").accessibleDescription()


def test_a_card_plays_the_half_that_it_is_dragged_or_clicked_by(game):
    rig = game([{"hand": [*HAND, "draw/2"]}, {}])
    rig.pick_up(rig.card("red/5"), end_of(rig.card("red/5"), lower=True))
    rig.put_down(rig.slot("IF"))
    rig.click(rig.card("blue/3"), end_of(rig.card("blue/3"), lower=True))
    rig.click(rig.slot("THEN"))
    rig.pick_up(rig.card("draw/2"), end_of(rig.card("draw/2"), lower=False))
    rig.put_down(rig.slot("UNLESS"))
    assert format_columns(rig.screen.draft.added()) == "IF 5 THEN 3> UNLESS draw"


def test_a_card_that_stays_in_the_hand_is_turned_back(game):
    rig = game([{"hand": HAND}, {}])
    card = rig.card("red/5")
    rig.pick_up(card, end_of(card, lower=True))
    assert card.piece.half is Half.FIVE
    rig.put_down(rig.screen.board)
    assert card.piece.half is Half.RED
    for half in (Half.FIVE, Half.RED):
        rig.click(card, end_of(card, lower=True))
        assert card.piece.half is half
    rig.type("1")
    assert rig.screen.carry.piece.half is Half.RED
