"""The one authority over a game: it takes people's moves, and makes those of bots, coins and countdowns."""

import asyncio
from collections.abc import Callable, Coroutine, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any, Protocol

from core import engine, moves
from core.bots import Decision
from core.challenges import Answer
from core.levels import DEFAULT_LEVEL
from core.moves import Kind, Move
from core.questions import CheatQuestion, TheftQuestion
from core.refusal import Refusal
from core.settings import MAX_BOT_ROUNDS
from core.view import View, view_of
from net.messages.events import AnyEvent, GameStopped, StopProposed, TimedOut
from net.messages.notices import Claim, Options, TableRefusal, Update
from net.messages.players import Player
from net.table.bot_moves import BotMoves, lone_rule
from net.table.game import Game
from net.table.judge import Judge
from net.table.pace import Pace
from net.table.timing import Timing, TurnClock

#: An earlier release takes this many times as long over a move, and hurries to stay within so many seconds.
_SLOWER, _FURTHEST_BEHIND = 4, 15.0

#: Why a request is refused; None if it is accepted.
Problem = Refusal | TableRefusal | None


class People(Protocol):
    """What a table needs of those round it. A `Room` provides it."""

    @property
    def players(self) -> tuple[Player, ...]: ...

    @property
    def options(self) -> Options: ...

    @property
    def is_watched(self) -> bool:
        """Whether any person is connected, to be given time to follow."""

    @property
    def is_private(self) -> bool:
        """Whether there is nobody to hide a hand from: one person plays, and no other client is connected."""

    @property
    def has_slow_player(self) -> bool:
        """Whether somebody plays from an earlier release, whose animations trail the table."""

    @property
    def is_deserted(self) -> bool:
        """Whether the game has people, and all are away."""

    def level_playing(self, seat: int) -> str | None:
        """The bot that the table must run for this seat, if any."""

    def announce(self, events: Sequence[AnyEvent], *, fresh: bool = False, only: int | None = None) -> None:
        """Save, and then send an update to everybody, or to the owner of one seat."""


