"""One game in hindsight: its rules at once, and what takes thought when a worker process has done it."""

import asyncio
import logging
from collections.abc import Callable, Coroutine, Sequence
from functools import partial
from typing import TypeVar

from PySide6.QtCore import QObject, Signal

from core.bots.coach import BestMoves, Review
from net.messages.events import SeatGiven
from net.messages.players import Player
from net.presenter import hindsight
from net.presenter.hindsight import History, Invention
from net.presenter.outline import Outline
from net.storage.saves import Record
from net.table.thinking import Thinker, ThinkingError

_PATIENCE_SECONDS = 120

_log = logging.getLogger(__name__)
_Answer = TypeVar("_Answer")


class GameSummary(QObject):
    #: `review` or `failed` is set.
    reviewed = Signal()
    #: `best_moves` has one more seat.
    searched = Signal()

    def __init__(
        self,
        rules: Sequence[Invention],
        history: History,
        players: Sequence[Player],
        seats_given: tuple[tuple[int, SeatGiven], ...],
        parent: QObject,
        *,
        whole: bool = True,
        is_inherited: bool = False,
    ) -> None:
        """`whole` is False if a part of the game was missed."""
        super().__init__(parent)
        self.rules, self.whole, self._history = rules, whole, history
        self.seats_given, self.is_inherited = seats_given, is_inherited
        self._levels = [player.bot for player in players]
        self.review: Review | None = None
        self.failed = False
        #: By seat; None where the search failed.
        self.best_moves: dict[int, BestMoves | None] = {}
        self._searching: set[int] = set()
        self._start(self._review())

    @classmethod
    def recorded(cls, record: Record, outline: Outline, parent: QObject) -> "GameSummary":
        history = partial(hindsight.recorded, record)
        inherited = hindsight.is_inherited(record)
        return cls(
            outline.rules, history, record.players, outline.seats_given, parent, is_inherited=inherited
        )

    def search(self, seat: int) -> None:
        """For a seat's best moves, once."""
        if seat not in self._searching:
            self._searching.add(seat)
            self._start(self._search(seat))

    def _start(self, work: Coroutine[None, None, None]) -> None:
        task = asyncio.get_event_loop().create_task(work)
        self.destroyed.connect(lambda: task.cancel())  # noqa: PLW0108 - Qt would pass the object.

    async def _review(self) -> None:
        self.review = await _thought(partial(hindsight.review_of, self._history, self._levels))
        self.failed = self.review is None
        self.reviewed.emit()

    async def _search(self, seat: int) -> None:
        since = max((step for step, given in self.seats_given if given.seat == seat), default=0)
        self.best_moves[seat] = await _thought(
            partial(hindsight.best_moves_of, self._history, seat, self._levels, since)
        )
        self.searched.emit()


async def _thought(work: Callable[[], _Answer]) -> _Answer | None:
    thinker = Thinker()
    try:
        return await thinker.run(work, timeout=_PATIENCE_SECONDS)
    except ThinkingError as error:
        _log.warning("The game was not reviewed: %s", error)
        return None
    finally:
        thinker.close()
