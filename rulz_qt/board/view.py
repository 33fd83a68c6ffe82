"""The board as a widget."""

from collections.abc import Callable, Iterable, Mapping, Sequence

from PySide6.QtCore import QAbstractAnimation, QEvent, QPointF, QRect, QRectF, Qt, Signal
from PySide6.QtGui import (
    QAccessible,
    QAccessibleEvent,
    QFocusEvent,
    QKeyEvent,
    QPainter,
    QPixmap,
    QResizeEvent,
    QTransform,
    QWheelEvent,
)
from PySide6.QtWidgets import QFrame, QGraphicsView, QLabel, QToolTip, QWidget

from core.board import Board
from core.events import Event
from rulz_qt.art.drawing import SMOOTH
from rulz_qt.board.descriptions import describe
from rulz_qt.board.effects import Coin, Die, Effect, Picture, Pop, Triumph
from rulz_qt.board.layout import SCENE
from rulz_qt.board.markings import Preview
from rulz_qt.board.motion import Motion
from rulz_qt.board.pieces import BoardPieces
from rulz_qt.board.pyramid import paint_pyramid
from rulz_qt.i18n import say
from rulz_qt.widgets.canvas import set_tooltip

_ARROWS: dict[int, QPointF] = {
    Qt.Key.Key_Left: QPointF(-1, 0),
    Qt.Key.Key_Right: QPointF(1, 0),
    Qt.Key.Key_Up: QPointF(0, -1),
    Qt.Key.Key_Down: QPointF(0, 1),
}
_FLOOR_KEYS: dict[int, int] = {Qt.Key.Key_PageUp: 1, Qt.Key.Key_PageDown: -1}


