"""The one source of colours, fonts and sizes.

Sizes are in design units: pixels of a 1280×720 window. `theme.px` turns them into real ones.
"""

from dataclasses import dataclass, replace
from functools import cache, lru_cache

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QColor, QFont, QFontDatabase

import resources
from core.cards import Half
from core.columns import Column

DESIGN_WIDTH = 1280
DESIGN_HEIGHT = 720

MEDIUM = QFont.Weight.DemiBold
BOLD = QFont.Weight.Bold
HEAVY = QFont.Weight.ExtraBold


@dataclass(frozen=True)
class Palette:
    """The room is the window's background, and the paper is what lies on it: the rule table and dialogs."""

    room: str = "#16263a"
    panel: str = "#22374f"
    panel_hover: str = "#2f4968"
    outline: str = "#5d7694"
    text: str = "#f4f1e8"
    text_soft: str = "#b4c3d6"
    accent_text: str = "#ffc247"
    focus: str = "#7fd4ff"

    paper: str = "#fbf5e8"
    paper_shade: str = "#f1e9d6"
    sheet: str = "#ffffff"
    paper_line: str = "#cfc3a6"
    ink: str = "#22303f"
    ink_soft: str = "#56626f"
    ink_focus: str = "#0b63ce"

    gold: str = "#ffc247"
    gold_hover: str = "#ffd272"
    gold_deep: str = "#b87a00"
    gold_wash: str = "#ffe9ae"
    good: str = "#0c7560"
    good_wash: str = "#d9f3ea"
    bad: str = "#b3261e"
    bad_wash: str = "#fde3df"
    shadow: str = "#47000000"
    veil: str = "#c80c1624"

    columns: tuple[str, str, str, str] = ("#2563ae", "#0c7560", "#a34e0b", "#7443b6")

    def column(self, column: Column) -> str:
        return self.columns[column]


PALETTES = {
    "dark": Palette(),
    "light": replace(
        Palette(),
        room="#d5e2ee",
        panel="#f3f7fb",
        panel_hover="#ffffff",
        outline="#6f849b",
        text="#1b2a3b",
        text_soft="#46576a",
        accent_text="#7d4e00",
        focus="#0b63ce",
        shadow="#30203040",
    ),
}

#: The squares' colours are the game's own, the same in every theme.
SQUARE_COLOURS = {
    Half.RED: "#e0483e",
    Half.ORANGE: "#f28b2e",
    Half.YELLOW: "#f5cf3f",
    Half.GREEN: "#45a95e",
    Half.BLUE: "#3a8ee0",
    Half.PURPLE: "#9560d0",
}


class Theme(QObject):
    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.colours = PALETTES["dark"]
        #: Real pixels to a design unit; the main window sets it from its size.
        self.scale = 1.0
        #: The player's own enlargement of text, on top of `scale`.
        self.text_scale = 1.0
        #: Whether the window is taller than it is wide.
        self.portrait = False

    def configure(
        self,
        *,
        palette: str | None = None,
        scale: float | None = None,
        text_scale: float | None = None,
        portrait: bool | None = None,
    ) -> None:
        wanted = (
            PALETTES[palette] if palette else self.colours,
            scale or self.scale,
            text_scale or self.text_scale,
            self.portrait if portrait is None else portrait,
        )
        if wanted != (self.colours, self.scale, self.text_scale, self.portrait):
            self.colours, self.scale, self.text_scale, self.portrait = wanted
            self.changed.emit()

    def px(self, units: float) -> int:
        return round(units * self.scale)

    def font(self, size: float, weight: QFont.Weight = MEDIUM) -> QFont:
        """For a painter that works in design units. The player's larger text is included."""
        return fixed_font(size * self.text_scale, weight)

    def widget_font(self, size: float, weight: QFont.Weight = MEDIUM) -> QFont:
        """For a stock widget, which works in real pixels."""
        return self.font(size * self.scale, weight)


def fixed_font(size: float, weight: QFont.Weight = MEDIUM) -> QFont:
    """For lettering that is part of a drawing, and so keeps its size."""
    return QFont(_font(max(1, round(size)), weight))


@lru_cache(maxsize=256)
def _font(pixels: int, weight: QFont.Weight) -> QFont:
    font = QFont(font_family())
    font.setPixelSize(pixels)
    font.setWeight(weight)
    # Hinted widths do not scale, so text would wrap differently at each window size.
    font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    return font


@cache
def font_family() -> str:
    for file in sorted(resources.path("fonts").glob("*.ttf")):
        QFontDatabase.addApplicationFont(str(file))
    return "Nunito"


def faded(colour: str, opacity: float) -> QColor:
    result = QColor(colour)
    result.setAlphaF(opacity)
    return result


theme = Theme()
