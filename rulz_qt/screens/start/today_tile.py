"""Today's game: what it is, or how it went."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from core import daily
from core.cards import Half
from core.words.daily import summary
from net.storage.profiles import Profile, days
from rulz_qt.art.drawing import INK, WHITE, draw_lettering, rounded, saved
from rulz_qt.i18n import language, say
from rulz_qt.screens.parts.day_words import result_text, streak_text
from rulz_qt.screens.parts.tile import Tile
from rulz_qt.theme import SQUARE_COLOURS
from rulz_qt.widgets.button import Look


def today_tile(profile: Profile, action: Callable[[], object]) -> Tile:
    """It stands out until the first try is over."""
    today = days.today()
    result, streak = days.result_on(profile.days, today), days.streak(profile.days, today)
    detail = result_text(result) if result else summary(language(), daily.game_of(today.toordinal()))
    if streak > 1:
        detail = f"{detail} · {streak_text(streak)}"
    is_over = result is not None and result.outcome is not days.Outcome.UNDER_WAY
    tile = Tile("star", say("Today’s game"), detail, action, Look.ROOM if is_over else Look.PAPER, 24)
    tile.icon_painter = partial(_paint_calendar, today.day)
    return tile


def _paint_calendar(day: int, painter: QPainter, rect: QRectF, _: str) -> None:
    leaf = rect.adjusted(-4, -7, 4, 7)
    with saved(painter):
        rounded(painter, leaf, 7, SQUARE_COLOURS[Half.RED])
        rounded(painter, leaf.adjusted(2, 12, -2, -2), 5, WHITE)
    draw_lettering(painter, leaf.adjusted(4, 11, -4, 0), str(day), 24, INK)
