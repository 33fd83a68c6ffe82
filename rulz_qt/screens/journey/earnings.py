"""What a stage has earned, for the sheet that ends its game."""

from collections.abc import Sequence
from functools import partial
from math import ceil

from PySide6.QtCore import QEasingCurve, QPointF, QRectF, QVariantAnimation
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QLayout

from core.journey import STARS, Stage, stages
from core.words.feat_tips import feat_tip
from core.words.sets import SET_NAMES
from net.progress.attempt import Attempt
from net.storage.profiles import stars
from net.storage.profiles.stars import StageResult
from rulz_qt.art import paint_star
from rulz_qt.art.drawing import centred, rounded, saved, stamp_svg
from rulz_qt.i18n import language, say
from rulz_qt.preferences import preferences
from rulz_qt.screens.journey.words import star_goals, star_line
from rulz_qt.sound import Sound, sounds
from rulz_qt.theme import BOLD, theme
from rulz_qt.widgets.canvas import Canvas
from rulz_qt.widgets.label import Label
from rulz_qt.widgets.layout import column, row
from rulz_qt.widgets.picture import Picture
from rulz_qt.widgets.text import draw_text

_HEIGHT = 58
_STAR = 44
_MS_A_STAR = 550
_LANDING = QEasingCurve(QEasingCurve.Type.OutBack)


def earnings(
    attempt: Attempt, before: Sequence[StageResult], after: Sequence[StageResult], why_none: str
) -> QLayout:
    """`before` and `after` are the player's results, either side of this game."""
    stage, earned = attempt.stage, stars.earned(after, attempt.stage)
    box = column(StarRow(stage, stars.earned(before, stage), earned), gap=4)
    if words := why_none or _news(attempt, before, after):
        line = row(margin=(10, 0))
        if is_good := attempt.is_won and not why_none:
            line.add(Picture(40, 40, partial(stamp_svg, name=f"boards/{stage.set_name}")))
        line.add((Label(words, 16, "good" if is_good else "ink_soft", BOLD), 1))
        box.add(line)
    elif attempt.is_won:
        missing = (feat for feat, has in zip(stage.feats, earned[1:], strict=True) if not has)
        if feat := next(missing, None):
            tip = say("Want another star? {tip}", tip=feat_tip(language(), feat))
            box.add(row(Label(tip, 15, "ink_soft", BOLD), margin=(10, 0)))
    return box


def _news(attempt: Attempt, before: Sequence[StageResult], after: Sequence[StageResult]) -> str:
    if not attempt.is_won:
        return say("A feat earns its star only in a game that you win.") if attempt.feats_done else ""
    total, most = stars.total_stars(after), STARS * len(stages())
    if stars.total_stars(before) < total == most:
        return say("Every star of the journey is yours. You are a master of RULZ!")
    if stars.next_stage(before) and not stars.next_stage(after):
        return say("You have finished the journey, with {stars} of its {most} stars!", stars=total, most=most)
    if stars.sets_won(after) - stars.sets_won(before):
        board = say(SET_NAMES[attempt.stage.set_name])
        return say("You have won a board! “{board}” is now available in every kind of game.", board=board)
    return ""


def _caption(goal: str, had_star: bool) -> str:
    """Or a lit “Win the game” would follow a defeat."""
    return say("{goal} (done before)", goal=goal) if had_star else goal


class StarRow(Canvas):
    """The stage's three stars. The new ones land one after another, each on a higher note."""

    def __init__(self, stage: Stage, before: Sequence[bool], after: Sequence[bool]) -> None:
        super().__init__()
        self._goals, self.earned = list(map(_caption, star_goals(stage), before)), after
        self._new = [at for at in range(STARS) if after[at] and not before[at]]
        self.setAccessibleName("\n".join(map(star_line, self._goals, after)))
        # Its value counts the stars that have landed, after a wait as long as one.
        self._landed = QVariantAnimation(self, duration=_MS_A_STAR * (len(self._new) + 1))
        self._landed.setStartValue(-1.0)
        self._landed.setEndValue(float(len(self._new)))
        self._heard = 0
        self._landed.valueChanged.connect(self._land)
        self._landed.start()
        if preferences.reduced_motion:
            self._landed.setCurrentTime(self._landed.duration())
        self._rescale()
        theme.changed.connect(self._rescale)

    def _land(self, landed: float) -> None:
        if (count := ceil(landed)) > self._heard:
            self._heard = count
            sounds.play(Sound.of_rule(2 * count + 1))
        self.update()

    def _rescale(self) -> None:
        self.setFixedHeight(theme.px(_HEIGHT))

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        colours, pitch = theme.colours, (rect.width() + 8) / STARS
        for at, goal in enumerate(self._goals):
            tile = QRectF(at * pitch, 0, pitch - 8, rect.height())
            grown = float(self.earned[at])
            if at in self._new:
                grown = _LANDING.valueForProgress(self._landed.currentValue() - self._new.index(at))
            is_lit = at in self._new and grown > 0
            rounded(
                painter,
                tile,
                14,
                colours.gold_wash if is_lit else colours.paper_shade,
                colours.gold if is_lit else None,
                2,
            )
            ink = colours.ink if grown else colours.ink_soft
            draw_text(painter, tile.adjusted(_STAR + 14, 2, -6, -2), goal, 15, ink, BOLD)
            with saved(painter):
                painter.translate(tile.left() + 8 + _STAR / 2, tile.center().y())
                paint_star(painter, centred(QPointF(), _STAR), earned=False, outline=colours.paper_line)
                painter.rotate(144 * (grown - 1))
                paint_star(painter, centred(QPointF(), _STAR * grown))
