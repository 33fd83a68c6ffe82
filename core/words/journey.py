"""The stages and their feats."""

from core.journey import Feat, Stage
from core.words.language import Language, marked


def stage_title(language: Language, stage: Stage) -> str:
    return language.say(marked(stage.title, "lesson"))


def stage_idea(language: Language, stage: Stage) -> str:
    return language.say(marked(stage.idea, "lesson"))


def feat_goal(language: Language, feat: Feat) -> str:
    """A short line, with no full stop."""
    return feat.name
