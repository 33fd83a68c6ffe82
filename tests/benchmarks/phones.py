"""Six phones at one table: `python -m tests.benchmarks.phones [--games N] [--drawn N]`, on Linux as root.

The host is `rulz host --phones`, and each phone a real page at 360×640, all in one network namespace. In
the first games, each move is timed from its click until the last page has changed, and has painted. The
others are hurried, and the host's resident memory is read after each.
Real phones each have a processor, and these share the host's. With `--drawn 1`, the other five are timed
until they have their screen, and leave it until later.
Exits 1 if a target is missed.
"""

import argparse
import asyncio
import json
import os
import re
import shutil
import sys
import tempfile
from bisect import bisect
from contextlib import asynccontextmanager, closing
from math import inf
from pathlib import Path
from statistics import median, quantiles

from playwright.async_api import async_playwright

from tests.browser.namespace import ADDRESS, Namespace
from tests.browser.phone import PHONE
from tests.browser.rig import CHROMIUM, CHROMIUM_FLAGS, NAMES

P95_MS, FIRST_LOAD_KB = 100, 500
#: Over the later half of the games, once caches have filled.
GROWTH_MIB = 2
#: A small board, and cards whose rules only help, so that every game ends soon.
SET = {
    "format": 1,
    "name": "benchmark",
    "floors": [
        ["start", "red", "green", "ladder:0", "blue", "ladder:0", "yellow", "ladder:0"],
        ["red", "ladder:finish", "green", "ladder:finish"],
    ],
    "deck": {f"{colour}/{score}": 4 for colour in ("red", "green", "blue", "yellow") for score in (2, 3, 5)},
}
TIMED_MOVES = 150
_LONGEST_GAME = 120


@asynccontextmanager
async def hosting(home):
    """Gives the host's process and the address in its QR code."""
    (home / "set.json").write_text(json.dumps(SET))
    options = ["--phones", f"--bind={ADDRESS}", f"--seats={len(NAMES)}", f"--set={home / 'set.json'}"]
    command = [sys.executable, "-m", "rulz_qt", "host", "--autostart", *options]
    environment = os.environ | {"RULZ_HOME": str(home)}
    host = await asyncio.create_subprocess_exec(*command, env=environment, stdout=asyncio.subprocess.PIPE)
    try:
        async for line in host.stdout:
            if url := re.search(r"http://\S+#\S+", line.decode()):
                yield host.pid, url[0]
                break
    finally:
        host.terminate()
        await host.communicate()


class Seat:
    @classmethod
    async def scan(cls, browser, url):
        seat, context = cls(), await browser.new_context(**PHONE, locale="en-GB")
        await context.add_init_script(path=Path(__file__).with_name("phone_player.js"))
        seat.page = await context.new_page()
        await seat.page.goto(url)
        await seat.page.get_by_role("textbox").wait_for()
        return seat

    async def tap(self, name):
        await self.page.get_by_role("button", name=name).tap()

    async def ask_for_rematch(self):
        await self.tap("Rematch")
        await self.page.get_by_role("button", name="Rematch").wait_for(state="hidden")

    async def kilobytes(self):
        """All that it has fetched but screens and taps, headers included."""
        entries = await self.page.evaluate("performance.getEntries().map(each => each.toJSON())")
        return (
            sum(
                each.get("transferSize", 0)
                for each in entries
                if not each["name"].endswith(("/poll", "/tap"))
            )
            / 1000
        )


def resident_mib(pid):
    return int(Path(f"/proc/{pid}/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE") / 2**20


def delays(notes, stage):
    """For each move, in milliseconds, until every page has brought a later screen to this stage."""
    screens = [[*each[stage], inf] for each in notes]
    moves = (move for each in notes for move in each["moves"])
    return [max(times[bisect(times, move)] for times in screens) - move for move in moves]


async def play(seats, drawn, *, hurried):
    async with asyncio.timeout(_LONGEST_GAME):
        await asyncio.gather(
            *(
                seat.page.evaluate("how => player.play(...how)", [hurried, at < drawn])
                for at, seat in enumerate(seats)
            )
        )
    await asyncio.sleep(0.5)
    return [await seat.page.evaluate("player.notes") for seat in seats]


async def measure(home, games, drawn):
    async with async_playwright() as playwright, hosting(home) as (pid, url):
        browser = await playwright.chromium.launch(
            executable_path=shutil.which(CHROMIUM), args=CHROMIUM_FLAGS
        )
        seats = [await Seat.scan(browser, url) for _ in NAMES]
        await asyncio.sleep(1)
        welcome = await seats[0].kilobytes()
        await asyncio.gather(*(seat.tap("Sit down") for seat in seats))
        timed, memory = {"updated": [], "painted": []}, []
        for game in range(games):
            if game:
                await asyncio.gather(*(seat.ask_for_rematch() for seat in seats))
            await asyncio.gather(
                *(seat.page.get_by_role("button", name="Rules").wait_for() for seat in seats)
            )
            await asyncio.sleep(1)  # The opening roll.
            is_timed = len(timed["painted"]) < TIMED_MOVES
            notes = await play(seats, drawn if is_timed else 1, hurried=not is_timed)
            for stage, times in timed.items():
                times.extend(delays(notes, stage) if is_timed else ())
            memory.append(resident_mib(pid))
        whole = await seats[0].kilobytes()
        await browser.close()
    return timed, welcome, whole, memory


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=10)
    parser.add_argument("--drawn", type=int, default=len(NAMES))
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as home, closing(Namespace()) as namespace, namespace.entered():
        timed, welcome, whole, memory = asyncio.run(measure(Path(home), options.games, options.drawn))
    for stage, times in timed.items():
        p95 = quantiles(times, n=20)[-1]
        print(f"tap to six pages {stage}: median {median(times):.0f} ms, p95 {p95:.0f} ms, of {len(times)}")
    growth = memory[-1] - memory[(len(memory) - 1) // 2]
    print(f"first load: {welcome:.0f} kB, and {whole:.0f} kB with all the files of these games")
    print(f"host after each game: {' '.join(f'{mib:.1f}' for mib in memory)} MiB")
    targets = {"painted": p95 <= P95_MS, "first load": whole <= FIRST_LOAD_KB, "memory": growth <= GROWTH_MIB}
    missed = [name for name, is_met in targets.items() if not is_met]
    print(f"Missed: {', '.join(missed)}." if missed else "Every target is met.")
    return bool(missed)


if __name__ == "__main__":
    sys.exit(main())
