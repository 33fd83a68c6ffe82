"""Carrying a card from one place to another: by dragging, or by a click on it and a click on the place.

The drag is our own, not QDrag: that one runs a nested event loop, which starves asyncio.
"""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QEvent, QObject, QPoint, QRectF, Qt, Signal
from PySide6.QtGui import QMouseEvent, QPainter
from PySide6.QtWidgets import QAbstractButton, QApplication, QWidget

from core.cards import Half
from net.presenter.draft import Draft, Piece
from rulz_qt.art.drawing import rounded
from rulz_qt.rule_table.chips import draw_card
from rulz_qt.theme import theme
from rulz_qt.widgets.canvas import Canvas, Control


class DropZone(Control):
    """A place where a card may be put down. `at` is a point of the screen, or None from the keyboard."""

    def __init__(self, carry: "Carry", parent: QWidget) -> None:
        super().__init__(parent)
        self.carry = carry
        self._pressed_at: QPoint | None = None
        carry.register(self)
        self.clicked.connect(self._on_click)

    def problem(self, piece: Piece, at: QPoint | None) -> str:
        """Why the card cannot go here; empty if it can."""
        raise NotImplementedError

    def explain(self, piece: Piece) -> str:
        """What the card would do here."""
        raise NotImplementedError

    def receive(self, piece: Piece, at: QPoint | None) -> None:
        raise NotImplementedError

    def activate(self) -> None:
        """A click with no card in hand."""

    @property
    def welcoming(self) -> bool:
        return self.carry.piece is not None and not self.problem(self.carry.piece, None)

    def draw_welcome(self, painter: QPainter, rect: QRectF) -> None:
        """Light up if the carried card may go here, and turn red under one that may not."""
        colours, over = theme.colours, self.carry.zone is self
        if over and self.carry.refused:
            rounded(painter, rect, self.radius, colours.bad_wash, colours.bad, 2)
        elif self.welcoming:
            rounded(
                painter,
                rect,
                self.radius,
                colours.good_wash,
                colours.good,
                2.5 if over else 1.5,
                dashed=not over,
            )

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._pressed_at = event.globalPosition().toPoint()
        super().mousePressEvent(event)

    def _on_click(self) -> None:
        at, self._pressed_at = self._pressed_at, None
        if self.carry.piece is None:
            self.activate()
        else:
            self.carry.drop(self, at)


class _FloatingCard(Canvas):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.piece: Piece | None = None
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.hide()

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        if self.piece is None:
            return
        painter.translate(rect.center())
        painter.rotate(6)
        card = QRectF(-32, -50, 64, 100)
        rounded(painter, card.translated(3, 4), 8, theme.colours.shadow)
        draw_card(painter, card, self.piece.half, self.piece.other)


class _Handle(NamedTuple):
    piece: Piece
    #: It shows both halves of the card, and the one that is grabbed is the one that counts.
    two_ended: bool


