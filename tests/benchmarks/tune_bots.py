"""Tune the bots by self-play: `python -m tests.benchmarks.tune_bots record|fit|calibrate|match --help`.

Tuning plays on seeds from 1000 up. Lower seeds are kept for measuring.
"""

import argparse
import pickle
import time
from collections import Counter, defaultdict
from dataclasses import replace
from itertools import pairwise
from pathlib import Path
from random import Random
from statistics import fmean
from typing import NamedTuple

from core import moves, sets
from core.bots import Level, coach, expert
from core.bots.chances import chance_after
from core.bots.evaluation import card_features, place_features
from core.bots.lookahead import face_down
from core.bots.prospects import prospects
from core.bots.race import race_for
from core.bots.simulation import play_game, play_games, wilson_interval
from tests.benchmarks.softmax import fit_softmax

FIRST_TUNING_SEED = 1000
#: In turns: one very long game must not drown the others.
LONGEST_COUNTED = 100
SKILL = "skill"
BANDS = (0, 0.1, 0.25, 0.5, 0.75, 0.9, 1)


def player(name, style=None, choices=None):
    """A bot as in `--players`, or an Expert with this style. It notes its choices, if given a list."""

    class Player(Level):
        def decide(self, view, rng):
            move = expert.think(view, rng, None, style).move if style else Level.decide(self, view, rng)
            if choices is not None and view.may_build:
                choices.append((view._replace(settings=None), move))
            return move

    return Player("expert" if style else name)


class Game(NamedTuple):
    #: By seat, as in `--players`.
    names: list
    #: Each view in which the active player was free to choose, and their move.
    choices: list
    winner: int

    @property
    def levels(self):
        return [name.partition(":")[0] for name in self.names]

    @property
    def counted(self):
        return [(view, move) for view, move in self.choices if view.turn < LONGEST_COUNTED]

    @property
    def turn_starts(self):
        return list({view.turn: view for view, _ in reversed(self.counted)}.values())[::-1]


def record(arguments):
    """Play games, and add them to a file for `fit` and `calibrate`. The seats rotate."""
    for number in range(arguments.games):
        series, table = divmod(number, len(arguments.tables))
        names = arguments.tables[table].split(",")
        names = [names[(seat + series) % len(names)] for seat in range(len(names))]
        choices = []
        bots = [player(name, choices=choices) for name in names]
        state, _ = play_game(bots, sets.standard(), Random(f"{arguments.seed}/{number}"))
        with arguments.file.open("ab") as file:
            pickle.dump((names, choices, state.winner), file)


def finished_games(paths):
    settings = sets.standard()
    for path in paths:
        with path.open("rb") as file:
            while file.peek(1):
                names, choices, winner = pickle.load(file)
                if winner is not None:
                    yield Game(
                        names, [(view._replace(settings=settings), move) for view, move in choices], winner
                    )


DECK = [card_features(card) for card in sets.standard().deck]
USUAL_CARD = {name: fmean(name in card for card in DECK) for name in sorted(set().union(*DECK))}


def features(view, seat, level):
    settings, players = view.settings, len(view.squares)
    wait = (seat - view.active) % players / players
    found = place_features(settings, race_for(settings), view.squares[seat], view.tokens[seat], wait)
    found["cards"] = view.hand_sizes[seat]
    # Not for the evaluation: this keeps a level's skill from being credited to its places and its cards.
    found[SKILL] = {"expert": 1, "greedy": 0}.get(level, -1)
    # Only an Expert's hand tells what cards are worth to an Expert.
    hand = view.hand if seat == view.seat and level == "expert" else ()
    for name, usual in USUAL_CARD.items():
        found[name] = sum(card_features(card).get(name, 0) - usual for card in hand)
    return found


def evaluation_samples(games):
    rng, samples = Random(FIRST_TUNING_SEED), []
    for game in games:
        views = game.turn_starts
        for view in rng.sample(views, min(len(views), 32)):
            samples.append(([features(view, *seat) for seat in enumerate(game.levels)], game.winner))
    return {"WEIGHTS": samples}


def on_last_ladder(view):
    board = view.settings.board
    return board.finish in map(board.ladders.get, view.squares)


def chances_samples(games):
    rng, next_turn, later = Random(FIRST_TUNING_SEED), [], []
    for game in games:
        last_turn = game.choices[-1][0].turn
        before_rolls = [view for view, move in game.counted if move == moves.ROLL and view.has_drawn]
        # Neighbouring turns teach much the same, but a pawn on the last ladder is rare and matters most.
        starts = [view for view in game.turn_starts if rng.random() < 1 / 3 or on_last_ladder(view)]
        for view in starts + before_rolls[::8]:
            order = list(prospects(face_down(view), game.levels))
            winner = [prospect.seat for prospect in order].index(game.winner)
            soon = last_turn - view.turn < len(order)
            for wait, prospect in enumerate(order[: winner + 1] if soon else order):
                next_turn.append(([{}, prospect.next_turn], soon and wait == winner))
            if not soon:
                later.append(([prospect.later for prospect in order], winner))
    return {"WINS_NEXT_TURN": next_turn, "WINS_LATER": later}


