"""The one authority over a game: it takes people's moves, and makes those of bots, coins and countdowns."""

import asyncio
import logging
from collections.abc import Callable, Coroutine, Sequence
from dataclasses import replace
from typing import Any, Protocol

from core import engine, moves
from core.bits import members
from core.challenges import Answer
from core.engine.triggers import must_apply
from core.moves import Kind, Move
from core.questions import CheatQuestion, RuleQuestion, TheftQuestion
from core.refusal import Refusal
from core.settings import MAX_BOT_ROUNDS
from core.state import State
from core.view import View, view_of
from net.messages.events import AnyEvent, BotIntent, GameStopped, TimedOut
from net.messages.notices import Claim, Options, TableRefusal
from net.messages.players import STAND_IN_LEVEL, Player
from net.table import thinking
from net.table.game import Game
from net.table.judge import Judge
from net.table.timing import Timing, TurnClock, time_to_follow

_log = logging.getLogger(__name__)


class Company(Protocol):
    """What a table needs to know of the people round it."""

    @property
    def players(self) -> Sequence[Player]: ...

    @property
    def options(self) -> Options: ...

    @property
    def is_watched(self) -> bool:
        """Whether any person is connected, to be given time to follow."""

    @property
    def is_deserted(self) -> bool:
        """Whether the game has people, and all are away."""

    def level_playing(self, seat: int) -> str | None:
        """The bot that the table must run for this seat, if any."""

    def announce(self, events: Sequence[AnyEvent], *, fresh: bool = False, only: int | None = None) -> None:
        """Save, and then send an update to everybody, or to the owner of one seat."""


