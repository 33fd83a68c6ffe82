"""What holds for every half. A failure's message names what a new half lacks."""

import re

from core import moves
from core.cards import COLOURS, MOVEMENTS, SCORES, Half
from core.codec.checks import check_events, check_state
from core.columns import Column
from core.events import CardResolving, FellShort, RuleApplied, RuleEnded
from core.preview import foresee
from core.rule import Laid
from core.scenarios.notation import parse_columns
from core.sets import spellings
from core.view import view_of
from core.words.conditions import causes
from core.words.deeds import shortfall
from core.words.language import ENGLISH, Form, load
from core.words.outlook import outlook_text
from core.words.pitfalls import rule_warning
from core.words.voice import Voice
from tests.support.effects import every_effect, play_out, with_nothing, with_plenty
from tests.support.paths import ROOT
from tests.support.samples import NAMES, assert_clean

IN_ENGLISH = load(ENGLISH)


def results(state):
    """The events of the rule, but for those that every rule has."""
    events = []
    for more in play_out(state):
        events += more
        check_state(state)
    check_events(events, state.settings, len(state.squares))
    return [event for event in events if not isinstance(event, RuleApplied | CardResolving | RuleEnded)]


@every_effect
def test_an_effect_does_something_that_an_if_can_wait_for(half):
    state = with_plenty(half)
    start = state.squares[0]
    assert {type(event) for event in results(state)} - {FellShort}, "no event tells what it did"
    # A Score in IF is about the die, and an Action is declared.
    assert half in (*SCORES, Half.ACTION) or state.raised[0] & half.bit, "see `raise_facts`"
    assert (state.squares[0] != start) == (half in MOVEMENTS), "see `MOVEMENTS`"


@every_effect
def test_an_effect_that_can_do_nothing_falls_short_and_says_why(half, language):
    told = results(with_nothing(half))
    assert told, "see `fall_short`"
    if FellShort(0, half) in told:
        assert_clean(shortfall(language, half, Form.THIRD), language)


@every_effect
def test_else_is_called_useless_under_just_the_effects_that_cannot_fail(half):
    can_fail = half is Half.ACTION or FellShort(0, half) in results(with_nothing(half))
    warning = rule_warning(IN_ENGLISH, parse_columns(f"IF roll THEN {half.word} ELSE draw"))
    assert ("ELSE is useless" in warning) != can_fail, "see core/words/pitfalls.py"


@every_effect
def test_a_preview_tells_the_effect(half):
    outlook = foresee(view_of(with_plenty(half), 0), [moves.apply(0)])
    assert "nothing" not in outlook_text(outlook, Voice(IN_ENGLISH, NAMES, 0)), "see `deed_of`"


@every_effect
def test_the_log_can_name_it_as_a_cause(half, language):
    laid = parse_columns("IF action") if half is Half.ACTION else [Laid(Column.IF, half)]
    assert_clean(causes(language, laid, Column.IF), language)


def test_the_page_on_sets_gives_each_half_a_french_name_that_a_set_file_takes():
    page = (ROOT / "docs" / "sets.md").read_text(encoding="utf-8")
    french = dict(re.findall(r"`(\w+)` \| `([^`]+)`", page.partition("### Halves")[2]))
    halves = [half for half in Half if half not in (*SCORES, *COLOURS)]
    assert [half.word for half in halves if spellings.half(french.get(half.word, "")) is not half] == []
