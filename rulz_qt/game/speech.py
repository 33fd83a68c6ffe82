"""A bubble under a plate: a character's words, or the chat for an audience.

Those of a character that a rule can hear rise from its pawn instead.
"""

from PySide6.QtCore import QEvent, QObject, QPointF, QRectF, Qt, QTimer
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen, QPolygonF
from PySide6.QtWidgets import QWidget

from net.messages.events import AnyEvent
from net.presenter.banter import Banter
from net.presenter.situation import Situation
from rulz_qt.art.drawing import INK, WHITE
from rulz_qt.game.parts import GameParts
from rulz_qt.i18n import say
from rulz_qt.theme import BOLD, theme
from rulz_qt.widgets.announce import announce
from rulz_qt.widgets.canvas import Canvas, bounds, place
from rulz_qt.widgets.text import CENTRE, draw_text, text_height, text_width

#: Whatever the speed of the game, which does not wait for it.
_SHOWN_MS = 3200
_MS_A_LETTER, _LONGEST_MS = 70, 6000
_SIZE, _LARGE_SIZE = 16, 21
_WIDEST, _HIGHEST = 560, 110
_TAIL = 9
_MARGIN = 14
#: From a plate's left edge to the middle of its pawn.
_TO_PAWN = 25


class Speech(Canvas):
    def __init__(self, screen: GameParts, now: Situation) -> None:
        super().__init__(screen)
        self._screen, self._plates, self._now, self._banter = screen, screen.plates, now, Banter(now)
        self._text, self._size, self._tail_x = "", _SIZE, 0.0
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self.hide)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.hide()
        screen.plates.installEventFilter(self)

    def follow(self, event: AnyEvent) -> None:
        if (quip := self._banter.follow(event)) is not None:
            self.show_words(quip.seat, quip.text)
            announce(self, self.accessibleName())

    def show_words(self, seat: int, words: str) -> None:
        self._text = words
        self._place_under(self._plates.plates[seat])
        self.setAccessibleName(say("{name}: {words}", name=self._now.display.roster.names[seat], words=words))
        self.show()
        self.update()
        self._timer.start(max(_SHOWN_MS, min(len(words) * _MS_A_LETTER, _LONGEST_MS)))

    def _place_under(self, plate: QWidget) -> None:
        corner = plate.mapTo(self._screen, QPointF(0, plate.height())) / theme.scale
        room = bounds(self._screen).width()
        size = self._size = _LARGE_SIZE if self._screen.for_audience else _SIZE
        width = min(text_width(self._text, size, BOLD) + 2 * _MARGIN + 2, room, _WIDEST * theme.text_scale)
        height = min(text_height(self._text, width - 10, size, BOLD), _HIGHEST)
        left = max(0, min(corner.x(), room - width - 4))
        self._tail_x = corner.x() + _TO_PAWN - left
        place(self, left, corner.y() - 5, width, _TAIL + 13 + height)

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
        draw_text(painter, body.adjusted(4, 0, -4, 0), self._text, self._size, INK, BOLD, CENTRE)
