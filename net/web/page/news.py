"""The latest lines of the log. The page shows each when the shared screen gets to it, or sooner."""

from collections import deque
from itertools import count

from net.presenter.log import Log, LogLine
from net.table.pace import Beat
from net.web.page.parts import Part, group, late, text
from net.web.page.pictures import pawn

_LINES = 2
#: In milliseconds. A phone is never further behind the table than this.
_LONGEST_WAIT = 2500


class News:
    def __init__(self) -> None:
        self.latest = ""
        #: The milliseconds that the last update takes on the shared screen.
        self.wait = 0
        self._lines: deque[Part] = deque(maxlen=_LINES)
        self._serials = count()

    def restart(self, log: Log) -> None:
        self._lines.clear()
        self.begin()
        for told in log.last_lines(2 * _LINES):
            self._keep(told)

    def begin(self) -> None:
        self.wait = 0

    def add(self, told: LogLine | None, beat: Beat) -> None:
        self.wait = min(round(self.wait + beat.delay + beat.hold), _LONGEST_WAIT)
        if told is not None:
            if told.line.replaces_last and self._lines:
                self._lines.pop()
            self._keep(told)

    def part(self) -> Part | None:
        return group("panel news", *self._lines) if self._lines else None

    def _keep(self, told: LogLine) -> None:
        """The header says whose turn it is, and the chat has its own place."""
        if not (told.line.heading or told.is_chat):
            self.latest = told.line.text
            line = group("row", None if told.pawn is None else pawn(told.pawn), text(self.latest))
            self._lines.append(late(next(self._serials), line, self.wait))
