"""The challenges of skill: the needle, the colours and the sum."""

from functools import partial

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPolygonF

from core.challenges import NEEDLE, Outcome, Values
from core.words.challenges import sum_text
from net.messages.events import ChallengePlayed
from rulz_qt.art import icon
from rulz_qt.art.challenges import paint_colour
from rulz_qt.art.drawing import centred, draw_lettering, rounded, square_in
from rulz_qt.challenges.play import Picture, Play, cells
from rulz_qt.i18n import say
from rulz_qt.preferences import preferences
from rulz_qt.theme import theme

#: How much of the needle's run before the stop is shown to the table.
_REPLAYED_MS = 900


class NeedlePlay(Play):
    def prompt(self) -> str:
        if preferences.reduced_motion:
            return say("One, two, three… then press Space or click, in time.")
        return say("Press Space or click to stop the needle.")

    def draw(self, painter: QPainter, rect: QRectF, ms: int) -> None:
        if preferences.reduced_motion:
            self._draw_lamps(painter, rect, ms)
        else:
            self._draw_gauge(painter, rect, ms, theme.colours.ink)

    def draw_attempt(self, painter: QPainter, rect: QRectF, event: ChallengePlayed, progress: float) -> None:
        colours = theme.colours
        ink = colours.ink if progress < 1 or event.outcome is Outcome.WON else colours.bad
        ms = max(0, event.answer.ms - (1 - progress) * _REPLAYED_MS)
        self._draw_gauge(painter, rect, ms if event.answer.values else None, ink)

    def _draw_lamps(self, painter: QPainter, rect: QRectF, ms: int) -> None:
        colours, beats = theme.colours, self.go.beats()
        *lamps, last = cells(rect, len(beats) + 1, 60, 24)
        for count, (lamp, beat) in enumerate(zip(lamps, beats, strict=True), 1):
            rounded(painter, lamp, 30, colours.gold if ms >= beat else colours.paper_shade, colours.ink_soft)
            draw_lettering(painter, lamp, str(count) if ms >= beat else "·", 30, colours.ink)
        rounded(painter, last, 30, colours.good)
        icon("hand")(painter, square_in(last, 0.6), colours.sheet)

    def _draw_gauge(self, painter: QPainter, rect: QRectF, ms: float | None, ink: str) -> None:
        colours = theme.colours
        track = centred(rect.center() + QPointF(0, 6), rect.width() - 60, 38)
        unit = track.width() / NEEDLE.TRACK
        rounded(painter, track.adjusted(-12, 0, 12, 0), 12, colours.paper_shade, colours.paper_line)
        for mark in range(0, NEEDLE.TRACK + 1, 50):
            tick = centred(
                QPointF(track.left() + mark * unit, track.center().y()), 2, 8 if mark % 250 else 18
            )
            rounded(painter, tick, 1, colours.paper_line)
        middle = QPointF(track.left() + self.task.given[0] * unit, track.center().y())
        rounded(
            painter, centred(middle, 2 * NEEDLE.reach(self.task) * unit, 38), 3, "#8fdcbc", colours.good, 2.5
        )
        icon("star")(painter, centred(middle, 20), colours.good)
        if ms is not None:
            x, top = track.left() + NEEDLE.position(self.task, ms) * unit, track.top() - 16
            rounded(painter, QRectF(x - 2, top + 4, 4, track.height() + 17), 2, ink)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(ink))
            painter.drawPolygon(QPolygonF([QPointF(x - 10, top), QPointF(x + 10, top), QPointF(x, top + 15)]))


class ColoursPlay(Play):
    def key_picture(self, value: int) -> Picture:
        return partial(paint_colour, index=value)

    def prompt(self) -> str:
        return say("Once they are hidden, click the colours in order, or press 1 to 6.")

    def draw(self, painter: QPainter, rect: QRectF, ms: int) -> None:
        come = sum(ms >= beat for beat in self.go.beats())
        self._draw_row(
            painter, rect, tuple(self.go.entered) if ms >= self.go.opens_ms else self.task.given[:come]
        )

    def draw_attempt(self, painter: QPainter, rect: QRectF, event: ChallengePlayed, progress: float) -> None:
        values, given, colours = event.answer.values, self.task.given, theme.colours
        slots = self._draw_row(
            painter, rect, given if progress >= 1 else values[: int(progress * len(values))]
        )
        for slot, wanted, value in zip(slots, given, values if progress >= 1 else (), strict=False):
            badge = centred(slot.bottomRight() - QPointF(6, 6), 22)
            rounded(painter, badge, 11, colours.good if value == wanted else colours.bad, colours.sheet, 2)
            icon("check" if value == wanted else "cross")(painter, square_in(badge, 0.6), colours.sheet)

    def _draw_row(self, painter: QPainter, rect: QRectF, shown: Values) -> list[QRectF]:
        colours, slots = theme.colours, cells(rect, len(self.task.given), 58, 6)
        for index, slot in enumerate(slots):
            if index < len(shown):
                paint_colour(painter, slot, shown[index])
            else:
                line = colours.gold_deep if index == len(shown) else colours.paper_line
                rounded(painter, square_in(slot, 0.92), 10, colours.paper_shade, line, 2, dashed=True)
        return slots


class SumPlay(Play):
    key_lines = 2

    def prompt(self) -> str:
        return say("Type the result, or click its digits.")

    def draw(self, painter: QPainter, rect: QRectF, ms: int) -> None:
        self._draw_sum(painter, rect, "".join(map(str, self.go.entered)), theme.colours.ink)

    def draw_attempt(self, painter: QPainter, rect: QRectF, event: ChallengePlayed, progress: float) -> None:
        colours, typed = theme.colours, "".join(map(str, event.answer.values))
        if progress < 1:
            self._draw_sum(painter, rect, typed[: int(progress * (len(typed) + 0.9))], colours.ink)
        else:
            self._draw_sum(
                painter, rect, typed, colours.good if event.outcome is Outcome.WON else colours.bad
            )

    def _draw_sum(self, painter: QPainter, rect: QRectF, typed: str, ink: str) -> None:
        colours, line = theme.colours, centred(rect.center(), 376, 56)
        draw_lettering(painter, line.adjusted(0, 0, -152, 0), f"{sum_text(self.task)} =", 40, colours.ink)
        for index in range(max(self.go.length, len(typed))):
            box = QRectF(line.right() - 145 + index * 50, line.top(), 45, line.height())
            edge = colours.gold_deep if index == len(typed) else colours.paper_line
            rounded(painter, box, 9, colours.paper_shade, edge, 2)
            if index < len(typed):
                draw_lettering(painter, box, typed[index], 40, ink)
