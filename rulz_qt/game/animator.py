"""Playing each update's events in order, one animation at a time, so that a person can follow them."""

from collections import deque
from collections.abc import Iterator, Sequence
from time import monotonic
from typing import NamedTuple

from PySide6.QtCore import QAbstractAnimation, QObject, QPauseAnimation, Signal

from core import events
from net.messages.events import AnyEvent, ChallengePlayed, CoinTossed
from net.messages.notices import Update
from net.presenter.display import Display
from net.presenter.shown_position import Rerun
from net.table.pace import Beat
from rulz_qt.board.trail import Trail
from rulz_qt.board.view import BoardView
from rulz_qt.game.event_animations import EventAnimations, finish
from rulz_qt.game.log import GameLog
from rulz_qt.preferences import preferences
from rulz_qt.sound import Sound, sounds
from rulz_qt.widgets.faults import reporting_faults

#: A LAN game does not wait for this window, so beyond this many queued updates it hurries.
_COMFORTABLE_BACKLOG = 2
_HOPELESS_BACKLOG = 12
#: Drawing and saving take time between animations. So many seconds of it are made up for in those that
#: follow, each of which gives up to this share of its own.
_MOST_LATE, _MOST_GIVEN_UP = 0.4, 1 / 3


class _Running(NamedTuple):
    animations: Iterator[QAbstractAnimation]
    update: Update


