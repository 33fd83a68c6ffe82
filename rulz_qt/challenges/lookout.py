"""The window's part in what the table notices: the chat, the reactions, and the clock on a roll."""

from collections import Counter
from collections.abc import Callable

from PySide6.QtCore import QElapsedTimer, QObject, Qt, QTimer

from core import listening, moves
from net.client import Client
from net.messages.notices import Chat, Notice, Update
from rulz_qt.challenges.reactions import bubble
from rulz_qt.game.desk import Desk
from rulz_qt.game.director import Director
from rulz_qt.game.layout import GameLayout
from rulz_qt.i18n import translate

_BUBBLE_MS = 1800


class Lookout(QObject):
    def __init__(self, parts: GameLayout, client: Client, director: Director, desk: Desk) -> None:
        super().__init__(parts)
        self._parts, self._client, self._director, self._desk = parts, client, director, desk
        stopwatch = QElapsedTimer()
        stopwatch.start()
        #: Milliseconds, from any origin.
        self.clock: Callable[[], int] = stopwatch.elapsed
        self._turn: tuple[str, int] | None = None
        #: For each delay that a rule listens for, the milliseconds used this turn since that rule came.
        self._used: Counter[int] = Counter()
        self._told: set[int] = set()
        #: The delays whose clocks are running, and since when.
        self._running: list[int] = []
        self._since = 0
        self._paused = False
        self._alarm = QTimer(self, singleShot=True, timerType=Qt.TimerType.PreciseTimer)
        self._alarm.timeout.connect(self._time_the_roll)
        parts.reactions.chosen.connect(self._react)

    @property
    def speaker(self) -> int | None:
        """On a shared screen, whoever has their hand showing, or else whoever the game is waiting for."""
        seat = self._desk.seat
        candidates = (seat.shown, seat.awaited, *self._director.update.seats)
        return next((each for each in candidates if each is not None), None)

    def _react(self, reaction: str) -> None:
        if self._desk.check_link():
            self._client.react(reaction, self.speaker)

    def hear(self, notice: Notice) -> None:
        if isinstance(notice, Update) and notice.fresh:
            self._turn = None
        elif isinstance(notice, Chat) and notice.reaction and self._parts.isVisible():
            self._show_reaction(notice.seat, notice.reaction)

    def _show_reaction(self, seat: int | None, name: str) -> None:
        if seat is not None and 0 <= seat < len(self._director.roster.pawns):
            bubble(self._parts.board, seat, name, _BUBBLE_MS).start()

    def follow(self, *, paused: bool) -> None:
        """After any change on screen. `paused` while a dialog or another screen hides the game."""
        self._paused = paused
        self._time_the_roll()
        update, speaker = self._director.update, self.speaker
        heard = any(action.kind != "slow" for action in listening.listened_for(update.view.rules))
        self._parts.show_chat(not self._client.is_local or (heard and bool(update.seats)))
        if len(update.seats) > 1 and speaker is not None:
            words = translate("{name} says…").format(name=self._director.roster.names[speaker])
            self._parts.chat.setPlaceholderText(words)

    def _time_the_roll(self) -> None:
        """The clock runs only while the roll is one press away."""
        update, view, now = self._director.update, self._desk.view, self.clock()
        self._used.update(dict.fromkeys(self._running, now - self._since))
        if self._turn != (update.game, update.view.turn):
            self._turn, self._used, self._told = (update.game, update.view.turn), Counter(), set()
        self._running, self._since = [], now
        self._alarm.stop()
        if view is None or view.seat is None or self._paused or not self._desk.ready or update.ballot:
            return
        for seconds in listening.delays(view.rules) if moves.ROLL in view.legal else ():
            if self._used[seconds] <= seconds * 1000:
                self._running.append(seconds)
            elif seconds not in self._told:
                self._told.add(seconds)
                self._client.dawdle(view.seat, seconds, view.turn)
        if self._running:
            self._alarm.start(min(seconds * 1000 - self._used[seconds] for seconds in self._running) + 1)
