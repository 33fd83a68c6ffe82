"""The help pages that are for looking things up."""

from PySide6.QtGui import QKeySequence

from core.words.language import marked
from rulz_qt.i18n import say
from rulz_qt.screens.help.card_guide import CardGuide
from rulz_qt.screens.help.parts import point, shortcut
from rulz_qt.widgets.label import Label
from rulz_qt.widgets.layout import STRETCH, Item, column, panes
from rulz_qt.widgets.screen import heading


def every_card() -> list[Item]:
    return [
        Label(say("Pick a card to see what it does in each column."), 16, "ink_soft"),
        CardGuide(),
    ]


def keyboard() -> list[Item]:
    undo = QKeySequence("Ctrl+Z").toString(QKeySequence.SequenceFormat.NativeText)
    anywhere = column(
        heading(say("Anywhere")),
        shortcut(say("Tab, arrows"), say("Move between controls")),
        shortcut(say("Enter, Space"), say("Press")),
        shortcut(say("Escape"), say("Cancel, or open the menu")),
        shortcut("F1", say("Help")),
        shortcut("F11", say("Full screen")),
        STRETCH,
    )
    in_a_game = column(
        heading(say("In a game")),
        shortcut("D", say("Draw")),
        shortcut("R", say("Roll")),
        shortcut("E", say("End the turn")),
        shortcut("H", say("Ask for a hint")),
        shortcut("W", say("Watch again")),
        shortcut("L", say("Full log")),
        shortcut(undo, say("Undo")),
        shortcut("1 – 5", say("Pick up a card")),
        shortcut("1 – 4", say("Put it in IF, THEN, ELSE or UNLESS")),
        STRETCH,
    )
    on_a_card = column(
        heading(say("On a card")),
        shortcut("F", say("Flip it")),
        shortcut("T", say("Tilt it")),
        shortcut(say(marked("Delete", "key")), say("Discard it, or take it back")),
        STRETCH,
    )
    together = column(
        heading(say("With other people")),
        shortcut("P", say("Pause, or play on")),
        shortcut("C", say("Write a message")),
        shortcut("I", say("Invite phones")),
        shortcut("S", say("Show or hide your hand on a shared screen")),
    )
    return [panes((anywhere, 1), (in_a_game, 1), gap=24), panes((on_a_card, 1), (together, 1), gap=24)]


def rulings() -> list[Item]:
    ours = (
        say(
            "A ladder is passed when a step leaves it, not when a pawn stops on it. The free "
            "climb is lost once you have moved."
        ),
        say(
            "A rule is triggered only if one of its IF cards has just come true. The others "
            "may have come true earlier in the turn."
        ),
        say("A rule that you lay on the spot is yours to apply or not. Plus never makes a rule optional."),
        say(
            "Nobody discards while a question is open, and a discard made while a rule must "
            "be applied triggers nothing."
        ),
        say("A Roll in UNLESS is rolled once, and moves the player in the direction of the first Roll card."),
        say("The victim of a token theft may throw all their tokens away, so that the thief gets none."),
        say(
            "Outside their turn, a player triggers a rule only by an Action, or when a card "
            "is taken from them or given to them."
        ),
        say("An Action counts once for each player, rule and turn."),
        say("A pawn that reaches the finish wins at once, even in the middle of a rule."),
    )
    return [
        point(
            "book",
            say("The board and the deck are a reconstruction"),
            say(
                "We had the rulebook’s text but not its pictures, so the squares and the mix of "
                "cards are our own. If you own the box, a custom game can load yours from a file."
            ),
        ),
        heading(say("Where the rulebook is silent, we decided")),
        column(*(Label(f"•  {ruling}", 16) for ruling in ours), gap=8),
    ]
