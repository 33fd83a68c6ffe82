"""How long each event is given, at the normal speed. Windows animate by it, and a LAN table waits by it.

Time goes to what is new: an invention, a rule's first firing, a climb, and whatever concerns a person.
"""

from collections.abc import Collection, Iterable, Sequence
from typing import NamedTuple

from core import events
from core.bits import has
from net.messages import events as table
from net.messages.events import AnyEvent
from net.messages.players import Player, people_among


class Beat(NamedTuple):
    """In milliseconds."""

    #: Until the next event starts.
    hold: float
    #: For a picture that stays up while later events go on: a die, a card, a remark.
    lasts: float = 0
    #: Before it starts, since it would take the place of something that has not had its time.
    delay: float = 0


class _Times(NamedTuple):
    routine: int
    #: When it is a person's doing, or their loss or gain.
    notable: int
    #: How much longer than either its picture stays.
    lingers: int = 0


_GAIN = _Times(40, 350, 900)
_EXCHANGE = _Times(120, 600, 900)
_WAY_OUT = _Times(350, 900)
_TALK = _Times(100, 600, 1400)
#: An event that is not here is only told in the log.
_TIMES: dict[type, _Times] = {
    events.TurnStarted: _Times(140, 400),
    events.Drew: _Times(0, 300, 750),
    events.Discarded: _GAIN,
    events.TokensChanged: _GAIN,
    events.CardPassed: _EXCHANGE,
    events.TokensPassed: _EXCHANGE,
    events.Rolled: _Times(280, 500, 520),
    events.Climbed: _Times(620, 620),
    events.RuleApplied: _Times(180, 450),
    events.CardResolving: _Times(0, 100),
    events.FellShort: _Times(0, 300),
    events.Judged: _Times(0, 400),
    events.Excused: _WAY_OUT,
    events.Escaped: _WAY_OUT,
    events.Spared: _WAY_OUT,
    events.Cheated: _Times(650, 650),
    events.RuleRemoved: _Times(600, 600),
    events.Won: _Times(2000, 2000),
    table.CoinTossed: _Times(550, 1000, 500),
    table.ChallengePlayed: _Times(900, 2800),
    table.VoteClosed: _Times(1400, 1400),
    table.AccusationAnswered: _Times(600, 600),
    table.BotReacted: _TALK,
    table.BotRemarked: _TALK,
    table.Noticed: _Times(60, 600, 850),
}
#: A walk takes the first, and the second for each square, up to so many squares.
_WALK, _HOP, _MOST_HOPS = _Times(80, 200), _Times(30, 100), 8
#: From routine (0) to notable (1): a rule's first firing, and the steps of another's rule on a person.
_FAIRLY_NOTABLE = 0.3
_STEPS = (events.CardResolving, events.Walked, events.FellShort)
_OPENING_ROUND = 2200
#: Any shorter, and a turn with nothing but a draw and a roll goes unseen.
_SHORTEST_TURN = 1100
#: A new rule stops the game for this long, or for its author, who knows what it says.
_NEW_RULE, _OWN_RULE = 1000, 450
#: It then stays in the spotlight while the game goes on, until there has been time to read it.
_READING, _READING_PER_CARD, _LONGEST_READING = 1200, 450, 4000
_IN_THE_SPOTLIGHT = (
    *(events.RuleCreated, events.RuleExtended, events.RuleRemoved),
    *(events.Excused, events.Cheated, table.ChallengePlayed),
)
#: Each rule of a chain takes this much off the routine that follows, down to the shortest share.
_CHAIN_HASTE, _SHORTEST_SHARE = 0.08, 0.6
#: For one move, which a rule with many doubles fills with thousands of events.
_LONGEST_MOVE = 9000


