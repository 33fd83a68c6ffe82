"""Coroutine tests run on a clock that skips every wait, over real sockets, on loopback only."""

import inspect

import pytest

from tests.support import network


@pytest.fixture(autouse=True)
def _loopback_only(monkeypatch):
    monkeypatch.setenv("RULZ_BIND", "127.0.0.1")


@pytest.hookimpl(tryfirst=True)
def pytest_pyfunc_call(pyfuncitem):
    test = pyfuncitem.obj
    if not inspect.iscoroutinefunction(test):
        return None
    arguments = {name: pyfuncitem.funcargs[name] for name in inspect.signature(test).parameters}
    network.run(test(**arguments), real_time=getattr(test, "real_time", False))
    return True
