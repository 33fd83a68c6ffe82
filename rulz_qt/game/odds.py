"""While a rule is drafted: whom their next roll would catch, and where it would send them."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QRectF, Signal
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from core.board import Board
from core.bots.coach import Bite, Odds
from core.rule import Rule
from core.words.grammar import signed
from core.words.names import square_name
from net.presenter.roster import Roster
from rulz_qt.art import paint_pawn
from rulz_qt.i18n import language, translate
from rulz_qt.theme import BOLD, HEAVY, theme
from rulz_qt.widgets.canvas import Control, bounds, place, plain_tooltip, rounded
from rulz_qt.widgets.panel import Panel
from rulz_qt.widgets.text import draw_text

_TITLE = 22


class Forecast(NamedTuple):
    pawn: int
    chance: str
    #: Where the rule would send them, in a word or a number.
    shift: str
    details: str
    #: For the board: each square where they would end up, with the faces that lead there.
    marks: dict[int, str]


def forecast(odds: Odds, rule: Rule, board: Board, roster: Roster) -> Forecast:
    chance = translate("{count} in 6").format(count=round(odds.chance * 6))
    lines = [translate("{name}: {chance}").format(name=roster.names[odds.seat], chance=chance)]
    faces: dict[int, list[str]] = {}
    for bite in odds.bites:
        lines.append(_describe(bite, board))
        for square in bite.destinations:
            faces.setdefault(square, []).extend([] if bite.face is None else [str(bite.face)])
    marks = {square: ",".join(shown) if len(shown) <= 2 else "" for square, shown in faces.items()}
    return Forecast(roster.pawns[odds.seat], chance, _shift(odds.bites, rule, board), "\n".join(lines), marks)


def _describe(bite: Bite, board: Board) -> str:
    if bite.destinations == (bite.square,):
        where = translate("the pawn stays where it is")
    elif len(bite.destinations) == 1:
        where = translate("ends on {square}").format(
            square=square_name(language(), board, bite.destinations[0])
        )
    else:
        where = translate("the die decides where the pawn ends")
    if bite.face is None:
        return translate("On drawing: {where}.").format(where=where)
    return translate("With a {face}: {where}.").format(face=bite.face, where=where)


def _shift(bites: Sequence[Bite], rule: Rule, board: Board) -> str:
    trips = [(bite.square, end) for bite in bites for end in bite.destinations]
    if any(end == board.finish for _, end in trips):
        return translate("finish!")
    if any(board.floor_of[end] != board.floor_of[start] for start, end in trips):
        return translate("upstairs")
    directions = {effect.direction for effect in rule.effects} - {0}
    steps = set()
    for start, end in trips:
        lap = len(board.ring(start))
        ahead = (end - start) % lap
        backward = ahead > lap / 2 if len(directions) > 1 else ahead and directions == {-1}
        steps.add(ahead - lap if backward else ahead)
    if steps <= {0}:
        return translate("stays") if steps else ""
    return "…".join(map(signed, sorted({min(steps), max(steps)})))


class _Cell(Control):
    pointed = Signal(object)

    def __init__(self, shown: Forecast, parent: QWidget) -> None:
        super().__init__(parent)
        self.forecast = shown
        self.setAccessibleName(shown.details)
        self.setToolTip(plain_tooltip(shown.details))

    def on_pointed(self, arrived: bool) -> None:
        self.pointed.emit(self.forecast.marks if arrived else {})

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        colours, shown = theme.colours, self.forecast
        rounded(painter, rect, self.radius, colours.panel_hover if self.hovered else None)
        paint_pawn(painter, QRectF(0, rect.center().y() - 14, 28, 28), shown.pawn)
        words = rect.adjusted(30, 0, 0, -rect.height() / 2 if shown.shift else 0)
        draw_text(painter, words, shown.chance, 13, colours.text if shown.shift else colours.text_soft, HEAVY)
        draw_text(
            painter, words.translated(0, words.height() - 2), shown.shift, 13, colours.accent_text, BOLD
        )


class OddsStrip(Panel):
    HEIGHT = 62

    #: The squares to mark for the player under the pointer.
    pointed = Signal(object)

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.cells: list[_Cell] = []
        self.hide()

    def show_forecasts(self, forecasts: Sequence[Forecast]) -> None:
        if list(forecasts) == [cell.forecast for cell in self.cells]:
            return
        for cell in self.cells:
            cell.hide()
            cell.deleteLater()
        self.cells = [_Cell(each, self) for each in forecasts]
        self.arrange()
        for cell in self.cells:
            cell.pointed.connect(self.pointed)
            cell.show()

    def arrange(self) -> None:
        rect = bounds(self)
        width = (rect.width() - 12) / max(1, len(self.cells))
        for index, cell in enumerate(self.cells):
            place(cell, 6 + index * width, _TITLE, width, rect.height() - _TITLE - 3)

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        rounded(painter, rect, 14, theme.colours.panel)
        title = translate("Who would trigger it with their next roll, and where it sends them")
        draw_text(
            painter, QRectF(12, 3, rect.width() - 24, _TITLE - 3), title, 12.5, theme.colours.text_soft, BOLD
        )
