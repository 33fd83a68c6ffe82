"""The journey's map, beside the card of the chosen stage."""

from functools import partial
from pathlib import Path

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QLayout

from core.journey import STARS, Stage, stages
from net.progress.attempt import unfinished_attempts
from net.storage.profiles import stars
from net.storage.saves.occasion import Occasion
from rulz_qt.art import paint_star
from rulz_qt.household import household
from rulz_qt.i18n import say
from rulz_qt.screens.journey import stage_game
from rulz_qt.screens.journey.card import stage_card
from rulz_qt.screens.journey.island import Island
from rulz_qt.screens.parts import saved_games
from rulz_qt.theme import BOLD, HEAVY, theme
from rulz_qt.widgets.button import Button, Look
from rulz_qt.widgets.label import Label
from rulz_qt.widgets.layout import Paper, Scroll, column, panes, row
from rulz_qt.widgets.picture import Picture
from rulz_qt.widgets.region import Region
from rulz_qt.widgets.screen import Screen, button
from rulz_qt.widgets.text import CENTRE
from rulz_qt.widgets.window import MainWindow

#: Of a hundred. The card has the rest.
_MAP_SHARE, _PORTRAIT_MAP_SHARE = 66, 46


class JourneyScreen(Screen):
    def __init__(self, window: MainWindow) -> None:
        super().__init__(window)
        self._next: Stage | None = None
        self._stage = _first_with_stars_left()
        self._unfinished: dict[Occasion, Path] = {}
        self._gold: Button | None = None
        self._panes = panes()
        theme.changed.connect(self._share_out)
        window.outlast_games(self)

    def showEvent(self, event: QShowEvent) -> None:
        """A game may have covered it, and opened the next stage."""
        if not event.spontaneous():
            before, self._next = self._next, stars.next_stage(household.current.stages)
            if self._next is not None and self._next != before:
                self._stage = self._next
            self._unfinished = unfinished_attempts()
            self.rebuild()
            if before is not None:
                self._island.walk_from(before)
            # A new stop may be the chosen one.
            (self.first_focus or self).setFocus()

    def build(self) -> QLayout:
        player = household.current
        island = self._island = Island(player, self._stage)
        self._card = Region()
        island.chosen.connect(self._show)
        island.confirmed.connect(self._press_gold)
        self._show(self._stage)
        self.first_focus = island.stops[self._stage.number - 1]
        self._panes = panes(island, Paper(column(self._card, margin=(14, 16))), gap=14)
        self._share_out()
        total, most = stars.total_stars(player.stages), STARS * len(stages())
        star = Picture(32, 32, paint_star, say("Stars: {stars} of {most}", stars=total, most=most))
        count = row(star, Label(f"{total} / {most}", 22, "text", HEAVY, wrap=False), gap=8)
        title = say("{name}’s journey", name=player.name) if player.name else say("Journey")
        return self.page(title, (self._panes, 1), count)

    def _share_out(self) -> None:
        share = _PORTRAIT_MAP_SHARE if theme.portrait else _MAP_SHARE
        self._panes.setStretch(0, share)
        self._panes.setStretch(1, 100 - share)

    def _show(self, stage: Stage) -> None:
        self._stage = stage
        card = stage_card(stage, stars.earned(household.current.stages, stage))
        self._card.fill(
            column((Scroll(column(card, margin=(4, 0)), say("About this stage")), 1), self._choices())
        )

    def _choices(self) -> QLayout:
        occasion = stage_game.occasion_of(household.current, self._stage)
        play = partial(stage_game.play, self.main, self._stage)
        if not occasion.counts:
            self._gold = None
            locked = say("Locked: win stage {number} first.", number=self._stage.number - 1)
            return row(Label(locked, 16, "ink_soft", BOLD, align=CENTRE), margin=(0, 10))
        if (save := self._unfinished.get(occasion)) is None:
            self._gold = button(say("Play"), play, Look.PRIMARY, size=20, icon="play")
            return row(self._gold)
        resume = partial(saved_games.open_file, self.main, save)
        self._gold = button(say("Continue"), resume, Look.PRIMARY, size=20)
        return row((self._gold, 1), button(say("Start again"), play, Look.PAPER, size=15))

    def _press_gold(self) -> None:
        if self._gold is not None:
            self._gold.click()


def _first_with_stars_left() -> Stage:
    results = household.current.stages
    return next((stage for stage in stages() if stars.stars_of(results, stage) < STARS), stages()[-1])
