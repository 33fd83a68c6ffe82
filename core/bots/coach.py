"""Help for a person: a hint, a rule's odds, and a look back over the game.

Everything here works from views, and can be sent to a worker process. Only `hint` and `review` need one.
"""

from collections.abc import Callable
from random import Random
from typing import NamedTuple

from core.bots.expert import Search
from core.bots.intent import Intent
from core.bots.odds import Bite, Odds, biting_squares, rule_odds
from core.bots.review import Credit, Point, Review, RuleImpact, TurningPoint, review, win_chances
from core.moves import Move
from core.view import View

__all__ = [
    "Bite", "Credit", "Hint", "Odds", "Point", "Review", "RuleImpact", "TurningPoint",
    "biting_squares", "hint", "review", "rule_odds", "win_chances",
]  # fmt: skip


class Hint(NamedTuple):
    move: Move
    #: None for a routine move.
    intent: Intent | None
    #: The asker's chance of winning after this move, among players as good as each other.
    chance: float


def hint(view: View, rng: Random, out_of_time: Callable[[], bool] | None = None) -> Hint:
    """What the expert would do in this seat. The game must be waiting for it."""
    if view.seat is None or view.asked != view.seat:
        raise ValueError("a hint is for the player whom the game is waiting for")
    search = Search(view, rng, out_of_time)
    decision, plan = search.run()
    return Hint(decision.move, decision.intent, search.chance_after(plan))
