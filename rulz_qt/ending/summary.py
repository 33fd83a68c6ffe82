"""One game in hindsight: its rules at once, and what takes thought when a worker process has done it."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Coroutine, Sequence
from functools import partial
from typing import Any, TypeVar

from PySide6.QtCore import QObject, Signal

from core.bots.coach import BestMoves, Review
from net.messages.events import AnyEvent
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
        happened: Sequence[tuple[int, AnyEvent]],
        parent: QObject,
        *,
        whole: bool = True,
        is_inherited: bool = False,
    ) -> None:
        """`happened` is each event, with its step. `whole` is False if a part of the game was missed."""
        super().__init__(parent)
        self.rules, self.whole, self.history, self.happened = rules, whole, history, happened
        self.seats_given, self.is_inherited = hindsight.seats_given(happened), is_inherited
        self._levels = [player.bot for player in players]
        self.review: Review | None = None
        self.failed = False
        #: By seat; None where the search failed.
        self.best_moves: dict[int, BestMoves | None] = {}
        self._searching: set[int] = set()
        #: They end with this object.
        self._tasks = tasks = set[asyncio.Task[Any]]()
        self.destroyed.connect(lambda: [task.cancel() for task in tasks])
        self._reviewing = self._start(thought(partial(hindsight.review_of, history, self._levels)))
        self._start(self._review())

    @classmethod
    def recorded(cls, record: Record, outline: Outline, parent: QObject) -> "GameSummary":
        history = partial(hindsight.recorded, record)
        inherited = hindsight.is_inherited(record)
        return cls(outline.rules, history, record.players, outline.happened, parent, is_inherited=inherited)

    def search(self, seat: int) -> None:
        """For a seat's best moves, once."""
        if seat not in self._searching:
            self._searching.add(seat)
            self._start(self._search(seat))

    def seated_since(self, seat: int) -> int:
        """The step at which the seat's present owner got it."""
        return max((step for step, given in self.seats_given if given.seat == seat), default=0)

    def lasting_review(self) -> Awaitable[Review | None]:
        """It will be finished even if this object goes."""
        self._tasks.discard(self._reviewing)
        return asyncio.shield(self._reviewing)

    def _start(self, work: Coroutine[None, None, _Answer]) -> asyncio.Task[_Answer]:
        self._tasks.add(task := asyncio.get_event_loop().create_task(work))
        return task

    async def _review(self) -> None:
        self.review = await asyncio.shield(self._reviewing)
        self.failed = self.review is None
        self.reviewed.emit()

    async def _search(self, seat: int) -> None:
        self.best_moves[seat] = await thought(
            partial(hindsight.best_moves_of, self.history, seat, self._levels, self.seated_since(seat))
        )
        self.searched.emit()


async def thought(work: Callable[[], _Answer]) -> _Answer | None:
    """In a worker process of its own. None if that fails."""
    thinker = Thinker()
    try:
        return await thinker.run(work, timeout=_PATIENCE_SECONDS)
    except ThinkingError as error:
        _log.warning("The game was not reviewed: %s", error)
        return None
    finally:
        thinker.close()
