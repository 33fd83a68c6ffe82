"""Run in the folder of a release: its real window joins, plays by itself, and asks for each rematch.

It prints each game's result and each end of its link, and any fault on standard error.
"""

import json
import os
import sys
from random import Random

sys.path.insert(0, os.getcwd())  # noqa: PTH109

from PySide6.QtWidgets import QApplication

from core import bots
from net.client import Client
from rulz_qt.cli import main

try:
    from net import requests
except ImportError:
    from net.messages import requests

assert Client.receive.__code__.co_filename.startswith(sys.path[0])
hear, rng, told = Client.receive, Random(0), set()


def catch_up():
    """A person asks for a rematch only once their screen shows the result."""
    for widget in QApplication.allWidgets():
        if animator := getattr(widget, "animator", None) or getattr(widget, "director", None):
            animator.skip()


def receive(client, notice):
    hear(client, notice)
    kind, send = type(notice).__name__, getattr(client, "send", None) or client._send
    if kind == "LinkStatus" and notice.cause:
        print(json.dumps(notice.cause.name), flush=True)
    elif kind == "Lobby" and not notice.started and not notice.ready[notice.seats[0]]:
        send(requests.SetReady(True))
    elif kind == "Update" and notice.over and notice.game not in told:
        told.add(notice.game)
        catch_up()
        print(json.dumps([notice.view.winner, notice.moves, len(notice.players)]), flush=True)
        send(requests.Rematch())
    elif kind == "Update" and not notice.over:
        for seat, view in notice.views.items():
            if view.asked == seat and view.legal:
                send(requests.Play(seat, bots.think("greedy", view, rng).move, notice.number))


if __name__ == "__main__":  # The review of a game runs in another process, which imports this one.
    Client.receive = receive
    sys.exit(main())
