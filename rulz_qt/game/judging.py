"""The prompts about Actions: saying that someone did one, and voting on it."""

from collections.abc import Callable
from functools import partial

from core.actions import is_refereed
from core.columns import Column
from core.questions import VerdictQuestion
from core.view import View
from core.words.actions import action_text
from core.words.grammar import capitalised
from core.words.rules import effects_label
from net.messages.events import BallotKind
from net.messages.notices import Ballot, Update
from net.presenter.roster import Roster
from rulz_qt.game.prompts import pawn
from rulz_qt.i18n import language, translate
from rulz_qt.rule_table.choice_page import Choice, Prompt, glyph


def actions_at_stake(view: View, row: int, *, verdict: bool) -> str:
    """The Actions that a verdict is about, or else those in the rule's IF."""
    rule, question = view.rules[row], view.question
    if verdict and isinstance(question, VerdictQuestion):
        cards, times = tuple(rule.laid[place] for place in question.places), question.times
    else:
        cards, times = rule.column(Column.IF), 1
    quoted = translate("“{action}”")
    judged = [laid.action for laid in cards if laid.action and not is_refereed(laid.action)]
    text = " + ".join(quoted.format(action=action_text(language(), action)) for action in judged)
    return text if times == 1 else f"{text} × {times}"


def claim_prompt(
    update: Update, roster: Roster, row: int, claim: Callable[[int, int], None], cancel: Callable[[], None]
) -> Prompt:
    """`claim` takes who speaks, and about whom."""
    choices = []
    for seat, player in enumerate(update.players):
        if seat in update.seats and seat in update.by_coin:
            label = translate("Try it")
            consequence = translate("Nobody is here to judge, so a coin decides: once, on your turn")
        elif seat in update.seats:
            mine = translate("I did it")
            label = mine if seat == roster.you else translate("{name} did it").format(name=roster.names[seat])
            consequence = translate("The others vote")
        elif seat not in update.by_coin:
            label = translate("{name} did it").format(name=roster.names[seat])
            consequence = translate("The others vote")
        else:
            continue
        speaker = seat if seat in update.seats else update.seats[0]
        choices.append(Choice(label, consequence, partial(claim, speaker, seat), pawn(player.pawn)))
    never_mind = Choice(translate("Never mind"), "", cancel, glyph("close"))
    title = translate("Rule {number}: who did it? {actions}")
    title = title.format(number=row + 1, actions=actions_at_stake(update.view, row, verdict=False))
    return Prompt(title, (*choices, never_mind))


def ballot_prompt(
    update: Update, ballot: Ballot, roster: Roster, vote: Callable[[int, bool], None]
) -> Prompt:
    view, name = update.view, roster.names[ballot.about]
    verdict = ballot.kind is BallotKind.VERDICT
    actions = actions_at_stake(view, ballot.row, verdict=verdict)
    voter = next((seat for seat in ballot.waiting if seat in update.seats), None)
    if voter is None:
        if verdict and ballot.about in update.seats:
            title = translate("Your challenge: {actions}")
        else:
            title = translate("Did {name} do it? {actions}")
        note = translate("Waiting for the vote of: {names}")
        note = note.format(names=", ".join(roster.names[seat] for seat in ballot.waiting))
        return Prompt(title.format(name=name, actions=actions), (), note)
    if_done, if_not = _stakes(view, ballot)
    choices = (
        Choice(translate("Yes, done"), if_done, partial(vote, voter, True), glyph("check")),
        Choice(translate("No, not done"), if_not, partial(vote, voter, False), glyph("cross")),
    )
    title = translate("Did {name} do it? {actions}").format(name=name, actions=actions)
    return Prompt(title, choices, translate("Everyone but {name} decides.").format(name=name))


def _stakes(view: View, ballot: Ballot) -> tuple[str, str]:
    """What follows if the Action was done, and if it was not."""
    rule, question = view.rules[ballot.row], view.question
    applies = translate("Rule {number} applies: {effects}")
    applies = capitalised(applies.format(number=ballot.row + 1, effects=effects_label(language(), rule)))
    nothing = translate("Nothing happens")
    if ballot.kind is not BallotKind.VERDICT or not isinstance(question, VerdictQuestion):
        if rule.needs or rule.excuse:
            return translate("It counts for this turn, with the rule's other conditions"), nothing
        return applies, nothing
    if question.excuse:
        if rule.offers_roll:
            return translate("A roll of the die may then replace the rule"), applies
        return translate("The rule does nothing"), applies
    goes_on = translate("The game goes on")
    punished = (
        rule.else_from < len(rule.effects) and view.run is not None and view.run.effect < rule.else_from
    )
    if punished and view.run is not None and view.run.seat == ballot.about:
        return goes_on, translate("The ELSE column applies")
    return goes_on, translate("No penalty this time")
