import pytest
from PySide6.QtGui import QColor

from rulz_qt.theme import PALETTES

#: Each colour of text, and every background that it is drawn on.
PAIRS = {
    "text": ("room", "panel", "panel_hover"),
    "text_soft": ("room", "panel", "panel_hover"),
    "accent_text": ("room", "panel", "panel_hover"),
    "focus": ("panel", "panel_hover"),
    "ink": ("paper", "paper_shade", "paper_line", "sheet", "gold", "gold_hover", "gold_wash", "bad_wash"),
    "ink_soft": ("paper", "paper_shade", "sheet", "gold_wash", "good_wash", "bad_wash"),
    "good": ("paper", "sheet"),
    "bad": ("paper", "sheet", "bad_wash"),
    "gold": ("ink",),
    "sheet": ("ink", "bad", "good"),
}


def luminance(colour):
    channels = QColor(colour).getRgbF()[:3]
    linear = [value / 12.92 if value <= 0.04045 else ((value + 0.055) / 1.055) ** 2.4 for value in channels]
    return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]


def contrast(one, other):
    darker, lighter = sorted((luminance(one), luminance(other)))
    return (lighter + 0.05) / (darker + 0.05)


def test_contrast_is_measured_as_wcag_defines_it():
    assert contrast("#000000", "#ffffff") == pytest.approx(21)
    assert contrast("#767676", "#ffffff") == pytest.approx(4.54, abs=0.01)


@pytest.mark.parametrize("palette", PALETTES.values(), ids=PALETTES)
def test_text_has_a_contrast_of_at_least_4_5(palette):
    pairs = [
        (getattr(palette, text), getattr(palette, back)) for text, backs in PAIRS.items() for back in backs
    ]
    pairs += [(colour, palette.sheet) for colour in palette.columns]
    assert [pair for pair in pairs if contrast(*pair) < 4.5] == []