class Pace:
    """It must be given every event of a game in order, since it remembers which rules have fired."""

    def __init__(self) -> None:
        #: The rows that have fired since they were laid or added to.
        self._fired = 0
        #: The seat that set off the rule at work, if there is one, and whether it has never fired before.
        self._applied_to: int | None = None
        self._is_first_firing = False
        self._chain = 0
        #: The row of the last new rule, and the time that its readers still need.
        self._newest, self._unread = 0, 0.0
        self._left_of_turn = 0.0

    def beats(self, move: Sequence[AnyEvent], people: Collection[int], you: int | None = None) -> list[Beat]:
        """One for each event of an update. `you` is the reader's seat, if they have just one."""
        beats = [self._beat(event, people, you) for event in move]
        share = _LONGEST_MOVE / max(_LONGEST_MOVE, sum(beat.hold for beat in beats))
        return [beat._replace(hold=beat.hold * share) for beat in beats]

    def seconds(self, move: Sequence[AnyEvent], players: Iterable[Player]) -> float:
        """How long an update takes to watch."""
        return sum(beat.delay + beat.hold for beat in self.beats(move, people_among(players))) / 1000

    def _beat(self, event: AnyEvent, people: Collection[int], you: int | None = None) -> Beat:
        self._follow(event)
        delay = self._unread if self._takes_the_spotlight(event, people) else 0
        hold, lingers = self._times(event, people, you)
        if isinstance(event, events.TurnStarted):
            delay = max(delay, self._left_of_turn)
            self._left_of_turn = 0 if event.seat in people else _SHORTEST_TURN - hold
        else:
            self._left_of_turn -= delay + hold
        if isinstance(event, events.RuleCreated | events.RuleExtended):
            cards = event.added if isinstance(event, events.RuleExtended) else len(event.rule.laid)
            reading = min(_READING + _READING_PER_CARD * cards, _LONGEST_READING)
            self._newest, self._unread = event.row, 0 if event.seat == you else reading - hold
        else:
            self._unread = max(0, self._unread - delay - hold)
        return Beat(hold, hold + lingers, delay)

    def _takes_the_spotlight(self, event: AnyEvent, people: Collection[int]) -> bool:
        match event:
            case events.TurnStarted():
                return event.seat in people or has(self._fired, self._newest)
            case events.RuleApplied():
                return event.row != self._newest
        return isinstance(event, _IN_THE_SPOTLIGHT)

    def _times(self, event: AnyEvent, people: Collection[int], you: int | None) -> tuple[float, float]:
        """Its hold, and how much longer its picture stays."""
        weight = self._weight(event, people)
        match event:
            case events.OpeningRolled():
                return _OPENING_ROUND * len(event.rounds), 0
            case events.TurnStarted() if event.seat == you:
                return 0, 0
            case events.RuleCreated() | events.RuleExtended():
                return _OWN_RULE if event.seat == you else _NEW_RULE, 0
            case events.Walked():
                hops = min(abs(event.steps), _MOST_HOPS)
                return self._hold(_WALK, weight) + hops * self._hold(_HOP, weight), 0
        times = _TIMES.get(type(event), _Times(0, 0))
        return self._hold(times, weight), times.lingers

    def _weight(self, event: AnyEvent, people: Collection[int]) -> float:
        seats = [seat for seat in _concerned(event) if seat in people]
        if seats and not (isinstance(event, _STEPS) and self._applied_to not in (None, *seats)):
            return 1
        return _FAIRLY_NOTABLE if seats or self._is_first_firing else 0

    def _hold(self, times: _Times, weight: float) -> float:
        if weight or times.routine == times.notable:
            return times.routine + (times.notable - times.routine) * weight
        return times.routine * max(_SHORTEST_SHARE, 1 - _CHAIN_HASTE * max(0, self._chain - 1))

    def _follow(self, event: AnyEvent) -> None:
        match event:
            case events.TurnStarted():
                self._chain = 0
            case events.RuleApplied(seat=seat, row=row):
                self._applied_to, self._is_first_firing = seat, not has(self._fired, row)
                self._fired |= 1 << row
                self._chain += 1
            case events.RuleEnded():
                self._applied_to, self._is_first_firing = None, False
            case events.RuleExtended(row=row):
                self._fired &= ~(1 << row)
            case events.RuleRemoved():
                self._fired >>= 1


def _concerned(event: AnyEvent) -> tuple[int | None, ...]:
    match event:
        case events.CardPassed() | events.TokensPassed():
            return event.giver, event.taker
        case table.ChallengePlayed():
            return event.seat, event.rival
    return (getattr(event, "seat", None),)
