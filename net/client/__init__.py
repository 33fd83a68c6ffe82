"""The one client that the window and `rulz bot` use, for solo, hot-seat and LAN play alike.

Get one from `net.client.local`, `net.lan.host.Host.client` or `net.lan.guest.join`. An asyncio loop must be
running (in the window, qasync's). The types are in `net.messages`.

    client = local.start(settings, [Player("Ada", 0), Player("", 1, bot="greedy")], path=paths.new_save())
    show(client.latest)                      # already there: fresh, number 0, with the opening roll
    unsubscribe = client.subscribe(listener) # then every later notice, in order
    client.shown(update.number)              # after each update: solo bots wait for this
    client.send(requests.Play(0, moves.ROLL, update.number))

Methods return at once and never call a listener themselves; the answer is an `Update` or a `Refused`.

- A `fresh` update (first, resumed, caught up, undone, rematch) is shown with no animation, and its events
  are the recent past, for the log. Number 0 is a game's very start.
- `views[seat].legal` is what the table will accept. It never holds DONE or FAILED: a `VerdictQuestion` is
  settled by `trial`, `ballot` or the coin. A DECLARE move is the same as a `MakeClaim` about oneself.
- The table applies a lone rule itself for a player with no card and no token (off-turn: no card); their
  `legal` is then empty.
- A person with any card is asked each `CheatQuestion`: on a LAN all at once, and the table keeps their
  answers. With no Cheat the presenter answers ALLOW for them, but only under brisk countdowns.
"""

import asyncio
import errno
from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Callable
from pathlib import Path

from core.files.user_text import clean
from net.messages import requests
from net.messages.notices import (
    MAX_CHAT,
    Cause,
    Chat,
    LinkState,
    LinkStatus,
    Lobby,
    Notice,
    SaveFailed,
    SaveRecovered,
    Update,
)
from net.messages.players import MAX_NAME, Player, people_among
from net.storage.saves import Record
from net.storage.saves.occasion import Occasion

_CHAT_KEPT = 100

Listener = Callable[[Notice], None]


class Link(ABC):
    """The way to a table: in memory, or through a transport."""

    is_local = True
    can_save = False
    host_is_current = True
    #: False for a guest whose link is plain, and for a host that can offer no other.
    is_encrypted = True

    @abstractmethod
    def send(self, request: requests.Request) -> None: ...

    @abstractmethod
    def close(self) -> None: ...

    def save_as(self, path: Path) -> None:
        raise PermissionError(errno.EACCES, "only the computer that runs a table holds its game")

    def note_help(self, seat: int) -> None:  # noqa: B027 - Only a link that saves can remember it.
        pass

    def go_on(self) -> None:  # noqa: B027 - Only a guest can lose its host.
        pass

    def accept_certificate(self, fingerprint: str) -> None:  # noqa: B027
        pass

    async def wait_closed(self) -> None:  # noqa: B027 - Only a link with a socket has anything to wait for.
        pass


