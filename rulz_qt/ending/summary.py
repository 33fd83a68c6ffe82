"""One game in hindsight: its rules at once, and its review when a worker process has made it."""

import asyncio
import logging
from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QObject, Signal

from core.bots.review import Review
from core.rule import Rule
from net.storage.saves import Record
from net.table.thinking import Thinker, ThinkingError
from rulz_qt.ending.outline import Landmark, Outline, review_recorded

_PATIENCE_SECONDS = 120

_log = logging.getLogger(__name__)


class GameSummary(QObject):
    #: `review` or `failed` is set.
    reviewed = Signal()

    def __init__(
        self, rules: Sequence[Rule], reviewer: Callable[[], Review], parent: QObject, *, whole: bool = True
    ) -> None:
        """`reviewer` must be picklable. `whole` is False if a part of the game was missed."""
        super().__init__(parent)
        self.rules, self.whole = rules, whole
        #: By serial: the position at which each rule was laid, if there is a record.
        self.laid_at: dict[int, int] = {}
        self.review: Review | None = None
        self.failed = False
        task = asyncio.get_event_loop().create_task(self._work(reviewer))
        self.destroyed.connect(lambda: task.cancel())  # noqa: PLW0108 - Qt would pass the object.

    @classmethod
    def recorded(cls, record: Record, outline: Outline, parent: QObject) -> "GameSummary":
        summary = cls(outline.rules, partial(review_recorded, record), parent)
        summary.laid_at = {mark.rule.serial: mark.step for mark in outline.of(Landmark.RULE) if mark.rule}
        return summary

    async def _work(self, reviewer: Callable[[], Review]) -> None:
        thinker = Thinker()
        try:
            self.review = await thinker.run(reviewer, timeout=_PATIENCE_SECONDS)
        except ThinkingError as error:
            _log.warning("The game was not reviewed: %s", error)
            self.failed = True
        finally:
            thinker.close()
        self.reviewed.emit()
