"""What is offered round a challenge: the briefing, the go itself, the wait, and how it came out."""

from core.challenges import Answer, Outcome, Task
from core.preview import failure_brings_else
from core.questions import VerdictQuestion
from core.words.challenges import challenge_name
from core.words.language import marked
from net.messages.events import ChallengePlayed
from net.messages.notices import Trial
from net.messages.requests import AnswerChallenge, StartChallenge
from net.presenter.offer import ChallengeCard, Choice, Gesture, Offer, ScreenGesture, Status, Tone
from net.presenter.roster import Roster
from net.presenter.situation import Situation
from net.presenter.table_events import attempt_text

#: The share of the time for showing a go that passes before its outcome is known.
SUSPENSE = 0.4

_OUTCOMES = {
    Outcome.WON: (marked("Challenge won!"), Tone.GOOD),
    Outcome.LOST: (marked("Challenge lost!"), Tone.BAD),
    Outcome.TIED: (marked("A tie: once more!"), Tone.PLAIN),
}
_FOR_THE_RIVAL = _OUTCOMES | {
    Outcome.WON: (marked("You lose the duel."), Tone.PLAIN),
    Outcome.LOST: (marked("You win the duel!"), Tone.GOOD),
}


def challenge_offer(now: Situation) -> Offer | None:
    """Somebody else's challenge does not interrupt a player who is busy with a card."""
    roster, trial, go = now.display.roster, now.trial, now.next_go
    if go is None and (now.carrying or now.at_form):
        return None
    if now.display.attempt is not None:
        return _outcome(now.display.attempt, roster, revealed=not now.display.suspense_ms)
    if trial is None:
        return None
    title = _title(roster, trial.seat, trial.rival, trial.task)
    if trial.needed > 1:
        title += " " + now.language.say("({number} of {count})", number=trial.passed + 1, count=trial.needed)
    card = ChallengeCard(title, trial.task, _pawns(roster, trial.seat, trial.rival))
    if go is None:
        return _watching(now, card, trial)
    return _playing(now, card, trial, go[1]) if now.go else _briefing(now, card, trial, go[1])


def suspense_share(attempt: ChallengePlayed, roster: Roster) -> float:
    """None for a go that was given up, or for the reader's own at a game of skill: they know."""
    is_known = attempt.seat == roster.you and not attempt.task.challenge.luck
    return SUSPENSE if attempt.answer.values and not is_known else 0


def _title(roster: Roster, seat: int, rival: int | None, task: Task) -> str:
    say, challenge = roster.language.say, challenge_name(roster.language, task.name)
    if rival is not None:
        return say("Duel: {name} against {rival}", name=roster.name(seat), rival=roster.name(rival))
    if seat == roster.you:
        return say("Your challenge: {challenge}", challenge=challenge)
    return say("Challenge for {name}: {challenge}", name=roster.names[seat], challenge=challenge)


def _pawns(roster: Roster, *seats: int | None) -> tuple[int, ...]:
    return tuple(roster.pawns[seat] for seat in seats if seat is not None)


def _watching(now: Situation, card: ChallengeCard, trial: Trial) -> Offer:
    roster, say = now.display.roster, now.language.say
    others = tuple(seat for seat in trial.waiting if (trial.serial, seat) not in now.answered)
    if not others:
        return Offer(card, Choice("…", decisive=False))
    if set(trial.waiting) <= set(trial.started):
        words = say("Playing now: {names}", names=roster.names_of(others))
    else:
        words = say("Getting ready: {names}", names=roster.names_of(others))
    waiting = Choice(say("Waiting for {name}…", name=roster.names[others[0]]), decisive=False)
    return Offer(card, waiting, status=Status(words))


def _briefing(now: Situation, card: ChallengeCard, trial: Trial, seat: int) -> Offer:
    update, roster, say, number = now.display.update, now.display.roster, now.language.say, trial.row + 1
    if trial.rival in update.seats and trial.seat in update.seats:
        words = say("{name} picks in secret: look away!", name=roster.names[seat])
    elif seat == trial.rival:
        rival = marked("Rule {number} makes you the rival of {name}. You have nothing to lose.")
        words = say(rival, number=number, name=roster.names[trial.seat])
    elif isinstance(update.view.question, VerdictQuestion) and update.view.question.excuse:
        words = say("This is your way out of rule {number}.", number=number)
    elif failure_brings_else(update.view):
        words = say("If you fail, the ELSE of rule {number} applies.", number=number)
    else:
        words = say("No penalty this time: it is for the glory.")
    label = say("Ready!") if roster.you is not None else say("{name}: ready!", name=roster.names[seat])
    return Offer(card, Choice(label, StartChallenge(seat, trial.serial)), status=Status(words))


def _playing(now: Situation, card: ChallengeCard, trial: Trial, seat: int) -> Offer:
    """The front end times the go, says which keys play it, and gives its answer to `Presenter.answer`."""
    say = now.language.say
    if trial.task.challenge.luck:
        primary = Choice(say("Pick for me"), Gesture.PICK_FOR_ME)
    elif trial.task.name == "needle":
        primary = Choice(say("Stop!"), ScreenGesture.STOP_NEEDLE)
    else:
        primary = Choice(say("Your go!"), ScreenGesture.GO_TO_KEYS, decisive=False)
    give_up = Choice(say("Give up"), AnswerChallenge(seat, trial.serial, Answer()))
    return Offer(card, primary, None if seat == trial.rival else give_up)


def _outcome(attempt: ChallengePlayed, roster: Roster, *, revealed: bool) -> Offer:
    title, status = _title(roster, attempt.seat, attempt.rival, attempt.task), Status()
    if revealed:
        is_rival = attempt.rival is not None and attempt.rival == roster.you
        verdict, tone = (_FOR_THE_RIVAL if is_rival else _OUTCOMES)[attempt.outcome]
        title, status = roster.language.say(verdict), Status(attempt_text(attempt, roster), tone)
    card = ChallengeCard(title, attempt.task, _pawns(roster, attempt.seat, attempt.rival), attempt)
    return Offer(card, Choice("…", decisive=False), status=status)
