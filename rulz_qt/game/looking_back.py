"""Keeping the recap up to date, and what its two buttons do: Watch again, and the full log."""

from collections.abc import Callable

from PySide6.QtCore import QObject, QTimer

from net.presenter import recap
from net.presenter.presenter import Presenter
from rulz_qt.game.animator import Animator
from rulz_qt.game.layout import GameLayout
from rulz_qt.widgets.sheet import Sheet


class LookingBack(QObject):
    def __init__(
        self, parts: GameLayout, presenter: Presenter, animator: Animator, open_sheet: Callable[[Sheet], None]
    ) -> None:
        super().__init__(parts)
        self._parts, self._presenter, self._animator, self._open = parts, presenter, animator, open_sheet
        parts.log.watch.when_clicked(self._watch)
        parts.log.open_log.when_clicked(self._open_log)
        parts.log.chatted.connect(self.follow)

    def follow(self) -> None:
        self._parts.log.follow(self._presenter)
        if recap.must_stop_watching(self._presenter, self._parts.countdown.seconds):
            # Not from here: the animator may be in the middle of a step.
            QTimer.singleShot(0, self, self.stop_watching)

    def take(self, letter: str) -> bool:
        """W or L. False for any other key, and where a lesson has taken the log's place."""
        action = {"W": self._watch, "L": self._open_log}.get(letter)
        if action is None or self._parts.log.isHidden():
            return False
        action()
        return True

    def stop_watching(self) -> bool:
        """False if nothing was being watched."""
        if watching := self._presenter.display.rerunning:
            self._animator.skip()
        return watching

    def _watch(self) -> None:
        if not self.stop_watching() and (rerun := recap.rerun(self._presenter, self._parts.log.log)):
            self._parts.carry.cancel()
            self._animator.watch_again(rerun)

    def _open_log(self) -> None:
        self._open(self._parts.log.sheet(self._parts, self._presenter.client.record))
