"""The board of the editor, as it is painted by mouse and by keyboard."""

from dataclasses import replace

from PySide6.QtCore import QEvent, QLineF, QPointF, Qt, Signal
from PySide6.QtGui import QAccessible, QKeyEvent, QMouseEvent

from core.board import MAX_SQUARES, MIN_SQUARES
from core.cards import HALF_BY_WORD, Half
from core.workshop.sketch import BLANK, START
from net.presenter.square_words import describe
from rulz_qt.art.drawing import WHITE
from rulz_qt.board.layout import ARROWS, FLOOR_KEYS, SCENE
from rulz_qt.i18n import language, say
from rulz_qt.screens.workshop.editor.canvas import SketchCanvas
from rulz_qt.screens.workshop.editor.strokes import brushed, ladder_dragged, square_under
from rulz_qt.screens.workshop.editor.work import Work
from rulz_qt.theme import PALETTES, theme
from rulz_qt.widgets.announce import announce, give_role
from rulz_qt.widgets.keys import PRESS_KEYS

#: The other tools are the words that they paint.
LADDER = "ladder"

#: The board is the same in every theme.
_CURSOR = PALETTES["dark"].focus
_ROUND_THE_FLOOR: dict[int, int] = {
    Qt.Key.Key_Right: 1,
    Qt.Key.Key_Down: 1,
    Qt.Key.Key_Left: -1,
    Qt.Key.Key_Up: -1,
}


