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
#: A bot's turn can be over in a second, and one line must not chase another away.
_TURNS_TO_READ = 4


class Quip(NamedTuple):
    seat: int
    text: str


class Banter:
    def __init__(self, now: Situation) -> None:
        self._now = now
        #: Seeded, so that a replay says the same each time that it is opened.
        self._luck = Random(now.display.update.game)
        #: The turns in which no more is said of thefts.
        self._quiet = range(0)
        #: The lines heard, the latest last.
        self._said: list[str] = []

    def follow(self, event: AnyEvent) -> Quip | None:
        """Call this with each event, as it is shown."""
        match event:
            case events.Won():
                return self._quip([(event.seat, Occasion.WINS)])
            case events.CardPassed(taken=True) | events.TokensPassed(taken=True):
                return self._after_theft(event.taker, event.giver)
        return None

    def _after_theft(self, thief: int, victim: int) -> Quip | None:
        display, quip = self._now.display, None
        turn = display.update.view.turn
        if turn in self._quiet or _people_listen(display.position.rules):
            return None
        if self._luck.random() < _TALKATIVE:
            quip = self._quip([(thief, Occasion.ROBS), (victim, Occasion.IS_ROBBED)])
        self._quiet = range(turn, turn + (_TURNS_TO_READ if quip else 1))
        return quip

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
