"""Help for a person: a hint, a rule's odds, and a look back over the game.

Everything here works from views, and `hint`, `review` and `best_moves` need a worker process.
"""

from core.bots.advice import Hint, hint
from core.bots.best_moves import BestMove, BestMoves, best_moves
from core.bots.chances import percent, win_chances
from core.bots.odds import Bite, Odds, biting_squares, rule_odds
from core.bots.prospects import Levels
from core.bots.review import Credit, Point, Review, RuleImpact, TurningPoint, review

__all__ = [
    "BestMove", "BestMoves", "Bite", "Credit", "Hint", "Levels", "Odds", "Point", "Review", "RuleImpact",
    "TurningPoint", "best_moves", "biting_squares", "hint", "percent", "review", "rule_odds", "win_chances",
]  # fmt: skip
