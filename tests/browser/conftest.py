"""Coroutine tests that take the `rig`: a table and real browsers, in a network namespace of their own."""

import asyncio
import inspect
import os
import shutil
import sys
from contextlib import closing, suppress

import pytest
from playwright.async_api import Error, async_playwright, expect

from tests.browser.namespace import ADDRESS, Namespace
from tests.browser.rig import CHROMIUM, CHROMIUM_FLAGS, PATIENCE, Loop, Rig
from tests.support import network

expect.set_options(timeout=PATIENCE * 1000)


def _cannot_run(reason):
    """CI's Linux has all that it takes, so there a skip would hide a broken set-up."""
    is_required = os.environ.get("CI") == "true" and sys.platform == "linux"
    (pytest.fail if is_required else pytest.skip)(reason)


@pytest.fixture(scope="session")
def program():
    """Finds a program on the PATH."""
    return lambda name: shutil.which(name) or _cannot_run(f"{name} is not on the PATH")


@pytest.fixture(scope="session")
def namespace():
    try:
        made = Namespace()
    except OSError as error:
        _cannot_run(
            f"a network namespace cannot be made ({error}); on Linux, run as root or under `unshare -rn`"
        )
    with closing(made):
        yield made


@pytest.fixture(scope="session")
def run(namespace):
    """Runs a coroutine inside the namespace, on a loop that lasts as long as the browser."""
    loop = Loop()

    def run(coroutine):
        with namespace.entered():
            task = loop.create_task(coroutine)
            try:
                return loop.run_until_complete(task)
            finally:
                if task.cancel():  # Timed out or interrupted: let it end what it started.
                    loop.run_until_complete(asyncio.wait([task], timeout=PATIENCE))

    with closing(loop):
        yield run


@pytest.fixture(scope="session")
def chromium(program, run):
    path = program(CHROMIUM)
    playwright = run(async_playwright().start())
    browser = run(playwright.chromium.launch(executable_path=path, args=CHROMIUM_FLAGS))
    yield browser
    run(browser.close())
    run(playwright.stop())


@pytest.fixture
def rig(chromium, monkeypatch):
    monkeypatch.setenv("RULZ_BIND", ADDRESS)
    return Rig(chromium)


@pytest.hookimpl(tryfirst=True)
def pytest_pyfunc_call(pyfuncitem):
    test, fixtures = pyfuncitem.obj, pyfuncitem.funcargs
    if not inspect.iscoroutinefunction(test):
        return None
    arguments = {name: fixtures[name] for name in inspect.signature(test).parameters}
    fixtures["run"](_watched(test(**arguments), fixtures["rig"], pyfuncitem.originalname))
    return True


async def _watched(test, rig, name):
    """Fails if a callback of the host raised, or a phone noted a fault."""
    errors = []
    asyncio.get_running_loop().set_exception_handler(lambda _, context: errors.append(context))
    try:
        await test
    except Exception:
        for number, phone in enumerate(rig.phones):
            with suppress(Error, AttributeError):
                print(await phone.screenshot(f"failed-{name}-{number}"), await phone.outline(), sep="\n")
            print(*phone.faults, sep="\n")
        raise
    finally:
        faults = [fault for phone in rig.phones for fault in phone.faults]
        await rig.close()
        await network.close_all()
        for context in errors:
            raise context.get("exception") or AssertionError(context)
    assert not faults, "\n".join(faults)
