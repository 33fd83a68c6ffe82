"""An animation that tidies up after itself, however it ends."""

from collections.abc import Callable
from contextlib import AbstractContextManager, ExitStack

from PySide6.QtCore import QAbstractAnimation, QObject

from rulz_qt.widgets.faults import reporting_faults

#: Shows the picture for a progress from 0 to 1.
Frame = Callable[[float], None]
#: Entering sets the scene, and leaving puts up the final picture.
Act = AbstractContextManager[Frame]


class Motion(QAbstractAnimation):
    """Nothing shows before its first frame. Played out, skipped or stopped, it leaves the final picture."""

    def __init__(self, parent: QObject, ms: int, act: Act) -> None:
        super().__init__(parent)
        self._ms = max(0, ms)
        self._act: Act | None = act
        self._frame: Frame | None = None
        self._cleanup = ExitStack()

    def duration(self) -> int:
        return self._ms

    def updateCurrentTime(self, currentTime: int) -> None:  # noqa: N803
        # Both are put aside while they run, so that one that fails is not tried at every frame.
        act, frame, self._act, self._frame = self._act, self._frame, None, None
        with reporting_faults():
            if act is not None:
                frame = self._cleanup.enter_context(act)
            if frame is not None and currentTime < self._ms:
                frame(currentTime / self._ms)
                self._frame = frame
        if currentTime >= self._ms:
            self._end()

    def updateState(self, new: QAbstractAnimation.State, old: QAbstractAnimation.State) -> None:
        if new == QAbstractAnimation.State.Stopped:
            self._end()

    def _end(self) -> None:
        self._frame = None
        with reporting_faults():
            self._cleanup.close()
        # A group owns its animations, and would lose its place if one of them left.
        if self.group() is None:
            self.deleteLater()


def phase(progress: float, start: float, end: float) -> float:
    """From 0 to 1 while `progress` goes from `start` to `end`."""
    return min(max((progress - start) / (end - start), 0.0), 1.0)


def slowing(progress: float) -> float:
    return 1 - (1 - progress) ** 2


def arc(progress: float) -> float:
    """The height of a jump: 0 at both ends and 1 in the middle."""
    return 4 * progress * (1 - progress)
