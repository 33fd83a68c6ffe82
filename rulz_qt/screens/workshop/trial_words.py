"""What a trial found, in a child's words."""

from core.words.language import marked
from core.workshop.trial import MOST_ROUNDS, PLAYERS, FirstPlayer, Trial, Waste
from rulz_qt.i18n import plural, say

#: A guess.
_PERSON_SECONDS = 20
#: A third of the wait for three Normal bots, in docs/measurements.md.
_BOT_SECONDS = 2

_FIRST_PLAYER = {
    FirstPlayer.UNKNOWN: marked("Too few games ended to tell."),
    FirstPlayer.FAVOURED: marked("Going first helps."),
    FirstPlayer.HINDERED: marked("Going first is bad luck."),
    FirstPlayer.NO_CLEAR_EDGE: marked("It makes no clear difference."),
}
WASTES = {
    Waste.NO_RULE: marked("Nobody can make a rule with this deck. Add cards such as colours or numbers."),
    Waste.NO_SUCH_COLOUR: marked("No square has their colour, so that half does nothing."),
    Waste.FREE_LADDERS: marked("Ladders are free, so tokens buy nothing."),
    Waste.IDLE: marked("The bots often held these, and hardly ever found a use for them."),
}


def length(found: Trial) -> tuple[str, ...]:
    """The answer, then its details."""
    stopped = say(
        "Games still going after {rounds} rounds: {count}. Try more ladders, or smaller floors.",
        count=found.unfinished,
        rounds=MOST_ROUNDS,
    )
    if 2 * found.unfinished >= found.games:
        return say("Far too long!"), stopped
    rounds, (least, most) = found.usual_rounds, found.rounds_of_most
    minutes = say(
        "Roughly {solo} min against three bots, or {people} min for four people, "
        "if a person’s turn takes {seconds} seconds.",
        solo=_minutes(rounds * (_PERSON_SECONDS + (PLAYERS - 1) * _BOT_SECONDS)),
        people=_minutes(rounds * PLAYERS * _PERSON_SECONDS),
        seconds=_PERSON_SECONDS,
    )
    spread = say("Most games took from {least} to {most} rounds.", least=least, most=most)
    return (
        plural("About {n} round", "About {n} rounds", rounds),
        minutes,
        stopped if found.unfinished else spread if least < most else "",
    )


def _minutes(seconds: int) -> int:
    return max(1, round(seconds / 60))


def first_player(found: Trial) -> tuple[str, ...]:
    """The answer, then its details."""
    answer = say(_FIRST_PLAYER[found.first_player])
    if found.first_player is FirstPlayer.UNKNOWN:
        return (answer,)
    least, most = (round(100 * share) for share in found.chance(0))
    return answer, say(
        "Out of 100 games, the first player would win between {least} and {most}. A fair share is {fair}.",
        least=least,
        most=most,
        fair=100 // PLAYERS,
    )
