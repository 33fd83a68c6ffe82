"""What the buttons and the empty draft say when no question is open."""

from itertools import permutations

from core import moves
from core.cards import MODIFIERS, NEVER_LAID, Half
from core.moves import Kind, Move
from core.questions import SOMEONE
from core.view import View
from core.words.grammar import either
from core.words.language import Language, marked
from net.messages.notices import Update
from net.presenter.roster import Roster

# Each with a pointer, then by taps.
_FULL_HAND = (
    marked("Your hand is full. To draw, first lay a rule or drag a card to the discards."),
    marked("Your hand is full. To draw, first lay a rule, or tap a card to discard it."),
)
_INVENT_NOW = (
    marked("Drag cards here to invent a rule. If it fits what you just did, it can apply at once."),
    marked("Tap half a card to invent a rule. If it fits what you just did, it can apply at once."),
)
_INVENT = (
    marked("Drag cards here to invent a rule, before or after you roll."),
    marked("Tap half a card to invent a rule, before or after you roll."),
)
_ADD = (
    marked("Drop Plus on a rule to add your other cards to it."),
    marked("Tap Plus, then a rule, to add your other cards to it."),
)
_CHEAT = (
    marked("A rule takes two cards. Cheat works alone: drop it on a rule to dodge it."),
    marked("A rule takes two cards. Cheat works alone: tap it, then the rule to dodge."),
)


def turn_labels(language: Language, view: View) -> dict[Move, str]:
    """The turn's own moves, the usual one first."""
    say = language.say
    return {
        moves.DRAW: say("Draw a card"),
        moves.ROLL: say("Roll without drawing") if moves.DRAW in view.legal else say("Roll the die"),
        moves.END: say("End my turn"),
    }


def waiting_for(update: Update, roster: Roster) -> str:
    asked, say = update.view.asked, roster.language.say
    if update.over:
        return say("The game is over.")
    if update.ballot is not None and update.ballot.answering:
        asked = update.ballot.about
    elif update.ballot is not None:
        return say("Waiting for the vote…")
    if asked is None or asked == SOMEONE:
        return say("Anyone may cheat…")
    return say("Waiting for {name}…", name=roster.names[asked])


def invitation(view: View | None, active: int, roster: Roster, *, by_taps: bool) -> str:
    """The empty draft's words. `view` is None while no hand is showing."""
    say = roster.language.say
    if view is None or view.seat != active:
        playing = say("{name} is playing.", name=roster.names[active])
        if view is None or not _makes_a_rule(view):
            return playing
        return playing + " " + say("Meanwhile, you can prepare a rule here.")
    may_draw = view.deck_size + len(view.discards) > 0 and not (view.has_drawn or view.has_rolled)
    if may_draw and len(view.hand) >= view.settings.hand_size:
        return say(_FULL_HAND[by_taps])
    if _makes_a_rule(view) and view.has_rolled:
        return say(_INVENT_NOW[by_taps])
    if _makes_a_rule(view):
        return say(_INVENT[by_taps])
    if view.rules and _extends_a_rule(view):
        return say(_ADD[by_taps])
    if len(view.hand) >= 2:
        return say("These cards make no rule: IF and THEN must each start with an ordinary card.")
    if any(move.kind is Kind.CHEAT for move in view.legal):
        return say(_CHEAT[by_taps])
    return say("A rule takes at least two cards: one in IF, one in THEN.")


def before_applying(language: Language, view: View) -> str:
    """What this hand can do about a rule that must be applied. Empty if nothing."""
    say = language.say
    ways = [
        (_makes_a_rule(view), say("invent a rule")),
        (_extends_a_rule(view), say("add to a rule with Plus")),
        (any(move.kind is Kind.CHEAT for move in view.legal), say("play Cheat")),
    ]
    open_ways = [words for is_open, words in ways if is_open]
    return say("You may first {do}.", do=either(language, open_ways)) if open_ways else ""


def _makes_a_rule(view: View) -> bool:
    return sum(not set(card) <= MODIFIERS | NEVER_LAID for card in view.hand) >= 2


def _extends_a_rule(view: View) -> bool:
    pairs = permutations(view.hand, 2)
    return any(Half.PLUS in spent and not set(added) <= NEVER_LAID for spent, added in pairs)


def way_up(language: Language, view: View) -> str:
    """How this seat can get to the next floor: the thing that new players lose sight of."""
    assert view.seat is not None
    if view.squares[view.seat] in view.settings.board.ladders:
        if view.seat == view.active and not view.has_moved:
            return language.say("You start on a ladder: you can climb it for free as you move.")
        if view.seat != view.active or view.has_rolled:
            return language.say("You are on a ladder: start your next turn here, and the climb is free.")
    if not view.settings.ladder_price:
        return language.say("Ladders are free here: you can climb the next one that you pass.")
    if view.tokens[view.seat] >= view.settings.ladder_price:
        return language.say("You have enough tokens to climb the next ladder that you pass.")
    return language.plural(
        "To climb: stop on a ladder, or pass one holding {n} token. Passing one earns a token.",
        "To climb: stop on a ladder, or pass one holding {n} tokens. Passing one earns a token.",
        view.settings.ladder_price,
    )
