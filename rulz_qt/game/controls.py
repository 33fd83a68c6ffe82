"""The corner that says what comes next: the die, the one primary button, and a quieter alternative."""

from collections.abc import Callable
from dataclasses import replace

from PySide6.QtCore import QRectF, QTimer, Signal
from PySide6.QtGui import QMouseEvent, QPainter
from PySide6.QtWidgets import QWidget

from core.cards import Half
from net.presenter.offer import Choice, ScreenGesture
from rulz_qt.art import icon, paint_die, paint_half
from rulz_qt.i18n import say
from rulz_qt.widgets.button import Button, Look
from rulz_qt.widgets.canvas import bounds, place
from rulz_qt.widgets.panel import Panel

_TOOL = 38
_STEADY_MS = 2000


class ChoiceButton(Button):
    """Never disabled, so the keyboard can stay on it for a whole game."""

    def __init__(self, look: Look, size: float, parent: QWidget) -> None:
        super().__init__("", look, parent, size=size)
        self._decisive_look = look
        self.choice = Choice("")
        self._act: Callable[[Choice], object] = lambda choice: None
        #: As it went down. It may have changed by the time that the key or the finger lifts.
        self._label_pressed: str | None = None
        self._is_named_idle = False
        #: Even a name that need not wait comes after what is announced with it.
        self._naming = QTimer(self, singleShot=True)
        self._naming.timeout.connect(self._name)
        self.pressed.connect(self._note_label)
        self.clicked.connect(self._choose)

    def offer(self, choice: Choice | None, act: Callable[[Choice], object]) -> None:
        self.setVisible(choice is not None)
        self.choice, self._act = choice or Choice(""), act
        look = self._decisive_look if self.choice.decisive else Look.ROOM
        if (self.choice.label, look) != (self.label, self.look):
            self.look, self.label = look, self.choice.label
            self.update()
            # While others play it flickers between waiting and Fast-forward, and each name would be read out.
            flickers = self.choice.request is None or (self._is_idle and self._is_named_idle)
            self._naming.start(_STEADY_MS if flickers and self.accessibleName() else 0)

    @property
    def _is_idle(self) -> bool:
        return self.choice.request in (None, ScreenGesture.FAST_FORWARD)

    def _name(self) -> None:
        self._is_named_idle = self._is_idle
        if self.label != self.accessibleName():
            self.set_label(self.label)

    def _note_label(self) -> None:
        self._label_pressed = self.label

    def _choose(self) -> None:
        if self.label == self._label_pressed:
            self._act(self.choice)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        # The label changes between the two clicks: the second must not make a move that nobody read.
        if not self.choice.decisive:
            super().mouseDoubleClickEvent(event)

    def dim(self) -> None:
        """Gold means "press me", so a wrong or unfinished move must not wear it."""
        self.offer(replace(self.choice, decisive=False), self._act)


class Controls(Panel):
    hint_requested = Signal()
    undo_requested = Signal()
    token_offered = Signal()

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self._face = 0
        self.primary = ChoiceButton(Look.PRIMARY, 17, self)
        self.primary.margins = (12, 3)
        self.secondary = ChoiceButton(Look.ROOM, 13.5, self)
        self.drop_token = self._tool(
            lambda painter, rect, _: paint_half(painter, rect.adjusted(-4, -4, 4, 4), Half.LOSE_TOKEN)
        )
        self.undo = self._tool(icon("undo"))
        self.hint = self._tool(icon("hint"))
        self.drop_token.clicked.connect(self.token_offered)
        self.undo.clicked.connect(self.undo_requested)
        self.hint.clicked.connect(self.hint_requested)
        self.retranslate()

    def _tool(self, picture: Callable[[QPainter, QRectF, str], None]) -> Button:
        return Button("", Look.ROOM, self, icon=picture, icon_only=True)

    def retranslate(self) -> None:
        self.drop_token.set_label(say("Give up a token"))
        self.undo.set_label(say("Undo (Ctrl+Z)"))
        self.hint.set_label(say("Hint (H)"))

    def show_face(self, face: int) -> None:
        if face != self._face:
            self._face = face
            self.update()

    def arrange(self) -> None:
        rect = bounds(self)
        for index, tool in enumerate((self.hint, self.undo, self.drop_token), 1):
            place(tool, rect.width() + 4 - index * (_TOOL + 4), 5, _TOOL, _TOOL)
        place(self.primary, 0, 51, rect.width(), rect.height() - 90)
        place(self.secondary, 0, rect.height() - 34, rect.width(), 31)

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        painter.translate(25, 24)
        painter.rotate(-8)
        if self._face:
            paint_die(painter, QRectF(-20, -20, 40, 40), self._face)
        else:
            painter.setOpacity(0.35)
            paint_half(painter, QRectF(-20, -20, 40, 40), Half.ROLL)
