import pytest

from core.bits import has
from core.cards import Half
from core.columns import Column
from core.rule import Rule
from core.scenarios.notation import format_columns, parse_columns

RULE = Rule(parse_columns("IF red draw THEN 3> x2 UNLESS 6"))


def test_a_rule_gives_each_column_in_the_order_laid():
    columns = [format_columns(RULE.column(column)) for column in Column]
    assert columns == ["IF red draw", "THEN 3> x2", "", "UNLESS 6"]


def test_a_rule_needs_the_facts_of_its_if_alone():
    assert [half for half in Half if has(RULE.needs, half)] == [Half.RED, Half.DRAW]


def test_a_written_rule_has_at_most_500_words():
    longest = "IF red THEN" + " draw" * 497
    assert len(parse_columns(longest)) == 498
    with pytest.raises(ValueError, match="at most 500"):
        parse_columns(longest + " draw")
