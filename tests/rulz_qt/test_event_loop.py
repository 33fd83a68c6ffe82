"""The window's loop keeps asyncio's promises, on every Python and whichever Qt binding the user prefers."""

import asyncio
import contextvars
import math
import os
import socket
import subprocess
import sys

import pytest

from tests.support.paths import ROOT

WHO = contextvars.ContextVar("who", default="nobody")


def test_no_timer_fires_early(loop, run):
    async def lateness(delay):
        start = loop.time()
        await asyncio.sleep(delay)
        return loop.time() - (start + delay)

    assert min(run(asyncio.gather(*(lateness(0.0037 * step) for step in range(1, 80))))) >= 0


def test_the_loops_clock_decides_when_qts_runs_ahead(loop, run, monkeypatch):
    clock = loop.time
    monkeypatch.setattr(loop, "time", lambda: clock() / 2)
    deadline = loop.time() + 0.02
    run(asyncio.sleep(0.02))
    assert loop.time() >= deadline


def test_timers_fire_in_the_order_of_their_deadlines_unless_cancelled(loop, run):
    fired, now = [], loop.time()
    timers = {step: loop.call_at(now + step / 5000, fired.append, step) for step in (90, 3, -1, 2, 91, -2, 1)}
    timers[-2].cancel()
    timers[90].cancel()
    run(asyncio.sleep(0.02))
    assert fired == [-1, 1, 2, 3, 91]


@pytest.mark.parametrize("delay", [30 * 86_400, math.inf])
def test_a_wait_too_long_for_qt_holds_up_no_other(loop, run, delay):
    fired = []
    loop.call_later(delay, fired.append, "far")
    loop.call_later(0.001, fired.append, "near")
    run(asyncio.sleep(0.002))
    assert fired == ["near"]


def test_callbacks_run_in_the_context_given(loop, run):
    seen, context = [], contextvars.copy_context()
    context.run(WHO.set, "Ada")
    loop.call_soon(lambda: seen.append(WHO.get()), context=context)
    loop.call_later(0.001, lambda: seen.append(WHO.get()), context=context)
    run(asyncio.sleep(0.002))
    assert seen == ["Ada", "Ada"]


def test_a_message_larger_than_the_sockets_buffer_arrives_whole(run):
    message = bytes(range(256)) * 16_000

    async def send():
        near, far = socket.socketpair()
        _, writer = await asyncio.open_connection(sock=near)
        reader, other = await asyncio.open_connection(sock=far)
        writer.write(message)
        received = await reader.readexactly(len(message))
        for end in (writer, other):
            end.close()
            await end.wait_closed()
        return received

    assert run(send()) == message


@pytest.mark.parametrize("binding", [None, "pyqt5", "pyqt4"])
def test_another_qt_binding_is_neither_loaded_nor_taken_from_the_user(tmp_path, binding):
    (tmp_path / "PyQt5.py").write_text("raise SystemExit('PyQt5 was loaded')")
    variables = os.environ | {"PYTHONPATH": str(tmp_path)} | ({"QT_API": binding} if binding else {})
    script = "import os, rulz_qt.event_loop; print(os.environ.get('QT_API'))"
    result = subprocess.run([sys.executable, "-c", script], cwd=ROOT, env=variables, capture_output=True)
    assert (result.stdout.decode().strip(), result.stderr) == (str(binding), b"")
