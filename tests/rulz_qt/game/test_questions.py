"""Every kind of question, answered through the widgets."""

import pytest
from PySide6.QtCore import QPoint

from core.bits import has
from core.columns import Column
from rulz_qt.preferences import TEXT_SCALES
from rulz_qt.rule_table.pieces import DraftChip
from rulz_qt.theme import theme


def consequences(rig):
    return {choice.label: choice.consequence for choice in rig.question.choices}


def test_which_rule(game):
    rig = game([{}, {}], ["IF roll THEN gain_token", "IF red THEN 3>", "IF green THEN 1>"], dice=[1])
    rig.press("Roll the die")
    assert [row.marks.triggered for row in rig.screen.table.rows] == [True, True, False]
    assert "rule 3" in rig.question.choices[1].consequence
    rig.hover(rig.screen.bench.choices.tiles[1])
    rig.press("Apply rule 2")
    assert (rig.at(), rig.view.tokens[0]) == ("1:5", 0)


def test_a_click_on_a_triggered_row_applies_it(game):
    rig = game([{"tokens": 1}, {}], ["IF red THEN 3>"], dice=[1], moves=["roll"])
    rig.click(rig.row(1))
    rig.wait()
    assert rig.at() == "1:4"


@pytest.mark.parametrize(
    ("player", "waits"), [({}, False), ({"tokens": 1}, True), ({"hand": ["red/3"]}, True)]
)
def test_a_lone_rule_waits_only_for_a_player_with_something_to_play(game, player, waits):
    rig = game([player, {}], ["IF red THEN 3>"], dice=[1])
    rig.press("Roll the die")
    assert rig.at() == ("1:1" if waits else "1:4")


@pytest.mark.parametrize(
    ("answer", "square", "tokens"), [("Climb", "2:10", 0), ("Stay on this floor", "1:14", 5)]
)
def test_climb(game, answer, square, tokens):
    rig = game([{"at": "1:10", "tokens": 4}, {}], dice=[4])
    rig.press("Roll the die")
    assert "3 tokens" in rig.question.title
    assert len(set(consequences(rig).values())) == 2
    rig.choose(answer)
    assert (rig.at(), rig.view.tokens[0]) == (square, tokens)


def test_target(game):
    players = [{"tokens": 1}, {}, {"tokens": 2}]
    rig = game(players, ["IF roll THEN give_token"], dice=[1], moves=["roll", "apply 1"])
    assert consequences(rig)["Bot Fox"] == "Tokens: 2 now, 3 after"
    rig.choose("Bot Fox")
    assert rig.view.tokens == (0, 0, 3)


@pytest.mark.parametrize("by_card", [True, False])
def test_discard(game, by_card):
    rig = game(
        [{"hand": ["red/3", "blue/1"]}, {}], ["IF roll THEN discard"], dice=[1], moves=["roll", "apply 1"]
    )
    if by_card:
        rig.click(rig.card("blue/1"), QPoint(20, 20))
        rig.wait()
    else:
        rig.choose(rig.question.choices[1].label)
    assert rig.hand == ["red/3"]


@pytest.mark.parametrize(("answer", "tokens"), [("Hand it over", (1, 1)), ("Throw them all away", (0, 0))])
def test_theft(game, answer, tokens):
    moves = ["roll", "apply 1"]
    rig = game([{}, {"tokens": 2}], ["IF roll THEN take_token"], dice=[1], moves=moves, people=2)
    assert rig.question.title.startswith("Ben")
    rig.choose(answer)
    assert rig.view.tokens == tokens


@pytest.mark.parametrize(("answer", "square"), [("Follow the rule", "1:1"), ("Roll instead", "1:5")])
def test_escape(game, answer, square):
    rig = game([{}, {}], ["IF roll THEN 1< UNLESS roll>"], dice=[2, 3], moves=["roll", "apply 1"])
    rig.choose(answer)
    assert rig.at() == square


@pytest.mark.parametrize(("answer", "square"), [("Follow the rule", "1:26"), ("Cheat rule 1", "1:0")])
def test_cheat_under_all(game, answer, square):
    players = [{}, {"hand": ["plus/cheat"]}]
    rig = game(players, ["IF roll THEN 2< all"], dice=[5], moves=["roll", "apply 1"], people=2)
    rig.choose("Ben: show my hand")
    rig.choose(answer)
    assert rig.at(1) == square


