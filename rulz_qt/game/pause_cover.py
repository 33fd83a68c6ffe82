"""Over the board while a hosted table is paused. The rest of the screen can still be used."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from rulz_qt.art import icon
from rulz_qt.art.drawing import centred, rounded, square_in
from rulz_qt.theme import HEAVY, faded, theme
from rulz_qt.widgets.announce import announce
from rulz_qt.widgets.button import Button, Look
from rulz_qt.widgets.canvas import bounds, place
from rulz_qt.widgets.panel import Panel
from rulz_qt.widgets.stray_input import mark_unread
from rulz_qt.widgets.text import CENTRE, draw_text


class PauseCover(Panel):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.text = ""
        self.resume = Button("", Look.PRIMARY, self, size=20, icon=icon("play"))
        self.hide()

    def show_pause(self, text: str, resume: str) -> None:
        """With no label to `resume`, there is no button."""
        self.resume.setVisible(bool(resume))
        if resume != self.resume.label:
            self.resume.set_label(resume)
        if text != self.text:
            self.text = text
            self.setAccessibleName(text)
            mark_unread(self)
            announce(self, text)
            self.update()

    def arrange(self) -> None:
        rect = bounds(self)
        width = min(270, rect.width() - 24)
        place(self.resume, rect.center().x() - width / 2, rect.height() * 0.68, width, 56)

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        colours, height = theme.colours, rect.height()
        # Light enough to think about the position under it.
        rounded(painter, rect, 16, faded(colours.veil, 0.45))
        card = QRectF(rect.width() * 0.12, height * 0.43, rect.width() * 0.76, height * 0.22)
        rounded(painter, card, 18, colours.paper, colours.gold, 3)
        disc = centred(QPointF(rect.center().x(), height * 0.28), height * 0.26)
        rounded(painter, disc, disc.width() / 2, colours.gold)
        icon("pause")(painter, square_in(disc, 0.72), colours.ink)
        draw_text(painter, card.adjusted(12, 4, -12, -4), self.text, 32, colours.ink, HEAVY, CENTRE)
