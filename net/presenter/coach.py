"""Asking the expert for a hint, in another process."""

import logging
from random import Random

from core.bots.coach import Hint
from core.view import View
from net.presenter.offer import Status, Tone
from net.presenter.presenter import Presenter
from net.table.thinking import Thinker, ThinkingError, hint_in_time

_log = logging.getLogger(__name__)


def thinking(presenter: Presenter) -> Status:
    return Status(presenter.language.say("The expert is thinking…"), Tone.HINT)


async def find_hint(presenter: Presenter, view: View, thinker: Thinker) -> Hint | None:
    """None if the game has left that view meanwhile, or if the search failed: the player is then told."""
    update = presenter.display.update
    # The same position gets the same hint.
    rng, levels = Random(update.number), tuple(player.bot for player in update.players)
    try:
        hint = await thinker.run(hint_in_time, view, rng, levels)
    except ThinkingError:
        _log.exception("no hint")
        presenter.complain(presenter.language.say("The expert could not answer. Try again."))
        return None
    return hint if view == presenter.deciding else None
