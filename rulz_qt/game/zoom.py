"""Drawing a part larger for an audience, by giving it more height."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter


def zoomed(painter: QPainter, rect: QRectF, usual_height: float) -> QRectF:
    """Magnify the painter, and give `rect` as it then sees it. A pixel gained by rounding is left alone."""
    if rect.height() < usual_height + 2:
        return rect
    zoom = rect.height() / usual_height
    painter.scale(zoom, zoom)
    return QRectF(0, 0, rect.width() / zoom, usual_height)
