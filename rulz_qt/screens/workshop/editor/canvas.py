"""The board of the editor, as it is drawn: the sketch, its mistakes, and the cursor."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPixmap, QTransform

from core.files.mistakes import Cause
from core.workshop.sketch import Sketch
from rulz_qt import art
from rulz_qt.art.drawing import (
    SMOOTH,
    WHITE,
    centred,
    draw_lettering,
    lettering_width,
    rounded,
    square_in,
    stamp,
)
from rulz_qt.board.layout import SCENE, Layout
from rulz_qt.board.markings import paint_ring
from rulz_qt.board.picture import paint_floors, paint_squares
from rulz_qt.i18n import say
from rulz_qt.theme import theme
from rulz_qt.widgets.canvas import Canvas

_SMALLEST_MARK = 12


def _draw_query(painter: QPainter, rect: QRectF) -> None:
    rounded(painter, rect, rect.height() / 2, theme.colours.paper)
    draw_lettering(painter, rect, "?", rect.height() * 0.8, theme.colours.bad)


class SketchCanvas(Canvas):
    def __init__(self, sketch: Sketch) -> None:
        super().__init__()
        self.shown, self.places = sketch, Layout(sketch.plan)
        #: The colour of the ring round each square that has one.
        self.rings: dict[int, str] = {}
        #: The floors take longest to draw, and outlast the painting of a square.
        self._floors: QPixmap | None = None
        self._ground: QPixmap | None = None

    def show_sketch(self, sketch: Sketch) -> None:
        if sketch.floors != self.shown.floors:
            if sketch.plan.rings != self.shown.plan.rings:
                self._floors = None
            self.shown, self.places, self._ground = sketch, Layout(sketch.plan), None
            self.update()

    def from_scene(self) -> QTransform:
        """To the widget's pixels."""
        area = square_in(QRectF(self.rect()))
        scale = area.width() / SCENE.width()
        return QTransform(scale, 0, 0, scale, area.x(), area.y())

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        ratio = self.devicePixelRatioF()
        if self._floors is None or self._floors.size() != self.size() * ratio:
            self._floors, self._ground = QPixmap(self.size() * ratio), None
            self._floors.setDevicePixelRatio(ratio)
            self._floors.fill(Qt.GlobalColor.transparent)
            with self._painter_on(self._floors) as inner:
                paint_floors(inner, self.places)
        if self._ground is None:
            self._ground = self._floors.copy()
            with self._painter_on(self._ground) as inner:
                paint_squares(inner, self.places)
                self._paint_flaws(inner)
        painter.drawPixmap(rect, self._ground, QRectF(self._ground.rect()))
        painter.setTransform(self.from_scene())
        for square, colour in self.rings.items():
            paint_ring(painter, self.places, square, colour)

    def _painter_on(self, pixmap: QPixmap) -> QPainter:
        painter = QPainter(pixmap)
        painter.setRenderHints(SMOOTH)
        painter.setTransform(self.from_scene())
        return painter

    def _paint_flaws(self, painter: QPainter) -> None:
        colours, lacks = theme.colours, dict[int, list[str]]()
        for flaw in self.shown.flaws:
            if flaw.square is not None:
                tile = self.places.tiles[flaw.square]
                side = max(tile.height() * 0.46, _SMALLEST_MARK)
                stamp(painter, centred(tile.center(), side), "not painted", _draw_query)
            elif flaw.floor is not None:
                words = say("No start") if flaw.cause is Cause.NO_START else say("No ladder")
                lacks.setdefault(flaw.floor, []).append(words)
        for floor, wants in lacks.items():
            tier = self.places.plain.tiers[floor]
            top = QRectF(*tier.top)
            rounded(painter, top, tier.band * 0.22, None, colours.bad, 2.5, dashed=True)
            text, height = " · ".join(wants), min(max(tier.band * 0.3, 15), 19)
            # On the wall under the floor, where it hides no square.
            middle = QPointF(top.center().x(), top.bottom() + tier.wall / 2)
            badge = centred(middle, lettering_width(text, height * 0.68) + height * 1.9, height)
            rounded(painter, badge, height / 2, colours.bad, WHITE, 1)
            sign = centred(QPointF(badge.left() + height * 0.7, middle.y()), height * 0.7)
            art.icon("warning")(painter, sign, WHITE)
            draw_lettering(painter, badge.adjusted(height * 0.9, 0, 0, 0), text, height * 0.68, WHITE)
