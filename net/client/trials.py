"""Trying a set in a worker process, a few games at a time."""

import logging
import time
from collections.abc import Callable

from core.settings import Settings
from core.workshop import trial
from core.workshop.trial import GAMES, Trial
from net.table.thinking import GIVE_UP_SECONDS, Thinker, ThinkingError

#: After this long, the games that were played are all there is.
MOST_SECONDS = 120.0

_BATCH_SECONDS = 0.2

_log = logging.getLogger(__name__)


async def try_out(settings: Settings, found: Trial, on_progress: Callable[[], object]) -> None:
    """Add games to `found` until there are enough. Cancelling this ends the worker."""
    thinker, end = Thinker(), time.monotonic() + MOST_SECONDS
    try:
        while found.games < GAMES and (left := end - time.monotonic()) > 0:
            numbers = range(found.games, GAMES)
            found.add(await thinker.run(_play_some, settings, numbers, left, timeout=left + GIVE_UP_SECONDS))
            on_progress()
    except ThinkingError:
        _log.exception("a trial was cut short")
    finally:
        thinker.close()


def _play_some(settings: Settings, numbers: range, seconds: float) -> Trial:
    found, started = Trial(), time.monotonic()
    for number in numbers:
        found.add(trial.play(settings, number, lambda: time.monotonic() > started + seconds))
        if time.monotonic() > started + min(seconds, _BATCH_SECONDS):
            break
    return found
