"""What a sketch still lacks, as a short list that leads to each place."""

from collections.abc import Callable, Iterator
from functools import partial

from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QSizePolicy

from core import sets
from core.files.mistakes import Cause
from core.words.grammar import listed
from core.workshop.sketch import Flaw, Sketch
from rulz_qt import art
from rulz_qt.art.drawing import centred, rounded
from rulz_qt.i18n import language, plural, say
from rulz_qt.theme import BOLD, theme
from rulz_qt.widgets.canvas import Control
from rulz_qt.widgets.text import draw_text


def lacks(sketch: Sketch) -> Iterator[tuple[str, Flaw]]:
    """A sentence for each kind of flaw, with the first of that kind."""
    if squares := [flaw for flaw in sketch.flaws if flaw.square is not None]:
        yield plural("{n} square is not painted.", "{n} squares are not painted.", len(squares)), squares[0]
    floors = [flaw for flaw in sketch.flaws if flaw.cause is Cause.NO_WAY_UP]
    numbers = [str(flaw.floor + 1) for flaw in floors if flaw.floor is not None]
    if len(floors) == 1:
        yield say("Floor {floor} needs a ladder.", floor=numbers[0]), floors[0]
    elif floors:
        yield say("Floors {floors} each need a ladder.", floors=listed(language(), numbers)), floors[0]
    for flaw in sketch.flaws:
        if flaw.cause is Cause.NO_START:
            yield say("Floor 1 needs a start."), flaw
        elif flaw.cause is Cause.DECK_SIZE:
            yield say("The deck needs at least {least} cards.", least=sets.MIN_CARDS), flaw


class LackButton(Control):
    on_paper = True

    def __init__(self, words: str, flaw: Flaw, lead_to: Callable[[Flaw], object]) -> None:
        super().__init__()
        self.setAccessibleName(words)
        self.setAccessibleDescription(say("Show me"))
        self.when_clicked(partial(lead_to, flaw))
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        theme.changed.connect(self.updateGeometry)

    def sizeHint(self) -> QSize:
        return QSize(theme.px(200), theme.px(14 + 18 * theme.text_scale))

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        colours, middle = theme.colours, rect.center().y()
        rounded(painter, rect, self.radius, colours.bad_wash, colours.bad if self.hovered else None)
        art.icon("warning")(painter, centred(QPointF(19, middle), 18), colours.bad)
        art.icon("right")(painter, centred(QPointF(rect.right() - 17, middle), 16), colours.bad)
        draw_text(painter, rect.adjusted(36, 0, -30, 0), self.accessibleName(), 15, colours.ink, BOLD)
