"""A seeded evening at which guests, programs, phones and a host do anything, over the real protocol.

Now and then all who are there do only as they are asked, and the game must then go on.
"""

import asyncio
from collections import Counter
from contextlib import suppress
from dataclasses import replace
from random import Random
from unittest import mock

from core import actions, bots, engine, sets
from core.bots import action_skill
from core.cards import parse_card
from net.messages import requests
from net.messages.notices import Cause, Countdowns, Lobby, Options
from net.messages.players import Player
from net.storage import dice, saves
from net.storage.tickets import Ticket
from net.table.game import Game
from net.table.names import folded
from net.table.timing import Timing
from net.web.door import JoinRefused, PhoneLink
from net.wire.guest_link import GuestLink
from net.wire.trust import Credentials
from tests.support import network
from tests.support.actions import with_actions

NAMES = ("Ada", "ada", "Bob", "")
KINDS = ("guest", "guest", "earlier", "earlier", "phone", "phone", "program")
TIMING = Timing(heartbeat=1e6, silence=1e7)
SETTINGS = replace(
    sets.standard(),
    deck=12 * tuple(map(parse_card, ("cheat/3", "red/3", "roll/take_card", "draw/all"))),
    starting_hand=2,
    table_size=6,
)
RULES = with_actions(
    network.position(
        rules=[
            *("IF roll THEN gain_token all", "IF action THEN draw", "IF red THEN action"),
            *("IF blue THEN action", "IF green THEN action", "IF draw THEN take_token"),
        ]
    ).rules,
    [*map(actions.free_text, ("Laugh", "Sing")), actions.challenge("sum", 1), actions.challenge("duel", 1)],
)
_begin = Game.begin


class Recorder(network.MemoryTransport):
    def __init__(self):
        super().__init__()
        self.sent = []

    def send(self, data):
        self.sent.append(data)
        super().send(data)


class Link(GuestLink):
    """With no ticket on disk."""

    async def take_ticket(self, table):
        self._ticket = self._ticket or Ticket(self.token)


class Guest:
    def __init__(self, kind, number, name):
        self.kind, self.name, self.key = kind, name, f"{number:016}"
        self.link, self.is_asleep = None, False
        #: All that the host has sent, for each connection.
        self.streams = []

    @property
    def client(self):
        return self.link.client

    @property
    def is_in(self):
        return self.link is not None and (self.link if self.kind == "phone" else self.link.end).is_open

    async def come(self, server, *, watching):
        players = () if watching else (Player(self.name, 0, "easy" if self.kind == "program" else None),)
        self.is_asleep = False
        if self.kind == "phone":
            with suppress(JoinRefused):
                self.link = PhoneLink(server, self.key, self.key, players, self.name)
            return
        if self.link is None:
            self.link = Link(players, self.name, Credentials(), TIMING)
            self.link.token = self.key.encode()
            if self.kind == "earlier":
                self.link._knows = ()
            self.client.subscribe(check_names)
        self.streams.append((to_guest := Recorder()).sent)
        self.link._players = players
        fingerprint = None if self.kind == "earlier" else "f" * 64
        await network.connect(server, self.link, to_guest=to_guest, fingerprint=fingerprint)
        self.link.end.why_ended.add_done_callback(check_ending)

    def go(self, *, for_good):
        if self.kind == "phone":
            self.client.close() if for_good else self.link.hang_up(Cause.CONNECTION_LOST)
        else:
            self.link.end.close(None if for_good else Cause.CONNECTION_LOST)


def check_names(notice):
    if isinstance(notice, Lobby):
        names = [folded(each.name) for each in (*notice.players, *notice.spectators) if each.name]
        assert len(set(names)) == len(names)


def check_ending(ended):
    assert ended.result() not in (Cause.BAD_MESSAGE, Cause.NOT_RULZ)


def any_request(rng, client):
    lobby = client.lobby
    seat = rng.choice([rng.randrange(-1, 5), *lobby.seats * 2, *lobby.open_seats])
    spectator = rng.choice([each.id for each in lobby.spectators] or [0])
    wanted = next((each.wants for each in lobby.spectators if each.id == spectator), None)
    options = Options(True, rng.choice([0, 0, 20]), rng.choice([None, *Countdowns]), rng.random() < 0.3)
    return rng.choice(
        [
            *(
                requests.Start(),
                requests.Rematch(),
                requests.SetReady(True),
                requests.Stop(rng.random() < 0.5),
            ),
            *(requests.AskForSeat(seat), requests.GiveSeat(seat if wanted is None else wanted, spectator))
            * 3,
            *(requests.HandToBot(seat, rng.random() < 0.5), *[requests.TakeSeatBack(seat)] * 2),
            *(requests.DeclineSeat(spectator), requests.RemoveSpectator(spectator), requests.Say("Hi")),
            *(requests.AddPlayer(Player(rng.choice(NAMES), 0)), requests.AddPlayer(network.bot(0, "random"))),
            *(requests.EditPlayer(seat, Player(rng.choice(NAMES), 5)), requests.RemovePlayer(seat)),
            *[requests.SetTable(replace(SETTINGS, hand_size=rng.randint(5, 6)), rng.randint(3, 5))] * 3,
            *[requests.MakeClaim(seat, rng.randrange(3), RULES[1].serial)] * 3,
            *(requests.SetOptions(options), requests.Pause(rng.random() < 0.4)) * 2,
        ]
    )


