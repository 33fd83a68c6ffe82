"""What a host shows to those who would join: a code for phones, an address or a line for computers."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLayout, QWidget

from rulz_qt.i18n import say
from rulz_qt.screens.lan.invitation_line import InvitationLine
from rulz_qt.screens.lan.own_table import OwnTable
from rulz_qt.theme import BOLD, HEAVY
from rulz_qt.widgets.button import Look
from rulz_qt.widgets.invitation import QrCode, what_to_type
from rulz_qt.widgets.label import Label
from rulz_qt.widgets.layout import STRETCH, Box, column, illustrated, panes, row
from rulz_qt.widgets.region import Region
from rulz_qt.widgets.screen import button
from rulz_qt.widgets.sheet import Sheet
from rulz_qt.widgets.text import CENTRE

_OTHER_ADDRESSES_SHOWN = 2


class Following(Region):
    """Made anew whenever the ways in change."""

    def __init__(self, table: OwnTable, make: Callable[[], QLayout]) -> None:
        super().__init__()
        self._make = make
        table.changed.connect(self._refill)
        self._refill()

    def _refill(self) -> None:
        self.fill(self._make())


def for_computers(table: OwnTable) -> Box:
    """It follows the table."""
    return column(Following(table, lambda: _addresses(table)), InvitationLine(table), gap=6)


def computers_sheet(parent: QWidget, table: OwnTable) -> Sheet:
    table.look_again()
    sheet = Sheet(parent, say("Invite a computer"))
    sheet.body.add(for_computers(table))
    sheet.add_button(say("Done"), primary=True)
    return sheet


def _addresses(table: OwnTable) -> Box:
    if not table.addresses:
        return column(Label(_no_network(), 16, "bad", BOLD))
    first, *others = map(str, table.addresses)
    address = Label(first, 24 if len(first) < 24 else 16, "good", HEAVY)
    address.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
    advice = say("The others choose “Join a game”. If yours is not in their list, they type:")
    lines = column(Label(advice, 14, "ink_soft"), address, gap=2)
    if others:
        listed = ", ".join(others[:_OTHER_ADDRESSES_SHOWN])
        lines.add(Label(say("Or else: {addresses}", addresses=listed), 13, "ink_soft"))
    return lines


def poster(table: OwnTable) -> Box:
    """For a lobby: the code takes all the room that there is."""
    title = Label(say("Scan to play"), 30, weight=HEAVY, align=CENTRE)
    if table.invitation is None:
        return column(title, (_no_code(table), 1))
    advice = Label(say("On the same Wi-Fi. Nothing to install."), 15, "ink_soft", align=CENTRE)
    words = what_to_type(table.invitation, 26, align=CENTRE)
    return column(title, advice, (illustrated(QrCode(table.invitation, 160), words), 1), gap=4)


def invitation_sheet(parent: QWidget, table: OwnTable, title: str = "") -> Sheet:
    """Asking for it lets phones in."""

    def body() -> Box:
        if table.invitation is None:
            return _no_code(table)
        advice = Label(say("On the same Wi-Fi. Nothing to install."), 17)
        words = column(STRETCH, advice, what_to_type(table.invitation, 32), STRETCH, gap=16)
        return panes((QrCode(table.invitation, 380), 1), (words, 1), gap=24)

    table.look_again()
    table.invite_phones()
    sheet = Sheet(parent, title or say("Scan to play"), width=860)
    sheet.body.add(Following(table, body))
    sheet.add_button(say("Done"), primary=True)
    return sheet


def _no_code(table: OwnTable) -> Box:
    lines = column(STRETCH)
    if not table.addresses:
        lines.add(Label(_no_network(), 18, "bad", BOLD, align=CENTRE))
    elif table.failure:
        advice = say("This computer would not let RULZ wait for phones. Check its firewall.")
        lines.add(
            Label(advice, 18, "bad", BOLD, align=CENTRE),
            Label(table.failure, 14, "ink_soft", align=CENTRE),
            row(STRETCH, button(say("Try again"), table.invite_phones, Look.PAPER), STRETCH),
        )
    else:
        lines.add(Label(say("Getting the code ready…"), 18, "ink_soft", align=CENTRE))
    lines.add(STRETCH)
    return lines


def _no_network() -> str:
    return say("This computer is on no network. Connect it to your Wi-Fi so that others can join.")
