"""How large things are drawn in a window of a given size."""

import math
from typing import NamedTuple

from PySide6.QtCore import QSize

from rulz_qt.theme import DESIGN_HEIGHT, DESIGN_WIDTH


class _Shape(NamedTuple):
    """In design units."""

    least: QSize
    usual: QSize
    #: A window gains room up to this, and only then magnifies.
    roomy: QSize


_LANDSCAPE = _Shape(QSize(1100, 560), QSize(DESIGN_WIDTH, DESIGN_HEIGHT), QSize(1536, 864))
_PORTRAIT = _Shape(QSize(670, 1100), QSize(768, 1280), QSize(800, 1400))
#: A screen that is read from across a room keeps to this, and magnifies.
_TELEVISION = QSize(1100, 620)
#: Under this, text is hard to read: a window gives up room first.
_READABLE_SCALE = 0.8
#: Restyling is slow, so the scale moves in steps while the window is dragged larger.
_STEPS_PER_UNIT = 20
_SHARE_OF_A_LARGE_SCREEN = 0.88

SMALLEST_WINDOW = _LANDSCAPE.least.boundedTo(_PORTRAIT.least) * _READABLE_SCALE


def is_portrait(size: QSize) -> bool:
    return size.height() > size.width()


def scale_for(size: QSize, *, from_afar: bool = False) -> float:
    least, usual, roomy = (_fit(design, size) for design in _shape(size))
    magnified = _fit(_PORTRAIT.least if is_portrait(size) else _TELEVISION, size) if from_afar else 0
    return max(min(least, _READABLE_SCALE), min(usual, 1), roomy, magnified)


def usual_size(room: QSize) -> QSize:
    """For a new window on a screen that has this much room. It may be more than there is."""
    usual = _shape(room).usual
    return usual * max(1, _fit(usual, room * _SHARE_OF_A_LARGE_SCREEN))


def _shape(size: QSize) -> _Shape:
    return _PORTRAIT if is_portrait(size) else _LANDSCAPE


def _fit(design: QSize, size: QSize) -> float:
    fit = min(size.width() / design.width(), size.height() / design.height())
    return math.floor(fit * _STEPS_PER_UNIT + 1e-6) / _STEPS_PER_UNIT
