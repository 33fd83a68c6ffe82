"""What players, cards, columns and squares are called."""

from core.board import BACKWARD, FORWARD, Board
from core.cards import SCORES, Card, Half
from core.columns import Column
from core.rule import Laid
from net.messages.players import Player
from rulz_qt.i18n import QT_TRANSLATE_NOOP, translate
from rulz_qt.sentences.actions import action_text
from rulz_qt.sentences.grammar import say

_PAWNS = (
    QT_TRANSLATE_NOOP("pawn name", "Cat"),
    QT_TRANSLATE_NOOP("pawn name", "Owl"),
    QT_TRANSLATE_NOOP("pawn name", "Fox"),
    QT_TRANSLATE_NOOP("pawn name", "Frog"),
    QT_TRANSLATE_NOOP("pawn name", "Rabbit"),
    QT_TRANSLATE_NOOP("pawn name", "Bear"),
)
_LEVELS = {
    "easy": QT_TRANSLATE_NOOP("level name", "Easy"),
    "greedy": QT_TRANSLATE_NOOP("level name", "Normal"),
    "expert": QT_TRANSLATE_NOOP("level name", "Expert"),
    "random": QT_TRANSLATE_NOOP("level name", "Random"),
}
_COLUMNS = {
    Column.IF: QT_TRANSLATE_NOOP("column name", "IF"),
    Column.THEN: QT_TRANSLATE_NOOP("column name", "THEN"),
    Column.ELSE: QT_TRANSLATE_NOOP("column name", "ELSE"),
    Column.UNLESS: QT_TRANSLATE_NOOP("column name", "UNLESS"),
}
_HALVES = {
    Half.RED: QT_TRANSLATE_NOOP("half name", "Red"),
    Half.ORANGE: QT_TRANSLATE_NOOP("half name", "Orange"),
    Half.YELLOW: QT_TRANSLATE_NOOP("half name", "Yellow"),
    Half.GREEN: QT_TRANSLATE_NOOP("half name", "Green"),
    Half.BLUE: QT_TRANSLATE_NOOP("half name", "Blue"),
    Half.PURPLE: QT_TRANSLATE_NOOP("half name", "Purple"),
    Half.ROLL: QT_TRANSLATE_NOOP("half name", "Roll"),
    Half.PAWN: QT_TRANSLATE_NOOP("half name", "Pawn"),
    Half.DRAW: QT_TRANSLATE_NOOP("half name", "Draw"),
    Half.DISCARD: QT_TRANSLATE_NOOP("half name", "Discard"),
    Half.TAKE_CARD: QT_TRANSLATE_NOOP("half name", "Take card"),
    Half.GIVE_CARD: QT_TRANSLATE_NOOP("half name", "Give card"),
    Half.GAIN_TOKEN: QT_TRANSLATE_NOOP("half name", "Gain token"),
    Half.LOSE_TOKEN: QT_TRANSLATE_NOOP("half name", "Lose token"),
    Half.TAKE_TOKEN: QT_TRANSLATE_NOOP("half name", "Take token"),
    Half.GIVE_TOKEN: QT_TRANSLATE_NOOP("half name", "Give token"),
    Half.ACTION: QT_TRANSLATE_NOOP("half name", "Action"),
    Half.PLUS: QT_TRANSLATE_NOOP("half name", "Plus"),
    Half.CHEAT: QT_TRANSLATE_NOOP("half name", "Cheat"),
    Half.X2: QT_TRANSLATE_NOOP("half name", "Double"),
    Half.ALL: QT_TRANSLATE_NOOP("half name", "All!"),
}
_COLOURED_SQUARES = {
    Half.RED: QT_TRANSLATE_NOOP("square", "red square"),
    Half.ORANGE: QT_TRANSLATE_NOOP("square", "orange square"),
    Half.YELLOW: QT_TRANSLATE_NOOP("square", "yellow square"),
    Half.GREEN: QT_TRANSLATE_NOOP("square", "green square"),
    Half.BLUE: QT_TRANSLATE_NOOP("square", "blue square"),
    Half.PURPLE: QT_TRANSLATE_NOOP("square", "purple square"),
}
_A_COLOURED_SQUARE = {
    Half.RED: QT_TRANSLATE_NOOP("square", "a red square"),
    Half.ORANGE: QT_TRANSLATE_NOOP("square", "an orange square"),
    Half.YELLOW: QT_TRANSLATE_NOOP("square", "a yellow square"),
    Half.GREEN: QT_TRANSLATE_NOOP("square", "a green square"),
    Half.BLUE: QT_TRANSLATE_NOOP("square", "a blue square"),
    Half.PURPLE: QT_TRANSLATE_NOOP("square", "a purple square"),
}


def pawn_name(pawn: int) -> str:
    return translate("pawn name", _PAWNS[pawn])


def player_name(name: str, pawn: int, is_bot: bool) -> str:
    """The name that the player chose, or else their pawn's."""
    if name.strip():
        return name
    return say(translate("pawn name", "Bot {animal}"), animal=pawn_name(pawn)) if is_bot else pawn_name(pawn)


def name_of(player: Player) -> str:
    return player_name(player.name, player.pawn, player.bot is not None)


def level_name(level: str) -> str:
    """A level that this version does not know, from a newer host, shows as it is."""
    return translate("level name", _LEVELS.get(level, level))


def column_name(column: Column) -> str:
    return translate("column name", _COLUMNS[column])


def half_name(half: Half) -> str:
    if half in SCORES:
        return say(translate("half name", "Score {face}"), face=half.value)
    return translate("half name", _HALVES[half])


def card_name(card: Card) -> str:
    return f"{half_name(card.top)} / {half_name(card.bottom)}"


def laid_name(laid: Laid) -> str:
    name = half_name(laid.half)
    if laid.action is not None:
        return say(translate("laid card", "{name}: {action}"), name=name, action=action_text(laid.action))
    if laid.direction == FORWARD:
        return say(translate("laid card", "{name}, forward"), name=name)
    if laid.direction == BACKWARD:
        return say(translate("laid card", "{name}, backward"), name=name)
    return name


def coloured_square(colour: Half) -> str:
    return translate("square", _COLOURED_SQUARES[colour])


def a_coloured_square(colour: Half) -> str:
    return translate("square", _A_COLOURED_SQUARE[colour])


def square_name(board: Board, square: int) -> str:
    if square == board.finish:
        return translate("square", "the finish")
    if (colour := board.colours[square]) is not None:
        return a_coloured_square(colour)
    if square in board.ladders:
        return translate("square", "a ladder square")
    return translate("square", "the start square")
