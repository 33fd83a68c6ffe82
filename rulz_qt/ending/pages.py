"""The ending's tabs for the rules that the table invented, and for the review."""

from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from core.bots.review import Credit, Review
from core.columns import Column
from core.rule import Rule
from core.words.rules import rule_summary
from net.presenter import ending, review_words
from net.presenter.roster import Roster
from rulz_qt.art import icon, paint_pawn
from rulz_qt.ending.chart import Chart, draw_badge
from rulz_qt.ending.list_line import Jump, ListLine
from rulz_qt.ending.summary import GameSummary
from rulz_qt.i18n import language, say
from rulz_qt.rule_table.chips import draw_chips
from rulz_qt.theme import BOLD, HEAVY, theme
from rulz_qt.widgets.label import Label
from rulz_qt.widgets.layout import STRETCH, Box, Scroll, column, panes
from rulz_qt.widgets.text import CENTRE

_CHIP = 28
_CHIP_PITCH = 33.6
_ARROW = 20
_MOST_CHIPS = 7
_AUTHOR = 46
_BADGE = 38


def notice(text: str) -> Label:
    return Label(text, 17, "ink_soft", BOLD, align=CENTRE)


def _method() -> Label:
    return Label(review_words.method(language()), 12, "ink_soft")


def _draw_number(number: int, painter: QPainter, rect: QRectF) -> None:
    draw_badge(painter, rect.center(), number)


class RulesPage(QWidget):
    def __init__(self, summary: GameSummary, roster: Roster, jump: Jump | None) -> None:
        super().__init__()
        self.summary, self._roster = summary, roster
        chips = min(_MOST_CHIPS, max((len(each.rule.laid) for each in summary.rules), default=0))
        indent = _AUTHOR + chips * _CHIP_PITCH + _ARROW + 8
        self.lines = [
            ListLine(rule_summary(language(), rule.laid), "", partial(self._draw_rule, rule), indent)
            for rule, *_ in summary.rules
        ]
        for index, (line, invention) in enumerate(zip(self.lines, summary.rules, strict=True)):
            line.shaded = index % 2 == 0
            line.lead_to(jump, invention.step)
        if summary.rules:
            self.setLayout(column(Scroll(column(*self.lines, STRETCH, _method(), gap=0))))
        else:
            self.setLayout(column(notice(say("Nobody invented a rule."))))
        self._remark()
        summary.reviewed.connect(self._remark)

    def _remark(self) -> None:
        for line, invention in zip(self.lines, self.summary.rules, strict=True):
            line.set_remark(ending.rule_record(invention, self.summary.review, self._roster))

    def _draw_rule(self, rule: Rule, painter: QPainter, rect: QRectF) -> None:
        middle = rect.center().y()
        if rule.author is not None:
            paint_pawn(painter, QRectF(6, middle - 16, 32, 32), self._roster.pawns[rule.author])
        causes = rule.column(Column.IF)
        others = sorted(rule.laid, key=lambda laid: laid.column)[len(causes) :]
        pitch = min(_CHIP_PITCH, (rect.width() - _AUTHOR - _ARROW - 8) / len(rule.laid))
        cards = QRectF(_AUTHOR, rect.top(), max(_CHIP, pitch * len(causes)), rect.height())
        draw_chips(painter, cards, causes, _CHIP)
        icon("right")(painter, QRectF(cards.right() - 1, middle - 8, 16, 16), theme.colours.ink_soft)
        cards.setCoords(cards.right() + _ARROW, rect.top(), rect.right() - 8, rect.bottom())
        draw_chips(painter, cards, others, _CHIP)


class ReviewPage(QWidget):
    def __init__(self, summary: GameSummary, roster: Roster, jump: Jump | None) -> None:
        super().__init__()
        self.summary, self._roster, self._jump = summary, roster, jump
        self.chart: Chart | None = None
        self.lines: list[ListLine] = []
        self.notice = notice(say("Going back over the game…"))
        self._parts = panes(self.notice, gap=14)
        self.setLayout(self._parts)
        self._fill()
        summary.reviewed.connect(self._fill)

    def _fill(self) -> None:
        review = self.summary.review
        if self.summary.failed:
            self.notice.setText(say("This game could not be reviewed."))
        elif review is not None:
            self.notice.hide()
            self.chart = Chart(review, self._roster)
            if self._jump is not None:
                self.chart.chosen.connect(self._jump)
            self._parts.add((self.chart, 3), (Scroll(self._commentary(review)), 2))

    def _commentary(self, review: Review) -> Box:
        lines = column(Label(say("Turning points"), 15, weight=HEAVY), gap=0)
        for number, turn in enumerate(review.turning_points, 1):
            headline, cause = review_words.turning_point(turn, review, self._roster)
            line = ListLine(headline, cause, partial(_draw_number, number), _BADGE)
            line.lead_to(self._jump, review.points[turn.point - 1].step)
            self.lines.append(line)
            lines.add(line)
        if not review.turning_points:
            lines.add(Label(say("No single turn changed much."), 14, "ink_soft"))
        if telling := review_words.credits_of(review, self._roster):
            lines.addSpacing(theme.px(6))
            lines.add(Label(say("The rules that counted"), 15, weight=HEAVY))
            lines.add(*(self._credit(*each) for each in telling))
        lines.add(STRETCH, _method())
        return lines

    def _credit(self, credit: Credit, headline: str) -> ListLine:
        def picture(painter: QPainter, rect: QRectF) -> None:
            paint_pawn(painter, QRectF(3, rect.center().y() - 16, 32, 32), self._roster.pawns[credit.seat])

        line = ListLine(headline, rule_summary(language(), credit.rule.laid), picture, _BADGE)
        laid_at = {each.rule.serial: each.step for each in self.summary.rules}
        line.lead_to(self._jump, laid_at.get(credit.rule.serial))
        self.lines.append(line)
        return line
