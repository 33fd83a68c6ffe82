"""The rules in force, under their column headings."""

from collections.abc import Sequence
from itertools import chain

from PySide6.QtCore import QPoint, QRectF, Qt, Signal
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QFrame, QScrollArea, QWidget

from core.columns import Column
from core.rule import Rule
from net.presenter import stage
from net.presenter.overview import Marks
from rulz_qt.art import paint_card_back
from rulz_qt.art.drawing import centred, rounded
from rulz_qt.i18n import language, plural, say
from rulz_qt.rule_table.carry import Carry
from rulz_qt.rule_table.chips import draw_heading, share_out
from rulz_qt.rule_table.row import MARGIN, RuleRow, Style
from rulz_qt.theme import BOLD, HEAVY, theme
from rulz_qt.widgets.canvas import bounds, place
from rulz_qt.widgets.layout import scroll_by_touch
from rulz_qt.widgets.panel import Panel
from rulz_qt.widgets.text import CENTRE, RIGHT, SMALLEST, draw_text, text_height

_HEADER = 30
_ROOMY_ROW = 44
_INVITATION = 196
_COLUMN_FLOORS = (48, 70, 60, 68)
_CHIP_PITCH = 32
#: The most of the table's width that cards may take from the summaries.
_CARDS_SHARE = 0.52
_TIGHT_CARDS_SHARE = 0.41
_TEXT_SIZES = (15, 14, 13, 12)
_ROW_PADDING = 3
#: From afar, the first of these in which every summary is whole.
_LARGE_STYLES = (
    *((Style.STACKED, size) for size in (22, 20)),
    *((Style.BRIEF, size) for size in range(22, SMALLEST, -1)),
)
_LARGE_ROW_AIR = 16


