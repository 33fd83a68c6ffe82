"""The bench's page for what is happening: a rule in large, its cards lit in turn, or the opening roll."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from core.words.rules import rule_sentence
from net.presenter.offer import Spotlight
from rulz_qt.art import paint_die, paint_pawn
from rulz_qt.art.drawing import rounded
from rulz_qt.i18n import language
from rulz_qt.rule_table.chips import coloured, draw_rule
from rulz_qt.theme import HEAVY, theme
from rulz_qt.widgets.canvas import Canvas
from rulz_qt.widgets.text import draw_text

_CHIP = 42


class SpotlightPage(Canvas):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.spotlight = Spotlight("")
        self.from_afar = False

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
        draw_text(painter, title, spotlight.title, 23 if self.from_afar else 17, theme.colours.ink, HEAVY)
        if spotlight.rule is not None:
            draw_rule(painter, QRectF(4, 36, rect.width() - 8, 56), spotlight.rule, _CHIP, spotlight.lit)
            sentence = coloured(rule_sentence(language(), spotlight.rule.laid))
            draw_text(
                painter,
                rect.adjusted(4, 94, -4, 0),
                sentence,
                19 if self.from_afar else 17,
                theme.colours.ink,
            )
        elif spotlight.dice:
            self._draw_dice(painter, rect.adjusted(0, 42, 0, -10))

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
            side = min(50, tile.width() / 2)
            paint_pawn(painter, QRectF(middle.x() - side, middle.y() - side / 2, side, side), pawn)
            paint_die(painter, QRectF(middle.x(), middle.y() - side * 0.44, side * 0.88, side * 0.88), face)
