"""A bot that plays a client's seats from outside the table, as a person would."""

import asyncio
from collections.abc import Mapping
from contextlib import suppress
from random import Random

from core.levels import BotName
from core.view import View
from net.client import Client
from net.messages import requests
from net.messages.notices import Cause, LinkState, LinkStatus, Notice, Refused, TableRefusal, Update
from net.table import thinking
from net.table.pace import Pace

_UNDONE = "the host has undone moves that it had announced"


class GameLost(Exception):
    """The game cannot be played to its end. The message says why."""


class Autoplayer:
    def __init__(
        self,
        client: Client,
        level: str,
        pace: float | None,
        patience: float,
        rng: Random,
        reasons: Mapping[Cause, str] | None = None,
    ) -> None:
        """Wait `pace` before each move; if None, as long as any people need to follow the last one.

        Give up when the host has been away for `patience` seconds. `reasons` word the ends of a link.
        """
        self._client = client
        self._level = level
        self._pace = pace
        self._patience = patience
        self._rng = rng
        self._reasons = reasons or {}
        self._news, self._link_news = asyncio.Event(), asyncio.Event()
        #: The step that a move has been sent for, and whether the table refused it.
        self._answered: tuple[str, int] | None = None
        self._refused = False
        self._why_lost: str | None = None
        self._last = client.latest
        self._followers, self._time_to_follow = Pace(), 0.0

    async def play(self) -> Update:
        """Until the game is over, and give its last update. Raises `GameLost`."""
        unsubscribe, thinker = self._client.subscribe(self._hear), thinking.Thinker()
        try:
            while True:
                self._news.clear()
                self._link_news.clear()
                update, status = self._last, self._client.status
                if self._why_lost is not None:
                    raise GameLost(self._why_lost)
                if update is not None and update.over:
                    return update
                if status.state is LinkState.CLOSED:
                    raise GameLost(f"the link has ended: {self._reason(status.cause)}")
                if update is not None and (view := self._asked(update)):
                    await self._move(thinker, update, view)
                else:
                    await self._wait(self._patience if status.state is LinkState.RECONNECTING else None)
        finally:
            unsubscribe()
            thinker.close()

    def give_up(self, reason: str) -> None:
        """`play` then raises `GameLost`."""
        self._why_lost = reason
        self._news.set()

    def _reason(self, cause: Cause | None) -> str:
        return self._reasons.get(cause, cause.name.lower().replace("_", " ")) if cause else "closed"

    def _asked(self, update: Update) -> View | None:
        if not self._client.connected or update.ballot or self._answered == (update.game, update.number):
            return None
        return next((view for view in update.views.values() if view.seat == view.asked and view.legal), None)

    async def _move(self, thinker: thinking.Thinker, update: Update, view: View) -> None:
        assert view.seat is not None
        # The others are told that a bot is the character of its pawn.
        name = str(BotName(self._level, update.players[view.seat].pawn))
        move = (
            view.legal[0] if self._refused else (await thinking.decide(thinker, name, view, self._rng)).move
        )
        watched = any(player.is_person for player in update.players)
        pause = (self._time_to_follow if watched else 0) if self._pace is None else self._pace
        with suppress(TimeoutError):
            async with asyncio.timeout(pause):
                await self._link_news.wait()
        # If the link has changed, so may the host, whose steps have other numbers.
        if not self._link_news.is_set():
            self._answered, self._refused = (update.game, update.number), False
            self._client.send(requests.Play(view.seat, move, update.number))

    async def _wait(self, seconds: float | None) -> None:
        try:
            async with asyncio.timeout(seconds):
                await self._news.wait()
        except TimeoutError:
            raise GameLost(f"the host has been away for {seconds:g} seconds") from None

    def _hear(self, notice: Notice) -> None:
        match notice:
            case Update() if self._last is None or not self._last.over:
                if self._last and self._last.game == notice.game and notice.moves < self._last.moves:
                    self.give_up(_UNDONE)
                if notice.fresh:
                    self._answered = None
                self._last = notice
                self._time_to_follow = self._followers.seconds(notice.events, notice.players)
            case Refused(refusal) if refusal is not TableRefusal.STALE:
                self._answered, self._refused = None, True
            case LinkStatus(LinkState.CONNECTED, Cause.HOST_CHANGED):
                self._last = None  # The survivors go on from a step that they share.
            case LinkStatus(moves_lost=True):
                self.give_up(_UNDONE)
        if isinstance(notice, LinkStatus):
            self._link_news.set()
        self._news.set()


def outcome(update: Update) -> dict[str, int | None]:
    """As the command line prints it: seats count from 1, and a stopped game has no winner."""
    return {"winner": None if update.view.winner is None else update.view.winner + 1, "moves": update.moves}
