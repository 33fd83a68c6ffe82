import pytest

from core.rule import Rule
from core.scenarios.notation import parse_columns
from core.view import view_of
from core.words.language import load
from net.presenter.odds import forecasts
from net.presenter.roster import Roster
from tests.support.positions import position

ROSTER = Roster(load("en"), ("Ada", "Ben"), 0, (4, 5))


def forecast(rule):
    return list(forecasts(view_of(position(), 0), Rule(parse_columns(rule)), ROSTER))[1]


@pytest.mark.parametrize(
    ("rule", "chance", "shift"),
    [
        ("IF 1 THEN 2>", "1 in 6", "+2 squares"),
        ("IF 3 THEN 2<", "1 in 6", "\N{MINUS SIGN}2 squares"),
        ("IF 3 THEN 1> 2<", "1 in 6", "\N{MINUS SIGN}1 square"),
        ("IF roll THEN gain_token", "always", "no move"),
        ("IF roll THEN red>", "always", "goes forward"),
        ("IF roll THEN red<", "always", "goes back"),
    ],
)
def test_how_likely_a_rule_is_and_how_far_it_sends_a_pawn(rule, chance, shift):
    assert forecast(rule)[:3] == (5, chance, shift)


def test_the_details_name_each_face_and_where_it_ends():
    ben = forecast("IF 1 THEN 2>")
    assert (ben.details, ben.marks) == ("Ben: 1 in 6\nWith a 1: ends on a yellow square.", {3: "1"})
