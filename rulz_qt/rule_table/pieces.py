"""The two faces of a piece: a whole card in the hand, and a chip in the draft."""

from collections.abc import Callable
from typing import Generic, TypeVar

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QContextMenuEvent, QKeyEvent, QPainter, QResizeEvent
from PySide6.QtWidgets import QWidget

from core.board import FORWARD
from core.cards import Half
from core.columns import Column
from core.rule import takes_direction
from core.words.explanations import half_help
from core.words.names import column_name, half_name
from core.words.refusals import refusal_text
from core.words.rules import laid_name
from net.presenter.draft import Piece
from rulz_qt.art import icon, paint_chip
from rulz_qt.art.challenges import mark_chip
from rulz_qt.art.drawing import rounded
from rulz_qt.i18n import language, say
from rulz_qt.rule_table.carry import Carry, DropZone
from rulz_qt.rule_table.chips import draw_card
from rulz_qt.theme import theme
from rulz_qt.widgets.button import Button, Look
from rulz_qt.widgets.canvas import Control, bounds, note_keyboard, place, set_tooltip
from rulz_qt.widgets.keys import PRESS_KEYS, letter_of

_KNOB = 22
_SPARK = 17


class PieceControl(Control):
    #: The player asks to be rid of it, with the Delete key.
    dismissed = Signal(object)
    #: Whether it shows both halves, so that it can be taken by the lower one.
    two_ended = False

    def __init__(self, piece: Piece, carry: Carry, parent: QWidget) -> None:
        super().__init__(parent)
        self.piece, self.carry, self.draft = piece, carry, carry.draft
        self.flip_button = self._knob("flip", self.flip)
        carry.add_handle(self, piece, two_ended=self.two_ended)
        # The knob lies where people grab a card, so it must drag too.
        carry.add_handle(self.flip_button, piece)
        self.setCursor(Qt.CursorShape.OpenHandCursor)
        self.clicked.connect(self._on_click)

    def _knob(self, glyph: str, action: Callable[[], None]) -> Button:
        knob = Button("", Look.PAPER, self, size=12, icon=icon(glyph), icon_only=True)
        knob.radius = _KNOB / 2
        knob.clicked.connect(action)
        return knob

    def refresh(self) -> None:
        self.flip_button.set_label(
            say("Turn over to {half} (F)", half=half_name(language(), self.piece.other))
        )
        self.update()

    def dispose(self) -> None:
        self.carry.remove_handle(self)
        self.carry.remove_handle(self.flip_button)
        self.hide()
        self.deleteLater()

    def flip(self) -> None:
        if problem := self.draft.flip(self.piece):
            self.carry.complained.emit(refusal_text(language(), problem))

    def pick_up(self) -> None:
        """By keyboard: the focus goes with the card, to the first place that would take it."""
        note_keyboard(self)
        self.carry.toggle(self.piece)
        if zone := self.carry.first_welcoming():
            zone.setFocus(Qt.FocusReason.TabFocusReason)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        self.flip()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if letter_of(event) == "F":
            self.flip()
        elif event.key() in (Qt.Key.Key_Delete, Qt.Key.Key_Backspace):
            self.dismissed.emit(self.piece)
        elif event.key() in PRESS_KEYS:
            self.pick_up()
        else:
            super().keyPressEvent(event)

    def _on_click(self) -> None:
        self.carry.toggle(self.piece, clicked=True)


class HandCard(PieceControl):
    two_ended = True

    def __init__(self, piece: Piece, carry: Carry, parent: QWidget, is_live: Callable[[Half], bool]) -> None:
        super().__init__(piece, carry, parent)
        self._is_live = is_live

    def refresh(self) -> None:
        half, other = self.piece.half, self.piece.other
        up, down = half_name(language(), half), half_name(language(), other)
        self.setAccessibleName(say("Card: {half}, with {other} on its other half", half=up, other=down))
        sparks = (
            say("In IF, “{half}” would trigger right now.", half=half_name(language(), each))
            for each in dict.fromkeys((half, other))
            if self._is_live(each)
        )
        explanation = " ".join((*sparks, half_help(language(), half, None)))
        set_tooltip(self, explanation, explanation)
        super().refresh()

    def resizeEvent(self, event: QResizeEvent) -> None:
        centre = self._face(bounds(self)).center()
        place(self.flip_button, centre.x() - _KNOB / 2, centre.y() - _KNOB / 2, _KNOB, _KNOB)

    def _face(self, rect: QRectF) -> QRectF:
        return rect.adjusted(3, 3, -3, -3)

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        if self.carry.piece is self.piece and self.carry.at is not None:
            painter.setOpacity(0.3)
        elif self.carry.piece is self.piece or self.carry.intercept is not None:
            rounded(painter, rect, self.radius + 2, theme.colours.gold)
        elif self.hovered:
            rounded(painter, rect, self.radius + 2, theme.colours.outline)
        face = self._face(rect)
        draw_card(painter, face, self.piece.half, self.piece.other)
        for half, top in ((self.piece.half, face.top() + 1), (self.piece.other, face.bottom() - _SPARK - 1)):
            if self._is_live(half):
                spark = QRectF(face.left() + 1, top, _SPARK, _SPARK)
                rounded(painter, spark, _SPARK / 2, theme.colours.column(Column.IF), theme.colours.sheet, 1)
                icon("bolt")(painter, spark.adjusted(3, 3, -3, -3), theme.colours.sheet)


