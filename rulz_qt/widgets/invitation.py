"""What a phone needs to join: a QR code to scan, or else an address and a short code to type."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QAccessible, QImage, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from rulz_qt.i18n import say
from rulz_qt.theme import HEAVY, theme
from rulz_qt.widgets.announce import give_role
from rulz_qt.widgets.label import Label
from rulz_qt.widgets.layout import Box, column
from rulz_qt.widgets.text import LEFT

if TYPE_CHECKING:
    from net.web.invitation import Invitation

#: The blank margin that the standard asks for, in modules.
_QUIET_ZONE = 4
_LEAST_PIXELS_A_MODULE = 2
_USUAL_ADDRESS = len("192.168.1.120:7860")


class QrCode(QWidget):
    """The largest square that fits, black on white in any theme. It asks for `side` design units."""

    def __init__(self, invitation: "Invitation", side: float, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._side, self._image = side, _image_of(invitation.modules())
        give_role(self, QAccessible.Role.Graphic)
        self.setAccessibleName(say("QR code for phones"))
        in_words = say(
            "Or open {address}, and type {code}.", address=invitation.address, code=invitation.code
        )
        self.setAccessibleDescription(in_words)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)
        theme.changed.connect(self.updateGeometry)

    def sizeHint(self) -> QSize:
        return QSize(theme.px(self._side), theme.px(self._side))

    def minimumSizeHint(self) -> QSize:
        return self._image.size() * _LEAST_PIXELS_A_MODULE

    def paintEvent(self, event: QPaintEvent) -> None:
        ratio, modules = self.devicePixelRatioF(), self._image.width()
        side = min(self.width(), self.height())
        card = QRectF((self.width() - side) / 2, (self.height() - side) / 2, side, side)
        # A whole number of the screen's own pixels to a module, so that all are alike and none is blurred.
        pixels = max(1, int(side * ratio / modules)) * modules
        code = self._image.scaled(pixels, pixels)
        code.setDevicePixelRatio(ratio)
        corner = QRectF(0, 0, pixels / ratio, pixels / ratio)
        corner.moveCenter(card.center())
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(Qt.GlobalColor.white)
            painter.drawRoundedRect(card, 2 * side / modules, 2 * side / modules)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
            painter.drawImage(corner.topLeft().toPoint(), code)


def _image_of(modules: Sequence[Sequence[bool]]) -> QImage:
    """A pixel to a module, clear where it is light."""
    side = len(modules) + 2 * _QUIET_ZONE
    image = QImage(side, side, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    for y, line in enumerate(modules, _QUIET_ZONE):
        for x, is_dark in enumerate(line, _QUIET_ZONE):
            if is_dark:
                image.setPixelColor(x, y, Qt.GlobalColor.black)
    return image


def what_to_type(invitation: "Invitation", size: float, *, align: Qt.AlignmentFlag = LEFT) -> Box:
    """The address over the short code, in letters of that `size`, each with its caption."""
    small = max(13, size * 0.55)
    # Large already, and an address must stay on one line.
    size *= min(1, _USUAL_ADDRESS / len(invitation.address)) / theme.text_scale
    return column(
        Label(say("Or open this in a browser:"), small, "ink_soft", align=align),
        Label(invitation.address, size, "good", HEAVY, align=align),
        Label(say("and type the code:"), small, "ink_soft", align=align),
        Label(invitation.code, size, "good", HEAVY, align=align),
        gap=0,
    )
