"""asyncio on Qt's loop: qasync, with punctual timers and mended for Python 3.14 and 3.15."""

import asyncio
import heapq
import math
import os
from collections.abc import Callable
from contextvars import Context
from typing import Any

from PySide6.QtCore import QCoreApplication, Qt, QTimer

# As it is imported, qasync takes the binding that QT_API names, or else the first that it finds.
_users_binding = os.environ.get("QT_API")
os.environ["QT_API"] = "pyside6"
try:
    import qasync
finally:  # The programs that we start may want the user's.
    del os.environ["QT_API"]
    if _users_binding is not None:
        os.environ["QT_API"] = _users_binding

#: Qt counts milliseconds in 32 bits, so a longer wait is made of several.
_LONGEST_WAIT = 86_400

Callback = Callable[..., object]


class EventLoop(qasync.QEventLoop):  # type: ignore[misc]
    """Timers fire in order and never early. qasync's are Qt's coarse ones, which may be 5% off."""

    def __init__(self, app: QCoreApplication, *, already_running: bool = False) -> None:
        self._waiting: list[asyncio.TimerHandle] = []
        self._alarm = QTimer(singleShot=True, timerType=Qt.TimerType.PreciseTimer)
        self._alarm.timeout.connect(self._release_due)
        super().__init__(app, already_running=already_running)

    def close(self) -> None:
        super().close()
        self._alarm.stop()
        self._waiting.clear()

    def call_soon(self, callback: Callback, *args: Any, context: Context | None = None) -> asyncio.Handle:
        # qasync's goes through a function that Python 3.14 deprecates.
        handle = asyncio.Handle(callback, args, self, context)
        self._add_callback(handle)
        return handle

    def call_later(
        self, delay: float, callback: Callback, *args: Any, context: Context | None = None
    ) -> asyncio.TimerHandle:
        return self.call_at(self.time() + delay, callback, *args, context=context)

    def call_at(
        self, when: float, callback: Callback, *args: Any, context: Context | None = None
    ) -> asyncio.TimerHandle:
        handle = asyncio.TimerHandle(when, callback, args, self, context)
        heapq.heappush(self._waiting, handle)
        if self._waiting[0] is handle:
            self._set_alarm()
        return handle

    def _release_due(self) -> None:
        now = self.time()
        while self._waiting and self._waiting[0].when() <= now:
            self._add_callback(heapq.heappop(self._waiting))
        if self._waiting:
            self._set_alarm()

    def _set_alarm(self) -> None:
        wait = self._waiting[0].when() - self.time()
        self._alarm.start(math.ceil(1000 * min(max(wait, 0), _LONGEST_WAIT)))

    # Python 3.15 passes these two a context, which qasync does not take.

    def _add_reader(self, fd: int, callback: Callback, *args: Any, context: Context | None = None) -> None:
        super()._add_reader(fd, *_within(context, callback), *args)

    def _add_writer(self, fd: int, callback: Callback, *args: Any, context: Context | None = None) -> None:
        super()._add_writer(fd, *_within(context, callback), *args)


def _within(context: Context | None, callback: Callback) -> tuple[Callback, ...]:
    return (callback,) if context is None else (context.run, callback)
