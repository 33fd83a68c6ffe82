"""The help pages that are for looking things up."""

from PySide6.QtGui import QKeySequence

from rulz_qt.i18n import translate
from rulz_qt.screens.help.card_guide import CardGuide
from rulz_qt.screens.help.parts import point, shortcut
from rulz_qt.widgets.label import Label
from rulz_qt.widgets.layout import STRETCH, Item, column, row
from rulz_qt.widgets.screen import heading


def every_card() -> list[Item]:
    return [
        Label(translate("Pick a card to see what it does in each column."), 16, "ink_soft"),
        CardGuide(),
    ]


def keyboard() -> list[Item]:
    undo = QKeySequence("Ctrl+Z").toString(QKeySequence.SequenceFormat.NativeText)
    anywhere = column(
        heading(translate("Anywhere")),
        shortcut(translate("Tab, arrows"), translate("Move between controls")),
        shortcut(translate("Enter, Space"), translate("Press")),
        shortcut(translate("Escape"), translate("Cancel, or open the menu")),
        shortcut("F1", translate("Help")),
        shortcut("F11", translate("Full screen")),
        STRETCH,
    )
    in_a_game = column(
        heading(translate("In a game")),
        shortcut("D", translate("Draw")),
        shortcut("R", translate("Roll")),
        shortcut("E", translate("End the turn")),
        shortcut("H", translate("Ask for a hint")),
        shortcut(undo, translate("Undo")),
        shortcut("1 – 5", translate("Pick up a card")),
        shortcut("1 – 4", translate("Put it in IF, THEN, ELSE or UNLESS")),
        STRETCH,
    )
    on_a_card = column(
        heading(translate("On a card")),
        shortcut("F", translate("Flip it")),
        shortcut("T", translate("Tilt it")),
        shortcut(translate("Delete", "key"), translate("Discard it, or take it back")),
    )
    return [row((anywhere, 1), (in_a_game, 1), gap=24), on_a_card]


def rulings() -> list[Item]:
    ours = (
        translate(
            "A ladder is passed when a step leaves it, not when a pawn stops on it. The free "
            "climb is lost once you have moved."
        ),
        translate(
            "A rule is triggered only if one of its IF cards has just come true. The others "
            "may have come true earlier in the turn."
        ),
        translate(
            "A rule that you lay on the spot is yours to apply or not. Plus never makes a rule optional."
        ),
        translate(
            "Nobody discards while a question is open, and a discard made while a rule must "
            "be applied triggers nothing."
        ),
        translate(
            "A Roll in UNLESS is rolled once, and moves the player in the direction of the first Roll card."
        ),
        translate(
            "The victim of a token theft may throw all their tokens away, so that the thief gets none."
        ),
        translate(
            "Outside their turn, a player triggers a rule only by an Action, or when a card "
            "is taken from them or given to them."
        ),
        translate("An Action counts once for each player, rule and turn."),
        translate("A pawn that reaches the finish wins at once, even in the middle of a rule."),
    )
    return [
        point(
            "book",
            translate("The board and the deck are a reconstruction"),
            translate(
                "We had the rulebook’s text but not its pictures, so the squares and the mix of "
                "cards are our own. If you own the box, a custom game can load yours from a file."
            ),
        ),
        heading(translate("Where the rulebook is silent, we decided")),
        column(*(Label(f"•  {ruling}", 16) for ruling in ours), gap=8),
    ]
