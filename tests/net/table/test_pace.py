"""The time that each event is given."""

import pytest

from core import events
from core.cards import parse_card
from core.rule import Rule
from core.scenarios.notation import parse_columns
from net.table.pace import Pace
from tests.support.network import bot, people

ME, BOT, OTHER = 0, 1, 2
RULE = Rule(parse_columns("IF red THEN 3>"))
LONG_RULE = Rule(parse_columns("IF red 6 THEN 3> x2 draw ELSE 1<"))
ROLL = [events.Rolled(BOT, 4), events.Walked(BOT, 0, 4, 4), events.Landed(BOT, 4, False)]


def firing(row, seat=BOT, moved=BOT):
    walk = [events.CardResolving(moved, row, 0), events.Walked(moved, 0, 3, 3)]
    return [events.RuleApplied(seat, row), *walk, events.RuleEnded(seat, row)]


def seconds(move, after=()):
    pace, players = Pace(), [*people(1), bot(1), bot(2)]
    pace.seconds([*after, events.TurnStarted(ME, 1)], players)
    return pace.seconds(move, players)


def test_a_routine_turn_takes_about_a_second_and_its_card_and_die_stay_up_longer():
    turn = [events.TurnStarted(BOT, 1), events.Drew(BOT, None), *ROLL]
    _, draw, roll, walk, _ = Pace().beats(turn, {ME})
    assert seconds([*turn, events.TurnStarted(OTHER, 1)]) - seconds(turn[:1]) == pytest.approx(1.1)
    assert draw.hold == 0 < roll.hold + walk.hold < draw.lasts
    assert roll.lasts > roll.hold + walk.hold


@pytest.mark.parametrize(
    ("since", "is_new"),
    [
        ([], False),
        ([events.RuleExtended(BOT, 1, RULE, 1, parse_card("plus/cheat"))], True),
        ([events.RuleExtended(BOT, 0, RULE, 1, parse_card("plus/cheat"))], False),
        pytest.param([events.RuleRemoved(RULE, False)], True, id="another rule has moved into its row"),
    ],
)
def test_a_rule_that_has_fired_runs_quickly_until_it_changes(since, is_new):
    again, first = seconds(firing(1), after=[*firing(1), *since]), seconds(firing(1))
    assert again == first if is_new else again < first * 0.7


def test_what_is_done_to_a_person_takes_longer_than_the_same_between_bots():
    assert seconds([events.CardPassed(ME, BOT, None, True)]) > 3 * seconds(
        [events.CardPassed(OTHER, BOT, None, True)]
    )
    other, pushed, own = (
        seconds(firing(0, seat, moved), after=firing(0))
        for seat, moved in ((BOT, OTHER), (BOT, ME), (ME, ME))
    )
    assert other < pushed < own


def test_a_chain_gathers_speed_but_never_hurries_a_climb():
    pace = Pace()
    for row in range(10):
        pace.beats(firing(row), {ME})
    pace.beats([events.TurnStarted(BOT, 1)], {ME})
    climb = [events.Climbed(BOT, 3, 30, 0, 0)]
    times = [pace.beats(firing(row), {ME})[0].hold for row in range(10)]
    assert times == sorted(times, reverse=True)
    assert times[0] / 2 < times[-1] < times[0] * 0.7
    assert pace.beats(climb, {ME}) == Pace().beats(climb, {BOT})


@pytest.mark.parametrize(("rule", "reading"), [(RULE, 2100), (LONG_RULE, 3900)])
@pytest.mark.parametrize("meanwhile", [[], ROLL, firing(1), [events.TurnStarted(OTHER, 1)]])
@pytest.mark.parametrize("then", [events.RuleApplied(OTHER, 0), events.TurnStarted(ME, 1)])
def test_a_new_rule_can_be_read_while_the_game_goes_on_but_no_longer(rule, reading, meanwhile, then):
    *before, last = Pace().beats([events.RuleCreated(BOT, 1, rule), *meanwhile, then], {ME})
    assert not any(beat.delay for beat in before)
    assert sum(beat.hold for beat in before) + last.delay == pytest.approx(reading)


def test_its_author_need_not_read_a_rule():
    laid, applied = Pace().beats([events.RuleCreated(ME, 1, RULE), events.RuleApplied(ME, 0)], {ME}, ME)
    assert laid.hold + applied.delay < 500


def test_a_move_of_thousands_of_events_is_cut_to_seconds():
    assert seconds(ROLL * 1000) == pytest.approx(9)
