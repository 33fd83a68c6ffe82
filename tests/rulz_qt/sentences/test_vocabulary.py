"""Everything that the engine can name has a wording of its own."""

import pytest

from core import actions, bots, sets
from core.bots.intent import Aim, Intent
from core.cards import Card, Half
from core.columns import Column
from core.refusal import Refusal
from core.rule import Laid
from rulz_qt import sentences
from rulz_qt.sentences import Voice
from rulz_qt.sentences.actions import _KINDS
from tests.support.samples import NAMES, assert_clean

IDEAS = [actions.idea(name) for name in actions.SLIPS + actions.FEATS]


@pytest.mark.parametrize(
    ("word", "things"),
    [
        (sentences.half_name, Half),
        (sentences.half_help, Half),
        (sentences.column_name, Column),
        (sentences.column_help, Column),
        (sentences.refusal_text, Refusal),
        (sentences.action_text, IDEAS),
        (sentences.pawn_name, range(6)),
    ],
)
def test_each_has_its_own_words(language, word, things):
    texts = [word(thing) for thing in things]
    for text in texts:
        assert_clean(text, language)
    assert len(set(texts)) == len(texts)


def test_every_kind_of_action_is_worded():
    assert _KINDS.keys() == actions.KINDS.keys()


def test_every_level_is_named(language):
    assert [level for level in bots.LEVELS if sentences.level_name(level) == level] == []


@pytest.mark.parametrize("column", Column)
def test_every_half_is_explained_in_every_column(language, column):
    for half in Half:
        assert_clean(sentences.half_help(half, column), language)


def test_help_says_why_a_card_cannot_go_in_a_column(language):
    assert sentences.half_help(Half.X2, Column.IF) == sentences.refusal_text(Refusal.MODIFIER_IN_CONDITION)
    assert sentences.half_help(Half.CHEAT, Column.THEN) == sentences.refusal_text(Refusal.NEVER_LAID)


@pytest.mark.parametrize("you", [None, 0])
def test_every_aim_is_worded(language, you):
    voice = Voice(NAMES, you)
    intents = [Intent(aim, seat=0, row=2, amount=2) for aim in Aim]
    for texts in (
        {sentences.intent_text(intent, voice, 1) for intent in intents},
        {sentences.advice_text(intent, voice) for intent in intents},
    ):
        assert len(texts) == len(Aim)
        for text in texts:
            assert_clean(text, language)
            assert you is None or "Alice" not in text


def test_intents(pick):
    voice = Voice(NAMES, 0)
    assert sentences.intent_text(Intent(Aim.SLOW, seat=0), voice, 1) == pick(
        "Bot Hibou wants to slow you down.", "Bot Hibou veut vous ralentir."
    )
    assert sentences.advice_text(Intent(Aim.DODGE, row=2), voice) == pick(
        "The idea is to escape rule 3.", "Le but est d’échapper à la règle 3."
    )


def test_names(pick):
    board = sets.standard().board
    assert sentences.player_name("", 1, True) == pick("Bot Owl", "Bot Hibou")
    assert sentences.player_name(" ", 3, False) == pick("Frog", "Grenouille")
    assert sentences.player_name("zoé", 3, True) == "zoé"
    assert sentences.card_name(Card(Half.CHEAT, Half.THREE)) == pick("Cheat / Score 3", "Triche / Score 3")
    assert sentences.laid_name(Laid(Column.THEN, Half.RED, -1)) == pick("Red, backward", "Rouge, en arrière")
    laugh = Laid(Column.IF, Half.ACTION, action=actions.idea("laugh"))
    assert sentences.laid_name(laugh) == pick("Action: Laugh", "Action : Rire")
    # Six colours, the start, a ladder and the finish.
    assert len({sentences.square_name(board, square) for square in range(board.finish + 1)}) == 9
