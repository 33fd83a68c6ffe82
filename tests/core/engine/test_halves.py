"""What holds for every half, so that a new one is tried with no test of its own. See docs/extending.md."""

import pytest

from core import engine
from core.cards import MODIFIERS, MOVEMENTS, NEVER_LAID, SCORES, Half
from core.chance import ScriptedChance
from core.codec.checks import check_events, check_state
from core.events import CardResolving, FellShort, RuleApplied, RuleEnded
from core.words.deeds import shortfall
from core.words.language import Form
from tests.support.positions import position
from tests.support.samples import assert_clean

EFFECTS = [pytest.param(half, id=half.word) for half in Half if half not in MODIFIERS | NEVER_LAID]
RICH = [{"at": f"1:{seat}", "tokens": 2 + seat, "hand": ["red/3", "blue/1"]} for seat in (1, 3, 5)]
POOR = [{"at": "1:1"}, {"at": "2:0"}]


def applied(half, players, **fields):
    """Player 1 applies `THEN half` twice over, and everyone gives the first answer."""
    rule = f"IF action THEN {half.word}{'>' if half in MOVEMENTS else ''} x2"
    state = position(*players, rules=[rule], moves=["declare 1"], **fields)
    before, events = state.copy(), []
    while state.question or not events:
        events += engine.apply(state, state.asked, engine.legal(state, state.asked)[0], ScriptedChance([1]))
        check_state(state)
    check_events(events, state.settings, len(players))
    return before, events, state


@pytest.mark.parametrize("half", EFFECTS)
def test_an_effect_does_something_that_an_if_can_wait_for(half):
    before, events, after = applied(half, RICH, deck=["red/3"] * 2)
    assert {type(event) for event in events} - {RuleApplied, CardResolving, FellShort, RuleEnded}
    # A Score in IF is about the die, and an Action is declared.
    assert half in (*SCORES, Half.ACTION) or after.raised[0] & half.bit, "see `raise_facts`"
    assert (after.squares[0] != before.squares[0]) == (half in MOVEMENTS), "see `MOVEMENTS`"


@pytest.mark.parametrize("half", EFFECTS)
def test_an_effect_that_can_do_nothing_falls_short_and_says_why(half, language):
    _, events, _ = applied(half, POOR)
    told = [event for event in events if not isinstance(event, RuleApplied | CardResolving | RuleEnded)]
    assert told, "see `fall_short`"
    if FellShort(0, half) in told:
        assert_clean(shortfall(language, half, Form.THIRD), language)
