"""The map: an island, the road across it, and a stop for each stage."""

from functools import partial

from PySide6.QtCore import QRectF, Qt, QVariantAnimation, Signal
from PySide6.QtGui import QKeyEvent, QPainter, QTransform

from core.journey import Stage, stages
from net.storage.profiles import Profile, stars
from rulz_qt.art.drawing import rounded
from rulz_qt.i18n import say
from rulz_qt.preferences import preferences
from rulz_qt.screens.journey.stop import FRAME, Stop
from rulz_qt.screens.parts.island_picture import HOPS, ISLAND, SEA, STOPS, paint_island
from rulz_qt.sound import Sound, sounds
from rulz_qt.widgets.canvas import Control, bounds, place
from rulz_qt.widgets.keys import ENTER_KEYS
from rulz_qt.widgets.panel import Panel

_MS_A_STOP, _LONGEST_WALK_MS = 900, 2700


class Island(Panel):
    """Tab visits only the chosen stop, and the arrows walk from it."""

    chosen = Signal(Stage)
    #: Enter was pressed on the chosen stop.
    confirmed = Signal()

    def __init__(self, player: Profile, chosen: Stage) -> None:
        super().__init__()
        self.setAccessibleName(say("Map of the journey"))
        self._pawn = player.pawn
        #: The number of the stop where the pawn is. It has a fraction on the way.
        self.reached: float = (stars.next_stage(player.stages) or stages()[-1]).number
        self.stops = [
            Stop(stage, stars.stars_of(player.stages, stage), stars.is_open(player.stages, stage), self)
            for stage in stages()
        ]
        for stop in self.stops:
            stop.when_clicked(partial(self._choose, stop))
        self._choose(self.stops[chosen.number - 1])

    def walk_from(self, stage: Stage) -> None:
        if preferences.reduced_motion or stage.number >= self.reached:
            return
        duration = min(round(_MS_A_STOP * (self.reached - stage.number)), _LONGEST_WALK_MS)
        walk = QVariantAnimation(self, duration=duration)
        walk.setStartValue(float(stage.number))
        walk.setEndValue(float(self.reached))
        walk.valueChanged.connect(self._step_to)
        self.reached = stage.number
        walk.start()

    def _step_to(self, reached: float) -> None:
        if int(reached * HOPS) > int(self.reached * HOPS) and self.isVisible():
            sounds.play(Sound.HOP)
        self.reached = reached
        self.update()

    def _choose(self, chosen: Stop) -> None:
        chosen.setChecked(True)
        for stop in self.stops:
            stop.setFocusPolicy(Qt.FocusPolicy.StrongFocus if stop is chosen else Qt.FocusPolicy.ClickFocus)
        self.chosen.emit(chosen.stage)

    def steer(self, focused: Control, event: QKeyEvent) -> bool:
        at, last = next(at for at, stop in enumerate(self.stops) if stop is focused), len(self.stops) - 1
        around = range(max(0, at - 1), min(at + 1, last) + 1)
        targets = {
            Qt.Key.Key_Left: around[0],
            Qt.Key.Key_Right: around[-1],
            Qt.Key.Key_Up: min(around, key=lambda each: STOPS[each].y()),
            Qt.Key.Key_Down: max(around, key=lambda each: STOPS[each].y()),
            Qt.Key.Key_Home: 0,
            Qt.Key.Key_End: last,
        }
        if (target := targets.get(Qt.Key(event.key()))) is not None:
            self._choose(self.stops[target])
            self.stops[target].setFocus(Qt.FocusReason.TabFocusReason)
        elif event.key() in ENTER_KEYS and not event.isAutoRepeat():
            self.confirmed.emit()
        else:
            return False
        return True

    def _from_island(self) -> QTransform:
        rect = bounds(self)
        zoom = min(rect.width() / ISLAND.width(), rect.height() / ISLAND.height())
        corner = rect.center() - ISLAND.center() * zoom
        return QTransform(zoom, 0, 0, zoom, corner.x(), corner.y())

    def arrange(self) -> None:
        for stop, middle in zip(self.stops, STOPS, strict=True):
            frame = self._from_island().mapRect(FRAME.translated(middle))
            place(stop, frame.left(), frame.top(), frame.width(), frame.height())

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        rounded(painter, rect, 18, SEA)
        painter.setTransform(self._from_island(), combine=True)
        paint_island(painter, self.reached, self._pawn)
