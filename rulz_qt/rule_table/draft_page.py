"""The bench's main page: four slots to lay cards in, and what the draft says and would do."""

from PySide6.QtCore import QPoint, QRectF, Signal
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from core.columns import Column
from core.words.explanations import column_help, half_help
from core.words.names import column_name
from net.presenter.draft import Piece
from net.presenter.draft_words import slot_hint, why_not_in_column
from net.presenter.offer import Slots, Status, Tone
from net.presenter.rolls import Rolls
from rulz_qt.art.drawing import rounded
from rulz_qt.i18n import language, say
from rulz_qt.rule_table.carry import Carry, DropZone
from rulz_qt.rule_table.chips import coloured, draw_chips, draw_heading, share_out
from rulz_qt.rule_table.dice import DiceRow
from rulz_qt.rule_table.pieces import DraftChip, Faces
from rulz_qt.rule_table.status import draw_status, status_height
from rulz_qt.theme import HEAVY, theme
from rulz_qt.widgets.announce import announce
from rulz_qt.widgets.canvas import bounds, place, set_tooltip
from rulz_qt.widgets.panel import Panel
from rulz_qt.widgets.text import CENTRE, Text, draw_text

_SLOT_HEIGHT = 72
#: Empty slots give up some room to the dice, and more if much is said under those.
_EMPTY_SLOT_HEIGHT = 56
_LEAST_SLOT_HEIGHT = 34
_LEAST_SLOT_WIDTH = 84
_GAP = 5
_HEADING = 18
_FIXED_PITCH = 36


class ColumnSlot(DropZone):
    on_paper = True

    def __init__(self, column: Column, page: "DraftPage") -> None:
        super().__init__(page.carry, page)
        self.column, self._page, self._draft = column, page, page.carry.draft
        #: How much of its width the cards already in the rule take.
        self.fixed_width = 0.0

    def _others(self, piece: Piece) -> list[DraftChip]:
        return [
            self._page.chips.shown[other] for other in self._draft.columns[self.column] if other is not piece
        ]

    def _index(self, piece: Piece, at: QPoint | None) -> int:
        others = self._others(piece)
        if at is None or not self.rect().contains(self.mapFromGlobal(at)):
            return len(others)
        # Only the leading edge of a chip means "before it": a card dropped on a chip goes under it.
        return sum(chip.mapFromGlobal(at).x() > chip.width() * 0.25 for chip in others)

    def problem(self, piece: Piece, at: QPoint | None) -> str:
        return why_not_in_column(language(), self._draft, piece, self.column, self._index(piece, at))

    def explain(self, piece: Piece) -> str:
        return half_help(language(), piece.half, self.column)

    def receive(self, piece: Piece, at: QPoint | None) -> None:
        self._draft.lay(piece, self.column, self._index(piece, at))

    def activate(self) -> None:
        self._page.explained.emit(column_help(language(), self.column))

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        colours, fixed = theme.colours, self._draft.fixed(self.column)
        well = rect.adjusted(0, _HEADING / 2, 0, 0)
        rounded(painter, well, self.radius, colours.paper_shade)
        self.draw_welcome(painter, well)
        draw_heading(painter, QRectF(8, 0, min(68, rect.width() - 16), _HEADING), self.column, 12)
        cards = rect.adjusted(8, _HEADING, -8, -2)
        if fixed:
            draw_chips(painter, QRectF(8, cards.top(), self.fixed_width - 6, cards.height()), fixed, 30)
        elif not self._draft.columns[self.column] and not self._draft.cheating:
            hint = slot_hint(language(), self.column)
            lines = hint.splitlines()[: 1 if rect.height() < _EMPTY_SLOT_HEIGHT - 1 else None]
            draw_text(painter, cards, "\n".join(lines), 13, colours.ink_soft, align=CENTRE)
        piece = self.carry.piece
        if piece is not None and self.carry.zone is self and (others := self._others(piece)):
            index = self._index(piece, self.carry.at)
            edge = others[index].x() if index < len(others) else others[-1].geometry().right() + 2
            caret = QRectF((edge - self.x()) / theme.scale - 1, cards.top() + 4, 3, cards.height() - 8)
            rounded(painter, caret, 1.5, colours.bad if self.carry.refused else colours.good)


