"""Challenges and reactions in words."""

from core import challenges
from core.challenges import Task
from core.words.language import Language, marked

_NAMES = {
    "needle": marked("Needle", "challenge name"),
    "colours": marked("Colours", "challenge name"),
    "sum": marked("Quick sum", "challenge name"),
    "die": marked("Call the die", "challenge name"),
    "duel": marked("Duel", "challenge name"),
}
_DIFFICULTIES = (
    marked("easy", "difficulty"),
    marked("medium", "difficulty"),
    marked("hard", "difficulty"),
)
_THROWS = (
    marked("rock", "throw"),
    marked("paper", "throw"),
    marked("scissors", "throw"),
)
_TIES = (
    marked("Rock, paper, scissors against the next player. A tie is enough."),
    marked("Rock, paper, scissors against the next player. A tie is replayed."),
    marked("Rock, paper, scissors against the next player. A tie is not enough."),
)
_REACTIONS = {
    "laugh": marked("Ha ha", "reaction"),
    "love": marked("Love it", "reaction"),
    "gasp": marked("Wow", "reaction"),
    "cry": marked("Sob", "reaction"),
    "grumble": marked("Grr", "reaction"),
}


def challenge_name(language: Language, name: str) -> str:
    return language.say(_NAMES[name])


def difficulty_name(language: Language, difficulty: int) -> str:
    return language.say(_DIFFICULTIES[difficulty - 1])


def throw_name(language: Language, throw: int) -> str:
    return language.say(_THROWS[throw])


def reaction_name(language: Language, reaction: str) -> str:
    return language.say(_REACTIONS[reaction])


def challenge_help(language: Language, name: str, difficulty: int) -> str:
    """How it is played, in a line."""
    if name == "needle":
        return language.say("Stop the needle in the zone. By ear: three beats, then press.")
    if name == "colours":
        count = len(challenges.COLOURS.ranges(difficulty))
        return language.say("Watch {count} colours, then repeat them in order.", count=count)
    if name == "sum":
        return language.say("Work out the sum and type the result before the time runs out.")
    if name == "die":
        count = challenges.DIE.calls(difficulty)
        return language.say("Call {count} faces. The die must show one of them.", count=count)
    return language.say(_TIES[difficulty - 1])


def sum_text(task: Task) -> str:
    first, factor, added = task.given
    return f"{first} + {added}" if factor == 1 else f"{first} × {factor} + {added}"
