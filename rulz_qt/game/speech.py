"""A character's words, in a bubble under its plate. Those that a rule can hear rise from its pawn instead."""

from PySide6.QtCore import QEvent, QObject, QPointF, QRectF, Qt, QTimer
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen, QPolygonF
from PySide6.QtWidgets import QWidget

from net.messages.events import AnyEvent
from net.presenter.banter import Banter
from net.presenter.situation import Situation
from rulz_qt.art.drawing import INK, WHITE
from rulz_qt.game.plates import Plates
from rulz_qt.i18n import say
from rulz_qt.theme import BOLD, theme
from rulz_qt.widgets.announce import announce
from rulz_qt.widgets.canvas import Canvas, bounds, place
from rulz_qt.widgets.text import CENTRE, draw_text, text_width

#: Whatever the speed of the game, which does not wait for it.
_SHOWN_MS = 3200
_SIZE = 16
_TAIL = 9
_MARGIN = 14
#: From a plate's left edge to the middle of its pawn.
_TO_PAWN = 25


class Speech(Canvas):
    def __init__(self, screen: QWidget, plates: Plates, now: Situation) -> None:
        super().__init__(screen)
        self._screen, self._plates, self._now, self._banter = screen, plates, now, Banter(now)
        self._text, self._tail_x = "", 0.0
        self._timer = QTimer(self, singleShot=True, interval=_SHOWN_MS)
        self._timer.timeout.connect(self.hide)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.hide()
        plates.installEventFilter(self)

    def follow(self, event: AnyEvent) -> None:
        if (quip := self._banter.follow(event)) is None:
            return
        self._text = quip.text
        self._place_under(self._plates.plates[quip.seat])
        name = self._now.display.roster.names[quip.seat]
        self.setAccessibleName(say("{name}: {words}", name=name, words=quip.text))
        self.show()
        self.update()
        announce(self, self.accessibleName())
        self._timer.start()

    def _place_under(self, plate: QWidget) -> None:
        corner = plate.mapTo(self._screen, QPointF(0, plate.height())) / theme.scale
        room = bounds(self._screen).width()
        width = min(text_width(self._text, _SIZE, BOLD) + 2 * _MARGIN + 2, room)
        left = max(0, min(corner.x(), room - width - 4))
        self._tail_x = corner.x() + _TO_PAWN - left
        place(self, left, corner.y() - 5, width, _TAIL + 12 + 1.25 * _SIZE * theme.text_scale)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Resize, QEvent.Type.Move):
            self.hide()
        return False

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        body, x = rect.adjusted(1, _TAIL, -1, -1), self._tail_x
        shape, tail = QPainterPath(), QPainterPath()
        shape.addRoundedRect(body, 12, 12)
        tail.addPolygon(QPolygonF([QPointF(x - 8, _TAIL + 1), QPointF(x, 1), QPointF(x + 8, _TAIL + 1)]))
        painter.setPen(QPen(QColor(INK), 2, j=Qt.PenJoinStyle.RoundJoin))
        painter.setBrush(QColor(WHITE))
        painter.drawPath(shape.united(tail))
        draw_text(painter, body.adjusted(4, 0, -4, 0), self._text, _SIZE, INK, BOLD, CENTRE)
