"""Help on request: the expert's move."""

import asyncio
import logging
from random import Random

from PySide6.QtCore import QObject

from core.view import View
from net.presenter import hints
from net.presenter.offer import Status, Tone
from net.presenter.presenter import Presenter
from net.table.thinking import Thinker, ThinkingError, hint_in_time
from rulz_qt.game.layout import GameLayout
from rulz_qt.i18n import say
from rulz_qt.widgets.stray_input import mark_unread
from rulz_qt.widgets.window import MainWindow

_log = logging.getLogger(__name__)


class Coach(QObject):
    def __init__(self, window: MainWindow, parts: GameLayout, presenter: Presenter) -> None:
        super().__init__(parts)
        self._parts, self._presenter, self._display = parts, presenter, presenter.display
        self._window, self._thinker = window, Thinker()
        self._task: asyncio.Task[None] | None = None
        parts.controls.hint_requested.connect(self._ask)
        thinker = self._thinker
        parts.destroyed.connect(lambda: thinker.close())  # noqa: PLW0108 - Qt would pass the object.

    def close(self) -> None:
        if self._task is not None:
            self._task.cancel()
        self._thinker.close()

    def follow(self) -> None:
        allowed = self._display.update.hints_allowed
        self._parts.plan.show_steps(hints.steps(self._presenter))
        self._parts.controls.hint.setVisible(allowed)
        self._parts.controls.hint.setEnabled(allowed and self._presenter.deciding is not None)

    def _ask(self) -> None:
        view = self._presenter.deciding
        if view is not None and (self._task is None or self._task.done()):
            self._presenter.set_remark(Status(say("The expert is thinking…"), Tone.HINT))
            self._task = self._window.spawn(self._think(view))

    async def _think(self, view: View) -> None:
        # The same position gets the same hint.
        rng = Random(self._display.update.number)
        levels = tuple(player.bot for player in self._display.update.players)
        try:
            hint = await self._thinker.run(hint_in_time, view, rng, levels)
        except ThinkingError:
            _log.exception("no hint")
            self._presenter.complain(say("The expert could not answer. Try again."))
            return
        if view == self._presenter.deciding:
            self._parts.carry.cancel()
            buttons = (self._parts.controls.primary, self._parts.controls.secondary)
            labels = [button.label for button in buttons]
            self._presenter.give_hint(view, hint)
            for button, label in zip(buttons, labels, strict=True):
                if button.label != label:
                    # A press on its way to End my turn must not throw a card away.
                    mark_unread(button)
