"""A player's results at the daily game."""

import json
from dataclasses import replace
from datetime import date

import pytest

from core.codec import decode
from net.storage.profiles.days import DayResult, Outcome, streak, with_claim, with_news
from tests.support.paths import FIXTURES

WON, LOST, GIVEN_UP, UNDER_WAY = Outcome.WON, Outcome.LOST, Outcome.GIVEN_UP, Outcome.UNDER_WAY


@pytest.mark.parametrize(
    ("outcomes", "length"),
    [
        ({}, 0),
        ({"2026-12-30": WON, "2026-12-31": LOST, "2027-01-01": WON}, 3),
        ({"2026-12-30": WON, "2026-12-31": LOST, "2027-01-01": UNDER_WAY}, 2),
        ({"2026-12-29": WON, "2026-12-30": GIVEN_UP, "2026-12-31": WON}, 1),
        ({"2026-12-30": WON, "2027-01-02": WON, "no date": WON}, 0),
    ],
)
def test_a_streak_is_of_days_played_out_and_today_cannot_yet_break_it(outcomes, length):
    results = [DayResult(day, outcome=outcome) for day, outcome in outcomes.items()]
    assert streak(results, date(2027, 1, 1)) == length


def test_the_first_claim_and_the_first_result_stand():
    claim, other = DayResult("2027-01-01", "one"), DayResult("2027-01-01", "two")
    results = with_claim(with_claim((), claim), other)
    assert with_news(results, replace(other, outcome=WON)) == (claim,)
    lost = replace(claim, outcome=LOST)
    assert with_news(with_news(results, lost), replace(claim, outcome=WON)) == (lost,)


def test_the_frozen_sample_is_read_whole():
    results = decode(tuple[DayResult, ...], json.loads((FIXTURES / "days.json").read_text()))
    assert results[0] == DayResult("2027-01-03", "5f0c2a9e41b7d386", WON, 4, "3211")
    assert [result.outcome for result in results] == [WON, LOST, GIVEN_UP, UNDER_WAY]