def test_a_shared_screen_asks_the_same_of_a_player_with_and_without_cheat(game):
    def asked(card):
        rig = game([{}, {"hand": [card]}], ["IF roll THEN 2< all"], dice=[5], moves=["roll"], people=2)
        return rig.question.title, list(consequences(rig).items())

    assert asked("plus/cheat") == asked("red/3")


def test_a_lone_player_with_no_cheat_is_not_stopped_by_all(game):
    rig = game(
        [{"at": "1:5", "hand": ["red/3"]}, {}], ["IF 2 THEN 1< all"], dice=[1, 2], moves=["roll", "end"]
    )
    assert (rig.at(), rig.view.active, rig.question) == ("1:5", 0, None)


def test_an_off_turn_rule(game):
    rules = ["IF roll THEN take_card", "IF give_card THEN gain_token", "IF give_card THEN 2>"]
    rig = game([{}, {"hand": ["red/3"]}], rules, dice=[1], moves=["roll", "apply 1"], people=2)
    rig.choose("Ben: show my hand")
    rig.choose(rig.question.choices[1].label)
    assert rig.at(1) == "1:2"


@pytest.mark.parametrize(("answer", "square"), [("Yes, done", "1:3"), ("No, not done", "1:2")])
def test_verdict(game, answer, square):
    rig = game([{}, {}], ["IF roll THEN action ELSE 1<"], dice=[3], moves=["roll", "apply 1"], people=2)
    assert consequences(rig)["No, not done"] == "The ELSE column applies"
    rig.choose(answer)
    assert rig.at() == square


def test_an_accusation_goes_to_the_other_people(game):
    rig = game([{}, {}], ["IF action THEN 2<"], people=2)
    rig.click(rig.row(1).claim_button)
    rig.choose("Ben did it")
    assert rig.question.title.startswith("Did Ben do it?")
    rig.choose("Yes, done")
    assert rig.at(1) == "1:26"


def test_alone_an_action_is_a_coin_toss_tried_once_a_turn(game):
    rig = game([{}, {}], ["IF action THEN 2>"])
    rig.click(rig.row(1).claim_button)
    assert list(consequences(rig)) == ["Try it", "Never mind"]
    rig.choose("Try it")
    assert any("coin" in line.lower() for line in rig.screen.log.lines())
    assert rig.at() == ("1:2" if has(rig.view.declared[0], 0) else "1:0")
    rig.click(rig.row(1).claim_button)
    rig.choose("Try it")
    assert "already" in rig.bench_text


def test_a_hand_is_hidden_until_its_owner_asks(game):
    rig = game([{"hand": ["red/3"]}, {"hand": ["blue/1"]}], dice=[2], people=2)

    def showing():
        return [str(piece.card) for piece in rig.screen.draft.pieces]

    assert showing() == []
    rig.press("Ada: show my hand")
    assert showing() == ["red/3"]
    rig.press("Roll the die")
    rig.press("End my turn")
    assert showing() == []
    rig.press("Ben: show my hand")
    assert showing() == ["blue/1"]


def test_a_table_that_scrolls_shows_the_rule_that_is_asked_about(game):
    theme.configure(text_scale=max(TEXT_SCALES))
    long_rule = "IF purple 6 THEN give_card 2> x2 draw ELSE discard UNLESS 3"
    rig = game([{"tokens": 1}, {}], [*[long_rule] * 9, "IF roll THEN 1>"], dice=[1])
    assert rig.row(10).visibleRegion().isEmpty()
    rig.press("Roll the die")
    assert rig.row(10).visibleRegion().boundingRect() == rig.row(10).rect()
    rig.screen.table.resize(rig.screen.table.width(), rig.screen.table.height() - 40)
    assert rig.row(10).visibleRegion().boundingRect() == rig.row(10).rect()


def test_empty_slots_give_way_before_drafted_cards_shrink(game):
    rig = game([{"hand": ["red/1", "blue/2", "green/3", "orange/4"]}, {}])
    draft, page = rig.screen.draft, rig.screen.bench.draft
    for piece in draft.pieces:
        draft.lay(piece, Column.THEN, 0)
    page.resize(theme.px(580), page.height())
    assert min(chip.width() for chip in page.chips.shown.values()) >= theme.px(DraftChip.WIDTH) - 1
