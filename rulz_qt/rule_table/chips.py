"""Drawing cards and column headings, wherever a rule is shown."""

from collections.abc import Collection, Sequence

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter

from core.cards import Half
from core.columns import Column
from core.rule import Laid, Rule
from core.words.names import column_name, half_name
from core.words.rules import Phrase
from rulz_qt.art import icon, paint_card, paint_chip, paint_pawn
from rulz_qt.art.challenges import mark_chip
from rulz_qt.art.drawing import rounded
from rulz_qt.i18n import language
from rulz_qt.theme import HEAVY, fixed_font, theme
from rulz_qt.widgets.text import Span

#: The gap between chips, as a share of their side.
GAP = 0.2
_HEADING = 70
_ROOMY_LINE = 620


def draw_card(painter: QPainter, rect: QRectF, top: Half, bottom: Half) -> None:
    paint_card(painter, rect, top, bottom, half_name(language(), top), half_name(language(), bottom))


def paint_picture(painter: QPainter, rect: QRectF, name: str) -> None:
    """One that the presenter names."""
    match name.split("/"):
        case ["pawn", pawn]:
            paint_pawn(painter, rect, int(pawn))
        case ["chip", half, direction]:
            paint_chip(painter, rect, Half[half], int(direction))
        case ["card", top, bottom]:
            paint_card(painter, rect.adjusted(5, -3, -5, 3), Half[top], Half[bottom], "", "")
        case _:
            icon(name)(painter, rect.adjusted(4, 4, -4, -4), theme.colours.ink)


def draw_chips(
    painter: QPainter, rect: QRectF, cards: Sequence[Laid], side: float, lit: Collection[int] = ()
) -> None:
    """A column's cards from the left of `rect`, fanned out if there are too many. `lit` indexes `cards`."""
    pitch = min(side * (1 + GAP), (rect.width() - side) / max(1, len(cards) - 1))
    for index in sorted(range(len(cards)), key=lambda index: index in lit):
        chip = QRectF(rect.left() + index * pitch, rect.center().y() - side / 2, side, side)
        if index in lit:
            halo = side * 0.13
            rounded(
                painter,
                chip.adjusted(-halo, -halo, halo, halo),
                side * 0.3,
                theme.colours.gold,
                theme.colours.gold_deep,
            )
        paint_chip(painter, chip, cards[index].half, cards[index].direction)
        mark_chip(painter, chip, cards[index].action)


def draw_column(
    painter: QPainter, rect: QRectF, rule: Rule, column: Column, side: float, lit: Collection[int]
) -> None:
    """`lit` indexes `rule.laid`."""
    places = [place for place, laid in enumerate(rule.laid) if laid.column is column]
    draw_chips(
        painter, rect, rule.column(column), side, [at for at, place in enumerate(places) if place in lit]
    )


def draw_heading(painter: QPainter, rect: QRectF, column: Column, size: float = 13) -> None:
    rounded(painter, rect, rect.height() * 0.35, theme.colours.column(column))
    painter.setPen(theme.colours.sheet)
    painter.setFont(fixed_font(size, HEAVY))
    painter.drawText(rect, Qt.AlignmentFlag.AlignCenter, column_name(language(), column))


def draw_rule(painter: QPainter, rect: QRectF, rule: Rule, side: float, lit: Collection[int]) -> None:
    """In one line, each column that it uses after its heading."""
    columns = [column for column in Column if rule.column(column)]
    heading, gap = (_HEADING, 12) if rect.width() >= _ROOMY_LINE else (_HEADING - 14, 6)
    room = rect.width() - len(columns) * (heading + 2 * gap)
    side = min(side, room / len(columns))
    # A column's first card is never covered, so only the others close up.
    others = len(rule.laid) - len(columns)
    pitch, left = min(side * (1 + GAP), (room - side * len(columns)) / max(1, others)), rect.left()
    for column in columns:
        draw_heading(painter, QRectF(left, rect.center().y() - 12, heading, 24), column)
        width = side + pitch * (len(rule.column(column)) - 1)
        cards = QRectF(left + heading + gap, rect.top(), width, rect.height())
        draw_column(painter, cards, rule, column, side, lit)
        left = cards.right() + gap * 1.3


def coloured(phrases: Sequence[Phrase]) -> list[Span]:
    return [Span(text, None if column is None else theme.colours.column(column)) for text, column in phrases]


def share_out(total: float, wishes: Sequence[float], floors: Sequence[float]) -> list[float]:
    """Widths that fill `total`: spare room is shared equally, and a shortage by those above their floor."""
    wishes = [max(wish, floor) for wish, floor in zip(wishes, floors, strict=True)]
    spare = total - sum(wishes)
    above = sum(wishes) - sum(floors)
    if spare >= 0 or not above:
        return [wish + spare / len(wishes) for wish in wishes]
    return [wish + spare * (wish - floor) / above for wish, floor in zip(wishes, floors, strict=True)]
