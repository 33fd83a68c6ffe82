"""The position as the screen shows it, which trails the real one while events are animated."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import takewhile
from typing import NamedTuple

from core import events
from core.cards import Card
from core.rule import Rule
from net.messages.events import AnyEvent
from net.messages.notices import Update


@dataclass
class ShownPosition:
    tokens: list[int]
    hand_sizes: list[int]
    #: Only the hands of this screen's own seats.
    hands: dict[int, list[Card]]
    deck_size: int
    discards: tuple[Card, ...]
    rules: list[Rule]
    spent: int
    cheated: list[int]
    active: int
    #: The active player's last roll this turn; 0 before it.
    face: int

    @classmethod
    def of(cls, update: Update) -> "ShownPosition":
        view = update.view
        return cls(
            list(view.tokens),
            list(view.hand_sizes),
            {seat: list(own.hand) for seat, own in update.views.items()},
            view.deck_size,
            view.discards,
            list(view.rules),
            view.spent,
            list(view.cheated),
            view.active,
            view.last_rolls[view.active] if view.has_rolled else 0,
        )

    def follow(self, event: AnyEvent) -> None:
        """Book-keeping only: every amount comes from the event."""
        match event:
            case events.TurnStarted():
                self.active, self.spent, self.face = event.seat, 0, 0
                self.cheated = [0] * len(self.cheated)
            case events.Rolled() if event.seat == self.active:
                self.face = event.face
            case events.Reshuffled():
                self.deck_size, self.discards = event.count, ()
            case events.Drew():
                self.deck_size -= 1
                self._gain(event.seat, event.card)
            case events.Discarded():
                self._spend(event.seat, event.card)
            case events.CardPassed():
                self._lose(event.giver, event.card)
                self._gain(event.taker, event.card)
            case events.Climbed():
                self.tokens[event.seat] -= event.tokens
            case events.TokensChanged():
                self.tokens[event.seat] += event.change
            case events.TokensPassed():
                self.tokens[event.giver] -= event.count
                self.tokens[event.taker] += event.count
            case events.RuleApplied():
                self.spent |= 1 << event.row
            case events.Cheated():
                self._spend(event.seat, event.card)
                self.cheated[event.seat] |= 1 << event.row
            case events.RuleCreated():
                self.rules.append(event.rule)
                for laid in event.rule.laid:
                    self._lose(event.seat, laid.card)
            case events.RuleExtended():
                self.rules[event.row] = event.rule
                self._spend(event.seat, event.plus)
                for laid in event.rule.laid[-event.added :]:
                    self._lose(event.seat, laid.card)
            case events.RuleRemoved():
                self.discards += self.rules.pop(0).cards()
                self.spent >>= 1
                self.cheated = [rows >> 1 for rows in self.cheated]

    def before(self, since: Sequence[AnyEvent], active: int) -> "ShownPosition":
        """As the turn of `active` began, if these events led from there to here. It has no hands."""
        rules, seats = rules_before(self.rules, since), len(self.tokens)
        then = ShownPosition([0] * seats, [0] * seats, {}, 0, (), rules, 0, [0] * seats, active, 0)
        change = replace(then, tokens=[0] * seats, hand_sizes=[0] * seats, rules=list(rules))
        for event in since:
            change.follow(event)
        then.tokens = [now - more for now, more in zip(self.tokens, change.tokens, strict=True)]
        then.hand_sizes = [now - more for now, more in zip(self.hand_sizes, change.hand_sizes, strict=True)]
        until_empty = list(takewhile(lambda event: not isinstance(event, events.Reshuffled), since))
        then.deck_size = sum(isinstance(event, events.Drew) for event in until_empty)
        # No event says what the discards were before they were shuffled.
        if len(until_empty) == len(since):
            then.deck_size += self.deck_size
            then.discards = self.discards[: len(self.discards) - len(change.discards)]
        return then

    def _gain(self, seat: int, card: Card | None) -> None:
        self.hand_sizes[seat] += 1
        if card is not None and seat in self.hands:
            self.hands[seat].append(card)

    def _lose(self, seat: int, card: Card | None) -> None:
        self.hand_sizes[seat] -= 1
        if card is not None and seat in self.hands:
            self.hands[seat].remove(card)

    def _spend(self, seat: int, card: Card) -> None:
        self._lose(seat, card)
        self.discards += (card,)


def rules_before(rules: Sequence[Rule], since: Sequence[AnyEvent]) -> list[Rule]:
    """The table as it was before these events."""
    table = list(rules)
    for event in reversed(since):
        if isinstance(event, events.RuleCreated):
            table.pop()
        elif isinstance(event, events.RuleExtended):
            table[event.row] = replace(event.rule, laid=event.rule.laid[: -event.added])
        elif isinstance(event, events.RuleRemoved):
            table.insert(0, event.rule)
    return table


class Rerun(NamedTuple):
    """Turns that are over, to watch again: where they began, with no hand, and what happened."""

    position: ShownPosition
    squares: tuple[int, ...]
    events: tuple[AnyEvent, ...]
