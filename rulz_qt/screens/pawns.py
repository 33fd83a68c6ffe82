"""Showing a player's pawn, and choosing another."""

from collections.abc import Callable, Collection

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QSizePolicy

from net.players import PAWNS
from rulz_qt import art
from rulz_qt.art.drawing import square_in
from rulz_qt.i18n import translate
from rulz_qt.sentences import pawn_name
from rulz_qt.theme import BOLD, theme
from rulz_qt.widgets.canvas import Control, plain_tooltip, rounded
from rulz_qt.widgets.label import Label
from rulz_qt.widgets.layout import column, row
from rulz_qt.widgets.sheet import Sheet
from rulz_qt.widgets.text import CENTRE
from rulz_qt.window import MainWindow


class PawnButton(Control):
    on_paper = True
    radius = 14

    def __init__(self, pawn: int, name: str, side: float = 56) -> None:
        super().__init__()
        self._pawn, self._side = pawn, side
        self.setAccessibleName(name)
        self.setToolTip(plain_tooltip(name))
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        theme.changed.connect(self.updateGeometry)

    def sizeHint(self) -> QSize:
        return QSize(theme.px(self._side), theme.px(self._side))

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        colours = theme.colours
        if not self.isEnabled():
            painter.setOpacity(0.3)
        lit = self.isChecked() or (self.hovered and self.isEnabled())
        line, width = (colours.gold_deep, 3) if self.isChecked() else (colours.paper_line, 1.5)
        rounded(painter, rect, self.radius, colours.gold_wash if lit else colours.sheet, line, width)
        art.paint_pawn(painter, square_in(rect, 0.86), self._pawn)


def pawn_chooser(
    window: MainWindow, pawn: int, then: Callable[[int], object], taken: Collection[int] = ()
) -> PawnButton:
    """A button that shows `pawn`, and offers those that are not `taken`."""
    button = PawnButton(pawn, translate("pawns", "Pawn: {animal}. Change it").format(animal=pawn_name(pawn)))
    button.clicked.connect(lambda: _offer(window, pawn, then, taken))
    return button


def _offer(window: MainWindow, current: int, then: Callable[[int], object], taken: Collection[int]) -> None:
    sheet = Sheet(window, translate("pawns", "Choose a pawn"), width=690)
    line, buttons = row(), []
    for pawn in PAWNS:
        button = PawnButton(pawn, pawn_name(pawn), 96)
        button.setCheckable(True)
        button.setChecked(pawn == current)
        button.setEnabled(pawn == current or pawn not in taken)
        button.clicked.connect(sheet.close)
        button.clicked.connect(lambda _=False, pawn=pawn: then(pawn))
        buttons.append(button)
        line.add((column(row(button), Label(pawn_name(pawn), 15, weight=BOLD, align=CENTRE), gap=4), 1))
    sheet.body.add(line)
    sheet.add_button(translate("pawns", "Cancel"))
    sheet.open()
    buttons[current].setFocus()
