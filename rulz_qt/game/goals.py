"""The plaque that says what a game is played for: a stage and its feats, or the day's game."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from rulz_qt.art import paint_star
from rulz_qt.art.drawing import centred, rounded
from rulz_qt.i18n import say
from rulz_qt.theme import BOLD, HEAVY, theme
from rulz_qt.widgets.canvas import set_tooltip
from rulz_qt.widgets.panel import Panel
from rulz_qt.widgets.text import SMALLEST, draw_text, text_height, text_width

_MARGIN = 12
_STAR = 17
_BESIDE_STAR = _STAR + 6
_CAPTION_TEXT, _TITLE_TEXT, _GOAL_TEXT = 12, 15, 13
_HEADING = 40
_WIDEST_HEADING = 190
_LEAST_HEADING = 110
_STACKED_FROM = 60


class Goal(NamedTuple):
    text: str
    done: bool

    def spoken(self) -> str:
        return say("{goal}: done", goal=self.text) if self.done else self.text


class Goals(NamedTuple):
    caption: str = ""
    title: str = ""
    goals: tuple[Goal, ...] = ()
    #: For the tooltip.
    details: str = ""


class GoalsPlaque(Panel):
    """The goals stand beside the heading or, if it is tall enough, under it."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.shown = Goals()
        self._words: Callable[[], Goals] | None = None
        self.hide()

    def show_words(self, words: Callable[[], Goals] | None) -> bool:
        """Whether that changed anything."""
        before, self._words = self.shown, words
        shown = self.shown = Goals() if words is None else words()
        if shown != before:
            lines = [f"{shown.caption}, {shown.title}", shown.details, *map(Goal.spoken, shown.goals)]
            self.setAccessibleName(lines[0])
            set_tooltip(self, "\n".join(filter(None, lines)), "\n".join(filter(None, lines[1:])))
            self.update()
        return shown != before

    def retranslate(self) -> None:
        self.show_words(self._words)

    @property
    def wanted_width(self) -> float:
        return self._heading_width() + self._goals_width(_GOAL_TEXT) + 2 * _MARGIN + 2

    @property
    def least_width(self) -> float:
        return min(self._heading_width(), _LEAST_HEADING) + self._least_goals_width() + 2 * _MARGIN

    def stacked_height(self, width: float) -> float:
        return _HEADING + 8 + sum(self._goal_heights(width - 2 * _MARGIN))

    def _heading_width(self) -> float:
        caption, title = self.shown.caption, self.shown.title
        width = max(text_width(caption, _CAPTION_TEXT, BOLD), text_width(title, _TITLE_TEXT, HEAVY))
        return min(width, _WIDEST_HEADING) if self.shown.goals else width

    def _goals_width(self, size: float) -> float:
        widths = (text_width(goal.text, size, BOLD) + _BESIDE_STAR + _MARGIN for goal in self.shown.goals)
        return max(widths, default=0)

    def _least_goals_width(self) -> float:
        return self._goals_width(SMALLEST / theme.text_scale)

    def _goal_heights(self, width: float) -> list[float]:
        return [
            text_height(goal.text, width - _BESIDE_STAR, _GOAL_TEXT, BOLD) + 6 for goal in self.shown.goals
        ]

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        rounded(painter, rect, 14, theme.colours.panel)
        room = rect.adjusted(_MARGIN, 3, -_MARGIN, -3)
        heading = QRectF(room.left(), room.top(), room.width(), _HEADING)
        if rect.height() >= _STACKED_FROM:
            heights = self._goal_heights(room.width())
            room.setTop(heading.bottom())
        else:
            heights = [1.0] * len(self.shown.goals)
            spare = room.width() - self._least_goals_width()
            heading.setWidth(min(self._heading_width(), max(spare, _LEAST_HEADING / 2)))
            room.setLeft(heading.right() + _MARGIN)
        self._draw_heading(painter, heading)
        top = room.top()
        for goal, share in zip(self.shown.goals, heights, strict=True):
            line = QRectF(room.left(), top, room.width(), room.height() * share / sum(heights))
            _draw_goal(painter, line, goal)
            top = line.bottom()

    def _draw_heading(self, painter: QPainter, rect: QRectF) -> None:
        colours, shown = theme.colours, self.shown
        draw_text(
            painter, rect.adjusted(0, 1, 0, -22), shown.caption, _CAPTION_TEXT, colours.accent_text, BOLD
        )
        draw_text(painter, rect.adjusted(0, 18, 0, -1), shown.title, _TITLE_TEXT, colours.text, HEAVY)


def _draw_goal(painter: QPainter, line: QRectF, goal: Goal) -> None:
    colours = theme.colours
    star = centred(line.center(), _STAR)
    star.moveLeft(line.left())
    paint_star(painter, star, goal.done, colours.text_soft)
    ink = colours.accent_text if goal.done else colours.text_soft
    draw_text(painter, line.adjusted(_BESIDE_STAR, 0, 0, 0), goal.text, _GOAL_TEXT, ink, BOLD)
