"""The ring, the arrow and the bubble that show where to act next."""

import math

from PySide6.QtCore import QPoint, QPointF, QRectF, QSizeF, Qt, QVariantAnimation
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen, QPolygonF
from PySide6.QtWidgets import QWidget

from rulz_qt.art.drawing import rounded
from rulz_qt.preferences import preferences
from rulz_qt.screens.learn.cues import Cue
from rulz_qt.theme import HEAVY, faded, theme
from rulz_qt.widgets.canvas import Canvas
from rulz_qt.widgets.text import CENTRE, draw_text, text_width

_RIPPLES = 3
_RIPPLE_MS = 700
_RIPPLE_REACH = 14
_TEXT = 14
_TAIL = 10


class Pointer(Canvas):
    """Lies over the whole screen, and lets the mouse through. It ripples only briefly, then costs nothing."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.cue: Cue | None = None
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._ripple = QVariantAnimation(self)
        self._ripple.setStartValue(0.0)
        self._ripple.setEndValue(1.0)
        self._ripple.setDuration(_RIPPLE_MS)
        self._ripple.setLoopCount(_RIPPLES)
        self._ripple.valueChanged.connect(self._repaint_ripple)
        self.hide()

    def point(self, cue: Cue | None) -> None:
        changed, self.cue = cue != self.cue, cue
        self.setVisible(cue is not None)
        if changed:
            self.insist()
        self.update()

    def insist(self) -> None:
        self._ripple.stop()
        if self.cue is not None and not preferences.reduced_motion:
            self._ripple.start()

    def _repaint_ripple(self) -> None:
        if self.cue is not None:
            reach, target = theme.px(_RIPPLE_REACH + 8), self.cue.target
            area = target.rect().translated(self.mapFromGlobal(target.mapToGlobal(QPoint())))
            self.update(area.adjusted(-reach, -reach, reach, reach))

    def _area(self, widget: QWidget) -> QRectF:
        corner = QPointF(self.mapFromGlobal(widget.mapToGlobal(QPoint())))
        return QRectF(corner / theme.scale, QSizeF(widget.size()) / theme.scale).adjusted(-3, -3, 3, 3)

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        if self.cue is None:
            return
        target = self._area(self.cue.target)
        if self._ripple.state() == QVariantAnimation.State.Running:
            spread = self._ripple.currentValue()
            reach = spread * _RIPPLE_REACH
            wave = target.adjusted(-reach, -reach, reach, reach)
            rounded(painter, wave, 14 + reach, None, faded(theme.colours.focus, 1 - spread), 4)
        _ring(painter, target)
        anchor = QPointF(target.center().x(), target.top() - 3)
        if self.cue.destination is not None:
            destination = self._area(self.cue.destination)
            _ring(painter, destination)
            _arrow(painter, target, destination)
            _bubble(painter, _beside(target, destination, self.cue.caption), self.cue.caption, rect)
        elif self.cue.caption:
            box = _box(self.cue.caption)
            if self.cue.whole is not None:
                anchor.setY(self._area(self.cue.whole).top() + 3)
            box.moveCenter(anchor - QPointF(0, _TAIL + box.height() / 2 - 1))
            _head(painter, anchor, QPointF(0, 1), _TAIL + 2)
            _bubble(painter, box, self.cue.caption, rect)
        elif self.cue.whole is not None:
            # A row's button comes at the end of its sentence.
            _head(painter, QPointF(target.right() - 7, target.center().y()), QPointF(-1, 0), 17)
        else:
            # From the side, clear of the words that lie above most controls.
            _head(painter, QPointF(target.left() + 8, target.center().y()), QPointF(1, 0), 19)


def _ring(painter: QPainter, area: QRectF) -> None:
    # White round the blue, so that it shows on the room and on paper alike.
    rounded(painter, area.adjusted(-2, -2, 2, 2), 16, None, theme.colours.sheet, 6)
    rounded(painter, area.adjusted(-0.7, -0.7, 0.7, 0.7), 14.7, None, theme.colours.ink_focus, 3.4)


def _head(painter: QPainter, tip: QPointF, way: QPointF, length: float) -> None:
    base, across = tip - way * length, QPointF(-way.y(), way.x()) * length * 0.75
    painter.setPen(QPen(QColor(theme.colours.sheet), 1.5, j=Qt.PenJoinStyle.RoundJoin))
    painter.setBrush(QColor(theme.colours.ink_focus))
    painter.drawPolygon(QPolygonF([tip, base + across, base - across]))


def _landing(destination: QRectF) -> float:
    """Towards the right, so that a card dropped there goes after those already laid."""
    return destination.left() + min(destination.width() * 0.7, 280)


def _arrow(painter: QPainter, source: QRectF, destination: QRectF) -> None:
    start = QPointF(source.center().x(), source.top())
    if destination.bottom() < source.top():
        tip = QPointF(_landing(destination), destination.bottom() - 8)
        bend = QPointF(tip.x(), (start.y() + tip.y()) / 2 + 12)
    else:
        tip = QPointF(destination.center().x(), destination.top() + 6)
        bend = QPointF(tip.x(), source.top() - 40)
    way = (tip - bend) / math.hypot(tip.x() - bend.x(), tip.y() - bend.y())
    path = QPainterPath(start)
    path.cubicTo(start - QPointF(0, 26), bend, tip - way * 14)
    for colour, width in ((theme.colours.sheet, 7), (theme.colours.ink_focus, 4)):
        painter.strokePath(path, QPen(QColor(colour), width, c=Qt.PenCapStyle.RoundCap))
    _head(painter, tip, way, 16)


def _box(caption: str) -> QRectF:
    return QRectF(0, 0, text_width(caption, _TEXT, HEAVY) + 22, _TEXT * theme.text_scale + 14)


def _beside(source: QRectF, destination: QRectF, caption: str) -> QRectF:
    """Over the card's corner, on the side that the arrow leaves free."""
    box = _box(caption)
    box.moveBottom(source.top() + 4)
    if _landing(destination) <= source.center().x():
        box.moveLeft(source.center().x() + 12)
    else:
        box.moveRight(source.center().x() - 12)
    return box


def _bubble(painter: QPainter, box: QRectF, caption: str, screen: QRectF) -> None:
    box.moveRight(min(box.right(), screen.right() - 4))
    rounded(painter, box, box.height() / 2, theme.colours.ink_focus, theme.colours.sheet)
    draw_text(painter, box, caption, _TEXT, theme.colours.sheet, HEAVY, CENTRE)
