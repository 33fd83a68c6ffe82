"""The very bytes that phones are sent over a whole game, through the real page's screens."""

import asyncio
import itertools
import math
import secrets
import shutil
from functools import partial
from random import Random

import resources
from core import moves, sets
from core.cards import parse_card
from core.events import Won
from net.lan.host import open_table
from net.messages import requests
from net.storage import paths
from net.table import thinking
from net.table.game import Game
from net.table.timing import Timing
from tests.support.network import Seen, closing, position, settle
from tests.support.web import Tab, buttons_of, open_phones

SHORT = sets.load(resources.path("sets", "short.json"))
RULES = ["IF 6 THEN 6> all", "IF 5 THEN 6>"]
DRAWN = parse_card("1/2")
#: The first of these that is legal is played, so the cards that were dealt stay hidden.
MOVES = (moves.ALLOW, moves.apply(0), moves.apply(1), moves.DRAW, moves.ROLL, moves.CLIMB, moves.END)
MOVES += (moves.discard(DRAWN),)
#: What a phone's owner looks at between moves. None of it plays a card.
LOOKS = ("Card: ", "Rules", "Board", "Chat", "Play", "With a ")


async def game_with(monkeypatch, bens_hand, undrawn):
    """What Ada, Ben and a spectator are sent, until the move that wins."""
    count, rng = itertools.count(), Random(3)
    monkeypatch.setattr(secrets, "token_hex", lambda size: f"{next(count):0{2 * size}}")
    monkeypatch.setattr(secrets, "token_urlsafe", lambda _: "invitation")
    deck = (*[DRAWN] * 60, *map(parse_card, undrawn.split()))
    state = position(2, RULES, ["red/3 cheat/4", bens_hand], deck=deck)
    dice = [rng.randint(3, 6) for _ in range(200)]
    # At a round pace a countdown falls between two tenths, and the clock's last digit decides.
    timing = Timing(pace=math.pi / 3)
    table, phones = await open_phones(closing(await open_table(SHORT, "Table", 2, port=0, timing=timing)))
    screen, room, tabs = Seen(table.client), table.room, []
    for _ in range(3):
        tabs.append((await Tab(phones).scan()).follow())
    for tab, label in zip(tabs, ("Sit down", "Sit down", "Just watch"), strict=True):
        await tab.tap(buttons_of(tab.screen)[label])
    with monkeypatch.context() as patch:
        patch.setattr(Game, "begin", partial(Game.begin, state=state, dice=dice))
        screen.send(requests.Start())
        await settle()
    assert len(screen.lobby.spectators) == 1
    for _ in range(200):
        for tab in tabs[::2]:
            looks = [tap for name, tap in buttons_of(tab.screen).items() if name.startswith(LOOKS)]
            await tab.tap(rng.choice(looks))
        await asyncio.sleep(1)
        heard = [tab.heard[:] for tab in tabs]
        for member in room.members[1:3]:
            (seat,) = room.seats_of(member)
            if move := next((move for move in MOVES if move in room.table.view(seat).legal), None):
                room.handle(member, requests.Play(seat, move, room.record.number))
                await settle()
        if screen.latest.over:
            break
    assert screen.events(Won)
    table.close()
    await phones.wait_closed()
    # The next table has the same id, and would find its secrets made already.
    shutil.rmtree(paths.data_dir() / "tables")
    return map(comparable, heard)


def comparable(heard):
    """All but the date. Polls and taps are answered on different sockets, so in no set order."""
    answers = [(each.status, {**each.headers, "Date": ""}, each.body) for each in heard]
    return sorted(answers, key=lambda answer: answer[2] == b"{}")


async def test_no_byte_depends_on_another_hand_or_on_the_deck(monkeypatch):
    # Or else this computer's speed would decide which screen first shows the foresight.
    monkeypatch.setattr(thinking, "SLICE_SECONDS", math.inf)
    ada, ben, spectator = await game_with(monkeypatch, "cheat/5 blue/1", "1/3 3/4 5/6")
    same_ada, other_ben, same_spectator = await game_with(monkeypatch, "plus/2 green/6", "red/blue all/6 2/3")
    assert ada == same_ada
    assert spectator == same_spectator
    assert ben != other_ben
    sent = b"".join(body for *_, body in ada)
    assert b"Card: Red, with" in sent
    assert b"Continue" in sent
