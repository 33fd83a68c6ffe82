"""A listening socket that outlives any failure to accept.

asyncio's own server does not. On Windows, one caller who hangs up early closes it for good (cpython#93821),
and there even `sock_accept` reports that as an uncaught error. Elsewhere, so is a lack of file descriptors.
"""

import asyncio
import errno
import logging
import socket
import sys
from collections.abc import Callable
from functools import partial

from net.lan import tcp

# Windows says "access denied" of a port that another program holds, or that it has reserved.
_BUSY = (errno.EADDRINUSE, errno.EACCES) if sys.platform == "win32" else (errno.EADDRINUSE,)
#: After a failure, and between two looks where the loop cannot watch a socket, as on Windows.
_PAUSE = 0.05
#: Then the loop has its turn.
_AT_ONCE = 100

_log = logging.getLogger(__name__)

#: Is given the address that a new connection comes from.
Accept = Callable[[str], asyncio.BaseProtocol]


class Listener:
    def __init__(self, bind: str | None, ports: range) -> None:
        """On the first of these ports that is free. Raises `OSError` or `UnicodeError`."""
        self._loop = asyncio.get_running_loop()
        self._socket = _listen(bind, ports)
        self._socket.setblocking(False)
        #: In numbers. None means every interface.
        self.bind: str | None = bind and self._socket.getsockname()[0]
        self.port: int = self._socket.getsockname()[1]
        self._stop_waiting: Callable[[], object] = lambda: None
        self._starting: set[asyncio.Task[object]] = set()
        self._is_failing = False

    def serve(self, accept: Accept) -> None:
        """In place of any earlier `accept`."""
        self._stop_waiting()
        try:
            self._loop.add_reader(self._socket.fileno(), self._take_callers, accept)
            self._stop_waiting = lambda: self._loop.remove_reader(self._socket.fileno())
        except NotImplementedError:
            self._stop_waiting = self._loop.call_later(_PAUSE, self._take_callers, accept).cancel

    def close(self) -> None:
        if self._socket.fileno() != -1:
            self._stop_waiting()
            self._socket.close()

    def _take_callers(self, accept: Accept) -> None:
        self._stop_waiting()
        for _ in range(_AT_ONCE):
            try:
                caller, address = self._socket.accept()
            except BlockingIOError:
                break
            except ConnectionError:
                continue
            except OSError as error:
                if not self._is_failing:
                    _log.warning("Guests cannot connect for the moment: %s", error)
                self._is_failing = True
                self._stop_waiting = self._loop.call_later(_PAUSE, self.serve, accept).cancel
                return
            self._is_failing = False
            self._start(tcp.Socket(caller.family, caller.detach()), address[0], accept)
        self.serve(accept)

    def _start(self, caller: tcp.Socket, address: str, accept: Accept) -> None:
        task = self._loop.create_task(self._loop.create_connection(lambda: accept(address), sock=caller))
        self._starting.add(task)
        task.add_done_callback(self._starting.discard)


def free_port(bind: str | None) -> int:
    """One that the system would give, and is unlikely to give to another. Raises `OSError`.

    Nothing listens on it, so no firewall asks about it.
    """
    with socket.socket(socket.AF_INET6 if ":" in (bind or "") else socket.AF_INET) as trial:
        trial.bind((bind or "", 0))
        return int(trial.getsockname()[1])


def _listen(bind: str | None, ports: range) -> socket.socket:
    both = bind is None and socket.has_dualstack_ipv6()
    family = socket.AF_INET6 if both or ":" in (bind or "") else socket.AF_INET
    listen = partial(socket.create_server, family=family, dualstack_ipv6=both)
    for port in ports[:-1]:
        try:
            return listen((bind or "", port))
        except OSError as error:
            if error.errno not in _BUSY:
                raise
    return listen((bind or "", ports[-1]))
