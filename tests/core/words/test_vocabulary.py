"""Everything that the engine can name has a wording of its own."""

import pytest

from core import actions, bots, moves, sets
from core.bots.intent import Aim, Intent
from core.cards import Card, Half
from core.columns import Column
from core.refusal import Refusal
from core.rule import Laid
from core.view import view_of
from core.words.actions import action_excuse, action_text
from core.words.challenges import challenge_help
from core.words.explanations import column_help, half_help
from core.words.grammar import quoted
from core.words.intents import advice_text, intent_text, routine_advice_text
from core.words.language import Form, load
from core.words.names import (
    card_name,
    column_name,
    half_name,
    level_name,
    pawn_name,
    player_name,
    square_name,
)
from core.words.refusals import refusal_text
from core.words.rules import laid_name
from core.words.voice import Voice
from tests.support.positions import position
from tests.support.samples import ACTIONS, NAMES, assert_clean

ENGLISH = load("en")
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


def test_an_intent_about_the_first_rule_numbers_it_one():
    assert advice_text(Intent(Aim.DODGE, row=0), Voice(ENGLISH, NAMES, 0)) == "The idea is to escape rule 1."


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


@pytest.mark.parametrize(
    ("column", "text"),
    [
        (None, "In IF: when a player stops on a red square. In THEN: the player {moves}."),
        (Column.IF, "The rule triggers when a player stops on a red square."),
        (Column.THEN, "The player {moves}."),
        (Column.ELSE, "A player who cannot do all of THEN {moves}."),
        (Column.UNLESS, "The rule spares a player who is on a red square."),
    ],
)
def test_help_says_what_a_card_does_in_each_column(column, text):
    to_red = "moves forward or back to the next red square on the floor"
    assert half_help(ENGLISH, Half.RED, column) == text.format(moves=to_red)


def test_each_challenge_has_its_own_help():
    assert [challenge_help(ENGLISH, name, 2) for name in ("needle", "colours", "sum", "die", "duel")] == [
        "Stop the needle in the zone. By ear: three beats, then press.",
        "Watch 4 colours, then repeat them in order.",
        "Work out the sum and type the result before the time runs out.",
        "Call 3 faces. The die must show one of them.",
        "Rock, paper, scissors against the next player. A tie is replayed.",
    ]


def test_in_unless_what_the_table_notices_has_to_be_done_already():
    assert (
        action_excuse(ENGLISH, actions.word("oui"), Form.THIRD) == "has written “oui” in the chat this turn"
    )
    assert action_excuse(ENGLISH, actions.idea("laugh"), Form.THIRD) == "laughs"


@pytest.mark.parametrize(
    ("move", "cards", "deck", "text"),
    [
        (moves.ROLL, 2, ["red/3"], "Drawing would do you more harm than good."),
        (moves.ROLL, 2, [], "No rule is worth laying before you know your roll."),
        (moves.ROLL, 1, [], "There is nothing useful to do first."),
        (moves.END, 2, [], "No rule that you could lay now is worth its cards."),
        (moves.DROP_TOKEN, 2, ["red/3"], "Nothing else that you could do turns out better."),
    ],
)
def test_the_reason_for_a_routine_move(move, cards, deck, text):
    view = view_of(position({"hand": ["red/3"] * cards}, deck=deck), 0)
    assert routine_advice_text(ENGLISH, move, view) == text


def test_a_quotation_within_another_takes_the_inner_marks():
    assert quoted(ENGLISH, "Write “ok”") == "“Write ‘ok’”"
