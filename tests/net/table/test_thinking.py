"""The worker process."""

import asyncio
import math
import multiprocessing
import os
import subprocess
import sys
import time

import pytest

from core.levels import SLOW_LEVELS
from net.table.thinking import Thinker, ThinkingError
from tests.support.network import bot, people, position, real_time, solo, until
from tests.support.paths import ROOT


@real_time
async def test_a_thinker_outlives_errors_crashes_overruns_and_cancelling():
    thinker = Thinker()
    worker = await thinker.run(os.getpid, timeout=120)
    with pytest.raises(ThinkingError, match="math domain error|nonnegative"):  # noqa: RUF043
        await thinker.run(math.sqrt, -1)
    assert os.getpid() != worker == await thinker.run(os.getpid)
    with pytest.raises(ThinkingError):
        await thinker.run(os._exit, 1)
    with pytest.raises(ThinkingError):
        await thinker.run(time.sleep, 600, timeout=0.05)
    thought = asyncio.create_task(thinker.run(time.sleep, 600))
    await asyncio.sleep(0.05)
    thought.cancel()
    await asyncio.wait([thought])
    assert multiprocessing.active_children() == []
    assert await thinker.run(abs, -2, timeout=120) == 2
    thinker.close()


@real_time
async def test_a_slow_level_thinks_in_a_worker_that_ends_with_the_game(caplog):
    game = solo([bot(0, min(SLOW_LEVELS)), *people(1)], position())
    await until(lambda: game.latest.moves)
    assert (len(multiprocessing.active_children()), caplog.text) == (1, "")
    game.close()
    assert multiprocessing.active_children() == []


def test_a_busy_worker_dies_with_its_parent():
    script = (
        "import asyncio, os, time; from net.table.thinking import Thinker\n"
        "async def main():\n"
        "    thinker = Thinker(); await thinker.run(abs, 1, timeout=120)\n"
        "    asyncio.get_running_loop().call_later(0.2, os._exit, 7); await thinker.run(time.sleep, 280)\n"
        "asyncio.run(main())"
    )
    # The worker shares the pipe, so this returns only when both are gone.
    assert (
        subprocess.run([sys.executable, "-c", script], cwd=ROOT, capture_output=True, timeout=120).returncode
        == 7
    )
