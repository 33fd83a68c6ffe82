"""The bench's page for a question: what is asked, and a tile for each answer with its consequence."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from PySide6.QtCore import QRectF, Signal
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from core.events import Event
from core.moves import Move
from rulz_qt.art import icon
from rulz_qt.rule_table.status import Status, Tone
from rulz_qt.theme import HEAVY, theme
from rulz_qt.widgets.announce import announce
from rulz_qt.widgets.canvas import Control, bounds, place, plain_tooltip, rounded
from rulz_qt.widgets.panel import Panel
from rulz_qt.widgets.text import SMALLEST, draw_text, text_height

Picture = Callable[[QPainter, QRectF], None]

_TITLE = 36
_NOTE = 22
_GAP = 7
_IN_A_LINE = 4


@dataclass(frozen=True)
class Choice:
    label: str
    consequence: str
    act: Callable[[], None] = field(compare=False)
    picture: Picture | None = field(default=None, compare=False)
    #: The primary button's label for it, where the tile's is too long.
    short: str = ""
    move: Move | None = None
    #: What it would do, to preview on the board.
    events: Sequence[Event] = field(default=(), compare=False)


@dataclass(frozen=True)
class Prompt:
    title: str
    choices: tuple[Choice, ...]
    note: str = ""
    #: Whether a card may be picked up instead of answering.
    open_hand: bool = False


def glyph(name: str) -> Picture:
    return lambda painter, rect: icon(name)(painter, rect.adjusted(4, 4, -4, -4), theme.colours.ink)


class _Fit(NamedTuple):
    words: QRectF
    size: float
    label_height: float
    detail_height: float
    picture_side: float

    @property
    def whole(self) -> bool:
        return self.label_height + self.detail_height <= self.words.height()


class ChoiceTile(Control):
    on_paper = True

    pointed = Signal()

    def __init__(self, choice: Choice, parent: QWidget) -> None:
        super().__init__(parent)
        self.choice = choice
        self.selected = self.advised = False
        self.setAccessibleName(choice.label)
        self.setAccessibleDescription(choice.consequence)
        self.setToolTip(plain_tooltip(f"{choice.label}\n{choice.consequence}"))
        self.clicked.connect(self._choose)

    def _choose(self) -> None:
        self.choice.act()

    def on_pointed(self, arrived: bool) -> None:
        if arrived:
            self.pointed.emit()

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        colours, choice = theme.colours, self.choice
        if self.selected:
            rounded(painter, rect, self.radius, colours.gold_wash, colours.gold_deep, 2)
        else:
            rounded(painter, rect, self.radius, colours.sheet, colours.paper_line)
        words, size, label, detail, side = self._fit()
        if choice.picture is not None and side:
            choice.picture(painter, QRectF(9, rect.center().y() - side / 2, side, side))
        if self.advised:
            icon("hint")(painter, QRectF(rect.right() - 22, 5, 16, 16), colours.gold_deep)
        if label + detail > words.height():
            label = min(label, words.height() * 0.55)
            detail = words.height() - label
        top = words.center().y() - (label + detail) / 2
        draw_text(
            painter, QRectF(words.left(), top, words.width(), label), choice.label, size, colours.ink, HEAVY
        )
        below = QRectF(words.left(), top + label, words.width(), detail)
        draw_text(painter, below, choice.consequence, _detail_size(size), colours.ink_soft)

    @property
    def whole(self) -> bool:
        """Whether there is room for all its words."""
        return self._fit().whole

    def _fit(self) -> _Fit:
        """The text shrinks until it fits, and then the picture gives up its room."""
        rect, choice = bounds(self), self.choice
        picture = 0 if choice.picture is None else min(40, rect.height() - 12, rect.width() / 5)
        for side in (picture, 0):
            words = rect.adjusted(side + 16 if side else 9, 3, -22 if self.advised else -7, -3)
            for pixels in range(round(15 * theme.text_scale), SMALLEST - 1, -1):
                size = pixels / theme.text_scale
                label = text_height(choice.label, words.width(), size, HEAVY)
                detail = text_height(choice.consequence, words.width(), _detail_size(size))
                fit = _Fit(words, size, label, detail if choice.consequence else 0, side)
                if fit.whole:
                    return fit
        return fit


def _detail_size(size: float) -> float:
    return max(size - 2, SMALLEST / theme.text_scale)


class ChoicePage(Panel):
    #: Another choice is now the one that the primary button would make.
    selected = Signal()

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.prompt: Prompt | None = None
        self.tiles: list[ChoiceTile] = []
        self.status = Status()

    @property
    def choice(self) -> Choice | None:
        return next((tile.choice for tile in self.tiles if tile.selected), None)

    @property
    def footnote(self) -> Status:
        """A tile that is too small for its consequence has it spelt out here, while it is selected."""
        cramped = next((tile for tile in self.tiles if tile.selected and not tile.whole), None)
        if cramped is None or self.status.tone is not Tone.PLAIN or not cramped.choice.consequence:
            return self.status
        return Status(cramped.choice.consequence)

    def ask(self, prompt: Prompt | None) -> None:
        if prompt is not None and prompt == self.prompt:
            # The same question again: keep the tiles, and with them the focus and the selection.
            for tile, choice in zip(self.tiles, prompt.choices, strict=True):
                tile.choice = choice
            return
        for tile in self.tiles:
            tile.hide()
            tile.deleteLater()
        self.prompt, self.tiles = prompt, []
        if prompt is None:
            return
        for index, choice in enumerate(prompt.choices):
            tile = ChoiceTile(choice, self)
            tile.selected = index == 0
            tile.pointed.connect(lambda tile=tile: self.select(tile))
            self.tiles.append(tile)
        self.arrange()
        for tile in self.tiles:
            tile.show()
        self.setAccessibleName(prompt.title)
        announce(self, prompt.title)
        self.update()

    def show_text(self, status: Status) -> None:
        if status != self.status:
            self.status = status
            self.arrange()
            self.update()

    def advise(self, move: Move | None) -> None:
        for tile in self.tiles:
            advised = move is not None and tile.choice.move == move
            if advised != tile.advised:
                tile.advised = advised
                tile.update()
                if advised:
                    self.select(tile)

    def select(self, chosen: ChoiceTile) -> None:
        if chosen in self.tiles and not chosen.selected:
            for tile in self.tiles:
                tile.selected = tile is chosen
                tile.update()
            self.update()
            self.selected.emit()

    def arrange(self) -> None:
        self._place_tiles(0)
        if self.status.text or not all(tile.whole for tile in self.tiles):
            self._place_tiles(_NOTE)

    def _place_tiles(self, note: float) -> None:
        rect, count = bounds(self), max(1, len(self.tiles))
        lines = 1 if count <= _IN_A_LINE else 2
        across = -(-count // lines)
        width = (rect.width() + _GAP) / across
        height = (rect.height() - _TITLE - note + _GAP) / lines
        for index, tile in enumerate(self.tiles):
            line, at = divmod(index, across)
            place(tile, at * width, _TITLE + line * height, width - _GAP, height - _GAP)

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        if self.prompt is not None:
            title = QRectF(4, 0, rect.width() - 8, _TITLE - 3)
            draw_text(painter, title, self.prompt.title, 17, theme.colours.ink, HEAVY)
            self.footnote.draw(painter, QRectF(4, rect.bottom() - _NOTE + 2, rect.width() - 8, _NOTE - 2))
