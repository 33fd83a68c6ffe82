"""Putting vector art on a painter, through Qt's bounded pixmap cache."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import lru_cache
from math import hypot

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import (
    QColor,
    QFont,
    QPainter,
    QPainterPath,
    QPainterPathStroker,
    QPen,
    QPixmap,
    QPixmapCache,
    QTransform,
)
from PySide6.QtSvg import QSvgRenderer

import resources
from net.presenter.colours import mixed as mixed
from rulz_qt.theme import HEAVY, fixed_font

#: The pieces are objects on the table, so they keep their colours in every theme.
INK = "#22303f"
WHITE = "#ffffff"

SMOOTH = QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform

#: A larger picture would push everything else out of the cache.
_MOST_CACHED_PIXELS = 700 * 700


@contextmanager
def saved(painter: QPainter) -> Iterator[None]:
    painter.save()
    painter.setRenderHints(SMOOTH)
    try:
        yield
    finally:
        painter.restore()


def centred(centre: QPointF, width: float, height: float | None = None) -> QRectF:
    height = width if height is None else height
    return QRectF(centre.x() - width / 2, centre.y() - height / 2, width, height)


def square_in(rect: QRectF, share: float = 1.0) -> QRectF:
    return centred(rect.center(), min(rect.width(), rect.height()) * share)


def part(rect: QRectF, x: float, y: float, share: float) -> QRectF:
    """A smaller copy of `rect`, whose corner is at these fractions of it."""
    return QRectF(rect.topLeft() + QPointF(x * rect.width(), y * rect.height()), rect.size() * share)


@lru_cache(maxsize=256)
def _renderer(name: str, colour: str) -> QSvgRenderer:
    source = resources.path("art", f"{name}.svg").read_bytes()
    renderer = QSvgRenderer(source.replace(b"currentColor", colour.encode()))
    renderer.setAspectRatioMode(Qt.AspectRatioMode.KeepAspectRatio)
    return renderer


def draw_svg(painter: QPainter, rect: QRectF, name: str, colour: str = INK) -> None:
    _renderer(name, colour).render(painter, rect)


@lru_cache(maxsize=256)
def _outline(text: str, weight: QFont.Weight) -> QPainterPath:
    path = QPainterPath()
    path.setFillRule(Qt.FillRule.WindingFill)
    # Lower-case letters and digits look centred when the baseline is this far below the middle.
    path.addText(0, 34, fixed_font(100, weight), text)
    return path.translated(-path.boundingRect().center().x(), 0)


def lettering_width(text: str, size: float) -> float:
    return _outline(text, HEAVY).boundingRect().width() * size / 100


def draw_lettering(painter: QPainter, rect: QRectF, text: str, size: float, colour: str) -> None:
    """One centred line that is part of a drawing: it shrinks as far as it must, and is never cut."""
    outline = _outline(text, HEAVY)
    scale = min(size / 100, rect.width() / max(1.0, outline.boundingRect().width()))
    with saved(painter):
        painter.translate(rect.center())
        painter.scale(scale, scale)
        painter.fillPath(outline, QColor(colour))


def stamp(painter: QPainter, rect: QRectF, key: str, draw: Callable[[QPainter, QRectF], None]) -> None:
    """Paint what `draw` draws, from a pixmap of just as many pixels as it covers. `key` names the picture."""
    device = painter.deviceTransform()
    upright = device.type().value <= QTransform.TransformationType.TxScale.value
    # A turned picture is resampled, which blurs it unless it has pixels to spare.
    spare = 1 if upright else 2
    width = round(rect.width() * hypot(device.m11(), device.m12()) * spare)
    height = round(rect.height() * hypot(device.m21(), device.m22()) * spare)
    if width < 1 or height < 1:
        return
    with saved(painter):
        if width * height > _MOST_CACHED_PIXELS:
            draw(painter, rect)
            return
        key = f"{key} {width}x{height}"
        pixmap = QPixmap()
        if not QPixmapCache.find(key, pixmap):
            pixmap = QPixmap(width, height)
            pixmap.fill(Qt.GlobalColor.transparent)
            with QPainter(pixmap) as inner:
                inner.setRenderHints(SMOOTH)
                draw(inner, QRectF(pixmap.rect()))
            QPixmapCache.insert(key, pixmap)
        if upright:
            corner = device.mapRect(rect).topLeft().toPoint()
            rect = device.inverted()[0].mapRect(QRectF(corner.x(), corner.y(), width, height))
        painter.drawPixmap(rect, pixmap, QRectF(pixmap.rect()))


def stamp_svg(painter: QPainter, rect: QRectF, name: str, colour: str = INK) -> None:
    stamp(painter, rect, f"{name} {colour}", lambda inner, box: draw_svg(inner, box, name, colour))


def rounded(
    painter: QPainter,
    rect: QRectF,
    radius: float,
    fill: str | QColor | None,
    line: str | QColor | None = None,
    width: float = 1.5,
    *,
    dashed: bool = False,
) -> None:
    """A rounded box whose outline, if any, stays inside `rect`."""
    painter.setBrush(Qt.BrushStyle.NoBrush if fill is None else QColor(fill))
    painter.setPen(Qt.PenStyle.NoPen if line is None or dashed else QPen(QColor(line), width))
    if line is not None:
        rect = rect.adjusted(width / 2, width / 2, -width / 2, -width / 2)
    painter.drawRoundedRect(rect, radius, radius)
    if line is not None and dashed:
        painter.fillPath(_dashes(rect, radius, width), QColor(line))


def _dashes(rect: QRectF, radius: float, width: float) -> QPainterPath:
    """A dashed pen shifts its dashes with the clip, so a box repainted in parts would look torn."""
    outline = QPainterPath()
    outline.addRoundedRect(rect, radius, radius)
    return QPainterPathStroker(QPen(Qt.GlobalColor.black, width, Qt.PenStyle.DashLine)).createStroke(outline)
