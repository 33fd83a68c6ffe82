"""The row of reactions beside the chat, and the bubbles that rise from a pawn."""

from functools import partial

from PySide6.QtCore import QAbstractAnimation, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from core.actions import REACTIONS
from core.words.challenges import reaction_name
from rulz_qt.art.challenges import paint_reaction
from rulz_qt.art.drawing import centred, square_in
from rulz_qt.board.effects import Effect
from rulz_qt.board.layout import kept_in_scene
from rulz_qt.board.motion import phase, slowing
from rulz_qt.board.view import BoardView
from rulz_qt.i18n import language, say
from rulz_qt.widgets.button import Button
from rulz_qt.widgets.canvas import bounds, place
from rulz_qt.widgets.panel import Panel

_BUBBLE = 58


def _face(name: str, painter: QPainter, rect: QRectF, _ink: str) -> None:
    paint_reaction(painter, square_in(rect, 1.3), name)


class ReactionRow(Panel):
    WIDTH = 38 * len(REACTIONS)

    chosen = Signal(str)

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.buttons = {
            name: Button("", parent=self, icon=partial(_face, name), icon_only=True) for name in REACTIONS
        }
        for name, button in self.buttons.items():
            # A click must leave Space and Enter where they were.
            button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
            button.when_clicked(partial(self.chosen.emit, name))
        self.retranslate()

    def retranslate(self) -> None:
        self.setAccessibleName(say("Reactions"))
        for name, button in self.buttons.items():
            button.set_label(say("React: {reaction}", reaction=reaction_name(language(), name)))

    def arrange(self) -> None:
        rect = bounds(self)
        pitch = rect.width() / len(self.buttons)
        for index, button in enumerate(self.buttons.values()):
            place(button, index * pitch + 3, 0, pitch - 3, rect.height())


class _Bubble(Effect):
    def __init__(self, name: str, pawn: QRectF) -> None:
        self._name = name
        y = pawn.top() - _BUBBLE / 2 if pawn.top() > _BUBBLE else pawn.bottom() + _BUBBLE / 2
        self._end = kept_in_scene(centred(QPointF(pawn.center().x(), y), _BUBBLE))

    def area(self, progress: float) -> QRectF:
        return self._end.translated(0, 24 * (1 - slowing(phase(progress, 0, 0.3))))

    def draw(self, painter: QPainter, progress: float) -> None:
        painter.setOpacity(1 - phase(progress, 0.85, 1))
        grown = 0.3 + 0.7 * slowing(phase(progress, 0, 0.15))
        paint_reaction(painter, square_in(self.area(progress), grown), self._name)


def bubble(board: BoardView, seat: int, name: str, ms: int) -> QAbstractAnimation:
    return board.fly(ms, lambda pieces: _Bubble(name, pieces.pawns[seat].stand))
