"""A whole game in memory, as the lines of its save: any position can be rebuilt from a nearby snapshot."""

from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

from core.codec import decode, encode, lines
from core.codec.checks import check_events, check_state, require
from core.codec.patch import diff, patched
from core.events import OpeningRolled
from core.settings import MAX_PLAYERS, Settings
from core.state import State
from core.view import View, view_of
from net.messages.events import AnyEvent, SeatGiven
from net.messages.players import Player, people_among
from net.storage.saves.entries import Entry, Header, Helped, Ledger, Seating, Step
from net.storage.saves.errors import SaveError, SaveProblem

SNAPSHOT_EVERY = 64


@dataclass(frozen=True, slots=True)
class Position:
    #: For the table alone: a replay shows `view`.
    state: State
    ledger: Ledger
    #: What led here from the position before, with every card face up (see `core.view.events_for`).
    events: tuple[AnyEvent, ...]

    def view(self, seat: int | None = None) -> View:
        return view_of(self.state, seat)

    @property
    def over(self) -> bool:
        return self.ledger.stopped or self.state.winner is not None


class _Mark(NamedTuple):
    line: int
    snapshot: bool
    decision: bool


class Record:
    """Positions count from 0, the start. Those that were undone are not among them."""

    def __init__(self, header: Header, seating: Seating, path: Path | None = None) -> None:
        self.header = header
        self.seating = seating
        self.path = path
        #: The last step's.
        self.number = -1
        self.lines = [lines.FIRST_LINE, _line(header), _line(seating)]
        #: The seats that have had a hint or an undo. An undo counts for every person.
        self.helped: set[int] = set()
        self._marks: list[_Mark] = []
        self._seating_line: int | None = None
        #: The position last rebuilt, from which a replay's next is one patch away.
        self._rebuilt: tuple[_Mark, State, Ledger] | None = None

    def __len__(self) -> int:
        return len(self._marks)

    @property
    def settings(self) -> Settings:
        return self.header.settings

    @property
    def players(self) -> tuple[Player, ...]:
        return tuple(seat.player for seat in self.seating.seats)

    @property
    def forbids_help(self) -> bool:
        return self.header.occasion is not None and self.header.occasion.forbids_help

    @property
    def was_dealt(self) -> bool:
        """False if it began at a given position: a scenario's, a replay's, or the last of a lost host."""
        return any(isinstance(event, OpeningRolled) for event in self.events(0))

    def position(self, index: int) -> Position:
        """Negative counts from the end. Raises `SaveError` if the save describes an impossible game."""
        index = range(len(self))[index]
        start = next(at for at in range(index, -1, -1) if self._marks[at].snapshot)
        try:
            state, ledger = self._blank(), Ledger()
            marks = self._marks[start : index + 1]
            if self._rebuilt is not None and self._rebuilt[0] in marks:
                known, state, ledger = self._rebuilt
                marks = marks[marks.index(known) + 1 :]
            for mark in marks:
                data = lines.from_line(self.lines[mark.line])
                state, ledger = patched(state, data["state"]), patched(ledger, data["ledger"])
            self._check(state, ledger)
        except ValueError as error:
            raise self._damage(index, error) from None
        self._rebuilt = self._marks[index], state, ledger
        return Position(state.copy(), ledger, self.events(index))

    def events(self, index: int) -> tuple[AnyEvent, ...]:
        """`position(index).events`, without the cost of the position."""
        try:
            return self._events_in(lines.from_line(self.lines[self._marks[index].line]))
        except ValueError as error:
            raise self._damage(index, error) from None

    def position_after(self, before: Position | None, line: bytes) -> Position:
        """Where a step leads, or ValueError. A snapshot has nothing before it."""
        base, data = before or Position(self._blank(), Ledger(), ()), lines.from_line(line)
        state, ledger = patched(base.state, data["state"]), patched(base.ledger, data["ledger"])
        self._check(state, ledger)
        return Position(state, ledger, self._events_in(data))

    def is_jump(self, index: int) -> bool:
        """Whether no event leads to this position, as after those that a salvaged game has lost."""
        return self._marks[index].snapshot and not self.events(index)

    def recent_events(self, steps: int, until: int | None = None) -> tuple[AnyEvent, ...]:
        """Those of the last steps, or of those up to a position, as far back as they follow one another."""
        found: tuple[AnyEvent, ...] = ()
        for index in reversed(range(len(self) if until is None else until + 1)[-steps:]):
            try:
                if self.is_jump(index):
                    break
                found = self.events(index) + found
            except SaveError:
                break
        return found

    def seats_given(self) -> list[tuple[int, SeatGiven]]:
        """Each with its position. `players` are those who sat there last."""
        found: list[tuple[int, SeatGiven]] = []
        for index, mark in enumerate(self._marks):
            if b'"seat_given"' in self.lines[mark.line]:
                with suppress(SaveError):
                    found += [(index, each) for each in self.events(index) if isinstance(each, SeatGiven)]
        return found

    def step_lines(self) -> list[bytes]:
        """Undone ones included."""
        filled = (line for line in self.lines if not lines.is_blank(line) and lines.format_of(line) is None)
        return [line for line in filled if lines.from_line(line).get("type") == "step"]

    def last_decision(self) -> int | None:
        """The position from which a person last made a choice."""
        return next((at - 1 for at in range(len(self) - 1, 0, -1) if self._marks[at].decision), None)

    def add_seating(self, seating: Seating) -> None:
        if self._seating_line is not None and not (self._marks and self._seating_line < self._marks[0].line):
            # It counts no more, unless the game began with it. A busy lobby must not fill the memory.
            self.lines[self._seating_line] = b""
        self.seating, self._seating_line = seating, len(self.lines)
        self.lines.append(_line(seating))

    def add_help(self, seat: int) -> None:
        if seat not in self.helped:
            self.add_line(_line(Helped(seat)))

    def add_position(self, before: Position | None, after: Position, *, decision: bool = False) -> None:
        snapshot = before is None or len(self) % SNAPSHOT_EVERY == 0
        base = Position(self._blank(), Ledger(), ()) if snapshot or before is None else before
        state, ledger = diff(base.state, after.state), diff(base.ledger, after.ledger)
        self._add(
            Step(
                self.number + 1, after.events, state, ledger, after.state.round,
                snapshot, decision, over=after.over, winner=after.state.winner,
            )
        )  # fmt: skip

    def rewind(self, index: int) -> Position:
        position = self.position(index)
        self._add(Step(self.number + 1, (), {}, {}, position.state.round, rewind=index + 1))
        return position

    def _add(self, step: Step) -> None:
        self._index(_line(step), step.number, step.snapshot, step.decision, step.rewind)

    def _index(self, line: bytes, number: int, snapshot: bool, decision: bool, rewind: int | None) -> None:
        require(number == self.number + 1, "a step is missing or repeated")
        if rewind is None:
            require(snapshot or self._marks, "the first position is missing")
            self._marks.append(_Mark(len(self.lines), snapshot, decision))
        else:
            require(0 < rewind <= len(self), "an undo goes nowhere")
            del self._marks[rewind:]
            self.helped |= people_among(self.players)
        self.number = number
        self.lines.append(line)

    def add_line(self, line: bytes) -> None:
        """One read from a file. Raises ValueError."""
        data = {} if lines.is_blank(line) else lines.from_line(line)
        if data.get("type") == "step":
            step = step_from(data)
            self._index(line, step.number, step.snapshot, step.decision, step.rewind)
        elif data.get("type") == "seating":
            seating = seating_from(data)
            require(
                not self._marks or len(seating.seats) == len(self.players), "the seats change in mid-game"
            )
            self.seating = seating
            self.lines.append(line)
        else:
            if data.get("type") == "helped":
                self.helped.add(decode(Helped, data).seat)
            self.lines.append(line)

    def _check(self, state: State, ledger: Ledger) -> None:
        check_state(state)
        _check_ledger(ledger, len(self.players))
        require(len(state.squares) == len(self.players), "the seats do not match the game")
        require(state.settings is self.settings, "the settings change in mid-game")

    def _events_in(self, data: dict[str, Any]) -> tuple[AnyEvent, ...]:
        events: tuple[AnyEvent, ...] = decode(tuple[AnyEvent, ...], data.get("events"))
        check_events(events, self.settings, len(self.players))
        return events

    def _blank(self) -> State:
        return State.blank(self.settings, len(self.players))

    def _damage(self, index: int, error: ValueError) -> SaveError:
        return SaveError(
            self.path or Path(), SaveProblem.DAMAGED, f"line {self._marks[index].line + 1}: {error}"
        )


def _line(entry: Entry) -> bytes:
    return lines.to_line(encode(Entry, entry))


def step_from(data: dict[str, Any]) -> Step:
    """Less its events: they are the bulk of a save, so they are decoded only when asked for."""
    step: Step = decode(Step, {**data, "events": []})
    return step


def seating_from(data: dict[str, Any]) -> Seating:
    seating: Seating = decode(Seating, data)
    require(len(seating.seats) <= MAX_PLAYERS, "there are too many seats")
    require(all(seat.key or seat.player.bot for seat in seating.seats), "a seat is nobody's")
    return seating


def _check_ledger(ledger: Ledger, players: int) -> None:
    seats = [seat for claim in ledger.claims for seat in (claim.by, claim.about)]
    require(all(0 <= seat < players for seat in seats), "a claim is about nobody")
    require(ledger.passed >= 0, "a count is negative")
