"""The expert's hint: its words, its steps, and the gold button that makes the next of them."""

from dataclasses import replace
from typing import NamedTuple

from core import listening
from core.bots.coach import Hint, percent
from core.columns import Column
from core.moves import ON_A_ROW, Kind, Move
from core.view import View
from core.words.grammar import quoted
from core.words.intents import advice_text, routine_advice_text
from net.messages.requests import Play
from net.presenter import setting_off
from net.presenter.draft import DRAFTED
from net.presenter.labels import move_label
from net.presenter.offer import Choice, Gesture, Offer, Prompt, Slots, Status, Tone
from net.presenter.plan import Step
from net.presenter.situation import Situation

_TURN_MOVES = (Kind.DRAW, Kind.ROLL, Kind.END)


class Steps(NamedTuple):
    """Each is worded as the button that makes it."""

    labels: tuple[str, ...] = ()
    #: The index of the next.
    at: int = 0


def hint_text(now: Situation, view: View, hint: Hint) -> str:
    """A hint to play cards has been laid out in the draft."""
    language, say, roster = now.language, now.language.say, now.display.roster
    label = _label(now, view, hint.move)
    if view.may_build and not (now.draft.empty or _is_drafted(view, hint.move)):
        # The draft is the player's work, and theirs to give up.
        advice = say("Hint: take your cards back, then {move}.", move=quoted(language, label))
    else:
        advice = say("Hint: {move}.", move=label)
    if hint.intent:
        reason = advice_text(hint.intent, roster.addressing(view.seat))
    else:
        reason = routine_advice_text(language, hint.move, view)
    if hint.chance in (0, 1):
        chance = say("Your chance of winning: {percent}%.", percent=percent(hint.chance))
    else:
        chance = say("Your chance of winning: about {percent}%.", percent=percent(hint.chance))
    return f"{advice} {reason} {chance}"


def follow(now: Situation, aside: Prompt | None) -> None:
    """Go on to the step that the game has come to, or let go of a plan that the player or luck has left."""
    plan = now.plan
    if plan is None:
        return
    update, view = now.display.update, now.view
    index = None if view is None or update.over or not update.hints_allowed else plan.index_for(view)
    if view is None or index is None:
        now.plan = None
    elif now.deciding is not None and not update.claims:
        if index != plan.at:
            plan.go_to(index)
            if _is_drafted(view, plan.move):
                now.draft.suggest(plan.move, view.rules)
        if not _is_followed(now, view, plan.move, plan.own_draft, aside):
            now.plan = None


def guided(now: Situation, offer: Offer) -> Offer:
    """With the plan on the board, and its next step on the gold button."""
    plan, view, page = now.plan, now.deciding, offer.page
    if plan is None or view is None or now.display.update.claims or now.carrying:
        return offer
    move = plan.move
    if _is_drafted(view, move) or (now.aside is not None and move.kind is Kind.DECLARE):
        return replace(offer, foreseen=plan.events)
    if isinstance(page, Slots) and not now.draft.empty:
        take_back = Choice(now.language.say("Take my cards back"), Gesture.CLEAR_DRAFT)
        return replace(offer, primary=take_back, secondary=offer.primary, foreseen=plan.events)
    step = _choice(now, view, move)
    if step is None or not isinstance(page, Slots | Prompt):
        return offer
    others = [each for each in (offer.primary, offer.secondary) if each and each.move and each.move != move]
    secondary = next((each for each in others if each.move and each.move.kind in _TURN_MOVES), None)
    offer, pointed_at = replace(offer, primary=step, secondary=secondary, foreseen=plan.events), offer.preview
    if isinstance(page, Slots):
        advice = Status(now.language.say("Hint: {move}.", move=step.label), Tone.HINT)
        return offer if now.remark.text else replace(offer, status=advice)
    advised = next((index for index, each in enumerate(page.choices) if each.move == move), None)
    if now.pointed and now.pointed[0] == page.wording and now.pointed[1] != advised:
        return replace(offer, advised=advised, foreseen=pointed_at)
    return replace(offer, advised=advised, selected=len(page.choices) if advised is None else advised)


def steps(now: Situation) -> Steps:
    """A plan of one move needs no list."""
    plan = now.plan
    if plan is None or len(plan.steps) == 1 or plan.at < 0:
        return Steps()
    done = [_label(now, step.view, step.move) for step in plan.steps[: plan.at]]
    to_come = [_label_ahead(now, step, plan.steps[plan.at].view) for step in plan.steps[plan.at :]]
    return Steps((*done, *to_come), plan.at)


def step_on(now: Situation, serial: int) -> int:
    """The number of the next step that concerns this rule, or 0."""
    plan = now.plan
    if plan is None or len(plan.steps) == 1:
        return 0
    for number, (move, view) in enumerate(plan.steps, 1):
        if number > plan.at and move.kind in ON_A_ROW and view.rules[move.row].serial == serial:
            return number
    return 0


def _is_drafted(view: View, move: Move) -> bool:
    return view.may_build and move.kind in DRAFTED


def _label(now: Situation, view: View, move: Move) -> str:
    if move.kind is Kind.CHEAT and _is_drafted(view, move):
        return now.language.say("Play Cheat")
    return move_label(now.display.roster, view, move)


def _label_ahead(now: Situation, step: Step, shown: View) -> str:
    """With the rules numbered as they are shown, since laying one may push the others up."""
    move, view = step
    if move.kind not in ON_A_ROW or _is_drafted(view, move):
        return _label(now, view, move)
    serials, rule = [each.serial for each in shown.rules], view.rules[move.row]
    if rule.serial in serials:
        return move_label(now.display.roster, view, move, serials.index(rule.serial) + 1)
    if move.kind is Kind.APPLY:
        return now.language.say("Apply your new rule")
    if move.kind is Kind.CHEAT:
        return now.language.say("Play Cheat")
    return _label(now, view, move) if listening.is_automatic(rule) else now.language.say("Try its Action")


def _is_followed(now: Situation, view: View, move: Move, own_draft: Move, aside: Prompt | None) -> bool:
    is_its_action = move.kind is Kind.DECLARE and now.aside == view.rules[move.row]
    if aside is not None and not (is_its_action or any(each.move == move for each in aside.choices)):
        return False
    if _is_drafted(view, move):
        return now.draft.move() == move
    return (now.draft.empty or now.draft.move() == own_draft) and _choice(now, view, move) is not None


def _choice(now: Situation, view: View, move: Move) -> Choice | None:
    """None if the table would not take the move, as after an Action that did not count."""
    assert view.seat is not None
    label = move_label(now.display.roster, view, move)
    if move in view.legal:
        return Choice(label, Play(view.seat, move, now.display.update.number))
    if move.kind is not Kind.DECLARE:
        return None
    awaited = listening.actions_in(view.rules[move.row], Column.IF)
    if not view.has_rolled and all(action.kind == "slow" for action in awaited):
        return Choice(label, decisive=False)
    return setting_off.saying(now, view, move.row)
