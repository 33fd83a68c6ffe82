"""Time from launch to the first screen's pixels on an X server, frozen and not. Build the bundle first.

python tests/benchmarks/frozen_start.py [RUNS]
"""

import mmap
import os
import statistics
import sys
import tempfile
import time
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[2]))

from tests.support.trials import FROZEN, ROOT, started, x_server

COMMANDS = {"frozen": [FROZEN], "unfrozen": [sys.executable, "-m", "rulz_qt"]}
TARGET = 1.5
#: Past the header of Xvfb's file, every so many bytes is a sample of the screen.
SAMPLES = slice(4096, None, 1009)


def is_drawn(screen):
    return len(set(screen[SAMPLES])) > 20


def seconds_to_first_screen(command, screen, variables):
    while is_drawn(screen):
        time.sleep(0.01)
    start = time.perf_counter()
    with started(*command, cwd=ROOT, env=variables) as game:
        while not is_drawn(screen):
            if game.poll() is not None:
                sys.exit(f"{command[0]} ended before it showed anything.")
            time.sleep(0.003)
        return time.perf_counter() - start


def main(runs):
    times = {name: [] for name in COMMANDS}
    with tempfile.TemporaryDirectory() as folder, x_server("-fbdir", folder) as display:
        variables = os.environ | display | {"RULZ_HOME": folder}
        variables.pop("PYTHONDONTWRITEBYTECODE", None)
        with Path(folder, "Xvfb_screen0").open("rb") as file:
            screen = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
        for _ in range(1 + runs):
            for name, command in COMMANDS.items():
                times[name].append(seconds_to_first_screen(command, screen, variables))
    medians = {}
    for name, (_warm_up, *taken) in times.items():
        medians[name] = statistics.median(taken)
        print(f"{name:9}median {medians[name]:.3f} s, from {min(taken):.3f} to {max(taken):.3f}")
    ratio = medians["frozen"] / medians["unfrozen"]
    print(f"ratio {ratio:.2f} (target: at most {TARGET})")
    return int(ratio > TARGET)


if __name__ == "__main__":
    sys.exit(main(int(sys.argv[1]) if sys.argv[1:] else 15))
