"""What the gold button says of each move."""

from core import listening
from core.columns import Column
from core.moves import Kind, Move
from core.questions import TheftQuestion
from core.view import View
from core.words.actions import action_text
from core.words.language import marked
from core.words.names import card_name
from net.presenter import turn
from net.presenter.roster import Roster

_LABELS = {
    Kind.CREATE: marked("Lay the rule"),
    Kind.PLUS: marked("Play Plus"),
    Kind.CHEAT: marked("Cheat rule {number}"),
    Kind.APPLY: marked("Apply rule {number}"),
    Kind.DECLARE: marked("Try the Action of rule {number}"),
    Kind.DROP_TOKEN: marked("Give up a token"),
    Kind.CLIMB: marked("Climb"),
    Kind.STAY: marked("Stay on this floor"),
    Kind.ALLOW: marked("Follow the rule"),
    Kind.DUMP: marked("Throw them all away"),
    Kind.ESCAPE: marked("Roll instead"),
}


def move_label(roster: Roster, view: View, move: Move, number: int = 0) -> str:
    """Of any move that a person can make from this view. Verdicts are the table's.

    `number` is that of the move's rule, if the reader sees it in another row.
    """
    language = roster.language
    match move.kind:
        case Kind.DRAW | Kind.ROLL | Kind.END:
            return turn.turn_labels(language, view)[move]
        case Kind.DISCARD if move.card is not None:
            return language.say("Discard “{card}”", card=card_name(language, move.card))
        case Kind.TARGET:
            return language.say("Choose {name}", name=roster.names[move.seat])
        case Kind.ALLOW if isinstance(view.question, TheftQuestion):
            return language.say("Hand it over")
        case Kind.DECLARE if listening.is_automatic(view.rules[move.row]):
            return action_text(language, listening.actions_in(view.rules[move.row], Column.IF)[0])
    return language.say(_LABELS[move.kind], number=number or move.row + 1)
