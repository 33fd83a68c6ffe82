"""The top of a game's screens: whose turn it is, the reader's tokens, and the countdown."""

import asyncio
from functools import partial
from typing import TYPE_CHECKING

from core import moves
from core.questions import CheatQuestion
from net.messages.notices import Countdowns, Update
from net.presenter import seat_changes
from net.presenter.offer import Prompt, Status, Tone
from net.presenter.presenter import Presenter
from net.presenter.trouble import worst_trouble
from net.web.page.frame import status_line
from net.web.page.parts import Part, button, countdown, glyph, group, heading, image
from net.web.page.pictures import pawn
from net.web.page.taps import Taps

if TYPE_CHECKING:
    from net.web.page.game import Game


class Clock:
    """The table's countdown, which an update gives only as it stood when that was sent."""

    def __init__(self) -> None:
        self._ends: float | None = None
        self._whole = 0.0

    def follow(self, update: Update) -> None:
        if update.countdown is None or update.paused_by is not None:
            self._ends = None
            return
        ends = asyncio.get_running_loop().time() + update.countdown
        if self._ends is None or abs(ends - self._ends) > 1:
            self._whole = update.countdown
        self._ends = ends

    def part(self, label: str) -> Part | None:
        if self._ends is None:
            return None
        return countdown(max(0, self._ends - asyncio.get_running_loop().time()), self._whole, label)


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


def top(game: "Game", taps: Taps, open_menu: Part) -> tuple[Part, str]:
    """With its title."""
    now, language, say = game.presenter, game.language, game.language.say
    update, roster, view = now.display.update, now.display.roster, now.view
    is_wanted = bool(call(now)) and not update.over
    if update.over:
        title = say("The game is over")
    elif now.paused_by is not None:
        title = say("Paused")
    elif is_wanted:
        title = say("Your turn") if update.view.active in update.seats else say("You are asked")
    else:
        title = say("{name} is playing", name=roster.names[update.view.active])
    me, tokens = glyph("eye"), None
    if view is not None and view.seat is not None:
        me, held = pawn(roster.pawns[view.seat]), view.tokens[view.seat]
        drop = (
            taps.add("drop a token", partial(_drop_token, game)) if moves.DROP_TOKEN in view.legal else None
        )
        name = language.plural("{n} token", "{n} tokens", held)
        name = say("{name}: {message}", name=name, message=say("Give up a token")) if drop else name
        tokens = button(str(held), drop, image("token"), look="tokens", name=name)
    row = group("row", me, heading(title, "title wanted" if is_wanted else "title"), tokens, open_menu)
    trouble = status_line(Status(worst_trouble(language, game.client), Tone.BAD))
    return group("", row, game.clock.part(say("Time left")), trouble), title


def _drop_token(game: "Game") -> None:
    game.hand.put_back()
    game.show("hand")
    game.presenter.give_up(moves.DROP_TOKEN)
