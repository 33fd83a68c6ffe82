"""Who each character is, and what it says."""

from enum import Enum, auto
from typing import NamedTuple

from core.levels import CHARACTERS
from core.words.language import Language, marked


class Occasion(Enum):
    ROBS = auto()
    IS_ROBBED = auto()
    WINS = auto()


class _Character(NamedTuple):
    role: str
    taste: str
    #: Short, kind, and true of a card as of a token, whoever the other player is.
    lines: dict[Occasion, tuple[str, ...]]


_CHARACTERS = {
    "cat": _Character(
        marked("The trapper"),
        marked("Lays traps for the turns to come, and waits for you to step in them."),
        {
            Occasion.ROBS: (
                marked("One swipe of the paw!"),
                marked("Snap! Caught it."),
                marked("I was lying in wait for that."),
                marked("Purrfect."),
            ),
            Occasion.IS_ROBBED: (
                marked("Hiss! I’ll remember that."),
                marked("My whiskers missed that one."),
                marked("I only napped for a second!"),
                marked("Mind where you step now…"),
            ),
            Occasion.WINS: (
                marked("I always land on my feet."),
                marked("And now, a well-earned nap."),
                marked("The cat got the cream!"),
            ),
        },
    ),
    "owl": _Character(
        marked("The lawyer"),
        marked("Loves small print: an ELSE here, an UNLESS there."),
        {
            Occasion.ROBS: (
                marked("Perfectly legal."),
                marked("Call it my fee."),
                marked("It was in the small print."),
                marked("Seized as evidence."),
            ),
            Occasion.IS_ROBBED: (
                marked("Objection!"),
                marked("I shall appeal."),
                marked("Legal, alas. I checked."),
                marked("That clause needs an exception."),
            ),
            Occasion.WINS: (
                marked("I rest my case."),
                marked("Won fair and square."),
                marked("The verdict is final."),
            ),
        },
    ),
    "fox": _Character(
        marked("The thief"),
        marked("Would rather steal your tokens and cards than earn any."),
        {
            Occasion.ROBS: (
                marked("I’m only borrowing it."),
                marked("It fell into my pocket."),
                marked("You saw nothing."),
                marked("I’ll take good care of it."),
            ),
            Occasion.IS_ROBBED: (
                marked("Hey, that’s my job!"),
                marked("Nice work, colleague."),
                marked("You can’t trust anyone these days."),
                marked("Keep it warm for me."),
            ),
            Occasion.WINS: (
                marked("I even stole the crown!"),
                marked("The heist of the century!"),
                marked("Outfoxed, my friends."),
            ),
        },
    ),
    "frog": _Character(
        marked("The joker"),
        marked("Loves Actions and All: the more chaos, the better."),
        {
            Occasion.ROBS: (
                marked("Slurp! Got it."),
                marked("Abracadabra, it’s gone!"),
                marked("It stuck to my tongue."),
                marked("Look, a fly! Too late."),
            ),
            Occasion.IS_ROBBED: (
                marked("I’m hopping mad!"),
                marked("The joke’s on me."),
                marked("Careful, it’s a bit slimy."),
                marked("I’m green with envy."),
            ),
            Occasion.WINS: (
                marked("Pond party, everyone!"),
                marked("Toadally brilliant!"),
                marked("A crown, and without the kiss!"),
            ),
        },
    ),
    "rabbit": _Character(
        marked("The sprinter"),
        marked("Lives for long runs forward: big numbers, doubles, extra rolls."),
        {
            Occasion.ROBS: (
                marked("Grabbed on the run!"),
                marked("Thanks, can’t stop!"),
                marked("Blink and it’s gone."),
                marked("A snack for the road."),
            ),
            Occasion.IS_ROBBED: (
                marked("Lighter is faster!"),
                marked("Keep it, I’m in a hurry."),
                marked("Somebody is quicker than me!"),
                marked("Hands off my carrots!"),
            ),
            Occasion.WINS: (
                marked("Take that, tortoise!"),
                marked("And not even out of breath."),
                marked("Carrots all round!"),
            ),
        },
    ),
    "bear": _Character(
        marked("The builder"),
        marked("Never finds a rule finished, and adds to it with Plus."),
        {
            Occasion.ROBS: (
                marked("Just the part I needed."),
                marked("That goes in my toolbox."),
                marked("Needed on the building site."),
                marked("Sweet as honey."),
            ),
            Occasion.IS_ROBBED: (
                marked("That was holding up the roof!"),
                marked("I shall build a fence."),
                marked("Grmf. Back to work."),
                marked("I had plans for that."),
            ),
            Occasion.WINS: (
                marked("Brick by brick!"),
                marked("Now that is solid work."),
                marked("Job done. Bear hugs for all!"),
            ),
        },
    ),
}


def role_name(language: Language, pawn: int) -> str:
    return language.say(_CHARACTERS[CHARACTERS[pawn]].role)


def taste_text(language: Language, pawn: int) -> str:
    """The role, and then what it likes."""
    taste = language.say(_CHARACTERS[CHARACTERS[pawn]].taste)
    return language.say("{role}. {taste}", role=role_name(language, pawn), taste=taste)


def lines_for(language: Language, pawn: int, occasion: Occasion) -> list[str]:
    return [language.say(line) for line in _CHARACTERS[CHARACTERS[pawn]].lines[occasion]]
