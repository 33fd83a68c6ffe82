"""The moves that a table makes for its bots. A slow bot thinks a few moves ahead of what is being shown."""

import asyncio
import logging
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import NamedTuple

from core import engine, moves
from core.bits import members
from core.bots import Decision
from core.engine.triggers import must_apply
from core.levels import DEFAULT_LEVEL, is_slow
from core.moves import Kind, Move
from core.questions import CheatQuestion, RuleQuestion
from core.state import State
from core.view import View, view_of
from net.messages.events import AnyEvent, BotIntent
from net.messages.notices import Claim
from net.table import thinking
from net.table.game import Game
from net.table.judge import Judge
from net.table.people import People

_log = logging.getLogger(__name__)

#: Enough to think through an end of turn and a draw, which take no time to show, during the move before.
_MOVES_AHEAD = 3


class _Thought(NamedTuple):
    level: str
    view: View
    decision: asyncio.Task[Decision]


class BotMoves:
    def __init__(self, game: Game, judge: Judge, people: People) -> None:
        self._game, self._judge, self._people = game, judge, people
        self._thinker = thinking.Thinker()
        #: By the number of moves played before it, which with the view is all that a decision depends on.
        self._thoughts: dict[int, _Thought] = {}
        #: A thought that is overtaken is left to end: stopping it would cost the worker.
        self._tasks: set[asyncio.Task[object]] = set()

    def get_ready(self) -> None:
        """Start the worker now, so that the first bot to need it does not keep everybody waiting."""
        if self._has_slow_bot() and not self._game.over:
            self._keep(asyncio.create_task(thinking.get_ready(self._thinker, self._game.state.settings)))

    def close(self) -> None:
        for task in self._tasks:
            task.cancel()
        self._thinker.close()

    async def decide(self, seat: int, level: str) -> Decision:
        return await self._decide(self._game, self._judge, seat, level)

    def play(self, seat: int, decision: Decision, before: Sequence[AnyEvent] = ()) -> None:
        _play(self._game, self._judge, seat, decision, before)

    @contextmanager
    def thinking_ahead(self, seat: int, decision: Decision) -> Iterator[None]:
        """While this move waits to be played, work out those that would follow it."""
        task = asyncio.create_task(self._think_ahead(seat, decision))
        try:
            yield
        finally:
            task.cancel()

    async def _think_ahead(self, seat: int, decision: Decision) -> None:
        if not self._has_slow_bot():
            return
        game = self._game.rehearsal()
        judge = Judge(game, self._people)
        for _ in range(_MOVES_AHEAD):
            _play(game, judge, seat, decision)
            while not game.over and judge.step():
                pass
            asked = game.state.asked
            if asked is None or judge.ballot or judge.referee.trial or not game.is_foreseeable:
                return
            if lone := lone_rule(game.state):
                seat, decision = asked, Decision(lone)
            elif level := self._people.level_playing(asked):
                seat, decision = asked, await self._decide(game, judge, asked, level)
            else:
                return

    async def _decide(self, game: Game, judge: Judge, seat: int, level: str) -> Decision:
        view = view_of(game.state, seat)
        view = view._replace(legal=judge.allowed(seat, view.legal))
        is_overseen = self._people.is_watched and not self._people.is_private
        if is_slow(level) and is_overseen and isinstance(view.question, CheatQuestion):
            level = DEFAULT_LEVEL  # A search would take long enough to show that it holds a Cheat.
        thought = self._thoughts.get(game.ledger.moves)
        if thought is None or (thought.level, thought.view) != (level, view):
            thinks = thinking.decide(self._thinker, level, view, game.bot_luck(), not game.is_daily)
            task = asyncio.create_task(thinks)
            self._keep(task)
            played = self._game.ledger.moves
            self._thoughts = {at: each for at, each in self._thoughts.items() if at >= played}
            thought = self._thoughts[game.ledger.moves] = _Thought(level, view, task)
        decision = await asyncio.shield(thought.decision)
        move = decision.move
        building = move.kind in (Kind.CREATE, Kind.PLUS)
        if engine.check(game.state, seat, move) or not (building or move in view.legal):
            _log.error("the %s bot chose a move that is not allowed: %s", level, move)
            return Decision(view.legal[0])
        if move == moves.ALLOW and isinstance(view.question, CheatQuestion):
            return Decision(move)  # A reason not to cheat would show that it could have.
        return decision

    def _has_slow_bot(self) -> bool:
        return any(
            is_slow(self._people.level_playing(seat) or "") for seat in range(len(self._people.players))
        )

    def _keep(self, task: asyncio.Task[object]) -> None:
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)


def _play(game: Game, judge: Judge, seat: int, decision: Decision, before: Sequence[AnyEvent] = ()) -> None:
    move = decision.move
    events = [*before, BotIntent(seat, decision.intent)] if decision.intent else before
    if move.kind is Kind.DECLARE:
        judge.claim(Claim(seat, seat, game.state.rules[move.row].serial), events)
    else:
        game.play(seat, move, events)


def lone_rule(state: State) -> Move | None:
    """The move of a player whom everyone can see has no choice."""
    question, seat = state.question, state.asked
    if seat is None or state.hands[seat]:
        return None
    if isinstance(question, RuleQuestion):
        rows = question.rows
    elif question is None and must_apply(state) and not state.tokens[seat]:
        rows = state.triggered
    else:
        return None
    first, *others = members(rows)
    return None if others else moves.apply(first)
