"""Days' games played on the real table, with a bot's moves in the player's seat."""

import asyncio
import hashlib
import json
import sys
from datetime import date
from random import Random

from core import bots, daily
from core.codec import encode
from core.daily import PLAYER
from core.levels import pawns_for
from core.settings import MAX_BOT_ROUNDS
from net.client import local
from net.messages import requests
from net.messages.events import AnyEvent, BotIntent
from net.messages.players import Player
from net.storage.saves.occasion import Occasion


def deal(day, name="", pawn=None, path=None, profile="first"):
    """A first try."""
    game = daily.game_of(day.toordinal())
    me = Player(name, pawns_for([pawn, *(rival.pawn for rival in game.rivals)])[0])
    players = [me, *(Player("", rival.pawn, rival.level) for rival in game.rivals)]
    occasion = Occasion(profile, day=day.isoformat(), counts=True)
    return local.start(game.settings(), players, game.seed, path=path, occasion=occasion)


async def play(client, level="greedy", rounds=MAX_BOT_ROUNDS, attempt=0):
    """To the end of the game, or until the player is asked something after so many rounds."""
    news = asyncio.Event()
    unsubscribe = client.subscribe(lambda _: news.set())
    while not (update := client.latest).over:
        view = update.views[PLAYER]
        if view.asked == PLAYER and view.legal:
            if view.round > rounds:
                break
            move = bots.think(level, view, Random(f"{attempt} {update.moves}")).move
            client.send(requests.Play(PLAYER, move, update.number))
        client.shown(update.number)
        news.clear()
        await news.wait()
    unsubscribe()
    return client.record


def fingerprint(record):
    """Of all that happened, hidden cards included. What a bot says of its reasons may change."""
    events = [each for each in record.recent_events(len(record)) if not isinstance(each, BotIntent)]
    deck = [str(card) for card in record.position(0).state.deck]
    told = [record.settings.board.floors, deck, [encode(AnyEvent, each) for each in events]]
    return hashlib.sha256(json.dumps(told).encode()).hexdigest()[:12]


async def _print_fingerprints(days):
    for day in days:
        client = deal(date.fromisoformat(day))
        print(day, fingerprint(await play(client)))
        client.close()


if __name__ == "__main__":
    asyncio.run(_print_fingerprints(sys.argv[1:]))
