"""The bench's page for what is happening: a rule in large, its cards lit in turn, or the opening roll."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from core.columns import Column
from core.rule import Rule
from core.words.rules import rule_sentence
from net.presenter.offer import Spotlight
from rulz_qt.art import paint_die, paint_pawn
from rulz_qt.art.drawing import rounded
from rulz_qt.i18n import language
from rulz_qt.rule_table.chips import GAP, coloured, draw_column, draw_heading
from rulz_qt.theme import HEAVY, theme
from rulz_qt.widgets.canvas import Canvas
from rulz_qt.widgets.text import draw_text

_CHIP = 42
_HEADING = 70


class SpotlightPage(Canvas):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.spotlight = Spotlight("")

    def show_spotlight(self, spotlight: Spotlight) -> None:
        if spotlight != self.spotlight:
            self.spotlight = spotlight
            self.setAccessibleName(spotlight.title)
            self.update()

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        spotlight, title = self.spotlight, QRectF(4, 0, rect.width() - 8, 32)
        if spotlight.pawn is not None:
            paint_pawn(painter, QRectF(2, 0, 32, 32), spotlight.pawn)
            title.setLeft(40)
        draw_text(painter, title, spotlight.title, 17, theme.colours.ink, HEAVY)
        if spotlight.rule is not None:
            self._draw_rule(painter, QRectF(4, 36, rect.width() - 8, 56), spotlight.rule)
            sentence = coloured(rule_sentence(language(), spotlight.rule.laid))
            draw_text(painter, rect.adjusted(4, 94, -4, 0), sentence, 17, theme.colours.ink)
        elif spotlight.dice:
            self._draw_dice(painter, rect.adjusted(0, 42, 0, -10))

    def _draw_rule(self, painter: QPainter, rect: QRectF, rule: Rule) -> None:
        columns = [column for column in Column if rule.column(column)]
        room = rect.width() - len(columns) * (_HEADING + 24)
        pitch, left = min(_CHIP * (1 + GAP * 1.5), room / len(rule.laid)), rect.left()
        for column in columns:
            draw_heading(painter, QRectF(left, rect.center().y() - 12, _HEADING, 24), column)
            cards = QRectF(
                left + _HEADING + 12, rect.top(), max(_CHIP, pitch * len(rule.column(column))), rect.height()
            )
            draw_column(painter, cards, rule, column, _CHIP, self.spotlight.lit)
            left = cards.right() + 12

    def _draw_dice(self, painter: QPainter, rect: QRectF) -> None:
        colours, dice = theme.colours, self.spotlight.dice
        pitch = min(140, rect.width() / len(dice))
        for index, (pawn, face, highest) in enumerate(dice):
            left = rect.center().x() + (index - len(dice) / 2) * pitch
            tile = QRectF(left + 3, rect.top(), pitch - 6, rect.height())
            if highest:
                rounded(painter, tile, 12, colours.gold_wash, colours.gold_deep, 2)
            else:
                rounded(painter, tile, 12, colours.paper_shade)
            middle = tile.center()
            paint_pawn(painter, QRectF(middle.x() - 50, middle.y() - 25, 50, 50), pawn)
            paint_die(painter, QRectF(middle.x(), middle.y() - 22, 44, 44), face)
