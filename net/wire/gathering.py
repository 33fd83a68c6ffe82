"""The survivors of a lost host find each other, and one heir collects their hands.

Each heir who agrees to go on holds a gathering. Every survivor visits all that it can reach, and says only
whether it agrees. An heir stands back for an earlier one, and for one that cannot reach it. So one is left
to ask for the hands, which nobody else is shown.
"""

import asyncio
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

from net.messages.notices import Cause, Lobby, Update
from net.messages.succession import GoingOn, Heir
from net.storage.credentials import reclaim_key
from net.table import inheriting
from net.table.inheriting import Step
from net.table.timing import Timing
from net.wire import limits, protocol
from net.wire.end import End, GreetingEnd, Transport
from net.wire.protocol import GATHERING, TLS, Bye, Greeting, Ping, ProtocolError

#: How far back a game is taken, at most, to a step that its survivors share.
MAX_STEPS_BACK = 16
_MAX_MESSAGE = 2**18
_LOOK_SECONDS = 0.05


@dataclass(frozen=True, slots=True)
class Present:
    """Each end says this at once, and at each change."""

    game: str
    #: The last step that it saw.
    number: int
    key: str
    agrees: bool = False
    #: It would not wait for the undecided.
    hurries: bool = False


@dataclass(frozen=True, slots=True)
class Gathered:
    """An heir's word to a visitor. The keys are those of all who are there."""

    heir: Present
    agreed: tuple[str, ...] = ()
    undecided: tuple[str, ...] = ()
    #: Once it is to host: the steps at which it wants the visitor's hands.
    steps: tuple[int, ...] = ()


@dataclass(frozen=True, slots=True)
class Brought:
    #: The reclaim secret, which shows whose they are.
    secret: bytes
    steps: tuple[Step, ...]


ToHeir = Present | Brought | Ping | Bye
FromHeir = Greeting | Gathered | Ping | Bye


class Survivor:
    """One seated guest, while its host is away."""

    def __init__(
        self, lobby: Lobby, past: Sequence[Update], secret: bytes, timing: Timing, changed: Callable[[], None]
    ) -> None:
        """`past` ends with the last step that it saw."""
        assert lobby.succession is not None
        self.lobby, self.timing, self.key = lobby, timing, reclaim_key(secret)
        self._succession, self._past, self._secret, self._changed = lobby.succession, past, secret, changed
        self._now = asyncio.get_running_loop().time
        self._agreed_at: float | None = None
        self._hurries = False
        self._stirred_at = self._now()
        #: The gatherings that it visits, by their heirs' keys; those who visit its own.
        self._visits: dict[str, Visit] = {}
        self._visitors: list[Visitor] = []
        self._steps_wanted: tuple[int, ...] = ()
        self._brought_to: Visit | None = None

    @property
    def has_agreed(self) -> bool:
        return self._agreed_at is not None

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
        if self.has_agreed:
            self._hurries = True
        else:
            self._agreed_at = self._stirred_at = self._now()
        for visit in self._visits.values():
            visit.send(self._present())
        self._tell()

    def stir(self) -> None:
        """Somebody else may be about to host, or be hosting."""
        self._stirred_at = self._now()

    def close(self) -> None:
        for end in (*self._visits.values(), *self._visitors):
            end.close(Cause.CONNECTION_LOST)

    # Visiting.

    def may_visit(self, heir: Heir) -> bool:
        """It may answer at several addresses."""
        return heir.key != self.key and heir.key not in self._visits

    def visit(self, transport: Transport, heir: Heir) -> "Visit":
        visit = Visit(transport, self, heir.key)
        if self._visits.setdefault(heir.key, visit) is visit:
            visit.send(self._present())
        else:
            visit.abort()
        return visit

    def hear_heir(self, visit: "Visit", before: Gathered | None) -> None:
        told = visit.told
        if not visit.is_open and self._visits.get(visit.key) is visit:
            del self._visits[visit.key]
        if before is None or not visit.is_open:
            self.stir()
        is_free = not (self._steps_wanted or (self._brought_to and self._brought_to.is_open))
        if told and told.steps and visit.is_open and self.has_agreed and is_free:
            self._brought_to = visit
            visit.send(Brought(self._secret, self._hands_at(told.steps)))
        self._changed()

    def _hands_at(self, steps: Iterable[int]) -> tuple[Step, ...]:
        wanted = {*steps, self._past[-1].number}
        return tuple(Step.of(update) for update in self._past if update.number in wanted)

    # Holding a gathering.

    def receive(self, transport: Transport, table: str) -> "Visitor":
        self._visitors.append(visitor := Visitor(transport, self, table))
        if len(self._visitors) > limits.MAX_NEWCOMERS:
            min(self._visitors, key=lambda each: each.present is not None).abort()
        visitor.greet()
        return visitor

    def expects(self, present: Present) -> bool:
        return present.game == self._past[-1].game and present.key in self._succession.keys

    def hear_visitor(self, visitor: "Visitor", before: Present | None) -> None:
        if not visitor.is_open:
            self._visitors.remove(visitor)
        now = visitor.present if visitor.is_open else None
        if (now and now.agrees) != (before and before.agrees) and not self._is_out_of_patience():
            self.stir()
        if now != before:
            self._tell()

    async def gather(self) -> tuple[Update, dict[str, Sequence[Step]]]:
        """Wait until this heir is to host. Give the step to go on from, and what each has brought."""
        while not self._is_due():  # noqa: ASYNC110 - It turns on the clock as much as on news.
            await asyncio.sleep(_LOOK_SECONDS)
        own = self._past[-MAX_STEPS_BACK:]
        self._steps_wanted, deadline = tuple(each.number for each in own), self._now() + self.timing.gathering
        self._tell()
        while self._keys(agrees=True) - self._brought().keys() and self._now() < deadline:  # noqa: ASYNC110
            await asyncio.sleep(_LOOK_SECONDS)
        brought = self._brought()
        return inheriting.shared_step(own, brought), brought

    def _brought(self) -> dict[str, Sequence[Step]]:
        found: dict[str, Sequence[Step]] = {self.key: self._hands_at(self._steps_wanted)}
        for brought in (each.brought for each in self._visitors if each.brought and each.brought.steps):
            if (key := reclaim_key(brought.secret)) in self._succession.keys:
                found.setdefault(key, brought.steps)
        return found

    def _is_due(self) -> bool:
        agreed, heirs = self._keys(agrees=True), [each.heir for each in self._gatherings()]
        quiet, is_patient = self._now() - self._stirred_at, not self._is_out_of_patience()
        stands_back = any(each.key not in agreed or self._is_ahead(each) for each in heirs)
        if self._brought_to and self._brought_to.is_open:
            return False
        if stands_back and not self._is_out_of_patience(times=2):  # Or else each might wait for the next.
            return False
        if is_patient and self._keys(agrees=False) and not any(each.hurries for each in self._everybody()):
            return False
        all_are_here = inheriting.following(self.lobby) <= {self.key, *agreed}
        is_first = not any(self._is_ahead(each) for each in self._presences())
        return quiet >= (self.timing.gathering / 3 if all_are_here and is_first else self.timing.gathering)

    def _is_out_of_patience(self, times: int = 1) -> bool:
        return self._agreed_at is not None and self._now() - self._agreed_at >= times * self.timing.grace

    def _is_ahead(self, other: Present) -> bool:
        """In the host's order, but after all others if it has missed too much."""
        order = [heir.key for heir in self._succession.heirs]
        last = max(each.number for each in self._everybody() if each.agrees)

        def rank(heir: Present) -> tuple[bool, int]:
            return last - heir.number > MAX_STEPS_BACK, order.index(heir.key)

        return other.agrees and other.key in order and rank(other) < rank(self._present())

    # Who is there.

    def _present(self) -> Present:
        return Present(self._past[-1].game, self._past[-1].number, self.key, self.has_agreed, self._hurries)

    def _presences(self) -> list[Present]:
        return [visitor.present for visitor in self._visitors if visitor.present]

    def _gatherings(self) -> list[Gathered]:
        return [visit.told for visit in self._visits.values() if visit.told]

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


