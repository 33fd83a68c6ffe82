"""The terminal of a command with no window: its warnings, and the lines typed there."""

import asyncio
import os
import signal
import sys
import threading
import time
from collections.abc import Callable
from contextlib import suppress


def warn(text: str) -> None:
    print(f"rulz: {text}", file=sys.stderr)


class Keyboard:
    """One for the program, however many tables it hosts: a read cannot be called off."""

    def __init__(self) -> None:
        self._hear: Callable[[str], None] | None = None

    @property
    def is_there(self) -> bool:
        """A script's input is not ours to read."""
        return sys.stdin is not None and sys.stdin.isatty()

    def listen(self, hear: Callable[[str], None]) -> None:
        """In place of any earlier listener."""
        if self._hear is None:
            if sys.platform != "win32":
                # Or else reading would suspend a table that runs in the shell's background.
                signal.signal(signal.SIGTTIN, signal.SIG_IGN)
            # A thread, since Windows' loop cannot watch a console.
            arguments = (sys.stdin.fileno(), asyncio.get_running_loop())
            threading.Thread(target=self._read_lines, args=arguments, daemon=True).start()
        self._hear = hear

    def _read_lines(self, terminal: int, loop: asyncio.AbstractEventLoop) -> None:
        # Not through `sys.stdin`, whose lock Python needs when it exits.
        with suppress(RuntimeError):  # The loop has closed.
            while True:
                try:
                    if not (line := os.read(terminal, 1024)):
                        return
                    loop.call_soon_threadsafe(self._tell, line.decode(errors="replace"))
                except OSError:  # In the background, for now.
                    time.sleep(1)

    def _tell(self, line: str) -> None:
        assert self._hear is not None
        self._hear(line)
