"""Challenges and noticed Actions, as rules of their own."""

from itertools import product
from random import Random

import pytest

from core import actions, listening
from core.actions import action_problem
from core.bots import LEVELS, action_skill
from core.cards import Half
from core.challenges import CHALLENGES, DIFFICULTIES, Answer, Outcome, Task, fits, judge, pick, set_task
from core.columns import Column
from core.refusal import Refusal
from core.rule import Laid, Rule

WON, LOST, TIED = Outcome
#: As docs/actions.md gives it.
SKILL = {"random": (50, 35, 20), "easy": (65, 45, 25), "greedy": (80, 60, 40), "expert": (95, 80, 60)}


@pytest.mark.parametrize(
    ("task", "values", "ms", "against", "outcome"),
    [
        (Task("needle", 1, (500,)), (1,), 750, 0, WON),
        (Task("needle", 1, (500,)), (1,), 940, 0, WON),
        (Task("needle", 1, (500,)), (1,), 950, 0, LOST),
        (Task("needle", 1, (300,)), (1,), 2550, 0, WON),
        (Task("needle", 3, (500,)), (1,), 495, 0, WON),
        (Task("needle", 3, (500,)), (1,), 505, 0, LOST),
        (Task("needle", 1, (500,)), (), 750, 0, LOST),
        (Task("colours", 1, (0, 5, 5)), (0, 5, 5), 6000, 0, WON),
        (Task("colours", 1, (0, 5, 5)), (0, 5), 6000, 0, LOST),
        (Task("sum", 3, (7, 8, 13)), (69,), 8000, 0, WON),
        (Task("sum", 3, (7, 8, 13)), (69,), 8001, 0, LOST),
        (Task("sum", 1, (7, 1, 3)), (11,), 900, 0, LOST),
        (Task("die", 3), (2, 6), 99_000, 6, WON),
        (Task("die", 3), (2, 6), 0, 5, LOST),
        (Task("duel", 2), (1,), 0, 0, WON),
        (Task("duel", 2), (0,), 0, 2, WON),
        (Task("duel", 1), (1,), 0, 2, LOST),
        (Task("duel", 1), (2,), 0, 2, WON),
        (Task("duel", 2), (2,), 0, 2, TIED),
        (Task("duel", 3), (2,), 0, 2, LOST),
    ],
)
def test_an_answer_is_judged(task, values, ms, against, outcome):
    assert fits(task, Answer(values, ms))
    assert judge(task, Answer(values, ms), against) is outcome


@pytest.mark.parametrize("values", [(1, 2, 3), (1,), (1, 1), (0, 1), (6, 7)])
def test_the_die_takes_just_so_many_different_faces(values):
    assert not fits(Task("die", 3), Answer(values))


@pytest.mark.parametrize(
    "arguments", [("chess", 1), ("die", 0), ("needle", 1), ("needle", 1, (5,)), ("colours", 1, (0, 1, 6))]
)
def test_an_impossible_task_cannot_be_made(arguments):
    with pytest.raises(ValueError, match="challenge"):
        Task(*arguments)


@pytest.mark.parametrize(("name", "difficulty"), list(product(CHALLENGES, DIFFICULTIES)))
def test_bots_win_as_often_as_their_level_says(name, difficulty):
    rng = Random(1)
    for level in LEVELS:
        outcomes = []
        for _ in range(1200):
            task = set_task(name, difficulty, rng)
            answer = action_skill.attempt(level, task, rng)
            assert fits(task, answer)
            outcomes.append(judge(task, answer, pick(task.challenge.against, rng)))
        percent = 100 * outcomes.count(WON) / (len(outcomes) - outcomes.count(TIED))
        expected = (67, 50, 33) if name in ("die", "duel") else SKILL[level]
        assert percent == pytest.approx(expected[difficulty - 1], abs=5)


@pytest.mark.parametrize(
    ("action", "columns"),
    [
        (actions.challenge("sum", 2), "THEN ELSE UNLESS"),
        (actions.word("oui"), "IF UNLESS"),
        (actions.reaction("cry"), "IF UNLESS"),
        (actions.slow(10), "IF UNLESS"),
    ],
)
def test_each_kind_has_its_columns(action, columns):
    assert [column.name for column in Column if not action_problem(action, column)] == columns.split()


@pytest.mark.parametrize(
    "action",
    [
        *(actions.challenge("chess", 1), actions.challenge("sum", 4), actions.challenge("sum", "1")),
        *(actions.word(""), actions.word("?!"), actions.word("x" * 25), actions.Action.of("word", word=3)),
        *(actions.reaction("wink"), actions.slow(0), actions.slow("ten")),
    ],
)
def test_a_malformed_action_is_refused(action):
    assert action_problem(action, Column.UNLESS) is Refusal.BAD_ACTION


@pytest.mark.parametrize(
    ("word", "line", "heard"),
    [
        ("été", "Vivement l'ETE !", True),
        ("ete", "e\u0301te\u0301", True),
        ("oui", "ouistiti", False),
        ("oui", "inouï", False),
        ("cœur", "Mon COEUR…", True),
        ("aujourd’hui", "pas aujourd'hui", True),
        ("bien joué", "Bien, joué !", True),
        ("bien joué", "joué bien", False),
        ("a.c", "abc", False),
        ("да", "ДА!", True),
    ],
)
def test_a_word_is_heard_whole_whatever_its_case_and_accents(word, line, heard):
    rule = Rule((Laid(Column.IF, Half.ACTION, action=actions.word(word)), Laid(Column.THEN, Half.DRAW)))
    assert bool(listening.in_chat([rule], line, "")) is heard


@pytest.mark.parametrize(
    ("task", "values"),
    [
        (Task("needle", 1, (500,)), (2,)),
        (Task("colours", 1, (0, 5, 5)), (0, 5, 6)),
        (Task("colours", 1, (0, 5, 5)), (0, 5, 5, 5)),
        (Task("sum", 1, (7, 1, 3)), (1, 0)),
        (Task("duel", 1), (3,)),
        (Task("duel", 1), (0, 1)),
    ],
)
def test_an_answer_that_means_nothing_does_not_fit(task, values):
    assert not fits(task, Answer(values))


def test_the_time_for_the_colours_starts_once_they_are_hidden():
    task, shown_ms = Task("colours", 1, (0, 5, 5)), 3150
    assert [judge(task, Answer(task.given, shown_ms + ms), 0) for ms in (12_000, 12_001)] == [WON, LOST]