class DraftPage(Panel):
    edit_requested = Signal(object)
    explained = Signal(str)

    def __init__(self, carry: Carry, parent: QWidget) -> None:
        super().__init__(parent)
        self.carry, self._draft = carry, carry.draft
        self.slots = {column: ColumnSlot(column, self) for column in Column}
        self.chips = Faces(self._make_chip)
        self.words = Slots()
        self.status = Status()
        self.dice = DiceRow(self)
        self._rolls: Rolls | None = None
        self._draft.subscribe(self._refresh)
        carry.changed.connect(self.arrange)
        self.retranslate()

    def retranslate(self) -> None:
        self.setAccessibleName(say("Your draft rule"))
        for column, slot in self.slots.items():
            slot.setAccessibleName(say("{column} slot", column=column_name(language(), column)))
            explanation = column_help(language(), column)
            set_tooltip(slot, explanation, explanation)
        self._refresh()

    def show_text(self, page: Slots, status: Status) -> None:
        if (page, status) != (self.words, self.status):
            self.words, self.status = page, status
            self.arrange()
        words = self.headline()
        said = f"{words if isinstance(words, str) else ''.join(span.text for span in words)} {status.text}"
        if said != self.accessibleDescription():
            self.setAccessibleDescription(said)
            if not self._draft.empty or self.carry.piece is not None:
                announce(self, said.strip(), replacing=True)
            elif status.tone is not Tone.PLAIN:
                announce(self, status.text)

    def show_rolls(self, rolls: Rolls | None) -> None:
        if rolls is not self._rolls:
            self._rolls = rolls
            if rolls is not None:
                self.dice.show_rolls(rolls)
            self.arrange()

    def headline(self) -> Text:
        """What the carried card would do where it is; else the draft as a sentence."""
        piece, zone = self.carry.piece, self.carry.zone
        if piece is not None and zone is not None and not self.carry.refused:
            return zone.explain(piece)
        if self.words.sentence:
            return coloured(self.words.sentence)
        if piece is not None:
            return half_help(language(), piece.half, None)
        return (self._rolls and self._rolls.warning) or self.words.invitation

    def _make_chip(self, piece: Piece) -> DraftChip:
        chip = DraftChip(piece, self.carry, self)
        chip.edit_requested.connect(self.edit_requested)
        chip.dismissed.connect(self._draft.take_back)
        return chip

    def _refresh(self) -> None:
        self.chips.show_only([piece for piece in self._draft.pieces if not self._draft.in_hand(piece)])
        self.arrange()

    def _foot(self) -> list[Status]:
        """The lines under the dice."""
        warning = Status(self._rolls.warning if self._rolls else "", Tone.HINT)
        lines = [line for line in (warning, self.status) if line.text]
        return lines or [Status(self.words.invitation)]

    def _dice_room(self) -> QRectF | None:
        """None while they give way: to a card's help, a draft's sentence, or a long status."""
        if self._rolls is None or self.carry.piece is not None or not self._draft.empty:
            return None
        rect = bounds(self)
        foot = sum(status_height(line, rect.width() - 8) for line in self._foot())
        room = rect.adjusted(0, _GAP, 0, -foot - 2)
        slots = min(_EMPTY_SLOT_HEIGHT, room.height() - DiceRow.ROOMY_HEIGHT)
        room.adjust(0, max(_LEAST_SLOT_HEIGHT, slots), 0, 0)
        return room if room.height() >= DiceRow.LEAST_HEIGHT else None

    def arrange(self) -> None:
        room = self._dice_room()
        if room is not None:
            place(self.dice, room.left(), room.top(), room.width(), room.height())
        self.dice.setVisible(room is not None)
        self._place_slots(_SLOT_HEIGHT if room is None else room.top() - _GAP)
        self.update()

    def _place_slots(self, height: float) -> None:
        draft, left = self._draft, 0.0
        top = _HEADING + (_SLOT_HEIGHT - _HEADING - DraftChip.HEIGHT) / 2
        if draft.power is not None:
            self.chips.shown[draft.power].slot = None
            place(self.chips.shown[draft.power], 0, top, DraftChip.WIDTH, DraftChip.HEIGHT)
            left = DraftChip.WIDTH + 6
        contents = [
            len(draft.fixed(column)) * _FIXED_PITCH + len(draft.columns[column]) * DraftChip.WIDTH
            for column in Column
        ]
        wishes = [max(140, content + 40) if content else 130 for content in contents]
        # Short of room, the slots lose their margins before any card shrinks.
        total, floors = bounds(self).width() - left + 6, [_LEAST_SLOT_WIDTH] * len(Column)
        needs = [max(_LEAST_SLOT_WIDTH, content + 14) for content in contents]
        widths = share_out(total, wishes, needs) if sum(needs) <= total else share_out(total, needs, floors)
        for slot, width, content in zip(self.slots.values(), widths, contents, strict=True):
            place(slot, left, 0, width - 6, height)
            # The rule's own cards give way first: the drafted ones must stay large enough to grab.
            fixed, room = len(draft.fixed(slot.column)) * _FIXED_PITCH, width - 14
            slot.fixed_width = min(fixed, max(room - (content - fixed), room / 3))
            squeeze = min(1, (room - slot.fixed_width) / max(1, content - fixed))
            # Tab follows the order of the children.
            slot.raise_()
            for index, piece in enumerate(draft.columns[slot.column]):
                chip, pitch = self.chips.shown[piece], DraftChip.WIDTH * squeeze
                chip.slot = slot
                place(chip, left + 4 + slot.fixed_width + index * pitch, top, pitch, DraftChip.HEIGHT)
                chip.raise_()
            slot.update()
            left += width
        self.dice.raise_()

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        colours = theme.colours
        if room := self._dice_room():
            top = room.bottom() + 3
            for said in self._foot():
                height = status_height(said, rect.width() - 8)
                draw_status(painter, QRectF(4, top, rect.width() - 8, height), said)
                top += height
            return
        if self._draft.power is not None:
            label = say("on rule {number}", number=self._draft.row + 1)
            draw_text(
                painter, QRectF(0, 0, DraftChip.WIDTH, _HEADING), label, 12, colours.good, HEAVY, CENTRE
            )
        status = Status(self.carry.refused, Tone.BAD) if self.carry.refused else self.status
        below = rect.adjusted(4, _SLOT_HEIGHT + 2, -4, 0)
        needed = min(status_height(status, below.width()), below.height() * 0.7)
        line = max(below.height() * 0.44, needed) if status.text else 0
        quiet = self._draft.empty and self.carry.piece is None
        words = below.adjusted(0, 0, 0, -line)
        draw_text(painter, words, self.headline(), 17, colours.ink_soft if quiet else colours.ink)
        draw_status(painter, below.adjusted(0, below.height() - line, 0, 0), status)
