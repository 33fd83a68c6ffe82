"""The stages and their feats."""

from core.journey import Feat, Stage
from core.words.language import Language, marked


def stage_title(language: Language, stage: Stage) -> str:
    return language.say(marked(stage.title, "lesson"))


def stage_idea(language: Language, stage: Stage) -> str:
    return language.say(marked(stage.idea, "lesson"))


def feat_goal(language: Language, feat: Feat) -> str:
    """A short line, with no full stop."""
    say, plural, n = language.say, language.plural, feat.target
    goals = {
        "action": say("Succeed at {count} Actions", count=n),
        "all": say("Lay a rule with All, and set it off"),
        "backward": plural("Climb a ladder backwards", "Climb {n} ladders backwards", n),
        "chain": say("Chain {count} rules in one turn", count=n),
        "cheat": plural("Cheat a rule that sets you back", "Cheat {n} rules that set you back", n),
        "else": say("Lay a rule, and use its ELSE"),
        "evict": say("Push {count} rivals’ rules off the table", count=n),
        "floors": say("Climb {count} ladders in one turn", count=n),
        "leap": say("Move {count} squares in one turn", count=n),
        "pay": plural("Pay for a ladder with tokens", "Pay for {n} ladders with tokens", n),
        "plus": say("Add to a rule with Plus, and set it off"),
        "steal_cards": say("Steal {count} cards", count=n),
        "steal_tokens": say("Steal {count} tokens", count=n),
        "trap": plural("Set a rival back with your own rule", "Set rivals back {n} times with your rules", n),
        "unless": plural("Save yourself with an UNLESS", "Save yourself {n} times with an UNLESS", n),
    }
    return goals[feat.name]
