"""What the buttons and the empty bench say when no question is open."""

from collections.abc import Callable
from functools import partial

from core import moves
from core.cards import Half
from core.moves import Move
from core.questions import SOMEONE
from core.view import View
from net.messages.notices import Update
from net.presenter.roster import Roster
from rulz_qt.game.controls import Step
from rulz_qt.i18n import plural, translate
from rulz_qt.rule_table.draft import Draft


def turn_labels(view: View) -> dict[Move, str]:
    roll = translate("Roll the die")
    return {
        moves.DRAW: translate("Draw a card"),
        moves.ROLL: translate("Roll without drawing") if moves.DRAW in view.legal else roll,
        moves.END: translate("End my turn"),
    }


def turn_steps(view: View, play: Callable[[Move], None]) -> list[Step]:
    """The turn's own steps that are open now, the usual one first."""
    return [
        Step(label, partial(play, move)) for move, label in turn_labels(view).items() if move in view.legal
    ]


def draft_label(draft: Draft) -> str:
    if draft.cheating:
        return translate("Play Cheat")
    return translate("Lay the rule") if draft.power is None else translate("Play Plus")


def waiting_for(update: Update, roster: Roster) -> str:
    asked = update.view.asked
    if update.over:
        return translate("The game is over.")
    if update.ballot is not None:
        return translate("Waiting for the vote…")
    if asked is None or asked == SOMEONE:
        return translate("Anyone may cheat…")
    return translate("Waiting for {name}…").format(name=roster.names[asked])


def invitation(view: View | None, active: int, roster: Roster) -> str:
    """The empty draft's words. `view` is None while no hand is showing."""
    if view is None or view.seat != active:
        playing = translate("{name} is playing.").format(name=roster.names[active])
        if view is None or len(view.hand) < 2:
            return playing
        return playing + " " + translate("Meanwhile, you can prepare a rule here.")
    if len(view.hand) >= view.settings.hand_size and not (view.has_drawn or view.has_rolled):
        return translate("Your hand is full. To draw, first lay a rule or drag a card to the discards.")
    if len(view.hand) >= 2:
        if view.has_rolled:
            return translate(
                "Drag cards here to invent a rule. If it fits what you just did, it can apply at once."
            )
        return translate("Drag cards here to invent a rule, before or after you roll.")
    if view.rules and any(Half.CHEAT in card for card in view.hand):
        return translate("A rule takes two cards. Cheat works alone: drop it on a rule to dodge it.")
    return translate("A rule takes at least two cards: one in IF, one in THEN.")


def way_up(view: View) -> str:
    """How this seat can get to the next floor: the thing that new players lose sight of."""
    assert view.seat is not None
    price, missing = view.settings.ladder_price, view.settings.ladder_price - view.tokens[view.seat]
    if view.squares[view.seat] in view.settings.board.ladders:
        if view.seat == view.active and not view.has_moved:
            return translate("You start on a ladder: you can climb it for free as you move.")
        return translate("You are on a ladder: start your next turn here, and the climb is free.")
    if missing <= 0:
        return translate("You have enough tokens to climb the next ladder that you pass.")
    return plural(
        "To climb: stop on a ladder, or pass one holding {n} token. Passing one earns a token.",
        "To climb: stop on a ladder, or pass one holding {n} tokens. Passing one earns a token.",
        price,
    )
