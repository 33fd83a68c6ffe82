"""What one rule would do if the player triggered it now, be it their draft or a rule of the table."""

from typing import NamedTuple

from core import events, moves
from core.moves import Move
from core.preview import foresee
from core.rule import Rule
from core.view import View
from core.words.language import marked
from core.words.outlook import outlook_text
from core.words.voice import Voice


class RulePreview(NamedTuple):
    #: A clause in the future tense, then a space and a sentence if it could turn out otherwise.
    outcome: str
    proviso: str
    events: tuple[events.Event, ...]


def preview_rule(view: View, trigger: Move, row: int, voice: Voice) -> RulePreview:
    outlook = foresee(view, [trigger, moves.apply(row)])
    start = next(index for index, event in enumerate(outlook.events) if isinstance(event, events.RuleApplied))
    outlook = outlook._replace(events=outlook.events[start:])
    proviso = _proviso(outlook.view.rules[row], outlook.events)
    return RulePreview(
        outlook_text(outlook, voice), proviso and " " + voice.language.say(proviso), tuple(outlook.events)
    )


def _proviso(rule: Rule, foreseen: list[events.Event]) -> str:
    """The first thing that the look ahead took for granted."""
    if rule.offers_action or rule.offers_roll:
        return marked("Its UNLESS may change that.")
    for event in foreseen:
        if isinstance(event, events.Judged) and rule.else_from < len(rule.effects):
            return marked("If you fail, its ELSE applies.")
    return ""
