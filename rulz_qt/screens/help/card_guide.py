"""Pick half a card, and read what it does in each column."""

from functools import partial

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QSizePolicy, QWidget

from core.cards import COLOURS, NEVER_LAID, SCORES, Half
from core.columns import Column
from core.words.explanations import half_help
from core.words.names import column_name, half_name
from rulz_qt import art
from rulz_qt.art.drawing import rounded, square_in
from rulz_qt.i18n import language
from rulz_qt.rule_table.chips import draw_heading
from rulz_qt.theme import HEAVY, theme
from rulz_qt.widgets.canvas import Control, set_tooltip
from rulz_qt.widgets.label import Label
from rulz_qt.widgets.layout import column, holder, row
from rulz_qt.widgets.picture import Picture

_MOVING = (*COLOURS, *SCORES, Half.ROLL, Half.PAWN)
_LINES = (_MOVING, tuple(half for half in Half if half not in _MOVING))


class _HalfButton(Control):
    on_paper = True
    radius = 14

    def __init__(self, half: Half) -> None:
        super().__init__()
        self._half = half
        self.setCheckable(True)
        self.setAccessibleName(half_name(language(), half))
        set_tooltip(self, half_name(language(), half), half_help(language(), half))
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        theme.changed.connect(self.updateGeometry)

    def sizeHint(self) -> QSize:
        return QSize(theme.px(48), theme.px(62))

    def minimumSizeHint(self) -> QSize:
        return QSize(theme.px(32), theme.px(62))

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        if self.isChecked():
            rounded(painter, rect, self.radius, theme.colours.gold, theme.colours.gold_deep)
        elif self.hovered:
            rounded(painter, rect, self.radius, theme.colours.gold_wash)
        art.paint_chip(painter, square_in(rect, 0.8), self._half)


class CardGuide(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._buttons = {half: _HalfButton(half) for half in Half}
        for half, button in self._buttons.items():
            button.when_clicked(partial(self._explain, half))
        self._name = Label("", 22, weight=HEAVY)
        self._summary = Label()
        self._meanings = {each: Label() for each in Column}
        lines = (
            row(
                Picture(120, 30, partial(draw_heading, column=each, size=17), column_name(language(), each)),
                (meaning, 1),
                gap=14,
            )
            for each, meaning in self._meanings.items()
        )
        self._columns = holder(column(*lines, gap=18))
        halves = column(*(row(*(self._buttons[half] for half in line), gap=0) for line in _LINES), gap=2)
        self.setLayout(column(halves, self._name, self._summary, self._columns, gap=14))
        self._explain(Half.RED)

    def _explain(self, half: Half) -> None:
        for other, button in self._buttons.items():
            button.setChecked(other is half)
        self._name.setText(half_name(language(), half))
        self._summary.setText(half_help(language(), half))
        self._summary.setVisible(half in NEVER_LAID)
        self._columns.setVisible(half not in NEVER_LAID)
        for each, meaning in self._meanings.items():
            meaning.setText(half_help(language(), half, each))
