"""What is wrong with a set file, in the player's language."""

from core.files.mistakes import Cause
from core.files.textfile import BadFileError
from core.words.language import marked
from rulz_qt.i18n import say

_SAID = {
    Cause.NOT_FOUND: marked("There is no such file."),
    Cause.UNREADABLE: marked("The file cannot be read: {reason}."),
    Cause.TOO_LARGE: marked("The file is too large: the limit is {limit} bytes."),
    Cause.NOT_TEXT: marked("The file is not text, or is cut short."),
    Cause.EMPTY: marked("The file is empty."),
    Cause.CUT_SHORT: marked("The file stops in the middle, on line {line}."),
    Cause.TOO_DEEP: marked("The file has too many brackets inside one another."),
    Cause.NUMBER_TOO_LONG: marked("The file holds a number with too many digits."),
    Cause.TRAILING_COMMA: marked("Line {line}: remove the comma after the last item."),
    Cause.MISSING_COMMA: marked("Line {line}: a comma or a closing bracket is missing."),
    Cause.WRONG_QUOTES: marked('Line {line}: write text between straight double quotes, "like this".'),
    Cause.NOT_JSON: marked("Line {line}, column {column}: this is not valid JSON."),
    Cause.DUPLICATE_KEY: marked("Line {line}: “{word}” is already on line {first_line}. Write it only once."),
    Cause.NOT_A_SET: marked("This is not a set: it must hold “floors” and “deck”, between curly brackets."),
    Cause.NEWER_FORMAT: marked("Line {line}: this set needs a newer version of RULZ."),
    Cause.MISSING_KEY: marked("“{word}” is missing."),
    Cause.UNKNOWN_KEY: marked("Line {line}: “{word}” is unknown. A set has “name”, “floors” and “deck”."),
    Cause.BAD_NAME: marked("Line {line}: the name must be text of at most {most} characters."),
    Cause.BAD_FLOORS: marked("Line {line}: “floors” must be a list of floors, each a list of squares."),
    Cause.BAD_DECK: marked("Line {line}: “deck” must give each card and its count, between curly brackets."),
    Cause.NOT_A_CARD: marked("Line {line}: “{word}” is not a card. Write two halves, such as “red/3”."),
    Cause.UNKNOWN_HALF: marked("Line {line}: “{word}” is not half of any card."),
    Cause.BAD_COUNT: marked("Line {line}: the count of “{word}” must be a whole number from 0 to {most}."),
    Cause.DECK_SIZE: marked("The deck must have from {least} to {most} cards, not {count}."),
    Cause.FLOOR_COUNT: marked("The board must have from {least} to {most} floors, not {count}."),
    Cause.FLOOR_SIZE: marked("Floor {floor} must have from {least} to {most} squares, not {count}."),
    Cause.UNKNOWN_SQUARE: marked("Square {square}: “{word}” is not a colour, “start” or a ladder."),
    Cause.LADDER_TO_NOWHERE: marked(
        "Square {square}: “{word}” leads nowhere. Floor {floor} has squares 0 to {last}."
    ),
    Cause.LAST_LADDER: marked(
        "Square {square}: “{word}” leads nowhere. On the last floor, write “ladder:finish”."
    ),
    Cause.NO_WAY_UP: marked("Floor {floor} has no ladder, so no way up."),
    Cause.NO_START: marked("Floor 1 has no “start” square."),
    Cause.EXTRA_START: marked("Square {square}: the board has only one “start” square, on floor 1."),
}


def explain(error: BadFileError) -> str:
    mistake = error.mistake
    if mistake is None:
        return error.cause
    return say(_SAID[mistake.cause], **mistake.details)
