"""A sound record, made of all that can be rebuilt from the lines of a damaged save."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from core.codec import decode, lines
from core.settings import MAX_PLAYERS
from net.messages.players import PAWNS, Player, people_among
from net.storage.saves.entries import HOST_KEY, Header, Helped, Seat, Seating, Step
from net.storage.saves.record import Position, Record, seating_from, step_from

# Far beyond any accident, these keep a file that was made to be slow from being so.
_MOST_PARTS = 2**17
_MOST_MENDED = 8
_LONGEST_MENDED = 2**16
MOST_FILLED = 2**12


class _Found(NamedTuple):
    step: Step
    line: bytes


def salvaged(damaged: Iterable[bytes], path: Path) -> Record | None:
    """None if no position can be rebuilt. Lost positions repeat the last good one, so numbers are kept."""
    header, seatings, steps, helped = _entries(damaged)
    if header is None:
        return None
    record = Record(header, _seating(seatings, steps), path)
    last: Position | None = None
    follows = False
    for index, found in enumerate(_standing(steps)):
        position = None
        if found is not None and (follows or found.step.snapshot):
            with suppress(ValueError):
                position = record.position_after(None if found.step.snapshot else last, found.line)
        if found is not None and position is not None:
            if follows or index == 0:
                record.add_position(last, position, decision=found.step.decision)
            else:
                _jump(record, last or position, position, index)
            last = position
        follows = position is not None
    if any(found.step.rewind for found in steps):
        helped |= people_among(record.players)
    for seat in sorted(helped):
        record.add_help(seat)
    return record or None


def _jump(record: Record, last: Position, position: Position, index: int) -> None:
    still = replace(last, events=())
    while len(record) < index:
        record.add_position(still if record else None, still)
    # Its events lead from a position that is lost.
    record.add_position(None, replace(position, events=()))


def _entries(damaged: Iterable[bytes]) -> tuple[Header | None, list[Seating], list[_Found], set[int]]:
    """Up to where another game starts, or another course of this one."""
    header: Header | None = None
    seatings: list[Seating] = []
    steps: dict[int, _Found] = {}
    helped: set[int] = set()
    mendings = 0
    for line in islice(_parts(damaged), _MOST_PARTS):
        # Later snapshots stand in for a step, but nothing repeats what a game starts with.
        if not steps and not lines.is_intact(line) and mendings < _MOST_MENDED:
            line, mendings = lines.mended(line[:_LONGEST_MENDED]), mendings + 1  # noqa: PLW2901
        with suppress(ValueError):
            data = lines.from_line(line)
            if data.get("type") == "header":
                if header is None and not steps:
                    header = decode(Header, data)
                elif header is None or data.get("game") != header.game:
                    break
            elif data.get("type") == "seating":
                seatings.append(seating_from(data))
            elif data.get("type") == "helped":
                helped.add(decode(Helped, data).seat)
            elif data.get("type") == "step":
                step = step_from(data)
                if steps.setdefault(step.number, _Found(step, line)).step != step:
                    break
    return header, seatings, [steps[number] for number in sorted(steps) if number >= 0], helped


def _parts(damaged: Iterable[bytes]) -> Iterator[bytes]:
    for line in damaged:
        if lines.is_intact(line):
            yield line
        elif not lines.is_blank(line):
            yield from lines.parts_of(line)


def _seating(seatings: Sequence[Seating], steps: Sequence[_Found]) -> Seating:
    """The last that fits the game. If it is lost, nameless people take the seats that nothing tells of."""
    per_seat = (found.step.state.get(name) for found in steps for name in ("raised", "squares"))
    count = next((len(values) for values in per_seat if isinstance(values, list)), None)
    for seating in reversed(seatings):
        if count in (None, len(seating.seats)):
            return seating
    last = seatings[-1] if seatings else Seating(())
    free = [pawn for pawn in PAWNS if all(seat.player.pawn != pawn for seat in last.seats)]
    # No token has such a key, so the host can give the seat back to its guest.
    nameless = (Seat(Player("", pawn), f"lost {pawn}" if last.hosting else HOST_KEY) for pawn in free)
    return replace(last, seats=(*last.seats, *nameless)[: min(count or 0, MAX_PLAYERS)])


def _standing(steps: Iterable[_Found]) -> list[_Found | None]:
    """One for each position that was not undone; None where its line is lost."""
    standing: list[_Found | None] = []
    decisions = [0]
    lost: list[int] = []
    expected, fill = 0, MOST_FILLED

    def lose(count: int) -> None:
        lost.extend(range(len(standing), len(standing) + count))
        standing.extend([None] * count)

    for found in steps:
        step = found.step
        if missing := step.number - expected:
            lose(max(1, min(missing, fill)))
            fill -= missing
        expected = step.number + 1
        if step.rewind is None:
            if step.decision:
                decisions.append(len(standing))
            standing.append(found)
        elif 0 < (kept := _kept(step.rewind, decisions[-1], lost)) <= len(standing):
            del standing[kept:]
            for indices in (decisions, lost):
                while indices and indices[-1] >= kept:
                    indices.pop()
        else:
            lose(1)
    return standing


def _kept(stated: int, decision: int, lost: Sequence[int]) -> int:
    """How many positions an undo leaves, or 0 if that cannot be told.

    A lost line may itself have been an undo, after which the stated count is not ours. But an undo always
    goes back to just before the last decision.
    """
    if not lost:
        return stated
    if lost[-1] < decision:
        return decision
    return stated if stated == decision or (stated > decision and stated in lost) else 0
