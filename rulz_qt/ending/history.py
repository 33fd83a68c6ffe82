"""What a game screen remembers, so as to tell the whole game once it is over."""

from functools import partial

from PySide6.QtWidgets import QWidget

from net.client import Client
from net.messages.notices import Update
from net.presenter import hindsight
from net.presenter.lobby import score_lines
from net.presenter.outline import Outline
from net.presenter.roster import Roster
from net.storage.saves import Record
from rulz_qt.ending.sheet import Ending
from rulz_qt.ending.summary import GameSummary
from rulz_qt.i18n import say
from rulz_qt.widgets.sheet import Sheet
from rulz_qt.widgets.window import MainWindow


class GameHistory:
    """It reads the game's record. A guest whom the host has not sent one has the updates that it heard."""

    def __init__(self, window: MainWindow, client: Client, screen: QWidget) -> None:
        self._window, self.client, self._screen = window, client, screen
        self._game: str | None = None
        self._heard: list[Update] = []
        self._number = 0
        self._whole = True
        self._summary: GameSummary | None = None
        self._told: tuple[str, int] | None = None

    def hear(self, update: Update) -> None:
        if self.client.record is not None:
            return
        if update.game != self._game:
            self._game, self._heard, self._whole = update.game, [], update.moves == 0
        elif update.number == self._number:
            return
        elif update.fresh:
            self._whole = False
        self._number = update.number
        self._heard.append(update)

    def summary(self, update: Update) -> GameSummary:
        """Of the game up to this update. Its review starts now."""
        if self._summary is None or self._told != (update.game, update.number):
            if self._summary is not None:
                self._summary.deleteLater()
            self._summary, self._told = self._tell(update), (update.game, update.number)
        return self._summary

    def sheet(self, update: Update, roster: Roster) -> Sheet:
        """The end-of-game sheet, to which the caller adds its own buttons."""
        record = self._record_of(update)
        watch = None if record is None else partial(self._window.go.to_replay, record)
        play_on = partial(self._window.go.to_best_move, update.players)
        score = () if self.client.lobby is None else score_lines(roster.language, self.client.lobby)
        sheet = Ending(
            self._screen, update, roster, self.summary(update), update.seats, play_on, watch, score
        )
        if watch is not None:
            sheet.add_button(say("Watch the replay"), watch)
        return sheet

    def _record_of(self, update: Update) -> Record | None:
        record = self.client.record
        return record if record is not None and record.header.game == update.game else None

    def _tell(self, update: Update) -> GameSummary:
        if (record := self._record_of(update)) is not None:
            return GameSummary.recorded(record, Outline(record), self._screen)
        history = partial(hindsight.heard, list(self._heard) if self._game == update.game else [update])
        steps = list(history(None))
        happened = [(step, event) for step, (_, events) in enumerate(steps) for event in events]
        rules = hindsight.inventions((rule for view, _ in steps for rule in view.rules), happened)
        return GameSummary(rules, history, update.players, happened, self._screen, whole=self._whole)