class Carry(QObject):
    #: The carried card, or the place under it, changed.
    changed = Signal()
    # A card was picked up or let go, or began to be dragged.
    grip_changed = Signal()
    #: A card was put down where it cannot go: why.
    complained = Signal(str)

    def __init__(self, draft: Draft, surface: QWidget) -> None:
        super().__init__(surface)
        self.draft = draft
        self.piece: Piece | None = None
        self.zone: DropZone | None = None
        #: The point of the screen under a dragged card.
        self.at: QPoint | None = None
        #: Lets a point outside every zone stand for one: a column of the table, for its slot.
        self.redirect: Callable[[QPoint], DropZone | None] = lambda at: None
        #: When set, a click on a card is an answer, and nothing can be picked up.
        self.intercept: Callable[[Piece], None] | None = None
        self._surface = surface
        self._floating = _FloatingCard(surface)
        self._handles: dict[QObject, _Handle] = {}
        self._zones: list[DropZone] = []
        self._pressed_at: QPoint | None = None
        self._dragged = self._pressed_low = False
        #: The half that was up before the carried card was taken by the other.
        self._was_up: Half | None = None
        draft.subscribe(self._let_go_of_lost_card)

    @property
    def refused(self) -> str:
        return self.zone.problem(self.piece, self.at) if self.zone and self.piece else ""

    def register(self, zone: DropZone) -> None:
        self._zones.append(zone)
        zone.installEventFilter(self)

    def add_handle(self, widget: QAbstractButton, piece: Piece, *, two_ended: bool = False) -> None:
        self._handles[widget] = _Handle(piece, two_ended)
        widget.installEventFilter(self)

    def remove_handle(self, widget: QAbstractButton) -> None:
        del self._handles[widget]

    def toggle(self, piece: Piece, *, clicked: bool = False) -> None:
        by_lower_half, self._pressed_low = clicked and self._pressed_low, False
        if self.intercept is not None:
            self.intercept(piece)
        elif piece is self.piece:
            self.cancel()
        else:
            self._take(piece, by_lower_half=by_lower_half)

    def cancel(self) -> None:
        """A card that was taken by its lower half, and stays in the hand, is turned back."""
        piece, was_up, self._was_up = self.piece, self._was_up, None
        self._set(None, None)
        if piece in self.draft.pieces and self.draft.in_hand(piece) and was_up not in (None, piece.half):
            self.draft.flip(piece)

    def _take(self, piece: Piece, *, by_lower_half: bool) -> None:
        if piece is self.piece:
            return
        self.cancel()
        if by_lower_half:
            self._was_up = piece.half
            self.draft.flip(piece)
        self._set(piece, None)

    def first_welcoming(self) -> DropZone | None:
        """Where the keyboard goes with a card: a slot or a rule, rather than the discard pile."""
        zones = sorted(self._zones, key=lambda zone: not zone.on_paper)
        return next((zone for zone in zones if zone.isVisible() and zone.welcoming), None)

    def drop(self, zone: DropZone, at: QPoint | None) -> None:
        piece = self.piece
        if piece is None:
            return
        problem = zone.problem(piece, at)
        if not problem:
            zone.receive(piece, at)
        self.cancel()
        if problem:
            self.complained.emit(problem)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(watched, DropZone):
            if self.piece is not None and self.at is None:
                if event.type() in (QEvent.Type.Enter, QEvent.Type.FocusIn):
                    self._set(self.piece, watched)
                elif event.type() == QEvent.Type.Leave:
                    self._set(self.piece, None)
        elif (
            isinstance(event, QMouseEvent)
            and isinstance(watched, QAbstractButton)
            and watched in self._handles
        ):
            return self._on_mouse(watched, event)
        return False

    def _on_mouse(self, handle: QAbstractButton, event: QMouseEvent) -> bool:
        at, left = event.globalPosition().toPoint(), event.button() == Qt.MouseButton.LeftButton
        if event.type() == QEvent.Type.MouseMove:
            if self._pressed_at is None or self.intercept is not None:
                return False
            if (
                not self._dragged
                and (at - self._pressed_at).manhattanLength() >= QApplication.startDragDistance()
            ):
                self._dragged = True
                handle.setDown(False)
                self._take(self._handles[handle].piece, by_lower_half=self._pressed_low)
                self._pressed_low = False
            if self._dragged and self.piece is not None:
                self._set(self.piece, self._zone_at(at), at)
            return self._dragged
        if event.type() != QEvent.Type.MouseButtonRelease:
            if left:
                self._pressed_at, self._dragged = at, False
                self._pressed_low = (
                    self._handles[handle].two_ended and event.position().y() > handle.height() / 2
                )
            return False
        if not left:
            return False
        dragged, self._pressed_at, self._dragged = self._dragged, None, False
        if dragged:
            self._release(at)
        return dragged

    def _release(self, at: QPoint) -> None:
        if zone := self._zone_at(at):
            self.drop(zone, at)
        elif self.piece is not None:
            self.draft.take_back(self.piece)
            self.cancel()

    def _zone_at(self, at: QPoint) -> DropZone | None:
        under = (
            zone
            for zone in self._zones
            if zone.isVisible()
            and zone.rect().contains(zone.mapFromGlobal(at))
            and not zone.visibleRegion().isEmpty()
        )
        return self.redirect(at) or next(under, None)

    def _let_go_of_lost_card(self) -> None:
        if self.piece is not None and self.piece not in self.draft.pieces:
            self.cancel()

    def _set(self, piece: Piece | None, zone: DropZone | None, at: QPoint | None = None) -> None:
        before, left = (self.piece, self.zone, self.refused), self.zone
        same_grip = (self.piece, self.at is None) == (piece, at is None)
        self.piece, self.zone, self.at = piece, zone, at
        self._floating.piece = piece
        if at is not None:
            # Held by its top, so that the card hides neither the pointer's slot nor the help under it.
            corner = self._surface.mapFromGlobal(at) - QPoint(theme.px(10), theme.px(86))
            self._floating.setGeometry(corner.x(), corner.y(), theme.px(84), theme.px(118))
            self._floating.raise_()
        self._floating.setVisible(at is not None)
        # Repainting a full table takes longer than a frame, so a move repaints two places at most.
        for each in (left, zone) if same_grip else self._zones:
            if each is not None:
                each.update()
        if not same_grip:
            self.grip_changed.emit()
        if before != (piece, zone, self.refused):
            self.changed.emit()
