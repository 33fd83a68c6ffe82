"""The next stage of the journey, and the part of the map round it."""

from collections.abc import Callable

from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QSizePolicy

from core.journey import STARS, stages
from core.words.journey import stage_idea, stage_title
from net.storage.profiles import Profile
from net.storage.profiles.stars import next_stage, stars_of
from rulz_qt import art
from rulz_qt.art.drawing import INK, WHITE, centred, draw_lettering, rounded, saved
from rulz_qt.i18n import language, say
from rulz_qt.screens.parts.island_picture import ISLAND, SEA, STOPS, paint_island
from rulz_qt.theme import BOLD, HEAVY, theme
from rulz_qt.widgets.button import Button
from rulz_qt.widgets.text import draw_text, text_height

_MARGIN = 18
_GAP = 8
#: In the island's units.
_MAP_SHOWN = 400


class JourneyCard(Button):
    def __init__(self, profile: Profile, action: Callable[[], object]) -> None:
        super().__init__(say("Journey"))
        self.radius = 16
        stage, count = next_stage(profile.stages), len(stages())
        self._stars = [stars_of(profile.stages, each) for each in stages()]
        self._reached, self._pawn = (stage or stages()[-1]).number, profile.pawn
        if stage is None:
            self._lines = say("Every stage is won"), say("Champion!"), say("Any stage can be played again.")
        else:
            place = say("Stage {number} of {count}", number=stage.number, count=count)
            self._lines = place, stage_title(language(), stage), stage_idea(language(), stage)
        self._score = say("{earned} of {all} stars", earned=sum(self._stars), all=STARS * count)
        self.setAccessibleDescription(". ".join((*self._lines[:2], self._score)))
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Expanding)
        self.when_clicked(action)

    def sizeHint(self) -> QSize:
        return QSize(theme.px(400), theme.px(200))

    def minimumSizeHint(self) -> QSize:
        return QSize(theme.px(300), theme.px(150))

    def _draw_face(self, painter: QPainter, rect: QRectF, ink: str) -> None:
        inner = rect.adjusted(_MARGIN, _MARGIN, -_MARGIN, -_MARGIN)
        side = inner.width() * 0.54
        picture = QRectF(inner.left(), inner.top(), side, inner.height())
        with saved(painter):
            self._draw_map(painter, picture)
        words = inner.adjusted(side + _MARGIN, 0, 0, 0)
        self._draw_words(painter, words.adjusted(0, 0, 0, -46), ink)
        self._draw_progress(painter, words.adjusted(0, words.height() - 42, 0, 0), ink)

    def _draw_map(self, painter: QPainter, rect: QRectF) -> None:
        zoom = max(rect.width(), rect.height()) / _MAP_SHOWN
        shown = centred(STOPS[self._reached - 1] - QPointF(0, 25), rect.width() / zoom, rect.height() / zoom)
        shown.moveLeft(min(max(shown.left(), 0), ISLAND.width() - shown.width()))
        shown.moveTop(min(max(shown.top(), 0), ISLAND.height() - shown.height()))
        rounded(painter, rect, 10, SEA)
        painter.setClipRect(rect.adjusted(4, 4, -4, -4))
        painter.translate(rect.topLeft())
        painter.scale(zoom, zoom)
        painter.translate(-shown.topLeft())
        paint_island(painter, self._reached, self._pawn)
        for number, middle in enumerate(STOPS, 1):
            if shown.adjusted(-20, -20, 20, 20).contains(middle):
                disc, is_next = centred(middle, 40), number == self._reached
                rounded(painter, disc, 20, theme.colours.gold if is_next else WHITE, INK, 2.5)
                draw_lettering(painter, disc.adjusted(6, -2, -6, -2), str(number), 21, INK)

    def _draw_words(self, painter: QPainter, rect: QRectF, ink: str) -> None:
        """As many lines as there is room for."""
        colours, (place, title, idea) = theme.colours, self._lines
        lines = [
            (f"{self.label} · {place}", 15, colours.accent_text, HEAVY),
            (title, 28, ink, HEAVY),
            (idea, 16, colours.text_soft, BOLD),
        ]
        heights = [text_height(text, rect.width(), size, weight) + _GAP for text, size, _, weight in lines]
        if sum(heights) > rect.height():
            heights.pop()
        squeeze = min(1.0, rect.height() / sum(heights))
        top = rect.center().y() - sum(heights) * squeeze / 2
        for (text, size, colour, weight), height in zip(lines, heights, strict=False):
            draw_text(
                painter, QRectF(rect.left(), top, rect.width(), height * squeeze), text, size, colour, weight
            )
            top += height * squeeze

    def _draw_progress(self, painter: QPainter, rect: QRectF, ink: str) -> None:
        colours, pitch = theme.colours, rect.width() / len(self._stars)
        art.paint_star(painter, QRectF(rect.left(), rect.top() + 1, 22, 22))
        draw_text(
            painter, QRectF(rect.left() + 26, rect.top(), rect.width() - 26, 26), self._score, 15, ink, BOLD
        )
        for place, stars in enumerate(self._stars):
            step = QRectF(rect.left() + place * pitch, rect.bottom() - 9, pitch - 3, 9)
            rounded(painter, step, 3, colours.gold if stars else colours.room)
