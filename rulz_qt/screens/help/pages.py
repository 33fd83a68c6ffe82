"""What the help says. The numbers are the rulebook's; house rules may change them."""

from collections.abc import Callable

from core.cards import Half
from rulz_qt.i18n import say
from rulz_qt.screens.help import reference
from rulz_qt.screens.help.parts import example, point
from rulz_qt.screens.parts.pictures import paint_ladder_passed, paint_race
from rulz_qt.widgets.layout import STRETCH, Item, column, panes, row
from rulz_qt.widgets.picture import Picture


def pages() -> list[tuple[str, Callable[[], list[Item]]]]:
    return [
        (say("The race"), _race),
        (say("Ladders and tokens"), _ladders),
        (say("Inventing a rule"), _inventing),
        (say("ELSE and UNLESS"), _else_and_unless),
        (say("Chain reactions"), _chains),
        (say("Special cards"), _special_cards),
        (say("Every card"), reference.every_card),
        (say("Playing together"), lambda: [*_phones(), *_computers()]),
        (say("Keyboard"), reference.keyboard),
        (say("Our rulings"), reference.rulings),
    ]


def _race() -> list[Item]:
    board = Picture(440, 440, paint_race, say("Six pawns on a pyramid of three floors"))
    steps = column(
        point(
            "crown",
            say("Reach the top first"),
            say(
                "Go round each floor clockwise and take its ladders. The first pawn on the finish "
                "wins, even during someone else’s turn."
            ),
        ),
        point(Half.DRAW, say("1. Draw, if you like"), say("One card, before you roll. A hand holds five.")),
        point(Half.ROLL, say("2. Roll and move"), say("This is the only thing that you must do.")),
        point(
            "hint",
            say("Invent rules along the way"),
            say(
                "Lay cards whenever you like in your turn, even once you have seen where you "
                "landed. Then end your turn."
            ),
        ),
        gap=16,
    )
    return [panes((column(row(board), STRETCH), 1), (steps, 1), gap=24)]


def _ladders() -> list[Item]:
    name = say("A pawn rolls 4, walks past a ladder and earns a token")
    return [
        Picture(780, 100, paint_ladder_passed, name, elastic=True),
        point(
            Half.GAIN_TOKEN,
            say("Walk past a ladder, earn a token"),
            say(
                "Going forward, each ladder that you leave behind pays one token when the move "
                "ends. Stopping on it is not passing it."
            ),
        ),
        point(
            "ladder",
            say("Three tokens buy a climb"),
            say(
                "When a die or a Score card takes you past a ladder, you may go up it. The top "
                "counts as one step, and the move carries on upstairs."
            ),
        ),
        point(
            "star",
            say("Or climb for free"),
            say("If your turn begins on a ladder square, your first move may go up for nothing."),
        ),
        point(
            Half.LOSE_TOKEN,
            say("Tokens stay downstairs"),
            say("Every climb empties your purse, so there is no use in saving more than you need."),
        ),
        point(
            "up",
            say("Nobody falls"),
            say("A rule can send you backward round your floor, but never down to the one below."),
        ),
    ]


def _inventing() -> list[Item]:
    return [
        example("IF red THEN 3>"),
        point(
            "hand",
            say("Two cards make a rule"),
            say(
                "Drag one card to IF and one to THEN, or click the card and then its place. "
                "Nothing is spent until you confirm."
            ),
        ),
        point(
            "flip",
            say("Each card has two halves"),
            say(
                "Take it by the half that you want, or flip it. A card that moves a pawn is also tilted, "
                "to say forward or backward."
            ),
        ),
        point(
            "person",
            say("A rule binds everyone"),
            say("That includes you. The table holds ten rules, and an eleventh pushes out the oldest."),
        ),
    ]


def _else_and_unless() -> list[Item]:
    return [
        example("IF 6 THEN give_token ELSE 2< UNLESS blue"),
        point(
            "undo",
            say("ELSE is the fallback"),
            say(
                "It applies when a player cannot do everything in THEN: no token to give, a full "
                "hand, a failed Action."
            ),
        ),
        point(
            "lock",
            say("UNLESS is the way out"),
            say(
                "A player who meets all its cards is spared. A Roll or an Action here is a "
                "choice: do it, and you escape the rule."
            ),
        ),
        point(
            "plus",
            say("Any column takes several cards"),
            say(
                "In IF and UNLESS, all of them must be true. In THEN and ELSE, they happen one after another."
            ),
        ),
    ]


def _chains() -> list[Item]:
    return [
        example("IF 2 THEN green>"),
        example("IF green THEN gain_token x2"),
        point(
            "bolt",
            say("One rule can set off the next"),
            say(
                "Roll a 2, move to green, and the second rule is triggered. Each rule works only "
                "once in a turn."
            ),
        ),
        point(
            "check",
            say("Several at once? Pick one"),
            say(
                "The others are passed over. A rule that you have just laid may be applied to "
                "what just happened, if you wish."
            ),
        ),
    ]


def _special_cards() -> list[Item]:
    return [
        point(
            Half.X2,
            say("Double"),
            say(
                "Put it after a card in THEN or ELSE, and that card counts twice. Two of them "
                "make it four times."
            ),
        ),
        point(
            Half.ALL,
            say("All!"),
            say("Put it after a card in THEN or ELSE, and that card happens to every player in turn."),
        ),
        point(
            Half.PLUS,
            say("Plus"),
            say("Drop it on a rule to add your own cards to that rule, whoever made it."),
        ),
        point(
            Half.CHEAT,
            say("Cheat"),
            say("Drop it on a rule, and that rule leaves you alone until the turn ends."),
        ),
        point(
            Half.ACTION,
            say("Action"),
            say(
                "Pick a challenge, or something for the game to spot. Or make up something to do: "
                "the other people say whether it was done, or else a coin decides."
            ),
        ),
    ]


def _phones() -> list[Item]:
    return [
        point(
            "phone",
            say("Scan and play"),
            say(
                "Choose “Play with phones”, on a screen that all can see. Everyone scans the code, and "
                "has their cards on their own phone."
            ),
        ),
        point(
            "network",
            say("The page does not open?"),
            say(
                "Phones must be on the same Wi-Fi as this computer, and not on a guest network. Let RULZ "
                "through the firewall. No Internet is needed."
            ),
        ),
        point(
            "door",
            say("Come and go"),
            say(
                "A phone may sleep: it keeps its seat. A latecomer can ask for a bot’s seat, and anyone "
                "can pause."
            ),
        ),
    ]


def _computers() -> list[Item]:
    return [
        point(
            "network",
            say("With several computers"),
            say("On the same Wi-Fi, one of you chooses “Host a game”, and the others “Join a game”."),
        ),
        point(
            "send",
            say("Send an invitation"),
            say(
                "The host copies it, and a guest pastes it in “Join a game”. It needs no password, so send "
                "it only to your guests. From another home, you also need a VPN that you share."
            ),
        ),
        point(
            "lock",
            say("Who can listen in?"),
            say(
                "Between computers the game is encrypted: others on the network cannot read it. Phones "
                "are not encrypted, and nor is a computer marked with an open padlock."
            ),
        ),
        point(
            "door",
            say("If the host leaves"),
            say(
                "The host can hand the table over to another computer. If theirs breaks down, the others "
                "are soon offered to go on without it."
            ),
        ),
    ]
