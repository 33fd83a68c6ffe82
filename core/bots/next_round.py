"""What a rule would do at each player's next draw and roll, were it alone on the table."""

from collections.abc import Iterator
from itertools import cycle

from core import engine, moves
from core.bots.greedy import standing
from core.bots.lookahead import LoadedDie, outcomes
from core.bots.quick_answers import settle
from core.bots.race import FACES, Race
from core.engine.piles import can_draw
from core.engine.triggers import triggered_rows
from core.rule import Rule
from core.state import State

#: In turns: a win that may never come must not outweigh everything else.
_MOST_AT_STAKE = 3.0


class NextRound:
    def __init__(self, state: State, seat: int, race: Race) -> None:
        self._seat, self._race = seat, race
        #: Each with its chance of coming.
        self._moments: list[tuple[float, State]] = []
        state, die = state.copy(), LoadedDie(1)
        state.rules = ()
        for _ in state.squares:
            engine.play(state, state.active, moves.END, die)
            turn = state.copy()
            if can_draw(turn, turn.active):
                engine.play(turn, turn.active, moves.DRAW, die)
                self._moments.append((1.0, turn))
            rolls = outcomes(turn, turn.active, (moves.ROLL,), race)
            self._moments += [(1 / len(rolls), end) for end in rolls if end.winner is None]

    def worth(self, rule: Rule) -> float:
        """To the seat, in turns."""
        total = 0.0
        for chance, before, after in self._firings(rule):
            swing = standing(after, self._seat, self._race) - standing(before, self._seat, self._race)
            total += chance * max(-_MOST_AT_STAKE, min(swing, _MOST_AT_STAKE))
        return total

    def victim(self, rule: Rule) -> int | None:
        """The rival whom it would delay most, if any."""
        turns_left, delays = self._race.turns_left, dict[int, float]()
        for chance, before, after in self._firings(rule):
            player = before.active
            delay = chance * (turns_left(after, player) - turns_left(before, player))
            delays[player] = delays.get(player, 0) + delay
        delayed = [player for player, delay in delays.items() if delay > 0 and player != self._seat]
        return max(delayed, key=delays.__getitem__, default=None)

    def _firings(self, rule: Rule) -> Iterator[tuple[float, State, State]]:
        # One face for each moment, rather than all six, keeps a step of thinking short.
        for (chance, before), face in zip(self._moments, cycle(FACES[1:]), strict=False):
            before.rules = (rule,)
            if triggered_rows(before, before.active, before.moment, 0)[0]:
                after, die = before.copy(), LoadedDie(face)
                engine.play(after, after.active, moves.apply(0), die)
                settle(after, self._race, die)
                yield chance, before, after