class BoardView(QGraphicsView):
    """Call `set_game` first. Animations come back unstarted, and delete themselves once they have ended."""

    hopped = Signal()

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        #: Pawns go straight to their square, and everything else shows without moving.
        self.reduced_motion = False
        self._pieces: BoardPieces | None = None
        self._backdrop: QPixmap | None = None
        #: An empty label over each square gives it a tooltip, and a place in the accessibility tree.
        self._labels: list[QLabel] = []
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setStyleSheet("QGraphicsView { background: transparent; }")
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setRenderHints(SMOOTH)
        self.setInteractive(False)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._describe()

    @property
    def pieces(self) -> BoardPieces:
        if self._pieces is None:
            raise RuntimeError("the board has no game yet: call set_game first")
        return self._pieces

    @property
    def squares(self) -> tuple[int, ...]:
        """By seat: where each pawn last came to rest."""
        return tuple(pawn.square for pawn in self.pieces.pawns)

    def set_game(self, board: Board, pawns: Sequence[int], names: Sequence[str]) -> None:
        """Every pawn goes to the start, with no preview and no marks."""
        pieces = BoardPieces(self, board, pawns, names)
        self.setScene(pieces.scene)
        if self._pieces is not None:
            self._pieces.retire()
        self._pieces = pieces
        pieces.hopped.connect(self.hopped)
        pieces.rearranged.connect(self._describe)
        for label in self._labels:
            label.setParent(None)
        self._labels = [QLabel(self.viewport()) for _ in pieces.layout.tiles]
        for label in self._labels:
            label.show()
        self._fit()
        self._describe()

    def place(self, squares: Sequence[int]) -> None:
        self.pieces.place(squares)

    def set_active(self, seat: int | None) -> None:
        for other, pawn in enumerate(self.pieces.pawns):
            pawn.active = other == seat
            pawn.update()

    def show_preview(self, events: Iterable[Event]) -> None:
        preview = Preview.of(self.pieces.layout, events)
        if preview != self.pieces.preview:
            self.pieces.preview = preview
            self.viewport().update()

    def mark_squares(self, labels: Mapping[int, str]) -> None:
        if labels != self.pieces.marks:
            self.pieces.marks = dict(labels)
            self._describe()
            self.viewport().update()

    def walk(self, seat: int, start: int, steps: int, ms: int) -> QAbstractAnimation:
        return self._journey(seat, self.pieces.layout.route(start, steps), ms, climbing=False)

    def climb(self, seat: int, start: int, end: int, ms: int) -> QAbstractAnimation:
        return self._journey(seat, [start, end], ms, climbing=True)

    def roll(self, face: int, ms: int) -> QAbstractAnimation:
        return self.fly(ms, lambda pieces: Die(face, pieces.summit))

    def toss(self, heads: bool, ms: int) -> QAbstractAnimation:
        return self.fly(ms, lambda pieces: Coin(heads, pieces.summit))

    def pop(self, seat: int, text: str, ms: int, icon: Picture | None = None) -> QAbstractAnimation:
        """`icon` draws into a rectangle, as `paint_token` and `paint_card_back` do."""
        return self.fly(ms, lambda pieces: Pop(text, icon, pieces.pawns[seat].stand))

    def celebrate(self, seat: int, ms: int) -> QAbstractAnimation:
        confetti = not self.reduced_motion
        return self.fly(ms, lambda pieces: Triumph(pieces.pawns[seat].animal, pieces.summit, confetti))

    def _journey(self, seat: int, route: list[int], ms: int, *, climbing: bool) -> Motion:
        shown = route[-1:] if self.reduced_motion else route
        return Motion(self, ms, self.pieces.journey(seat, shown, ms, climbing=climbing))

    def fly(self, ms: int, make: Callable[[BoardPieces], Effect]) -> Motion:
        return Motion(self, ms, self.pieces.flight(make, still=self.reduced_motion))

    def _describe(self) -> None:
        self.setAccessibleName(say("Board"))
        self.setAccessibleDescription(say("Use the arrow keys to explore the squares."))
        for square, label in enumerate(self._labels):
            names = [pawn.name for pawn in self.pieces.pawns if pawn.square == square]
            text = describe(self.pieces.layout.board, square, names, self.pieces.marks.get(square, ""))
            if text != label.accessibleName():
                label.setAccessibleName(text)
                set_tooltip(label, text)

    def _fit(self) -> None:
        scale = max(1, min(self.viewport().width(), self.viewport().height())) / SCENE.width()
        self.setTransform(QTransform.fromScale(scale, scale))
        for square, label in enumerate(self._labels):
            label.setGeometry(self.mapFromScene(self.pieces.layout.tiles[square]).boundingRect())
        self._backdrop = None
        self.viewport().update()

    def _explore(self, square: int) -> None:
        self.pieces.cursor = square
        self.viewport().update()
        label = self._labels[square]
        QAccessible.updateAccessibility(QAccessibleEvent(label, QAccessible.Event.Focus))
        QToolTip.showText(label.mapToGlobal(label.rect().bottomLeft()), label.toolTip(), self)

    def _square_to_explore_first(self) -> int:
        return next(
            (pawn.square for pawn in self.pieces.pawns if pawn.active), self.pieces.layout.board.start
        )

    def drawBackground(self, painter: QPainter, rect: QRectF | QRect) -> None:
        if self._pieces is None:
            return
        ratio = self.devicePixelRatioF()
        if self._backdrop is None or self._backdrop.devicePixelRatio() != ratio:
            self._backdrop = QPixmap(self.viewport().size() * ratio)
            self._backdrop.setDevicePixelRatio(ratio)
            self._backdrop.fill(Qt.GlobalColor.transparent)
            with QPainter(self._backdrop) as inner:
                inner.setRenderHints(SMOOTH)
                inner.setTransform(self.viewportTransform())
                paint_pyramid(inner, self._pieces.layout)
        painter.save()
        painter.setTransform(self.viewportTransform().inverted()[0], True)
        painter.drawPixmap(0, 0, self._backdrop)
        painter.restore()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.LanguageChange:
            self._describe()
            self._fit()
        super().changeEvent(event)

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        # Qt also hands the focus on when a button is hidden, which should light nothing.
        by_keyboard = self.window().testAttribute(Qt.WidgetAttribute.WA_KeyboardFocusChange)
        if self._pieces is not None and by_keyboard:
            self._pieces.cursor = self._square_to_explore_first()
            self.viewport().update()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        if self._pieces is not None:
            self._pieces.cursor = None
            self.viewport().update()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = event.key()
        if self._pieces is None or (key not in _ARROWS and key not in _FLOOR_KEYS):
            event.ignore()
            return
        layout, cursor = self._pieces.layout, self._pieces.cursor
        square = self._square_to_explore_first() if cursor is None else cursor
        if key in _ARROWS:
            self._explore(layout.neighbour(square, _ARROWS[key]))
        else:
            self._explore(layout.nearest_on_floor(square, layout.floor(square) + _FLOOR_KEYS[key]))