class Visit(End):
    """A survivor's end of its connection to an heir, whose certificate it has checked."""

    incoming, outgoing, max_size = FromHeir, ToHeir, _MAX_MESSAGE

    def __init__(self, transport: Transport, survivor: Survivor, key: str) -> None:
        super().__init__(transport, survivor.timing)
        self._survivor, self.key = survivor, key
        self.told: Gathered | None = None

    def _handle(self, message: FromHeir) -> None:
        if isinstance(message, Gathered):
            if message.heir.key != self.key or not self._survivor.expects(message.heir):
                raise ProtocolError("this is another game", Cause.OTHER_GAME)
            before, self.told = self.told, message
            self._survivor.hear_heir(self, before)

    def _ended(self, cause: Cause | None) -> None:
        self._survivor.hear_heir(self, self.told)


class Visitor(GreetingEnd):
    """The heir's end of it."""

    incoming, outgoing, max_size = ToHeir, FromHeir, _MAX_MESSAGE

    def __init__(self, transport: Transport, survivor: Survivor, table: str) -> None:
        super().__init__(transport, survivor.timing)
        self._survivor, self._table = survivor, table
        self._messages = limits.RateLimit(limits.MESSAGES, self._loop.time)
        self.present: Present | None = None
        self.brought: Brought | None = None

    def greet(self) -> None:
        number = self._survivor.lobby.host_number + 1
        self.send(Greeting(protocol.NAME, protocol.VERSION, self._table, b"", None, (TLS, GATHERING), number))

    def _handle(self, message: ToHeir) -> None:
        if self.fingerprint is None or not self._messages.take():
            raise ProtocolError("no table is open here yet", Cause.CONNECTION_LOST)
        if isinstance(message, Brought):
            self.brought = message
        elif isinstance(message, Present):
            if not self._survivor.expects(message):
                raise ProtocolError("this is another game", Cause.OTHER_GAME)
            before, self.present = self.present, message
            self._survivor.hear_visitor(self, before)

    def _ended(self, cause: Cause | None) -> None:
        self._survivor.hear_visitor(self, self.present)
