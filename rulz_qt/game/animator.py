"""Playing each update's events in order, one animation at a time, so that a person can follow them."""

from collections import deque
from collections.abc import Iterator
from typing import NamedTuple

from PySide6.QtCore import QAbstractAnimation, QObject, QPauseAnimation, Signal

from core import events
from net.messages.events import AnyEvent, ChallengePlayed, CoinTossed
from net.messages.notices import Update
from net.presenter.display import Display
from rulz_qt.board import BoardView
from rulz_qt.game.event_animations import EventAnimations
from rulz_qt.game.log import GameLog
from rulz_qt.preferences import preferences
from rulz_qt.widgets.faults import reporting_faults

#: A LAN game does not wait for this window, so beyond this many queued updates it hurries.
_COMFORTABLE_BACKLOG = 2
_HOPELESS_BACKLOG = 12
#: Even a skipped animation takes a few milliseconds, and a very long rule makes thousands.
_MOST_EVENTS_SKIPPED = 50


class _Running(NamedTuple):
    animations: Iterator[QAbstractAnimation]
    update: Update


class Animator(QObject):
    #: The display changed.
    stepped = Signal()
    #: All the updates are on screen.
    settled = Signal()

    def __init__(self, board: BoardView, log: GameLog, display: Display, parent: QObject) -> None:
        super().__init__(parent)
        self._board, self._log, self._display = board, log, display
        self._events = EventAnimations(board, display)
        #: A replay's own speed, on top of the player's usual one.
        self.haste = 1
        self._queue: deque[Update] = deque()
        self._running: _Running | None = None
        self._animation: QAbstractAnimation | None = None
        self._skipping = False
        self._board_set_for: object = None

    def show(self, update: Update) -> None:
        self._queue.append(update)
        if update.fresh or len(self._queue) > _HOPELESS_BACKLOG:
            self.skip()
        if self._running is None:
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

    def set_board(self, update: Update) -> None:
        """Take up the players' names, which change with the language too."""
        board, roster, shown = update.view.settings.board, self._display.roster, self._display.update
        if (board, roster) != self._board_set_for:
            self._board_set_for = (board, roster)
            self._board.set_game(board, roster.pawns, roster.names)
            self._board.place((shown if shown.game == update.game else update).view.squares)
            self._board.set_active(self._display.position.active)

    @staticmethod
    def _finish(animation: QAbstractAnimation) -> None:
        animation.setCurrentTime(animation.totalDuration())

    def _go_on(self) -> None:
        self._animation = None
        while self._running is not None or self._queue:
            # A generator that has raised is at its end, so the next step arrives at the true position.
            with reporting_faults():
                self._step()
            if self._animation is not None:
                self.stepped.emit()
                return
        self._skipping = False
        self.settled.emit()

    def _step(self) -> None:
        """Start the next animation, if the update has one left."""
        if self._running is None:
            update = self._queue.popleft()
            self._running = _Running(self._animations_of(update), update)
        animation = next(self._running.animations, None)
        if animation is None:
            self._arrive(self._running.update)
            return
        self._skipping = self._skipping and not self._running.update.fresh
        animation.start(QAbstractAnimation.DeletionPolicy.DeleteWhenStopped)
        if self._skipping:
            self._finish(animation)
        elif animation.state() == QAbstractAnimation.State.Running:
            self._animation = animation
            animation.finished.connect(self._go_on)

    def _animations_of(self, update: Update) -> Iterator[QAbstractAnimation]:
        self._display.begin(update)
        self.set_board(update)
        if update.fresh:
            self._board.place(update.view.squares)
            self._log.restart(update)
            opening = update.events[0] if update.number == 0 and update.events else None
            if isinstance(opening, events.OpeningRolled):
                self._skipping = False
                yield from self._animate(opening)
            return
        for index, event in enumerate(update.events):
            if self._skipping and len(update.events) - index > _MOST_EVENTS_SKIPPED:
                self._log.catch_up(update.events[index:])
                return
            # The die and the coin come to rest before anything else gives their result away.
            suspense = isinstance(event, events.Rolled | CoinTossed | ChallengePlayed)
            if suspense:
                yield from self._animate(event)
            with reporting_faults():
                self._log.tell(event)
            self._display.follow(event)
            if not suspense:
                yield from self._animate(event)

    def _animate(self, event: AnyEvent) -> Iterator[QAbstractAnimation]:
        self._events.speed = preferences.speed * self.haste * max(1, len(self._queue) / _COMFORTABLE_BACKLOG)
        self._events.silent = self._skipping
        with reporting_faults():
            for each in self._events.of(event):
                yield QPauseAnimation(each, self) if isinstance(each, int) else each

    def _arrive(self, update: Update) -> None:
        self._running = self._display.attempt = None
        self._display.arrive(update)
        self._board.place(update.view.squares)
        self._board.set_active(None if update.over else update.view.active)
