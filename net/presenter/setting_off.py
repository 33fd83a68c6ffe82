"""The rules that a player can set off at will, and how. The engine plays each way out on their view."""

from dataclasses import replace
from typing import NamedTuple

from core import listening, moves
from core.actions import NOTICED_KINDS, Action
from core.bits import has
from core.bots.laying import moment_facts
from core.cards import Half
from core.columns import Column
from core.events import Event
from core.moves import Kind, Move
from core.preview import foresee
from core.rule import placement_problem
from core.view import View
from core.words.actions import action_by_title, action_predicate
from core.words.grammar import capitalised, listed
from core.words.language import Form, marked
from net.messages.requests import Say
from net.presenter import votes
from net.presenter.labels import move_label
from net.presenter.offer import Choice, Gesture, Offer, Prompt, Slots, Status, Tone
from net.presenter.questions import Questions
from net.presenter.rule_preview import preview_rule
from net.presenter.situation import Situation

_HOW = {
    Kind.DISCARD: marked("Discard a card to set off rule {number}."),
    Kind.DROP_TOKEN: marked("Give up a token to set off rule {number}."),
    Kind.DECLARE: marked("{do} to set off rule {number}."),
}


class _Foreseen(NamedTuple):
    words: str
    events: tuple[Event, ...]


def ways(view: View, row: int) -> list[Move]:
    """The moves of the player whose turn it is, after any one of which this rule is newly triggered."""
    if not view.may_build or view.must_apply or has(view.triggered, row):
        return []
    rule, found = view.rules[row], []
    if rule.needs & Half.DISCARD.bit:
        found += [move for move in view.legal if move.kind is Kind.DISCARD]
    if rule.needs & Half.LOSE_TOKEN.bit and moves.DROP_TOKEN in view.legal:
        found.append(moves.DROP_TOKEN)
    if rule.needs_action and (moves.declare(row) in view.legal or _to_say(view, row)):
        found.append(moves.declare(row))
    return [move for move in found if has(foresee(view, [move]).view.triggered, row)]


def how(now: Situation, row: int) -> str:
    """What would set the rule off, for its row. Empty if nothing would."""
    found, language = _open_ways(now, row), now.language
    if not found:
        return ""
    # Only what the table notices reads as an order in every language.
    deeds = [
        (action_predicate if action.kind in NOTICED_KINDS else action_by_title)(language, action, Form.YOU)
        for action in listening.actions_in(now.display.update.view.rules[row], Column.IF)
    ]
    do = capitalised(listed(language, deeds)) if deeds else ""
    return language.say(_HOW[found[0].kind], do=do, number=row + 1)


def live_halves(now: Situation) -> frozenset[Half]:
    """Those of the hand that, alone in the IF of a new rule, would trigger it at once."""
    view = now.deciding
    if view is None or not now.foresight or not view.may_build:
        return frozenset()
    facts, found = moment_facts(view), set()
    for index, card in enumerate(view.hand):
        others = (half for other in view.hand[:index] + view.hand[index + 1 :] for half in other)
        if not all(placement_problem(Column.THEN, half, first=True) for half in others):
            found |= {half for half in card if facts & half.bit}
    return frozenset(found)


def prompt(now: Situation, row: int) -> Prompt | None:
    """What a row's button opens: how to set the rule off, or else who did its Action."""
    update, view, found, say = now.display.update, now.view, _open_ways(now, row), now.language.say
    rule = update.view.rules[row]
    is_claimed = rule.needs_action and not listening.is_automatic(rule)
    if not found or view is None or view.seat is None:
        return votes.claim_prompt(update, now.display.roster, row) if is_claimed else None
    words, events = _foreseen(now, view, found[0], row)
    if is_claimed and moves.declare(row) in found:
        return replace(votes.claim_prompt(update, now.display.roster, row, events), note=words)
    questions, choices = Questions(now.display, view.seat), []
    for move in found:
        choice = saying(now, view, row) if move.kind is Kind.DECLARE else questions.giving_up(move)
        choices += [replace(choice, consequence="", events=events)] if choice else []
    never_mind = Choice(say("Never mind"), Gesture.NEVER_MIND, "close")
    return Prompt(how(now, row), (*choices, never_mind), words, takes_a_card=found[0].card is not None)


def saying(now: Situation, view: View, row: int) -> Choice | None:
    """Sends the word or the reaction that the rule listens for."""
    if (action := _to_say(view, row)) is None:
        return None
    text, reaction = _line(action)
    return Choice(
        move_label(now.display.roster, view, moves.declare(row)), Say(text, view.seat, reaction), "chat"
    )


def previewed(now: Situation, offer: Offer) -> Offer:
    """With what the rule under the pointer would do, unless the player is busy with something else."""
    view, row = now.view, now.previewed_row
    if view is None or not isinstance(offer.page, Slots) or now.carrying or not now.draft.empty:
        return offer
    if not (found := _open_ways(now, row)):
        return offer
    words, events = _foreseen(now, view, found[0], row)
    return replace(offer, status=Status(f"{how(now, row)} {words}", Tone.TRIGGER), foreseen=events)


def _open_ways(now: Situation, row: int) -> list[Move]:
    view, update = now.deciding, now.display.update
    # A claim that the table holds is played first, and may change anything.
    if view is None or not now.foresight or update.claims or not 0 <= row < len(view.rules):
        return []
    return ways(view, row)


def _to_say(view: View, row: int) -> Action | None:
    """The one word or reaction that this rule waits for, if no older rule would answer to it first."""
    rule = view.rules[row]
    awaited = listening.listened_for([rule], Column.IF)
    if len(awaited) != 1 or awaited[0].kind == "slow" or not listening.is_automatic(rule):
        return None
    action = awaited[0]
    return action if _rows_hearing(view, action)[:1] == [row] else None


def _rows_hearing(view: View, action: Action) -> list[int]:
    heard = listening.in_chat(view.rules, *_line(action))
    return [
        row
        for row, rule in enumerate(view.rules)
        if not has(view.declared[view.active], row)
        and listening.is_automatic(rule)
        and any(deed in heard for deed in listening.actions_in(rule, Column.IF))
    ]


def _line(action: Action) -> tuple[str, str]:
    """The text and the reaction of the line of chat that does it."""
    return (str(action["word"]), "") if action.kind == "word" else ("", str(action["name"]))


def _foreseen(now: Situation, view: View, way: Move, row: int) -> _Foreseen:
    """What the rule itself would do. That is the same whichever card is discarded."""
    language = now.language
    outcome, proviso, events = preview_rule(view, way, row, now.display.roster.addressing(view.seat))
    words = f"{capitalised(outcome)}."
    if way.kind is Kind.DECLARE:
        if (action := _to_say(view, row)) is None:
            words = language.say("If your Action counts, {outcome}.", outcome=outcome)
        elif others := [other + 1 for other in _rows_hearing(view, action)[1:]]:
            also = language.plural(
                "Rule {numbers} listens for it too.", "Rules {numbers} listen for it too.", len(others)
            )
            proviso += " " + language.fill(also, numbers=listed(language, others))
    return _Foreseen(words + proviso, events)
