"""What some turns came to for each player, and what each of them did to the reader."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from enum import Enum, auto

from core import events
from core.cards import TAKINGS, Card, Half
from core.chain import Chain
from core.events import TokenCause
from core.words.deeds import Handled, deed_of
from core.words.effects import CARD_HALVES
from net.messages.events import AnyEvent, PlayedFor, TimedOut


class Change(Enum):
    """In the reader's cards or tokens."""

    ROBBED = auto()
    DUMPED = auto()
    GAVE = auto()
    DISCARDED = auto()
    LOST = auto()
    GIVEN = auto()
    STOLE = auto()
    DREW = auto()
    GAINED = auto()


@dataclass
class Journey:
    #: Forward, less those backward.
    steps: int = 0
    climbed: bool = False
    #: None if the pawn has not moved.
    end: int | None = None

    def follow(self, event: events.Walked | events.Climbed) -> None:
        self.end = event.end
        if isinstance(event, events.Walked):
            self.steps += event.steps
        else:
            self.climbed = True


@dataclass
class Doings:
    """One player's. Rules are counted from the table's first row as the turns began."""

    invented: list[int] = field(default_factory=list)
    amended: list[int] = field(default_factory=list)
    cheated: list[int] = field(default_factory=list)
    #: All that they laid or set off, in order.
    rules: list[int] = field(default_factory=list)
    #: How many they set off in their own turn.
    chain: int = 0
    journey: Journey = field(default_factory=Journey)
    #: Gained less lost, since their last climb if there was one.
    tokens: int = 0
    #: From anyone but the reader, by half and victim.
    thefts: Counter[tuple[Half, int]] = field(default_factory=Counter)
    won: bool = False
    #: A bot played in their place, for all of it or for some.
    by_bot: bool = False
    #: What they did to the reader. A card that is not to be named is None.
    your_cards: defaultdict[Change, list[Card | None]] = field(default_factory=lambda: defaultdict(list))
    your_tokens: Counter[Change] = field(default_factory=Counter)
    your_journey: Journey = field(default_factory=Journey)

    def note(self, change: Change, deed: Handled) -> None:
        if deed.half in CARD_HALVES:
            self.your_cards[change] += deed.cards or [None] * deed.amount
        else:
            self.your_tokens[change] += deed.amount


class Tally:
    """A rule's effects on the reader are the doing of whoever set it off, who may be the reader."""

    def __init__(self, happened: Iterable[AnyEvent], active: int, reader: int | None) -> None:
        self.doings: defaultdict[int, Doings] = defaultdict(Doings)
        #: How many rules have left the table.
        self.removed = 0
        self._reader = reader
        self._applied_by: int | None = None
        chain = Chain(active)
        for event in happened:
            chain = chain.after(event)
            if chain.rules:
                self.doings[chain.seat].chain = len(chain.rules)
            self._follow_rules(event)
            self._follow_player(event)
            if self._applied_by is not None:
                self._follow_reader(event, self.doings[self._applied_by])

    def _follow_rules(self, event: AnyEvent) -> None:
        match event:
            case events.RuleRemoved():
                self.removed += 1
            case events.RuleCreated():
                self.doings[event.seat].invented.append(self._involve(event.seat, event.row))
            case events.RuleExtended():
                self.doings[event.seat].amended.append(self._involve(event.seat, event.row))
            case events.Cheated():
                self.doings[event.seat].cheated.append(self._involve(event.seat, event.row))
            case events.RuleApplied(seat=seat):
                self._involve(seat, event.row)
                self._applied_by = seat
            case events.RuleEnded():
                self._applied_by = None

    def _involve(self, seat: int, row: int) -> int:
        self.doings[seat].rules.append(row + self.removed)
        return row + self.removed

    def _follow_player(self, event: AnyEvent) -> None:
        match event:
            case events.Walked():
                self.doings[event.seat].journey.follow(event)
            case events.Climbed():
                self.doings[event.seat].journey.follow(event)
                self.doings[event.seat].tokens = 0
            case events.TokensChanged():
                self.doings[event.seat].tokens += event.change
            case events.TokensPassed():
                self.doings[event.giver].tokens -= event.count
                self.doings[event.taker].tokens += event.count
            case events.Won():
                self.doings[event.seat].won = True
            case PlayedFor() | TimedOut():
                self.doings[event.seat].by_bot = True
        match deed_of(event):
            case Handled(seat, Half.TAKE_CARD | Half.TAKE_TOKEN as half, amount, int(victim)):
                if self._reader not in (seat, victim):
                    self.doings[seat].thefts[half, victim] += amount

    def _follow_reader(self, event: AnyEvent, by: Doings) -> None:
        reader = self._reader
        match deed := deed_of(event):
            case Handled(other=int(other)) if other == reader:
                self.doings[deed.seat].note(Change.ROBBED if deed.half in TAKINGS else Change.GIVEN, deed)
            case _ if deed is None or deed.seat != reader:
                pass
            case Handled(other=None):
                by.note(Change.DREW, deed)
            case Handled():
                by.note(Change.STOLE if deed.half in TAKINGS else Change.GAVE, deed)
            case events.Discarded():
                by.your_cards[Change.DISCARDED].append(deed.card)
            case events.TokensChanged(cause=TokenCause.DUMPED):
                by.your_tokens[Change.DUMPED] -= deed.change
            case events.TokensChanged():
                by.your_tokens[Change.GAINED if deed.change > 0 else Change.LOST] += abs(deed.change)
            case events.Walked() | events.Climbed():
                by.your_journey.follow(deed)
