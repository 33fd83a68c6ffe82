"""What players, cards, columns and squares are called."""

from core.board import Board
from core.cards import SCORES, Card, Half
from core.columns import Column
from core.words.language import Language, marked

_PAWNS = (
    marked("Cat", "pawn name"),
    marked("Owl", "pawn name"),
    marked("Fox", "pawn name"),
    marked("Frog", "pawn name"),
    marked("Rabbit", "pawn name"),
    marked("Bear", "pawn name"),
)
_LEVELS = {
    "easy": marked("Easy", "level name"),
    "greedy": marked("Normal", "level name"),
    "expert": marked("Expert", "level name"),
    "random": marked("Random", "level name"),
}
_COLUMNS = {
    Column.IF: marked("IF", "column name"),
    Column.THEN: marked("THEN", "column name"),
    Column.ELSE: marked("ELSE", "column name"),
    Column.UNLESS: marked("UNLESS", "column name"),
}
_HALVES = {
    Half.RED: marked("Red", "half name"),
    Half.ORANGE: marked("Orange", "half name"),
    Half.YELLOW: marked("Yellow", "half name"),
    Half.GREEN: marked("Green", "half name"),
    Half.BLUE: marked("Blue", "half name"),
    Half.PURPLE: marked("Purple", "half name"),
    Half.ROLL: marked("Roll", "half name"),
    Half.PAWN: marked("Pawn", "half name"),
    Half.DRAW: marked("Draw", "half name"),
    Half.DISCARD: marked("Discard", "half name"),
    Half.TAKE_CARD: marked("Steal card", "half name"),
    Half.GIVE_CARD: marked("Give card", "half name"),
    Half.GAIN_TOKEN: marked("Gain token", "half name"),
    Half.LOSE_TOKEN: marked("Lose token", "half name"),
    Half.TAKE_TOKEN: marked("Steal token", "half name"),
    Half.GIVE_TOKEN: marked("Give token", "half name"),
    Half.ACTION: marked("Action", "half name"),
    Half.PLUS: marked("Plus", "half name"),
    Half.CHEAT: marked("Cheat", "half name"),
    Half.X2: marked("Double", "half name"),
    Half.ALL: marked("All!", "half name"),
}
_COLOURED_SQUARES = {
    Half.RED: marked("red square"),
    Half.ORANGE: marked("orange square"),
    Half.YELLOW: marked("yellow square"),
    Half.GREEN: marked("green square"),
    Half.BLUE: marked("blue square"),
    Half.PURPLE: marked("purple square"),
}
_A_COLOURED_SQUARE = {
    Half.RED: marked("a red square"),
    Half.ORANGE: marked("an orange square"),
    Half.YELLOW: marked("a yellow square"),
    Half.GREEN: marked("a green square"),
    Half.BLUE: marked("a blue square"),
    Half.PURPLE: marked("a purple square"),
}


def pawn_name(language: Language, pawn: int) -> str:
    return language.say(_PAWNS[pawn])


def player_name(language: Language, name: str, pawn: int, is_bot: bool) -> str:
    """The name that the player chose, or else their pawn's."""
    if name.strip():
        return name
    animal = pawn_name(language, pawn)
    return language.say(marked("Bot {animal}", "pawn name"), animal=animal) if is_bot else animal


def level_name(language: Language, level: str) -> str:
    """A level that this version does not know, from a newer host, shows as it is."""
    return language.say(_LEVELS[level]) if level in _LEVELS else level


def column_name(language: Language, column: Column) -> str:
    return language.say(_COLUMNS[column])


def half_name(language: Language, half: Half) -> str:
    if half in SCORES:
        return language.say(marked("Score {face}", "half name"), face=half.value)
    return language.say(_HALVES[half])


def card_name(language: Language, card: Card) -> str:
    return f"{half_name(language, card.top)} / {half_name(language, card.bottom)}"


def coloured_square(language: Language, colour: Half) -> str:
    return language.say(_COLOURED_SQUARES[colour])


def a_coloured_square(language: Language, colour: Half) -> str:
    return language.say(_A_COLOURED_SQUARE[colour])


def square_name(language: Language, board: Board, square: int) -> str:
    if square == board.finish:
        return language.say("the finish")
    if (colour := board.colours[square]) is not None:
        return a_coloured_square(language, colour)
    if square in board.ladders:
        return language.say("a ladder square")
    return language.say("the start square")