class Table:
    def __init__(self, game: Game, people: People, timing: Timing | None) -> None:
        """With no `timing` the game is solo: no countdown, and the window sets the pace through `shown`."""
        self._game = game
        self._judge = Judge(game, lambda: people.players)
        self._people = people
        self._timing = timing
        self._loop = asyncio.get_running_loop()
        self._bots = BotMoves(game, self._judge, lambda: people.players, people.level_playing)

        #: What the table does next if nobody acts first, and the situation that it was planned for.
        self._task: asyncio.Task[None] | None = None
        self._situation: object = None
        self._deadline: float | None = None
        #: The seat whose ALLOW is kept until the deadline.
        self._allowing: int | None = None

        self._shown = -1
        self._more_shown = asyncio.Event()
        self._pace = Pace()
        #: When the last move will have been shown, and when by a slow player's window.
        self._followed_at = self._slowly_followed_at = self._loop.time()
        self._turn_clock = TurnClock(self._loop.time)
        self._timed_out_turn: int | None = None
        self._stop_proposed_turn: int | None = None

    @property
    def over(self) -> bool:
        return self._game.over

    def public_update(self, events: tuple[AnyEvent, ...], wishes: tuple[int, ...], *, fresh: bool) -> Update:
        """As a spectator is told it."""
        game, deadline = self._game, self._deadline
        return Update(
            number=game.number,
            view=view_of(game.state, None),
            views={},
            events=events,
            fresh=fresh,
            can_undo=self._timing is None and game.record.last_decision() is not None,
            players=self._people.players,
            stopped=game.ledger.stopped,
            ballot=self._judge.ballot,
            claims=game.ledger.claims,
            by_coin=self._judge.by_coin(),
            countdown=None if deadline is None else round(max(0.0, deadline - self._loop.time()), 1),
            hints_allowed=self._people.options.hints,
            wishes=wishes,
            moves=game.ledger.moves,
            game=game.record.header.game,
            trial=self._judge.referee.trial,
            open_hands=self._people.options.open_hands,
        )

    def view(self, seat: int) -> View:
        view = view_of(self._game.state, seat)
        played_for = seat == view.asked and lone_rule(self._game.state) is not None
        silent = self._game.over or played_for or seat == self._allowing
        return view._replace(legal=() if silent else self._judge.allowed(seat, view.legal))

    def open(self) -> None:
        self._followed_at += self._pause_for(self._game.record.events(-1))
        self._bots.get_ready()
        self._proceed(fresh=True)

    def close(self) -> None:
        self._drop_plan()
        self._bots.close()

    # What people ask for.

    def play(self, seat: int, move: Move, number: int) -> Problem:
        state = self._game.state
        if not self._game.is_current(seat, number):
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
        # The wait hides from everybody else who could have cheated.
        discreet = self._is_person(seat) and not self._people.is_private
        if under_all and move == moves.ALLOW and self._deadline is not None and discreet:
            self._allowing = seat
            self._people.announce((), only=seat)
            return None
        self._game.play(seat, move, decision=not under_all or len(engine.legal(state, seat)) > 1)
        self._proceed()
        return None

    def claim(self, claim: Claim) -> Problem:
        return self._proceed_unless(self._judge.claim(claim, decision=True))

    def vote(self, seats: Sequence[int], done: bool, ballot: int) -> Problem:
        return self._proceed_unless(self._judge.vote(seats, done, ballot))

    def start_challenge(self, seat: int, trial: int) -> Problem:
        return self._proceed_unless(self._judge.referee.start(seat, trial))

    def answer_challenge(self, seat: int, trial: int, answer: Answer) -> Problem:
        return self._proceed_unless(self._judge.referee.answer(seat, answer, trial))

    def hear(self, seat: int, text: str, reaction: str) -> None:
        if self._judge.witness.hear(seat, text, reaction):
            self._proceed()

    def dawdle(self, seat: int, seconds: int, turn: int) -> None:
        if self._judge.witness.dawdle(seat, seconds, turn):
            self._proceed()

    def shown(self, number: int) -> None:
        self._shown = max(self._shown, min(number, self._game.number))
        if self._shown == self._game.number:
            self._followed_at = self._loop.time()
        self._more_shown.set()

    def refresh(self, events: Sequence[AnyEvent] = ()) -> None:
        """The people, their wishes or the options have changed. `events` say how, in a game still on."""
        if events and not self.over:
            self._game.note(events)
        self._proceed()

    def propose_stop(self, seat: int) -> None:
        # Once a turn is enough for the log, and for the bots, who wait on each step.
        told, self._stop_proposed_turn = self._stop_proposed_turn, self._game.state.turn
        self.refresh([] if told == self._game.state.turn else [StopProposed(seat)])

    def stop(self, events: Sequence[AnyEvent] = ()) -> None:
        """Everybody agrees to end with no winner, after these `events`."""
        if events:
            self._game.note(events)
        self._stop(agreed=True)
        self._proceed()

    def undo(self) -> Problem:
        index = self._game.record.last_decision()
        if self._timing is not None or index is None:
            return TableRefusal.NOTHING_TO_UNDO
        self._drop_plan()
        self._judge.cancel_vote()
        self._game.rewind(index)
        self._proceed(fresh=True)
        return None

    # What the table does by itself.

    def _proceed_unless(self, problem: Problem) -> Problem:
        if problem is None:
            self._proceed()
        return problem

    def _proceed(self, *, fresh: bool = False) -> None:
        """After any change, to the game or to who is there: settle what needs nobody, plan, and tell all."""
        game = self._game
        while not game.over and not self._people.is_deserted and self._judge.step():
            pass
        bots_only = all(player.bot for player in self._people.players)
        if bots_only and not game.over and game.state.round > MAX_BOT_ROUNDS:
            self._stop(agreed=False)
        if events := game.take_events():
            self._give_time(events)
        self._plan()
        self._people.announce(events, fresh=fresh)

    def _stop(self, *, agreed: bool) -> None:
        self._game.note([GameStopped(agreed)], replace(self._game.ledger, stopped=True, claims=()))

    def _plan(self) -> None:
        state, ballot, timing = self._game.state, self._judge.ballot, self._timing
        seat = state.asked
        if seat is None or self._game.over or self._people.is_deserted:
            self._drop_plan()
        elif ballot is not None:
            self._expect(ballot.serial, self._close_vote, timing.for_vote(ballot.kind) if timing else None)
        elif trial := self._judge.referee.trial:
            situation = ("trial", trial.serial, trial.started)
            self._expect(situation, self._end_trial, timing.challenge if timing else None)
        else:
            level, lone = self._people.level_playing(seat), lone_rule(state)
            if lone is not None:
                self._expect(
                    (self._game.number, lone), lambda: self._play(seat, Decision(lone)), at_once=True
                )
            elif level is not None:
                self._expect((self._game.number, level), lambda: self._play_bot(seat, level), at_once=True)
            else:
                self._plan_for_person(seat)

    def _plan_for_person(self, seat: int) -> None:
        state, timing, limit = self._game.state, self._timing, self._people.options.turn_seconds
        under_all = isinstance(state.question, CheatQuestion)
        situation = (self._game.ledger.moves, limit)
        if timing is None:
            self._drop_plan()
        elif seat != state.active or under_all:
            # A window shows the question only once it has shown what led to it.
            shown_at = self._slowly_followed_at if self._people.has_slow_player else self._followed_at
            still_to_show = max(0.0, shown_at - self._loop.time())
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
        self._proceed()

    def _drop_plan(self) -> None:
        if self._task is not None:
            self._task.cancel()
        self._turn_clock.pause()
        self._task = self._situation = self._deadline = self._allowing = None

    async def _close_vote(self) -> None:
        self._judge.close_vote()

    async def _end_trial(self) -> None:
        self._judge.referee.time_out()

    async def _time_out(self, seat: int) -> None:
        question = self._game.state.question
        if isinstance(question, CheatQuestion):
            # No event: it would tell who was asked, and whether they had answered.
            self._game.play(seat, moves.ALLOW)
        elif isinstance(question, TheftQuestion):
            self._game.play(seat, moves.ALLOW, [TimedOut(seat)])
        else:
            state = self._game.state
            told = seat == state.active and self._timed_out_turn == state.turn
            await self._play_bot(seat, DEFAULT_LEVEL, [] if told else [TimedOut(seat)])
            if seat == state.active:
                self._timed_out_turn = state.turn

    async def _play_bot(self, seat: int, level: str, before: Sequence[AnyEvent] = ()) -> None:
        await self._play(seat, await self._bots.decide(seat, level), before)

    async def _play(self, seat: int, decision: Decision, before: Sequence[AnyEvent] = ()) -> None:
        with self._bots.thinking_ahead(seat, decision):
            await self._until_followed()
        self._bots.play(seat, decision, before)

    async def _until_followed(self) -> None:
        """Until the last move has been shown or, on a LAN, has had its time."""
        if self._timing is not None and not self._people.is_watched:
            return
        with suppress(TimeoutError):
            async with asyncio.timeout_at(None if self._timing is None else self._followed_at):
                while self._shown < self._game.number:
                    self._more_shown.clear()
                    await self._more_shown.wait()

    def _give_time(self, events: Sequence[AnyEvent]) -> None:
        now, pause = self._loop.time(), self._pause_for(events)
        self._followed_at = max(self._followed_at, now + pause)
        slowly = max(self._slowly_followed_at, now) + pause * _SLOWER
        self._slowly_followed_at = min(slowly, self._followed_at + _FURTHEST_BEHIND)

    def _pause_for(self, events: Sequence[AnyEvent]) -> float:
        return self._timing.pace * self._pace.seconds(events, self._people.players) if self._timing else 0.0

    def _is_person(self, seat: int) -> bool:
        return self._people.players[seat].is_person