def asked_of(rng, client, *, is_current):
    """What a window would offer first, if anything."""
    update = client.latest
    if update is None or update.over:
        return None
    own = set(update.seats)
    if is_current and update.paused_by is not None:
        return requests.Pause(paused=False)
    if ballot := update.ballot:
        is_juror = is_current and client.lobby.own_id in ballot.jurors
        voters = own.intersection(ballot.awaited if is_current else ballot.waiting) or [0] * is_juror
        return requests.Vote(min(voters), rng.random() < 0.5, ballot.serial) if voters else None
    if trial := update.trial:
        for seat in own.intersection(trial.waiting):
            if seat not in trial.started:
                return requests.StartChallenge(seat, trial.serial)
            return requests.AnswerChallenge(seat, trial.serial, action_skill.attempt("easy", trial.task, rng))
    elif (view := network.asked_view(update)) and view.legal:
        return requests.Play(view.seat, bots.think("random", view, rng).move, update.number)
    return None


class Evening:
    def __init__(self, seed, path):
        self.rng, self.path = Random(seed), path
        self.options = {"headless": seed % 2 == 1, "autostart": seed % 4 == 3, "timing": TIMING}
        self.guests = [Guest(kind, at, self.rng.choice(NAMES)) for at, kind in enumerate(KINDS)]
        #: The kinds of request that were accepted, and of event that came of them.
        self.happened = Counter()

    @property
    def room(self):
        return self.table.room

    @property
    def awake(self):
        """Each client, with its kind."""
        guests = [(each.client, each.kind) for each in self.guests if each.is_in and not each.is_asleep]
        return guests + [(self.table.client, "host")] * (not self.options["headless"])

    async def run(self, spells):
        players = [*network.people(0 if self.options["headless"] else self.rng.randrange(3)), network.bot(5)]
        chance = Random(self.rng.random())
        with (
            mock.patch.object(Game, "begin", self._begin),
            mock.patch.object(dice, "SystemRandom", return_value=chance),
        ):
            self._watch(
                await network.host.open_table(SETTINGS, "", 4, players, path=self.path, **self.options)
            )
            for _ in range(spells):
                for _ in range(50):
                    await self._anything()
                    await network.settle()
                await self._calm()
                assert saves.read(self.table.path, lobby=True).seating == self.room.record.seating
        self.table.close()
        return self

    def _begin(self, record):
        state, _ = engine.new_game(record.settings, len(record.players), dice.Dice(None, dice.Draws()))
        if self.rng.random() < 0.5:
            board = record.settings.board
            state.squares[-1] = next(foot for foot, top in board.ladders.items() if top == board.finish)
        return _begin(record, replace(state, rules=RULES, rules_made=len(RULES)))

    def _watch(self, table):
        self.table, handle = network.closing(table), table.room.handle

        def counted(member, request):
            self.happened[type(request)] += (is_accepted := handle(member, request))
            return is_accepted

        table.room.handle = counted
        table.client.subscribe(lambda notice: self.happened.update(map(type, getattr(notice, "events", ()))))

    async def _anything(self):
        rng, luck = self.rng, self.rng.random()
        guest = rng.choice(self.guests)
        if luck < 0.01:
            path = self.table.path
            network.crash(self.table)
            self._watch(await network.host.resume(path, **self.options))
            await network.settle()
            for phone in (each for each in self.guests if each.kind == "phone"):
                phone.link = None
        elif not guest.is_in and luck < 0.5:
            await guest.come(self.table.server, watching=bool(self.room.table) or rng.random() < 0.2)
        elif guest.is_in and luck < 0.06:
            guest.go(for_good=rng.random() < 0.5)
        elif guest.is_in and guest.kind == "phone" and luck < 0.4:
            guest.is_asleep = not guest.is_asleep
            self.room.set_asleep(guest.link.member, guest.is_asleep)
        elif luck > 0.95:
            await asyncio.sleep(rng.choice([1, 12, 40]))
        elif luck > 0.7:
            self._do_as_asked()
        elif self.awake:
            client, kind = rng.choice(self.awake + self.awake[-1:] * 2)
            request = any_request(rng, client)
            if kind != "earlier" or not isinstance(request, requests.EveningRequest):
                client.send(request)

    def _do_as_asked(self):
        for client, kind in self.awake:
            if request := asked_of(self.rng, client, is_current=kind != "earlier"):
                client.send(request)

    async def _all_send(self, *sent):
        for request in sent:
            for client, _ in self.awake:
                client.send(request)
            await network.settle()

    async def _calm(self):
        room, table = self.room, self.room.table
        seated = [kind for client, kind in self.awake if client.lobby.seats]
        if table is None:
            await self._all_send(requests.SetReady(True), requests.Start())
            return
        if table.over:
            await self._all_send(requests.Rematch())
            await network.until(lambda: room.table is not table or not seated, TIMING.grace + 1, step=1)
            return
        if not self.options["headless"]:
            self.table.client.send(requests.SetOptions(replace(room.options, waits_for_absent=False)))
        if not set(seated) - {"earlier", "program"}:
            return
        turn, began = self.table.client.latest.view.turn, network.now()
        while room.table is table and not table.over and self.table.client.latest.view.turn < turn + 2:
            assert network.now() - began < 1000, f"the table stalls: {self.table.client.latest}"
            number = room.record.number
            self._do_as_asked()
            await network.settle()
            await asyncio.sleep(2 * (number == room.record.number))
        if self.rng.random() < 0.3:
            await self._all_send(requests.Stop())
