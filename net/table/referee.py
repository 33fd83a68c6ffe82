"""The table as referee of a verdict: it checks what it has noticed, then sets each challenge in turn.

The task and the count of challenges won are in the ledger, so a resumed game goes on with the same task.
"""

from collections.abc import Callable, Sequence
from dataclasses import replace
from random import Random

from core import challenges, moves
from core.actions import NOTICED_KINDS, Action, is_refereed
from core.bots import action_skill
from core.bots.stakes import is_waived
from core.challenges import Answer, Outcome, Task
from core.events import Judged
from core.levels import DEFAULT_LEVEL
from core.questions import VerdictQuestion
from net.messages.events import AnyEvent, ChallengePlayed, ChallengeSet, TimedOut
from net.messages.notices import TableRefusal, Trial
from net.messages.players import Player
from net.table.game import Game


class Referee:
    def __init__(self, game: Game, players: Callable[[], Sequence[Player]]) -> None:
        self._game = game
        self._players = players
        self._started: set[int] = set()
        #: The first throw of a duel waits here, where no client can see it.
        self._answers: dict[int, Answer] = {}

    @property
    def trial(self) -> Trial | None:
        game = self._game
        question, run, task = game.state.question, game.state.run, game.ledger.task
        if task is None or run is None or game.over or not isinstance(question, VerdictQuestion):
            return None
        rival = self._rival(question.seat, task)
        waiting = tuple(seat for seat in self._people(question.seat, rival) if seat not in self._answers)
        return Trial(
            question.seat, run.row, task, rival, waiting,
            started=tuple(sorted(self._started)),
            passed=game.ledger.passed,
            needed=len(self._challenges(question)) * question.times,
            serial=game.ledger.draws.tasks,
        )  # fmt: skip

    def start(self, seat: int, serial: int) -> TableRefusal | None:
        if self._awaiting(seat, serial) is None or seat in self._started:
            return TableRefusal.NO_CHALLENGE
        self._started.add(seat)
        return None

    def answer(self, seat: int, answer: Answer, serial: int) -> TableRefusal | None:
        trial = self._awaiting(seat, serial)
        if trial is None:
            return TableRefusal.NO_CHALLENGE
        if not challenges.fits(trial.task, answer):
            return TableRefusal.BAD_ANSWER
        self._answers[seat] = answer
        return None

    def time_out(self) -> None:
        """A stand-in answers for those who have not."""
        if trial := self.trial:
            self._settle(trial.seat, trial.row, trial.task, [TimedOut(seat) for seat in trial.waiting])

    def replace_seen_task(self) -> None:
        """After a pause, which gave time to think about it. A duel has nothing to see."""
        if (trial := self.trial) and trial.started and trial.waiting and trial.rival is None:
            self._set_task(trial.seat, trial.row, trial.task.name, trial.task.difficulty)

    def forget(self) -> None:
        self._started.clear()
        self._answers.clear()

    def is_done_with(self, question: VerdictQuestion) -> bool:
        """Whether all that the table can judge is done, and the rest is for a vote or a coin."""
        won = self._game.ledger.passed >= len(self._challenges(question)) * question.times
        return won and not self._unnoticed(question) and not all(map(is_refereed, self._actions(question)))

    def step(self, question: VerdictQuestion) -> bool:
        """Do one thing that waits for nobody, and say whether there was one."""
        game, seat, to_win = self._game, question.seat, self._challenges(question)
        assert game.state.run is not None
        row = game.state.run.row
        if trial := self.trial:
            if trial.waiting:
                return False
            self._settle(seat, row, trial.task)
        elif is_waived(game.state, question):
            game.play(seat, moves.DONE, untold=Judged)  # Nobody is told that they won it.
        elif self._unnoticed(question):
            game.play(seat, moves.FAILED)
        elif game.ledger.passed >= len(to_win) * question.times:
            game.play(seat, moves.DONE)
        else:
            action = to_win[game.ledger.passed // question.times]
            self._set_task(seat, row, str(action["name"]), int(action["difficulty"]))
        return True

    def _set_task(self, seat: int, row: int, name: str, difficulty: int) -> None:
        game = self._game
        draws = replace(game.ledger.draws, tasks=game.ledger.draws.tasks + 1)
        task = challenges.set_task(name, difficulty, game.luck("task", draws.tasks))
        self.forget()
        game.note([ChallengeSet(seat, row, task)], replace(game.ledger, draws=draws, task=task))

    def _settle(self, seat: int, row: int, task: Task, before: Sequence[AnyEvent] = ()) -> None:
        game, rival = self._game, self._rival(seat, task)
        answer = self._answers.get(seat) or self._imitate(seat, task)
        if rival is None:
            against = challenges.pick(task.challenge.against, self._luck("against"))
        else:
            throw = (self._answers.get(rival) or self._imitate(rival, task)).values
            against = throw[0] if throw else _conceding(task, answer)
        played = ChallengePlayed(seat, row, task, answer, against, rival)
        self.forget()
        if played.outcome is Outcome.LOST:
            game.play(seat, moves.FAILED, [*before, played])
        else:
            passed = game.ledger.passed + (played.outcome is Outcome.WON)
            game.note([*before, played], replace(game.ledger, task=None, passed=passed))

    def _imitate(self, seat: int, task: Task) -> Answer:
        return action_skill.attempt(
            self._players()[seat].bot or DEFAULT_LEVEL, task, self._luck(f"seat {seat}")
        )

    def _luck(self, purpose: str) -> Random:
        return self._game.luck(purpose, self._game.ledger.draws.tasks)

    def _awaiting(self, seat: int, serial: int) -> Trial | None:
        trial = self.trial
        return trial if trial and trial.serial == serial and seat in trial.waiting else None

    def _rival(self, seat: int, task: Task) -> int | None:
        return (seat + 1) % len(self._players()) if task.challenge.is_duel else None

    def _people(self, *seats: int | None) -> list[int]:
        return [seat for seat in seats if seat is not None and self._players()[seat].is_person]

    def _actions(self, question: VerdictQuestion) -> list[Action]:
        state = self._game.state
        assert state.run is not None
        laid = state.rules[state.run.row].laid
        return [action for place in question.places if (action := laid[place].action)]

    def _challenges(self, question: VerdictQuestion) -> list[Action]:
        return [action for action in self._actions(question) if action.kind == "challenge"]

    def _unnoticed(self, question: VerdictQuestion) -> bool:
        noticed = self._game.ledger.noticed_of(question.seat)
        return any(each.kind in NOTICED_KINDS and each not in noticed for each in self._actions(question))


def _conceding(task: Task, answer: Answer) -> int:
    """The throw shown for a rival who gives up: one that loses, unless the other gave up too."""
    throws = [each for each in task.challenge.against if each not in answer.values]
    return next((each for each in throws if challenges.judge(task, answer, each) is Outcome.WON), 0)
