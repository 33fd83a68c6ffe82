import pytest

from core import actions, engine, moves
from core.actions import Action, ActionKind, JudgedBy, free_text
from core.cards import parse_card
from core.chance import ScriptedChance
from core.columns import Column
from core.refusal import IllegalMoveError, Refusal
from core.rule import MAX_DOUBLES
from tests.support.positions import position, refusal, seat_and_move

HAND = ["red/3", "blue/1", "plus/cheat", "x2/all", "action/green"]
RULES = ["IF red THEN 1>", "IF action blue THEN 1>" + " x2" * MAX_DOUBLES]

# The refusal, the first player's square, the moves before, and the move refused.
WRITTEN = [
    (Refusal.GAME_OVER, "3:2", ["roll", "climb"], "end"),
    (Refusal.NO_SUCH_PLAYER, "1:0", [], "P3: roll"),
    (Refusal.NOT_YOUR_TURN, "1:0", [], "P2: roll"),
    (Refusal.QUESTION_OPEN, "1:12", ["roll"], "P2: climb"),
    (Refusal.NOT_AN_ANSWER, "1:12", ["roll"], "end"),
    (Refusal.NO_QUESTION, "1:0", [], "climb"),
    (Refusal.RULE_TO_APPLY, "1:0", ["roll"], "end"),
    (Refusal.ALREADY_DRAWN, "1:0", ["discard red/3", "draw", "discard red/3"], "draw"),
    (Refusal.DRAW_AFTER_ROLL, "1:1", ["discard red/3", "roll"], "draw"),
    (Refusal.HAND_FULL, "1:0", [], "draw"),
    (Refusal.NO_CARD_LEFT, "1:0", ["create IF red THEN 1>"], "draw"),
    (Refusal.ALREADY_ROLLED, "1:1", ["roll"], "roll"),
    (Refusal.MUST_ROLL, "1:0", [], "end"),
    (Refusal.NO_SUCH_RULE, "1:0", [], "apply 0"),
    (Refusal.NO_SUCH_RULE, "1:0", [], "declare 3"),
    (Refusal.TOO_MANY_DOUBLES, "1:0", [], "plus 2 THEN x2"),
    (Refusal.NOT_TRIGGERED, "1:0", [], "apply 1"),
    (Refusal.ALREADY_CHEATED, "1:0", ["cheat 1", "draw"], "cheat 1"),
    (Refusal.CARD_NOT_HELD, "1:0", [], "discard red/4"),
    (Refusal.CARD_NOT_HELD, "1:0", [], "create IF red THEN 3>"),
    (Refusal.NO_TOKEN, "1:0", [], "drop_token"),
    (Refusal.NO_ACTION_TO_DECLARE, "1:0", [], "declare 1"),
    (Refusal.ALREADY_DECLARED, "1:0", ["declare 2"], "declare 2"),
    (Refusal.NEEDS_IF, "1:0", [], "create THEN 1>"),
    (Refusal.NEEDS_THEN, "1:0", [], "create IF red"),
    (Refusal.NOTHING_ADDED, "1:0", [], "plus 1"),
    (Refusal.NEVER_LAID, "1:0", [], "create IF red THEN cheat"),
    (Refusal.MODIFIER_IN_CONDITION, "1:0", [], "plus 1 IF x2"),
    (Refusal.MODIFIER_FIRST, "1:0", [], "plus 1 ELSE all"),
    (Refusal.NEEDS_DIRECTION, "1:0", [], "create IF red THEN 1"),
    (Refusal.TAKES_NO_DIRECTION, "1:0", [], "create IF red< THEN 1>"),
]
# Faults that the notation cannot write: changes to the Action card of "IF action THEN 1>".
FORGED = [
    (Refusal.HALF_NOT_ON_CARD, {"card": parse_card("red/3")}),
    (Refusal.CARD_NOT_HELD, {"card": None}),
    (Refusal.NEEDS_ACTION, {"action": None}),
    (Refusal.BAD_ACTION, {"action": free_text("  ")}),
    (Refusal.BAD_ACTION, {"action": free_text("a" * 141)}),
    (Refusal.BAD_ACTION, {"action": Action.of("text", text="bell\a")}),
    (Refusal.BAD_ACTION, {"action": Action.of("text", text=3)}),
    (Refusal.BAD_ACTION, {"action": Action.of("text", words="sing")}),
    (Refusal.BAD_ACTION, {"action": actions.idea("juggle_chainsaws")}),
    (Refusal.BAD_ACTION, {"action": Action("unheard_of")}),
    (Refusal.ACTION_IN_WRONG_COLUMN, {"action": Action("dare")}),
    (None, {"action": free_text("é" * 140)}),
]


@pytest.mark.parametrize(("expected", "square", "before", "text"), WRITTEN)
def test_a_refused_move_is_named_and_changes_nothing(expected, square, before, text):
    state = position({"at": square, "hand": HAND}, rules=RULES, dice=[1], moves=before)
    untouched = state.copy()
    assert refusal(state, text) is expected
    with pytest.raises(IllegalMoveError) as caught:
        engine.apply(state, *seat_and_move(state, text), ScriptedChance())
    assert caught.value.refusal is expected
    assert state == untouched


@pytest.mark.parametrize(("expected", "changes"), FORGED)
def test_a_laid_card_is_checked(expected, changes, monkeypatch):
    monkeypatch.setitem(actions.KINDS, "dare", ActionKind(frozenset([Column.THEN]), {}, JudgedBy.PLAYERS))
    state = position({"hand": HAND})
    action, one = seat_and_move(state, "create IF action THEN 1>")[1].laid
    assert engine.check(state, 0, moves.create([action._replace(**changes), one])) is expected


def test_only_a_cheat_card_cheats():
    state = position({"hand": HAND}, rules=RULES)
    assert engine.check(state, 0, moves.cheat(0, parse_card("red/3"))) is Refusal.HALF_NOT_ON_CARD


def test_every_refusal_is_tested_here():
    assert {case[0] for case in (*WRITTEN, *FORGED)} >= set(Refusal)
