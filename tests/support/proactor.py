"""Windows' kind of event loop on any system, for TCP: asyncio's code, over a stand-in completion port."""

import asyncio
import errno
import os
import select
import time
from asyncio.proactor_events import BaseProactorEventLoop


class _Proactor:
    """Polls each operation. Its clock skips waits, as `SkippingLoop`'s does."""

    now = 0.0

    def __init__(self):
        self._pending = {}

    def set_loop(self, loop):
        self._loop = loop

    def select(self, timeout):
        if not self._poll() and timeout:
            time.sleep(0.0002)
            if not self._poll():
                self.now += timeout
        return []

    def _poll(self):
        count = len(self._pending)
        for future, operation in list(self._pending.items()):
            try:
                if not future.done():
                    future.set_result(operation())
            except BlockingIOError:
                continue
            except OSError as error:
                future.set_exception(error)
            del self._pending[future]
        return len(self._pending) < count

    def _start(self, operation):
        future = self._loop.create_future()
        self._pending[future] = operation
        return future

    def recv(self, conn, size):
        return self._start(lambda: conn.recv(size))

    def recv_into(self, conn, buffer):
        return self._start(lambda: conn.recv_into(buffer))

    def send(self, conn, data):
        return self._start(lambda: conn.sendall(data))

    def connect(self, conn, address):
        conn.connect_ex(address)

        def finish():
            if not select.select([], [conn], [], 0)[1]:
                raise BlockingIOError
            if (code := conn.connect_ex(address)) not in (0, errno.EISCONN):
                raise OSError(code, os.strerror(code))

        return self._start(finish)

    def accept(self, listener):
        def finish():
            conn, _ = listener.accept()
            conn.setblocking(False)
            try:
                return conn, conn.getpeername()
            except OSError:
                conn.close()
                raise OSError(errno.EINVAL, "The specified network name is no longer available") from None

        async def watch():
            # As on Windows, where nobody awaits this task, so that its error is an uncaught one.
            await future

        future = self._start(finish)
        self._watching = asyncio.ensure_future(watch(), loop=self._loop)
        return future

    def _stop_serving(self, _listener):
        pass

    def close(self):
        pass


class ProactorLoop(BaseProactorEventLoop):
    def __init__(self):
        self._clock = _Proactor()
        super().__init__(self._clock)
        self._clock_resolution = 1e-9

    def time(self):
        return self._clock.now
