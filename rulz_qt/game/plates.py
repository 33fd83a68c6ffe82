"""The players along the top of the window: pawn, name, tokens and number of cards."""

from collections.abc import Mapping, Sequence
from functools import partial

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from net.presenter.overview import Standing
from net.presenter.threats import WinMark
from rulz_qt.art import icon, paint_card_back, paint_pawn, paint_token
from rulz_qt.art.drawing import rounded
from rulz_qt.board.sprites import win_mark_colours
from rulz_qt.game.zoom import zoomed
from rulz_qt.i18n import language
from rulz_qt.theme import BOLD, HEAVY, theme
from rulz_qt.widgets.announce import announce
from rulz_qt.widgets.canvas import Control, bounds, place, set_tooltip
from rulz_qt.widgets.panel import Panel
from rulz_qt.widgets.text import CENTRE, draw_text, text_width
from rulz_qt.widgets.tooltip import show_tooltip

_GAP = 8
_HEIGHT = 46
_WIDEST = 260
#: Plates are magnified only as far as it leaves them this much.
_NARROWEST = 135
_ONE_LINE_FROM = 225


class Plate(Control):
    radius = _HEIGHT / 2

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # After a click, Enter still plays the turn.
        self.standing: Standing | None = None
        self.win_mark: WinMark | None = None

    def show_standing(self, standing: Standing) -> None:
        if standing != self.standing:
            self.standing = standing
            self.describe()
            self.update()

    def show_win_mark(self, mark: WinMark | None) -> None:
        before, self.win_mark = self.win_mark, mark
        if mark != before:
            if mark is not None and (before is None or mark.sure > before.sure):
                announce(self, mark.why)
            self.describe()
            self.update()

    def describe(self) -> None:
        if self.standing is not None:
            facts, mark = self.standing.describe(language()), self.win_mark
            self.setAccessibleName(f"{facts}, {mark.label}" if mark else facts)
            set_tooltip(self, f"{facts}\n{mark.why}" if mark else facts, mark.why if mark else "")

    def on_pointed(self, arrived: bool) -> None:
        if arrived and self.hasFocus() and self.win_mark is not None:
            show_tooltip(self)

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        colours, standing = theme.colours, self.standing
        if standing is None:
            return
        rect = zoomed(painter, rect, _HEIGHT)
        ring = colours.accent_text if standing.active or standing.awaited else None
        fill = colours.panel_hover if self.hovered or standing.active else colours.panel
        rounded(painter, rect, self.radius, fill, ring, 2.5, dashed=not standing.active)
        painter.setOpacity(1 if standing.connected else 0.45)
        paint_pawn(painter, QRectF(7, rect.center().y() - 18, 36, 36), standing.pawn)
        painter.setOpacity(1)
        name = QRectF(46, 3, rect.width() - 58, rect.height() - 6)
        if badge := presence_badge(standing):
            _draw_badge(painter, QRectF(28, rect.bottom() - 20, 18, 18), *badge)
        if standing.stand_in:
            _draw_badge(painter, QRectF(2, rect.bottom() - 22, 20, 20), "bot", colours.ink_focus)
        tokens, cards = str(standing.tokens) if standing.tokens < 1000 else "999+", str(standing.cards)
        width = 54 + text_width(tokens + cards, 15, HEAVY)
        tag = name.adjusted(0, name.height() / 2, 0, 0)
        if rect.width() >= _ONE_LINE_FROM:
            counts = QRectF(name.right() - width, name.top(), width, name.height())
            name.setRight(counts.left() - 4)
            if self.win_mark is not None:
                name.setBottom(tag.top())
                counts.setBottom(tag.top())
        else:
            counts = QRectF(name.left(), name.center().y(), width, name.height() / 2)
            name.setHeight(name.height() / 2)
            name.adjust(-2, 0, 6, 0)
            tag = QRectF()
        ink = colours.accent_text if standing.active else colours.text
        if self.win_mark is not None and tag.isEmpty():
            ink = _crown_name(painter, name, standing.name, self.win_mark)
        elif self.win_mark is not None:
            _draw_win_mark(painter, tag, self.win_mark)
        draw_text(painter, name, standing.name, 15, ink, BOLD)
        left, middle = counts.left(), counts.center().y()
        paint_token(painter, QRectF(left, middle - 9, 18, 18))
        draw_text(painter, QRectF(left + 21, middle - 12, 60, 24), tokens, 15, colours.text, HEAVY)
        left += 31 + text_width(tokens, 15, HEAVY)
        paint_card_back(painter, QRectF(left, middle - 9, 13, 18))
        draw_text(painter, QRectF(left + 17, middle - 12, 30, 24), cards, 15, colours.text, HEAVY)


