"""What a table does by itself: a bot's move, a lone rule, the end of a countdown."""

from collections.abc import Callable, Sequence

from core.bots import Decision
from core.levels import CARETAKER
from core.questions import CheatQuestion
from net.messages.events import AnyEvent, PlayedFor, TimedOut
from net.messages.notices import Ballot, Countdowns
from net.table.audience import Audience
from net.table.bot_moves import BotMoves, lone_rule
from net.table.cheat_poll import CheatPoll
from net.table.clock import TurnClock
from net.table.game import Game
from net.table.judge import Judge
from net.table.people import People
from net.table.plan import Plan
from net.table.timing import Timing


class Planner:
    def __init__(
        self, game: Game, judge: Judge, people: People, timing: Timing | None, acted: Callable[[], None]
    ) -> None:
        self._game, self._judge, self._people, self._timing = game, judge, people, timing
        self.audience = Audience(game, people, timing)
        self.poll = CheatPoll(game, people, timing) if timing else None
        self._bots = BotMoves(game, judge, people)
        self._plan = Plan(people.clock, acted)
        self._turn_clock = TurnClock(people.clock.time)
        #: For each seat, the last turn in which the log has said that a bot plays for it.
        self._told: dict[int, int] = {}

    @property
    def open_poll(self) -> CheatPoll | None:
        return self.poll if self.poll and self.poll.is_open else None

    def countdown(self, reader: tuple[int, ...]) -> float | None:
        """None in a pause too, since a client would count it down."""
        clock, poll = self._people.clock, self.open_poll
        deadline = poll.deadline(reader) if poll and not self._judge.ballot else self._plan.deadline
        return (
            None if deadline is None or not clock.is_running else round(max(0.0, deadline - clock.time()), 1)
        )

    def open(self) -> None:
        self._bots.get_ready()

    def close(self) -> None:
        self._plan.drop()
        self._bots.close()

    def forget(self) -> None:
        self._plan.drop()

    def plan(self) -> None:
        """After any change. What was planned for the same situation goes on."""
        state, seat, timing = self._game.state, self._game.state.asked, self._timing
        self._turn_clock.pause()
        is_idle = self._game.over or self._people.is_deserted
        if self.poll and (is_idle or self._judge.ballot):
            self.poll.stop_counting()
        if seat is None or is_idle:
            self._plan.drop()
        elif ballot := self._judge.ballot:
            self._plan_vote(ballot)
        elif poll := self.open_poll:
            self._plan_poll(poll)
        elif trial := self._judge.referee.trial:
            seconds = timing.limit(timing.challenge, self._people.countdowns) if timing else None
            self._plan.after(seconds, ("trial", trial.serial, trial.started, seconds), self._end_trial)
        elif lone := lone_rule(state):
            self._plan.at_once((self._game.number, lone), lambda: self._play(seat, Decision(lone)))
        elif level := self._people.level_playing(seat):
            self._plan.at_once((self._game.number, level), lambda: self._play_bot(seat, level))
        else:
            self._plan_for_person(seat)

    def _plan_poll(self, poll: CheatPoll) -> None:
        async def close() -> None:
            poll.close()

        now = self._people.clock.time()
        poll.count_from(now + self.audience.still_to_show)
        due = poll.closes_at()
        self._plan.after(None if due is None else due - now, ("poll", due), close)

    def _plan_vote(self, ballot: Ballot) -> None:
        timing, countdowns = self._timing, self._people.countdowns
        if ballot.jurors and countdowns is Countdowns.NONE:
            countdowns = Countdowns.RELAXED  # No bot ever stands in for a spectator who has wandered off.
        seconds = timing.limit(timing.for_vote(ballot.kind), countdowns) if timing else None
        self._plan.after(seconds, ("vote", ballot.serial, ballot.answering, seconds), self._close_vote)

    def _plan_for_person(self, seat: int) -> None:
        state, timing = self._game.state, self._timing
        limit: float | None = None
        seconds: float | None = None
        if timing and seat != state.active:
            limit = timing.limit(timing.answer, self._people.countdowns)
            seconds = limit and limit + self.audience.still_to_show
        elif timing and (limit := self._people.options.turn_seconds) and not self._people.all_sleep:
            seconds = self._turn_clock.left(state.turn, limit)
            self._turn_clock.run()
        self._plan.after(seconds, (self._game.ledger.moves, limit), lambda: self._time_out(seat))

    async def _close_vote(self) -> None:
        self._judge.close_vote()

    async def _end_trial(self) -> None:
        self._judge.referee.time_out()

    async def _time_out(self, seat: int) -> None:
        if seat != self._game.state.active:
            self._told.pop(seat, None)  # Each question has its own countdown.
        await self._play_for(seat, CARETAKER, TimedOut(seat))

    async def _play_bot(self, seat: int, level: str) -> None:
        # Under All, the line would name whom the engine asks.
        if self._people.players[seat].stand_in and not isinstance(self._game.state.question, CheatQuestion):
            await self._play_for(seat, level, PlayedFor(seat))
        else:
            await self._play(seat, await self._bots.decide(seat, level))

    async def _play_for(self, seat: int, level: str, why: AnyEvent) -> None:
        """In a player's place. The log is told so once a turn."""
        turn = self._game.state.turn
        before = [] if self._told.get(seat) == turn else [why]
        await self._play(seat, await self._bots.decide(seat, level), before)
        self._told[seat] = turn

    async def _play(self, seat: int, decision: Decision, before: Sequence[AnyEvent] = ()) -> None:
        with self._bots.thinking_ahead(seat, decision):
            await self.audience.until_followed()
        self._bots.play(seat, decision, before)
