"""The prompts about Actions: saying that someone did one, and voting on it."""

from core.actions import is_refereed
from core.columns import Column
from core.events import Event
from core.preview import failure_brings_else
from core.questions import VerdictQuestion
from core.view import View
from core.words.actions import quoted_action
from core.words.grammar import capitalised
from core.words.language import Language
from core.words.rules import effects_label
from net.messages.events import BallotKind
from net.messages.notices import Ballot, Update
from net.messages.requests import MakeClaim, Vote
from net.presenter.offer import Choice, Gesture, Prompt, pawn_picture
from net.presenter.roster import Roster


def claim_prompt(update: Update, roster: Roster, row: int, foreseen: tuple[Event, ...] = ()) -> Prompt:
    """`foreseen` is what follows if the player whose turn it is did it."""
    say, choices = roster.language.say, []
    for seat, name in enumerate(roster.names):
        if seat not in update.by_coin:
            label = say("I did it") if seat == roster.you else say("{name} did it", name=name)
            is_own = seat in update.seats
            consequence = say("The others vote") if is_own else say("They admit it, or contest it")
        elif seat in update.seats:
            label = say("Try it")
            consequence = say("Nobody is here to judge, so a coin decides: once, on your turn")
        else:
            continue
        speaker = seat if seat in update.seats else update.seats[0]
        claim = MakeClaim(speaker, seat, update.view.rules[row].serial)
        events = foreseen if seat == update.view.active else ()
        choices.append(Choice(label, claim, pawn_picture(roster.pawns[seat]), consequence, events=events))
    actions = _actions_at_stake(roster.language, update.view, row, verdict=False)
    title = say("Rule {number}: who did it? {actions}", number=row + 1, actions=actions)
    return Prompt(title, (*choices, Choice(say("Never mind"), Gesture.NEVER_MIND, "close")))


def ballot_prompt(update: Update, ballot: Ballot, roster: Roster, juror: int | None = None) -> Prompt:
    """`juror` is the reader's id, if they are a spectator."""
    say, name, verdict = roster.language.say, roster.names[ballot.about], ballot.kind is BallotKind.VERDICT
    actions = _actions_at_stake(roster.language, update.view, ballot.row, verdict=verdict)
    title = say("Did {name} do it? {actions}", name=name, actions=actions)
    if ballot.answering and ballot.about in update.seats:
        return _accused_prompt(update, ballot, roster, actions)
    voter = next((seat for seat in ballot.waiting if seat in update.seats), None)
    if voter is None and juror not in ballot.jurors:
        if verdict and ballot.about in update.seats:
            title = say("Your challenge: {actions}", actions=actions)
        return Prompt(title, (), _awaited(ballot, roster))
    if_done, if_not = _stakes(roster.language, update.view, ballot)
    choices = (
        Choice(say("Yes, done"), Vote(voter or 0, True, ballot.serial), "check", if_done),
        Choice(say("No, not done"), Vote(voter or 0, False, ballot.serial), "cross", if_not),
    )
    note = _awaited(ballot, roster) if voter is None else say("Everyone but {name} decides.", name=name)
    return Prompt(title, choices, note)


def _awaited(ballot: Ballot, roster: Roster) -> str:
    say = roster.language.say
    if ballot.answering:
        return say("Waiting for {name} to admit it or contest it.", name=roster.names[ballot.about])
    if ballot.jurors:
        return say("The players disagree, so the spectators decide.")
    return say("Waiting for the vote of: {names}", names=roster.names_of(ballot.waiting))


def _accused_prompt(update: Update, ballot: Ballot, roster: Roster, actions: str) -> Prompt:
    say, accuser = roster.language.say, roster.names[ballot.by or 0]
    title = say("{name} says that you did it: {actions}", name=accuser, actions=actions)
    if roster.you is None:
        title = say("{name} — {question}", name=roster.names[ballot.about], question=title)
    people = {seat for seat, player in enumerate(update.players) if player.is_person and player.connected}
    if people - {ballot.about, ballot.by}:
        then = say("The others vote")
    else:
        then = say("Any spectators vote, or else a coin decides")
    if_done, _ = _stakes(roster.language, update.view, ballot)
    choices = (
        Choice(say("I admit it"), Vote(ballot.about, True, ballot.serial), "check", if_done),
        Choice(say("I contest it"), Vote(ballot.about, False, ballot.serial), "cross", then),
    )
    return Prompt(title, choices)


def _actions_at_stake(language: Language, view: View, row: int, *, verdict: bool) -> str:
    """The Actions that a verdict is about, or else those in the rule's IF."""
    rule, question = view.rules[row], view.question
    if verdict and isinstance(question, VerdictQuestion):
        cards, times = tuple(rule.laid[place] for place in question.places), question.times
    else:
        cards, times = rule.column(Column.IF), 1
    judged = [laid.action for laid in cards if laid.action and not is_refereed(laid.action)]
    text = " + ".join(quoted_action(language, action) for action in judged)
    return text if times == 1 else f"{text} × {times}"


def _stakes(language: Language, view: View, ballot: Ballot) -> tuple[str, str]:
    """What follows if the Action was done, and if it was not."""
    say, rule, question = language.say, view.rules[ballot.row], view.question
    effects = effects_label(language, rule)
    applies = capitalised(say("Rule {number} applies: {effects}", number=ballot.row + 1, effects=effects))
    if ballot.kind is not BallotKind.VERDICT or not isinstance(question, VerdictQuestion):
        if rule.needs or rule.excuse:
            applies = say("It counts for this turn, with the rule's other conditions")
        return applies, say("Nothing happens")
    if question.excuse:
        if rule.offers_roll:
            return say("A roll of the die may then replace the rule"), applies
        return say("The rule does nothing"), applies
    if failure_brings_else(view):
        return say("The game goes on"), say("The ELSE column applies")
    return say("The game goes on"), say("No penalty this time")
