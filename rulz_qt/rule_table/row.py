"""One rule on the table."""

from collections.abc import Sequence
from enum import Enum, auto

from PySide6.QtCore import QPoint, QRectF, Signal
from PySide6.QtGui import QFont, QPainter
from PySide6.QtWidgets import QWidget

from core.cards import Half
from core.columns import Column
from core.rule import Rule
from core.words.explanations import half_help
from core.words.rules import rule_summary, rule_text
from net.presenter.draft import Piece
from net.presenter.draft_words import why_not_on_rule
from net.presenter.overview import Marks
from rulz_qt.art import icon, paint_half, paint_pawn
from rulz_qt.art.drawing import rounded
from rulz_qt.i18n import language, say
from rulz_qt.rule_table.carry import Carry, DropZone
from rulz_qt.rule_table.chips import draw_column, draw_rule
from rulz_qt.theme import BOLD, HEAVY, MEDIUM, theme
from rulz_qt.widgets.button import Button, Look
from rulz_qt.widgets.canvas import bounds, place, set_tooltip
from rulz_qt.widgets.text import CENTRE, SMALLEST, draw_text, text_height, text_width
from rulz_qt.widgets.tooltip import show_tooltip

#: Room for the rule's number and its author's pawn.
MARGIN = 46
_MIN_HEIGHT = 26
_MARK = 22
_STACKED_CARDS = 46


class Style(Enum):
    #: Under the table's headings, with the summary beside them.
    COLUMNS = auto()
    #: To be read from afar: all the cards over the summary or, with no room for that, those of IF beside it.
    STACKED = auto()
    BRIEF = auto()


