"""Beside the editor's board: its palette, and the size of each floor."""

from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QKeyEvent, QPainter
from PySide6.QtWidgets import QLayout, QWidget

from core.board import MAX_FLOORS, MAX_SQUARES, MIN_SQUARES
from core.cards import COLOURS
from core.words.language import marked
from core.words.names import half_name
from core.workshop.sketch import BLANK, START
from rulz_qt import art
from rulz_qt.art.drawing import INK, rounded, square_in
from rulz_qt.i18n import language, say
from rulz_qt.screens.workshop.editor.board import LADDER, SketchBoard
from rulz_qt.screens.workshop.editor.palette import PaletteButton, key_for, typed
from rulz_qt.screens.workshop.editor.work import Work
from rulz_qt.theme import BOLD, theme
from rulz_qt.widgets.button import Look
from rulz_qt.widgets.fields import Stepper
from rulz_qt.widgets.label import Label
from rulz_qt.widgets.layout import column, row
from rulz_qt.widgets.picture import Picture
from rulz_qt.widgets.region import Region
from rulz_qt.widgets.screen import button, divider, heading, icon_button

#: A ring that fits just inside another has this many squares fewer.
_INSET = 8
#: Each one's name, key and glyph.
OTHER_TOOLS = {
    START: (marked("Start", "square"), marked("S", "key for Start"), "flag"),
    LADDER: (marked("Ladder"), marked("L", "key for Ladder"), "ladder"),
    BLANK: (marked("Eraser"), marked("E", "key for Eraser"), "eraser"),
}


def _paint_tool(glyph: str, painter: QPainter, rect: QRectF) -> None:
    rounded(painter, square_in(rect, 0.92), 8, INK)
    art.icon(glyph)(painter, square_in(rect, 0.62), theme.colours.gold)


def _paint_floor(lit: int, floors: int, painter: QPainter, rect: QRectF) -> None:
    """Which of the board's rings it is."""
    colours = theme.colours
    for floor in range(floors + 1):
        fill = colours.gold_deep if floor == lit else colours.paper_shade
        rounded(painter, square_in(rect, 1 - floor / (floors + 1)), 4, fill, colours.paper_line, 0.8)


class BoardTools(QWidget):
    def __init__(self, work: Work, board: SketchBoard) -> None:
        super().__init__()
        self._work, self._board = work, board
        self._tools = {
            colour.word: PaletteButton(
                half_name(language(), colour), key_for(colour), partial(art.paint_half, half=colour)
            )
            for colour in COLOURS
        } | {
            tool: PaletteButton(say(name), say(key), partial(_paint_tool, glyph))
            for tool, (name, key, glyph) in OTHER_TOOLS.items()
        }
        for tool, each in self._tools.items():
            each.when_clicked(partial(self._choose, tool))
        self._advice = Label("", 14, "ink_soft")
        self._floors = Region()
        self._sizes: list[Stepper] = []
        self._add = button(say("Add a floor"), self._add_floor, Look.PAPER, size=14, icon="plus")
        palette = row(*((each, 1) for each in self._tools.values()), gap=0)
        title = row((heading(say("Squares on each floor")), 1), self._add)
        keys = Label(say("On the board, the + key inserts a square, and − removes one."), 14, "ink_soft")
        self.setLayout(column(palette, self._advice, divider(), title, self._floors, keys, gap=4))
        board.advised.connect(self._advise)
        work.changed.connect(self._follow)
        board.choose(board.tool)
        self._follow()

    def take(self, event: QKeyEvent) -> bool:
        """False for a key that is no tool's."""
        tool = next((tool for tool, each in self._tools.items() if each.key == typed(event)), None)
        if tool is not None:
            self._board.setFocus()
            self._board.apply(tool)
        return tool is not None

    def _choose(self, tool: str) -> None:
        self._board.setFocus()
        self._board.choose(tool)

    def _advise(self, advice: str) -> None:
        self._advice.setText(advice)
        for tool, each in self._tools.items():
            each.setChecked(tool == self._board.tool)

    def _follow(self) -> None:
        floors = self._work.sketch.floors
        if len(floors) != len(self._sizes):
            self._sizes = []
            self._floors.fill(column(*map(self._floor_line, range(len(floors))), gap=4))
        for stepper, floor in zip(self._sizes, floors, strict=True):
            stepper.show_value(len(floor))
        self._add.setEnabled(len(floors) < MAX_FLOORS)

    def _floor_line(self, floor: int) -> QLayout:
        work, name = self._work, say("Floor {floor}", floor=floor + 1)
        size = Stepper(name, len(work.sketch.floors[floor]), (MIN_SQUARES, MAX_SQUARES))
        size.changed.connect(lambda count: work.edit(work.sketch.resized(floor, count), ("size", floor)))
        self._sizes.append(size)
        remove = icon_button(
            say("Remove floor {floor}", floor=floor + 1),
            "bin",
            lambda: work.edit(work.sketch.without_floor(floor)),
        )
        remove.setEnabled(len(work.sketch.floors) > 1)
        ring = Picture(34, 34, partial(_paint_floor, floor, len(work.sketch.floors)))
        return row(ring, (Label(name, 16, weight=BOLD), 1), size, remove, gap=14)

    def _add_floor(self) -> None:
        sketch = self._work.sketch
        self._work.edit(sketch.with_floor(max(MIN_SQUARES, len(sketch.floors[-1]) - _INSET)))
