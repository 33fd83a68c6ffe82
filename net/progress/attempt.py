"""One game at a stage: the feats done so far, and what a win earns."""

from itertools import islice
from pathlib import Path

from core.journey import PLAYER, Stage, feats, stage_named
from net.client import Client
from net.messages.events import AnyEvent, PlayedFor
from net.messages.notices import Update
from net.storage.profiles.stars import StageResult
from net.storage.saves import Record, SaveSummary
from net.storage.saves.listing import all_saves
from net.storage.saves.occasion import Occasion

_SAVES_SEARCHED = 40


class Attempt:
    """It reads the record, which holds what was played before a resume, and nothing that was undone."""

    def __init__(self, stage: Stage, occasion: Occasion, record: Record) -> None:
        self.stage, self.occasion, self._record = stage, occasion, record
        self.game = record.header.game
        #: For each feat, how far the player has come.
        self.progress = (0,) * len(stage.feats)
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
        self.progress = feats.progress(self.stage, self._events)
        self.is_played_by_bot = not update.players[PLAYER].is_person or PlayedFor(PLAYER) in self._events
        self.is_won = update.view.winner == PLAYER

    @property
    def feats_done(self) -> tuple[str, ...]:
        pairs = zip(self.stage.feats, self.progress, strict=True)
        return tuple(feat.name for feat, count in pairs if count == feat.target)

    @property
    def counts(self) -> bool:
        return self.occasion.counts and not self.is_played_by_bot

    @property
    def result(self) -> StageResult | None:
        """What it has earned."""
        return StageResult(self.stage.name, self.feats_done) if self.is_won and self.counts else None


def unfinished_attempts() -> dict[Occasion, Path]:
    """Among the newest saves. A game that was left for another try at the same stage is not one."""
    last: dict[Occasion, SaveSummary] = {}
    for save in islice(all_saves(), _SAVES_SEARCHED):
        if save.occasion is not None:
            last.setdefault(save.occasion, save)
    return {occasion: save.path for occasion, save in last.items() if not (save.over or save.in_use)}
