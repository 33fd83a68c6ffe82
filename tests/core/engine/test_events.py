"""The order of events, which is how the window tells causes."""

from core import events as ev
from core.board import Board
from core.cards import Half, parse_card
from core.events import TokenCause
from tests.support.positions import play, position


def test_a_move_over_a_ladder():
    state = position({"at": "1:10", "tokens": 4})
    assert play(state, "roll", 5) == [ev.Rolled(0, 5), ev.Walked(0, 10, 2, 12)]
    assert play(state, "climb") == [
        ev.Climbed(0, 12, 37, price=3, tokens=4),
        ev.Walked(0, 37, 2, 39),
        ev.Landed(0, 39, on_pawn=False),
    ]


def test_each_card_comes_before_what_it_does():
    rules = ["IF roll THEN discard all ELSE gain_token all"]
    state = position({}, {"hand": ["plus/cheat"]}, rules=rules, dice=[1], moves=["roll"])
    assert play(state, "apply 1") + play(state, "cheat 1") == [
        ev.RuleApplied(0, 0),
        ev.CardResolving(0, 0, effect=0),
        ev.FellShort(0, Half.DISCARD),
        ev.Cheated(1, 0, parse_card("plus/cheat")),
        ev.CardResolving(0, 0, effect=1),
        ev.TokensChanged(0, 1, TokenCause.RULE),
        ev.Spared(1, 0),
        ev.RuleEnded(0, 0),
    ]


def test_an_excuse_is_told_once():
    state = position({"hand": ["plus/cheat"]}, rules=["IF red THEN 6< UNLESS 1", "IF blue THEN 1>"])
    assert play(state, "roll", 1)[-1] == ev.Excused(0, 0)
    assert play(state, "cheat 2") == [ev.Cheated(0, 1, parse_card("plus/cheat"))]


def test_what_is_thrown_away_is_told():
    state = position({"hand": ["red/3"], "tokens": 1})
    assert play(state, "discard red/3") == [ev.Discarded(0, parse_card("red/3"), voluntary=True)]
    assert play(state, "drop_token") == [ev.TokensChanged(0, -1, TokenCause.DROPPED)]


def test_an_escape_is_told_before_its_roll():
    state = position(rules=["IF roll THEN 6< UNLESS roll>"], dice=[1], moves=["roll", "apply 1"])
    assert play(state, "escape", 2)[:2] == [ev.Escaped(0, 0), ev.Rolled(0, 2)]


def test_an_excuse_is_told_off_turn_too():
    state = position({}, {"at": "1:1"}, rules=["IF action THEN 6< UNLESS red"])
    assert play(state, "P2: declare 1") == [ev.Declared(1, 0), ev.Excused(1, 0)]


def test_a_climb_with_no_step_left_uses_up_the_free_ladder():
    floors = (("start", "red", "blue", "ladder:0"), ("ladder:finish", "red", "blue", "green"))
    setup = {"settings": {"board": Board(floors)}, "rules": ["IF roll THEN 1>"], "dice": [1]}
    state = position({"at": "1:3"}, moves=["roll", "climb"], **setup)
    assert ev.Walked(0, 4, 1, 5) in play(state, "apply 1")
