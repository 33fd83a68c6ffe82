"""Actions in a game with no table: the same odds as at one, with none of the show.

tests/net/table/test_same_as_sim.py holds the two equal, but for two things. Here a bot slips only as its turn
starts, never on a rule that it has just laid; and it is offered a slow roll after its roll, in vain.
"""

from collections.abc import Sequence
from random import Random

from core import engine, listening, moves
from core.actions import NOTICED_KINDS, Action
from core.bots import action_skill
from core.bots.stakes import is_waived
from core.chance import Chance
from core.moves import Move
from core.questions import VerdictQuestion
from core.state import State


class Umpire:
    def __init__(self, levels: Sequence[str], chance: Chance, rng: Random) -> None:
        self._levels, self._chance, self._rng = levels, chance, rng
        #: What the active player has been noticed doing this turn.
        self._noticed: list[Action] = []

    def start_turn(self, state: State) -> list[int]:
        """The serials of the rules that catch the player whose turn starts."""
        awaited = listening.listened_for(state.rules)
        self._noticed = (
            action_skill.deeds(self._levels[state.active], state.rules, self._rng) if awaited else []
        )
        if not self._noticed:
            return []
        automatic = filter(listening.is_automatic, state.rules)
        return [rule.serial for rule in automatic if not listening.still_to_notice(rule, self._noticed)]

    def declaration(self, state: State, caught: list[int]) -> Move | None:
        """Takes the next of these that can be declared now out of the list."""
        for row, rule in enumerate(state.rules):
            if rule.serial in caught and not engine.check(state, state.active, moves.declare(row)):
                caught.remove(rule.serial)
                return moves.declare(row)
        return None

    def allows(self, state: State, row: int) -> bool:
        """Whether the active player's try at an IF Action counts."""
        rule = state.rules[row]
        missing = listening.still_to_notice(rule, self._noticed)
        if not listening.can_do_now(missing, has_rolled=state.has_rolled):
            return False
        self._noticed += missing
        return listening.is_automatic(rule) or bool(self._chance.pick(2))

    def verdict(self, state: State, question: VerdictQuestion) -> Move:
        assert state.run is not None
        if is_waived(state, question):
            return moves.DONE
        laid, by_coin = state.rules[state.run.row].laid, False
        for action in filter(None, (laid[place].action for place in question.places)):
            if action.kind in NOTICED_KINDS:
                if question.seat != state.active or action not in self._noticed:
                    return moves.FAILED
            elif action.kind == "challenge":
                level = self._levels[question.seat]
                percent = action_skill.success_percent(level, str(action["name"]), int(action["difficulty"]))
                if any(self._chance.pick(100) >= percent for _ in range(question.times)):
                    return moves.FAILED
            else:
                by_coin = True
        return moves.FAILED if by_coin and not self._chance.pick(2) else moves.DONE
