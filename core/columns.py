"""The four columns of the rule table."""

from enum import IntEnum


class Column(IntEnum):
    IF = 0
    THEN = 1
    ELSE = 2
    UNLESS = 3


EFFECT_COLUMNS = frozenset((Column.THEN, Column.ELSE))