class RuleTable(Panel):
    activated = Signal(int)
    claimed = Signal(int)
    pointed = Signal(int)
    arranged = Signal()

    def __init__(self, carry: Carry, parent: QWidget) -> None:
        super().__init__(parent)
        self._carry = carry
        self._all_rows: list[RuleRow] = []
        self.rows: list[RuleRow] = []
        self._followed: RuleRow | None = None
        self._capacity = 0
        self._widths: Sequence[float] = _COLUMN_FLOORS
        self._filled = 0.0
        self._from_afar = False
        self._header: float = _HEADER
        #: A title and some advice for the empty table, in place of the usual ones.
        self.invitation: tuple[str, str] | None = None
        # Scrolls only when larger text or a larger table leaves no other way.
        self._scroll = QScrollArea(self)
        scroll_by_touch(self._scroll)
        self._scroll.setFrameShape(QFrame.Shape.NoFrame)
        self._scroll.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._scroll.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._sheet = QWidget()
        self._scroll.setWidget(self._sheet)
        self._sheet.setAutoFillBackground(False)
        self._scroll.viewport().setAutoFillBackground(False)
        self.retranslate()

    def retranslate(self) -> None:
        self.setAccessibleName(say("Rule table"))
        for row in self.rows:
            row.show_rule(row.rule, row.marks, reword=True)

    def read_from_afar(self, from_afar: bool) -> None:
        """With larger words in place of the columns, and no empty rows."""
        self._from_afar = from_afar
        self.arrange()
        self.update()

    @property
    def spare(self) -> QRectF:
        """What the rules leave at the foot of the table; with no rule, what its words leave."""
        return bounds(self).adjusted(
            0, (self._header + self._filled if self.rows else _INVITATION) + 6, 0, -6
        )

    def show_rules(self, rules: Sequence[Rule], marks: Sequence[Marks], capacity: int) -> None:
        before = [(row.rule, row.marks.claimable) for row in self.rows], self._capacity
        for index in range(len(self._all_rows), len(rules)):
            row = RuleRow(index, rules[index], self._carry, self._sheet)
            row.activated.connect(self.activated)
            row.claimed.connect(self.claimed)
            row.pointed.connect(self.pointed)
            row.pointed.connect(self._reveal)
            self._all_rows.append(row)
        returning = self._all_rows[len(self.rows) :]
        self.rows, self._capacity = self._all_rows[: len(rules)], capacity
        for row, rule, mark in zip(self.rows, rules, marks, strict=True):
            row.show_rule(rule, mark, reword=row in returning)
        if before != ([(row.rule, row.marks.claimable) for row in self.rows], capacity):
            for row in self._all_rows:
                row.setVisible(row in self.rows)
            self.arrange()
            self.update()
        self._follow_the_play()

    def _follow_the_play(self) -> None:
        """Scroll to the rule that matters now; only once, so that the player can scroll away."""
        matters = chain(
            (row for row in self.rows if row.marks.lit is not None),
            (row for row in self.rows if row.marks.pointed),
            (row for row in self.rows if row.marks.triggered),
        )
        row = next(matters, None)
        if row is not None and row is not self._followed:
            self._scroll.ensureWidgetVisible(row, 0, 0)
        self._followed = row

    def _reveal(self, row: int) -> None:
        if row >= 0 and self._all_rows[row].hasFocus():
            self._scroll.ensureWidgetVisible(self._all_rows[row], 0, 0)

    def column_at(self, at: QPoint) -> Column | None:
        """The column at a point of the screen, over the headings, the empty rows, or the rule under Plus."""
        point = self.mapFromGlobal(at)
        if not self.rect().contains(point):
            return None
        draft = self._carry.draft
        for row in self.rows:
            if row.rect().contains(row.mapFromGlobal(at)) and (draft.target is None or draft.row != row.row):
                return None
        left = point.x() / theme.scale - MARGIN
        for column, width in zip(Column, self._widths, strict=True):
            if 0 <= left < width:
                return column
            left -= width
        return None

    def arrange(self) -> None:
        rect = bounds(self)
        width = rect.width()
        heights = self._large_heights(width, rect.height()) if self._from_afar else None
        self._header = _HEADER if heights is None else 0
        room = rect.height() - self._header
        place(self._scroll, 0, self._header, width, room)
        if heights is None:
            heights = self._roomy_heights(width, room)
        if heights is None:
            heights = self._tight_heights(width, room)
        scrolls = heights is None
        policy = Qt.ScrollBarPolicy.ScrollBarAlwaysOn if scrolls else Qt.ScrollBarPolicy.ScrollBarAlwaysOff
        self._scroll.setVerticalScrollBarPolicy(policy)
        if heights is None:
            width -= self._scroll.verticalScrollBar().sizeHint().width() / theme.scale + 2
            heights = [row.wanted_height(width, row.text_size) + _ROW_PADDING for row in self.rows]
        self._filled = 0.0
        for row, height in zip(self.rows, heights, strict=True):
            place(row, 0, self._filled, width, height)
            row.arrange()
            self._filled += height
        self._sheet.resize(theme.px(width), theme.px(self._filled) - (not scrolls))
        if self._followed is not None:
            self._scroll.ensureWidgetVisible(self._followed, 0, 0)
        self.arranged.emit()

    def _large_heights(self, width: float, room: float) -> list[float] | None:
        most = max((len(row.rule.column(Column.IF)) for row in self.rows), default=0)
        for style, size in _LARGE_STYLES:
            widths = (8 + min(most, 2) * _CHIP_PITCH,) if style is Style.BRIEF else ()
            for row in self.rows:
                row.card_style, row.widths, row.text_size = style, widths, size
            wanted = [row.wanted_height(width, size) + _ROW_PADDING for row in self.rows]
            if (spare := room - sum(wanted)) >= 0:
                return [each + min(spare / len(wanted), _LARGE_ROW_AIR) for each in wanted]
        return None

    def _roomy_heights(self, width: float, room: float) -> list[float] | None:
        """With the largest text that shows every summary whole, if any does."""
        for size in _TEXT_SIZES:
            self._style_rows(width * _CARDS_SHARE, size)
            wanted = [row.wanted_height(width, size) + _ROW_PADDING for row in self.rows]
            if (spare := room - sum(wanted)) >= 0:
                return [min(each + spare / len(wanted), max(each, _ROOMY_ROW)) for each in wanted]
        return None

    def _tight_heights(self, width: float, room: float) -> list[float] | None:
        """The cards close up, then the text shrinks, and only then are the longest summaries cut."""
        size = _TEXT_SIZES[-1]
        self._style_rows(max(sum(_COLUMN_FLOORS), width * _TIGHT_CARDS_SHARE), size)
        wanted = [row.wanted_height(width, size) for row in self.rows]
        whole = [row.wanted_height(width, SMALLEST) for row in self.rows]
        if sum(whole) <= room:
            return share_out(room, wanted, whole)
        cut = [min(each, text_height("\n", width, size) + 0.5) for each in whole]
        return share_out(room, whole, cut) if sum(cut) <= room else None

    def _style_rows(self, most_for_cards: float, text_size: float) -> None:
        counts = [max((len(row.rule.column(column)) for row in self.rows), default=0) for column in Column]
        wishes = [
            max(floor, 6 + count * _CHIP_PITCH) for count, floor in zip(counts, _COLUMN_FLOORS, strict=True)
        ]
        self._widths = share_out(min(max(sum(wishes), 290), most_for_cards), wishes, _COLUMN_FLOORS)
        for row in self.rows:
            row.card_style, row.widths, row.text_size = Style.COLUMNS, self._widths, text_size

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        if self._header:
            self._draw_columns(painter, rect)
        elif not self.rows:
            self._draw_large_invitation(painter, rect)

    def _draw_large_invitation(self, painter: QPainter, rect: QRectF) -> None:
        (title, advice), colours = stage.empty_table(language()), theme.colours
        width = rect.width() - 60
        draw_text(painter, QRectF(30, 12, width, 52), title, 32, colours.ink, HEAVY, CENTRE)
        for left, column in ((rect.center().x() - 160, Column.IF), (rect.center().x() + 10, Column.THEN)):
            draw_heading(painter, QRectF(left, 84, 96, 34), column, 19)
            paint_card_back(painter, QRectF(left + 106, 70, 43, 62))
        draw_text(
            painter, QRectF(30, 138, width, _INVITATION - 138), advice, 21, colours.ink_soft, BOLD, CENTRE
        )

    def _draw_columns(self, painter: QPainter, rect: QRectF) -> None:
        colours, left = theme.colours, float(MARGIN)
        for column, width in zip(Column, self._widths, strict=True):
            draw_heading(painter, QRectF(left + 1.5, 3, width - 3, 22), column)
            left += width
        words = QRectF(left + 6, 3, rect.width() - left - 14, 22)
        draw_text(painter, words, say("What it says"), 13, colours.ink_soft, HEAVY)
        count = plural("{n} rule of {most}", "{n} rules of {most}", len(self.rows)).format(
            most=self._capacity
        )
        draw_text(painter, words, count, 13, colours.ink_soft, align=RIGHT)
        empty = rect.adjusted(0, _HEADER + self._filled + 4, 0, -2)
        if self.rows:
            for _ in range(min(self._capacity - len(self.rows), int(empty.height() // 36))):
                rounded(painter, QRectF(0, empty.top(), rect.width(), 32), 8, None, colours.paper_shade)
                empty.setTop(empty.top() + 36)
        else:
            self._draw_invitation(painter, empty)

    def _draw_invitation(self, painter: QPainter, rect: QRectF) -> None:
        colours = theme.colours
        rounded(painter, rect, 12, None, colours.paper_line, dashed=True)
        title = say("No rule yet: you invent them!")
        advice = say(
            "Draw a card each turn. Once you hold two, drag one into IF and the other into THEN. "
            "Your rule then binds every player, so make it one that suits you."
        )
        title, advice = self.invitation or (title, advice)
        words = centred(rect.center(), min(rect.width() - 40, 560), min(rect.height() - 4, 136))
        draw_text(
            painter,
            QRectF(words.left(), words.top(), words.width(), 40),
            title,
            24,
            colours.ink,
            HEAVY,
            CENTRE,
        )
        draw_text(painter, words.adjusted(0, 40, 0, 0), advice, 16, colours.ink_soft, BOLD, CENTRE)
