"""Tune the bots by self-play: `python -m tests.benchmarks.tune_bots fit|calibrate|match --help`.

Tuning plays on seeds from 1000 up. Lower seeds are kept for measuring.
"""

import argparse
import math
import time
from dataclasses import dataclass, replace
from itertools import pairwise
from operator import mul
from random import Random
from statistics import fmean

from core import sets
from core.bots import Level, coach, expert
from core.bots.evaluation import card_features, place_features
from core.bots.race import race_for
from core.bots.simulation import play_game, play_games, wilson_interval

FIRST_TUNING_SEED = 1000
RIDGE = 3.0
NEWTON_STEPS = 5
HINTED_SHARE = 0.1
#: In turns: one very long game must not drown the others.
LONGEST_COUNTED = 100


@dataclass(frozen=True)
class Styled:
    style: object

    def decide(self, view, rng):
        return expert.think(view, rng, None, self.style).move


def bot_named(name):
    """A level, or `quick`: the expert without its simulations, for when many games are needed."""
    return Styled(replace(expert.STYLE, simulations=0, traps=0)) if name == "quick" else Level(name)


class Recorder:
    """A bot that notes its first view of each turn."""

    def __init__(self, bot, views):
        self.bot, self.views = bot, views

    def decide(self, view, rng):
        if view.seat == view.active and (not self.views or self.views[-1].turn != view.turn):
            self.views.append(view)
        return self.bot.decide(view, rng)


def self_play(tables, games, seed):
    """For each finished game: the view of the player about to play, turn by turn, and the winner."""
    for number in range(games):
        views, levels = [], tables[number % len(tables)].split(",")
        bots = [Recorder(bot_named(level), views) for level in levels]
        state, _ = play_game(bots, sets.standard(), Random(f"{seed}/{number}"))
        if state.winner is not None:
            yield views, state.winner


def features(view, seat):
    settings, players = view.settings, len(view.squares)
    wait = (seat - view.active) % players / players
    found = place_features(settings, race_for(settings), view.squares[seat], view.tokens[seat], wait)
    found["cards"] = view.hand_sizes[seat]
    if seat == view.seat:
        for name, usual in USUAL_CARD.items():
            found[name] = sum(card_features(card).get(name, 0) - usual for card in view.hand)
    return found


DECK = [card_features(card) for card in sets.standard().deck]
USUAL_CARD = {name: fmean(name in card for card in DECK) for name in sorted(set().union(*DECK))}


def fit_softmax(positions, names):
    """Newton's method on the likelihood of the winners. A position is (features by seat, winner)."""
    weights = [0.0] * len(names)
    tables = [([[seat.get(name, 0) for name in names] for seat in seats], won) for seats, won in positions]
    for _ in range(NEWTON_STEPS):
        gradient, spread, loss = [-RIDGE * weight for weight in weights], [], 0.0
        for rows, winner in tables:
            odds = [math.exp(sum(map(mul, weights, row))) for row in rows]
            chances = [share / sum(odds) for share in odds]
            mean = [sum(map(mul, chances, column)) for column in zip(*rows, strict=True)]
            gradient = [g + won - m for g, won, m in zip(gradient, rows[winner], mean, strict=True)]
            loss -= math.log(chances[winner])
            for row, root in zip(rows, map(math.sqrt, chances), strict=True):
                spread.append([root * (value - m) for value, m in zip(row, mean, strict=True)])
        columns = list(zip(*spread, strict=True))
        hessian = [[sum(map(mul, a, b)) + RIDGE * (a is b) for b in columns] for a in columns]
        weights = [weight + step for weight, step in zip(weights, solve(hessian, gradient), strict=True)]
        print(f"# log loss {loss / len(tables):.4f}")
    return dict(zip(names, weights, strict=True))


