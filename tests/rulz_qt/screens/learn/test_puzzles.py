import pytest

from core.cards import Half
from core.scenarios.lessons import LEARNER, Difficulty, puzzles
from net.storage import paths
from rulz_qt.preferences import preferences
from rulz_qt.screens.learn.list_screens import PuzzleList
from rulz_qt.widgets.button import Look


def win_the_first(learner):
    learner.press("Roll the die")
    learner.lay("red/5", "IF", flip=True)
    learner.lay("blue/1", "THEN", flip=True)
    learner.press("Lay the rule")
    learner.press("Apply rule 1")
    learner.choose("Climb")


def test_a_win_is_remembered_and_leads_to_the_next_puzzle(learner, user):
    user.click("Puzzles", "Play puzzle 1")
    learner.wait()
    assert learner.cue is None
    win_the_first(learner)
    assert f"Solved!\nPuzzles solved: 1 of {len(puzzles())}" in user.text
    assert not list(paths.new_save().parent.glob("*"))
    user.click("Next puzzle")
    assert user.screen.puzzle is puzzles()[1]
    preferences.load()
    user.click("Back to the puzzles")
    assert isinstance(user.screen, PuzzleList)
    assert user.control("1. One more step").accessibleDescription() == "Done"
    assert user.window.focusWidget() is user.control("Play puzzle 2")


def test_the_last_win_says_so(puzzle, user):
    preferences.update(puzzles_done={each.name for each in puzzles()[1:]})
    win_the_first(puzzle("one-more-step"))
    assert "every puzzle solved" in user.text
    assert not user.controls("Next puzzle")


def test_undo_gives_back_the_position_and_the_die(puzzle):
    learner = puzzle("leapfrog")
    start = learner.view
    assert learner.note.dice == (2, 1)
    learner.press("Roll the die")
    assert learner.note.dice == (1,)
    learner.click(learner.screen.controls.undo)
    learner.wait()
    assert (learner.view, learner.note.dice) == (start, (2, 1))
    assert not learner.screen.controls.undo.isEnabled()


def test_ending_the_turn_is_met_kindly_and_loses_nothing(puzzle, user):
    learner = puzzle("one-more-step")
    start = learner.view
    learner.press("Roll the die")
    rolled = learner.view
    assert learner.primary.look is not Look.PRIMARY
    learner.press("End my turn")
    assert "Not quite yet" in user.text
    user.click("Give me a nudge")
    assert (learner.view, learner.note.hint) == (rolled, puzzles()[0].nudge)
    learner.press("End my turn")
    user.click("Undo my last move")
    learner.wait()
    assert learner.view == start
    win_the_first(learner)
    assert preferences.puzzles_done == {"one-more-step"}


def test_restart_puts_back_moves_and_drafted_cards(puzzle, user):
    learner = puzzle("one-more-step")
    start = learner.view
    learner.press("Roll the die")
    learner.lay("red/5", "IF", flip=True)
    user.click("Restart")
    learner.wait()
    assert learner.view == start
    assert learner.screen.draft.empty
    assert learner.card("red/5").piece.half is Half.RED


@pytest.mark.parametrize(
    "difficulty",
    [Difficulty.EASY, *(pytest.param(each, marks=pytest.mark.thorough) for each in list(Difficulty)[1:])],
)
def test_the_pointer_shows_each_solution_which_earns_no_star(puzzle, learner, user, difficulty):
    for name in (each.name for each in puzzles() if each.difficulty is difficulty):
        puzzle(name)
        user.click("Nudge", "Solution", "Show me")
        learner.wait()
        learner.obey_until(lambda: learner.view.winner == LEARNER)
        assert "That is how it is done" in user.text
        user.click("All puzzles")
    assert not preferences.puzzles_done


def test_the_pointer_brings_a_wanderer_back_to_the_solution(puzzle, user):
    learner = puzzle("loose-change")
    user.click("Nudge", "Solution", "Show me")
    learner.wait()
    learner.press("Roll the die")
    assert learner.cue.target is learner.screen.controls.undo
    learner.obey_until(lambda: learner.view.winner == LEARNER)
    user.click("Try it alone")
    learner.wait()
    assert (learner.cue, learner.view.winner) == (None, None)


def test_every_puzzle_is_listed_under_its_grade(user):
    user.click("Puzzles")
    columns = {difficulty: set() for difficulty in Difficulty}
    for number, puzzle in enumerate(puzzles(), 1):
        entry = user.control(f"{number}. {puzzle.title}")
        columns[puzzle.difficulty].add(entry.mapTo(user.window, entry.rect().topLeft()).x())
    lefts = [left for (left,) in columns.values()]
    assert lefts == sorted(set(lefts))


def test_no_puzzle_has_an_action_since_nobody_could_judge_it():
    for puzzle in puzzles():
        state, _ = puzzle.start()
        cards = (*state.deck, *state.discards, *(card for hand in state.hands for card in hand))
        assert not any(Half.ACTION in card for card in cards)
        assert not any(laid.half is Half.ACTION for rule in state.rules for laid in rule.laid)