class Client:
    def __init__(self, link: Link, record: Callable[[], Record | None] | None = None) -> None:
        self.link = link
        self._record = record
        self._listeners: list[Listener] = []
        self._is_new_here = True
        self._helped: set[int] = set()
        #: None until the game starts, and again in the lobby between two games.
        self.latest: Update | None = None
        #: None in a solo game.
        self.lobby: Lobby | None = None
        self.status = LinkStatus(LinkState.CONNECTED)
        #: Set for as long as saving fails, which may be from before anyone subscribed.
        self.save_failure: SaveFailed | None = None
        self.chat_log: deque[Chat] = deque(maxlen=_CHAT_KEPT)

    @property
    def is_local(self) -> bool:
        """True for solo and hot-seat; False on a LAN, for the host too."""
        return self.link.is_local

    @property
    def can_save(self) -> bool:
        """False for a guest, who never holds the game."""
        return self.link.can_save

    @property
    def host_is_current(self) -> bool:
        """False at a host of the first releases, which knows no `requests.EveningRequest`."""
        return self.link.host_is_current

    @property
    def can_hurry(self) -> bool:
        """Whether bots play on as soon as a move is `shown`, with no other person to lose track of them."""
        update, lobby = self.latest, self.lobby
        if update is None or not people_among(update.players) <= set(update.seats):
            return False
        if self.is_local:
            return bool(update.seats) or self.can_save  # Not a replay, which has controls of its own.
        return self.can_save and lobby is not None and not lobby.spectators

    @property
    def connected(self) -> bool:
        """Whether the table can hear us. If not, requests are dropped."""
        return self.status.state is LinkState.CONNECTED

    @property
    def record(self) -> Record | None:
        """The whole game, for looking back once it is over. A guest has it only then."""
        return None if self._record is None else self._record()

    @property
    def occasion(self) -> Occasion | None:
        """The stage or the day that this game is, if any."""
        return self.record.header.occasion if self.is_local and self.record is not None else None

    @property
    def forbids_help(self) -> bool:
        return self.occasion is not None and self.occasion.forbids_help

    @property
    def helped(self) -> frozenset[int]:
        """Those of its own seats that have had a hint or an undo in this game, even before a resume."""
        saved = () if self.record is None else self.record.helped
        return frozenset(self._helped.union(saved).intersection(self.latest.seats if self.latest else ()))

    def note_help(self, seat: int) -> None:
        """This seat has been shown a hint. No other computer is told."""
        self._helped.add(seat)
        self.link.note_help(seat)

    def subscribe(self, listener: Listener) -> Callable[[], None]:
        """Hear every notice from now on, until the function returned is called."""
        self._listeners.append(listener)

        def unsubscribe() -> None:
            if listener in self._listeners:
                self._listeners.remove(listener)

        return unsubscribe

    def receive(self, notice: Notice) -> None:
        """For the link to call."""
        if self.status.state is LinkState.CLOSED:
            return
        match notice:
            case Update():
                # A lost host's game goes on under another name.
                if self.latest is None or (
                    self.latest.game != notice.game and self.status.cause is not Cause.HOST_CHANGED
                ):
                    self._helped.clear()
                self.latest = notice
            case Lobby():
                self.lobby, self.latest = notice, self.latest if notice.started else None
            case LinkStatus():
                self.status, self._is_new_here = notice, True
            case Chat():
                self.chat_log.append(notice)
            case SaveFailed():
                self.save_failure = notice
            case SaveRecovered():
                self.save_failure = None
        for listener in self._listeners[:]:
            if listener in self._listeners:
                try:
                    listener(notice)
                except Exception as error:
                    # Reported as any uncaught error is, without taking the link down with it.
                    context = {"message": "a client's listener failed", "exception": error}
                    asyncio.get_running_loop().call_exception_handler(context)

    def send(self, request: requests.Request) -> None:
        if self.connected:
            self.link.send(request)

    def shown(self, number: int) -> None:
        """The window has shown all up to this update. Withholding it pauses a solo game, never a LAN one."""
        # A guest says it once, which tells the host that it keeps the table's pace.
        if self.is_local or self.can_hurry or (self._is_new_here and not self.can_save):
            self._is_new_here = False
            self.send(requests.Shown(number))

    def chat(self, text: str, seat: int | None = None) -> None:
        """Speak as this seat; by default, as the client's first."""
        if line := clean(text, MAX_CHAT):
            self.send(requests.Say(line, seat))

    def go_on(self) -> None:
        """Accept `status.going_on`. The link then reaches a new host, or closes with `BECAME_HOST`."""
        self.link.go_on()

    def accept_certificate(self, fingerprint: str) -> None:
        """Trust `status.other_certificate`, and so show the token to its host."""
        self.link.accept_certificate(fingerprint)

    def save_as(self, path: Path) -> None:
        """Write a copy of the game so far, or raise `OSError`. Autosave goes on where it was."""
        self.link.save_as(path)

    def close(self) -> None:
        """Leave. A solo or hosted game can be resumed from its save, and a guest's seat is held."""
        self.status = LinkStatus(LinkState.CLOSED, self.status.cause)
        self._listeners.clear()
        self.link.close()

    async def wait_closed(self) -> None:
        """After `close`: until the host has been told. Only for a program that is about to exit."""
        await self.link.wait_closed()

    # In the lobby.

    def add_player(self, name: str = "", pawn: int = 0, bot: str | None = None) -> None:
        """Seat one more person at this computer or, for the host, a bot. A taken pawn gives a free one."""
        self.send(requests.AddPlayer(Player(clean(name, MAX_NAME), pawn, bot)))

    def edit_player(self, seat: int, name: str, pawn: int, bot: str | None = None) -> None:
        """Change one's own seat or, for the host, a bot's; `bot` is then its new level, if any."""
        self.send(requests.EditPlayer(seat, Player(clean(name, MAX_NAME), pawn, bot)))
