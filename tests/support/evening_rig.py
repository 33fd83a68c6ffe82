"""A hosted game at a scenario's position, whose guests are in memory."""

from dataclasses import replace

from core import sets
from core.scenarios import scenario
from net.client.local import MemoryLink
from net.messages import requests
from net.messages.notices import Options
from net.messages.players import Player
from net.storage.saves.entries import HOST_KEY, Header, Hosting, Seat, Seating
from net.storage.saves.journal import Journal
from net.storage.saves.record import Record
from net.table.game import Game
from net.table.hosted_room import HostedRoom
from net.table.room import Member
from net.table.timing import Timing
from tests.support.actions import with_actions
from tests.support.game_rig import NAMES


class HostedGame:
    """Each of `owners` is "host", "guest", "phone" or "bot". `guests` has the clients, by seat."""

    def __init__(
        self, owners, players=None, rules=(), dice=(), deck=(), actions=(), names=NAMES, pace=0.001, **options
    ):
        settings = replace(sets.standard(), discreet=True)
        entry = {
            "players": players or [{}] * len(owners),
            "rules": [*rules],
            "dice": [*dice],
            "deck": [*deck],
        }
        ending = scenario.play(scenario.parse({**entry, "name": "", "moves": []}, settings))
        made = enumerate(with_actions(ending.state.rules, actions), 1)
        made = tuple(replace(rule, serial=serial, author=serial % len(owners)) for serial, rule in made)
        state = replace(ending.state, settings=settings, rules=made, rules_made=len(made))
        seats = tuple(
            Seat(Player("", seat, "greedy"))
            if owner == "bot"
            else Seat(Player(names[seat], seat), HOST_KEY if owner == "host" else names[seat])
            for seat, owner in enumerate(owners)
        )
        hosting = Hosting("0" * 16, "Table", len(owners), 0, "")
        record = Record(Header("game", settings), Seating(seats, Options(**options), hosting))
        Game.begin(record, state, ending.dice_left)
        self.room = HostedRoom(Journal(record, None), Timing(pace=pace), lambda path: path)
        link = MemoryLink(self.room, self.room.close, is_local=False)
        self.room.open(link.member)
        link.flush()
        self.host = link.client
        self.guests = {
            seat: self.join(names[seat], on_phone=owner == "phone")
            for seat, owner in enumerate(owners)
            if owner in ("guest", "phone")
        }

    def join(self, name, *, on_phone=False):
        """To watch, unless a seat has this name."""
        link = MemoryLink(self.room, lambda: self.room.leave(link.member, for_good=True), is_local=False)
        link.can_save, link.member = False, Member(name, link.member.send, name, on_phone=on_phone)
        self.room.enter(link.member)
        link.flush()
        return link.client

    def play(self, seat, move):
        client = self.guests.get(seat, self.host)
        client.send(requests.Play(seat, move, client.latest.number))
