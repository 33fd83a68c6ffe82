"""The lessons and the puzzles: scenarios with words round them. The format is in docs/scenarios.md.

The learner always sits in seat 0. Texts are English, and are in the catalogs under the context "lesson".
"""

from dataclasses import dataclass
from enum import IntEnum
from functools import cache
from typing import Any

import resources
from core import actions, engine, sets
from core.chance import ScriptedChance
from core.files.textfile import read_json
from core.moves import Kind, Move
from core.scenarios import scenario
from core.scenarios.notation import WrittenMove, format_columns, parse_move
from core.state import State

LEARNER = 0


@dataclass(frozen=True, slots=True)
class LessonStep:
    instruction: str
    #: Shown after any other move, which is not played.
    hint: str
    #: Any one of these completes the step.
    expected: tuple[WrittenMove, ...]
    #: What the opponent then plays: `written.using(hand)` is the move, for whoever is asked.
    replies: tuple[WrittenMove, ...]

    def matches(self, move: Move) -> bool:
        """Which card bears a half does not matter, nor what an Action says."""
        return any(_essence(move) == _essence(written.move) for written in self.expected)


def _essence(move: Move) -> tuple[object, ...]:
    discarded = move.card if move.kind is Kind.DISCARD else None
    return move.kind, move.row, move.seat, discarded, format_columns(move.laid)


@dataclass(frozen=True, slots=True)
class Exercise:
    #: Never changes, so progress can be remembered by it.
    name: str
    title: str
    _position: State
    #: Every roll to come, in order. No line of play runs out of them.
    dice: tuple[int, ...]

    def start(self) -> tuple[State, ScriptedChance]:
        """A fresh copy of the position, and its luck."""
        return self._position.copy(), ScriptedChance(self.dice)


@dataclass(frozen=True, slots=True)
class Lesson(Exercise):
    steps: tuple[LessonStep, ...]
    closing: str
    #: Whether it shows what each roll does and what can be set off, whatever the player's setting.
    foresight: bool


class Difficulty(IntEnum):
    EASY = 1
    MEDIUM = 2
    HARD = 3
    FIENDISH = 4


@dataclass(frozen=True, slots=True)
class Puzzle(Exercise):
    """To be won before the turn ends, against opponents who give `opponent_answer`."""

    difficulty: Difficulty
    nudge: str
    #: The learner's moves in one way to win.
    solution: tuple[WrittenMove, ...]


def opponent_answer(state: State) -> Move:
    """A puzzle's opponents always give the first legal answer."""
    assert state.question is not None
    return engine.legal(state, state.question.seat)[0]


@cache
def tutorial() -> tuple[Lesson, ...]:
    return tuple(_lesson(entry, foresight=False) for entry in _entries("tutorial.json"))


@cache
def strategy() -> tuple[Lesson, ...]:
    return tuple(_lesson(entry, foresight=True) for entry in _entries("strategy.json"))


def series_of(lesson: Lesson) -> tuple[Lesson, ...]:
    return tutorial() if lesson in tutorial() else strategy()


@cache
def puzzles() -> tuple[Puzzle, ...]:
    """The easiest first."""
    return tuple(
        Puzzle(
            *_exercise(entry),
            Difficulty[entry["difficulty"].upper()],
            entry["nudge"],
            _moves(entry["solution"]),
        )
        for entry in _entries("puzzles.json")
    )


def _entries(file_name: str) -> Any:
    return read_json(resources.path("lessons", file_name), scenario.MAX_BYTES)


def _exercise(entry: dict[str, Any]) -> tuple[str, str, State, tuple[int, ...]]:
    ending = scenario.play(scenario.parse(entry, sets.standard()))
    if "word" in entry:
        word = actions.word(entry["word"])
        ending.state.rules = tuple(scenario.with_action(rule, word) for rule in ending.state.rules)
    return ending.name, entry["title"], ending.state, ending.dice_left


def _lesson(entry: dict[str, Any], *, foresight: bool) -> Lesson:
    return Lesson(*_exercise(entry), tuple(map(_step, entry["steps"])), entry["closing"], foresight)


def _step(entry: dict[str, Any]) -> LessonStep:
    return LessonStep(
        entry["instruction"], entry["hint"], _moves(entry["play"]), _moves(entry.get("replies", []))
    )


def _moves(texts: list[str]) -> tuple[WrittenMove, ...]:
    return tuple(map(parse_move, texts))
