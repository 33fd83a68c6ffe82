"""Whoever is at the terminal of `rulz host` answers a request for a seat."""

import asyncio
import os
import signal
import sys

import pytest

from net.lan import guest
from net.messages import requests
from net.messages.notices import TableRefusal
from net.messages.players import Player
from rulz_qt.cli import consent
from rulz_qt.cli.consent import Consent
from rulz_qt.cli.terminal import Keyboard
from tests.support.network import Seen, address_of, bot, open_table, run, settle, until


@pytest.fixture(autouse=True)
def _loopback_only(monkeypatch):
    monkeypatch.setenv("RULZ_BIND", "127.0.0.1")


async def asking(table, name, seat):
    spectator = Seen(await guest.join(address_of(table), [Player(name, 0)], watch=True))
    spectator.send(requests.AskForSeat(seat))
    await settle()
    return spectator


def test_requests_are_put_one_at_a_time_and_a_hasty_answer_is_not_taken(capsys):
    async def play():
        table = await open_table(4, [bot(0), bot(1)], headless=True)
        terminal = Consent(table)
        terminal.answer("y\n")
        ada, ben = await asking(table, "Ada", 0), await asking(table, "Ben", 1)
        await asyncio.sleep(1)
        terminal.answer("perhaps\n")
        terminal.answer(" N\r\n")
        await settle()
        terminal.answer("y\n")
        await asyncio.sleep(1)
        assert (ada.refusals, ben.lobby.seats) == ([TableRefusal.SEAT_DECLINED], ())
        terminal.answer("y\n")
        await settle()
        assert (ada.lobby.seats, ben.lobby.seats) == ((), (1,))
        for seat in (0, None):
            ada.send(requests.AskForSeat(seat))
            await settle()

    run(play())
    assert capsys.readouterr().out.splitlines() == [
        "Ada asks for seat 1 (a bot). Agree? [y/n]",
        "Type y or n, then Enter.",
        "Ben asks for seat 2 (a bot). Agree? [y/n]",
        "Type y or n, then Enter.",
        "Ada asks for seat 1 (a bot). Agree? [y/n]",
        "That request is settled.",
    ]


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no pseudo-terminal")
def test_the_answer_is_read_from_the_terminal(monkeypatch, capsys):
    keyboard, terminal = os.openpty()
    monkeypatch.setattr(consent, "_READING_SECONDS", 0)
    monkeypatch.setattr(signal, "signal", lambda *_: None)

    async def play():
        table = await open_table(4, [bot(0)], headless=True)
        assert Keyboard().is_there
        Keyboard().listen(Consent(table).answer)
        ada = await asking(table, "Ada", 0)
        await until(lambda: "Agree?" in capsys.readouterr().out)
        os.write(keyboard, b"yes\n\x04")
        await until(lambda: ada.lobby.seats)

    with os.fdopen(terminal) as stdin, os.fdopen(keyboard):
        monkeypatch.setattr(sys, "stdin", stdin)
        run(play(), real_time=True)
