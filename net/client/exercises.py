"""The table that an exercise is played at. It holds the state, plays the opponent, and saves nothing."""

import asyncio
from collections import deque
from collections.abc import Callable, Sequence

from core import engine, listening, moves
from core.actions import is_refereed
from core.columns import Column
from core.events import Event
from core.levels import DEFAULT_LEVEL
from core.moves import Kind, Move
from core.scenarios.lessons import LEARNER, Exercise, Lesson, LessonStep, Puzzle, opponent_answer
from core.scenarios.notation import WrittenMove
from core.scenarios.solver import Position
from core.view import View, events_for, view_of
from net.client import Client, Link
from net.messages import requests
from net.messages.notices import Refused, TableRefusal, Update
from net.messages.players import PAWNS, Player


def _move_for(position: Position, written: WrittenMove) -> Move:
    assert position.state.asked is not None
    return written.using(position.state.hands[position.state.asked])


def _setting(exercise: Exercise, learner: Player) -> tuple[str, Position, Sequence[Player]]:
    state, _ = exercise.start()
    pawns = (pawn for pawn in PAWNS if pawn != learner.pawn)
    rivals = (Player("", next(pawns), DEFAULT_LEVEL) for _ in state.squares[1:])
    return exercise.name, Position(state, exercise.dice), (learner, *rivals)


class ExerciseLink(Link):
    """Subclasses say which of the learner's legal moves are played, and how the opponent replies."""

    def __init__(
        self, name: str, start: Position, players: Sequence[Player], *, foresight: bool = False
    ) -> None:
        self._name, self._position, self._players, self._foresight = name, start, tuple(players), foresight
        #: Each of the learner's moves, with the position that it was made from.
        self._history: list[tuple[Position, Move]] = []
        self._number = 0
        self._loop = asyncio.get_running_loop()
        #: Told of a legal move that the exercise did not let through.
        self.held_back: Callable[[Move], object] = lambda move: None
        self.client = Client(self)
        self._announce(fresh=True)

    @property
    def replying(self) -> bool:
        raise NotImplementedError

    def _admits(self, move: Move) -> bool:
        raise NotImplementedError

    def _reply(self) -> Move:
        raise NotImplementedError

    def _outcome(self, move: Move) -> tuple[Position, list[Event]]:
        return self._position.after(move)

    def _can_undo(self) -> bool:
        return False

    def _view(self) -> View:
        return view_of(self._position.state, LEARNER)

    def send(self, request: requests.Request) -> None:
        self._loop.call_soon(self._handle, request)

    def close(self) -> None:
        self.held_back = lambda move: None

    def _handle(self, request: requests.Request) -> None:
        match request:
            case requests.Play() if request.number != self._number:
                self.client.receive(Refused(TableRefusal.STALE))
            case requests.Play():
                self._try(request.move)
            case requests.MakeClaim():
                # The opponent takes the learner's word for an Action.
                serials = [rule.serial for rule in self._position.state.rules]
                self._try(moves.declare(serials.index(request.rule_serial)))
            case requests.Say():
                self._listen(request)
            case requests.Shown() if request.number == self._number and self.replying:
                self._position, events = self._position.after(self._reply())
                self._announce(events)

    def _listen(self, line: requests.Say) -> None:
        rules = self._position.state.rules
        heard = set(listening.in_chat(rules, line.text, line.reaction))
        rows = [row for row, rule in enumerate(rules) if heard & set(listening.actions_in(rule, Column.IF))]
        if rows:
            self._try(moves.declare(rows[0]))

    def _try(self, move: Move) -> None:
        before = self._position
        if before.state.asked != LEARNER or self.replying:
            self.held_back(move)
        elif refusal := engine.check(before.state, LEARNER, move):
            self.client.receive(Refused(refusal))
        elif not self._admits(move):
            self.held_back(move)
        else:
            self._position, events = self._outcome(move)
            self._history.append((before, move))
            self._played()
            self._announce(events)

    def _played(self) -> None:
        """The learner's move has joined the history."""

    def _announce(self, events: Sequence[Event] = (), *, fresh: bool = False) -> None:
        self._number += 1
        update = Update(
            self._number,
            view_of(self._position.state, None),
            {LEARNER: self._view()},
            tuple(events_for(events, (LEARNER,))),
            fresh=fresh,
            players=self._players,
            seats=(LEARNER,),
            by_coin=tuple(range(1, len(self._players))),
            hints_allowed=self._foresight,
            can_undo=self._can_undo(),
            game=self._name,
        )
        self.client.receive(update)


class LessonLink(ExerciseLink):
    """Lets through only the move that the step asks for."""

    def __init__(self, lesson: Lesson, learner: Player) -> None:
        self._steps = lesson.steps
        self._replies: deque[WrittenMove] = deque()
        super().__init__(*_setting(lesson, learner), foresight=lesson.foresight)

    @property
    def steps_done(self) -> int:
        return len(self._history)

    @property
    def step(self) -> LessonStep | None:
        """None once the last is done."""
        return self._steps[self.steps_done] if self.steps_done < len(self._steps) else None

    @property
    def replying(self) -> bool:
        return bool(self._replies)

    def _admits(self, move: Move) -> bool:
        # A lesson has the learner declare their Action, which rules out one that the table would judge.
        refereed = any(laid.action is not None and is_refereed(laid.action) for laid in move.laid)
        return self.step is not None and self.step.matches(move) and not refereed

    def _played(self) -> None:
        self._replies.extend(self._steps[self.steps_done - 1].replies)

    def _reply(self) -> Move:
        return _move_for(self._position, self._replies.popleft())

    def _view(self) -> View:
        view = super()._view()
        return view._replace(legal=()) if self.step is None else view


class PuzzleLink(ExerciseLink):
    """Lets through anything but the end of the turn, and takes moves back."""

    @property
    def dice(self) -> tuple[int, ...] | None:
        """The rolls to come, if they are told."""
        return None

    @property
    def is_solved(self) -> bool:
        raise NotImplementedError

    @property
    def replying(self) -> bool:
        return self._position.state.asked not in (LEARNER, None)

    def next_in_solution(self) -> Move | None:
        """None if the learner has left the solution's path, or come to its end."""
        raise NotImplementedError

    def restart(self) -> None:
        self._loop.call_soon(self._rewind, 0)

    def _handle(self, request: requests.Request) -> None:
        if isinstance(request, requests.Undo):
            self._rewind(max(0, len(self._history) - 1))
        else:
            super()._handle(request)

    def _rewind(self, moves_kept: int) -> None:
        if moves_kept < len(self._history):
            self._position = self._history[moves_kept][0]
            del self._history[moves_kept:]
        self._announce(fresh=True)

    def _admits(self, move: Move) -> bool:
        return move.kind is not Kind.END

    def _can_undo(self) -> bool:
        return bool(self._history)


class ScriptedLink(PuzzleLink):
    """The dice are known, and the opponents give `opponent_answer`."""

    def __init__(self, puzzle: Puzzle, learner: Player) -> None:
        self._solution = puzzle.solution
        super().__init__(*_setting(puzzle, learner))

    @property
    def dice(self) -> tuple[int, ...]:
        return self._position.dice

    @property
    def is_solved(self) -> bool:
        return self._position.state.winner == LEARNER

    def next_in_solution(self) -> Move | None:
        path = zip(self._history, self._solution, strict=False)
        if any(move != _move_for(position, written) for (position, move), written in path):
            return None
        return next((_move_for(self._position, each) for each in self._solution[len(self._history) :]), None)

    def _reply(self) -> Move:
        return opponent_answer(self._position.state)
