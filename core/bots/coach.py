"""Help for a person: a hint, and a look back over the game.

Everything here works from views. `hint`, `review` and `best_moves` need a worker process.
"""

from core.bots.advice import Hint, hint
from core.bots.best_moves import BestMove, BestMoves, best_moves
from core.bots.chances import percent, win_chances
from core.bots.prospects import Levels
from core.bots.review import Credit, Point, Review, RuleImpact, TurningPoint, review

__all__ = [
    "BestMove", "BestMoves", "Credit", "Hint", "Levels", "Point", "Review", "RuleImpact", "TurningPoint",
    "best_moves", "hint", "percent", "review", "win_chances",
]  # fmt: skip
