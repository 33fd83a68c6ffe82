"""The next stage of the journey, on its own board."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QSizePolicy

from core import sets
from core.journey import STARS, stages
from core.words.journey import stage_idea, stage_title
from net.storage.profiles import Profile
from net.storage.profiles.stars import next_stage, stars_of
from rulz_qt import art
from rulz_qt.art.drawing import centred, rounded, stamp
from rulz_qt.board.picture import paint_board
from rulz_qt.i18n import language, say
from rulz_qt.theme import BOLD, HEAVY, theme
from rulz_qt.widgets.button import Button
from rulz_qt.widgets.text import draw_text, text_height

_MARGIN = 18
_GAP = 8


class JourneyCard(Button):
    def __init__(self, profile: Profile, action: Callable[[], object]) -> None:
        super().__init__(say("Journey"))
        self.radius = 16
        stage, count = next_stage(profile.stages), len(stages())
        self._stars = [stars_of(profile.stages, each) for each in stages()]
        self._set_name = (stage or stages()[-1]).set_name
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
        side = min(inner.height(), inner.width() * 0.58)
        square = centred(QPointF(inner.left() + side / 2, inner.center().y()), side)
        board = sets.named(self._set_name).board
        stamp(painter, square, f"board {self._set_name} {language().code}", partial(paint_board, board=board))
        words = inner.adjusted(side + _MARGIN, 0, 0, 0)
        self._draw_words(painter, words.adjusted(0, 0, 0, -46), ink)
        self._draw_progress(painter, words.adjusted(0, words.height() - 42, 0, 0), ink)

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
