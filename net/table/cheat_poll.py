"""Cheat under All, at a hosted table: everyone who holds a card is asked at once.

The engine asks one seat after another, so the answers are kept until it does. Nothing that another client is
sent, nor when, may depend on who holds a Cheat or on who has answered.
"""

from collections import defaultdict
from dataclasses import replace

from core import engine, moves
from core.bits import has
from core.moves import Kind, Move
from core.questions import CheatQuestion
from core.refusal import Refusal
from core.state import State
from core.view import View, view_of
from net.messages.notices import Countdowns, TableRefusal
from net.table.game import Game
from net.table.people import People
from net.table.timing import Timing


class CheatPoll:
    def __init__(self, game: Game, people: People, timing: Timing) -> None:
        self._game, self._people, self._timing = game, people, timing
        #: Those asked, while the poll is open.
        self._asked: tuple[int, ...] = ()
        self._countdowns = people.countdowns
        self._since: float | None = None
        #: Each with the size of the hand that it was given for, in the application (turn, rule's serial).
        self._answers: dict[int, tuple[Move, int]] = {}
        self._application: tuple[int, int] | None = None

    @property
    def is_open(self) -> bool:
        return bool(self._asked) and not self._game.over

    @property
    def seats(self) -> tuple[int, ...]:
        """Those asked, whether or not they have answered, less any that a bot has taken over since."""
        asked = self._asked if self.is_open else ()
        return tuple(seat for seat in asked if self._people.level_playing(seat) is None)

    def view(self, seat: int) -> View:
        """As if the engine asked this seat now or, if it has nothing to answer, somebody else."""
        state = self._game.state
        if seat in self.seats and seat not in self._answers:
            return view_of(_asking(state, seat), seat)
        return view_of(state, None)._replace(seat=seat, hand=state.hands[seat])

    def answer(self, seat: int, move: Move) -> Refusal | TableRefusal | None:
        if seat not in self.seats:
            return Refusal.QUESTION_OPEN
        if seat in self._answers:
            return TableRefusal.STALE
        if refusal := engine.check(_asking(self._game.state, seat), seat, move):
            return refusal
        self._keep(seat, move)
        return None

    def close(self) -> None:
        for seat in self._asked:
            if seat not in self._answers:
                self._keep(seat, moves.ALLOW)
        self._asked, self._since = (), None

    def step(self) -> bool:
        """Play a kept answer, and say whether there was one. If the engine wants another, open the poll."""
        state = self._game.state
        if not isinstance(state.question, CheatQuestion) or state.run is None:
            return False
        if self._asked:
            self._follow_countdowns()
            return False
        application, seat = (state.turn, state.rules[state.run.row].serial), state.question.seat
        # Whoever has been handed a card since they answered is asked again.
        self._answers = {
            each: (move, held)
            for each, (move, held) in self._answers.items()
            if application == self._application and len(state.hands[each]) <= held
        }
        self._application = application
        if seat in self._answers:
            self._game.play(seat, _still_possible(state, seat, self._answers.pop(seat)[0]))
            return True
        if self._people.level_playing(seat) is None:
            unasked = (each for each in _yet_to_ask(state) if each not in self._answers)
            self._asked = tuple(each for each in unasked if self._people.level_playing(each) is None)
            self._countdowns = self._people.countdowns
        return False

    # When it closes, on the table's clock.

    def count_from(self, time: float) -> None:
        """Unless it is counting already."""
        self._since = time if self._since is None else self._since

    def stop_counting(self) -> None:
        self._since = None

    def closes_at(self) -> float | None:
        """Given the answers so far, so never to be told. None if it waits for as long as it takes."""
        silent = [seat for seat in self.seats if seat not in self._answers]
        if any(map(self._presses_continue, silent)):
            return self.deadline()
        return self._after(self._fixed_wait()) if self._fixed_wait() and (silent or self._hides()) else 0.0

    def _hides(self) -> bool:
        """Whether the wait hides anything from anybody. A Cheat that nobody else can follow shows at once."""
        first, *others = (self._answers.get(seat, (moves.ALLOW, 0))[0] for seat in self._asked)
        lone_cheat = first != moves.ALLOW and not others
        return self._people.is_watched and not self._people.is_private and not lone_cheat

    def deadline(self, reader: tuple[int, ...] = ()) -> float | None:
        """The one that the client of these seats is shown."""
        pressing = list(filter(self._presses_continue, self.seats))
        if not pressing or set(reader).intersection(self.seats).difference(pressing):
            return self._after(self._fixed_wait())
        limit = self._timing.limit(self._timing.answer, self._countdowns)
        return None if limit is None else self._after(max(limit, self._fixed_wait()))

    def _after(self, seconds: float) -> float | None:
        return None if self._since is None else self._since + seconds

    def _presses_continue(self, seat: int) -> bool:
        """Any other client answers by itself when it has no Cheat, so a wait for it would tell."""
        is_program = self._people.players[seat].bot is not None
        return not (self._countdowns is Countdowns.BRISK or is_program or seat in self._people.earlier_seats)

    def _fixed_wait(self) -> float:
        """For those who do not press Continue. People who share a screen answer one after the other."""
        by_computer: defaultdict[str | None, float] = defaultdict(float)
        for seat in self.seats:
            if not self._presses_continue(seat):
                is_quick = self._countdowns is Countdowns.BRISK or self._people.players[seat].bot
                seconds = self._timing.cheat * (1 if is_quick else self._timing.relaxed)
                by_computer[self._people.seats[seat].key] += seconds
        return max(by_computer.values(), default=0.0)

    def _follow_countdowns(self) -> None:
        """Start again if they change: else only those with a Cheat would be left to wait for."""
        if self._countdowns is not self._people.countdowns:
            self._countdowns, self._since = self._people.countdowns, None
            for seat in self._asked:
                if self._people.players[seat].bot is None:
                    self._answers.pop(seat, None)

    def _keep(self, seat: int, move: Move) -> None:
        self._answers[seat] = move, len(self._game.state.hands[seat])


def _yet_to_ask(state: State) -> list[int]:
    """The seat that the engine asks now, and those that it will as things stand. All of it is public."""
    run = state.run
    assert run is not None
    return [
        seat
        for seat, hand in enumerate(state.hands)
        if seat == run.subject
        or (
            hand and seat != run.seat and not has(run.reached, seat) and not has(state.cheated[seat], run.row)
        )
    ]


def _asking(state: State, seat: int) -> State:
    assert state.run is not None
    run = replace(state.run, subject=seat, reached=state.run.reached | 1 << seat)
    return replace(state, run=run, question=CheatQuestion(seat))


def _still_possible(state: State, seat: int, answer: Move) -> Move:
    """The rule may have taken the card on its way round. Another Cheat then serves."""
    legal = engine.legal(state, seat)
    return answer if answer in legal else next((m for m in legal if m.kind is Kind.CHEAT), moves.ALLOW)
