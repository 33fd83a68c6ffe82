"""The board as a widget."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence

from PySide6.QtCore import QAbstractAnimation, QEvent, QPoint, QRect, QRectF, Qt, Signal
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
from PySide6.QtWidgets import QFrame, QGraphicsView, QWidget

from core.board import Board
from core.events import Event
from net.presenter.board_preview import Preview, route
from net.presenter.rolls import Roll
from net.presenter.threats import WinMark
from rulz_qt.art.drawing import SMOOTH
from rulz_qt.board.descriptions import SquareLabel
from rulz_qt.board.effects import Coin, Die, Effect, Picture, Pop, Triumph
from rulz_qt.board.layout import ARROWS, FLOOR_KEYS, SCENE
from rulz_qt.board.motion import Motion
from rulz_qt.board.picture import paint_ground
from rulz_qt.board.pieces import BoardPieces
from rulz_qt.i18n import say
from rulz_qt.widgets.tooltip import show_tooltip


class BoardView(QGraphicsView):
    """Call `set_game` first. Animations come back unstarted, and delete themselves once they have ended."""

    hopped = Signal()
    #: The square that the pointer or the keyboard came to, or -1 when it left.
    pointed = Signal(int)

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        #: Pawns go straight to their square, and everything else shows without moving.
        self.reduced_motion = False
        self._pieces: BoardPieces | None = None
        self._backdrop: QPixmap | None = None
        self._labels: list[SquareLabel] = []
        self._rules_at: Mapping[int, str] = {}
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setStyleSheet("QGraphicsView { background: transparent; }")
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setRenderHints(SMOOTH)
        self.setInteractive(False)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._retranslate()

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
        self._labels = [SquareLabel(board, square, self.viewport()) for square in range(board.finish + 1)]
        for label in self._labels:
            label.pointed.connect(self.pointed)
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
        preview = Preview.of(self.pieces.board, events)
        if preview != self.pieces.preview:
            self.pieces.preview = preview
            self.viewport().update()

    def mark_squares(self, labels: Mapping[int, str]) -> None:
        if labels != self.pieces.marks:
            self.pieces.marks = dict(labels)
            self._describe()
            self.viewport().update()

    def show_rolls(self, dice: Sequence[Roll], pointed: Roll | None) -> None:
        """A small die where each roll ends; or only the one pointed at, with its path."""
        pieces = self.pieces
        dice, path = ((pointed,), Preview.of(pieces.board, pointed.events)) if pointed else (dice, None)
        if (dice, path) != (pieces.dice, pieces.path):
            pieces.dice, pieces.path = dice, path
            self._describe()
            self.viewport().update()

    def show_win_marks(self, marks: Mapping[int, WinMark]) -> None:
        for seat, pawn in enumerate(self.pieces.pawns):
            if pawn.win_mark != marks.get(seat):
                pawn.win_mark = marks.get(seat)
                pawn.update()
                self._describe()

    def name_rules(self, by_square: Mapping[int, str]) -> None:
        if by_square != self._rules_at:
            self._rules_at = by_square
            self._describe()

    def pawn_at(self, point: QPoint) -> int | None:
        """The seat of the pawn under this point of the viewport."""
        at = self.mapToScene(point)
        return next((seat for seat, pawn in enumerate(self.pieces.pawns) if pawn.stand.contains(at)), None)

    def walk(self, seat: int, start: int, steps: int, ms: int) -> QAbstractAnimation:
        return self._journey(seat, route(self.pieces.board, start, steps), ms, climbing=False)

    def climb(self, seat: int, start: int, end: int, ms: int) -> QAbstractAnimation:
        return self._journey(seat, [start, end], ms, climbing=True)

    def roll(self, face: int, ms: int) -> QAbstractAnimation:
        return self.fly(ms, lambda pieces: Die(face, pieces.summit))

    def toss(self, heads: bool, ms: int) -> QAbstractAnimation:
        return self.fly(ms, lambda pieces: Coin(heads, pieces.summit))

    def pop(
        self, seat: int, text: str, ms: int, icon: Picture | None = None, tier: int = 0
    ) -> QAbstractAnimation:
        """`icon` draws into a rectangle, as `paint_token` and `paint_card_back` do."""
        return self.fly(ms, lambda pieces: Pop(text, icon, pieces.pawns[seat].stand, tier))

    def celebrate(self, seat: int, ms: int) -> QAbstractAnimation:
        confetti = not self.reduced_motion
        return self.fly(ms, lambda pieces: Triumph(pieces.pawns[seat].animal, pieces.summit, confetti))

    def _journey(self, seat: int, squares: list[int], ms: int, *, climbing: bool) -> Motion:
        shown = squares[-1:] if self.reduced_motion else squares
        return Motion(self, ms, self.pieces.journey(seat, shown, ms, climbing=climbing))

    def fly(self, ms: int, make: Callable[[BoardPieces], Effect]) -> Motion:
        return Motion(self, ms, self.pieces.flight(make, still=self.reduced_motion))

    def _retranslate(self) -> None:
        self.setAccessibleName(say("Board"))
        self.setAccessibleDescription(say("Use the arrow keys to explore the squares."))
        for label in self._labels:
            label.reword()

    def _describe(self) -> None:
        pieces, names, notes = (
            self.pieces,
            defaultdict[int, list[str]](list),
            defaultdict[int, list[str]](list),
        )
        for pawn in pieces.pawns:
            names[pawn.square].append(pawn.name)
            notes[pawn.square] += [pawn.win_mark.why] if pawn.win_mark else []
        for square, text in (*pieces.marks.items(), *self._rules_at.items()):
            notes[square].append(text)
        for roll in pieces.dice:
            notes[roll.square].append(roll.name)
        for square, label in enumerate(self._labels):
            label.tell(names[square], notes[square])

    def _fit(self) -> None:
        scale = max(1, min(self.viewport().width(), self.viewport().height())) / SCENE.width()
        self.setTransform(QTransform.fromScale(scale, scale))
        for square, label in enumerate(self._labels):
            layout = self.pieces.layout
            # The whole box of a round finish would reach over the squares next to it.
            box = layout.face(square) if square == layout.board.finish else layout.tiles[square]
            label.setGeometry(self.mapFromScene(box).boundingRect())
        self._backdrop = None
        self.viewport().update()

    def _explore(self, square: int) -> None:
        self._move_cursor(square)
        label = self._labels[square]
        QAccessible.updateAccessibility(QAccessibleEvent(label, QAccessible.Event.Focus))
        show_tooltip(label)

    def _move_cursor(self, square: int | None) -> None:
        self.pieces.cursor = square
        self.viewport().update()
        self.pointed.emit(-1 if square is None else square)

    def _square_to_explore_first(self) -> int:
        return next((pawn.square for pawn in self.pieces.pawns if pawn.active), self.pieces.board.start)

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
                paint_ground(inner, self._pieces.layout)
        painter.save()
        painter.setTransform(self.viewportTransform().inverted()[0], True)
        painter.drawPixmap(0, 0, self._backdrop)
        painter.restore()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.LanguageChange:
            self._retranslate()
            self._fit()
        super().changeEvent(event)

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        # Qt also hands the focus on when a button is hidden, which should light nothing.
        by_keyboard = self.window().testAttribute(Qt.WidgetAttribute.WA_KeyboardFocusChange)
        if self._pieces is not None and by_keyboard:
            self._move_cursor(self._square_to_explore_first())

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        if self._pieces is not None:
            self._move_cursor(None)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = event.key()
        if self._pieces is None or (key not in ARROWS and key not in FLOOR_KEYS):
            event.ignore()
            return
        layout, cursor = self._pieces.layout, self._pieces.cursor
        square = self._square_to_explore_first() if cursor is None else cursor
        self._explore(layout.after_key(square, key))
