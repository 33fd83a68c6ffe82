"""The bench's page for a question: what is asked, and a tile for each answer with its consequence."""

from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QRectF, Signal
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from net.presenter.offer import Choice, Prompt, Status, Tone
from rulz_qt.art import icon
from rulz_qt.art.drawing import rounded
from rulz_qt.rule_table.chips import paint_picture
from rulz_qt.rule_table.status import draw_status
from rulz_qt.theme import HEAVY, theme
from rulz_qt.widgets.announce import announce
from rulz_qt.widgets.canvas import Control, bounds, place, set_tooltip
from rulz_qt.widgets.panel import Panel
from rulz_qt.widgets.text import SMALLEST, draw_text, text_height

_TITLE = 36
_NOTE = 22
_GAP = 7
_IN_A_LINE = 4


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
        set_tooltip(self, f"{choice.label}\n{choice.consequence}", choice.consequence)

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
        if side:
            paint_picture(painter, QRectF(9, rect.center().y() - side / 2, side, side), choice.picture)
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
        picture = min(40, rect.height() - 12, rect.width() / 5)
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
    #: The prompt, and the index of the choice that the pointer or the keyboard came to.
    pointed = Signal(object, int)
    chosen = Signal(object)

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.prompt: Prompt | None = None
        self.tiles: list[ChoiceTile] = []
        self.status = Status()

    @property
    def footnote(self) -> Status:
        """A tile that is too small for its consequence has it spelt out here, while it is selected."""
        cramped = next((tile for tile in self.tiles if tile.selected and not tile.whole), None)
        if cramped is None or self.status.tone is not Tone.PLAIN or not cramped.choice.consequence:
            return self.status
        return Status(cramped.choice.consequence)

    def ask(self, prompt: Prompt | None, selected: int = 0, advised: int | None = None) -> None:
        # The same question again keeps its tiles, and with them the focus.
        is_new = (prompt and prompt.wording) != (self.prompt and self.prompt.wording)
        self.prompt = prompt
        if is_new:
            self._make_tiles()
        for index, choice in enumerate(prompt.choices if prompt else ()):
            tile = self.tiles[index]
            tile.choice = choice
            if (tile.selected, tile.advised) != (index == selected, index == advised):
                tile.selected, tile.advised = index == selected, index == advised
                self.update()

    def _make_tiles(self) -> None:
        for tile in self.tiles:
            tile.hide()
            tile.deleteLater()
        self.tiles = [ChoiceTile(choice, self) for choice in self.prompt.choices] if self.prompt else []
        if self.prompt is None:
            return
        self.arrange()
        for tile in self.tiles:
            tile.pointed.connect(partial(self._point_at, tile))
            tile.when_clicked(partial(self._choose, tile))
            tile.show()
        self.setAccessibleName(self.prompt.title)
        answers = (": ".join(filter(None, (each.label, each.consequence))) for each in self.prompt.choices)
        announce(self, self.prompt.title, *answers)
        self.update()

    def _point_at(self, tile: ChoiceTile) -> None:
        if tile in self.tiles and not tile.selected:
            self.pointed.emit(self.prompt, self.tiles.index(tile))

    def _choose(self, tile: ChoiceTile) -> None:
        self.chosen.emit(tile.choice)

    def show_text(self, status: Status) -> None:
        if status != self.status:
            self.status = status
            announce(self, status.text)
            self.arrange()
            self.update()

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
            draw_status(
                painter, QRectF(4, rect.bottom() - _NOTE + 2, rect.width() - 8, _NOTE - 2), self.footnote
            )
