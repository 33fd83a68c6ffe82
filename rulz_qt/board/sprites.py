"""The items that lie on the board."""

from collections.abc import Callable
from enum import IntEnum

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QPolygonF
from PySide6.QtWidgets import QGraphicsItem, QStyleOptionGraphicsItem, QWidget

from net.presenter.threats import WinMark
from rulz_qt.art import icon, paint_pawn
from rulz_qt.art.drawing import INK, WHITE, centred, rounded
from rulz_qt.board.effects import Effect
from rulz_qt.theme import faded, theme


def win_mark_colours(mark: WinMark) -> tuple[str, str, str]:
    """Its fill, ink and rim."""
    colours = theme.colours
    if mark.own:
        return colours.gold if mark.first else colours.gold_wash, INK, colours.gold_deep
    return (colours.bad, WHITE, colours.bad) if mark.first else (colours.bad_wash, colours.bad, colours.bad)


class Layer(IntEnum):
    """From the bottom up. The gaps leave room to sort pawns by their distance from the top edge."""

    GROUND = 0
    PAWNS = 1000
    BADGES = 2000
    MOVING = 3000
    AIR = 4000


class Sprite(QGraphicsItem):
    """A drawing that stays within `area`."""

    def __init__(self, layer: Layer, area: QRectF, draw: Callable[[QPainter], None]) -> None:
        super().__init__()
        self._area, self._draw = area, draw
        self.setZValue(layer)

    def set_area(self, area: QRectF) -> None:
        self.prepareGeometryChange()
        self._area = area

    def boundingRect(self) -> QRectF:
        return self._area

    def paint(
        self, painter: QPainter, option: QStyleOptionGraphicsItem, widget: QWidget | None = None
    ) -> None:
        self._draw(painter)


class EffectSprite(QGraphicsItem):
    def __init__(self, effect: Effect) -> None:
        super().__init__()
        self._effect, self._progress = effect, 0.0
        self.setZValue(Layer.AIR)

    def show_at(self, progress: float) -> None:
        if progress != self._progress:
            self.prepareGeometryChange()
            self._progress = progress
            self.update()

    def boundingRect(self) -> QRectF:
        return self._effect.area(self._progress)

    def paint(
        self, painter: QPainter, option: QStyleOptionGraphicsItem, widget: QWidget | None = None
    ) -> None:
        self._effect.draw(painter, self._progress)


class Pawn(QGraphicsItem):
    def __init__(self, animal: int, name: str, square: int) -> None:
        super().__init__()
        self.animal, self.name, self.square = animal, name, square
        self.active = False
        self.moving = False
        self.win_mark: WinMark | None = None
        #: Where it would be if it were not in the air.
        self.stand = QRectF()
        self._figure = QRectF()

    def pose(self, stand: QRectF, lift: float = 0.0) -> None:
        self.prepareGeometryChange()
        self.stand = stand
        # A pawn of the top row has little room to jump, so it also grows as it rises.
        grown = centred(stand.center(), stand.width() * (1 + lift * 0.4))
        self._figure = grown.translated(0, -min(lift * stand.height(), grown.top()))
        self.setZValue(Layer.MOVING if self.moving else Layer.PAWNS + stand.bottom())
        self.update()

    def boundingRect(self) -> QRectF:
        return self.stand.united(self._figure).adjusted(-6, -16, 6, 8)

    def paint(
        self, painter: QPainter, option: QStyleOptionGraphicsItem, widget: QWidget | None = None
    ) -> None:
        size = self.stand.width()
        feet = QPointF(self.stand.center().x(), self.stand.bottom() - size * 0.1)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(faded(INK, 0.35))
        painter.drawEllipse(feet + QPointF(size * 0.03, size * 0.03), size * 0.36, size * 0.13)
        outline = QPen(QColor(INK), 1.5)
        outline.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
        if self.active:
            painter.setPen(outline)
            painter.setBrush(QColor(theme.colours.gold))
            painter.drawEllipse(feet, size * 0.44, size * 0.17)
        if self.win_mark is not None and not self.moving:
            halo = centred(self.stand.center() + QPointF(0, size * 0.04), size + 6)
            _, _, rim = win_mark_colours(self.win_mark)
            rounded(painter, halo, size, faded(WHITE, 0.75), rim, 3, dashed=not self.win_mark.first)
        paint_pawn(painter, self._figure, self.animal)
        if self.win_mark is not None and not self.moving:
            self._paint_crown(painter, self.win_mark)
        if self.active and not self.moving:
            tip = QPointF(feet.x(), max(11, self._figure.top() + size * 0.06))
            painter.setPen(outline)
            painter.setBrush(QColor(theme.colours.gold))
            painter.drawPolygon(QPolygonF([tip, tip + QPointF(-7, -10), tip + QPointF(7, -10)]))

    def _paint_crown(self, painter: QPainter, mark: WinMark) -> None:
        badge = centred(self.stand.topRight() + QPointF(-6, 6), 22)
        fill, ink, _ = win_mark_colours(mark)
        rounded(painter, badge, 11, fill, ink, 1.5)
        icon("crown")(painter, badge.adjusted(4, 4, -4, -4), ink)
