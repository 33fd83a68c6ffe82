"""The latest lines of the log. The page shows each when the shared screen gets to it, or sooner."""

from collections import deque
from itertools import count

from net.presenter.log import Log, LogLine
from net.table.pace import Beat
from net.web.page.parts import Part, group, keyed, text
from net.web.page.pictures import pawn

_LINES = 3
#: In milliseconds. A phone is never further behind the table than this.
_LONGEST_WAIT = 2500


class News:
    def __init__(self) -> None:
        #: How long the last update takes on the shared screen.
        self.lasts = 0
        self.latest = ""
        self._lines: deque[Part] = deque(maxlen=_LINES)
        self._serials = count()

    def restart(self, log: Log) -> None:
        self._lines.clear()
        self.begin()
        for told in log.last_lines(_LINES):
            if not told.is_chat:
                self.add(told._replace(line=told.line._replace(replaces_last=False)), Beat(0))

    def begin(self) -> None:
        self.lasts = 0

    def add(self, told: LogLine | None, beat: Beat) -> None:
        self.lasts = min(round(self.lasts + beat.delay + beat.hold), _LONGEST_WAIT)
        if told is None:
            return
        if told.line.replaces_last and self._lines:
            self._lines.pop()
        self.latest = told.line.text
        line = group("row", None if told.pawn is None else pawn(told.pawn), text(self.latest))
        self._lines.append(keyed(next(self._serials), line) | {"after": self.lasts})

    def part(self) -> Part | None:
        return group("panel news", *self._lines) if self._lines else None
