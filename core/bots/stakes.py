"""The challenges that are not played out, at a table or in a simulation."""

from core.preview import failure_brings_else
from core.questions import VerdictQuestion
from core.state import State


def is_waived(state: State, question: VerdictQuestion) -> bool:
    """Under All, a whole table would queue for a challenge whose outcome changes nothing."""
    run = state.run
    assert run is not None
    if question.excuse or (failure_brings_else(state) and not run.fell_short):
        return False
    rule = state.rules[run.row]
    effect = rule.effects[run.effect]
    action = rule.laid[effect.place].action
    return effect.everyone and action is not None and action.kind == "challenge"
