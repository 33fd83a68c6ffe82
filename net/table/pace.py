"""How long each event is given, at the normal speed. Windows animate by it, and a LAN table waits by it.

Time goes to what is new: an invention, a rule's first firing, a climb, and whatever concerns a person.
"""

from collections.abc import Collection, Iterable, Sequence
from typing import NamedTuple

from core import events
from core.bits import has
from net.messages import events as table
from net.messages.events import AnyEvent
from net.messages.players import Player


class Beat(NamedTuple):
    """In milliseconds."""

    #: Until the next event starts.
    hold: float
    #: For a picture that stays up while later events go on: a die, a card, a remark.
    lasts: float = 0
    #: Before it starts, since it would take the place of a new rule that is still being read.
    delay: float = 0


class _Times(NamedTuple):
    routine: int
    notable: int
    #: How much longer than that its picture stays.
    lingers: int = 0


_GAIN = _Times(80, 400, 800)
_EXCHANGE = _Times(250, 750, 750)
_WAY_OUT = _Times(500, 1000)
_TALK = _Times(200, 600, 1300)
#: An event that is not here is only told in the log.
_TIMES: dict[type, _Times] = {
    events.TurnStarted: _Times(180, 400),
    events.Drew: _Times(0, 300, 750),
    events.Discarded: _GAIN,
    events.TokensChanged: _GAIN,
    events.CardPassed: _EXCHANGE,
    events.TokensPassed: _EXCHANGE,
    events.Rolled: _Times(330, 500, 600),
    events.Climbed: _Times(750, 750),
    events.Landed: _Times(0, 100),
    events.RuleApplied: _Times(250, 450),
    events.CardResolving: _Times(0, 100),
    events.FellShort: _Times(100, 400),
    events.Judged: _Times(0, 450),
    events.Excused: _WAY_OUT,
    events.Escaped: _WAY_OUT,
    events.Spared: _WAY_OUT,
    events.Cheated: _Times(1000, 1000),
    events.RuleRemoved: _Times(600, 600),
    events.Won: _Times(2000, 2000),
    table.CoinTossed: _Times(600, 1000, 500),
    table.ChallengePlayed: _Times(1000, 2800),
    table.VoteClosed: _Times(600, 600),
    table.BotReacted: _TALK,
    table.BotRemarked: _TALK,
    table.Noticed: _Times(200, 600, 700),
}
#: A walk takes the first, and the second for each square, up to so many squares.
_WALK, _HOP, _MOST_HOPS = _Times(100, 120), _Times(40, 90), 8
_OPENING_ROUND = 2200
#: A new rule stops the game for this long, or for its author, who knows what it says.
_NEW_RULE, _OWN_RULE = 1200, 450
#: It then stays in the spotlight while the game goes on, until there has been time to read it.
_READING, _READING_PER_CARD, _LONGEST_READING = 1200, 500, 4200
_IN_THE_SPOTLIGHT = (
    *(events.RuleCreated, events.RuleExtended, events.RuleRemoved, events.RuleApplied, events.Excused),
    *(events.Cheated, table.ChallengePlayed),
)
#: Each rule of a chain takes this much off the routine that follows, down to the shortest share.
_CHAIN_HASTE, _SHORTEST_SHARE = 0.06, 0.6
#: For one move, which a rule with many doubles fills with thousands of events.
_LONGEST_MOVE = 9000


def people_among(players: Iterable[Player]) -> set[int]:
    return {seat for seat, player in enumerate(players) if player.bot is None}


class Pace:
    """It must be given every event of a game in order, since it remembers which rules have fired."""

    def __init__(self) -> None:
        #: The rows that have fired since they were laid or added to.
        self._fired = 0
        self._is_first_firing = False
        self._chain = 0
        #: The row of the last new rule, and the time that its readers still need.
        self._newest, self._unread = -1, 0.0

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
        is_same_rule = isinstance(event, events.RuleApplied) and event.row == self._newest
        delay = self._unread if isinstance(event, _IN_THE_SPOTLIGHT) and not is_same_rule else 0
        hold, lingers = self._times(event, people, you)
        if isinstance(event, events.RuleCreated | events.RuleExtended):
            cards = event.added if isinstance(event, events.RuleExtended) else len(event.rule.laid)
            reading = min(_READING + _READING_PER_CARD * cards, _LONGEST_READING)
            self._newest, self._unread = event.row, 0 if event.seat == you else reading - hold
        elif isinstance(event, events.TurnStarted) and event.seat in people:
            self._unread = 0  # They have all the time that they like.
        else:
            self._unread = max(0, self._unread - delay - hold)
        return Beat(hold, hold + lingers, delay)

    def _times(self, event: AnyEvent, people: Collection[int], you: int | None) -> tuple[float, float]:
        """Its hold, and how much longer its picture stays."""
        notable = self._is_first_firing or any(seat in people for seat in _concerned(event))
        match event:
            case events.OpeningRolled():
                return _OPENING_ROUND * len(event.rounds), 0
            case events.TurnStarted() if event.seat == you:
                return 0, 0
            case events.RuleCreated() | events.RuleExtended():
                return _OWN_RULE if event.seat == you else _NEW_RULE, 0
            case events.Walked():
                hops = min(abs(event.steps), _MOST_HOPS)
                return self._hold(_WALK, notable) + hops * self._hold(_HOP, notable), 0
        times = _TIMES.get(type(event), _Times(0, 0))
        return self._hold(times, notable), times.lingers

    def _hold(self, times: _Times, notable: bool) -> float:
        if notable or times.routine == times.notable:
            return times.notable
        return times.routine * max(_SHORTEST_SHARE, 1 - _CHAIN_HASTE * max(0, self._chain - 1))

    def _follow(self, event: AnyEvent) -> None:
        match event:
            case events.TurnStarted():
                self._chain, self._is_first_firing = 0, False
            case events.RuleApplied(row=row):
                self._is_first_firing = not has(self._fired, row)
                self._fired |= 1 << row
                self._chain += 1
            case events.RuleEnded():
                self._is_first_firing = False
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
