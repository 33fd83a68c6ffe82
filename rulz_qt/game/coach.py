"""Help on request: the expert's move."""

import asyncio

from PySide6.QtCore import QObject

from core.view import View
from net.presenter import coach, hints
from net.presenter.presenter import Presenter
from net.table.thinking import Thinker
from rulz_qt.game.layout import GameLayout
from rulz_qt.widgets.stray_input import mark_unread
from rulz_qt.widgets.window import MainWindow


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
            self._presenter.set_remark(coach.thinking(self._presenter))
            self._task = self._window.spawn(self._think(view))

    async def _think(self, view: View) -> None:
        if hint := await coach.find_hint(self._presenter, view, self._thinker):
            self._parts.carry.cancel()
            buttons = (self._parts.controls.primary, self._parts.controls.secondary)
            labels = [button.label for button in buttons]
            self._presenter.give_hint(view, hint)
            for button, label in zip(buttons, labels, strict=True):
                if button.label != label:
                    # A press on its way to End my turn must not throw a card away.
                    mark_unread(button)
