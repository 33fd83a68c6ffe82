"""The drawings of Try it."""

from collections import Counter
from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from core.cards import Card
from core.workshop.trial import GAMES, PLAYERS, Trial
from rulz_qt import art
from rulz_qt.art.drawing import centred, rounded
from rulz_qt.i18n import say
from rulz_qt.rule_table.chips import draw_card
from rulz_qt.theme import BOLD, theme
from rulz_qt.widgets.text import CENTRE, RIGHT, draw_text

CHART = (400, 84)
CARD_CELL = (70, 106)
CARDS_A_LINE = 12

_MOST_BARS = 24
_AXIS = 22


def paint_progress(painter: QPainter, rect: QRectF, found: Trial) -> None:
    """Four pawns race along the bar."""
    colours, track = theme.colours, QRectF(rect.left(), rect.bottom() - 20, rect.width() - 44, 18)
    done = QRectF(track.left(), track.top(), 18 + (track.width() - 18) * found.games / GAMES, track.height())
    rounded(painter, track, 9, colours.paper_shade, colours.paper_line)
    rounded(painter, done, 9, colours.gold, colours.gold_deep)
    art.icon("flag")(painter, QRectF(track.right() + 6, rect.bottom() - 38, 36, 36), colours.gold_deep)
    for pawn in reversed(range(PLAYERS)):
        x = max(done.right() - 14 - 34 * pawn, 22)
        art.paint_pawn(
            painter, centred(QPointF(x, track.top() - 20 - (found.games + pawn) % 2 * 5), 46), pawn
        )


def paint_lengths(painter: QPainter, rect: QRectF, found: Trial) -> None:
    """How many games lasted each number of rounds."""
    colours, longest = theme.colours, max(found.rounds)
    step = -(-longest // _MOST_BARS)
    bars = Counter((rounds - 1) // step for rounds in found.rounds)
    width, floor = rect.width() / (max(bars) + 1), rect.bottom() - _AXIS
    for place, games in bars.items():
        height = max(3, (floor - rect.top()) * games / max(bars.values()))
        colour = colours.gold if place == (found.usual_rounds - 1) // step else colours.paper_line
        rounded(painter, QRectF(place * width + 1.5, floor - height, width - 3, height), 3, colour)
    axis = QRectF(rect.left(), floor, rect.width(), _AXIS)
    draw_text(painter, axis, "1", 13, colours.ink_soft)
    draw_text(painter, axis, say("rounds"), 13, colours.ink_soft, align=CENTRE)
    draw_text(painter, axis, str(longest), 13, colours.ink_soft, align=RIGHT)


def paint_chance(painter: QPainter, rect: QRectF, found: Trial) -> None:
    """The first player's interval on a scale of 100 games, against the fair share."""
    colours, (least, most) = theme.colours, found.chance(0)
    scale = QRectF(rect.left(), rect.bottom() - _AXIS - 22, rect.width(), 18)
    span = QRectF(least * scale.width(), scale.top(), max(4, (most - least) * scale.width()), scale.height())
    fair = scale.width() / PLAYERS
    rounded(painter, scale, 6, colours.paper_shade, colours.paper_line)
    rounded(painter, span, 6, colours.gold, colours.gold_deep)
    rounded(painter, QRectF(fair - 1.5, scale.top() - 3, 3, scale.height() + 8), 1.5, colours.ink)
    x = min(max(span.center().x(), 18), rect.right() - 18)
    art.paint_pawn(painter, centred(QPointF(x, scale.top() - 21), 36), 0)
    axis = QRectF(rect.left(), rect.bottom() - _AXIS, rect.width(), _AXIS)
    draw_text(painter, axis, "0", 13, colours.ink_soft)
    draw_text(painter, axis, "100", 13, colours.ink_soft, align=RIGHT)
    label = centred(QPointF(fair, axis.center().y()), 150, _AXIS)
    draw_text(painter, label, say("fair share"), 13, colours.ink, BOLD, CENTRE)


def paint_cards(painter: QPainter, rect: QRectF, cards: Sequence[Card]) -> None:
    width, height = CARD_CELL
    for place, card in enumerate(cards):
        line, column = divmod(place, CARDS_A_LINE)
        draw_card(painter, QRectF(rect.left() + column * width + 1, line * height + 2, 64, 100), *card)
