"""Of all that a player could be offered, what comes first."""

from dataclasses import replace

from core.moves import Move
from core.words.refusals import refusal_text
from net.messages.notices import LinkState
from net.messages.requests import Play
from net.presenter import draft_words, hints, hosts, pause, recap, setting_off, turn, votes
from net.presenter.challenges import challenge_offer
from net.presenter.foresight import shows_rolls
from net.presenter.offer import ActionForm, Choice, Gesture, Offer, Prompt, ScreenGesture, Slots, Status, Tone
from net.presenter.questions import Questions
from net.presenter.situation import Situation
from net.presenter.visible_hand import show_hand


def offer_in(now: Situation) -> Offer:
    if now.display.rerunning:
        return recap.rerun_offer(now)
    if halted := hosts.going_on_offer(now) or pause.paused_offer(now):
        return halted
    offer = challenge_offer(now) or setting_off.previewed(now, hints.guided(now, _most_pressing(now)))
    if now.client.status.state is LinkState.RECONNECTING and offer.primary.request is None and not now.go:
        offer = replace(offer, primary=Choice(now.language.say("Waiting for the host…"), decisive=False))
    if not (now.display.busy or now.can_skip_ahead) or isinstance(offer.page, ActionForm) or now.go:
        return offer
    skip = Choice(now.language.say("Fast-forward"), ScreenGesture.FAST_FORWARD, decisive=False)
    return replace(offer, primary=skip, secondary=offer.secondary if isinstance(offer.page, Slots) else None)


def aside_prompt(now: Situation) -> Prompt | None:
    """None once the question that the player opened has lapsed."""
    update, view, aside = now.display.update, now.view, now.aside
    if isinstance(aside, Move):
        if view and view.seat is not None and aside in view.legal and view.question is None:
            return Questions(now.display, view.seat).confirm(aside)
    elif aside is not None and not update.over:
        for row, rule in enumerate(update.view.rules):
            if rule.serial == aside.serial:
                return setting_off.prompt(now, row)
    return None


def _most_pressing(now: Situation) -> Offer:
    prompt, say = aside_prompt(now) or (_question(now) if now.ready else None), now.language.say
    if prompt is not None and not prompt.open_hand:
        return _asking(now, prompt)
    if now.writing is not None and (column := now.draft.column_of(now.writing)) is not None:
        keep = Choice(say("Keep this Action"), ScreenGesture.KEEP_ACTION)
        return Offer(ActionForm(column), keep, Choice(say("Cancel"), Gesture.CANCEL_ACTION))
    if now.carrying or (not now.draft.empty and now.sent is None):
        return _drafting(now)
    return _resting(now) if prompt is None else _asking(now, prompt)


def _question(now: Situation) -> Prompt | None:
    update, roster, seat = now.display.update, now.display.roster, now.seat.awaited
    if update.ballot is not None:
        juror = None if now.client.lobby is None else now.client.lobby.own_id
        return votes.ballot_prompt(update, update.ballot, roster, juror)
    if seat is None or (prompt := Questions(now.display, seat).prompt()) is None:
        return None
    return prompt if roster.you is not None else now.seat.hand_over(prompt, update, seat, roster)


def _asking(now: Situation, prompt: Prompt) -> Offer:
    status = _or_remark(now, prompt.note)
    if not prompt.choices:
        return Offer(prompt, _waiting(now), status=status)
    instead = _turn_choices(now)[:1] if prompt.open_hand else []
    answers = [*prompt.choices, *instead]
    wording, pointed = now.pointed or (None, 0)
    selected = pointed if wording == prompt.wording else prompt.default
    selected = _default(now, answers) if selected is None else selected
    other = answers[0 if selected == len(prompt.choices) else -1].as_button() if instead else None
    return Offer(prompt, answers[selected].as_button(), other, status, selected)


def _default(now: Situation, choices: list[Choice]) -> int:
    return now.defaults.pick(choices, now.display.update.views, now.draft, now.meant)


def _drafting(now: Situation) -> Offer:
    draft, view, language = now.draft, now.view, now.language
    page = Slots(sentence=draft_words.sentence(language, draft))
    if draft.empty or view is None or view.seat is None:
        put_back = Choice(language.say("Put the card back"), ScreenGesture.PUT_CARD_BACK, decisive=False)
        return Offer(page, put_back, status=_or_remark(now, language.say("Put it in a slot that is lit.")))
    status, refusal, events = draft_words.assess(draft, view, now.display.roster.addressing(view.seat))
    label = draft_words.play_label(language, draft)
    if refusal is None:
        primary = Choice(label, Play(view.seat, draft.move(), now.display.update.number), events=events)
    else:
        primary = Choice(label, Status(refusal_text(language, refusal), Tone.BAD), decisive=False)
    take_back = Choice(language.say("Take my cards back"), Gesture.CLEAR_DRAFT)
    return Offer(page, primary, take_back, _or_remark(now, *status))


def _resting(now: Situation) -> Offer:
    display, view, awaited = now.display, now.view, now.seat.awaited
    choices = _turn_choices(now) if now.ready else []
    if len(choices) > 1 and _default(now, choices):
        choices.reverse()
    if display.update.over:
        choices = [Choice(now.language.say("See the result"), ScreenGesture.SEE_RESULT)]
    elif awaited is not None and awaited != now.seat.shown and now.ready:
        # Nobody plays blind while somebody else is looking at their own cards.
        choices = [*(choices[:1] if view is None else ()), show_hand(display.roster, awaited)]
    primary, secondary = choices[0] if choices else _waiting(now), choices[1] if len(choices) > 1 else None
    if display.spotlight is not None and not now.remark.text and (display.busy or not choices):
        return Offer(display.spotlight, primary, secondary)
    if display.update.over:
        invitation = turn.waiting_for(display.update, display.roster)
    else:
        invitation = turn.invitation(view, display.position.active, display.roster, by_taps=now.by_taps)
    tip = turn.way_up(now.language, view) if view is not None and now.ready and choices else ""
    if shows_rolls(now) and view is not None and len(view.hand) >= 2:
        tip = ""  # The dice leave one line, and with cards to lay, the invitation is the more useful.
    page = Slots(invitation, draft_words.sentence(now.language, now.draft))
    return Offer(page, primary, secondary, _or_remark(now, tip))


def _turn_choices(now: Situation) -> list[Choice]:
    view, number = now.acting, now.display.update.number
    if view is None or view.seat is None:
        return []
    labels = turn.turn_labels(now.language, view).items()
    return [Choice(label, Play(view.seat, move, number)) for move, label in labels if move in view.legal]


def _waiting(now: Situation) -> Choice:
    label = "…" if now.sent else turn.waiting_for(now.display.update, now.display.roster)
    return Choice(label, decisive=False)


def _or_remark(now: Situation, text: str, tone: Tone = Tone.PLAIN) -> Status:
    return now.remark if now.remark.text else Status(text, tone)