def presence_badge(standing: Standing) -> tuple[str, str] | None:
    """A glyph, and the colour under it. Only a lost link is alarming."""
    colours = theme.colours
    if standing.connected:
        return ("phone", colours.good) if standing.on_phone else None
    if standing.left:
        return "door", colours.ink_soft
    return ("moon", colours.ink_soft) if standing.asleep else ("offline", colours.bad)


def _draw_badge(painter: QPainter, rect: QRectF, glyph: str, fill: str) -> None:
    rounded(painter, rect, rect.width() / 2, fill)
    icon(glyph)(painter, rect.adjusted(2.5, 2.5, -2.5, -2.5), theme.colours.sheet)


def _crown_name(painter: QPainter, room: QRectF, name: str, mark: WinMark) -> str:
    """Where the mark's words do not fit, its colours go behind the name. Gives the ink for that."""
    fill, ink, rim = win_mark_colours(mark)
    width = min(text_width(name, 15, BOLD) + 5, room.width())
    rounded(painter, QRectF(room.left() - 20, room.top() + 1, width + 20, 18), 9, fill, rim, 1)
    icon("crown")(painter, QRectF(room.left() - 16, room.top() + 3, 14, 14), ink)
    return ink


def _draw_win_mark(painter: QPainter, room: QRectF, mark: WinMark) -> None:
    label = mark.label if text_width(mark.label, 12, HEAVY) <= room.width() else mark.short_label
    width = min(text_width(label, 12, HEAVY) + 16, room.width() + 4)
    tag = QRectF(room.left() - 1, room.top() + 1.5, width, 17)
    fill, ink, rim = win_mark_colours(mark)
    rounded(painter, tag, 8.5, fill, rim, 1)
    draw_text(painter, tag.adjusted(2, 0, -2, 0), label, 12, ink, HEAVY, CENTRE)


class Plates(Panel):
    chosen = Signal(int)

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.plates: list[Plate] = []

    def retranslate(self) -> None:
        for plate in self.plates:
            plate.describe()

    def show_players(self, standings: Sequence[Standing]) -> None:
        if len(standings) != len(self.plates):
            for plate in self.plates:
                plate.hide()
                plate.deleteLater()
            self.plates = [Plate(self) for _ in standings]
            for seat, plate in enumerate(self.plates):
                plate.when_clicked(partial(self.chosen.emit, seat))
                plate.show()
            self.arrange()
        for plate, standing in zip(self.plates, standings, strict=True):
            plate.show_standing(standing)

    def show_win_marks(self, marks: Mapping[int, WinMark]) -> None:
        for seat, plate in enumerate(self.plates):
            plate.show_win_mark(marks.get(seat))

    def arrange(self) -> None:
        """In one line; in a portrait window, in as many as there is room for."""
        rect, count = bounds(self), max(1, len(self.plates))
        lines = max(1, int((rect.height() + _GAP + 1) // (_HEIGHT + _GAP)))
        across = -(-count // lines)
        height = rect.height() if lines == 1 else _HEIGHT
        widest = _WIDEST * height / _HEIGHT if lines == 1 else rect.width() + _GAP
        pitch = min(widest, (rect.width() + _GAP) / across)
        height = max(_HEIGHT, min(height, _HEIGHT * pitch / _NARROWEST))
        top = (rect.height() - height) / 2 if lines == 1 else 0
        for index, plate in enumerate(self.plates):
            line, at = divmod(index, across)
            place(plate, at * pitch, top + line * (_HEIGHT + _GAP), pitch - _GAP, height)
