"""A player's rating, as their pawn on a road with a signpost for each level of bot."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter

from core.levels import OFFERED_LEVELS
from core.words.names import level_name
from net.progress.rating import BOT_RATINGS, FIRST_RATING
from rulz_qt.art import icon, paint_pawn
from rulz_qt.art.drawing import rounded
from rulz_qt.i18n import language, say
from rulz_qt.theme import BOLD, theme
from rulz_qt.widgets.canvas import Canvas
from rulz_qt.widgets.text import CENTRE, draw_text

_ENDS = (650, 1400)
_PAWN = 44
_POST = 26
_NAME = 100


def standing(ratings: Sequence[int]) -> str:
    if not ratings:
        return say("Finish a game against the bots, and your pawn sets off!")
    ahead = next((level for level in OFFERED_LEVELS if BOT_RATINGS[level] > ratings[-1]), None)
    if ahead is None:
        return say("You have passed every bot!")
    points, level = BOT_RATINGS[ahead] - ratings[-1], level_name(language(), ahead)
    return say("Next stop: {level}, {points} further on.", level=level, points=points)


class RatingRoad(Canvas):
    def __init__(self, ratings: Sequence[int], pawn: int) -> None:
        super().__init__()
        self._rating, self._pawn = ratings[-1] if ratings else FIRST_RATING, pawn
        self._posts = {level_name(language(), level): BOT_RATINGS[level] for level in OFFERED_LEVELS}
        self.setAccessibleName(", ".join(f"{name} {rating}" for name, rating in self._posts.items()))
        theme.changed.connect(self.updateGeometry)

    def minimumSizeHint(self) -> QSize:
        return QSize(1, theme.px(_PAWN + _POST + 32 * theme.text_scale))

    def sizeHint(self) -> QSize:
        return self.minimumSizeHint()

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        colours, (least, most) = theme.colours, _ENDS

        def across(rating: int) -> float:
            share = (min(max(rating, least), most) - least) / (most - least)
            return _PAWN / 2 + share * (rect.width() - _PAWN)

        road, here = QRectF(0, _PAWN + _POST / 2 - 6, rect.width(), 12), across(self._rating)
        rounded(painter, road, 6, colours.paper_line)
        road.setRight(here + 6)
        rounded(painter, road, 6, colours.gold)
        for name, rating in self._posts.items():
            post, is_passed = QRectF(across(rating) - _POST / 2, _PAWN, _POST, _POST), rating <= self._rating
            rounded(painter, post, _POST / 2, colours.good if is_passed else colours.ink_soft)
            icon("check" if is_passed else "bot")(painter, post.adjusted(4, 4, -4, -4), colours.sheet)
            words = QRectF(post.center().x() - _NAME / 2, post.bottom(), _NAME, rect.bottom() - post.bottom())
            draw_text(painter, words, f"{name}\n{rating}", 13, colours.ink_soft, BOLD, CENTRE)
        paint_pawn(painter, QRectF(here - _PAWN / 2, 2, _PAWN, _PAWN), self._pawn)
