"""What the map and the game both say of a stage."""

from core.journey import Stage
from core.words.journey import feat_goal
from rulz_qt.i18n import language, say


def star_goals(stage: Stage) -> list[str]:
    return [say("Win the game"), *(feat_goal(language(), feat) for feat in stage.feats)]


def star_line(goal: str, earned: bool) -> str:
    """For a screen reader."""
    return say("{goal}: star earned", goal=goal) if earned else say("{goal}: no star yet", goal=goal)
