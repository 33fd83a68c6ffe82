"""The journey's slope: how often a plain bot in the player's seat wins each stage, and with which feats.

python -m tests.benchmarks.journey [--level greedy|expert] [--games N] [--seed S] [STAGE ...]
"""

import argparse
from functools import partial
from random import Random
from statistics import median
from time import process_time

from core import events
from core.bots import Level
from core.bots.simulation import play_game, wilson_interval
from core.journey import PLAYER, Stage, feats, setup, stages
from core.levels import LEVELS


def measure(stage: Stage, level: str, games: int, seed: int) -> str:
    bots = [Level(level), *(Level(str(rival)) for rival in stage.rivals)]
    settings, deal, started = setup.settings_of(stage), partial(setup.deal, stage), process_time()
    rounds, wins = [], []
    for number in range(games):
        log: list[events.Event] = []
        state, _ = play_game(bots, settings, Random(f"{seed}/{stage.name}/{number}"), log=log, deal=deal)
        rounds.append(state.round)
        if state.winner == PLAYER:
            wins.append(feats.done(stage, log))
    low, high = wilson_interval(len(wins), games)
    earned = ", ".join(
        f"{feat.name} {feat.target}: {sum(win[place] for win in wins) / (len(wins) or 1):.0%}"
        for place, feat in enumerate(stage.feats)
    )
    return (
        f"{stage.number:2} {stage.name:16} {level} wins {len(wins) / games:5.1%} ({low:.0%} to {high:.0%})"
        f" of {games}; rounds {median(rounds):g}, at most {max(rounds)}; in its wins, {earned};"
        f" {process_time() - started:.0f} s"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--level", choices=LEVELS, default="greedy")
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--seed", type=int, default=7, help="tune with seeds from 1000 up")
    parser.add_argument("stages", nargs="*", type=int, metavar="STAGE", help="all of them by default")
    options = parser.parse_args()
    by_number = {stage.number: stage for stage in stages()}
    if options.games < 1 or not by_number.keys() >= set(options.stages):
        parser.error(f"play at least one game, of stages from 1 to {len(by_number)}")
    for number in options.stages or by_number:
        print(measure(by_number[number], options.level, options.games, options.seed), flush=True)


if __name__ == "__main__":
    main()