class RuleRow(DropZone):
    radius = 8.0
    on_paper = True

    activated = Signal(int)
    claimed = Signal(int)
    #: The row that the pointer or the keyboard came to, or -1 when it left.
    pointed = Signal(int)

    def __init__(self, row: int, rule: Rule, carry: Carry, parent: QWidget) -> None:
        super().__init__(carry, parent)
        self.row, self.rule, self.marks = row, rule, Marks()
        #: Of the columns that are drawn beside the summary.
        self.widths: Sequence[float] = ()
        self.card_style = Style.COLUMNS
        self.summary = ""
        self.text_size: float = SMALLEST
        self._is_cut = False
        self.claim_button = Button("", Look.PRIMARY, self, size=12, icon=icon("hand"), icon_only=True)
        self.claim_button.on_paper = True
        self.claim_button.clicked.connect(lambda: self.claimed.emit(self.row))

    def show_rule(self, rule: Rule, marks: Marks, *, reword: bool = False) -> None:
        if reword or not self.summary or rule != self.rule:
            self.summary = rule_summary(language(), rule.laid)
        elif marks == self.marks:
            return
        self.rule, self.marks = rule, marks
        sentence = rule_text(language(), rule.laid)
        name = say("Rule {number}: {sentence}", number=self.row + 1, sentence=sentence)
        self.setAccessibleName(name)
        notes = marks.describe(language())
        set_tooltip(self, "\n".join((sentence, *notes)), " ".join(notes))
        self.arrange()

    def arrange(self) -> None:
        """The table calls this once it has set the row's size, columns and text size."""
        self._show_button()
        self.update()

    def _show_button(self) -> None:
        """In the room kept for a mark, so that rows do not jump; with its word if there is more."""
        button, marks, rect, word = self.claim_button, self.marks, bounds(self), say("Set it off")
        button.setVisible(marks.claimable or bool(marks.set_off))
        if button.isHidden():
            return
        width = text_width(word, button.text_size, BOLD) + 36
        left_over = rect.width() - MARGIN - sum(self.widths) - width - 12 - _MARK * marks.next_out
        button.look, button.icon_only = Look.PAPER if marks.set_off else Look.PRIMARY, True
        button.icon_painter = icon("bolt" if marks.set_off else "hand")
        button.set_label(marks.set_off or say("Someone did the Action of rule {number}", number=self.row + 1))
        if marks.set_off and text_height(self.summary, max(left_over, 40), self.text_size) <= rect.height():
            button.label, button.icon_only = word, False
        else:
            width = 24
        place(button, rect.width() - width - 3, rect.center().y() - 12, width, 24)

    def wanted_height(self, width: float, size: float) -> float:
        """For the whole summary in text of this size."""
        # Room is always kept for one mark, so that rows do not jump when they trigger.
        room = width - MARGIN - sum(self.widths) - 12 - _MARK * (1 + self.marks.claimable)
        return max(
            _MIN_HEIGHT, text_height(self.summary, max(room, 60), size, self._weight) + 0.5 + self._top
        )

    @property
    def _top(self) -> float:
        """Of the summary."""
        return _STACKED_CARDS if self.card_style is Style.STACKED else 0

    @property
    def _weight(self) -> QFont.Weight:
        return MEDIUM if self.card_style is Style.COLUMNS else BOLD

    def problem(self, piece: Piece, at: QPoint | None) -> str:
        return why_not_on_rule(language(), piece, cheated=self.marks.cheated)

    @property
    def welcoming(self) -> bool:
        piece = self.carry.piece
        return (
            super().welcoming and piece is not None and (piece.power is piece.half or self.carry.zone is self)
        )

    def explain(self, piece: Piece) -> str:
        return half_help(language(), piece.power or piece.half, None)

    def receive(self, piece: Piece, at: QPoint | None) -> None:
        if piece.power is not None:
            self.carry.draft.aim(piece, piece.power, self.row, self.rule)

    def activate(self) -> None:
        self.activated.emit(self.row)

    def on_pointed(self, arrived: bool) -> None:
        self.pointed.emit(self.row if arrived else -1)
        # A pointer gets the whole sentence by itself.
        if arrived and self._is_cut and self.hasFocus():
            show_tooltip(self)

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        colours, marks = theme.colours, self.marks
        self._draw_background(painter, rect)
        asleep = (marks.spent or marks.cheated) and marks.lit is None
        ink = colours.ink_soft if asleep else colours.ink
        self._draw_margin(painter, rect.height(), ink)
        painter.setOpacity(0.45 if asleep else 1)
        if self._top:
            line = QRectF(MARGIN + 6, 4, rect.width() - MARGIN - 12, self._top)
            draw_rule(painter, line, self.rule, self._top - 8, marks.lit or ())
        left, side = float(MARGIN), min(30, rect.height() - 4)
        for column, width in zip(Column, self.widths, strict=False):
            cell = QRectF(left + 5, 0, width - 10, rect.height())
            draw_column(painter, cell, self.rule, column, side, marks.lit or ())
            left += width
        painter.setOpacity(1)
        right = rect.width() - 4 if self.claim_button.isHidden() else self.claim_button.x() / theme.scale - 1
        words = QRectF(left + 6, self._top, right - left - 6, rect.height() - self._top)
        words.setRight(self._draw_marks(painter, words))
        self._is_cut = not draw_text(painter, words, self.summary, self.text_size, ink, self._weight)

    def _draw_margin(self, painter: QPainter, height: float, ink: str) -> None:
        """The rule's number and its author."""
        middle, size = height / 2, 13 if self.card_style is Style.COLUMNS else 18
        number, pawn = QRectF(1, 0, 22, height), QRectF(21 + (size > 13) * 3, middle - 10, 20, 20)
        if self._top:
            number, pawn, size = QRectF(2, middle - 34, MARGIN, 32), QRectF(9, middle, 32, 32), 26
        draw_text(painter, number, str(self.row + 1), size, ink, HEAVY, CENTRE)
        if self.marks.author_pawn is not None:
            paint_pawn(painter, pawn, self.marks.author_pawn)

    def _draw_background(self, painter: QPainter, rect: QRectF) -> None:
        colours, marks = theme.colours, self.marks
        if marks.lit is not None or marks.pointed:
            rounded(painter, rect, self.radius, colours.gold_wash, colours.gold_deep, 2)
        elif marks.triggered:
            rounded(painter, rect, self.radius, colours.gold_wash, colours.gold, 1)
        elif self.carry.draft.target is not None and self.carry.draft.row == self.row:
            rounded(painter, rect, self.radius, colours.sheet, colours.good, 2)
        elif self.hovered:
            rounded(painter, rect, self.radius, colours.sheet, colours.paper_line, 1)
        elif self.row % 2 == 0:
            rounded(painter, rect, self.radius, colours.paper_shade)
        self.draw_welcome(painter, rect)

    def _draw_marks(self, painter: QPainter, room: QRectF) -> float:
        """From the right: a word if the summary leaves room, else its icon. Returns their left edge."""
        colours, marks, right = theme.colours, self.marks, room.right()

        def take(width: float) -> QRectF:
            nonlocal right
            right -= width + 3
            return QRectF(right + 3, room.center().y() - 9.5, width, 19)

        if marks.triggered or (marks.spent and marks.lit is None):
            word = say("triggered") if marks.triggered else say("used")
            fill, ink = (colours.ink, colours.gold) if marks.triggered else (colours.paper_line, colours.ink)
            width = text_width(word, 11, BOLD) + 14
            left_over = room.width() - width - _MARK * (marks.next_out + marks.cheated) - 3
            spelt = (
                text_height(self.summary, max(left_over, 40), self.text_size, self._weight) <= room.height()
            )
            badge = take(width if spelt else 19)
            rounded(painter, badge, 9.5, fill)
            if spelt:
                draw_text(painter, badge, word, 11, ink, BOLD, CENTRE)
            else:
                icon("bolt" if marks.triggered else "check")(painter, badge.adjusted(3, 3, -3, -3), ink)
        if marks.step:
            badge = take(34)
            rounded(painter, badge, 9.5, colours.gold, colours.gold_deep, 1)
            icon("hint")(painter, QRectF(badge.left() + 4, badge.top() + 3, 13, 13), colours.ink)
            draw_text(painter, badge.adjusted(16, 0, -3, 0), str(marks.step), 11, colours.ink, HEAVY, CENTRE)
        if marks.cheated:
            paint_half(painter, take(19), Half.CHEAT)
        if marks.next_out:
            icon("hourglass")(painter, take(19), colours.bad)
        return right
