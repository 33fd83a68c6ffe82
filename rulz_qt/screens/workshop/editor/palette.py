"""Buttons that each show a picture, its name and its key: the board's tools, and the halves of cards."""

from collections.abc import Callable

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QKeyEvent, QPainter
from PySide6.QtWidgets import QSizePolicy

from core.cards import SCORES, Half
from core.words.language import marked
from rulz_qt.art.drawing import centred, draw_lettering, rounded
from rulz_qt.i18n import say
from rulz_qt.theme import BOLD, theme
from rulz_qt.widgets.canvas import Control
from rulz_qt.widgets.keys import digit_of, letter_of
from rulz_qt.widgets.text import CENTRE, draw_text

#: Each is a different letter from A to Z, taken from the half's name where one is free.
_KEYS = {
    Half.RED: marked("R", "key for Red"),
    Half.ORANGE: marked("O", "key for Orange"),
    Half.YELLOW: marked("Y", "key for Yellow"),
    Half.GREEN: marked("G", "key for Green"),
    Half.BLUE: marked("B", "key for Blue"),
    Half.PURPLE: marked("P", "key for Purple"),
    Half.ROLL: marked("L", "key for Roll"),
    Half.PAWN: marked("W", "key for Pawn"),
    Half.DRAW: marked("D", "key for Draw"),
    Half.DISCARD: marked("I", "key for Discard"),
    Half.TAKE_CARD: marked("S", "key for Steal card"),
    Half.GIVE_CARD: marked("V", "key for Give card"),
    Half.GAIN_TOKEN: marked("T", "key for Gain token"),
    Half.LOSE_TOKEN: marked("E", "key for Lose token"),
    Half.TAKE_TOKEN: marked("K", "key for Steal token"),
    Half.GIVE_TOKEN: marked("N", "key for Give token"),
    Half.ACTION: marked("A", "key for Action"),
    Half.PLUS: marked("U", "key for Plus"),
    Half.CHEAT: marked("C", "key for Cheat"),
    Half.X2: marked("X", "key for Double"),
    Half.ALL: marked("Z", "key for All!"),
}
_SHORTCUTS = (
    Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.AltModifier | Qt.KeyboardModifier.MetaModifier
)


def key_for(half: Half) -> str:
    return half.word if half in SCORES else say(_KEYS[half])


def typed(event: QKeyEvent) -> str:
    """The letter or digit, as a button shows it. Otherwise empty."""
    return "" if event.modifiers() & _SHORTCUTS else letter_of(event) or str(digit_of(event) or "")


class PaletteButton(Control):
    on_paper = True

    def __init__(self, name: str, key: str, picture: Callable[[QPainter, QRectF], object]) -> None:
        super().__init__()
        self.key, self._picture = key, picture
        self.setCheckable(True)
        self.setAccessibleName(name)
        self.setAccessibleDescription(say("Key: {key}", key=key))
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        theme.changed.connect(self.updateGeometry)

    def sizeHint(self) -> QSize:
        return QSize(theme.px(44), theme.px(74))

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        colours = theme.colours
        if self.isChecked():
            rounded(painter, rect, self.radius, colours.gold_wash, colours.gold_deep, 2.5)
        elif self.hovered:
            rounded(painter, rect, self.radius, colours.paper_shade)
        picture = centred(QPointF(rect.center().x(), 26), min(40, rect.width() - 12))
        self._picture(painter, picture)
        cap = centred(picture.topRight() + QPointF(-2, 5), 17)
        rounded(painter, cap, 4, colours.sheet, colours.ink_soft, 1.2)
        draw_lettering(painter, cap, self.key, 12, colours.ink)
        draw_text(painter, rect.adjusted(1, 46, -1, -1), self.accessibleName(), 12, colours.ink, BOLD, CENTRE)
