"""When the table wants a phone's owner."""

from typing import NamedTuple

from core.questions import CheatQuestion
from net.presenter import attendance, seat_changes
from net.presenter.offer import Prompt
from net.presenter.presenter import Presenter


class Call(NamedTuple):
    #: It changes when they are wanted anew.
    name: str
    #: Whether it takes the place of the tab that they are reading.
    interrupts: bool = True
    #: A buzz would tell the room who holds a Cheat.
    is_secret: bool = False


def table_question(now: Presenter) -> Prompt | None:
    """One that comes before the game's own. Its last choice is the harmless one."""
    update = now.display.update
    if update.wishes and update.seats and set(update.wishes).isdisjoint(update.seats):
        return attendance.stop_prompt(now.language, now.display.roster.names_of(update.wishes))
    return seat_changes.consent(now.language, now.client)


def call(now: Presenter) -> Call | None:
    update, own = now.display.update, now.view
    if update.over:
        return Call(f"over {update.game}")
    if table_question(now):
        return Call("the table")
    if now.paused_by is not None or any(update.players[seat].stand_in for seat in update.seats):
        return None
    if update.ballot is not None:
        page = now.offer().page
        return Call(f"vote {update.ballot.serial}") if isinstance(page, Prompt) and page.choices else None
    if own is None or now.display.allows_by_itself:
        return None
    if isinstance(own.question, CheatQuestion) and own.asked == own.seat and own.legal:
        is_secret = now.seat.open_poll(update) is None
        return None if now.sent else Call(f"cheat {update.number}", is_secret=is_secret)
    if own.seat == own.active == own.asked:
        return Call(f"turn {own.turn}", interrupts=False)
    if update.trial is not None:
        return Call(f"challenge {update.trial.serial}") if now.next_go else None
    return Call(f"question {update.number}") if own.asked == own.seat and own.legal else None
