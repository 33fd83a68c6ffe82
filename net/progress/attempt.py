"""One game at a stage: the feats done so far, and what a win earns."""

from itertools import compress

from core.journey import PLAYER, Stage, feats, stage_named
from net.client import Client
from net.messages.events import AnyEvent, PlayedFor
from net.messages.notices import Update
from net.storage.profiles.stars import StageResult
from net.storage.saves import Record
from net.storage.saves.occasion import Occasion


class Attempt:
    """It reads the record, which holds what was played before a resume, and nothing that was undone."""

    def __init__(self, stage: Stage, occasion: Occasion, record: Record) -> None:
        self.stage, self.occasion, self._record = stage, occasion, record
        self.game = record.header.game
        self.feats = (False,) * len(stage.feats)
        self.is_won = self.is_played_by_bot = False
        self._events: list[AnyEvent] = []
        self._steps_read = 0

    @classmethod
    def of(cls, client: Client) -> "Attempt | None":
        """None for any other game, and for a stage of a later release."""
        occasion, record = client.occasion, client.record
        if occasion is None or record is None or (stage := stage_named(occasion.stage)) is None:
            return None
        return cls(stage, occasion, record)

    def hear(self, update: Update) -> None:
        if update.fresh:
            self._events, self._steps_read = [], 0
        if (unread := len(self._record) - self._steps_read) > 0:
            self._events += self._record.recent_events(unread)
            self._steps_read += unread
        self.feats = feats.done(self.stage, self._events)
        self.is_played_by_bot = not update.players[PLAYER].is_person or PlayedFor(PLAYER) in self._events
        self.is_won = update.view.winner == PLAYER

    @property
    def counts(self) -> bool:
        return self.occasion.counts and not self.is_played_by_bot

    @property
    def result(self) -> StageResult | None:
        """What it has earned."""
        if not (self.is_won and self.counts):
            return None
        return StageResult(
            self.stage.name, tuple(feat.name for feat in compress(self.stage.feats, self.feats))
        )
