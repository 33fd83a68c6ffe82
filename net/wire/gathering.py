"""The survivors of a lost host find each other, and one heir collects their hands.

Each heir who agrees to go on holds a gathering. Every survivor visits all that it can reach, and says only
whether it agrees. An heir stands back for an earlier one, and for one that cannot reach it. So one is left
to ask for the hands, which nobody else is shown.
"""

import asyncio
import math
from collections.abc import Callable, Collection, Iterable, Sequence

from net.messages.notices import Cause, Lobby, Update
from net.messages.succession import GoingOn, Heir
from net.storage.credentials import RECLAIM, reclaim_key
from net.table import inheriting
from net.table.inheriting import Step
from net.table.timing import Timing
from net.wire import limits, protocol
from net.wire.end import Transport
from net.wire.protocol import GATHERING, TLS, Greeting, ProtocolError
from net.wire.visits import Brought, Gathered, Present, Visit, Visitor

#: How far back a game is taken, at most, to a step that its survivors share.
MAX_STEPS_BACK = 16
_LOOK_SECONDS = 0.05


class Survivor:
    """One seated guest, while its host is away."""

    def __init__(
        self, lobby: Lobby, past: Sequence[Update], secret: bytes, timing: Timing, changed: Callable[[], None]
    ) -> None:
        """`past` ends with the last step that it saw."""
        assert lobby.succession is not None
        self.lobby, self.timing, self.key = lobby, timing, reclaim_key(secret)
        self._succession, self._past, self._secret, self._changed = lobby.succession, past, secret, changed
        self._loop = asyncio.get_running_loop()
        self._lost_at = self._stirred_at = self._loop.time()
        self._hurries = self._is_closed = False
        #: Runs from when it agrees.
        self._patience: asyncio.TimerHandle | None = None
        #: The gatherings that it visits, by their heirs' keys; those who visit its own.
        self._visits: dict[str, Visit] = {}
        self._visitors: list[Visitor] = []
        self._steps_wanted: tuple[int, ...] = ()
        #: Who has its hands, and until when each heir who has asked is counted on to host.
        self._brought_to: Visit | None = None
        self._counted_on: dict[str, float] = {}

    @property
    def has_agreed(self) -> bool:
        return self._patience is not None

    @property
    def heir(self) -> Heir | None:
        return next((heir for heir in self._succession.heirs if heir.key == self.key), None)

    def offer(self, new_host: Heir | None) -> GoingOn:
        agreed, undecided = self._keys(agrees=True), self._keys(agrees=False)
        for each in self._gatherings():
            agreed, undecided = agreed | set(each.agreed), undecided | set(each.undecided)
        seat = self._succession.keys.index(new_host.key) if new_host else None
        return GoingOn(self.has_agreed, self._seats(agreed), self._seats(undecided - agreed), seat)

    def agree(self) -> None:
        """The second time, or a grace period later, it tells the heirs not to wait for the undecided."""
        if self._is_closed:
            return
        if self.has_agreed:
            self._hurries = True
        else:
            self._patience = self._loop.call_later(self.timing.grace, self.agree)
        for visit in self._visits.values():
            visit.send(self._present())
        self._tell()

    def stir(self) -> None:
        """Somebody else may be about to host, or be hosting."""
        self._stirred_at = self._loop.time()

    def close(self) -> None:
        self._is_closed = True
        if self._patience is not None:
            self._patience.cancel()
        for end in (*self._visits.values(), *self._visitors):
            end.close(Cause.CONNECTION_LOST)

    # Visiting.

    def may_visit(self, heir: Heir) -> bool:
        """It may answer at several addresses."""
        return heir.key != self.key and heir.key not in self._visits

    def visit(self, transport: Transport, heir: Heir) -> Visit:
        visit = Visit(transport, self.timing, self._hear_heir, heir.key)
        if not self._is_closed and self._visits.setdefault(heir.key, visit) is visit:
            visit.send(self._present())
        else:
            visit.abort()
        return visit

    def _hear_heir(self, visit: Visit, told: Gathered | None) -> None:
        if told is None or visit.told is None:
            self.stir()
        if told is not None:
            self._check(told.heir, [visit.key])
            visit.told = told
            if told.steps and self.has_agreed and not (self._steps_wanted or self._awaits_an_heir()):
                self._bring(visit, told.steps)
        elif self._visits.get(visit.key) is visit:
            del self._visits[visit.key]
        self._changed()

    def _bring(self, visit: Visit, steps: Iterable[int]) -> None:
        self._brought_to = visit
        self._counted_on.setdefault(visit.key, self._loop.time() + 2 * self.timing.gathering)
        visit.send(Brought(self._secret, self._hands_at(steps)))

    def _awaits_an_heir(self) -> bool:
        visit = self._brought_to
        return visit is not None and visit.is_open and not self._has_failed(visit)

    def _has_failed(self, visit: Visit) -> bool:
        return self._loop.time() > self._counted_on.get(visit.key, math.inf)

    def _hands_at(self, steps: Iterable[int]) -> tuple[Step, ...]:
        wanted = {*steps, self._past[-1].number}
        return tuple(Step.of(update) for update in self._past if update.number in wanted)

    # Holding a gathering.

    def receive(self, transport: Transport, table: str) -> Visitor:
        number = self.lobby.host_number + 1
        greeting = Greeting(protocol.NAME, protocol.VERSION, table, b"", None, (TLS, GATHERING), number)
        self._visitors.append(visitor := Visitor(transport, self.timing, self._hear_visitor, greeting))
        if self._is_closed:
            visitor.abort()
        elif len(self._visitors) > limits.MAX_NEWCOMERS:
            min(self._visitors, key=lambda each: each.present is not None).abort()
        visitor.greet()
        return visitor

    def _hear_visitor(self, visitor: Visitor, present: Present | None) -> None:
        if present is None:
            self._visitors.remove(visitor)
        else:
            self._check(present, self._succession.keys)
        before, visitor.present = visitor.present, present
        if (present and present.agrees) != (before and before.agrees):
            self.stir()
        if present != before:
            self._tell()

    async def gather(self, has_host: Callable[[], bool]) -> tuple[Update, dict[str, Sequence[Step]]]:
        """Wait until this heir is to host. Give the step to go on from, and what each has brought."""
        self.stir()
        # The limit is for heirs who each wait for the next.
        limit = 2 * (self.timing.grace + self.timing.gathering)
        await self._wait(self._is_due, limit, lambda: has_host() or self._awaits_an_heir())
        own = self._past[-MAX_STEPS_BACK:]
        self._steps_wanted = tuple(each.number for each in own)
        self._tell()
        await self._wait(self._has_all_hands, self.timing.gathering, has_host)
        brought = self._brought()
        return inheriting.shared_step(own, brought), brought

    async def _wait(self, is_ready: Callable[[], bool], limit: float, is_held: Callable[[], bool]) -> None:
        """For at most `limit` seconds in which this program runs, and never ending while it `is_held`."""
        while is_held() or not (is_ready() or limit <= 0):
            before = self._loop.time()
            await asyncio.sleep(_LOOK_SECONDS)
            if (seconds := self._loop.time() - before) > self.timing.heartbeat:
                self.stir()  # It was suspended, and the others may have gone on.
            else:
                limit -= seconds

    def _has_all_hands(self) -> bool:
        """One who has just left may have found the host again."""
        return self._keys(agrees=True) <= self._brought().keys() and self._is_quiet(briefly=True)

    def _brought(self) -> dict[str, Sequence[Step]]:
        found: dict[str, Sequence[Step]] = {self.key: self._hands_at(self._steps_wanted)}
        for brought in (each.brought for each in self._visitors if each.brought and each.brought.steps):
            if (key := reclaim_key(brought.secret)) in self._succession.keys:
                found.setdefault(key, brought.steps)
        return found

    def _is_due(self) -> bool:
        agreed, heirs = self._keys(agrees=True), [each.heir for each in self._gatherings()]
        if any(each.key not in agreed or self._is_ahead(each) for each in heirs):
            return False
        if self._keys(agrees=False) and not any(each.hurries for each in self._everybody()):
            return False
        if self._expected() <= {self.key, *agreed}:
            return self._is_quiet(briefly=not any(map(self._is_ahead, self._presences())))
        # The others may have noticed a silent host one heartbeat later.
        all_have_noticed = self._lost_at + self.timing.heartbeat
        return self._is_quiet() and self._loop.time() >= all_have_noticed + self.timing.gathering

    def _is_quiet(self, *, briefly: bool = False) -> bool:
        return self._loop.time() - self._stirred_at >= self.timing.gathering / (3 if briefly else 1)

    def _is_ahead(self, other: Present) -> bool:
        """In the host's order, but after all others if it has missed too much."""
        order = [heir.key for heir in self._succession.heirs]
        last = max(each.number for each in self._everybody() if each.agrees)

        def rank(heir: Present) -> tuple[bool, int]:
            return last - heir.number > MAX_STEPS_BACK, order.index(heir.key)

        return other.agrees and other.key in order and rank(other) < rank(self._present())

    # Who is there.

    def _check(self, other: Present, keys: Collection[str | None]) -> None:
        if other.game != self._past[-1].game or other.key not in keys:
            raise ProtocolError("this is another game", Cause.OTHER_GAME)

    def _expected(self) -> set[str]:
        """Even those whose link was down: a host that is failing loses its guests one by one."""
        seated = zip(self._succession.keys, self.lobby.players, strict=True)
        keys = {key for key, player in seated if key and key.startswith(RECLAIM) and not player.left}
        return keys - {self._succession.host_key}

    def _present(self) -> Present:
        return Present(self._past[-1].game, self._past[-1].number, self.key, self.has_agreed, self._hurries)

    def _presences(self) -> list[Present]:
        return [visitor.present for visitor in self._visitors if visitor.present]

    def _gatherings(self) -> list[Gathered]:
        return [visit.told for visit in self._visits.values() if visit.told and not self._has_failed(visit)]

    def _everybody(self) -> list[Present]:
        return [self._present(), *self._presences(), *(each.heir for each in self._gatherings())]

    def _keys(self, *, agrees: bool) -> set[str]:
        return {each.key for each in self._presences() if each.agrees == agrees}

    def _seats(self, keys: set[str]) -> tuple[int, ...]:
        return tuple(seat for seat, key in enumerate(self._succession.keys) if key in keys - {self.key})

    def _tell(self) -> None:
        agreed, undecided = (
            (self.key, *sorted(self._keys(agrees=True))),
            tuple(sorted(self._keys(agrees=False))),
        )
        for visitor in self._visitors:
            if visitor.present is not None:
                visitor.send(Gathered(self._present(), agreed, undecided, self._steps_wanted))
        self._changed()
