"""When a phone buzzes."""


from core.questions import CheatQuestion
from net.messages.notices import Countdowns
from net.presenter import seat_changes
from net.presenter.offer import Prompt
from net.presenter.presenter import Presenter


def call(now: Presenter) -> str:
    """Empty unless the reader is wanted. It changes when they are wanted anew, and betrays no card."""
    update = now.display.update
    view, ballot = update.view, update.ballot
    if update.over:
        return f"over {update.game}"
    if update.wishes and update.seats and set(update.wishes).isdisjoint(update.seats):
        return "stop"
    if seat_changes.consent(now.language, now.client):
        return "consent"
    if now.paused_by is not None or any(update.players[seat].stand_in for seat in update.seats):
        return ""
    if ballot is not None:
        page = now.offer().page
        return f"vote {ballot.serial}" if isinstance(page, Prompt) and page.choices else ""
    if update.trial is not None:
        return f"challenge {update.trial.serial}" if now.next_go else ""
    own = now.view
    if own is not None and own.seat == view.active:
        return f"turn {view.turn}"
    if own is None or own.asked != own.seat or not own.legal:
        return ""
    is_secret = isinstance(own.question, CheatQuestion) and update.countdowns is Countdowns.BRISK
    return "" if is_secret else f"question {update.number}"
