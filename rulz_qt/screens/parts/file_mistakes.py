"""What is wrong with a set, a profile or the settings, in the player's language."""

from core.files.mistakes import Cause, Mistake
from core.words.language import marked
from core.words.system_errors import system_error_text
from rulz_qt.i18n import language, say

_SAID = {
    Cause.NOT_FOUND: marked("There is no such file."),
    Cause.NOT_A_FILE: marked("This is not a file, but a folder, a pipe or a device."),
    Cause.NOT_ALLOWED: marked("You are not allowed to read this file."),
    Cause.UNREADABLE: marked("The file cannot be read: {reason}."),
    Cause.TOO_LARGE: marked("The file is too large: the limit is {limit} bytes."),
    Cause.NOT_TEXT: marked("The file is not text, or is cut short."),
    Cause.NOT_PLAIN_TEXT: marked("This is a word processor’s document. Save it as plain text."),
    Cause.EMPTY: marked("The file is empty."),
    Cause.CUT_SHORT: marked("The file stops in the middle, on line {line}."),
    Cause.TOO_DEEP: marked("The file has too many brackets inside one another."),
    Cause.NO_BRACKET: marked("the file must begin with a bracket. Put // before a title."),
    Cause.AFTER_THE_END: marked("the last bracket is already closed, but the file goes on."),
    Cause.NOT_CLOSED: marked("a closing “{bracket}” is missing before this place."),
    Cause.MISSING_COMMA: marked("a comma or a closing bracket is missing."),
    Cause.NO_KEY: marked("a name between quotes, or a closing bracket, is missing."),
    Cause.NO_COLON: marked("a colon is missing after “{word}”."),
    Cause.NO_VALUE: marked("a value is missing."),
    Cause.NO_QUOTES: marked("write this text between quotes."),
    Cause.OPEN_QUOTE: marked("it is not clear where this text ends. Check its quotes."),
    Cause.OPEN_COMMENT: marked("this comment is never closed with */."),
    Cause.COMMA_IN_NUMBER: marked("“{word}” has two meanings. Write it without the comma."),
    Cause.NUMBER_TOO_LONG: marked("this number has too many digits."),
    Cause.DUPLICATE_KEY: marked("Line {line}: “{word}” is already on line {first_line}. Write it only once."),
    Cause.NOT_SETTINGS: marked("The file must give each setting and its value, between curly brackets."),
    Cause.MISSPELT_SETTING: marked("Line {line}: “{word}” is not a setting. Did you mean “{key}”?"),
    Cause.BAD_SETTING: marked("Line {line}: “{key}” cannot be “{word}”."),
    Cause.NOT_A_PROFILE: marked("The file is not a player’s profile."),
    Cause.BAD_ENTRY: marked("Something under “{word}” makes no sense."),
    Cause.NOT_A_SET: marked("This is not a set: it must hold “floors” or “deck”, between curly brackets."),
    Cause.NEWER_FORMAT: marked("Line {line}: this set needs a newer version of RULZ."),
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
#: Each translation is a key that the settings file takes too.
SETTING_KEYS = {
    "language": marked("language", "settings key"),
    "palette": marked("palette", "settings key"),
    "text_scale": marked("text_scale", "settings key"),
    "speed": marked("speed", "settings key"),
    "reduced_motion": marked("reduced_motion", "settings key"),
    "volume": marked("volume", "settings key"),
    "muted": marked("muted", "settings key"),
    "name": marked("name", "settings key"),
    "pawn": marked("pawn", "settings key"),
    "bot_level": marked("bot_level", "settings key"),
    "foresight": marked("foresight", "settings key"),
    "bot_talk": marked("bot_talk", "settings key"),
}


def explain(mistake: Mistake) -> str:
    details = dict(mistake.details)
    if (key := str(details.get("key"))) in SETTING_KEYS:
        details["key"] = say(SETTING_KEYS[key])
    if mistake.cause is Cause.UNREADABLE:
        details["reason"] = system_error_text(language(), str(details["reason"]))
    said = say(_SAID[mistake.cause], **details)
    if "column" in details:
        return say("Line {line}, column {column}: {mistake}", mistake=said, **details)
    return said
