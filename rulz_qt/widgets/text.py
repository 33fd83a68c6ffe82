"""Drawing text that wraps, shrinks a little, and only then is cut. It is never read as markup."""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetrics, QPainter, QTextCharFormat, QTextLayout, QTextOption

from rulz_qt.theme import HEAVY, MEDIUM, fixed_font, theme

LEFT = Qt.AlignmentFlag.AlignLeft
CENTRE = Qt.AlignmentFlag.AlignHCenter
RIGHT = Qt.AlignmentFlag.AlignRight

_WORD = re.compile("[^ \n]+")
#: Never before an accent, nor inside an emoji.
_BEFORE_A_LETTER = re.compile(r"(?<=.)(?=[\w!-~])")
#: No line ends between "4" and "squares".
_BEFORE_A_UNIT = re.compile(r"(?<=\d) (?=[^\W\d])")
_LEADING = 1.2
#: In design units, whatever the size of the text.
SMALLEST = 11


class Span(NamedTuple):
    text: str
    #: A span with a colour of its own is also bold.
    colour: str | None = None


Text = str | Sequence[Span]


def _spans(text: Text) -> tuple[Span, ...]:
    return (Span(text),) if isinstance(text, str) else tuple(text)


@lru_cache(maxsize=512)
def _lay_out(
    spans: tuple[Span, ...], width: float, size: int, weight: QFont.Weight, align: Qt.AlignmentFlag
) -> QTextLayout:
    text = _BEFORE_A_UNIT.sub("\u00a0", "".join(span.text for span in spans))
    layout = QTextLayout(text.replace("\n", "\u2028"))
    layout.setFont(fixed_font(size, weight))
    option = QTextOption(align)
    option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
    # Or else a sentence that starts with a Hebrew or Arabic name would run backwards.
    option.setTextDirection(Qt.LayoutDirection.LeftToRight)
    layout.setTextOption(option)
    layout.setCacheEnabled(True)
    formats, start = [], 0
    for span in spans:
        length = len(span.text.encode("utf-16-le", "replace")) // 2
        if span.colour is not None:
            style = QTextCharFormat()
            style.setForeground(QColor(span.colour))
            style.setFontWeight(HEAVY)
            stretch = QTextLayout.FormatRange()
            stretch.start, stretch.length, stretch.format = start, length, style
            formats.append(stretch)
        start += length
    layout.setFormats(formats)
    layout.beginLayout()
    while (line := layout.createLine()).isValid():
        line.setLineWidth(width)
        line.setPosition(QPointF(0, (line.lineNumber() + 0.5) * size * _LEADING - line.height() / 2))
    layout.endLayout()
    return layout


def text_height(text: Text, width: float, size: float, weight: QFont.Weight = MEDIUM) -> float:
    pixels = round(size * theme.text_scale)
    return _lay_out(_spans(text), width, pixels, weight, LEFT).lineCount() * pixels * _LEADING


def text_width(text: str, size: float, weight: QFont.Weight = MEDIUM) -> float:
    return _lay_out(_spans(text), 1e5, round(size * theme.text_scale), weight, LEFT).maximumWidth() + 1


def breakable(text: str, metrics: QFontMetrics, width: int) -> str:
    """For Qt's own widgets, which never split a word: one wider than `width` may break between letters."""

    def split(word: re.Match[str]) -> str:
        if metrics.horizontalAdvance(word[0]) <= width:
            return word[0]
        return _BEFORE_A_LETTER.sub("\u200b", word[0])

    return _WORD.sub(split, text)


def draw_text(
    painter: QPainter,
    rect: QRectF,
    text: Text,
    size: float,
    colour: str | QColor,
    weight: QFont.Weight = MEDIUM,
    align: Qt.AlignmentFlag = LEFT,
) -> bool:
    """Draw text, centred vertically in `rect`. False if it had to be cut."""
    spans, pixels = _spans(text), round(size * theme.text_scale)

    def fits(candidate: tuple[Span, ...]) -> bool:
        lines = _lay_out(candidate, rect.width(), pixels, weight, align).lineCount()
        return lines <= max(1, (rect.height() + 1) // (pixels * _LEADING))

    def splits_a_word() -> bool:
        layout = _lay_out(spans, rect.width(), pixels, weight, align)
        starts = (layout.lineAt(line).textStart() for line in range(1, layout.lineCount()))
        return any(layout.text()[start - 1 : start + 1].isalpha() for start in starts)

    while pixels > SMALLEST and (not fits(spans) or splits_a_word()):
        pixels -= 1
    whole = fits(spans)
    if not whole:
        shortest, longest = 0, sum(len(span.text) for span in spans)
        while shortest < longest - 1:
            middle = (shortest + longest) // 2
            shortest, longest = (middle, longest) if fits(_cut(spans, middle)) else (shortest, middle)
        spans = _cut(spans, shortest)
    layout = _lay_out(spans, rect.width(), pixels, weight, align)
    painter.setPen(QColor(colour))
    layout.draw(painter, QPointF(rect.left(), rect.center().y() - layout.lineCount() * pixels * _LEADING / 2))
    return whole


def _cut(spans: tuple[Span, ...], length: int) -> tuple[Span, ...]:
    kept = []
    for span in spans:
        kept.append(span._replace(text=span.text[: max(0, length)]))
        length -= len(span.text)
    return (*kept, Span("…"))
