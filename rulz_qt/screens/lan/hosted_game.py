"""What a game screen gains when its window hosts the table."""

from rulz_qt.game.screen import GameScreen
from rulz_qt.screens.lan.own_table import OwnTable
from rulz_qt.screens.lan.table_options import table_sheet
from rulz_qt.screens.lan.ways_in import invitation_sheet


def connect_to_table(screen: GameScreen, table: OwnTable) -> None:
    def show_code() -> None:
        screen.open(invitation_sheet(screen, table))

    screen.invitation_requested.connect(show_code)
    screen.table_requested.connect(lambda: screen.open(table_sheet(screen, table, show_code)))
    screen.set_invitation(table.invitation)
    table.invitation_changed.connect(screen.set_invitation)
