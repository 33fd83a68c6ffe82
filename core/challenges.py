"""Challenges of a few seconds: what is set, and which answers pass. docs/actions.md describes each.

A task holds nothing secret. What the player is up against (the die, the other's throw) comes with the answer.
"""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto
from random import Random
from typing import ClassVar

DIFFICULTIES = (1, 2, 3)
MAX_VALUES = 8
MAX_VALUE = 999
MAX_MS = 3_600_000

Values = tuple[int, ...]


class Outcome(Enum):
    WON = auto()
    LOST = auto()
    #: The same challenge is set again.
    TIED = auto()


@dataclass(frozen=True, slots=True)
class Task:
    name: str
    difficulty: int
    given: Values = ()

    def __post_init__(self) -> None:
        if self.name not in CHALLENGES or self.difficulty not in DIFFICULTIES:
            raise ValueError("there is no such challenge")
        ranges = self.challenge.ranges(self.difficulty)
        if len(ranges) != len(self.given) or not all(map(range.__contains__, ranges, self.given)):
            raise ValueError("the task does not fit its challenge")

    @property
    def challenge(self) -> "Challenge":
        return CHALLENGES[self.name]


@dataclass(frozen=True, slots=True)
class Answer:
    """With no values, the player gave up or let the time run out."""

    values: Values = ()
    #: From the start of the challenge, by the player's own clock.
    ms: int = 0

    def __post_init__(self) -> None:
        in_range = 0 <= self.ms <= MAX_MS and all(0 <= value <= MAX_VALUE for value in self.values)
        if len(self.values) > MAX_VALUES or not in_range:
            raise ValueError("no challenge takes such an answer")


def pick(options: Sequence[int], rng: Random) -> int:
    # `random()` is the one method whose results Python promises to keep from version to version.
    return options[int(rng.random() * len(options))]


class Challenge(ABC):
    #: What the answer is measured against: drawn by the table or, in a duel, chosen by the rival.
    against: ClassVar[range] = range(1)
    is_duel: ClassVar[bool] = False
    #: By difficulty, where skill plays no part: the percentage of wins.
    luck: ClassVar[tuple[int, int, int] | None] = None

    def ranges(self, difficulty: int) -> tuple[range, ...]:
        """What each number of `Task.given` is drawn from."""
        return ()

    def limit_ms(self, task: Task) -> int | None:
        return None

    @abstractmethod
    def fits(self, task: Task, values: Values) -> bool:
        """Whether these values mean anything here, right or wrong."""

    @abstractmethod
    def outcome(self, task: Task, answer: Answer, against: int) -> Outcome: ...

    @abstractmethod
    def imitate(self, task: Task, well: bool, rng: Random) -> Answer:
        """A bot's answer: right if `well`, else a near miss. Where luck alone decides, any answer."""


def _won_if(holds: bool) -> Outcome:
    return Outcome.WON if holds else Outcome.LOST


class Needle(Challenge):
    """Given the middle of the zone, on a track from 0 to `TRACK`. The answer is the moment of the stop."""

    TRACK = 1000
    STOP = (1,)
    _SWEEP_MS = (1500, 1150, 900)
    _REACH = (130, 85, 55)

    def ranges(self, difficulty: int) -> tuple[range, ...]:
        return (range(250, 751),)

    def limit_ms(self, task: Task) -> int:
        return 8000

    def reach(self, task: Task) -> int:
        """From the middle of the zone to either edge."""
        return self._REACH[task.difficulty - 1]

    def position(self, task: Task, ms: float) -> float:
        there_and_back = ms / self._SWEEP_MS[task.difficulty - 1] % 2
        return self.TRACK * min(there_and_back, 2 - there_and_back)

    def passes_ms(self, task: Task, position: int) -> int:
        """When the needle is there on its second way out."""
        return round(self._SWEEP_MS[task.difficulty - 1] * (2 + position / self.TRACK))

    def fits(self, task: Task, values: Values) -> bool:
        return values == self.STOP

    def outcome(self, task: Task, answer: Answer, against: int) -> Outcome:
        return _won_if(abs(self.position(task, answer.ms) - task.given[0]) <= self.reach(task))

    def imitate(self, task: Task, well: bool, rng: Random) -> Answer:
        reach = self.reach(task)
        off = pick(range(reach - 5) if well else range(reach + 15, reach + 110), rng) * pick((-1, 1), rng)
        return Answer(self.STOP, self.passes_ms(task, task.given[0] + off))


