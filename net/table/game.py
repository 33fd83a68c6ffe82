"""One game as the table holds it: the state, and every change to it recorded as a numbered step."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random

from core import engine
from core.bots.portable import PortableRandom
from core.events import Event
from core.moves import Kind, Move
from core.state import State
from net.messages.events import AnyEvent
from net.storage.dice import Dice, Draws, stream
from net.storage.saves.entries import Ledger
from net.storage.saves.record import Position, Record

#: Made at a rest, these leave other seats' pending moves to be checked again, not refused as stale.
_ASIDES = frozenset((Kind.DISCARD, Kind.DROP_TOKEN, Kind.DECLARE))


class Game:
    def __init__(self, record: Record, seed: int | None, position: Position | None = None) -> None:
        """Go on from the record's last position. With no seed, chance is the system's."""
        self.record = record
        self._seed = seed
        self._position = position or record.position(-1)
        self._current_from = [record.number] * len(self.state.squares)
        self._unannounced: list[AnyEvent] = []

    @classmethod
    def begin(cls, record: Record, state: State | None = None, dice: Sequence[int] = ()) -> "Game":
        """Deal a new game into an empty record, or start it from `state`."""
        chance = Dice(record.header.seed, Draws(script=tuple(dice)))
        events: Sequence[AnyEvent] = ()
        if state is None:
            state, events = engine.new_game(record.settings, len(record.players), chance)
        state = replace(state, settings=record.settings)
        record.add_position(None, Position(state, Ledger(draws=chance.draws), tuple(events)))
        return cls(record, record.header.seed)

    @property
    def state(self) -> State:
        return self._position.state

    @property
    def ledger(self) -> Ledger:
        return self._position.ledger

    @property
    def number(self) -> int:
        return self.record.number

    @property
    def over(self) -> bool:
        return self._position.over

    @property
    def is_daily(self) -> bool:
        """Its bots must then play alike on every computer."""
        occasion = self.record.header.occasion
        return occasion is not None and bool(occasion.day)

    def is_current(self, seat: int, number: int) -> bool:
        """Whether a move made from that update may still be tried."""
        return self._current_from[seat] <= number <= self.number

    def bot_luck(self) -> Random:
        # Never the stream itself: a worker process is sent a copy, and the system's source cannot be copied.
        kind = PortableRandom if self.is_daily else Random
        return kind(stream(self._seed, "bot", self.ledger.moves).random())

    def luck(self, purpose: str, count: int) -> Random:
        """The same again after an undo, in a seeded game."""
        return stream(self._seed, purpose, count)

    def toss(self) -> tuple[bool, Ledger]:
        """A coin, and the ledger that must be recorded with its outcome."""
        chance = Dice(self._seed, self.ledger.draws)
        return chance.coin(), replace(self.ledger, draws=chance.draws)

    def play(
        self,
        seat: int,
        move: Move,
        before: Sequence[AnyEvent] = (),
        ledger: Ledger | None = None,
        *,
        decision: bool = False,
        untold: type[Event] | None = None,
    ) -> None:
        """One step: the table's events `before`, then the move. Whatever is raised, nothing has changed."""
        ledger, state = ledger or self.ledger, self.state.copy()
        aside = move.kind in _ASIDES and state.question is None
        chance = Dice(self._seed, ledger.draws)
        events = [event for event in engine.apply(state, seat, move, chance) if type(event) is not untold]
        if state.turn != self.state.turn:
            ledger = replace(ledger, tried=(), noticed=())
        ledger = replace(ledger, moves=ledger.moves + 1, draws=chance.draws, task=None, passed=0)
        self._step(Position(state, ledger, (*before, *events)), decision)
        for overtaken in [seat] if aside else range(len(state.squares)):
            self._current_from[overtaken] = self.number

    def note(
        self, events: Sequence[AnyEvent], ledger: Ledger | None = None, *, decision: bool = False
    ) -> None:
        """One step in which the engine has no part."""
        self._step(Position(self.state, ledger or self.ledger, tuple(events)), decision)

    def rewind(self, index: int) -> None:
        self._position = self.record.rewind(index)
        self._current_from = [self.number] * len(self.state.squares)

    def rehearsal(self) -> "Rehearsal":
        return Rehearsal(self.record, self._seed, self._position)

    def take_events(self) -> tuple[AnyEvent, ...]:
        """Those since the last call."""
        events, self._unannounced = tuple(self._unannounced), []
        return events

    def _step(self, position: Position, decision: bool) -> None:
        self.record.add_position(self._position, position, decision=decision)
        self._position = position
        self._unannounced += position.events


class Rehearsal(Game):
    """A copy to try moves on. Nothing is recorded."""

    #: False once it has used chance that will fall otherwise in the game itself.
    is_foreseeable = True

    def _step(self, position: Position, decision: bool) -> None:
        if self._seed is None and position.ledger.draws != self.ledger.draws:
            self.is_foreseeable = False
        self._position = position
