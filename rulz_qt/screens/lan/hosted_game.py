"""What a game screen gains when its window hosts the table."""

from functools import partial

from net.messages.notices import Notice
from net.messages.requests import Pause
from net.presenter.attendance import quitting_warning
from net.presenter.hosts import phones_awaited
from rulz_qt.game.screen import GameScreen
from rulz_qt.game.sheets import Entry
from rulz_qt.i18n import language, say
from rulz_qt.screens.lan.changing_host import add_hand_over, hand_over_sheet, offer_successor
from rulz_qt.screens.lan.own_table import OwnTable
from rulz_qt.screens.lan.table_options import table_sheet
from rulz_qt.screens.lan.ways_in import computers_sheet, invitation_sheet
from rulz_qt.widgets.button import Look
from rulz_qt.widgets.label import Label
from rulz_qt.widgets.layout import row
from rulz_qt.widgets.screen import button
from rulz_qt.widgets.sheet import Sheet


def connect_to_table(screen: GameScreen, table: OwnTable) -> None:
    def show_code() -> None:
        screen.show_code(invitation_sheet(screen, table))

    screen.invitation_requested.connect(show_code)
    screen.table_requested.connect(lambda: screen.open(table_sheet(screen, table, show_code)))
    screen.table_entries = partial(_menu_entries, screen, table)
    screen.ask_to_leave = partial(_ask_to_leave, screen, table)
    screen.set_invitation(table.invitation)
    table.invitation_changed.connect(screen.set_invitation)


def call_phones_back(screen: GameScreen, table: OwnTable) -> None:
    """To a table that this window has inherited. The code hides the game, so it goes once all are back."""
    sheet = invitation_sheet(screen, table, say("You are now the host: phones scan this new code"))
    awaited = Label("", 17)

    def follow(_: Notice | None = None) -> None:
        awaited.setText(phones_awaited(language(), table.client.lobby))
        if not awaited.text():
            sheet.close()

    def pause() -> None:
        table.client.send(Pause())
        pausing.setEnabled(False)

    pausing = button(say("Pause the game"), pause, Look.PAPER, icon="pause")
    sheet.body.add(row((awaited, 1), pausing))
    follow()
    sheet.closed.connect(table.client.subscribe(follow))
    screen.show_code(sheet, asked_for=False)


def _menu_entries(screen: GameScreen, table: OwnTable) -> list[Entry]:
    window = screen.main
    entries: list[Entry] = [
        (say("Invite a computer…"), "send", lambda: screen.open(computers_sheet(screen, table)))
    ]

    def hand_over() -> None:
        screen.open(hand_over_sheet(screen, window, table))

    if table.heirs:
        entries.append((say("Hand the table over…"), "crown", hand_over))
    if table.successor is not None:
        entries.append(
            (say("Join the new host…"), "door", partial(offer_successor, window, table, asked_for=True))
        )
    return entries


def _ask_to_leave(screen: GameScreen, table: OwnTable) -> None:
    if not table.heirs:
        screen.leave()
        return
    sheet = Sheet(screen, say("Leave the game?"))
    sheet.body.add(Label(quitting_warning(language(), table.client)))
    sheet.add_button(say("Leave"), screen.leave)
    add_hand_over(sheet, screen.main, table)
    sheet.add_button(say("Stay"), primary=True)
    screen.open(sheet)
