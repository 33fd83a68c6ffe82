"""A front end with no Qt and no animation, at which a seeded player does whatever the presenter offers."""

import asyncio
import dataclasses
import functools
import json
from collections import Counter
from enum import Enum
from random import Random

from core import actions, moves, sets
from core.cards import Card, Half
from core.columns import Column
from core.scenarios.notation import parse_columns
from core.words.language import load
from net.client.local import MemoryLink
from net.messages import requests
from net.messages.notices import Refused, Update
from net.messages.players import Player
from net.presenter import overview, recap
from net.presenter.log import Log
from net.presenter.offer import ActionForm, ChallengeCard, Prompt, Slots
from net.presenter.presenter import Presenter
from net.storage.saves.entries import Header, Hosting, Seat, Seating
from net.storage.saves.journal import Journal
from net.storage.saves.record import Record
from net.table.game import Game
from net.table.hosted_room import HostedRoom
from net.table.room import Room
from net.table.timing import Timing
from tests.support.actions import with_actions
from tests.support.positions import position

_MOST_GESTURES = 20_000
_NAMES = ("Ada", "Ben", "Cleo")
#: Rules that ask every kind of question between them, and a deck to make them of.
_WISHES = [
    parse_columns(rule)
    for rule in (
        "IF roll THEN take_card",
        "IF give_card THEN gain_token",
        "IF roll THEN take_token",
        "IF roll THEN discard",
        "IF roll THEN draw all",
        "IF roll THEN action",
        "IF roll THEN gain_token UNLESS roll>",
        "IF action THEN draw",
    )
]
_DECK = 8 * (
    *(Card(Half.DRAW, Half.DISCARD), Card(Half.TAKE_CARD, Half.GIVE_CARD), Card(Half.ROLL, Half.ALL)),
    *(Card(Half.TAKE_TOKEN, Half.GAIN_TOKEN), Card(Half.ROLL, Half.GAIN_TOKEN), Card(Half.ACTION, Half.ROLL)),
    Card(Half.PLUS, Half.CHEAT),
)


def texts_in(data):
    """Raises `TypeError` at anything that is not plain data."""
    if isinstance(data, str):
        yield data
    elif dataclasses.is_dataclass(data):
        yield from texts_in([getattr(data, field.name) for field in dataclasses.fields(data)])
    elif isinstance(data, tuple | list | frozenset):
        for item in data:
            yield from texts_in(item)
    elif not (data is None or isinstance(data, int | Enum)):
        raise TypeError(f"{data!r} is not plain data")


class Reader:
    def __init__(self, client, code, rng=None):
        self.presenter, self.rng = Presenter(client, load(code)), rng
        self.log = Log(self.presenter.display.update, self.presenter.display.roster)
        #: All that it has been shown, what it has done, and what the table has refused.
        self.texts, self.done, self.refused = set(), Counter(), []
        self.asked_to_stop = []
        client.subscribe(self._hear)
        self._hear(self.presenter.display.update)

    @property
    def offer(self):
        return self.presenter.offer()

    def _hear(self, notice):
        presenter, display = self.presenter, self.presenter.display
        presenter.hear(notice)
        if isinstance(notice, Refused):
            self.refused.append(notice.refusal.name)
        elif isinstance(notice, Update):
            display.begin(notice)
            if notice.fresh:
                self.log.restart(notice)
                self.log.retell(display.roster)
                self.texts.update(texts_in(self.log.last_lines(100)))
            for event in () if notice.fresh else notice.events:
                display.follow(event)
                self.texts.update(texts_in([self.log.tell(event, display.roster), display.spotlight]))
            display.arrive(notice)
            if names := presenter.settle():
                self.asked_to_stop.append(names)
            self.texts.update(texts_in(recap.of(presenter, self.log)))
            presenter.keep_time(paused=False)

    def act(self):
        presenter, rng, offer = self.presenter, self.rng, self.offer
        around = overview.of(presenter, offer)
        self.texts.update(texts_in([offer, around]))
        claimable = [row for row, marks in enumerate(around.marks) if marks.claimable]
        if isinstance(offer.page, ActionForm):
            dare = actions.challenge("die", 1) if rng.random() < 0.5 else actions.idea("sing")
            presenter.keep_action(actions.idea("laugh") if offer.page.column is Column.IF else dare)
        elif isinstance(offer.page, ChallengeCard):
            self._choose(offer.secondary or offer.primary)
        elif isinstance(offer.page, Prompt) and offer.page.choices:
            presenter.point_at(offer.page, rng.randrange(len(offer.page.choices)))
            self._choose(self.offer.primary)
        elif not presenter.deciding:
            pass
        elif isinstance(offer.page, Slots) and offer.page.sentence:
            self._choose(offer.primary if offer.primary.decisive else offer.secondary)
        elif len(presenter.draft.pieces) > 3 and rng.random() < 0.5:
            self._draft()
        elif claimable and rng.random() < 0.2:
            presenter.open_aside(presenter.display.position.rules[rng.choice(claimable)])
        else:
            self._choose(offer.primary)

    def _draft(self):
        """One of the wished-for rules if the hand has its cards, or else Plus."""
        draft, rules = self.presenter.draft, self.presenter.display.position.rules
        for wish in self.rng.sample(_WISHES, 4):
            free, pieces = list(draft.pieces), []
            for laid in wish:
                pieces += [each for each in free if laid.half in each.card][:1]
                free = [each for each in free if each not in pieces]
            if len(pieces) == len(wish):
                for piece, laid in zip(pieces, wish, strict=True):
                    if piece.half is not laid.half:
                        draft.flip(piece)
                    draft.lay(piece, laid.column, len(draft.columns[laid.column]))
                return
        first, second, *_ = sorted(draft.pieces, key=lambda piece: piece.power is None)
        if first.power and rules:
            draft.aim(first, Half.PLUS, len(rules) - 1, rules[-1])
            draft.lay(second, Column.THEN, 0)
        else:
            self.presenter.give_up(moves.discard(first.card))

    def _choose(self, choice):
        question = self.presenter.view and self.presenter.view.question
        if choice.move is not None:
            self.done[type(question).__name__ if question else choice.move.kind.name] += 1
        elif isinstance(choice.request, requests.Request):
            self.done.update(
                [type(choice.request).__name__, *([type(question).__name__] if question else [])]
            )
        self.presenter.choose(choice)


