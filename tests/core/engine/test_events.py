"""The order of events, which is how the window tells causes."""

from core import events as ev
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