class SketchBoard(SketchCanvas):
    #: The tool has changed, or what there is to say of it.
    advised = Signal(str)

    def __init__(self, work: Work) -> None:
        super().__init__(work.sketch)
        give_role(self, QAccessible.Role.Canvas)
        self._work = work
        self.tool = Half.RED.word
        #: The cursor's, which starts where the painting was left off.
        self.square = next((flaw.square for flaw in work.sketch.flaws if flaw.square is not None), 0)
        #: While the arrows choose where the cursor's ladder arrives: that square.
        self._aim: int | None = None
        self._hovered: int | None = None
        #: During a drag: the square where it began, and the last point.
        self._drag: tuple[int, QPointF] | None = None
        self.setAccessibleName(say("Board"))
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setMouseTracking(True)
        work.changed.connect(self._follow)
        self._follow()

    def _follow(self) -> None:
        was_aiming, self._aim, self._drag, self._hovered = self._aim is not None, None, None, None
        self.show_sketch(self._work.sketch)
        self.go_to(min(self.square, self.shown.plan.finish - 1), aloud=False)
        if was_aiming:
            self.choose(self.tool)

    def choose(self, tool: str) -> None:
        self.tool = tool
        if tool == LADDER:
            advice = say("Drag from a square to the floor above. Drag either end of a ladder to move it.")
        elif tool == START:
            advice = say("Click the square of floor 1, the outer ring, where the pawns start.")
        else:
            advice = say("Click or drag on the board. Or type: each key paints a square and moves on.")
        self.advised.emit(advice)

    def lead_to(self, square: int, tool: str | None = None) -> None:
        """With the tool that is needed there, which is by default a colour."""
        self.choose(tool or (self.tool if self.tool in HALF_BY_WORD else Half.RED.word))
        self.go_to(square)

    def go_to(self, square: int, *, aloud: bool = True) -> None:
        self.square = square
        words = describe(language(), self.shown.plan, square, ())
        self.setAccessibleDescription(words)
        if aloud:
            announce(self, words)
        self._ring()

    def _ring(self) -> None:
        cursor = self.square if self.hasFocus() else None
        rings = {self._hovered: WHITE, cursor: _CURSOR, self._aim: theme.colours.gold}
        self.rings = {square: colour for square, colour in rings.items() if square is not None}
        self.update()

    def _tell(self, advice: str) -> None:
        self.advised.emit(advice)
        announce(self, advice)

    def apply(self, tool: str) -> None:
        """At the cursor, which then moves on."""
        if self._aim is not None:
            self._lay_ladder()
        self.choose(tool)
        sketch, square = self._work.sketch, self.square
        if tool == LADDER:
            above = self.places.nearest_on_floor(square, sketch.plan.floor_of[square] + 1)
            self._aim_at(sketch.plan.ladders.get(square, above))
            if self._aim == sketch.plan.finish:
                self._lay_ladder()
            else:
                self._tell(say("The arrow keys choose where the ladder arrives. Then press Enter."))
        elif tool == START and square not in sketch.plan.rings[0]:
            self._tell(say("The start must be on floor 1, the outer ring."))
        else:
            self._work.edit(sketch.painted(square, tool))
            self._move_on()

    def _aim_at(self, top: int) -> None:
        self._aim = top
        self.show_sketch(self._work.sketch.with_ladder(self.square, top))
        self.go_to(self.square)

    def _lay_ladder(self) -> None:
        self._work.edit(self.shown)
        self._follow()
        self._move_on()

    def _move_on(self) -> None:
        announce(self, self.accessibleDescription(), replacing=True)
        self.go_to(min(self.square + 1, self.shown.plan.finish - 1))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, sketch, square = event.key(), self._work.sketch, self.square
        if self._drag is not None and key == Qt.Key.Key_Escape:
            self._follow()
        elif self._aim is not None:
            self._steer_ladder(event, self._aim)
        elif key in ARROWS or key in FLOOR_KEYS:
            to = self.places.after_key(square, key)
            self.go_to(square if to == sketch.plan.finish else to)
        elif key in PRESS_KEYS:
            self.apply(self.tool)
        elif key == Qt.Key.Key_Home:
            self.go_to(0)
        elif key in (Qt.Key.Key_Backspace, Qt.Key.Key_Delete):
            self.square = max(0, square - (key == Qt.Key.Key_Backspace))
            self._work.edit(sketch.painted(self.square, BLANK))
            self.go_to(self.square)
        elif key in (Qt.Key.Key_Plus, Qt.Key.Key_Equal, Qt.Key.Key_Minus):
            self._resize_floor(grows=key != Qt.Key.Key_Minus)
        else:
            event.ignore()

    def _steer_ladder(self, event: QKeyEvent, top: int) -> None:
        if event.key() in ARROWS:
            # Where the floor does not run that way, the key still goes round it.
            beside = self.places.after_key(top, event.key())
            is_along = beside != top and beside in self.shown.plan.ring(top)
            self._aim_at(beside if is_along else self.shown.plan.step(top, _ROUND_THE_FLOOR[event.key()]))
        elif event.key() in PRESS_KEYS:
            self._lay_ladder()
        elif event.key() in (Qt.Key.Key_Escape, Qt.Key.Key_Backspace):
            self._follow()
        else:
            event.ignore()

    def _resize_floor(self, *, grows: bool) -> None:
        sketch, square = self._work.sketch, self.square
        ring = sketch.plan.ring(square)
        if grows and len(ring) < MAX_SQUARES:
            self._work.edit(sketch.with_square(sketch.plan.floor_of[square], ring.index(square)))
            self.go_to(square)
        elif not grows and len(ring) > MIN_SQUARES:
            self._work.edit(sketch.without_square(square))
            self.go_to(min(square, ring[-2]))
        else:
            self._tell(
                say("A floor has from {least} to {most} squares.", least=MIN_SQUARES, most=MAX_SQUARES)
            )

    def _point(self, event: QMouseEvent) -> QPointF:
        return self.from_scene().inverted()[0].map(event.position())

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._follow()
        point, sketch = self._point(event), self._work.sketch
        square = square_under(self.places, point)
        if square is None or event.button() != Qt.MouseButton.LeftButton:
            return
        self._drag = square, point
        if square == sketch.plan.finish:
            return
        self.go_to(square, aloud=False)
        if self.tool == START and square not in sketch.plan.rings[0]:
            self._tell(say("The start must be on floor 1, the outer ring."))
        elif self.tool != LADDER:
            self.show_sketch(sketch.painted(square, self.tool))
        self.mouseMoveEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        point, sketch = self._point(event), self._work.sketch
        under = square_under(self.places, point)
        if self._drag is not None:
            pressed, last = self._drag
            self._drag = pressed, point
            if self.tool == LADDER:
                # Over a wall the ladder stays as it last was, and off the board it is given up.
                if under is not None or not SCENE.contains(point):
                    self.show_sketch(ladder_dragged(sketch, self.places, pressed, point))
            elif self.tool != START:
                self.show_sketch(brushed(self.shown, self.places, QLineF(last, point), self.tool))
            elif under is not None and under in sketch.plan.rings[0]:
                self.show_sketch(sketch.painted(under, START))
        under = None if under == sketch.plan.finish else under
        if under != self._hovered:
            self._hovered = under
            self._ring()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if self._drag is not None:
            self._drag = None
            self._work.edit(replace(self._work.sketch, floors=self.shown.floors))

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Leave:
            self._hovered = None
        if event.type() == QEvent.Type.FocusOut:
            self._follow()
        elif event.type() in (QEvent.Type.FocusIn, QEvent.Type.Leave):
            self._ring()
        return super().event(event)
