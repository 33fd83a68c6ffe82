"""Inventing rules with the mouse."""

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest

from core.actions import MAX_TEXT, free_text
from core.scenarios.notation import format_columns
from rulz_qt.i18n import install_language

TEN_RULES = [f"IF take_token THEN {score}{way}" for score in "12345" for way in "><"]


def drafted(rig):
    return format_columns(rig.screen.draft.added())


def test_a_dragged_rule_reads_as_a_sentence_previews_itself_and_applies(game):
    rig = game([{"hand": ["red/5", "blue/3"]}, {}], dice=[1])
    rig.press("Roll the die")
    rig.lay("red/5", "IF")
    rig.lay("blue/3", "THEN", flip=True)

    assert "If a player stops on a red square, they move forward 3 squares." in rig.bench_text
    assert "It triggers right now" in rig.bench_text
    assert rig.screen.board.pieces.preview != rig.screen.board.pieces.preview.of(
        rig.screen.board.pieces.layout, ()
    )
    assert (rig.rules, rig.hand) == ([], ["blue/3", "red/5"])

    rig.press("Lay the rule")
    assert (rig.rules, rig.hand, rig.screen.draft.empty) == (["IF red THEN 3>"], [], True)
    assert rig.secondary.label == "End my turn"
    rig.press("Apply rule 1")
    assert rig.at() == "1:4"
    assert rig.row(1).marks.spent


def test_the_draft_speaks_french(game):
    rig = game([{"hand": ["red/5", "blue/3"]}, {}])
    rig.lay("red/5", "IF")
    rig.lay("blue/3", "THEN", flip=True)
    install_language("fr")
    rig.wait()
    assert "Si un joueur s’arrête sur une case rouge, il avance de 3 cases." in rig.bench_text
    assert rig.primary.label == "Poser la règle"


def test_cards_are_tilted_reordered_and_dragged_back(game):
    rig = game([{"hand": ["red/5", "blue/3", "draw/discard"]}, {}])
    rig.lay("red/5", "IF")
    rig.lay("blue/3", "THEN")
    rig.lay("draw/discard", "THEN")
    rig.click(rig.card("blue/3").tilt_button)
    assert drafted(rig) == "IF red THEN blue< draw"

    rig.drag(rig.card("draw/discard"), rig.card("blue/3"), QPoint(3, 20))
    assert drafted(rig) == "IF red THEN draw blue<"
    rig.drag(rig.card("blue/3"), rig.slot("ELSE"))
    rig.drag(rig.card("red/5"), rig.screen.hand.tray)
    assert drafted(rig) == "THEN draw ELSE blue<"
    rig.press("Take my cards back")
    assert len(rig.screen.hand.cards.shown) == 3


def test_click_then_click_does_all_that_dragging_does(game):
    rig = game([{"hand": ["red/5", "blue/3", "draw/discard"]}, {}])
    top = QPoint(20, 20)
    for name, column in (("red/5", "IF"), ("blue/3", "THEN"), ("draw/discard", "THEN")):
        rig.click(rig.card(name), top)
        slot = rig.slot(column)
        rig.click(slot, QPoint(slot.width() - 5, 40))
    assert drafted(rig) == "IF red THEN blue> draw"

    rig.click(rig.card("draw/discard"), top)
    rig.click(rig.card("blue/3"), top)
    assert drafted(rig) == "IF red THEN draw blue>"
    rig.click(rig.card("blue/3"), top)
    rig.click(rig.screen.hand.tray)
    assert drafted(rig) == "IF red THEN draw"


def test_a_card_dropped_under_a_heading_of_the_table_goes_to_that_column(game):
    rig = game([{"hand": ["red/5"]}, {}])
    rig.drag(rig.card("red/5"), rig.screen.table, QPoint(150, 120))
    assert drafted(rig) == "THEN red>"


def test_legal_places_light_up_and_explain_the_card(game):
    rig = game([{"hand": ["red/5", "x2/all"]}, {}], ["IF 1 THEN draw"])
    rig.lay("red/5", "THEN")
    rig.pick_up(rig.card("x2/all"))
    assert [name for name in ("IF", "THEN", "ELSE", "UNLESS") if rig.slot(name).welcoming] == ["THEN"]
    assert not rig.row(1).welcoming
    rig.put_down(rig.screen.hand.tray)

    explanations = set()
    rig.pick_up(rig.card("red/5"))
    for name in ("IF", "THEN", "UNLESS"):
        rig.hover(rig.slot(name))
        explanations.add(rig.screen.bench.draft.headline())
    rig.put_down(rig.screen.hand.tray)
    assert len(explanations) == 3


@pytest.mark.parametrize(
    ("card", "column", "reason"),
    [
        ("x2/all", "IF", "Put them in THEN or ELSE"),
        ("x2/all", "THEN", "Lay that card first"),
        ("plus/cheat", "THEN", "do not go in a column"),
        ("x2/red", "IF", "Turn the card over to play Red here"),
    ],
)
def test_a_refused_drop_says_why(game, card, column, reason):
    rig = game([{"hand": [card]}, {}])
    rig.lay(card, column)
    assert rig.screen.draft.empty
    assert reason in rig.bench_text


