"""Everything that the engine can name has a wording of its own."""

import pytest

from core import actions, bots, sets
from core.bots.intent import Aim, Intent
from core.cards import Card, Half
from core.columns import Column
from core.refusal import Refusal
from core.rule import Laid
from core.words.actions import action_text
from core.words.explanations import column_help, half_help
from core.words.intents import advice_text, intent_text
from core.words.names import (
    card_name,
    column_name,
    half_name,
    laid_name,
    level_name,
    pawn_name,
    player_name,
    square_name,
)
from core.words.refusals import refusal_text
from core.words.voice import Voice
from tests.support.samples import ACTIONS, NAMES, assert_clean

IDEAS = [actions.idea(name) for name in actions.SLIPS + actions.FEATS]


@pytest.mark.parametrize(
    ("word", "things"),
    [
        (half_name, Half),
        (half_help, Half),
        (column_name, Column),
        (column_help, Column),
        (refusal_text, Refusal),
        (action_text, IDEAS),
        (pawn_name, range(6)),
    ],
)
def test_each_has_its_own_words(language, word, things):
    texts = [word(language, thing) for thing in things]
    for text in texts:
        assert_clean(text, language)
    assert len(set(texts)) == len(texts)


def test_every_kind_of_action_is_worded(language):
    assert {action.kind for action in ACTIONS} == actions.KINDS.keys()
    for action in ACTIONS:
        assert_clean(action_text(language, action), language)


def test_every_level_is_named(language):
    assert [level for level in bots.LEVELS if level_name(language, level) == level] == []


@pytest.mark.parametrize("column", Column)
def test_every_half_is_explained_in_every_column(language, column):
    for half in Half:
        assert_clean(half_help(language, half, column), language)


def test_help_says_why_a_card_cannot_go_in_a_column(language):
    assert half_help(language, Half.X2, Column.IF) == refusal_text(language, Refusal.MODIFIER_IN_CONDITION)
    assert half_help(language, Half.CHEAT, Column.THEN) == refusal_text(language, Refusal.NEVER_LAID)


@pytest.mark.parametrize("you", [None, 0])
def test_every_aim_is_worded(language, you):
    voice = Voice(language, NAMES, you)
    intents = [Intent(aim, seat=0, row=2, amount=2) for aim in Aim]
    for texts in (
        {intent_text(intent, voice, 1) for intent in intents},
        {advice_text(intent, voice) for intent in intents},
    ):
        assert len(texts) == len(Aim)
        for text in texts:
            assert_clean(text, language)
            assert you is None or "Alice" not in text


def test_intents(language, pick):
    voice = Voice(language, NAMES, 0)
    assert intent_text(Intent(Aim.SLOW, seat=0), voice, 1) == pick(
        "Bot Hibou wants to slow you down.", "Bot Hibou veut vous ralentir."
    )
    assert advice_text(Intent(Aim.DODGE, row=2), voice) == pick(
        "The idea is to escape rule 3.", "Le but est d’échapper à la règle 3."
    )


def test_names(language, pick):
    board = sets.standard().board
    assert player_name(language, "", 1, True) == pick("Bot Owl", "Bot Hibou")
    assert player_name(language, " ", 3, False) == pick("Frog", "Grenouille")
    assert player_name(language, "zoé", 3, True) == "zoé"
    assert card_name(language, Card(Half.CHEAT, Half.THREE)) == pick("Cheat / Score 3", "Triche / Score 3")
    assert laid_name(language, Laid(Column.THEN, Half.RED, -1)) == pick("Red, backward", "Rouge, en arrière")
    laugh = Laid(Column.IF, Half.ACTION, action=actions.idea("laugh"))
    assert laid_name(language, laugh) == pick("Action: Laugh", "Action : Rire")
    # Six colours, the start, a ladder and the finish.
    assert len({square_name(language, board, square) for square in range(board.finish + 1)}) == 9
