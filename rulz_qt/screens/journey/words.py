"""What the map and the game both say of a stage."""

from core.journey import Stage
from core.words.journey import feat_goal
from core.words.names import pawn_name
from rulz_qt.i18n import language, say
from rulz_qt.preferences import preferences


def star_goals(stage: Stage) -> list[str]:
    return [say("Win the game"), *(feat_goal(language(), feat) for feat in stage.feats)]


def star_line(goal: str, earned: bool) -> str:
    """For a screen reader."""
    return say("{goal}: star earned", goal=goal) if earned else say("{goal}: no star yet", goal=goal)


def borrowed_pawn(stage: Stage, pawn: int) -> str:
    """Empty unless a rival has the player's usual pawn."""
    if all(rival.pawn != preferences.pawn for rival in stage.rivals):
        return ""
    return say("A rival has your pawn, so here you are {pawn}.", pawn=pawn_name(language(), pawn))
