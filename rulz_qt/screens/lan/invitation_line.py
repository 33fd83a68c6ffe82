"""The invitation for computers: to see, to select, and to copy with one click."""

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QLineEdit, QWidget

from rulz_qt import art
from rulz_qt.i18n import say
from rulz_qt.screens.lan.own_table import OwnTable
from rulz_qt.widgets.announce import announce
from rulz_qt.widgets.button import Look
from rulz_qt.widgets.label import Label
from rulz_qt.widgets.layout import column, row
from rulz_qt.widgets.screen import button

_COPIED_MS = 4000


class InvitationLine(QWidget):
    """It follows the table, and hides while that has no invitation."""

    def __init__(self, table: OwnTable) -> None:
        super().__init__()
        self._table = table
        self._caption = Label("", 14, "ink_soft")
        self._line = QLineEdit(readOnly=True)
        self._line.setAccessibleName(say("Invitation"))
        self._copy = button("", self._copy_line, Look.PAPER, size=14)
        self._just_copied = QTimer(self, singleShot=True, interval=_COPIED_MS)
        self._just_copied.timeout.connect(self._show)
        self.setLayout(column(self._caption, row((self._line, 1), self._copy, gap=6), gap=4))
        table.changed.connect(self._show)
        self._show()

    def _show(self) -> None:
        invitation, lobby = self._table.desktop_invitation, self._table.client.lobby
        if invitation is None or self.parentWidget():  # With no parent yet, it would be a window of its own.
            self.setHidden(invitation is None)
        if (line := str(invitation or "")) != self._line.text():
            self._line.setText(line)
            self._line.setCursorPosition(0)  # Its secret is at the other end, out of the room's sight.
        if lobby is not None and lobby.locked:
            self._caption.setText(say("Or send this invitation, which needs no password:"))
        else:
            self._caption.setText(say("Or send them this invitation to paste:"))
        is_copied = self._just_copied.isActive()
        self._copy.icon_painter = art.icon("check") if is_copied else None
        self._copy.set_label(say("Copied") if is_copied else say("Copy"))
        self._copy.setAccessibleDescription(say("Invitation"))

    def _copy_line(self) -> None:
        self._table.look_again()
        _keep_on_clipboard(self._table)
        self._just_copied.start()
        self._show()
        announce(self, say("The invitation is copied. Paste it in a message to your guests."))


def _keep_on_clipboard(table: OwnTable) -> None:
    """Until something else is copied. A password typed just before the click changes it just after."""
    if table.desktop_invitation is None:
        return
    clipboard, line = QGuiApplication.clipboard(), str(table.desktop_invitation)

    def renew() -> None:
        if clipboard.text() == line:
            _keep_on_clipboard(table)

    clipboard.setText(line)
    table.changed.connect(renew, Qt.ConnectionType.SingleShotConnection)
