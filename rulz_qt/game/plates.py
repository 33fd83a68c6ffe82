"""The players along the top of the window: pawn, name, tokens and number of cards."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QRectF, Signal
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from net.presenter.overview import Standing
from rulz_qt.art import icon, paint_card_back, paint_pawn, paint_token
from rulz_qt.art.drawing import rounded
from rulz_qt.i18n import language
from rulz_qt.theme import BOLD, HEAVY, theme
from rulz_qt.widgets.canvas import Control, bounds, place, set_tooltip
from rulz_qt.widgets.panel import Panel
from rulz_qt.widgets.text import draw_text, text_width

_GAP = 8
_HEIGHT = 46
_WIDEST = 260
_ONE_LINE_FROM = 225


class Plate(Control):
    radius = 23.0

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.standing: Standing | None = None

    def show_standing(self, standing: Standing) -> None:
        if standing != self.standing:
            self.standing = standing
            self.describe()
            self.update()

    def describe(self) -> None:
        if self.standing is not None:
            self.setAccessibleName(self.standing.describe(language()))
            set_tooltip(self, self.standing.describe(language()))

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        colours, standing = theme.colours, self.standing
        if standing is None:
            return
        ring = colours.accent_text if standing.active or standing.awaited else None
        fill = colours.panel_hover if self.hovered or standing.active else colours.panel
        rounded(painter, rect, self.radius, fill, ring, 2.5, dashed=not standing.active)
        painter.setOpacity(1 if standing.connected else 0.45)
        paint_pawn(painter, QRectF(7, rect.center().y() - 18, 36, 36), standing.pawn)
        painter.setOpacity(1)
        name = QRectF(46, 3, rect.width() - 58, rect.height() - 6)
        if standing.stand_in or not standing.connected:
            badge = QRectF(28, rect.bottom() - 21, 18, 18)
            rounded(painter, badge, 9, colours.bad)
            icon("bot" if standing.stand_in else "offline")(
                painter, badge.adjusted(2, 2, -2, -2), colours.sheet
            )
        tokens, cards = str(standing.tokens) if standing.tokens < 1000 else "999+", str(standing.cards)
        width = 54 + text_width(tokens + cards, 15, HEAVY)
        if rect.width() >= _ONE_LINE_FROM:
            counts = QRectF(name.right() - width, name.top(), width, name.height())
            name.setRight(counts.left() - 4)
        else:
            counts = QRectF(name.left(), name.center().y(), width, name.height() / 2)
            name.setHeight(name.height() / 2)
        draw_text(
            painter, name, standing.name, 15, colours.accent_text if standing.active else colours.text, BOLD
        )
        left, middle = counts.left(), counts.center().y()
        paint_token(painter, QRectF(left, middle - 9, 18, 18))
        draw_text(painter, QRectF(left + 21, middle - 12, 60, 24), tokens, 15, colours.text, HEAVY)
        left += 31 + text_width(tokens, 15, HEAVY)
        paint_card_back(painter, QRectF(left, middle - 9, 13, 18))
        draw_text(painter, QRectF(left + 17, middle - 12, 30, 24), cards, 15, colours.text, HEAVY)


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

    def arrange(self) -> None:
        """In one line; in a portrait window, in as many as there is room for."""
        rect, count = bounds(self), max(1, len(self.plates))
        lines = max(1, int((rect.height() + _GAP + 1) // (_HEIGHT + _GAP)))
        across = -(-count // lines)
        pitch = min(_WIDEST if lines == 1 else rect.width() + _GAP, (rect.width() + _GAP) / across)
        for index, plate in enumerate(self.plates):
            line, at = divmod(index, across)
            place(plate, at * pitch, line * (_HEIGHT + _GAP), pitch - _GAP, _HEIGHT)
