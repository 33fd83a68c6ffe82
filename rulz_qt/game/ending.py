"""The end of a game: the winner, and the rules that the table invented."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from core.rule import Rule
from net.notices import Update
from rulz_qt.art import icon, paint_pawn
from rulz_qt.game.cast import Cast
from rulz_qt.i18n import translate
from rulz_qt.rule_table.chips import draw_chips
from rulz_qt.sentences import rule_summary
from rulz_qt.theme import BOLD, HEAVY, theme
from rulz_qt.widgets.canvas import Canvas, rounded
from rulz_qt.widgets.label import Label
from rulz_qt.widgets.layout import column
from rulz_qt.widgets.sheet import Sheet
from rulz_qt.widgets.text import CENTRE, draw_text, text_height

_WIDTH = 820
_CARDS = 210


class _Podium(Canvas):
    """Everyone, from the furthest up to the furthest behind."""

    def __init__(self, update: Update, cast: Cast) -> None:
        super().__init__()
        self._view, self._cast = update.view, cast
        self.setFixedHeight(theme.px(132))

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        colours, view, board = theme.colours, self._view, self._view.settings.board
        floors = [
            len(board.rings) if square == board.finish else board.floor_of[square] for square in view.squares
        ]
        order = sorted(range(len(floors)), key=lambda seat: -floors[seat])
        width = min(150, rect.width() / len(order))
        for index, seat in enumerate(order):
            left = rect.center().x() + (index - len(order) / 2) * width
            height = 26 + 26 * floors[seat] / len(board.rings)
            step = QRectF(left + 3, rect.bottom() - height, width - 6, height)
            rounded(painter, step, 9, colours.gold if seat == view.winner else colours.paper_shade)
            draw_text(
                painter, step.adjusted(4, 0, -4, 0), self._cast.names[seat], 15, colours.ink, HEAVY, CENTRE
            )
            paint_pawn(
                painter, QRectF(step.center().x() - 29, step.top() - 56, 58, 58), self._cast.pawns[seat]
            )
            if seat == view.winner:
                icon("crown")(
                    painter, QRectF(step.center().x() - 14, step.top() - 80, 28, 28), colours.gold_deep
                )


class _Invention(Canvas):
    def __init__(self, rule: Rule, cast: Cast, shaded: bool) -> None:
        super().__init__()
        self._cards, self._shaded = sorted(rule.laid, key=lambda laid: laid.column), shaded
        self._pawn = None if rule.author is None else cast.pawns[rule.author]
        self._summary = rule_summary(rule.laid)
        self.setAccessibleName(self._summary)
        self.setFixedHeight(theme.px(max(36, text_height(self._summary, _WIDTH - _CARDS - 130, 14) + 6)))

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        rounded(painter, rect, 8, theme.colours.paper_shade if self._shaded else None)
        if self._pawn is not None:
            paint_pawn(painter, QRectF(6, rect.center().y() - 13, 26, 26), self._pawn)
        draw_chips(painter, QRectF(40, 0, _CARDS - 12, rect.height()), self._cards, 27)
        draw_text(painter, rect.adjusted(_CARDS + 40, 0, -8, 0), self._summary, 14, theme.colours.ink)


def ending(parent: QWidget, update: Update, cast: Cast, invented: Sequence[Rule]) -> Sheet:
    """The caller adds the buttons."""
    winner = update.view.winner
    if winner is None:
        title = translate("ending", "The game stops here, with no winner")
    elif winner == cast.you:
        title = translate("ending", "You win!")
    else:
        title = translate("ending", "{name} wins!").format(name=cast.names[winner])
    sheet = Sheet(parent, title, width=_WIDTH)
    rounds = translate("ending", "%n round(s) played.", "", update.view.round)
    count = update.view.rules_made
    if count:
        made = translate("ending", "The table invented %n rule(s):", "", count)
    else:
        made = translate("ending", "Nobody invented a rule.")
    sheet.body.add(_Podium(update, cast), Label(f"{rounds} {made}", 16, weight=BOLD))
    rules = [_Invention(rule, cast, index % 2 == 0) for index, rule in enumerate(invented)]
    sheet.body.add(column(*rules, gap=0))
    return sheet
