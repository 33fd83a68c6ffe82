"""What a stage's second and third stars ask for, judged from a game's public events."""

from collections import Counter
from collections.abc import Sequence

from core import events
from core.board import BACKWARD
from core.bots.features import hurts, is_setback
from core.chain import longest_chain
from core.journey import PLAYER, Stage
from core.journey.setup import laid_out
from core.rule import Rule

#: One of these follows a card that takes effect, and none a card that falls short.
_CHANGES = (events.Walked, events.Discarded, events.CardPassed, events.TokensChanged, events.TokensPassed)


def done(stage: Stage, heard: Sequence[object]) -> tuple[bool, ...]:
    """For each feat, whether these events, from the game's start, achieve it. Only a win earns its star."""
    counts = progress(stage, heard)
    return tuple(count == feat.target for feat, count in zip(stage.feats, counts, strict=True))


def progress(stage: Stage, heard: Sequence[object]) -> tuple[int, ...]:
    """For each feat, how far the player has come, up to its target. It never goes down."""
    deeds = _Deeds(laid_out(stage).rules)
    for event in heard:
        deeds.hear(event)
    deeds.counts["chain"] = longest_chain(heard, PLAYER)
    return tuple(min(deeds.counts[feat.name], feat.target) for feat in stage.feats)


class _Deeds:
    """Counts what the player does, by the name of the feat that asks for it."""

    def __init__(self, rules: Sequence[Rule]) -> None:
        self.counts = Counter[str]()
        self._this_turn = Counter[str]()
        self._rules = list(rules)
        #: The serials of the rules that the player has added to, and not applied since.
        self._extended: set[int] = set()
        #: The rule that has just left to make room for a new one.
        self._pushed_out: Rule | None = None
        #: Of the rule at work: the way that its card leads, and whether that card would set a rival back.
        self._direction, self._trapping = 0, False
        #: Whether it is the player's own, and has yet to set a rival back.
        self._armed = False

    def hear(self, event: object) -> None:
        self._count(event)
        self._follow(event)

    def _count(self, event: object) -> None:
        counts, rules = self.counts, self._rules
        if self._armed and self._trapping and isinstance(event, _CHANGES):
            counts["trap"] += 1
            self._armed = False
        match event:
            case events.Walked(seat, steps=steps) if seat == PLAYER:
                self._in_one_turn("leap", abs(steps))
            case events.Climbed(seat, price=price) if seat == PLAYER:
                self._in_one_turn("leap", 1)
                self._in_one_turn("floors", 1)
                counts["pay"] += price > 0
                counts["backward"] += self._direction == BACKWARD
            case events.TokensPassed(taker=seat, count=count, taken=True) if seat == PLAYER:
                counts["steal_tokens"] += count
            case events.CardPassed(taker=seat, taken=True) if seat == PLAYER:
                counts["steal_cards"] += 1
            case events.Cheated(seat, row) if seat == PLAYER:
                counts["cheat"] += hurts(rules[row])
            case events.Excused(seat, row) | events.Escaped(seat, row) if seat == PLAYER:
                counts["unless"] += hurts(rules[row])
            case events.Judged(seat, done=True) if seat == PLAYER:
                counts["action"] += 1
            case events.RuleCreated(seat) if seat == PLAYER and self._pushed_out:
                counts["evict"] += self._pushed_out.author != PLAYER
            case events.RuleApplied(seat, row) if seat == PLAYER:
                counts["plus"] += rules[row].serial in self._extended
                self._extended.discard(rules[row].serial)
            case events.CardResolving(seat, row, effect) if seat == PLAYER == rules[row].author:
                counts["else"] += effect == rules[row].else_from
                counts["all"] += rules[row].effects[effect].everyone

    def _in_one_turn(self, name: str, count: int) -> None:
        self._this_turn[name] += count
        self.counts[name] = max(self.counts[name], self._this_turn[name])

    def _follow(self, event: object) -> None:
        rules, self._pushed_out = self._rules, None
        match event:
            case events.TurnStarted():
                self._this_turn.clear()
            case events.RuleRemoved(rule):
                del rules[0]
                self._pushed_out = rule
            case events.RuleCreated(rule=rule):
                rules.append(rule)
            case events.RuleExtended(seat, row, rule):
                rules[row] = rule
                if seat == PLAYER:
                    self._extended.add(rule.serial)
            case events.RuleApplied(row=row):
                self._armed = rules[row].author == PLAYER
            case events.Escaped(row=row):
                self._direction = rules[row].offers_roll
            case events.CardResolving(seat, row, effect):
                card = rules[row].effects[effect]
                self._direction, self._trapping = card.direction, seat != PLAYER and is_setback(card)
            case events.RuleEnded():
                self._direction, self._trapping = 0, False
