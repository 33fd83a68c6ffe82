"""What a player's finished games add up to. `net.progress.counting` adds to it, and keeps it small."""

from dataclasses import dataclass

#: In place of a level, for the games with another person at the table.
AMONG_PEOPLE = "people"

#: An Action's kind and parameters.
PlainAction = tuple[str, tuple[tuple[str, str | int], ...]]

_LARGEST = 10**9


def _check(*counts: int) -> None:
    if not all(0 <= count <= _LARGEST for count in counts):
        raise ValueError("a count is out of range")


@dataclass(frozen=True, slots=True)
class Tally:
    #: That of the strongest bot, or `AMONG_PEOPLE`.
    level: str
    games: int = 0
    wins: int = 0

    def __post_init__(self) -> None:
        _check(self.games, self.wins, self.games - self.wins)


@dataclass(frozen=True, slots=True)
class BestRule:
    #: As a scenario writes it: `IF red THEN 3> x2`.
    cards: str
    #: The chance of winning that it gave its author over one game, in percent.
    points: int
    #: One for each Action among the cards.
    actions: tuple[PlainAction, ...] = ()

    def __post_init__(self) -> None:
        _check(self.points)


@dataclass(frozen=True, slots=True)
class Totals:
    tallies: tuple[Tally, ...] = ()
    longest_chain: int = 0
    best_rule: BestRule | None = None

    def __post_init__(self) -> None:
        _check(self.longest_chain)

    def tally(self, level: str) -> Tally:
        return next((tally for tally in self.tallies if tally.level == level), Tally(level))


_NOTHING = Totals()


@dataclass(frozen=True, slots=True)
class Statistics:
    unaided: Totals = _NOTHING
    #: With a hint or an undo, or with dice that could be known.
    helped: Totals = _NOTHING
    #: After each of the last rated games, the latest last.
    ratings: tuple[int, ...] = ()
    #: Short digests of the last games' names, so that none counts twice.
    counted: tuple[str, ...] = ()
    own_puzzles_solved: int = 0

    def __post_init__(self) -> None:
        _check(*self.ratings, self.own_puzzles_solved)
