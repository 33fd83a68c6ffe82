"""What the characters say when they rob, are robbed or win.

Each reader works it out from the events being shown. It never reaches the table, so it sets no rule off.
"""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from core import events, listening
from core.actions import is_refereed
from core.columns import Column
from core.rule import Rule
from core.words.characters import Occasion, lines_for
from net.messages.events import AnyEvent
from net.presenter.situation import Situation

#: The share of thefts that get a word. A win always does.
_TALKATIVE = 0.6


class Quip(NamedTuple):
    seat: int
    text: str


class Banter:
    def __init__(self, now: Situation) -> None:
        self._now = now
        #: Seeded, so that a replay says the same each time that it is opened.
        self._luck = Random(now.display.update.game)
        #: The turn of the last theft: a chain of them gets one word at most.
        self._theft_turn: int | None = None
        #: The lines heard, the latest last.
        self._said: list[str] = []

    def follow(self, event: AnyEvent) -> Quip | None:
        """Call this with each event, as it is shown."""
        turn = self._now.display.update.view.turn
        match event:
            case events.Won():
                return self._quip([(event.seat, Occasion.WINS)])
            case events.CardPassed(taken=True) | events.TokensPassed(taken=True) if turn != self._theft_turn:
                self._theft_turn = turn
                if self._luck.random() < _TALKATIVE and not _people_listen(self._now.display.position.rules):
                    return self._quip([(event.taker, Occasion.ROBS), (event.giver, Occasion.IS_ROBBED)])
        return None

    def _quip(self, speakers: list[tuple[int, Occasion]]) -> Quip | None:
        now = self._now
        players, rules = now.display.update.players, now.display.position.rules
        speakers = [(seat, why) for seat, why in speakers if players[seat].bot and not players[seat].stand_in]
        if not (now.bot_talk and speakers):
            return None
        seat, occasion = self._luck.choice(speakers)
        # A forbidden word that went unpunished would look like a fault in the rule.
        lines = lines_for(now.language, players[seat].pawn, occasion)
        lines = [line for line in lines if not listening.in_chat(rules, line, "")]
        fresh = [line for line in lines if line not in self._said]
        if fresh:
            line = self._luck.choice(fresh)
        elif len(lines) > 1:
            line = min(lines, key=self._said.index)
            self._said.remove(line)
        else:
            return None
        self._said.append(line)
        return Quip(seat, line)


def _people_listen(rules: Sequence[Rule]) -> bool:
    """Whether an IF is for the players to judge, such as "complains": any line might seem to do it."""
    return not all(is_refereed(action) for rule in rules for action in listening.actions_in(rule, Column.IF))
