"""Who at this screen has a challenge to play, and what the bench and the buttons offer them."""

from random import Random

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QApplication

from core.challenges import Answer, Outcome, Task
from core.questions import VerdictQuestion
from core.view import View
from core.words.challenges import challenge_name
from net.client import Client
from net.messages.events import ChallengePlayed
from net.messages.notices import Notice, Trial, Update
from net.presenter.table_events import attempt_text
from rulz_qt.challenges.page import Caption, ChallengePage
from rulz_qt.game.controls import Step
from rulz_qt.game.director import Director
from rulz_qt.game.layout import GameLayout
from rulz_qt.i18n import language, translate
from rulz_qt.rule_table.status import Status, Tone

#: The page, then the primary button and the secondary one.
Offer = tuple[ChallengePage, Step, Step | None]


class Booth(QObject):
    changed = Signal()

    def __init__(self, parts: GameLayout, client: Client, director: Director) -> None:
        super().__init__(parts)
        self._client, self._director, self._primary = client, director, parts.controls.primary
        self.page = ChallengePage(parts.bench)
        parts.bench.add_page(self.page)
        #: (trial, seat) of the go that is on, and of those whose answers are on their way.
        self._playing: tuple[int, int] | None = None
        self._sent: set[tuple[int, int]] = set()
        self.page.answered.connect(self._answer)
        # A click counts on release, which would stop the needle late.
        self._primary.pressed.connect(self._stop_needle)

    def hear(self, notice: Notice) -> None:
        if isinstance(notice, Update) and notice.fresh:
            self._sent.clear()
            self._end_go()

    def offer(self, *, occupied: bool) -> Offer | None:
        """Somebody else's challenge does not take the bench from a player who is `occupied` there."""
        attempt, trial = self._director.beats.attempt, self._trial()
        seat = self._next_player(trial) if trial else None
        if trial is None or self._playing != (trial.serial, seat):
            self._end_go()
        if occupied and seat is None:
            return None
        if attempt is not None:
            self.page.show_attempt(*attempt)
            self.page.show_text(self._outcome(attempt[0], revealed=not attempt[1]))
            return self.page, Step("…", decisive=False), None
        self.page.show_attempt(None)
        if trial is None:
            return None
        if seat is None:
            return self._watching(trial)
        return self._briefing(trial, seat) if self.page.play is None else self._going(trial, seat)

    def _trial(self) -> Trial | None:
        """The one on screen, unless the table has gone on from it."""
        shown, latest = self._director.update.trial, self._client.latest and self._client.latest.trial
        return latest if shown and latest and shown.serial == latest.serial else None

    def _next_player(self, trial: Trial) -> int | None:
        here = self._director.update.seats
        return next((s for s in trial.waiting if s in here and (trial.serial, s) not in self._sent), None)

    def _caption(self, trial: Trial, status: Status) -> Caption:
        title = self._title(trial.seat, trial.rival, trial.task)
        if trial.needed > 1:
            title += " " + translate("({number} of {count})").format(
                number=trial.passed + 1, count=trial.needed
            )
        return Caption(trial.task, self._pawns(trial.seat, trial.rival), title, status)

    def _title(self, seat: int, rival: int | None, task: Task) -> str:
        roster = self._director.roster
        if rival is None:
            yours = translate("Your challenge: {challenge}")
            title = yours if seat == roster.you else translate("Challenge for {name}: {challenge}")
            return title.format(name=roster.names[seat], challenge=challenge_name(language(), task.name))
        title = translate("Duel: {name} against {rival}")
        return title.format(name=roster.voice.name(seat), rival=roster.voice.name(rival))

    def _pawns(self, *seats: int | None) -> tuple[int, ...]:
        return tuple(self._director.roster.pawns[seat] for seat in seats if seat is not None)

    def _watching(self, trial: Trial) -> Offer:
        names = self._director.roster.names
        others = [names[seat] for seat in trial.waiting if (trial.serial, seat) not in self._sent]
        if set(trial.waiting) <= set(trial.started):
            words = translate("Playing now: {names}")
        else:
            words = translate("Getting ready: {names}")
        self.page.show_text(
            self._caption(trial, Status(words.format(names=", ".join(others)) if others else ""))
        )
        label = translate("Waiting for {name}…").format(name=others[0]) if others else "…"
        return self.page, Step(label, decisive=False), None

    def _briefing(self, trial: Trial, seat: int) -> Offer:
        update, roster = self._director.update, self._director.roster
        words = _stakes(update.view, trial, seat).format(number=trial.row + 1, name=roster.names[trial.seat])
        if trial.rival in update.seats and trial.seat in update.seats:
            words = translate("{name} picks in secret: look away!").format(name=roster.names[seat])
        self.page.show_text(self._caption(trial, Status(words)))
        label = translate("Ready!") if roster.you is not None else translate("{name}: ready!")
        return self.page, Step(label.format(name=roster.names[seat]), lambda: self._begin(trial, seat)), None

    def _going(self, trial: Trial, seat: int) -> Offer:
        task, page = trial.task, self.page
        assert page.play is not None
        page.show_text(self._caption(trial, Status(page.play.prompt())))
        give_up = Step(translate("Give up"), lambda: self._answer(Answer()))
        if task.challenge.luck:
            any_answer = task.challenge.imitate(task, True, Random())
            primary = Step(translate("Pick for me"), lambda: self._answer(any_answer))
        elif page.pad:
            primary = Step(translate("Your go!"), page.setFocus, decisive=False)
        else:
            primary = Step(translate("Stop!"), page.press)
        return page, primary, None if seat == trial.rival else give_up

    def _outcome(self, attempt: ChallengePlayed, *, revealed: bool) -> Caption:
        title, status = self._title(attempt.seat, attempt.rival, attempt.task), Status()
        if revealed:
            title, tone = {
                Outcome.WON: (translate("Challenge won!"), Tone.GOOD),
                Outcome.LOST: (translate("Challenge lost!"), Tone.BAD),
                Outcome.TIED: (translate("A tie: once more!"), Tone.PLAIN),
            }[attempt.outcome]
            if attempt.rival is not None and attempt.rival == self._director.roster.you:
                title, tone = {
                    Outcome.WON: (translate("You lose the duel."), Tone.PLAIN),
                    Outcome.LOST: (translate("You win the duel!"), Tone.GOOD),
                }.get(attempt.outcome, (title, tone))
            status = Status(attempt_text(attempt, self._director.roster.voice), tone)
        return Caption(attempt.task, self._pawns(attempt.seat, attempt.rival), title, status)

    def _begin(self, trial: Trial, seat: int) -> None:
        if seat not in trial.started:
            self._client.start_challenge(seat, trial.serial)
        self._playing = (trial.serial, seat)
        self.page.begin()
        self.changed.emit()

    def _stop_needle(self) -> None:
        if self.page.play is not None and not self.page.pad:
            self._primary.setDown(False)
            self.page.press()

    def _answer(self, answer: Answer) -> None:
        if self._playing is not None:
            serial, seat = self._playing
            self._sent.add(self._playing)
            self._client.answer_challenge(seat, serial, answer)
            self._end_go()
            self.changed.emit()

    def _end_go(self) -> None:
        if self._playing is not None:
            self._playing, focused = None, QApplication.focusWidget()
            if focused is not None and self.page.isAncestorOf(focused):
                self._primary.setFocus()
            self.page.end()


def _stakes(view: View, trial: Trial, seat: int) -> str:
    rule, run = view.rules[trial.row], view.run
    if seat == trial.rival:
        return translate("Rule {number} makes you the rival of {name}. You have nothing to lose.")
    if isinstance(view.question, VerdictQuestion) and view.question.excuse:
        return translate("This is your way out of rule {number}.")
    if run is not None and run.seat == seat and run.effect < rule.else_from < len(rule.effects):
        return translate("If you fail, the ELSE of rule {number} applies.")
    return translate("No penalty this time: it is for the glory.")
