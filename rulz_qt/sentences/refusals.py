"""Why a move is refused, and what to do instead."""

from core.refusal import Refusal
from rulz_qt.i18n import QT_TRANSLATE_NOOP, translate

_REASONS = {
    Refusal.GAME_OVER: QT_TRANSLATE_NOOP("refusal text", "The game is over. Start a new one to play again."),
    Refusal.NO_SUCH_PLAYER: QT_TRANSLATE_NOOP("refusal text", "You are only watching. Take a seat to play."),
    Refusal.NOT_YOUR_TURN: QT_TRANSLATE_NOOP(
        "refusal text", "It is not your turn. Wait for it to come round."
    ),
    Refusal.QUESTION_OPEN: QT_TRANSLATE_NOOP(
        "refusal text", "Another player has a choice to make. Wait for their answer."
    ),
    Refusal.NOT_AN_ANSWER: QT_TRANSLATE_NOOP(
        "refusal text", "You have a choice to make. Pick one of the answers first."
    ),
    Refusal.NO_QUESTION: QT_TRANSLATE_NOOP(
        "refusal text", "There is nothing to answer now. Carry on with the game."
    ),
    Refusal.RULE_TO_APPLY: QT_TRANSLATE_NOOP(
        "refusal text", "A rule has been triggered. It must be applied first."
    ),
    Refusal.ALREADY_DRAWN: QT_TRANSLATE_NOOP(
        "refusal text", "You can draw only once a turn. Now roll the die."
    ),
    Refusal.DRAW_AFTER_ROLL: QT_TRANSLATE_NOOP(
        "refusal text", "It is too late to draw. Next turn, draw before you roll."
    ),
    Refusal.HAND_FULL: QT_TRANSLATE_NOOP(
        "refusal text", "Your hand is full. Play or discard a card to make room."
    ),
    Refusal.NO_CARD_LEFT: QT_TRANSLATE_NOOP("refusal text", "There is no card left to draw. Roll the die."),
    Refusal.ALREADY_ROLLED: QT_TRANSLATE_NOOP(
        "refusal text", "You have already rolled. Make a rule or end your turn."
    ),
    Refusal.MUST_ROLL: QT_TRANSLATE_NOOP("refusal text", "Roll the die before you end your turn."),
    Refusal.NO_SUCH_RULE: QT_TRANSLATE_NOOP(
        "refusal text", "That rule is not on the table. Pick another one."
    ),
    Refusal.NOT_TRIGGERED: QT_TRANSLATE_NOOP(
        "refusal text", "That rule is not triggered. Wait until its IF happens."
    ),
    Refusal.ALREADY_CHEATED: QT_TRANSLATE_NOOP(
        "refusal text", "You are already safe from that rule this turn. Keep your Cheat card."
    ),
    Refusal.CARD_NOT_HELD: QT_TRANSLATE_NOOP(
        "refusal text", "That card is not in your hand. Pick another one."
    ),
    Refusal.HALF_NOT_ON_CARD: QT_TRANSLATE_NOOP(
        "refusal text", "That card cannot do this. Use one of its two halves."
    ),
    Refusal.NO_TOKEN: QT_TRANSLATE_NOOP("refusal text", "You have no token. Pass a ladder to gain one."),
    Refusal.NO_ACTION_TO_DECLARE: QT_TRANSLATE_NOOP(
        "refusal text", "That rule has no Action in IF. Pick a rule that has one."
    ),
    Refusal.ALREADY_DECLARED: QT_TRANSLATE_NOOP(
        "refusal text", "That Action has already counted this turn. Wait for the next turn."
    ),
    Refusal.NEEDS_IF: QT_TRANSLATE_NOOP("refusal text", "Put a card in IF to say when the rule triggers."),
    Refusal.NEEDS_THEN: QT_TRANSLATE_NOOP("refusal text", "Put a card in THEN to say what the rule does."),
    Refusal.NOTHING_ADDED: QT_TRANSLATE_NOOP(
        "refusal text", "Plus makes a rule longer. Add at least one card to it."
    ),
    Refusal.NEVER_LAID: QT_TRANSLATE_NOOP(
        "refusal text", "Plus and Cheat do not go in a column. Play them on a rule of the table."
    ),
    Refusal.MODIFIER_IN_CONDITION: QT_TRANSLATE_NOOP(
        "refusal text", "Double and All! change an effect. Put them in THEN or ELSE."
    ),
    Refusal.MODIFIER_FIRST: QT_TRANSLATE_NOOP(
        "refusal text", "Double and All! change the card before them. Lay that card first."
    ),
    Refusal.NEEDS_DIRECTION: QT_TRANSLATE_NOOP(
        "refusal text", "This card moves a pawn. Choose forward or backward."
    ),
    Refusal.TAKES_NO_DIRECTION: QT_TRANSLATE_NOOP(
        "refusal text", "This card moves no pawn here. Lay it without a direction."
    ),
    Refusal.NEEDS_ACTION: QT_TRANSLATE_NOOP(
        "refusal text", "This Action is still blank. Pick an idea or write your own."
    ),
    Refusal.BAD_ACTION: QT_TRANSLATE_NOOP(
        "refusal text", "This Action cannot be used. Write one short line, or pick an idea."
    ),
    Refusal.ACTION_IN_WRONG_COLUMN: QT_TRANSLATE_NOOP(
        "refusal text", "This Action does not work in this column. Try another column."
    ),
}


def refusal_text(refusal: Refusal) -> str:
    return translate("refusal text", _REASONS[refusal])
