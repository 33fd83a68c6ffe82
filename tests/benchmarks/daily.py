"""Whether the daily games end, how long they last, and whether they can be won.

    python -m tests.benchmarks.daily [--first YYYY-MM-DD] [--days N]

A Normal bot plays each day on the real table. Where it loses, other bots try until one wins.
The last line is the same on every computer.
"""

import argparse
import asyncio
import hashlib
import statistics
from collections import defaultdict
from datetime import date, timedelta

from core import daily
from core.levels import CHARACTERS
from tests.support import days

OTHER_TRIES = [
    f"{level}:{character}" for level in ("greedy", "easy", "easy", "easy") for character in CHARACTERS
]


async def played(day, level="greedy", attempt=0):
    client = days.deal(day)
    record = await days.play(client, level, attempt=attempt)
    client.close()
    return record


async def is_won_otherwise(day):
    for attempt, level in enumerate(OTHER_TRIES):
        if (await played(day, level, attempt)).position(-1).state.winner == daily.PLAYER:
            return True
    return False


def report(name, ends):
    rounds = sorted(end.round for end in ends)
    wins = sum(end.winner == daily.PLAYER for end in ends) / len(ends)
    unfinished = sum(end.winner is None for end in ends)
    print(
        f"{name:14} {len(ends):3} days, {unfinished} unfinished, {wins:4.0%} won; rounds: least {rounds[0]}, "
        f"tenth {rounds[len(ends) // 10]}, median {statistics.median(rounds):g}, "
        f"nine tenths {rounds[len(ends) * 9 // 10]}, most {rounds[-1]}"
    )


async def main(first, count, other_tries):
    groups, never_won, digest = defaultdict(list), [], hashlib.sha256()
    for day in (first + timedelta(later) for later in range(count)):
        game, record = daily.game_of(day.toordinal()), await played(day)
        end = record.position(-1).state
        digest.update(days.fingerprint(record).encode())
        for group in enumerate(("all", game.set_name, game.twist, day.strftime("%u %A"))):
            groups[group].append(end)
        if other_tries and end.winner != daily.PLAYER and not await is_won_otherwise(day):
            never_won.append(day.isoformat())
    for (_, name), ends in sorted(groups.items()):
        report(name, ends)
    if other_tries:
        print(f"won in none of {1 + len(OTHER_TRIES)} tries: {len(never_won)}", *never_won)
    print("fingerprint:", digest.hexdigest()[:16])


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--first", type=date.fromisoformat, default=date(2027, 1, 1))
    parser.add_argument("--days", type=int, default=365)
    parser.add_argument("--one-try", action="store_true", help="no other bot tries the days that are lost")
    arguments = parser.parse_args()
    asyncio.run(main(arguments.first, arguments.days, not arguments.one_try))
