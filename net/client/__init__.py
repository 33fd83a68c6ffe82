"""The one client that the window and `rulz bot` use, for solo, hot-seat and LAN play alike.

Get one from `net.client.local`, `net.lan.host.Host.client` or `net.lan.guest.join`. An asyncio loop must be
running (in the window, qasync's). The types are in `net.messages`.

    client = local.start(settings, [Player("Ada", 0), Player("", 1, bot="greedy")], path=paths.new_save())
    show(client.latest)                      # already there: fresh, number 0, with the opening roll
    unsubscribe = client.subscribe(listener) # then every later notice, in order
    client.shown(update.number)              # after each update: solo bots wait for this
    client.move(0, moves.ROLL, update.number)

Methods return at once and never call a listener themselves; the answer is an `Update` or a `Refused`.

- A `fresh` update (first, resumed, caught up, undone, rematch) is shown with no animation, and its events
  are the recent past, for the log. Number 0 is a game's very start.
- `views[seat].legal` is what the table will accept. It never holds DONE or FAILED: a `VerdictQuestion` is
  settled by `trial`, `ballot` or the coin. A DECLARE move is the same as `claim(seat, seat, serial)`.
- The table applies a lone rule itself for a player with no card and no token (off-turn: no card); their
  `legal` is then empty.
- A person with any card is asked each `CheatQuestion`; with no Triche, the window answers ALLOW for them.
  On a LAN the table keeps an ALLOW until the countdown ends, so that the wait is the same for all.
"""

import asyncio
from collections import deque
from collections.abc import Callable
from pathlib import Path
from typing import Protocol

from core.challenges import Answer
from core.moves import Move
from net.messages import requests
from net.messages.notices import (
    MAX_CHAT,
    Chat,
    LinkState,
    LinkStatus,
    Lobby,
    Notice,
    Options,
    SaveFailed,
    SaveRecovered,
    Update,
)
from net.messages.players import MAX_NAME, Player, plain
from net.storage.saves import Record

_CHAT_KEPT = 100

Listener = Callable[[Notice], None]


class Link(Protocol):
    """The way to a table: in memory, or through a transport."""

    @property
    def is_local(self) -> bool: ...

    @property
    def can_save(self) -> bool: ...

    def send(self, request: requests.Request) -> None: ...

    def save_as(self, path: Path) -> None: ...

    def close(self) -> None: ...

    async def wait_closed(self) -> None: ...


class Client:
    def __init__(self, link: Link, record: Callable[[], Record] | None = None) -> None:
        self.link = link
        self._record = record
        self._listeners: list[Listener] = []
        #: None until the game starts.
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
    def connected(self) -> bool:
        """Whether the table can hear us. If not, requests are dropped."""
        return self.status.state is LinkState.CONNECTED

    @property
    def record(self) -> Record | None:
        """The whole game, for looking back once it is over. None for a guest."""
        return None if self._record is None else self._record()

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
                self.latest = notice
            case Lobby():
                self.lobby = notice
            case LinkStatus():
                self.status = notice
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

    def move(self, seat: int, move: Move, number: int) -> None:
        """`number` is that of the update which the person saw, so a double click never plays twice."""
        self.send(requests.Play(seat, move, number))

    def claim(self, by: int, about: int, rule_serial: int) -> None:
        """Say, at any time, that `about` did a rule's IF Action. The table holds it until it is legal."""
        self.send(requests.MakeClaim(by, about, rule_serial))

    def vote(self, seat: int, done: bool) -> None:
        """Was the Action done? The vote stands for each of this client's seats that has yet to vote."""
        ballot = self.latest.ballot if self.latest else None
        self.send(requests.Vote(seat, done, ballot.serial if ballot else 0))

    def start_challenge(self, seat: int, trial: int) -> None:
        """The player is ready for `Update.trial`, whose serial this is: the countdown starts afresh."""
        self.send(requests.StartChallenge(seat, trial))

    def answer_challenge(self, seat: int, trial: int, answer: Answer) -> None:
        self.send(requests.AnswerChallenge(seat, trial, answer))

    def dawdle(self, seat: int, seconds: int, turn: int) -> None:
        """By this computer's clock, the player has been free to roll for as long as a rule listens for."""
        self.send(requests.Dawdle(seat, seconds, turn))

    def react(self, reaction: str, seat: int | None = None) -> None:
        """Like `chat`, with one of `core.actions.REACTIONS`."""
        self.send(requests.Say("", seat, reaction))

    def shown(self, number: int) -> None:
        """The window has shown all up to this update. Withholding it pauses a solo game, never a LAN one."""
        if self.is_local:
            self.send(requests.Shown(number))

    def chat(self, text: str, seat: int | None = None) -> None:
        """Speak as this seat; by default, as the client's first."""
        if line := plain(text, MAX_CHAT):
            self.send(requests.Say(line, seat))

    def stop_game(self, agree: bool = True) -> None:
        """End with no winner, once every person present has asked (`Update.wishes`). False says no."""
        self.send(requests.Stop(agree))

    def rematch(self) -> None:
        """Play again with the same seats: at once for the host or in solo, else when all have asked."""
        self.send(requests.Rematch())

    def undo(self) -> None:
        """Solo only: back to just before a person's last decision. The dice will fall the same."""
        self.send(requests.Undo())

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
        self.send(requests.AddPlayer(Player(plain(name, MAX_NAME), pawn, bot)))

    def edit_player(self, seat: int, name: str, pawn: int, bot: str | None = None) -> None:
        """Change one's own seat or, for the host, a bot's; `bot` is then its new level, if any."""
        self.send(requests.EditPlayer(seat, Player(plain(name, MAX_NAME), pawn, bot)))

    def remove_player(self, seat: int) -> None:
        """Give up one's own seat; the host may empty any. Later seats move up."""
        self.send(requests.RemovePlayer(seat))

    def set_ready(self, ready: bool) -> None:
        self.send(requests.SetReady(ready))

    # For the host.

    def start_game(self) -> None:
        self.send(requests.Start())

    def set_options(self, options: Options) -> None:
        self.send(requests.SetOptions(options))

    def hand_to_bot(self, seat: int) -> None:
        """Let a bot play for an absent player now, without waiting out the grace period."""
        self.send(requests.HandToBot(seat))

    def give_seat(self, seat: int, spectator: int) -> None:
        """Give an absent player's seat to a spectator: how someone who lost their token gets back in."""
        self.send(requests.GiveSeat(seat, spectator))

    def remove_spectator(self, spectator: int) -> None:
        self.send(requests.RemoveSpectator(spectator))
