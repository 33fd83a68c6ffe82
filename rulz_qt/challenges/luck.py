"""The challenges of luck: calling the die, and the duel."""

from functools import partial
from math import pi, sin

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from core.challenges import Outcome
from net.messages.events import ChallengePlayed
from rulz_qt.art import paint_die, paint_pawn
from rulz_qt.art.challenges import paint_throw
from rulz_qt.art.drawing import centred, draw_lettering, rounded, saved, square_in
from rulz_qt.challenges.play import Picture, Play, cells
from rulz_qt.i18n import say
from rulz_qt.theme import theme

_TUMBLE = (2, 6, 3, 1, 5, 4, 6, 2, 4)


class DiePlay(Play):
    key_width = 66.0

    def key_picture(self, value: int) -> Picture:
        return partial(paint_die, face=value)

    def prompt(self) -> str:
        return say("Pick {count} faces: click them, or press 1 to 6.", count=self.go.length)

    def draw(self, painter: QPainter, rect: QRectF, ms: int) -> None:
        colours = theme.colours
        for index, slot in enumerate(cells(rect, self.go.length, 54)):
            if index < len(self.go.entered):
                paint_die(painter, slot, self.go.entered[index])
            else:
                rounded(
                    painter, square_in(slot, 0.9), 10, colours.paper_shade, colours.paper_line, 2, dashed=True
                )

    def draw_attempt(self, painter: QPainter, rect: QRectF, event: ChallengePlayed, progress: float) -> None:
        colours, called = theme.colours, sorted(event.answer.values)
        if not called:
            self.draw(painter, rect, 0)
            return
        *slots, _, thrown = cells(rect, len(called) + 2, 60, 6)
        rounded(painter, slots[0].united(slots[-1]).adjusted(-5, -2, 5, 2), 14, colours.paper_shade)
        for slot, face in zip(slots, called, strict=True):
            if progress >= 1 and face == event.against:
                rounded(painter, slot, 12, colours.good_wash, colours.good, 3)
            paint_die(painter, square_in(slot, 0.78), face)
        with saved(painter):
            painter.translate(thrown.center() + QPointF(150 * (1 - progress) ** 2, 0))
            painter.rotate(540 * (1 - progress) ** 2)
            face = event.against if progress >= 1 else _TUMBLE[int(progress * len(_TUMBLE))]
            paint_die(painter, centred(QPointF(), 66), face)


class DuelPlay(Play):
    key_width = 150.0

    def key_picture(self, value: int) -> Picture:
        return partial(paint_throw, throw=value)

    def prompt(self) -> str:
        return say("Rock, paper or scissors? Click, or press 1 to 3.")

    def draw(self, painter: QPainter, rect: QRectF, ms: int) -> None:
        self._draw_sides(painter, cells(rect, 3, 60))

    def draw_attempt(self, painter: QPainter, rect: QRectF, event: ChallengePlayed, progress: float) -> None:
        colours, (left, own, middle, other, right) = theme.colours, cells(rect, 5, 66, 12)
        self._draw_sides(painter, [left, middle, right])
        if not event.answer.values:
            return
        if progress < 1:
            # As hands do: three shakes of the fist.
            for slot in (own, other):
                paint_throw(
                    painter, square_in(slot, 0.8).translated(0, 5 - 12 * abs(sin(progress * 3 * pi))), 0
                )
            return
        if event.outcome is not Outcome.TIED:
            winner = own if event.outcome is Outcome.WON else other
            rounded(painter, winner, 14, colours.gold_wash, colours.gold_deep, 2)
        paint_throw(painter, square_in(own, 0.82), event.answer.values[0])
        paint_throw(painter, square_in(other, 0.82), event.against)

    def _draw_sides(self, painter: QPainter, slots: list[QRectF]) -> None:
        for slot, pawn in zip(slots[::2], self.pawns, strict=True):
            paint_pawn(painter, slot, pawn)
        draw_lettering(painter, slots[1], say("vs"), 22, theme.colours.ink_soft)
