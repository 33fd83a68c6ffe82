"""The keys with which a challenge is answered."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from net.presenter.goes import Key
from rulz_qt.art.drawing import draw_lettering, rounded
from rulz_qt.challenges.play import Picture
from rulz_qt.theme import HEAVY, theme
from rulz_qt.widgets.canvas import Control, set_tooltip
from rulz_qt.widgets.text import draw_text


class PadKey(Control):
    on_paper = True

    def __init__(self, key: Key, picture: Picture | None, parent: QWidget) -> None:
        super().__init__(parent)
        self.key, self._picture = key, picture
        self.held = False
        self.setAccessibleName(key.label)
        set_tooltip(self, key.label, str(key.digit))

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        colours, key = theme.colours, self.key
        if not self.isEnabled():
            painter.setOpacity(0.25)
        lit = self.held or (self.hovered and self.isEnabled())
        rounded(
            painter, rect.adjusted(0, 3, 0, 0), self.radius, colours.gold_deep if lit else colours.paper_line
        )
        face = rect.adjusted(0, 0, 0, -3).translated(0, 2 if self.isDown() or self.held else 0)
        rounded(
            painter, face, self.radius, colours.gold_wash if lit else colours.paper, colours.paper_line, 1
        )
        if self._picture is None:
            draw_lettering(painter, face, key.label, 21, colours.ink)
            return
        if face.width() > 2 * face.height():
            self._picture(painter, QRectF(8, face.center().y() - 23, 46, 46))
            draw_text(painter, face.adjusted(60, 0, -4, -14), key.label, 16, colours.ink, HEAVY)
        else:
            side = face.height() - 21
            self._picture(painter, QRectF(face.center().x() - side / 2, face.top() + 4, side, side))
        digit = QRectF(face.left(), face.bottom() - 18, face.width(), 16)
        draw_lettering(painter, digit, str(key.digit), 13, colours.ink_soft)