class Table:
    def __init__(self, game: Game, company: Company, timing: Timing | None) -> None:
        """With no `timing` the game is solo: no countdown, and the window sets the pace through `shown`."""
        self.game = game
        self.judge = Judge(game, lambda: company.players)
        self._company = company
        self._timing = timing
        self._loop = asyncio.get_running_loop()
        self._thinker = thinking.Thinker()

        #: What the table does next if nobody acts first, and the situation that it was planned for.
        self._task: asyncio.Task[None] | None = None
        self._situation: object = None
        self._deadline: float | None = None
        #: The seat whose ALLOW is kept until the deadline.
        self._allowing: int | None = None

        self._shown = -1
        self._more_shown = asyncio.Event()
        self._followed_at = self._loop.time()
        self._turn_clock = TurnClock(self._loop.time)
        self._timed_out_turn: int | None = None

    @property
    def countdown(self) -> float | None:
        return None if self._deadline is None else round(max(0.0, self._deadline - self._loop.time()), 1)

    def view(self, seat: int) -> View:
        view = view_of(self.game.state, seat)
        played_for = seat == view.asked and _lone_rule(self.game.state) is not None
        silent = self.game.over or played_for or seat == self._allowing
        return view._replace(legal=() if silent else self.judge.allowed(seat, view.legal))

    def open(self) -> None:
        self._followed_at += self._pause_for(self.game.record.events(-1))
        self.proceed(fresh=True)

    def close(self) -> None:
        self._drop_plan()
        self._thinker.close()

    # What people ask for.

    def play(self, seat: int, move: Move, number: int) -> Refusal | TableRefusal | None:
        state = self.game.state
        if not self.game.is_current(seat, number):
            return TableRefusal.STALE
        if move.kind in (Kind.DONE, Kind.FAILED):
            return TableRefusal.JUDGED_BY_OTHERS
        if move.kind is Kind.DECLARE and 0 <= move.row < len(state.rules):
            return self.claim(Claim(seat, seat, state.rules[move.row].serial))
        if refusal := engine.check(state, seat, move):
            return refusal
        if seat == self._allowing:
            return TableRefusal.STALE
        under_all = isinstance(state.question, CheatQuestion)
        if under_all and move == moves.ALLOW and self._deadline is not None and self._is_person(seat):
            self._allowing = seat
            self._company.announce((), only=seat)
            return None
        self.game.play(seat, move, decision=not under_all or len(engine.legal(state, seat)) > 1)
        self.proceed()
        return None

    def claim(self, claim: Claim) -> Refusal | TableRefusal | None:
        if refusal := self.judge.claim(claim, decision=True):
            return refusal
        self.proceed()
        return None

    def vote(self, seats: Sequence[int], done: bool, ballot: int) -> TableRefusal | None:
        if refusal := self.judge.vote(seats, done, ballot):
            return refusal
        self.proceed()
        return None

    def start_challenge(self, seat: int, trial: int) -> TableRefusal | None:
        if refusal := self.judge.referee.start(seat, trial):
            return refusal
        self.proceed()
        return None

    def answer_challenge(self, seat: int, trial: int, answer: Answer) -> TableRefusal | None:
        if refusal := self.judge.referee.answer(seat, answer, trial):
            return refusal
        self.proceed()
        return None

    def hear(self, seat: int, text: str, reaction: str) -> None:
        if self.judge.witness.hear(seat, text, reaction):
            self.proceed()

    def dawdle(self, seat: int, seconds: int, turn: int) -> None:
        if self.judge.witness.time(seat, seconds, turn):
            self.proceed()

    def shown(self, number: int) -> None:
        self._shown = max(self._shown, min(number, self.game.number))
        self._more_shown.set()

    def stop(self, *, agreed: bool) -> None:
        self.game.note([GameStopped(agreed)], replace(self.game.ledger, stopped=True, claims=()))

    @property
    def can_undo(self) -> bool:
        return self._timing is None and self.game.record.last_decision() is not None

    def undo(self) -> TableRefusal | None:
        index = self.game.record.last_decision()
        if self._timing is not None or index is None:
            return TableRefusal.NOTHING_TO_UNDO
        self._drop_plan()
        self.judge.cancel_vote()
        self.game.rewind(index)
        self.proceed(fresh=True)
        return None

    # What the table does by itself.

    def proceed(self, *, fresh: bool = False) -> None:
        """After any change, to the game or to who is there: settle what needs nobody, plan, and tell all."""
        game = self.game
        while not game.over and not self._company.is_deserted and self.judge.step():
            pass
        bots_only = all(player.bot for player in self._company.players)
        if bots_only and not game.over and game.state.round > MAX_BOT_ROUNDS:
            self.stop(agreed=False)
        if events := game.take_events():
            self._followed_at = max(self._followed_at, self._loop.time() + self._pause_for(events))
        self._plan()
        self._company.announce(events, fresh=fresh)

    def _plan(self) -> None:
        state, ballot, timing = self.game.state, self.judge.ballot, self._timing
        seat = state.asked
        if seat is None or self.game.over or self._company.is_deserted:
            self._drop_plan()
        elif ballot is not None:
            self._expect(ballot.serial, self._close_vote, timing.for_vote(ballot.kind) if timing else None)
        elif trial := self.judge.referee.trial:
            situation = ("trial", trial.serial, trial.started)
            self._expect(situation, self._end_trial, timing.challenge if timing else None)
        else:
            level, lone = self._company.level_playing(seat), _lone_rule(state)
            if lone is not None:
                self._expect((self.game.number, lone), lambda: self._apply(seat, lone), at_once=True)
            elif level is not None:
                self._expect((self.game.number, level), lambda: self._play_bot(seat, level), at_once=True)
            else:
                self._plan_for_person(seat)

    def _plan_for_person(self, seat: int) -> None:
        state, timing, limit = self.game.state, self._timing, self._company.options.turn_seconds
        under_all = isinstance(state.question, CheatQuestion)
        situation = (self.game.ledger.moves, limit)
        if timing is None:
            self._drop_plan()
        elif seat != state.active or under_all:
            # A window shows the question only once it has shown what led to it.
            still_to_show = max(0.0, self._followed_at - self._loop.time())
            seconds = still_to_show + (timing.cheat if under_all else timing.answer)
            self._expect(situation, lambda: self._time_out(seat), seconds)
        elif limit:
            self._expect(situation, lambda: self._time_out(seat), self._turn_clock.left(state.turn, limit))
            self._turn_clock.run()
        else:
            self._drop_plan()

    def _expect(
        self,
        situation: object,
        action: Callable[[], Coroutine[Any, Any, None]],
        seconds: float | None = None,
        *,
        at_once: bool = False,
    ) -> None:
        """Do this at once, or after a countdown, or never. A plan for the same situation is left to run."""
        if situation == self._situation:
            return
        self._drop_plan()
        self._situation = situation
        if seconds is not None:
            self._deadline = self._loop.time() + seconds
        if at_once or seconds is not None:
            self._task = self._loop.create_task(self._carry_out(action, seconds or 0))

    async def _carry_out(self, action: Callable[[], Coroutine[Any, Any, None]], delay: float) -> None:
        await asyncio.sleep(delay)
        try:
            await action()
        except Exception as error:
            self._loop.call_exception_handler({"message": "the table could not move", "exception": error})
            return
        self._task = None
        self._drop_plan()
        self.proceed()

    def _drop_plan(self) -> None:
        if self._task is not None:
            self._task.cancel()
        self._turn_clock.pause()
        self._task = self._situation = self._deadline = self._allowing = None

    async def _close_vote(self) -> None:
        self.judge.close_vote()

    async def _end_trial(self) -> None:
        self.judge.referee.time_out()

    async def _apply(self, seat: int, move: Move) -> None:
        await self._until_followed()
        self.game.play(seat, move)

    async def _time_out(self, seat: int) -> None:
        question = self.game.state.question
        if isinstance(question, CheatQuestion):
            # No event: it would tell who was asked, and whether they had answered.
            self.game.play(seat, moves.ALLOW)
        elif isinstance(question, TheftQuestion):
            self.game.play(seat, moves.ALLOW, [TimedOut(seat)])
        else:
            state = self.game.state
            told = seat == state.active and self._timed_out_turn == state.turn
            await self._play_bot(seat, STAND_IN_LEVEL, [] if told else [TimedOut(seat)])
            if seat == state.active:
                self._timed_out_turn = state.turn

    async def _play_bot(self, seat: int, level: str, before: Sequence[AnyEvent] = ()) -> None:
        view = self.view(seat)
        if self._is_person(seat):
            # Only they can say that they did an Action.
            view = view._replace(legal=tuple(move for move in view.legal if move.kind is not Kind.DECLARE))
        move, intent = await thinking.decide(self._thinker, level, view, self.game.bot_luck())
        await self._until_followed()
        building = move.kind in (Kind.CREATE, Kind.PLUS)
        if engine.check(self.game.state, seat, move) or not (building or move in view.legal):
            _log.error("the %s bot chose a move that is not allowed: %s", level, move)
            move, intent = view.legal[0], None
        if move == moves.ALLOW and isinstance(view.question, CheatQuestion):
            intent = None  # A reason not to cheat would show that it could have.
        events = [*before, BotIntent(seat, intent)] if intent else before
        if move.kind is Kind.DECLARE:
            self.judge.claim(Claim(seat, seat, view.rules[move.row].serial), events)
        else:
            self.game.play(seat, move, events)

    async def _until_followed(self) -> None:
        if self._timing is None:
            while self._shown < self.game.number:
                self._more_shown.clear()
                await self._more_shown.wait()
        elif self._company.is_watched:
            await asyncio.sleep(self._followed_at - self._loop.time())

    def _pause_for(self, events: Sequence[AnyEvent]) -> float:
        return self._timing.pace * time_to_follow(events) if self._timing else 0.0

    def _is_person(self, seat: int) -> bool:
        return self._company.players[seat].is_person


def _lone_rule(state: State) -> Move | None:
    """The move of a player whom everyone can see has no choice."""
    question, seat = state.question, state.asked
    if seat is None or state.hands[seat]:
        return None
    if isinstance(question, RuleQuestion):
        rows = question.rows
    elif question is None and must_apply(state) and not state.tokens[seat]:
        rows = state.triggered
    else:
        return None
    first, *others = members(rows)
    return None if others else moves.apply(first)