class Animator(QObject):
    #: The display changed.
    stepped = Signal()
    #: An event has come on screen, for the first time and unskipped.
    followed = Signal(object)
    #: All the updates are on screen.
    settled = Signal()
    #: A skip through other players' turns has come to its end. It follows `settled`.
    skipped_ahead = Signal()

    def __init__(self, board: BoardView, log: GameLog, display: Display, parent: QObject) -> None:
        super().__init__(parent)
        self._board, self._log, self._display = board, log, display
        self.trail = Trail(board)
        self._events = EventAnimations(board, self.trail, display)
        #: A replay's own speed, on top of the player's usual one.
        self.haste = 1
        self._queue: deque[Update] = deque()
        self._running: _Running | None = None
        self._animation: QAbstractAnimation | None = None
        #: Whether to drop the animations of what is queued, and whether a skip ahead has yet to end.
        self._skipping = self._was_skipping_ahead = False
        #: When all that has been started should have ended. None while the game waits for the reader.
        self._due: float | None = None
        self._board_set_for: object = None

    def show(self, update: Update) -> None:
        if self._display.rerunning:
            self.skip()
        self._queue.append(update)
        if update.fresh or len(self._queue) > _HOPELESS_BACKLOG:
            self.skip()
        if self._running is None:
            self._go_on()

    def watch_again(self, rerun: Rerun) -> None:
        if self._running is None:
            self._running = _Running(self._animations_again(rerun), self._display.update)
            self._go_on()

    def skip(self) -> None:
        """To the last update that has come."""
        if self._animation is not None:
            self._skipping = True
            finish(self._animation)

    def stop(self) -> None:
        self._queue.clear()
        self._running = None
        if self._animation is not None:
            self._animation.finished.disconnect(self._go_on)
            finish(self._animation)
            self._animation = None
        self._events.clear()

    def set_board(self, update: Update) -> None:
        """Take up the players' names, which change with the language too."""
        board, roster, shown = update.view.settings.board, self._display.roster, self._display.update
        if (board, roster) != self._board_set_for:
            self._board_set_for = (board, roster)
            self._board.set_game(board, roster.pawns, roster.names)
            self._board.place((shown if shown.game == update.game else update).view.squares)
            self._board.set_active(self._display.position.active)

    def _go_on(self) -> None:
        display, self._animation, is_news = self._display, None, True
        self._was_skipping_ahead |= display.skipping and display.position.active not in display.update.seats
        while self._running is not None or self._queue:
            is_news = not display.rerunning
            # A generator that has raised is at its end, so the next step arrives at the true position.
            with reporting_faults():
                self._step()
            if self._animation is not None:
                self.stepped.emit()
                return
        if self._skipping or display.awaits_reader:
            self._due = None
        if self._skipping:
            self._skipping = False
            self._events.clear()
        elif display.awaits_reader:
            self._events.fade_trail()
        (self.settled if is_news else self.stepped).emit()
        if self._was_skipping_ahead and display.awaits_reader:
            self._was_skipping_ahead = False
            self.skipped_ahead.emit()

    def _step(self) -> None:
        """Start the next animation, if the update has one left."""
        if self._running is None:
            update = self._queue.popleft()
            self._running = _Running(self._animations_of(update), update)
        animation = next(self._running.animations, None)
        if animation is None:
            self._arrive(self._running.update)
            return
        animation.start(QAbstractAnimation.DeletionPolicy.DeleteWhenStopped)
        if animation.state() == QAbstractAnimation.State.Running:
            self._animation = animation
            animation.finished.connect(self._go_on)

    def _animations_of(self, update: Update) -> Iterator[QAbstractAnimation]:
        self._display.begin(update)
        self.set_board(update)
        self._skipping |= self._display.skipping
        if not update.fresh:
            yield from self._follow(update.events)
            return
        self._events.clear()
        self._board.place(update.view.squares)
        self._log.restart(update)
        if update.number == 0 and update.events and isinstance(update.events[0], events.OpeningRolled):
            self._skipping = False
            yield from self._animate(update.events[0], self._display.beats[0])

    def _animations_again(self, rerun: Rerun) -> Iterator[QAbstractAnimation]:
        self._display.rewind(rerun)
        self._events.clear()
        self._board.place(rerun.squares)
        yield from self._follow(rerun.events)

    def _follow(self, move: Sequence[AnyEvent]) -> Iterator[QAbstractAnimation]:
        display = self._display
        for index, (event, beat) in enumerate(zip(move, display.beats, strict=True)):
            if beat.delay and not self._skipping:
                yield QPauseAnimation(self._events.ms(self._on_time(beat.delay)), self)
            if self._skipping:
                self._catch_up(move[index:])
                return
            # The die and the coin come to rest before anything else gives their result away.
            suspense = isinstance(event, events.Rolled | CoinTossed | ChallengePlayed)
            if suspense:
                yield from self._animate(event, beat)
            if not display.rerunning:
                with reporting_faults():
                    self._log.tell(event)
                    self.followed.emit(event)
            display.follow(event)
            if not suspense:
                yield from self._animate(event, beat)

    def _catch_up(self, skipped: Sequence[AnyEvent]) -> None:
        display = self._display
        if display.rerunning:
            return
        with reporting_faults():
            self._log.catch_up(skipped)
        for event in skipped:
            display.follow(event)
            if isinstance(event, events.TurnStarted) and event.seat == display.roster.you:
                sounds.play(Sound.YOUR_TURN)

    def _animate(self, event: AnyEvent, beat: Beat) -> Iterator[QAbstractAnimation]:
        with reporting_faults():
            for each in self._events.of(event, beat._replace(hold=self._on_time(beat.hold))):
                yield QPauseAnimation(each, self) if isinstance(each, int) else each
                if self._skipping:
                    return

    def _on_time(self, ms: float) -> float:
        """Set the speed for something that should take this long, and take off what it must make up for."""
        speed = preferences.speed * self.haste * max(1, len(self._queue) / _COMFORTABLE_BACKLOG)
        now, to_seconds = monotonic(), 1 / (1000 * speed)
        late = 0 if self._due is None else min(max(now - self._due, 0), _MOST_LATE)
        self._events.speed, self._due = speed, now - late + ms * to_seconds
        return ms - min(late / to_seconds, ms * _MOST_GIVEN_UP)

    def _arrive(self, update: Update) -> None:
        self._running = None
        self._display.arrive(update)
        self._board.place(update.view.squares)
        self._board.set_active(None if update.over else update.view.active)
