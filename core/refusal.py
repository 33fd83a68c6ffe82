"""Why the engine refuses a move. Names, not sentences: the window words them in the player's language."""

from enum import Enum, auto


class Refusal(Enum):
    GAME_OVER = auto()
    NO_SUCH_PLAYER = auto()
    NOT_YOUR_TURN = auto()
    QUESTION_OPEN = auto()
    NOT_AN_ANSWER = auto()
    NO_QUESTION = auto()
    RULE_TO_APPLY = auto()
    ALREADY_DRAWN = auto()
    DRAW_AFTER_ROLL = auto()
    HAND_FULL = auto()
    NO_CARD_LEFT = auto()
    ALREADY_ROLLED = auto()
    MUST_ROLL = auto()
    NO_SUCH_RULE = auto()
    NOT_TRIGGERED = auto()
    ALREADY_CHEATED = auto()
    CARD_NOT_HELD = auto()
    HALF_NOT_ON_CARD = auto()
    NO_TOKEN = auto()
    NO_ACTION_TO_DECLARE = auto()
    ALREADY_DECLARED = auto()
    NEEDS_IF = auto()
    NEEDS_THEN = auto()
    NOTHING_ADDED = auto()
    NEVER_LAID = auto()
    MODIFIER_IN_CONDITION = auto()
    MODIFIER_FIRST = auto()
    NEEDS_DIRECTION = auto()
    TAKES_NO_DIRECTION = auto()
    NEEDS_ACTION = auto()
    BAD_ACTION = auto()
    ACTION_IN_WRONG_COLUMN = auto()
    TOO_MANY_DOUBLES = auto()


class IllegalMoveError(Exception):
    """A well-formed move that the rules do not allow now. Nothing has changed."""

    def __init__(self, refusal: Refusal) -> None:
        super().__init__(refusal.name.lower())
        self.refusal = refusal
