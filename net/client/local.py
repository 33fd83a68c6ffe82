"""Games on this computer, through an in-memory link. An asyncio loop must be running.

Each function gives a `net.client.Client` whose `latest` is already there. `Client.save_as` copies a game.
"""

import asyncio
import secrets
from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path
from random import Random

from core.levels import check_level
from core.settings import MAX_PLAYERS, MIN_PLAYERS, Settings
from core.state import State
from net.client import Client, Link
from net.messages import requests
from net.messages.notices import Notice, Options
from net.messages.players import Player
from net.storage.saves import Record, SaveError, SaveProblem
from net.storage.saves.entries import HOST_KEY, Header, Seat, Seating
from net.storage.saves.journal import Journal
from net.storage.saves.occasion import Occasion
from net.table.attendees import Member
from net.table.game import Game
from net.table.room import Room, new_game_name


def start(
    settings: Settings,
    players: Sequence[Player],
    seed: int | None = None,
    *,
    state: State | None = None,
    dice: Sequence[int] = (),
    path: Path | None = None,
    options: Options | None = None,
    occasion: Occasion | None = None,
) -> Client:
    """A new game, saved as it goes to `path` (see `paths.new_save`), or beside it if that is taken.

    `state` is a position to start from, in place of a deal; `dice` are the faces of the first rolls.
    """
    if not MIN_PLAYERS <= len(players) <= MAX_PLAYERS:
        raise ValueError(f"a game has {MIN_PLAYERS} to {MAX_PLAYERS} players, not {len(players)}")
    if state is not None and len(state.squares) != len(players):
        raise ValueError(f"this position is for {len(state.squares)} players, not {len(players)}")
    for player in players:
        if player.bot is not None:
            check_level(player.bot)
    header = Header(new_game_name(), replace(settings, discreet=True), _seed_or_new(seed), occasion)
    record = Record(header, _seating(players, options or Options()))
    return _open(Journal(record, path), Game.begin(record, state and _numbered(state), dice))


def resume(path: Path, *, salvage: bool = False) -> Client:
    """Go on with a save, and go on saving to it, or raise `SaveError`. Every person sits at this computer.

    After a `SaveError` with a `last_good_round`, `salvage` goes on from there, in a new file.
    """
    journal = Journal.reopen(path, salvage=salvage)
    record = journal.record
    if not record:
        journal.abandon()
        raise SaveError(path, SaveProblem.NOT_STARTED)
    if record.seating.hosting is not None:
        # The guests' keys stay in the file, so that the game can still be hosted again.
        record.seating = _seating(record.players, Options(open_hands=record.seating.options.open_hands))
    return _open(journal, Game(record, _seed_or_new(record.header.seed)))


def play_on(
    record: Record,
    index: int,
    players: Sequence[Player] | None = None,
    seed: int | None = None,
    *,
    path: Path | None = None,
    known: Sequence[int] | None = None,
) -> Client:
    """A new solo game from any position of a save, with new dice and, by default, the same players.

    With `known`, only those seats keep their cards: the other hands and the deck are dealt again.
    """
    state = record.position(index).state
    if known is not None:
        _deal_again(state, known, Random(_seed_or_new(seed)))
    return start(record.settings, players or record.players, seed, state=state, path=path)


def _deal_again(state: State, known: Sequence[int], rng: Random) -> None:
    hidden = [seat for seat in range(len(state.hands)) if seat not in known]
    cards = [*state.deck, *(card for seat in hidden for card in state.hands[seat])]
    rng.shuffle(cards)
    for seat in hidden:
        state.hands[seat] = tuple(cards.pop() for _ in state.hands[seat])
    state.deck = tuple(cards)


def _seed_or_new(seed: int | None) -> int:
    return secrets.randbits(63) if seed is None else seed


def _seating(players: Sequence[Player], options: Options) -> Seating:
    present = (replace(player, connected=True, stand_in=False) for player in players)
    return Seating(tuple(Seat(player, None if player.bot else HOST_KEY) for player in present), options)


def _numbered(state: State) -> State:
    """Claims name a rule by its serial, so a position made by hand is given some if it lacks them."""
    serials = {rule.serial for rule in state.rules}
    if len(serials) == len(state.rules) and all(0 < serial <= state.rules_made for serial in serials):
        return state
    rules = tuple(replace(rule, serial=serial) for serial, rule in enumerate(state.rules, 1))
    return replace(state, rules=rules, rules_made=max(state.rules_made, len(rules)))


def _open(journal: Journal, game: Game) -> Client:
    room = Room(journal)
    link = MemoryLink(room, room.close)
    room.members.append(link.member)
    room.open_table(game)
    link.flush()
    return link.client


class MemoryLink(Link):
    """Joins a client to a room in this process. Both ways go through the loop, so neither re-enters."""

    can_save = True

    def __init__(self, room: Room, on_close: Callable[[], None], *, is_local: bool = True) -> None:
        self.is_local = is_local
        self.client = Client(self, lambda: room.record)
        self.member = Member(HOST_KEY, self._post, is_host=True, runs_table=True)
        self._room = room
        self._on_close = on_close
        self._loop = asyncio.get_running_loop()
        self._notices: deque[Notice] = deque()
        self._requests: deque[requests.Request] = deque()
        self._closed = False

    def send(self, request: requests.Request) -> None:
        self._requests.append(request)
        self._loop.call_soon(self._hand_over)

    def save_as(self, path: Path) -> None:
        self._room.journal.copy_to(path)

    def note_help(self, seat: int) -> None:
        if not self._closed:
            self._room.record.add_help(seat)
            self._room.save()

    def close(self) -> None:
        """A move made just before leaving is still played, and saved."""
        if not self._closed:
            self._closed = True
            while self._requests:
                self._hand_over()
            self._on_close()

    def flush(self) -> None:
        while self._notices:
            self._deliver()

    def _hand_over(self) -> None:
        if self._requests:
            self._room.handle(self.member, self._requests.popleft())

    def _post(self, notice: Notice) -> None:
        self._notices.append(notice)
        if not self._closed:
            self._loop.call_soon(self._deliver)

    def _deliver(self) -> None:
        if self._notices:
            self.client.receive(self._notices.popleft())