async def let_the_table_answer(turns=5):
    for _ in range(turns):
        await asyncio.sleep(0)


def seat_readers(codes, seed, settings, state=None, dice=()):
    """A reader in each language, each with a link of their own."""
    seats = [Seat(Player("", seat), f"reader {seat}") for seat in range(len(codes))]
    record = Record(Header("game", dataclasses.replace(settings, discreet=True), seed), Seating(tuple(seats)))
    room = Room(Journal(record, None))
    links = [MemoryLink(room, room.close) for _ in codes]
    for link, seat in zip(links, seats, strict=True):
        link.member.key = seat.key
        room.members.append(link.member)
    room.open_table(Game.begin(record, state, dice))
    for link in links:
        link.flush()
    return [
        Reader(link.client, code, Random(f"{seed} {at}"))
        for at, (link, code) in enumerate(zip(links, codes, strict=True))
    ]


def _position(players, with_these, fields):
    state = position(*players, dice=[1], **fields)
    state.rules = with_actions(state.rules, with_these)
    return state


def readers_at(*players, dice=(), with_these=(), **fields):
    """At a scenario's position, whose Action cards say `with_these`. The second reader is French."""
    state = _position(players, with_these, fields)
    return seat_readers(["en", "fr", "en"][: len(players)], 1, state.settings, state, dice)


class Lan:
    """A hosted table with no socket, at a scenario's position. `keys` names each seat's computer."""

    def __init__(self, *players, keys="abc", dice=(), with_these=(), **fields):
        state, keys = _position(players, with_these, fields), keys[: len(players)]
        seats = tuple(Seat(Player(_NAMES[at], at), key) for at, key in enumerate(keys))
        seating = Seating(seats, hosting=Hosting("0123456789abcdef", "Table", len(seats), 0, ""))
        record = Record(Header("game", dataclasses.replace(state.settings, discreet=True), 1), seating)
        self.room = HostedRoom(Journal(record, None), Timing(pace=0), lambda path: path)
        links = [self._link(key, "", is_host=key == keys[0]) for key in dict.fromkeys(keys)]
        for link in links:
            self.room.enter(link.member)
        self.room.open_table(Game.begin(record, state, dice))
        #: One for each computer, the host first.
        self.readers = [self._reader(link) for link in links]

    def watch(self, name):
        link = self._link(f"watcher {name}", name)
        self.room.enter(link.member)
        return self._reader(link)

    async def drop(self, reader):
        self.room.leave(reader.presenter.client.link.member, for_good=False)
        await let_the_table_answer()

    def _link(self, key, name, *, is_host=False):
        link = MemoryLink(self.room, lambda: None, is_local=False)
        link.member.key, link.member.name = key, name
        link.can_save = link.member.is_host = link.member.runs_table = is_host
        return link

    @staticmethod
    def _reader(link):
        link.flush()
        return Reader(link.client, "en")


def in_a_loop(test):
    @functools.wraps(test)
    def run(**arguments):
        asyncio.run(test(**arguments))

    return run


async def choose(reader, choice):
    reader.presenter.choose(choice)
    await let_the_table_answer(20)


async def press(reader, label):
    """One of the prompt's choices, or else of the two buttons."""
    offer = reader.offer
    choices = offer.page.choices if isinstance(offer.page, Prompt) else (offer.primary, offer.secondary)
    await choose(reader, {name: each for each in choices if each for name in (each.label, each.short)}[label])


def consequences(reader):
    return [(choice.label, choice.consequence) for choice in reader.offer.page.choices]


def buttons(reader):
    offer = reader.offer
    return [choice.label for choice in (offer.primary, offer.secondary) if choice]


async def _play(codes, seed):
    settings = dataclasses.replace(sets.standard(), deck=_DECK, hand_size=8, starting_hand=6, table_size=6)
    readers = seat_readers(codes, seed, settings)
    for gesture in range(_MOST_GESTURES):
        if all(reader.presenter.display.update.over for reader in readers):
            break
        readers[gesture % len(readers)].act()
        await let_the_table_answer()
    readers[0].presenter.client.close()
    return [
        {
            "winner": each.presenter.display.update.view.winner,
            "last button": each.offer.primary.label,
            "done": each.done,
            "refused": each.refused,
            "texts": sorted(each.texts),
        }
        for each in readers
    ]


def print_game(codes, seed):
    """As JSON: a report for each reader."""
    print(json.dumps(asyncio.run(_play(codes, seed))))
