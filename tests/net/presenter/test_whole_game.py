"""A whole game through the presenter alone, for a French and an English reader at the same table."""

import json
import re
import subprocess
import sys
from typing import get_args

import pytest

from core.questions import Question
from net.presenter.offer import Choice
from tests.support.paths import ROOT
from tests.support.readers import texts_in

# The third seat makes a choice of target. In a game of this seed, the first two are asked everything.
WITHOUT_QT = """
import sys
sys.modules.update(dict.fromkeys(("PySide6", "shiboken6", "qasync", "rulz_qt")))
from tests.support.readers import print_game
print_game(["fr", "en", "en"], seed=9)
"""
FRENCH = re.compile(r"(?i)\b(vous|votre|règles?|cartes?|jetons?|le|la)\b")
ENGLISH = re.compile(r"(?i)\b(you|your|rules?|cards?|tokens?|the)\b(?!/)")


@pytest.fixture(scope="module")
def game():
    done = subprocess.run([sys.executable, "-c", WITHOUT_QT], cwd=ROOT, capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, "")
    return json.loads(done.stdout)


def test_the_game_is_played_to_its_end(game):
    french, english, _ = game
    assert french["winner"] == english["winner"] is not None
    assert (french["last button"], english["last button"]) == ("Voir le résultat", "See the result")


@pytest.mark.parametrize("seat", [0, 1])
def test_each_reader_builds_rules_and_answers_every_kind_of_question(game, seat):
    done = set(game[seat]["done"])
    wanted = {"CREATE", "PLUS", "APPLY", "MakeClaim", "Vote", "StartChallenge", "AnswerChallenge"}
    assert {kind.__name__ for kind in get_args(Question)} | wanted <= done


def test_the_table_takes_every_move_that_is_offered(game):
    # Only a claim is offered with no promise: it may have been made already.
    refused = {refusal for reader in game for refusal in reader["refused"]}
    assert refused <= {"ALREADY_TRIED", "ALREADY_DECLARED"}


@pytest.mark.parametrize(("seat", "own", "other"), [(0, FRENCH, ENGLISH), (1, ENGLISH, FRENCH)])
def test_each_reads_their_own_language_only(game, seat, own, other):
    texts = game[seat]["texts"]
    assert len(list(filter(own.search, texts))) > 300
    assert list(filter(other.search, texts)) == []
    assert [text for text in texts if re.search(r"[][{}|]|\(s\)", text)] == []


def test_a_closure_would_not_pass_for_plain_data():
    with pytest.raises(TypeError, match="not plain data"):
        list(texts_in(Choice("Climb", lambda: None)))
