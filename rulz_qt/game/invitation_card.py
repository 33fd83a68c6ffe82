"""The phones' invitation, in the room that the rules leave. A click shows it in large."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QResizeEvent
from PySide6.QtWidgets import QWidget

from rulz_qt.art.drawing import rounded
from rulz_qt.i18n import say
from rulz_qt.theme import BOLD, HEAVY, theme
from rulz_qt.widgets.canvas import Control, bounds, place
from rulz_qt.widgets.invitation import QrCode
from rulz_qt.widgets.text import draw_text

if TYPE_CHECKING:
    from net.web.invitation import Invitation

_WORDS = 250
_PADDING = 3


class InvitationCard(Control):
    #: Any lower, and a camera could not read the code.
    LEAST_HEIGHT = 126
    _HIGHEST = 170

    radius = 14.0
    on_paper = True

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.invitation: Invitation | None = None
        self._code: QrCode | None = None
        self.hide()

    def show_invitation(self, invitation: "Invitation | None") -> None:
        if self._code is not None:
            self._code.hide()
            self._code.deleteLater()
        self.invitation = invitation
        self._code = None if invitation is None else QrCode(invitation, self._HIGHEST, self)
        if self._code is not None:
            self._code.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
            self._code.show()
            self.setAccessibleName(self._code.accessibleName())
            self.setAccessibleDescription(self._code.accessibleDescription())
            self._place_code()
        self.update()

    def fit_into(self, room: QRectF) -> None:
        """At its foot, or nowhere."""
        height = min(room.height(), self._HIGHEST)
        width = min(room.width(), height + _WORDS)
        place(self, room.center().x() - width / 2, room.bottom() - height, width, height)
        self.setVisible(self.invitation is not None and height >= self.LEAST_HEIGHT)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._place_code()

    def _place_code(self) -> None:
        if self._code is not None:
            side = bounds(self).height() - 2 * _PADDING
            place(self._code, _PADDING, _PADDING, side, side)

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        colours, invitation = theme.colours, self.invitation
        rounded(painter, rect, self.radius, colours.gold_wash if self.hovered else colours.paper_shade)
        if invitation is not None:
            words = QRectF(rect.height() + 8, rect.center().y() - 56, rect.width() - rect.height() - 16, 52)
            draw_text(painter, words, say("Scan to join with a phone"), 20, colours.ink, HEAVY)
            words.adjust(0, 56, 0, 32)
            draw_text(painter, words, invitation.address, 20, colours.good, HEAVY)
            code = say("Code: {code}", code=invitation.code)
            draw_text(painter, words.translated(0, 27), code, 20, colours.ink_soft, BOLD)
