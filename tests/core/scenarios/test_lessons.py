import re

import pytest

import catalogs
from core import engine, moves, sets
from core.actions import free_text
from core.cards import Half
from core.moves import Kind
from core.scenarios import lessons
from core.scenarios.lessons import LEARNER, Difficulty
from core.scenarios.notation import format_columns, parse_move
from core.scenarios.solver import Position
from core.words.language import load
from tests.support.puzzle_solver import ScriptedSolver, solve

LESSONS = (*lessons.tutorial(), *lessons.strategy())
each_lesson = pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.name)
each_puzzle = pytest.mark.parametrize("puzzle", lessons.puzzles(), ids=lambda puzzle: puzzle.name)
EXERCISES = (*LESSONS, *lessons.puzzles())

# What each lesson's words promise: the two squares, and the two players' tokens.
ENDINGS = {
    "turn": ("1:4", "1:2", 0, 0),
    "tokens": ("1:14", "1:6", 3, 0),
    "ladders": ("2:1", "1:6", 0, 0),
    "free-ladder": ("3:5", "1:20", 0, 0),
    "first-rule": ("1:7", "1:14", 0, 2),
    "on-the-spot": ("1:5", "1:3", 2, 0),
    "backward": ("1:12", "1:3", 1, 0),
    "chain": ("1:9", "1:2", 2, 0),
    "else": ("1:7", "1:8", 0, 2),
    "unless": ("1:7", "1:2", 0, 0),
    "double": ("1:4", "1:6", 3, 0),
    "all": ("1:2", "1:10", 0, 2),
    "plus-and-cheat": ("1:13", "1:2", 2, 0),
    "action": ("1:8", "1:8", 1, 0),
    "at-once": ("1:12", "1:6", 0, 0),
    "by-discarding": ("1:12", "1:9", 0, 0),
    "by-a-token": ("3:3", "2:12", 0, 1),
    "by-a-word": ("2:10", "1:8", 0, 0),
    "missing-link": ("finish", "3:11", 0, 1),
    "six-dice": ("1:12", "1:3", 0, 0),
    "turning-a-trap": ("1:12", "1:5", 0, 3),
    "stop-the-leader": ("finish", "3:1", 0, 0),
}


def step_of(name, number):
    lesson = next(lesson for lesson in lessons.tutorial() if lesson.name == name)
    return lesson.steps[number - 1], lesson.start()[0].hands[LEARNER]


@each_lesson
def test_a_lesson_ends_as_it_says(lesson):
    state, chance = lesson.start()
    for step in lesson.steps:
        assert state.asked == LEARNER
        move = step.expected[0].using(state.hands[LEARNER])
        assert step.matches(move)
        # A table runs a lone rule by itself for a player with nothing, who could then never make this move.
        assert move.kind is not Kind.APPLY or state.hands[LEARNER] or state.tokens[LEARNER]
        engine.apply(state, LEARNER, move, chance)
        for reply in step.replies:
            assert state.asked != LEARNER
            engine.apply(state, state.asked, reply.using(state.hands[state.asked]), chance)
    assert (*map(state.settings.board.name, state.squares), *state.tokens) == ENDINGS[lesson.name]
    assert not state.triggered
    assert state.question is None


def test_the_tutorial_has_the_learner_use_the_whole_game():
    played = [step.expected[0].move for lesson in lessons.tutorial() for step in lesson.steps]
    kinds = {move.kind.name for move in played}
    assert kinds >= {"DRAW", "ROLL", "END", "CLIMB", "CREATE", "APPLY", "PLUS", "CHEAT", "DECLARE"}
    rules = [rule for lesson in lessons.tutorial() for rule in lesson.start()[0].rules]
    words = {word for built in (*played, *rules) for word in format_columns(built.laid).split()}
    assert words >= {"ELSE", "UNLESS", "x2", "all", "action", "1<"}


@pytest.mark.parametrize(
    ("name", "number", "wrong"),
    [
        ("turn", 1, "roll"),
        ("chain", 2, "apply 1"),
        ("backward", 2, "create IF blue THEN 1>"),
        ("backward", 2, "create IF 4 THEN 1<"),
        ("backward", 2, "create IF blue THEN 1< x2"),
        ("else", 2, "create IF yellow THEN lose_token 4>"),
        ("plus-and-cheat", 2, "plus 2 THEN x2"),
    ],
)
def test_a_near_miss_does_not_match(name, number, wrong):
    step, hand = step_of(name, number)
    assert not step.matches(parse_move(wrong).using(hand))


def test_any_action_text_matches_in_any_order_of_laying():
    step, hand = step_of("action", 1)
    action, three = step.expected[0].using(hand).laid
    assert step.matches(moves.Move(Kind.CREATE, laid=(three, action._replace(action=free_text("Bark")))))


def test_starting_again_gives_the_first_position():
    lesson = lessons.tutorial()[0]
    state, chance = lesson.start()
    engine.apply(state, LEARNER, moves.ROLL, chance)
    state, chance = lesson.start()
    assert (state.squares, chance.roll()) == ([0, 0], 4)


def test_every_text_is_short_and_in_both_languages():
    texts = [exercise.title for exercise in EXERCISES] + [puzzle.nudge for puzzle in lessons.puzzles()]
    for lesson in LESSONS:
        texts += [lesson.closing, *(text for step in lesson.steps for text in (step.instruction, step.hint))]
    translated = {(each.context, each.id) for each in catalogs.read("fr") if each.string}
    for text in texts:
        french = load("fr").translate(text, "lesson")
        assert ("lesson", text) in translated
        assert all(0 < len(words) <= 160 for words in (text, french)), text
        assert not re.search(r"\b(tu|toi|ton|ta|tes)\b| [!?:;]", french, re.IGNORECASE)


def test_exercises_have_their_own_names_and_only_real_cards():
    assert len({exercise.name for exercise in EXERCISES}) == len(EXERCISES)
    for exercise in EXERCISES:
        state, _ = exercise.start()
        assert set(state.deck).union(*state.hands) <= set(sets.standard().deck)


def test_puzzles_run_from_easy_to_fiendish():
    grades = [puzzle.difficulty for puzzle in lessons.puzzles()]
    assert grades == sorted(grades)
    assert all(grades.count(grade) >= 6 for grade in Difficulty)


@each_puzzle
def test_the_solver_wins(puzzle):
    position = Position(puzzle.start()[0], puzzle.dice)
    for move in solve(puzzle):
        (position,) = ScriptedSolver().outcomes(position, move)
    assert (position.state.winner, position.state.turn) == (LEARNER, 0)


@each_puzzle
def test_no_win_without_spending_a_card_or_a_token(puzzle):
    assert solve(puzzle, most=0) is None


@each_puzzle
def test_the_given_solution_wins(puzzle):
    position = Position(puzzle.start()[0], puzzle.dice)
    for written in puzzle.solution:
        (position,) = ScriptedSolver().outcomes(position, written.using(position.state.hands[LEARNER]))
    assert (position.state.winner, position.state.turn) == (LEARNER, 0)


@each_puzzle
def test_no_line_of_play_runs_out_of_dice(puzzle):
    state, _ = puzzle.start()
    cards = [*state.deck, *(card for hand in state.hands for card in hand)]
    cards += [(laid.half,) for rule in state.rules for laid in rule.laid if laid.column.name != "IF"]
    # Each rule is applied once, so each Roll card rolls once, or once a player under All.
    rollers = len(state.hands) if any(Half.ALL in card for card in cards) else 1
    assert len(puzzle.dice) >= 1 + rollers * sum(Half.ROLL in card for card in cards)
