"""A whole game in memory, as the lines of its save: any position can be rebuilt from a nearby snapshot."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any, BinaryIO, NamedTuple

from core.codec import decode, encode, lines
from core.codec.checks import check_events, check_state, require
from core.codec.patch import diff, patched
from core.settings import MAX_PLAYERS, Settings
from core.state import State
from core.view import View, view_of
from net.messages.events import AnyEvent
from net.messages.players import Player
from net.storage.saves.entries import Entry, Header, Ledger, Seating, Step
from net.storage.saves.errors import SaveError, SaveProblem

SNAPSHOT_EVERY = 64
MAX_LINE = 2**22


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
            check_state(state)
            _check_ledger(ledger, len(self.players))
            require(len(state.squares) == len(self.players), "the seats do not match the game")
            require(state.settings is self.settings, "the settings change in mid-game")
        except ValueError as error:
            raise self._damage(index, error) from None
        self._rebuilt = self._marks[index], state, ledger
        return Position(state.copy(), ledger, self.events(index))

    def events(self, index: int) -> tuple[AnyEvent, ...]:
        """`position(index).events`, without the cost of the position."""
        try:
            data = lines.from_line(self.lines[self._marks[index].line])
            events: tuple[AnyEvent, ...] = decode(tuple[AnyEvent, ...], data.get("events"))
            check_events(events, self.settings, len(self.players))
        except ValueError as error:
            raise self._damage(index, error) from None
        return events

    def recent_events(self, steps: int, until: int | None = None) -> tuple[AnyEvent, ...]:
        """Those of the last steps, or of those up to a position, as far back as they can be read."""
        found: tuple[AnyEvent, ...] = ()
        for index in reversed(range(len(self) if until is None else until + 1)[-steps:]):
            try:
                found = self.events(index) + found
            except SaveError:
                break
        return found

    def last_decision(self) -> int | None:
        """The position from which a person last made a choice."""
        return next((at - 1 for at in range(len(self) - 1, 0, -1) if self._marks[at].decision), None)

    def add_seating(self, seating: Seating) -> None:
        if self._seating_line is not None:
            # It counts no more, and a busy lobby must not fill the memory.
            self.lines[self._seating_line] = b""
        self.seating, self._seating_line = seating, len(self.lines)
        self.lines.append(_line(seating))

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
        self.number = number
        self.lines.append(line)

    def _add_line(self, line: bytes) -> None:
        data = lines.from_line(line)
        if data.get("type") == "step":
            # Events are the bulk of a save, so they are decoded only when asked for.
            step = decode(Step, {**data, "events": []})
            self._index(line, step.number, step.snapshot, step.decision, step.rewind)
        elif data.get("type") == "seating":
            seating = _seating(data)
            require(
                not self._marks or len(seating.seats) == len(self.players), "the seats change in mid-game"
            )
            self.seating = seating
            self.lines.append(line)
        else:
            self.lines.append(line)

    def _blank(self) -> State:
        return State.blank(self.settings, len(self.players))

    def _damage(self, index: int, error: ValueError) -> SaveError:
        return SaveError(
            self.path or Path(), SaveProblem.DAMAGED, f"line {self._marks[index].line + 1}: {error}"
        )


def _line(entry: Entry) -> bytes:
    return lines.to_line(encode(Entry, entry))


def _seating(data: Any) -> Seating:
    seating: Seating = decode(Seating, data)
    require(len(seating.seats) <= MAX_PLAYERS, "there are too many seats")
    require(all(seat.key or seat.player.bot for seat in seating.seats), "a seat is nobody's")
    return seating


def _check_ledger(ledger: Ledger, players: int) -> None:
    seats = [seat for claim in ledger.claims for seat in (claim.by, claim.about)]
    require(all(0 <= seat < players for seat in seats), "a claim is about nobody")
    require(ledger.passed >= 0, "a count is negative")


def read(path: Path, *, salvage: bool = False) -> Record:
    """Open a save to look at, even one in use. `salvage` takes a damaged one up to its last good position."""
    try:
        with path.open("rb") as file:
            record = read_from(file, path, salvage=salvage)
    except OSError as error:
        raise SaveError.of(path, error) from None
    if not record:
        raise SaveError(path, SaveProblem.NOT_STARTED)
    return record


def read_start(file: BinaryIO, path: Path) -> Record:
    """The first three lines: the format, the header and a seating."""
    first = file.readline(64)
    version = lines.format_of(first)
    if version is None:
        raise SaveError(path, SaveProblem.FOREIGN if first else SaveProblem.EMPTY)
    if version > lines.FORMAT:
        raise SaveError(path, SaveProblem.NEWER, f"format {version}")
    second, third = file.readline(MAX_LINE), file.readline(MAX_LINE)
    try:
        require(third.endswith(b"\n"), "it is cut short")
        record = Record(decode(Header, lines.from_line(second)), _seating(lines.from_line(third)), path)
    except ValueError as error:
        raise SaveError(path, SaveProblem.DAMAGED, f"the header: {error}") from None
    record.lines = [first, second, third]
    return record


def read_from(file: BinaryIO, path: Path, *, salvage: bool = False) -> Record:
    """The record's lines are exactly the file's first bytes: all of them, less a torn last entry."""
    record, damage = read_start(file, path), ""
    for line in _whole_lines(file):
        try:
            record._add_line(line)
        except ValueError as error:
            # A power cut can leave the last write as zeros, up to its newline.
            if b"\0" not in line or file.read(1):
                damage = f"line {len(record.lines) + 1}: {error}"
            break
    good = len(record)
    last = None
    while good and last is None:
        try:
            last = record.position(good - 1)
        except SaveError as error:
            damage, good = damage or error.detail, good - 1
    if damage and (last is None or not salvage):
        raise SaveError(path, SaveProblem.DAMAGED, damage, last.state.round if last else None)
    if good < len(record):
        record.rewind(good - 1)
    return record


def _whole_lines(file: BinaryIO) -> Iterator[bytes]:
    while (line := file.readline(MAX_LINE)).endswith(b"\n") or len(line) == MAX_LINE:
        yield line
