"""The one authority over a game: it takes people's moves, and has its planner make all the others."""

from collections.abc import Sequence
from dataclasses import replace

from core import engine
from core.challenges import Answer
from core.moves import Kind, Move
from core.questions import CheatQuestion
from core.refusal import Refusal
from core.settings import MAX_BOT_ROUNDS
from core.view import View, view_of
from net.messages.events import AnyEvent, GameStopped, StopProposed
from net.messages.notices import Claim, Countdowns, TableRefusal, Update
from net.messages.succession import Bookkeeping
from net.table.bot_moves import lone_rule
from net.table.game import Game
from net.table.judge import Judge
from net.table.people import People
from net.table.planner import Planner
from net.table.timing import Timing

#: Why a request is refused; None if it is accepted.
Problem = Refusal | TableRefusal | None


class Table:
    def __init__(self, game: Game, people: People, timing: Timing | None) -> None:
        """With no `timing` the game is solo: no countdown, and the window sets the pace through `shown`."""
        self._game, self._people, self._is_solo = game, people, timing is None
        self._judge = Judge(game, people)
        self._planner = Planner(game, self._judge, people, timing, self._proceed)
        self._paused_by: str | None = None
        self._stop_proposed_turn: int | None = None

    @property
    def is_paused(self) -> bool:
        return self._paused_by is not None

    @property
    def awaited(self) -> tuple[int, ...]:
        """The seats that the game waits for. Under All it is all who are asked, so anyone may be told."""
        asked = self._game.state.asked
        if self.over or self.is_paused or asked is None:
            return ()
        if ballot := self._judge.ballot:
            return ballot.awaited
        if poll := self._planner.open_poll:
            return poll.seats
        return trial.waiting if (trial := self._judge.referee.trial) else (asked,)

    @property
    def over(self) -> bool:
        return self._game.over

    def public_update(self, events: tuple[AnyEvent, ...], wishes: tuple[int, ...], *, fresh: bool) -> Update:
        """As a spectator is told it."""
        game = self._game
        return Update(
            number=game.number,
            view=view_of(game.state, None),
            views={},
            events=events,
            fresh=fresh,
            can_undo=self._undo_index() is not None,
            players=self._people.told_players,
            stopped=game.ledger.stopped,
            ballot=self._judge.ballot,
            claims=game.ledger.claims,
            by_coin=self._judge.by_coin(),
            countdown=self.countdown(()),
            hints_allowed=self._people.options.hints and not game.record.forbids_help,
            wishes=wishes,
            moves=game.ledger.moves,
            game=game.record.header.game,
            trial=self._judge.referee.trial,
            paused_by=self._paused_by,
            # In solo too, a lone reader with no Cheat need press nothing.
            countdowns=Countdowns.BRISK if self._is_solo else self._people.countdowns,
            open_hands=self._people.options.open_hands,
        )

    def bookkeeping(self) -> Bookkeeping:
        state, ledger = self._game.state, self._game.ledger
        # Only where All asks whoever holds any card does its progress tell nothing.
        is_hidden = isinstance(state.question, CheatQuestion) and state.settings.discreet
        run = state.run.copy() if state.run and is_hidden else None
        return Bookkeeping(ledger.tried, ledger.noticed, ledger.passed, ledger.draws.tasks, run)

    def countdown(self, seats: tuple[int, ...]) -> float | None:
        """For the client that has these seats."""
        return self._planner.countdown(seats)

    def view(self, seat: int) -> View:
        state, poll = self._game.state, self._planner.open_poll
        view = poll.view(seat) if poll else view_of(state, seat)
        played_for = self._people.seats[seat].handover or (seat == view.asked and lone_rule(state))
        # With no move to make, a program of any release waits out a pause.
        held = self.is_paused and self._people.players[seat].bot is not None
        silent = self._game.over or played_for or held
        return view._replace(legal=() if silent else self._judge.allowed(seat, view.legal))

    def open(self) -> None:
        self._planner.open()
        self._proceed(fresh=True)

    def close(self) -> None:
        self._planner.close()
        self._set_paused(None)

    # What people ask for.

    def play(self, seat: int, move: Move, number: int) -> Problem:
        """In a pause too: the move was already on its way, or comes from a guest who cannot be told."""
        state = self._game.state
        if not self._game.is_current(seat, number):
            return TableRefusal.STALE
        if move.kind in (Kind.DONE, Kind.FAILED):
            return TableRefusal.JUDGED_BY_OTHERS
        if move.kind is Kind.DECLARE and 0 <= move.row < len(state.rules):
            return self.claim(Claim(seat, seat, state.rules[move.row].serial))
        if poll := self._planner.open_poll:
            if (problem := poll.answer(seat, move)) is None:
                self._planner.plan()
                self._people.announce((), only=seat)
            return problem
        if refusal := engine.check(state, seat, move):
            return refusal
        under_all = isinstance(state.question, CheatQuestion)
        self._game.play(seat, move, decision=not under_all or len(engine.legal(state, seat)) > 1)
        self._proceed()
        return None

    def claim(self, claim: Claim) -> Problem:
        return self._proceed_unless(self._judge.claim(claim, decision=True))

    def vote(self, seats: Sequence[int], done: bool, ballot: int) -> Problem:
        return self._proceed_unless(self._judge.vote(seats, done, ballot))

    def vote_as_spectator(self, juror: int, done: bool, ballot: int) -> Problem:
        return self._proceed_unless(self._judge.vote_as_spectator(juror, done, ballot))

    def start_challenge(self, seat: int, trial: int) -> Problem:
        return self._proceed_unless(self._judge.referee.start(seat, trial))

    def answer_challenge(self, seat: int, trial: int, answer: Answer) -> Problem:
        return self._proceed_unless(self._judge.referee.answer(seat, answer, trial))

    def hear(self, seat: int, text: str, reaction: str) -> None:
        if not self.is_paused and self._judge.witness.hear(seat, text, reaction):
            self._proceed()

    def dawdle(self, seat: int, seconds: int, turn: int) -> None:
        if not self.is_paused and self._judge.witness.dawdle(seat, seconds, turn):
            self._proceed()

    def shown(self, number: int) -> None:
        self._planner.audience.shown(number)

    def pause(self, by: str | None) -> None:
        """Hold all that the table does by itself or, with None, go on."""
        if self.is_paused != (by is not None):
            self._set_paused(by)
            if by is None:
                self._judge.referee.replace_seen_task()
            self._proceed()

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
        if (index := self._undo_index()) is None:
            return TableRefusal.NOTHING_TO_UNDO
        self._planner.forget()
        self._judge.cancel_vote()
        self._game.rewind(index)
        self._proceed(fresh=True)
        return None

    def _undo_index(self) -> int | None:
        record = self._game.record
        return record.last_decision() if self._is_solo and not record.forbids_help else None

    # What follows by itself.

    def _proceed_unless(self, problem: Problem) -> Problem:
        if problem is None:
            self._proceed()
        return problem

    def _proceed(self, *, fresh: bool = False) -> None:
        """After any change, to the game or to who is there: settle what needs nobody, plan, and tell all."""
        game = self._game
        while self._step():
            pass
        bots_only = all(player.bot or player.plays_to_win for player in self._people.players)
        if bots_only and not game.over and game.state.round > MAX_BOT_ROUNDS:
            self._stop(agreed=False)
        if events := game.take_events():
            self._planner.audience.give_time(events)
        self._planner.plan()
        self._people.announce(events, fresh=fresh)

    def _step(self) -> bool:
        """Do one thing that waits for nobody, and say whether there was one."""
        if self.is_paused and (self.over or not self._people.can_resume):
            self._set_paused(None)
        if self.over:
            return False
        poll, held = self._planner.poll, self.is_paused or self._people.is_deserted
        return (not held and self._judge.step()) or (poll is not None and poll.step())

    def _set_paused(self, by: str | None) -> None:
        self._paused_by = by
        (self._people.clock.start if by is None else self._people.clock.stop)()

    def _stop(self, *, agreed: bool) -> None:
        self._game.note([GameStopped(agreed)], replace(self._game.ledger, stopped=True, claims=()))
