"""What the characters lay, how often those cards come into play, and how strong each character is.

python -m tests.benchmarks.characters [--games N] [--seed S] [--levels easy,greedy] [--only tables|wins]
"""

import argparse
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from random import Random
from statistics import fmean, median, quantiles
from time import process_time

from core import events, sets
from core.bots import Level, simulation
from core.bots.features import Feature, features
from core.columns import Column
from core.levels import CHARACTERS
from core.moves import Kind, Move
from core.rule import Rule
from core.view import View

_SHARES = [each for each in Feature if each not in (Feature.PLUS, Feature.EVERY_TURN)]


@dataclass(frozen=True)
class _Watched(Level):
    laid: Counter[object]

    def decide(self, view: View, rng: Random) -> Move:
        move = super().decide(view, rng)
        self.laid.update([move.kind, *(features(view, move) if move.kind is Kind.CREATE else ())])
        return move


class Census:
    """Games at one table. A rule counts as it was laid, whatever Plus adds to it later."""

    def __init__(self, names: Sequence[str], games: int, seed: int) -> None:
        #: By bot: its rules and Pluses, and those with each feature.
        self.laid: dict[str, Counter[object]] = defaultdict(Counter)
        #: Rules with a card in ELSE or UNLESS, whether it can matter or not; and those where it then did.
        self.filled: Counter[Column] = Counter()
        self.mattered: Counter[Column] = Counter()
        self.pluses: list[int] = []
        self.rounds: list[int] = []
        self.events: list[int] = []
        self.unfinished = 0
        self.seconds: list[list[float]] = [[] for _ in names]
        for number in range(games):
            rng = Random(f"{seed}/{number}")
            self._play(rng.sample(names, len(names)), rng)

    def _play(self, names: Sequence[str], rng: Random) -> None:
        log: list[events.Event] = []
        bots = [_Watched(name, self.laid[name]) for name in names]
        state, _ = simulation.play_game(bots, sets.standard(), rng, process_time, self.seconds, log)
        created = (event.rule for event in log if isinstance(event, events.RuleCreated))
        filled = {(rule.serial, laid.column) for rule in created for laid in rule.laid}
        self.filled.update(column for _, column in filled)
        self.mattered.update(column for _, column in filled.intersection(_in_play(log)))
        self.pluses.append(sum(isinstance(event, events.RuleExtended) for event in log))
        self.rounds.append(state.round)
        self.events.append(len(log))
        self.unfinished += state.winner is None

    @property
    def total(self) -> Counter[object]:
        return sum(self.laid.values(), Counter())


def _in_play(log: Sequence[events.Event]) -> Iterator[tuple[int, Column]]:
    """A rule's serial, each time that its ELSE runs or its UNLESS lets somebody off."""
    rules: list[Rule] = []
    for event in log:
        match event:
            case events.RuleCreated() | events.RuleExtended():
                rules[event.row : event.row + 1] = [event.rule]
            case events.RuleRemoved():
                del rules[0]
            case events.Excused() | events.Escaped():
                yield rules[event.row].serial, Column.UNLESS
            case events.CardResolving() if event.effect >= rules[event.row].else_from:
                yield rules[event.row].serial, Column.ELSE


def _profile(name: str, laid: Counter[object], games: int) -> str:
    rules = laid[Kind.CREATE]
    shares = "".join(f"{laid[each] / rules:8.1%}" for each in _SHARES)
    return f"{name:<14}{rules / games:8.2f}{shares}{laid[Kind.PLUS] / games:8.2f}"


def _length(census: Census) -> str:
    times = quantiles([time for seat in census.seconds for time in seat], n=100)
    return (
        f"rounds: median {median(census.rounds):g}, mean {fmean(census.rounds):.1f},"
        f" most {max(census.rounds)};"
        f" events: {fmean(census.events):.0f} a game, {sum(census.events) / sum(census.rounds):.1f} a round;"
        f" unfinished: {census.unfinished}; decisions: p95 {1000 * times[94]:.1f} ms"
    )


def tables(level: str, games: int, seed: int) -> None:
    census = Census([f"{level}:{each}" for each in CHARACTERS], games, seed)
    plain = Census([level] * len(CHARACTERS), games, seed)
    print(f"\n{games} games of six {level} characters, and of six plain bots. RULES and PLUS are per game.")
    print(f"{'':<14}{'RULES':>8}" + "".join(f"{each.name:>8}" for each in (*_SHARES, Feature.PLUS)))
    for name in sorted(census.laid):
        print(_profile(name, census.laid[name], games))
    print(_profile("together", census.total, games))
    print(_profile("plain", plain.total, games))
    print(f"Games with a Plus: {fmean(map(bool, census.pluses)):.0%}")
    for column in (Column.ELSE, Column.UNLESS):
        laid, used = census.filled[column], census.mattered[column]
        able = census.total[Feature[column.name]]
        print(f"{column.name}: {laid} laid, {able} that can matter, {used} that came into play")
    print(f"Characters: {_length(census)}\nPlain:      {_length(plain)}")


def wins(level: str, games: int, seed: int) -> None:
    print(f"\nWins in {games} games against three plain {level} (18% to 32% wanted)")
    for name in (f"{level}:{each}" for each in CHARACTERS):
        bots = [Level(name), *[Level(level)] * 3]
        won = simulation.play_games(bots, sets.standard(), seed, range(games)).wins[0]
        low, high = simulation.wilson_interval(won, games)
        print(f"{name:<14}{won / games:7.1%}   {low:.1%} to {high:.1%}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=400)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--levels", default="greedy,easy")
    parser.add_argument("--only", choices=("tables", "wins"))
    arguments = parser.parse_args()
    for level in arguments.levels.split(","):
        for report in (tables, wins):
            if arguments.only in (None, report.__name__):
                report(level, arguments.games, arguments.seed)


if __name__ == "__main__":
    main()
