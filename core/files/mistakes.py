"""What can be wrong with a file written by hand, as data, so that the window can say it in any language."""

from enum import Enum, unique

from core.files.user_text import clean

_LONGEST_QUOTE = 40


@unique
class Cause(Enum):
    """Each value is the English message; its fields are the keys of `Mistake.details`."""

    # Any file.
    NOT_FOUND = "cannot be read: there is no such file"
    NOT_A_FILE = "cannot be read: it is a folder, a pipe or a device"
    NOT_ALLOWED = "cannot be read: you are not allowed to"
    UNREADABLE = "cannot be read: {reason}"
    TOO_LARGE = "is too large: the limit is {limit:,} bytes"
    NOT_TEXT = "is not text, or is cut short"
    NOT_PLAIN_TEXT = "is a word processor's document: save it as plain text"
    EMPTY = "is empty"
    CUT_SHORT = "is cut short: it ends in the middle, on line {line}"
    TOO_DEEP = "is nested too deeply"
    NO_BRACKET = "line {line}, column {column}: the file must begin with a bracket: put // before a title"
    AFTER_THE_END = "line {line}, column {column}: the last bracket is already closed, but the file goes on"
    NOT_CLOSED = "line {line}, column {column}: a closing {bracket} is missing before this place"
    MISSING_COMMA = "line {line}, column {column}: a comma or a closing bracket is missing"
    NO_KEY = "line {line}, column {column}: a key between quotes, or a closing bracket, is missing"
    NO_COLON = "line {line}, column {column}: a colon is missing after {word!r}"
    NO_VALUE = "line {line}, column {column}: a value is missing"
    NO_QUOTES = "line {line}, column {column}: write this text between quotes"
    OPEN_QUOTE = "line {line}, column {column}: cannot tell where this text ends: check its quotes"
    OPEN_COMMENT = "line {line}, column {column}: this comment is never closed with */"
    COMMA_IN_NUMBER = "line {line}, column {column}: {word!r} has two meanings: write it without the comma"
    NUMBER_TOO_LONG = "line {line}, column {column}: this number has too many digits"
    DUPLICATE_KEY = "line {line}: {word!r} is already on line {first_line}: write it only once"

    # The settings.
    NOT_SETTINGS = "must give each setting and its value, between curly brackets"
    MISSPELT_SETTING = "line {line}: {word!r} is not a setting: did you mean {key!r}?"
    BAD_SETTING = "line {line}: {key!r} cannot be {word!r}"

    # A profile.
    NOT_A_PROFILE = "is not a player's profile"
    BAD_ENTRY = "holds something under {word!r} that makes no sense"

    # A set.
    NOT_A_SET = "is not a set: it must hold 'floors' or 'deck', between curly brackets"
    NEWER_FORMAT = "line {line}: this set is in a format that needs a newer version of RULZ"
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


#: Such a file may be whole, and cannot be copied, so it is never replaced.
OUT_OF_REACH = (Cause.NOT_A_FILE, Cause.NOT_ALLOWED, Cause.UNREADABLE)


class Mistake(ValueError):
    """`str()` gives the English message. Text among the details is cleaned and cut short."""

    def __init__(self, cause: Cause, **details: int | str) -> None:
        self.cause = cause
        self.details = {
            name: clean(value, _LONGEST_QUOTE) if isinstance(value, str) else value
            for name, value in details.items()
        }
        super().__init__(cause.value.format(**self.details))
