"""Keeping the set of somebody else's table."""

import logging

from net.storage import library
from rulz_qt.game.screen import GameScreen

_log = logging.getLogger(__name__)


def follow(screen: GameScreen) -> None:
    if screen.client.latest is not None and not screen.client.is_local:
        try:
            library.meet(screen.client.latest.view.settings)
        except OSError as error:
            _log.warning("the table's set was not kept: %s", error)
