"""A stage's button on the map."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from core.journey import STARS, Stage
from core.words.journey import stage_title
from core.words.names import pawn_name
from rulz_qt.art import icon, paint_pawn, paint_star
from rulz_qt.art.drawing import INK, WHITE, centred, draw_lettering, rounded
from rulz_qt.i18n import language, say
from rulz_qt.theme import faded, theme
from rulz_qt.widgets.canvas import Control, set_tooltip

#: Round the middle of its disc, in the island's units.
FRAME = QRectF(-34, -34, 68, 78)
_DISC, _DUEL_DISC = 44, 54
_LOCKED, _LOCKED_RIM = "#c5cad3", "#6b7686"


class Stop(Control):
    on_paper = True
    radius = 16

    def __init__(self, stage: Stage, stars: int, is_open: bool, parent: QWidget) -> None:
        super().__init__(parent)
        self.stage, self._stars, self._is_open = stage, stars, is_open
        self._rival = stage.rivals[0].pawn if len(stage.rivals) == 1 else None
        self.setCheckable(True)
        self.setAutoExclusive(True)
        title = stage_title(language(), stage)
        name = say("Stage {number}: {title}", number=stage.number, title=title)
        facts = [say("Stars: {stars} of {most}", stars=stars, most=STARS) if is_open else say("Locked")]
        if self._rival is not None:
            facts.append(say("Duel with {rival}", rival=pawn_name(language(), self._rival)))
        self.setAccessibleName(name)
        set_tooltip(self, "\n".join((name, *facts)), ", ".join(facts))

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        colours, zoom = theme.colours, rect.width() / FRAME.width()
        painter.scale(zoom, zoom)
        painter.translate(-FRAME.topLeft())
        disc = centred(QPointF(), _DISC if self._rival is None else _DUEL_DISC)
        if self.isChecked():
            _draw_disc(painter, disc.adjusted(-7, -7, 7, 7), colours.ink_focus, WHITE)
        elif self.hovered:
            _draw_disc(painter, disc.adjusted(-5, -5, 5, 5), WHITE, WHITE)
        fill = _LOCKED if not self._is_open else WHITE if self._stars else colours.gold
        _draw_disc(painter, disc, fill, INK if self._is_open else _LOCKED_RIM)
        self._draw_face(painter, disc)
        foot = QPointF(0, disc.bottom() + 3)
        if self._is_open:
            rounded(painter, centred(foot, 58, 21), 10.5, faded(INK, 0.88))
            for at in range(STARS):
                star = centred(foot + QPointF((at - 1) * 17, 0), 17)
                paint_star(painter, star, at < self._stars, _LOCKED)
        else:
            _draw_disc(painter, centred(foot - QPointF(0, 2), 20), _LOCKED_RIM, _LOCKED_RIM)
            icon("lock")(painter, centred(foot - QPointF(0, 2.5), 13), WHITE)

    def _draw_face(self, painter: QPainter, disc: QRectF) -> None:
        if self._rival is None:
            ink = INK if self._is_open else theme.colours.ink_soft
            draw_lettering(painter, disc.adjusted(6, -2, -6, -2), str(self.stage.number), 23, ink)
            return
        painter.setOpacity(1 if self._is_open else 0.6)
        paint_pawn(painter, centred(QPointF(0, -2), 44), self._rival)
        painter.setOpacity(1)


def _draw_disc(painter: QPainter, rect: QRectF, fill: str, rim: str) -> None:
    rounded(painter, rect, rect.width() / 2, fill, rim, 2.5)
