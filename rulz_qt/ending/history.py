"""What a game screen remembers, so as to tell the whole game once it is over."""

from functools import partial

from PySide6.QtWidgets import QWidget

from core.events import RuleRemoved
from core.view import View
from net.client import Client
from net.messages.events import AnyEvent
from net.messages.notices import Update
from net.presenter.roster import Roster
from net.storage.saves import Record
from rulz_qt.ending.outline import Outline, review_seen
from rulz_qt.ending.sheet import Ending
from rulz_qt.ending.summary import GameSummary
from rulz_qt.i18n import say
from rulz_qt.widgets.sheet import Sheet
from rulz_qt.widgets.window import MainWindow


class GameHistory:
    """The computer that runs the table reads its record. A guest has only the updates that it has heard."""

    def __init__(self, window: MainWindow, client: Client, screen: QWidget) -> None:
        self._window, self._client, self._screen = window, client, screen
        self._game: str | None = None
        self._heard: list[tuple[View, tuple[AnyEvent, ...]]] = []
        self._number = 0
        self._whole = True
        self._summary: GameSummary | None = None
        self._told: tuple[str, int] | None = None

    def hear(self, update: Update) -> None:
        if self._client.record is not None:
            return
        if update.game != self._game:
            self._game, self._heard, self._whole = update.game, [], update.moves == 0
        elif update.number == self._number:
            return
        elif update.fresh:
            self._whole = False
        self._number = update.number
        # A fresh update's events are the recent past, not what led from the last position heard.
        self._heard.append((update.view, () if update.fresh else update.events))

    def sheet(self, update: Update, roster: Roster) -> Sheet:
        """The end-of-game sheet, to which the caller adds its own buttons."""
        record = self._client.record
        if record is not None and record.header.game != update.game:
            record = None
        if self._summary is None or self._told != (update.game, update.number):
            if self._summary is not None:
                self._summary.deleteLater()
            self._summary, self._told = self._tell(update, record), (update.game, update.number)
        if record is None:
            return Ending(self._screen, update, roster, self._summary)
        watch = partial(self._window.go.to_replay, record)
        sheet = Ending(self._screen, update, roster, self._summary, watch)
        sheet.add_button(say("Watch the replay"), watch)
        return sheet

    def _tell(self, update: Update, record: Record | None) -> GameSummary:
        if record is not None:
            return GameSummary.recorded(record, Outline(record), self._screen)
        heard = self._heard if self._game == update.game else [(update.view, ())]
        rules = {
            rule.serial: rule
            for view, events in heard
            for rule in (*(event.rule for event in events if isinstance(event, RuleRemoved)), *view.rules)
        }
        in_order = [rules[serial] for serial in sorted(rules)]
        return GameSummary(in_order, partial(review_seen, list(heard)), self._screen, whole=self._whole)