SAMPLES = {"evaluation": evaluation_samples, "chances": chances_samples}


def fit(arguments):
    """Fit weights to the outcomes of recorded games, and print them for core/bots/weights.py."""
    for table, samples in SAMPLES[arguments.part](finished_games(arguments.files)).items():
        lines = (
            f'    "{name}": {weight:.4f},' for name, weight in fit_softmax(samples).items() if name != SKILL
        )
        print(f"{table} = {{", *lines, "}", sep="\n")


def forecasts(game, hinted_share, rng):
    """What the coach would have said: (which line of the report, the seat, its chance)."""
    levels = game.levels
    for view in game.turn_starts:
        yield from (("chart", *pair) for pair in enumerate(coach.win_chances(view, levels)))
    for view, move in game.counted:
        if levels[view.seat] != "expert":
            continue
        # An Expert that ends its turn does what the hint would have said, so that needs no search.
        if move == moves.END and view.squares[view.seat] in view.settings.board.rings[-1]:
            yield "hint to end a turn on the top floor", view.seat, chance_after(view, (move,), levels)
        if rng.random() < hinted_share:
            yield "any hint", view.seat, coach.hint(view, rng, None, levels).chance


def calibrate(arguments):
    """Set the coach's chances against how often those players went on to win, and count the wins."""
    rng, lines, seats, wins = Random(0), defaultdict(list), Counter(), Counter()
    for game in finished_games(arguments.files):
        seats.update(game.names)
        wins[game.names[game.winner]] += 1
        experts = game.levels.count("expert")
        company = "among Experts" if experts == len(game.names) else "mixed" if experts else "with no Expert"
        for line, seat, chance in forecasts(game, arguments.hints, rng):
            lines[f"{line}, {company}"].append((chance, seat == game.winner, 1 / len(game.names)))
    for line, said in sorted(lines.items()):
        brier = fmean((chance - won) ** 2 for chance, won, _ in said)
        blind = fmean((share - won) ** 2 for _, won, share in said)
        print(f"{line}: Brier score {brier:.3f}, against {blind:.3f} for even shares")
        for low, high in pairwise(BANDS):
            if band := [each for each in said if low <= each[0] < high or each[0] == high == 1]:
                chance, won, _ = map(fmean, zip(*band, strict=True))
                print(f"  {low:4.0%} to {high:4.0%}: said {chance:5.1%}, won {won:5.1%} of {len(band)}")
    for name, count in sorted(seats.items()):
        print(f"{name:16} won {share_text(wins[name], count)} of {count}")


def share_text(wins, games):
    low, high = wilson_interval(wins, games)
    return f"{wins / games:.1%} ({low:.1%} to {high:.1%})"


def match(arguments):
    """The expert, with some of its settings changed, against three `greedy`."""
    for changes in arguments.styles:
        pairs = (change.split("=") for change in changes.split(",") if change)
        style = replace(
            expert.STYLE, **{name: type(getattr(expert.STYLE, name))(text) for name, text in pairs}
        )
        bots = [player("expert", style), *[Level("greedy")] * 3]
        tally = play_games(bots, sets.standard(), arguments.seed, range(arguments.games), time.process_time)
        print(
            f"{changes or 'as shipped':40} {share_text(tally.wins[0], tally.games)}",
            f"{tally.cpu_seconds / tally.games:.2f} s a game,",
            f"p95 {tally.think_seconds([0], 0.95) * 1000:.0f} ms",
            flush=True,
        )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    subparsers, commands = parser.add_subparsers(required=True), {}
    for run in (record, fit, calibrate, match):
        commands[run] = subparsers.add_parser(run.__name__, help=run.__doc__)
        commands[run].set_defaults(run=run)
    for run in (record, match):
        commands[run].add_argument("--games", type=int, default=400)
        commands[run].add_argument("--seed", type=int, default=FIRST_TUNING_SEED)
    commands[record].add_argument("file", type=Path)
    commands[record].add_argument("tables", nargs="+", metavar="PLAYER,PLAYER,...", help="played in turn")
    commands[fit].add_argument("part", choices=SAMPLES)
    for run in (fit, calibrate):
        commands[run].add_argument("files", nargs="+", type=Path)
    commands[calibrate].add_argument("--hints", type=float, default=0.1, help="the share of choices hinted")
    commands[match].add_argument("styles", nargs="+", metavar="NAME=VALUE,...", help="'' changes nothing")
    arguments = parser.parse_args()
    arguments.run(arguments)


if __name__ == "__main__":
    main()
