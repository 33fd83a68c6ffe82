"""The timeline's track: new rules above, climbs below, and everyone's chances between them."""

from PySide6.QtCore import QEvent, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QHelpEvent, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QPen, QPixmap
from PySide6.QtWidgets import QSlider, QToolTip, QWidget

from core.bots.review import Review
from net.presenter import review_words
from net.presenter.outline import Landmark, Mark, Outline
from net.presenter.roster import Roster
from rulz_qt.art import icon
from rulz_qt.art.drawing import rounded
from rulz_qt.ending.chart import LINE_COLOURS, draw_lines
from rulz_qt.theme import faded, theme
from rulz_qt.widgets.canvas import bounds, plain_tooltip

GLYPHS = {Landmark.RULE: "star", Landmark.CLIMB: "ladder"}

_LANE = 19
_MARKER = 16
_EDGE = 12


class Scrubber(QSlider):
    """A stock slider underneath, so that a screen reader knows it for one. Its value is a position."""

    #: The player asks for a position.
    sought = Signal(int)

    def __init__(self, outline: Outline, roster: Roster, parent: QWidget) -> None:
        super().__init__(Qt.Orientation.Horizontal, parent)
        self._outline, self.roster = outline, roster
        self._review: Review | None = None
        self._backdrop = QPixmap()
        self._drawn: object = None
        self._following = False
        self.setRange(0, outline.last)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.valueChanged.connect(self._moved)

    def follow(self, index: int) -> None:
        self._following = True
        self.setValue(index)
        self._following = False

    def show_review(self, review: Review | None) -> None:
        self._review = review
        self.update()

    def x_of(self, index: int) -> float:
        track = self._track()
        return track.left() + track.width() * index / max(1, self.maximum())

    def _moved(self, index: int) -> None:
        if not self._following:
            self.sought.emit(index)

    def _track(self) -> QRectF:
        return bounds(self).adjusted(_EDGE, _LANE + 1, -_EDGE, -_LANE - 1)

    def centre_of(self, mark: Mark) -> QPointF:
        track = self._track()
        y = track.top() - _LANE / 2 if mark.kind is Landmark.RULE else track.bottom() + _LANE / 2
        return QPointF(self.x_of(mark.step), y)

    def _mark_at(self, pixel: QPointF) -> Mark | None:
        def distance(mark: Mark) -> float:
            offset = self.centre_of(mark) - pixel / theme.scale
            return max(abs(offset.x()), abs(offset.y()))

        nearest = min(
            (mark for mark in self._outline.marks if mark.kind in GLYPHS), key=distance, default=None
        )
        return nearest if nearest and distance(nearest) <= _LANE / 2 else None

    def _index_at(self, pixel: QPointF) -> int:
        track = self._track()
        index = round((pixel.x() / theme.scale - track.left()) / track.width() * self.maximum())
        return min(max(index, 0), self.maximum())

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            mark = self._mark_at(event.position())
            # A click on a marker must not slip off it.
            self.setSliderDown(mark is None)
            self.sought.emit(mark.step if mark else self._index_at(event.position()))

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self.isSliderDown():
            self.setValue(self._index_at(event.position()))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self.setSliderDown(False)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        # The replay's keys are the same wherever the keyboard is.
        event.ignore()

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.ToolTip and isinstance(event, QHelpEvent):
            at = QPointF(event.pos())
            if mark := self._mark_at(at):
                text = review_words.mark_text(mark, self.roster)
            else:
                text = review_words.round_name(
                    self.roster.language, self._outline.round_at(self._index_at(at))
                )
            QToolTip.showText(event.globalPos(), plain_tooltip(text), self)
            return True
        return super().event(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, track, x = theme.colours, self._track(), self.x_of(self.value())
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, self._current_backdrop())
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.scale(theme.scale, theme.scale)
            past = QRectF(track.left(), track.top(), x - track.left(), track.height())
            rounded(painter, past, 5, faded(colours.gold, 0.25))
            if self.hasFocus() and self.window().testAttribute(Qt.WidgetAttribute.WA_KeyboardFocusChange):
                rounded(painter, track.adjusted(-2, -2, 2, 2), 7, None, colours.ink_focus, 2.5)
            handle = QRectF(x - 4.5, track.top() - 3, 9, track.height() + 6)
            rounded(painter, handle, 4.5, colours.gold, colours.ink, 1.5)

    def _current_backdrop(self) -> QPixmap:
        """A long game has thousands of strokes, which a seek must not pay for."""
        ratio = self.devicePixelRatioF()
        wanted = (self.size(), ratio, theme.colours, theme.scale, self._review is None)
        if wanted != self._drawn:
            self._drawn, self._backdrop = wanted, QPixmap(self.size() * ratio)
            self._backdrop.setDevicePixelRatio(ratio)
            self._backdrop.fill(Qt.GlobalColor.transparent)
            with QPainter(self._backdrop) as painter:
                painter.setRenderHints(
                    QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform
                )
                painter.scale(theme.scale, theme.scale)
                self._draw_track(painter)
                for kind in GLYPHS:
                    self._draw_markers(painter, kind)
        return self._backdrop

    def _draw_track(self, painter: QPainter) -> None:
        colours, track = theme.colours, self._track()
        rounded(painter, track, 5, colours.sheet, colours.paper_line, 1)
        painter.setPen(QPen(QColor(colours.paper_shade), 1.2))
        for mark in self._outline.of(Landmark.ROUND)[1:]:
            x = self.x_of(mark.step)
            painter.drawLine(QPointF(x, track.top() + 1), QPointF(x, track.bottom() - 1))
        if self._review is not None:
            xs = [self.x_of(point.step) for point in self._review.points]
            draw_lines(painter, track.adjusted(0, 3, 0, -3), self._review, xs, self.roster.pawns, 1.6)

    def _draw_markers(self, painter: QPainter, kind: Landmark) -> None:
        """Where they are too close for discs, they are ticks."""
        marks, track = self._outline.of(kind), self._track()
        crowded = len(marks) * _MARKER > track.width()
        for mark in marks:
            centre, colour = self.centre_of(mark), LINE_COLOURS[self.roster.pawns[mark.seat]]
            if crowded:
                rounded(painter, QRectF(centre.x() - 1, centre.y() - 5, 2, 10), 1, colour)
            else:
                disc = QRectF(centre.x() - _MARKER / 2, centre.y() - _MARKER / 2, _MARKER, _MARKER)
                rounded(painter, disc.adjusted(-1, -1, 1, 1), _MARKER, colour, theme.colours.paper, 1)
                icon(GLYPHS[kind])(painter, disc.adjusted(2, 2, -2, -2), theme.colours.sheet)
