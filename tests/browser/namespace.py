"""A network of one computer, with a private address and no way to the real network.

Browsers grant 127.0.0.1 what they refuse to a page on a LAN, so loopback would hide faults.
"""

import ctypes
import os
import subprocess
import sys
from contextlib import contextmanager

ADDRESS = "192.168.77.1"
_CLONE_NEWNET = 0x40000000


def _call(function, *arguments):
    """`os` has `unshare` and `setns` only from Python 3.12."""
    if getattr(ctypes.CDLL(None, use_errno=True), function)(*arguments, _CLONE_NEWNET):
        raise OSError(f"{function}: {os.strerror(ctypes.get_errno())}")


def _current():
    return os.open("/proc/thread-self/ns/net", os.O_RDONLY)


@contextmanager
def _coming_back():
    outside = _current()
    try:
        _call("setns", outside)  # Where there would be no way back, fail before leaving.
        try:
            yield
        finally:
            _call("setns", outside)
    finally:
        os.close(outside)


class Namespace:
    def __init__(self):
        """Raises `OSError` if the system will not have it."""
        if sys.platform != "linux":
            raise OSError("only Linux has them")
        with _coming_back():
            _call("unshare")
            commands = f"link set lo up\naddress add {ADDRESS}/24 dev lo\n"
            if subprocess.run(["ip", "-batch", "-"], input=commands, text=True).returncode:
                raise OSError("ip failed")
            self._descriptor = _current()

    @contextmanager
    def entered(self):
        """Sockets, threads and processes that this thread makes meanwhile stay inside for good."""
        with _coming_back():
            _call("setns", self._descriptor)
            yield

    def close(self):
        os.close(self._descriptor)
