"""Playing each update's events in order, one beat at a time, so that a person can follow them."""

from collections import deque
from collections.abc import Iterator
from typing import NamedTuple

from PySide6.QtCore import QAbstractAnimation, QObject, QPauseAnimation, Signal

from core import events
from net.messages.events import AnyEvent, ChallengePlayed, CoinTossed
from net.messages.notices import Update
from net.presenter.roster import Roster
from rulz_qt.board import BoardView
from rulz_qt.game.beats import Beats
from rulz_qt.game.log import GameLog
from rulz_qt.game.shown import Shown
from rulz_qt.i18n import language
from rulz_qt.preferences import preferences

#: A LAN game does not wait for this window, so beyond this many queued updates it hurries.
_COMFORTABLE_BACKLOG = 2
_HOPELESS_BACKLOG = 12


class _Running(NamedTuple):
    beats: Iterator[QAbstractAnimation]
    update: Update


class Director(QObject):
    #: `shown`, or the spotlight, changed.
    stepped = Signal()
    #: All of `update` is on screen.
    settled = Signal()

    def __init__(self, board: BoardView, log: GameLog, first: Update, parent: QObject) -> None:
        super().__init__(parent)
        self._board, self._log = board, log
        #: The last update shown in full.
        self.update = first
        self.shown = Shown.of(first)
        self.roster = Roster.of(language(), first)
        self.beats = Beats(board, self.roster)
        #: A replay's own speed, on top of the player's usual one.
        self.haste = 1
        self._queue: deque[Update] = deque()
        self._running: _Running | None = None
        self._animation: QAbstractAnimation | None = None
        self._skipping = False
        self._staged: object = None

    @property
    def busy(self) -> bool:
        return self._running is not None

    def show(self, update: Update) -> None:
        self._queue.append(update)
        if update.fresh or len(self._queue) > _HOPELESS_BACKLOG:
            self.skip()
        if not self.busy:
            self._go_on()

    def skip(self) -> None:
        if self._animation is not None:
            self._skipping = True
            self._finish(self._animation)

    def stop(self) -> None:
        self._queue.clear()
        self._running = None
        if self._animation is not None:
            self._animation.finished.disconnect(self._go_on)
            self._finish(self._animation)
            self._animation = None

    def recast(self, update: Update) -> None:
        """Take up the players' names, which change with the language too."""
        self.roster = self.beats.roster = Roster.of(language(), update)
        staged = (update.view.settings.board, self.roster)
        if staged != self._staged:
            self._staged = staged
            self._board.set_game(update.view.settings.board, self.roster.pawns, self.roster.names)
            self._board.place(
                self.update.view.squares if self.update.game == update.game else update.view.squares
            )
            self._board.set_active(self.shown.active)

    @staticmethod
    def _finish(animation: QAbstractAnimation) -> None:
        animation.setCurrentTime(animation.totalDuration())

    def _go_on(self) -> None:
        self._animation = None
        while self._running is not None or self._queue:
            if self._running is None:
                update = self._queue.popleft()
                self._running = _Running(self._perform(update), update)
            animation = next(self._running.beats, None)
            if animation is None:
                self._arrive(self._running.update)
                continue
            animation.start(QAbstractAnimation.DeletionPolicy.DeleteWhenStopped)
            if self._skipping and not self._running.update.fresh:
                self._finish(animation)
            elif animation.state() == QAbstractAnimation.State.Running:
                self._animation = animation
                animation.finished.connect(self._go_on)
                self.stepped.emit()
                return
            self._skipping = self._skipping and not self._running.update.fresh
        self._skipping = False
        self.settled.emit()

    def _perform(self, update: Update) -> Iterator[QAbstractAnimation]:
        if update.fresh:
            self.update, self.shown = update, Shown.of(update)
            self.beats.reset()
        self.recast(update)
        if update.fresh:
            self._board.place(update.view.squares)
            self._log.restart(update, self.roster)
            opening = update.events[0] if update.number == 0 and update.events else None
            if isinstance(opening, events.OpeningRolled):
                self._skipping = False
                yield from self._stage(opening)
            return
        for event in update.events:
            # The die and the coin come to rest before anything else gives their result away.
            suspense = isinstance(event, events.Rolled | CoinTossed | ChallengePlayed)
            if suspense:
                yield from self._stage(event)
            self._log.tell(event, self.roster)
            self.shown.follow(event)
            if not suspense:
                yield from self._stage(event)

    def _stage(self, event: AnyEvent) -> Iterator[QAbstractAnimation]:
        self.beats.speed = preferences.speed * self.haste * max(1, len(self._queue) / _COMFORTABLE_BACKLOG)
        self.beats.silent = self._skipping
        for beat in self.beats.of(event, self.shown):
            yield QPauseAnimation(beat, self) if isinstance(beat, int) else beat

    def _arrive(self, update: Update) -> None:
        self.update, self.shown, self._running = update, Shown.of(update), None
        self._board.place(update.view.squares)
        self._board.set_active(None if update.over else update.view.active)
        self.beats.arrive(update.view)
