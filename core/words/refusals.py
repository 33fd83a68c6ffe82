"""Why a move is refused, and what to do instead."""

from core.refusal import Refusal
from core.rule import MAX_DOUBLES
from core.words.language import Language, marked

_REASONS = {
    Refusal.GAME_OVER: marked("The game is over. Start a new one to play again."),
    Refusal.NO_SUCH_PLAYER: marked("You are only watching this game."),
    Refusal.NOT_YOUR_TURN: marked("It is not your turn. Wait for it to come round."),
    Refusal.QUESTION_OPEN: marked("Another player has a choice to make. Wait for their answer."),
    Refusal.NOT_AN_ANSWER: marked("You have a choice to make. Pick one of the answers first."),
    Refusal.NO_QUESTION: marked("There is nothing to answer now. Carry on with the game."),
    Refusal.RULE_TO_APPLY: marked("A rule has been triggered. It must be applied first."),
    Refusal.ALREADY_DRAWN: marked("You can draw only once a turn. Now roll the die."),
    Refusal.DRAW_AFTER_ROLL: marked("It is too late to draw: that comes before the roll."),
    Refusal.HAND_FULL: marked("Your hand is full. Play or discard a card to make room."),
    Refusal.NO_CARD_LEFT: marked("There is no card left to draw. Roll the die."),
    Refusal.ALREADY_ROLLED: marked("You have already rolled. There is one roll a turn."),
    Refusal.MUST_ROLL: marked("Roll the die before you end your turn."),
    Refusal.NO_SUCH_RULE: marked("That rule is not on the table. Pick another one."),
    Refusal.NOT_TRIGGERED: marked("That rule is not triggered. Wait until its IF happens."),
    Refusal.ALREADY_CHEATED: marked("You are already safe from that rule this turn. Keep your Cheat card."),
    Refusal.CARD_NOT_HELD: marked("That card is not in your hand. Pick another one."),
    Refusal.HALF_NOT_ON_CARD: marked("That card cannot do this. Use one of its two halves."),
    Refusal.NO_TOKEN: marked("You have no token. Pass a ladder to gain one."),
    Refusal.NO_ACTION_TO_DECLARE: marked("That rule has no Action in IF."),
    Refusal.ALREADY_DECLARED: marked("That Action has already counted this turn. Wait for the next turn."),
    Refusal.NEEDS_IF: marked("Put a card in IF to say when the rule triggers."),
    Refusal.NEEDS_THEN: marked("Put a card in THEN to say what the rule does."),
    Refusal.NOTHING_ADDED: marked("Plus makes a rule longer. Add at least one card to it."),
    Refusal.NEVER_LAID: marked("Plus and Cheat do not go in a column. Play them on a rule of the table."),
    Refusal.MODIFIER_IN_CONDITION: marked("Double and All! change an effect. Put them in THEN or ELSE."),
    Refusal.MODIFIER_FIRST: marked("Double and All! change the card before them. Lay that card first."),
    Refusal.NEEDS_DIRECTION: marked("This card moves a pawn. Choose forward or backward."),
    Refusal.TAKES_NO_DIRECTION: marked("This card moves no pawn here. Lay it without a direction."),
    Refusal.NEEDS_ACTION: marked("This Action is still blank. Pick an idea or write your own."),
    Refusal.BAD_ACTION: marked("This Action cannot be used. Write one short line, or pick an idea."),
    Refusal.ACTION_IN_WRONG_COLUMN: marked("This Action does not work in this column. Try another column."),
    Refusal.TOO_MANY_DOUBLES: marked("A card takes at most {most} Doubles. Put this one under another card."),
}


def refusal_text(language: Language, refusal: Refusal) -> str:
    return language.say(_REASONS[refusal], most=MAX_DOUBLES)
