"""The strip under the board that lists the hint's steps, and ticks them off."""

from PySide6.QtCore import QRectF, Signal
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from net.presenter.hints import Steps
from rulz_qt.art import icon
from rulz_qt.art.drawing import rounded
from rulz_qt.i18n import say
from rulz_qt.theme import BOLD, HEAVY, theme
from rulz_qt.widgets.announce import announce
from rulz_qt.widgets.panel import Panel
from rulz_qt.widgets.text import CENTRE, draw_text

_ACROSS = 3
_MOST_LINES = 2
_LINE = 32
_TITLE = 22
_DISC = 18


class PlanStrip(Panel):
    height_changed = Signal()

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.steps = Steps()
        self.hide()

    @property
    def wanted_height(self) -> float:
        return _TITLE + 4 + _LINE * min(-(-len(self.steps.labels) // _ACROSS), _MOST_LINES)

    def show_steps(self, steps: Steps) -> None:
        if steps == self.steps:
            return
        is_new, self.steps = steps.labels != self.steps.labels, steps
        left = " ".join(
            f"{index + 1}. {label}." for index, label in enumerate(steps.labels) if index >= steps.at
        )
        self.setAccessibleName(self._title())
        self.setAccessibleDescription(left)
        if is_new:
            self.setVisible(bool(steps.labels))
            self.height_changed.emit()
            if left:
                announce(self, left)
        self.update()

    def _title(self) -> str:
        return say(
            "The hint: step {number} of {count}", number=self.steps.at + 1, count=len(self.steps.labels)
        )

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        colours, (labels, at) = theme.colours, self.steps
        rounded(painter, rect, 14, colours.panel)
        icon("hint")(painter, QRectF(11, 5, 15, 15), colours.accent_text)
        draw_text(
            painter,
            QRectF(31, 3, rect.width() - 43, _TITLE - 3),
            self._title(),
            12.5,
            colours.text_soft,
            BOLD,
        )
        # A longer plan moves up, a line at a time.
        first = max(0, min(at // _ACROSS, (len(labels) - 1) // _ACROSS + 1 - _MOST_LINES)) * _ACROSS
        width = (rect.width() - 12) / min(len(labels), _ACROSS)
        for index in range(first, min(len(labels), first + _ACROSS * _MOST_LINES)):
            line, across = divmod(index - first, _ACROSS)
            self._draw_step(
                painter, QRectF(6 + across * width, _TITLE + line * _LINE, width - 2, _LINE - 1), index
            )

    def _draw_step(self, painter: QPainter, cell: QRectF, index: int) -> None:
        colours, (labels, at) = theme.colours, self.steps
        ink = colours.ink if index == at else colours.text if index > at else colours.text_soft
        if index == at:
            rounded(painter, cell, 9, colours.gold_wash, colours.gold_deep)
        disc = QRectF(cell.left() + 5, cell.center().y() - _DISC / 2, _DISC, _DISC)
        if index < at:
            icon("check")(painter, disc, ink)
        else:
            rounded(painter, disc, _DISC / 2, colours.gold, colours.gold_deep, 1)
            draw_text(painter, disc, str(index + 1), 11, colours.ink, HEAVY, CENTRE)
        draw_text(
            painter,
            cell.adjusted(_DISC + 10, 0, -2, 0),
            labels[index],
            13,
            ink,
            HEAVY if index == at else BOLD,
        )
