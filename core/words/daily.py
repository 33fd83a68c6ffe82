"""A day's game in words."""

from core.daily import DailyGame
from core.words.grammar import listed
from core.words.language import Language, marked
from core.words.names import pawn_name

_TWISTS = {
    "full_hands": (marked("Full hands"), marked("Everyone starts with five cards.")),
    "big_hands": (marked("Big hands"), marked("You may hold eight cards, and start with three.")),
    "small_hands": (marked("Small hands"), marked("You may hold only three cards.")),
    "two_cards": (marked("Two cards"), marked("You may hold only two cards, so rules start short.")),
    "one_rule": (marked("One rule"), marked("Each new rule pushes the last one off the table.")),
    "three_rules": (
        marked("Three rules"),
        marked("Only three rules fit, and everyone starts with two cards."),
    ),
    "fading_rules": (
        marked("Fading rules"),
        marked("After a round with no climb and no new rule, the oldest rule goes."),
    ),
    "cheap_ladders": (marked("Cheap ladders"), marked("One token is enough to climb a ladder.")),
    "golden_ladders": (
        marked("Golden ladders"),
        marked("A ladder costs nine tokens, but everyone starts with four cards."),
    ),
    "dear_ladders": (marked("Costly ladders"), marked("It takes five tokens to climb a ladder.")),
}


def twist_name(language: Language, game: DailyGame) -> str:
    return language.say(_TWISTS[game.twist][0])


def twist_text(language: Language, game: DailyGame) -> str:
    return language.say(_TWISTS[game.twist][1])


def summary(language: Language, game: DailyGame) -> str:
    """A few words, with no full stop."""
    rivals = [pawn_name(language, rival.pawn) for rival in game.rivals if rival.pawn is not None]
    twist = twist_name(language, game)
    return language.say("{twist}, against {rivals}", twist=twist, rivals=listed(language, rivals))
