"""What can be wrong with a file written by hand, as data, so that the window can say it in any language."""

from enum import Enum, unique

_LONGEST_QUOTE = 40


@unique
class Cause(Enum):
    """Each value is the English message; its fields are the keys of `Mistake.details`."""

    # Any file.
    NOT_FOUND = "cannot be read: there is no such file"
    UNREADABLE = "cannot be read: {reason}"
    TOO_LARGE = "is too large: the limit is {limit:,} bytes"
    NOT_TEXT = "is not text, or is cut short"
    EMPTY = "is empty"
    CUT_SHORT = "is cut short: it ends in the middle, on line {line}"
    TOO_DEEP = "is nested too deeply"
    NUMBER_TOO_LONG = "holds a number with too many digits"
    TRAILING_COMMA = "line {line}: a trailing comma: remove it"
    MISSING_COMMA = "line {line}: a comma or a closing bracket is missing"
    WRONG_QUOTES = 'line {line}: write text between straight double quotes, "like this"'
    NOT_JSON = "line {line}, column {column}: not valid JSON"
    DUPLICATE_KEY = "line {line}: {word!r} is already on line {first_line}: write it only once"

    # A set.
    NOT_A_SET = "is not a set: it must hold 'floors' and 'deck', between curly brackets"
    NEWER_FORMAT = "line {line}: this set is in a format that needs a newer version of RULZ"
    MISSING_KEY = "{word!r} is missing"
    UNKNOWN_KEY = "line {line}: unknown key {word!r}: a set has 'name', 'floors' and 'deck'"
    BAD_NAME = "line {line}: the name must be text of at most {most} characters"
    BAD_FLOORS = "line {line}: 'floors' must be a list of floors, each a list of squares"
    BAD_DECK = "line {line}: 'deck' must give each card and its count, between curly brackets"
    NOT_A_CARD = "line {line}: {word!r} is not a card: write two halves, such as 'red/3'"
    UNKNOWN_HALF = "line {line}: unknown card: {word!r} is not half of any card"
    BAD_COUNT = "line {line}: the count of {word!r} must be a whole number from 0 to {most}"
    DECK_SIZE = "the deck has {count} cards: it must have from {least} to {most}"

    # A board.
    FLOOR_COUNT = "the board has {count} floors: it must have from {least} to {most}"
    FLOOR_SIZE = "floor {floor} has {count} squares: it must have from {least} to {most}"
    UNKNOWN_SQUARE = "square {square}: {word!r} is not a colour, 'start' or a ladder"
    LADDER_TO_NOWHERE = "square {square}: {word!r} leads nowhere: floor {floor} has squares 0 to {last}"
    LAST_LADDER = "square {square}: {word!r} leads nowhere: on the last floor, write 'ladder:finish'"
    NO_WAY_UP = "floor {floor} has no ladder, so no way up"
    NO_START = "floor 1 has no 'start' square"
    EXTRA_START = "square {square}: the board has only one 'start' square, on floor 1"


class Mistake(ValueError):
    """`str()` gives the English message. Long text among the details is cut short."""

    def __init__(self, cause: Cause, **details: int | str) -> None:
        self.cause = cause
        self.details = {
            name: value[:_LONGEST_QUOTE] if isinstance(value, str) else value
            for name, value in details.items()
        }
        super().__init__(cause.value.format(**self.details))
