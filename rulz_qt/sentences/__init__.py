"""Everything that the game says about cards, rules and events, as plain text in the current language."""

from rulz_qt.sentences.actions import action_text
from rulz_qt.sentences.explanations import column_help, half_help
from rulz_qt.sentences.intents import advice_text, intent_text, routine_advice_text
from rulz_qt.sentences.names import (
    card_name,
    column_name,
    half_name,
    laid_name,
    level_name,
    name_of,
    pawn_name,
    player_name,
    square_name,
)
from rulz_qt.sentences.narrator import Line, Narrator
from rulz_qt.sentences.outlook import outlook_text
from rulz_qt.sentences.pitfalls import rule_warning
from rulz_qt.sentences.refusals import refusal_text
from rulz_qt.sentences.rules import Phrase, effects_label, rule_sentence, rule_summary, rule_text
from rulz_qt.sentences.voice import Voice

__all__ = [
    "Line",
    "Narrator",
    "Phrase",
    "Voice",
    "action_text",
    "advice_text",
    "card_name",
    "column_help",
    "column_name",
    "effects_label",
    "half_help",
    "half_name",
    "intent_text",
    "laid_name",
    "level_name",
    "name_of",
    "outlook_text",
    "pawn_name",
    "player_name",
    "refusal_text",
    "routine_advice_text",
    "rule_sentence",
    "rule_summary",
    "rule_text",
    "rule_warning",
    "square_name",
]
