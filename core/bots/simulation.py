"""Games between bots, with no table and no window, and what they add up to."""

import math
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from random import Random

from core import engine, moves
from core.bots import Bot, Level
from core.bots.umpire import Umpire
from core.chance import Chance, RandomChance
from core.events import Log
from core.levels import level_of
from core.moves import Kind
from core.questions import VerdictQuestion
from core.refusal import IllegalMoveError
from core.settings import MAX_BOT_ROUNDS, Settings
from core.state import State
from core.view import View, view_of

Clock = Callable[[], float]

#: Times are counted in buckets about 1% wide, so that a tally stays small however many games it holds.
_BUCKETS_PER_DOUBLING = 64
_SHORTEST_SECONDS = 1e-7
_DECLARE = Kind.DECLARE


@dataclass(slots=True)
class Tally:
    """Players are counted by their place in the list of bots, whatever seat they had."""

    games: int = 0
    decisions: int = 0
    cpu_seconds: float = 0.0
    wins: Counter[int] = field(default_factory=Counter)
    #: How many games lasted each number of rounds.
    rounds: Counter[int] = field(default_factory=Counter)
    #: How many decisions fell in each (player, bucket of time).
    thinking: Counter[tuple[int, int]] = field(default_factory=Counter)

    def add(self, other: "Tally") -> None:
        self.games += other.games
        self.decisions += other.decisions
        self.cpu_seconds += other.cpu_seconds
        self.wins += other.wins
        self.rounds += other.rounds
        self.thinking += other.thinking

    @property
    def unfinished(self) -> int:
        return self.games - self.wins.total()

    @property
    def rounds_median(self) -> float:
        return (_nth(self.rounds, (self.games + 1) // 2) + _nth(self.rounds, self.games // 2 + 1)) / 2

    def think_seconds(self, players: Sequence[int], share: float) -> float:
        """The time within which these players made that share of their decisions."""
        buckets: Counter[int] = Counter()
        for (player, bucket), count in self.thinking.items():
            if player in players:
                buckets[bucket] += count
        if not buckets:
            return 0.0
        return math.exp2(_nth(buckets, math.ceil(share * buckets.total())) / _BUCKETS_PER_DOUBLING)


def _nth(counts: Counter[int], rank: int) -> int:
    for value in sorted(counts):
        rank -= counts[value]
        if rank <= 0:
            return value
    raise ValueError("there are not that many values")


def wilson_interval(wins: int, games: int) -> tuple[float, float]:
    """The 95% interval of a share of wins."""
    z = 1.96
    middle = wins + z * z / 2
    spread = z * math.sqrt(wins * (games - wins) / games + z * z / 4)
    return max(0.0, (middle - spread) / (games + z * z)), min(1.0, (middle + spread) / (games + z * z))


def play_games(
    bots: Sequence[Bot], settings: Settings, seed: int, numbers: range, clock: Clock = float
) -> Tally:
    """Play some games of a series. Each depends on the seed and its number alone; the seats rotate."""
    tally, started = Tally(), clock()
    for number in numbers:
        players = [(seat + number) % len(bots) for seat in range(len(bots))]
        seconds: list[list[float]] = [[] for _ in bots]
        seated = [bots[player] for player in players]
        state, decisions = play_game(seated, settings, Random(f"{seed}/{number}"), clock, seconds)
        tally.games += 1
        tally.decisions += decisions
        tally.rounds[min(state.round, MAX_BOT_ROUNDS)] += 1
        if state.winner is not None:
            tally.wins[players[state.winner]] += 1
        for player, times in zip(players, seconds, strict=True):
            tally.thinking.update(
                (player, round(math.log2(time + _SHORTEST_SECONDS) * _BUCKETS_PER_DOUBLING)) for time in times
            )
    tally.cpu_seconds = clock() - started
    return tally


def play_game(
    bots: Sequence[Bot],
    settings: Settings,
    rng: Random,
    clock: Clock = float,
    seconds: list[list[float]] | None = None,
    log: Log = None,
    deal: Callable[[Chance], State] | None = None,
) -> tuple[State, int]:
    """The last position and the number of moves. `seconds` gets each seat's thinking times; `log`, events.

    `deal` gives the first position, in place of a new game with these settings.
    """
    # The bots' generator is not the dice's, so that no bot can foresee a roll.
    chance = RandomChance(Random(rng.getrandbits(64)))
    bot_rng = Random(rng.getrandbits(64))
    state = deal(chance) if deal else engine.new_game(settings, len(bots), chance)[0]
    last_turn, decisions = MAX_BOT_ROUNDS * len(bots), 0
    failed_tries: set[tuple[int, int]] = set()
    umpire = Umpire([level_of(bot.name) if isinstance(bot, Level) else "" for bot in bots], chance, bot_rng)
    caught: list[int] = []
    while state.winner is None and state.turn < last_turn:
        question = state.question
        seat = state.active if question is None else question.seat
        if type(question) is VerdictQuestion:
            move = umpire.verdict(state, question)
        elif caught and (declaration := umpire.declaration(state, caught)):
            move = declaration
        else:
            view = view_of(state, seat)
            if failed_tries:
                view = _without_failed_tries(view, failed_tries)
            started = clock()
            move = bots[seat].decide(view, bot_rng)
            if seconds is not None:
                seconds[seat].append(clock() - started)
            if move not in view.legal and (refusal := engine.check(state, seat, move)):
                raise IllegalMoveError(refusal)
            if move.kind is _DECLARE:
                attempt = (state.turn, state.rules[move.row].serial)
                if attempt in failed_tries:
                    raise ValueError("a bot may try each rule's Action only once a turn")
                if not umpire.allows(state, move.row):
                    failed_tries.add(attempt)
                    continue
        engine.play(state, seat, move, chance, log)
        decisions += 1
        if move is moves.END:
            failed_tries.clear()
            caught = umpire.start_turn(state)
    return state, decisions


def _without_failed_tries(view: View, failed: set[tuple[int, int]]) -> View:
    return view._replace(
        legal=tuple(
            move
            for move in view.legal
            if move.kind is not _DECLARE or (view.turn, view.rules[move.row].serial) not in failed
        )
    )
