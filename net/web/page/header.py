"""The top of a game's screens: whose turn it is, the reader's tokens, and the countdown."""

from functools import partial

from core import moves
from net.presenter.offer import Status, Tone
from net.presenter.trouble import worst_trouble
from net.presenter.turn import waiting_for
from net.web.page.frame import status_line
from net.web.page.game import Game
from net.web.page.parts import Part, button, glyph, group, heading, image, keyed
from net.web.page.pictures import die, pawn
from net.web.page.taps import Taps


def top(game: Game, taps: Taps, open_menu: Part, *, is_asked: bool) -> tuple[Part, str]:
    """With its title."""
    now, language, say = game.presenter, game.language, game.language.say
    update, roster, view = now.display.update, now.display.roster, now.view
    if update.over:
        title = say("The game is over")
    elif now.paused_by is not None:
        title = say("Paused")
    elif is_asked:
        title = say("Your turn") if update.view.active in update.seats else say("You are asked")
    elif update.ballot is None and update.view.asked == update.view.active:
        title = say("{name} is playing", name=roster.names[update.view.active])
    else:
        title = waiting_for(update, roster)
    face = 0 if update.over else now.display.position.face
    rolled = (
        keyed(
            f"{update.view.turn} {face}", group("rolled", die(face), label=say("Rolled: {face}", face=face))
        )
        if face
        else None
    )
    me, tokens = glyph("eye"), None
    if view is not None and view.seat is not None:
        me, held = pawn(roster.pawns[view.seat]), view.tokens[view.seat]
        drop = (
            taps.add("drop a token", partial(_drop_token, game)) if moves.DROP_TOKEN in view.legal else None
        )
        name = language.plural("{n} token", "{n} tokens", held)
        name = say("{name}: {message}", name=name, message=say("Give up a token")) if drop else name
        tokens = button(str(held), drop, image("token"), look="tokens", name=name)
    row = group("row", me, heading(title, "title wanted" if is_asked else "title"), rolled, tokens, open_menu)
    trouble = status_line(Status(worst_trouble(language, game.client), Tone.BAD))
    return group("", row, game.clock.part(say("Time left")), trouble), title


def _drop_token(game: Game) -> None:
    game.hand.put_back()
    game.show("hand")
    game.presenter.give_up(moves.DROP_TOKEN)
