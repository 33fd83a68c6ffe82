"""The game's push button."""

from collections.abc import Callable
from enum import Enum, auto

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QSizePolicy, QWidget

from rulz_qt.art.drawing import rounded
from rulz_qt.theme import BOLD, HEAVY, theme
from rulz_qt.widgets.canvas import Control, set_tooltip
from rulz_qt.widgets.text import CENTRE, draw_text, text_width

#: Draws an icon in a square, in a colour.
IconPainter = Callable[[QPainter, QRectF, str], None]

_SQUEEZED = 0.9


class Look(Enum):
    #: The one obvious next step.
    PRIMARY = auto()
    ROOM = auto()
    PAPER = auto()


class Button(Control):
    """With an icon and `icon_only`, the label is its tooltip and accessible name."""

    #: Left clear beside a label that is short of room, and above and below it.
    margins = (6, 1)

    def __init__(
        self,
        label: str = "",
        look: Look = Look.ROOM,
        parent: QWidget | None = None,
        *,
        size: float = 16,
        icon: IconPainter | None = None,
        icon_only: bool = False,
    ) -> None:
        super().__init__(parent)
        self.look, self.text_size, self.icon_painter, self.icon_only = look, size, icon, icon_only
        self.on_paper = look is Look.PAPER
        self.radius = size * 0.75
        self.label = ""
        self.set_label(label)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        theme.changed.connect(self.updateGeometry)

    def set_label(self, label: str) -> None:
        self.label = label
        # Qt would read a lone ampersand as a shortcut.
        self.setText(label.replace("&", "&&"))
        self.setAccessibleName(label)
        if self.icon_only:
            set_tooltip(self, label)

    def sizeHint(self) -> QSize:
        height = self.text_size * (1.6 + theme.text_scale)
        if self.icon_only:
            return QSize(theme.px(height), theme.px(height))
        padding = self.text_size * (4 if self.icon_painter else 2.4)
        return QSize(theme.px(text_width(self.label, self.text_size, HEAVY) + padding), theme.px(height))

    def minimumSizeHint(self) -> QSize:
        """In a narrow window, it gives up its padding and a little of its text's size."""
        least = self.sizeHint()
        if not self.icon_only:
            padding = 16 + (self.text_size * 1.3 + 6 if self.icon_painter else 0)
            width = text_width(self.label, self.text_size * _SQUEEZED, HEAVY) + padding
            least.setWidth(min(least.width(), theme.px(width)))
        return least

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        colours, lit = theme.colours, self.hovered and self.isEnabled()
        if not self.isEnabled():
            painter.setOpacity(0.45)
        if self.look is Look.PRIMARY or self.isChecked():
            depth = self.text_size / 4.5
            rounded(painter, rect.adjusted(0, depth, 0, 0), self.radius, colours.gold_deep)
            rect = rect.adjusted(0, 0, 0, -depth).translated(0, depth / 1.5 if self.isDown() else 0)
            rounded(painter, rect, self.radius, colours.gold_hover if lit else colours.gold)
            ink = colours.ink
        elif self.look is Look.PAPER:
            rounded(
                painter, rect, self.radius, colours.gold_wash if lit else colours.sheet, colours.paper_line
            )
            ink = colours.ink
        else:
            rounded(painter, rect, self.radius, colours.panel_hover if lit else colours.panel)
            ink = colours.text
        self._draw_face(painter, rect, ink)

    def _draw_face(self, painter: QPainter, rect: QRectF, ink: str) -> None:
        weight = HEAVY if self.look is Look.PRIMARY else BOLD
        beside, above = self.margins
        words = rect.adjusted(beside, above, -beside, -above)
        if self.icon_painter is not None:
            side = min(self.text_size * 1.3, rect.height() - 4)
            square = QRectF(0, 0, side, side)
            square.moveCenter(rect.center())
            if not self.icon_only:
                width = min(text_width(self.label, self.text_size, weight), words.width() - side - 6)
                square.translate(-(width + 6) / 2, 0)
                words = QRectF(square.right() + 6, words.top(), width, words.height())
            self.icon_painter(painter, square, ink)
        if not self.icon_only:
            draw_text(painter, words, self.label, self.text_size, ink, weight, CENTRE)