def test_an_unfinished_rule_is_not_sent(game):
    rig = game([{"hand": ["red/5"]}, {}])
    rig.lay("red/5", "IF")
    rig.press("Lay the rule")
    assert "Put a card in THEN" in rig.bench_text
    assert (rig.client.latest.number, rig.hand) == (0, ["red/5"])


def test_of_two_identical_cards_the_drafted_one_is_spent(game):
    rig = game([{"hand": ["roll/pawn", "roll/pawn", "red/3"]}, {}])
    rig.lay("red/3", "IF")
    rig.lay("roll/pawn", "THEN")
    rig.press("Lay the rule")
    assert rig.screen.draft.empty
    assert len(rig.screen.hand.cards.shown) == 1


def test_plus_is_dropped_on_a_rule(game):
    rig = game([{"hand": ["plus/cheat", "x2/all"]}, {}], ["IF red THEN 2>"], dice=[1], moves=["roll"])
    rig.drag(rig.card("plus/cheat"), rig.row(1))
    rig.lay("x2/all", "THEN")
    assert "4 squares" in rig.bench_text
    rig.press("Play Plus")
    assert rig.rules == ["IF red THEN 2> x2"]
    assert rig.at() == "1:5", "with no card left, the lone rule runs by itself"


@pytest.mark.parametrize(("card", "flip"), [("plus/cheat", True), ("x2/cheat", False)])
def test_cheat_is_dropped_on_a_rule(game, card, flip):
    rig = game([{"hand": [card]}, {}], ["IF red THEN 6<"], dice=[1], moves=["roll"])
    assert rig.row(1).marks.triggered
    if flip:
        rig.click(rig.card(card).flip_button)
    rig.drag(rig.card(card), rig.row(1))
    assert rig.hand == [card]
    rig.press("Play Cheat")
    assert (rig.at(), rig.hand, rig.primary.label) == ("1:1", [], "End my turn")
    assert rig.row(1).marks.cheated


def test_a_draft_under_ten_rules_says_which_one_goes(game):
    rig = game([{"hand": ["red/5", "blue/3"]}, {}], TEN_RULES)
    assert [row.marks.next_out for row in rig.screen.table.rows] == [True] + [False] * 9
    assert all(
        row.visibleRegion().boundingRect().height() >= row.height() - 1 for row in rig.screen.table.rows
    )
    rig.lay("red/5", "IF")
    rig.lay("blue/3", "THEN")
    assert "Rule 1 will leave the table." in rig.bench_text
    rig.press("Lay the rule")
    assert rig.rules == [*TEN_RULES[1:], "IF red THEN blue>"]


def test_an_action_is_written_and_stays_plain_text(game):
    rig = game([{"hand": ["action/red", "blue/3"]}, {}])
    rig.lay("action/red", "IF")
    page = rig.screen.bench.action
    assert page.field.hasFocus()
    QTest.keyClicks(page.field, "x" * 200)
    assert len(page.field.text()) == MAX_TEXT
    page.field.clear()
    QTest.keyClicks(page.field, "<b>dare</b> {x} %1 & co")
    rig.key(Qt.Key.Key_Return)
    rig.lay("blue/3", "THEN")
    rig.press("Lay the rule")

    assert rig.view.rules[0].laid[0].action == free_text("<b>dare</b> {x} %1 & co")
    assert "<b>dare</b> {x} %1 & co" in rig.row(1).summary
    assert "&lt;b&gt;dare" in rig.row(1).toolTip()


def test_an_action_is_picked_from_the_ideas_or_given_up(game):
    rig = game([{"hand": ["action/red", "blue/3"]}, {}])
    rig.lay("action/red", "THEN")
    rig.press("Cancel")
    assert rig.screen.draft.empty
    rig.lay("action/red", "THEN")
    QTest.keyClick(rig.screen.bench.action.ideas, Qt.Key.Key_Down)
    rig.press("Keep this Action")
    assert rig.screen.draft.added()[0].action.kind == "idea"


def test_a_card_is_discarded_only_once_confirmed(game):
    rig = game([{"hand": ["red/5", "blue/3"]}, {}], ["IF discard THEN 2>"])
    rig.drag(rig.card("red/5"), rig.screen.hand.discards)
    assert "rule 1" in rig.question.choices[0].consequence
    rig.choose("Keep it")
    assert len(rig.hand) == 2
    rig.drag(rig.card("red/5"), rig.screen.hand.discards)
    rig.press("Discard")
    assert (rig.hand, rig.primary.label) == (["blue/3"], "Apply rule 1")


def test_a_token_is_given_up(game):
    rig = game([{"tokens": 2}, {}])
    rig.click(rig.screen.controls.drop_token)
    rig.choose("Give it up")
    assert rig.view.tokens == (1, 0)
