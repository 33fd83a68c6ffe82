"""The logo, the application's icon, and the one-colour glyphs of the interface."""

from collections.abc import Callable
from functools import cache

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QIcon, QPainter, QPixmap

import resources
from rulz_qt.art.drawing import draw_svg, saved, stamp_svg

Glyph = Callable[[QPainter, QRectF, str | QColor], None]


@cache
def icon(name: str) -> Glyph:
    """The painter of `resources/art/glyphs/NAME.svg`."""
    if not resources.path("art", "glyphs", f"{name}.svg").is_file():
        raise ValueError(f"there is no glyph called {name!r}")

    def paint(painter: QPainter, rect: QRectF, colour: str | QColor) -> None:
        ink = QColor(colour)
        with saved(painter):
            painter.setOpacity(painter.opacity() * ink.alphaF())
            stamp_svg(painter, rect, f"glyphs/{name}", ink.name())

    return paint


def paint_logo(painter: QPainter, rect: QRectF) -> None:
    stamp_svg(painter, rect, "logo")


def app_icon() -> QIcon:
    result = QIcon()
    for side in (16, 32, 48, 64, 128, 256):
        pixmap = QPixmap(side, side)
        pixmap.fill(Qt.GlobalColor.transparent)
        with QPainter(pixmap) as painter:
            draw_svg(painter, QRectF(pixmap.rect()), "app")
        result.addPixmap(pixmap)
    return result