def solve(matrix, vector):
    """Gauss-Jordan; the matrix is positive definite, so it needs no pivoting."""
    rows = [[*row, value] for row, value in zip(matrix, vector, strict=True)]
    for index in range(len(rows)):
        pivot = [value / rows[index][index] for value in rows[index]]
        rows = [[a - row[index] * b for a, b in zip(row, pivot, strict=True)] for row in rows]
        rows[index] = pivot
    return [row[-1] for row in rows]


def fit(arguments):
    """Fit the evaluation's weights to the outcomes of games, and print them for core/bots/weights.py."""
    rng, positions = Random(arguments.seed), []
    for views, winner in self_play(arguments.tables, arguments.games, arguments.seed):
        # One game's positions share an outcome, so a few of them teach nearly as much as all.
        for view in rng.sample(views, min(len(views), 16)):
            positions.append(([features(view, seat) for seat in range(len(view.squares))], winner))
    names = list(max(positions[0][0], key=len))
    weights = fit_softmax(positions, names)
    print("WEIGHTS = {", *(f'    "{name}": {weight:.4f},' for name, weight in weights.items()), "}", sep="\n")


def calibrate(arguments):
    """Set the coach's chances of winning against how often those players went on to win."""
    rng, public, hinted = Random(arguments.seed), [], []
    for views, winner in self_play(arguments.tables, arguments.games, arguments.seed):
        share = 1 / len(views[0].squares)
        for view in views[:LONGEST_COUNTED]:
            chances = coach.win_chances(view)
            public += [(chance, seat == winner, share) for seat, chance in enumerate(chances)]
            if rng.random() < HINTED_SHARE:
                hinted.append((coach.hint(view, rng).chance, view.seat == winner, share))
    for name, forecasts in (("win_chances", public), ("hint", hinted)):
        brier = fmean((chance - won) ** 2 for chance, won, _ in forecasts)
        blind = fmean((share - won) ** 2 for _, won, share in forecasts)
        print(f"{name}: Brier score {brier:.3f}, against {blind:.3f} for even shares")
        for low, high in pairwise((0, 0.1, 0.25, 0.5, 0.75, 1)):
            if band := [forecast for forecast in forecasts if low < forecast[0] <= high]:
                said, won, _ = map(fmean, zip(*band, strict=True))
                print(f"  {low:4.0%} to {high:4.0%}: said {said:5.1%}, won {won:5.1%} of {len(band)}")


def match(arguments):
    """The expert, with some of its settings changed, against three `greedy`."""
    for changes in arguments.styles:
        pairs = (change.split("=") for change in changes.split(",") if change)
        style = replace(
            expert.STYLE, **{name: type(getattr(expert.STYLE, name))(text) for name, text in pairs}
        )
        bots = [Styled(style), *[Level("greedy")] * 3]
        tally = play_games(bots, sets.standard(), arguments.seed, range(arguments.games), time.process_time)
        low, high = wilson_interval(tally.wins[0], tally.games)
        print(
            f"{changes or 'as shipped':40} {tally.wins[0] / tally.games:.1%} ({low:.1%} to {high:.1%})",
            f"{tally.cpu_seconds / tally.games:.2f} s a game,",
            f"p95 {tally.think_seconds([0], 0.95) * 1000:.0f} ms",
            flush=True,
        )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    commands = parser.add_subparsers(required=True)
    for run in (fit, calibrate, match):
        command = commands.add_parser(run.__name__, help=run.__doc__)
        command.add_argument("--games", type=int, default=400)
        command.add_argument("--seed", type=int, default=FIRST_TUNING_SEED)
        if run is match:
            command.add_argument("styles", nargs="+", metavar="NAME=VALUE,...", help="'' changes nothing")
        else:
            command.add_argument("tables", nargs="+", metavar="LEVEL,LEVEL,...", help="played in turn")
        command.set_defaults(run=run)
    arguments = parser.parse_args()
    arguments.run(arguments)


if __name__ == "__main__":
    main()
