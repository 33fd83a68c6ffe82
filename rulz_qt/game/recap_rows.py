"""The recap's lines, worded and sized to fit the room that they are given."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from net.presenter.log import LogLine
from net.presenter.recap import Recap, RecapLine
from rulz_qt.art import paint_pawn
from rulz_qt.art.drawing import centred, rounded, saved
from rulz_qt.rule_table.dice import draw_numbers
from rulz_qt.theme import faded, theme
from rulz_qt.widgets.canvas import Canvas, set_tooltip
from rulz_qt.widgets.text import SMALLEST, Span, draw_text, text_height

_TEXT = 15
_EASY_TO_READ = 13
_MOST_NUMBERS = 5
_NUMBER_PITCH = 16
#: Round a row: what its fullest wording must leave, and what it takes of any room to spare.
_LEAST_AIR = 5
_MOST_AIR = 15


class Row(NamedTuple):
    seat: int | None
    pawn: int | None
    spans: tuple[Span, ...]
    numbers: tuple[int, ...]
    to_you: bool
    height: float


class RecapRows(Canvas):
    def __init__(self) -> None:
        super().__init__()
        self.rows: list[Row] = []
        #: The seat whose turn is being watched again.
        self.watched: int | None = None
        #: Whether every line has its fullest wording, at a comfortable size.
        self.is_whole = True
        #: Whether its text is too small to read at a glance.
        self.is_cramped = False
        self._size, self._air = float(_TEXT), 0.0

    def fit(self, recap: Recap, width: float, room: float) -> float:
        """Gives the height that it takes, which is more than `room` if it has to be scrolled."""
        for self._size, brief in _attempts():
            choices = [self._choices(line, width, brief=brief) for line in recap.lines]
            if recap.latest is not None:
                choices.append([self._latest(recap.latest, width)])
            self.rows = _fullest_within(room, choices)
            height = sum(row.height for row in self.rows)
            if height + (0 if brief else _LEAST_AIR * len(self.rows)) <= room:
                break
        else:
            # What was done to the reader, and the newest line, are the last to be out of sight.
            self.rows.sort(key=lambda row: (not row.to_you, row.seat is not None))
        self.is_whole, self.is_cramped = not brief, round(self._size * theme.text_scale) < _EASY_TO_READ
        self._air = min(max(0, room - height) / len(self.rows), _MOST_AIR)
        whole = [line.wordings[0] for line in recap.lines if brief]
        set_tooltip(self, "\n".join([*whole, *([recap.latest.line.text] if recap.latest else [])]))
        self.update()
        return height + self._air * len(self.rows)

    def _choices(self, line: RecapLine, width: float, *, brief: bool) -> list[Row]:
        """The whole row and, if `brief`, the fullest of each lower height. The numbers go first."""
        rows: list[Row] = []
        choices = [(line.wordings[0], line.rules[:_MOST_NUMBERS]), *((each, ()) for each in line.wordings)]
        for wording, shown in choices if brief else choices[:1]:
            spans = _spans(wording, line)
            height = text_height(spans, self._words(QRectF(0, 0, width, 0), shown).width(), self._size)
            if not rows or height < rows[-1].height:
                to_you = any(words in wording for words in line.to_you + line.briefly_to_you)
                rows.append(Row(line.seat, line.pawn, spans, shown, to_you, height))
        return rows

    def _latest(self, told: LogLine, width: float) -> Row:
        spans = (Span(told.line.text, theme.colours.focus if told.is_chat else None),)
        height = text_height(spans, self._words(QRectF(0, 0, width, 0), ()).width(), self._size)
        return Row(None, told.pawn, spans, (), False, min(height, 2 * text_height(" ", width, self._size)))

    def _pitch(self) -> float:
        """Of the pawn and of each number."""
        return self._size * theme.text_scale * 1.3

    def _words(self, row: QRectF, numbers: tuple[int, ...]) -> QRectF:
        return row.adjusted(self._pitch() + 11, 0, -len(numbers) * self._pitch() - 6, 0)

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        colours, pitch, top = theme.colours, self._pitch(), 0.0
        for row in self.rows:
            area = QRectF(0, top, rect.width(), row.height + self._air)
            top, middle = area.bottom(), area.center().y()
            painter.setOpacity(1 if row.seat is None or self.watched in (None, row.seat) else 0.45)
            if row.to_you:
                inset = min(1, self._air)
                rounded(painter, area.adjusted(0, inset, 0, -inset), 7, faded(colours.gold, 0.16))
            if row.pawn is not None:
                paint_pawn(
                    painter, centred(QPointF(5 + pitch / 2, middle), min(pitch + 3, area.height())), row.pawn
                )
            words = self._words(area, row.numbers)
            draw_text(
                painter, words, row.spans, self._size, colours.text_soft if row.seat is None else colours.text
            )
            if self.watched is None:  # The table is numbered as it was then.
                with saved(painter):
                    painter.translate(words.right() + 3, middle)
                    painter.scale(pitch / _NUMBER_PITCH, pitch / _NUMBER_PITCH)
                    draw_numbers(painter, QRectF(0, 0, _MOST_NUMBERS * _NUMBER_PITCH, 0), row.numbers)


def _fullest_within(room: float, choices: list[list[Row]]) -> list[Row]:
    """Cut no more rows than it takes: the tallest first, and of those, one that is not about the reader."""
    while sum(rows[0].height for rows in choices) > room and (long := [rows for rows in choices if rows[1:]]):
        max(long, key=lambda rows: (rows[0].height, not rows[0].to_you)).pop(0)
    return [rows[0] for rows in choices]


def _attempts() -> Iterator[tuple[float, bool]]:
    """A size of text, and whether to cut the wordings short: words go before legibility does."""
    largest = round(_TEXT * theme.text_scale)
    yield from ((pixels / theme.text_scale, False) for pixels in (largest, largest - 1))
    yield from ((pixels / theme.text_scale, True) for pixels in range(largest - 1, SMALLEST - 1, -1))


def _spans(wording: str, line: RecapLine) -> tuple[Span, ...]:
    colours = theme.colours
    before, name, after = wording.partition(line.name) if line.name else ("", "", wording)
    to_you = "|".join(map(re.escape, line.to_you + line.briefly_to_you))
    pieces = re.split(f"({to_you})", after) if to_you else [after]
    rest = (Span(piece, colours.accent_text if at % 2 else None) for at, piece in enumerate(pieces))
    return Span(before), Span(name, colours.text), *rest
