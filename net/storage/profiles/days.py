"""A player's first try at each day's game."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from enum import Enum, auto
from itertools import count


class Outcome(Enum):
    UNDER_WAY = auto()
    WON = auto()
    LOST = auto()
    #: Stopped with no winner, or it could not go on.
    GIVEN_UP = auto()

    @property
    def is_played_out(self) -> bool:
        return self in (Outcome.WON, Outcome.LOST)


@dataclass(frozen=True, slots=True)
class DayResult:
    #: As YYYY-MM-DD.
    day: str
    #: The id in its save.
    game: str = ""
    outcome: Outcome = Outcome.UNDER_WAY
    #: The furthest that it has come.
    rounds: int = 1
    #: Where the player stood as the game went on: "1" in the lead, "3" last, and "2" in between.
    course: str = ""


def today() -> date:
    return date.today()  # noqa: DTZ011 - The day changes at the player's own midnight.


def result_on(results: Sequence[DayResult], day: date) -> DayResult | None:
    """None if that day's first try has not been dealt."""
    wanted = day.isoformat()
    return next((result for result in reversed(results) if result.day == wanted), None)


def streak(results: Sequence[DayResult], today: date) -> int:
    """The days in a row that were played to a win or a loss, up to yesterday at least."""
    played = {result.day for result in results if result.outcome.is_played_out}
    last = today.toordinal() - (today.isoformat() not in played)
    return next(length for length in count() if date.fromordinal(last - length).isoformat() not in played)


def with_claim(results: Sequence[DayResult], claim: DayResult) -> tuple[DayResult, ...]:
    """Only the first claim on a day holds."""
    return tuple(results) if any(each.day == claim.day for each in results) else (*results, claim)


def with_news(results: Sequence[DayResult], news: DayResult) -> tuple[DayResult, ...]:
    """Only a first try that is under way can change."""
    under_way = (news.day, news.game, Outcome.UNDER_WAY)
    return tuple(news if (each.day, each.game, each.outcome) == under_way else each for each in results)