class DraftChip(PieceControl):
    """A drafted card, with knobs beside it to turn it over and to tilt it, or to write its Action."""

    WIDTH = 76
    HEIGHT = 50
    on_paper = True

    edit_requested = Signal(object)

    def __init__(self, piece: Piece, carry: Carry, parent: QWidget) -> None:
        super().__init__(piece, carry, parent)
        self.tilt_button = self._knob("left", self.tilt)
        self.edit_button = self._knob("chat", lambda: self.edit_requested.emit(piece))
        #: The slot that it lies in, which a card put down on this one goes to.
        self.slot: DropZone | None = None

    def refresh(self) -> None:
        piece, column = self.piece, self.draft.column_of(self.piece)
        self.tilt_button.setVisible(column is not None and takes_direction(column, piece.half))
        self.edit_button.setVisible(piece.half is Half.ACTION)
        forward = piece.direction == FORWARD
        self.tilt_button.icon_painter = icon("left" if forward else "right")
        self.tilt_button.set_label(say("Tilt backward (T)") if forward else say("Tilt forward (T)"))
        self.edit_button.set_label(say("Change the Action"))
        if column is None:
            self.setAccessibleName(half_name(language(), piece.half))
        else:
            card, where = laid_name(language(), piece.laid(column)), column_name(language(), column)
            self.setAccessibleName(say("{card}, in {column}", card=card, column=where))
        explanation = half_help(language(), piece.half, column)
        set_tooltip(self, explanation, explanation)
        super().refresh()

    def tilt(self) -> None:
        if not self.tilt_button.isHidden():
            self.draft.tilt(self.piece)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if letter_of(event) == "T":
            self.tilt()
        elif event.key() in PRESS_KEYS and self.carry.piece:
            self._on_click()
        else:
            super().keyPressEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        left = bounds(self).width() - _KNOB - 1
        place(self.flip_button, left, 2, _KNOB, _KNOB)
        for knob in (self.tilt_button, self.edit_button):
            place(knob, left, self.HEIGHT - _KNOB - 2, _KNOB, _KNOB)

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        piece, column = self.piece, self.draft.column_of(self.piece)
        side = min(40, max(rect.width() - _KNOB - 10, rect.width() * 0.6))
        face = QRectF(6, rect.center().y() - side / 2, side, side)
        if self.carry.piece is piece:
            rounded(painter, rect, self.radius, theme.colours.gold_wash, theme.colours.gold_deep)
        elif self.draft.misplaced(piece, piece.half):
            rounded(painter, rect, self.radius, theme.colours.bad_wash, theme.colours.bad)
        if self.draft.suggested or (self.carry.piece is piece and self.carry.at is not None):
            painter.setOpacity(0.5)
        paint_chip(painter, face, piece.half, 0 if column is None else piece.laid(column).direction)
        mark_chip(painter, face, None if column is None else piece.laid(column).action)

    def _on_click(self) -> None:
        if self.slot is not None and self.carry.piece not in (None, self.piece):
            self.carry.drop(self.slot, self.mapToGlobal(self.rect().topLeft()))
        else:
            super()._on_click()


_Face = TypeVar("_Face", bound=PieceControl)


class Faces(Generic[_Face]):
    """Keeps one widget for each piece on show. A widget outlives every edit, so a drag is never cut short."""

    def __init__(self, make: Callable[[Piece], _Face]) -> None:
        self._make = make
        self.shown: dict[Piece, _Face] = {}

    def show_only(self, pieces: list[Piece]) -> None:
        for piece in self.shown.keys() - set(pieces):
            self.shown.pop(piece).dispose()
        for piece in pieces:
            if piece not in self.shown:
                self.shown[piece] = self._make(piece)
                self.shown[piece].show()
            self.shown[piece].refresh()