class Colours(Challenge):
    """Given a sequence, as indexes in `core.cards.COLOURS`. The answer repeats it."""

    COUNT = 6
    _LENGTHS = (3, 4, 6)

    def ranges(self, difficulty: int) -> tuple[range, ...]:
        return (range(self.COUNT),) * self._LENGTHS[difficulty - 1]

    def showing_ms(self, task: Task) -> int:
        return 1200 + 650 * len(task.given)

    def limit_ms(self, task: Task) -> int:
        return self.showing_ms(task) + 12_000

    def fits(self, task: Task, values: Values) -> bool:
        return len(values) <= len(task.given) and max(values) < self.COUNT

    def outcome(self, task: Task, answer: Answer, against: int) -> Outcome:
        return _won_if(answer.values == task.given)

    def imitate(self, task: Task, well: bool, rng: Random) -> Answer:
        values = task.given
        if not well:
            at = pick(range(1, len(values)), rng)
            values = (*values[:at], (values[at] + pick(range(1, self.COUNT), rng)) % self.COUNT)
        return Answer(values, self.showing_ms(task) + 700 * len(values))


class Sum(Challenge):
    """Given a, b and c. The answer is a × b + c, where b is 1 but for the hardest."""

    _RANGES = (
        (range(3, 10), range(1, 2), range(3, 10)),
        (range(14, 50), range(1, 2), range(14, 50)),
        (range(6, 10), range(6, 10), range(13, 60)),
    )

    def ranges(self, difficulty: int) -> tuple[range, ...]:
        return self._RANGES[difficulty - 1]

    def limit_ms(self, task: Task) -> int:
        return 8000

    def result(self, task: Task) -> int:
        first, factor, added = task.given
        return first * factor + added

    def fits(self, task: Task, values: Values) -> bool:
        return len(values) == 1

    def outcome(self, task: Task, answer: Answer, against: int) -> Outcome:
        return _won_if(answer.values[0] == self.result(task))

    def imitate(self, task: Task, well: bool, rng: Random) -> Answer:
        error = 0 if well else pick((-2, -1, 1, 2, 10), rng)
        return Answer((self.result(task) + error,), pick(range(2000, 7000), rng))


class Die(Challenge):
    """The answer calls some faces, and the die must show one of them."""

    against = range(1, 7)
    luck = (67, 50, 33)

    def calls(self, difficulty: int) -> int:
        return 5 - difficulty

    def fits(self, task: Task, values: Values) -> bool:
        return len(values) == len(set(values).intersection(self.against)) == self.calls(task.difficulty)

    def outcome(self, task: Task, answer: Answer, against: int) -> Outcome:
        return _won_if(against in answer.values)

    def imitate(self, task: Task, well: bool, rng: Random) -> Answer:
        faces = sorted(self.against, key=lambda _: rng.random())
        return Answer(tuple(faces[: self.calls(task.difficulty)]))


class Duel(Challenge):
    """Rock (0), paper (1) or scissors (2), against the next player. The difficulty settles a tie."""

    against = range(3)
    is_duel = True
    luck = (67, 50, 33)
    _TIES = (Outcome.WON, Outcome.TIED, Outcome.LOST)

    def fits(self, task: Task, values: Values) -> bool:
        return len(values) == 1 and values[0] in self.against

    def outcome(self, task: Task, answer: Answer, against: int) -> Outcome:
        lead = (answer.values[0] - against) % 3
        return _won_if(lead == 1) if lead else self._TIES[task.difficulty - 1]

    def imitate(self, task: Task, well: bool, rng: Random) -> Answer:
        return Answer((pick(self.against, rng),))


NEEDLE, COLOURS, SUM, DIE, DUEL = Needle(), Colours(), Sum(), Die(), Duel()
#: The names are saved and sent, so never change.
CHALLENGES: dict[str, Challenge] = {
    "needle": NEEDLE,
    "colours": COLOURS,
    "sum": SUM,
    "die": DIE,
    "duel": DUEL,
}


def set_task(name: str, difficulty: int, rng: Random) -> Task:
    return Task(name, difficulty, tuple(pick(each, rng) for each in CHALLENGES[name].ranges(difficulty)))


def fits(task: Task, answer: Answer) -> bool:
    return not answer.values or task.challenge.fits(task, answer.values)


def judge(task: Task, answer: Answer, against: int) -> Outcome:
    """Of an answer that `fits`."""
    limit = task.challenge.limit_ms(task)
    if not answer.values or (limit is not None and answer.ms > limit):
        return Outcome.LOST
    return task.challenge.outcome(task, answer, against)
