import pickle

import pytest

from core import sets
from core.bots import coach
from core.bots.odds import biting_squares, rule_odds
from core.events import RuleApplied
from core.rule import Rule
from core.scenarios.notation import parse_columns
from core.view import view_of
from tests.support.positions import play as play_move

BOARD = sets.standard().board


def draft(text):
    return Rule(parse_columns(text))


def named(odds):
    return [
        (bite.face, BOARD.name(bite.square), [BOARD.name(square) for square in bite.destinations])
        for bite in odds.bites
    ]


def test_odds_of_a_draft(position):
    view = view_of(position({"at": "1:0"}, {"at": "1:1"}, {"at": "1:7"}), None)
    odds = list(rule_odds(view, draft("IF red THEN 3>")))
    assert [each.chance for each in odds] == [1 / 6, 1 / 6, 0]
    assert [named(each) for each in odds] == [[(1, "1:1", ["1:4"])], [(6, "1:7", ["1:10"])], []]


def test_odds_take_the_free_ladder(position):
    view = view_of(position({"at": "1:0"}, {"at": "1:12"}), 0)
    assert named(list(rule_odds(view, draft("IF 1 THEN 2<")))[1]) == [(1, "2:9", ["2:7"])]


def test_odds_of_a_rule_on_the_draw_that_rolls(position):
    state = position({"at": "1:0"}, {"at": "1:0"}, deck=["red/3"])
    odds = list(rule_odds(view_of(state, 0), draft("IF draw THEN roll>")))
    assert odds[1].chance == 1
    assert named(odds[1]) == [(None, "1:0", [f"1:{index}" for index in range(1, 7)])]


def test_odds_heed_unless_and_cheat(position):
    cheat = {"at": "1:0", "hand": ["plus/cheat"]}
    state = position(cheat, {"at": "1:0"}, rules=["IF roll THEN 1< UNLESS 6"], moves=["cheat 1"])
    assert [odds.chance for odds in rule_odds(view_of(state, 0), state.rules[0])] == [0, 5 / 6]


def test_odds_and_squares_work_at_any_point_of_a_game(play):
    for state, _ in play(["greedy", "random", "easy"], 5):
        view = view_of(state, None)
        for row in list(range(len(view.rules)))[-1:]:
            assert all(0 <= odds.chance <= 1 for odds in rule_odds(view, view.rules[row]))
            assert biting_squares(view, row) <= set(range(BOARD.finish))


@pytest.mark.parametrize(
    ("rule", "squares"),
    [
        ("IF orange THEN draw", {"1:2", "1:10", "1:18", "1:25", "2:6", "2:12", "2:17", "3:6"}),
        ("IF pawn THEN draw", {"1:0", "2:0"}),
        ("IF 2 THEN draw", {"1:2", "2:2"}),
        ("IF discard THEN draw", set()),
    ],
)
def test_biting_squares(position, rule, squares):
    view = view_of(position({"at": "1:0"}, {"at": "2:0"}, rules=[rule]), 0)
    assert set(map(BOARD.name, biting_squares(view, 0))) == squares


@pytest.mark.parametrize("seed", range(4))
def test_a_review_tells_the_whole_game(play, seed):
    history = [(view_of(state, None), events) for state, events in play(["greedy"] * 3, seed)]
    review, last = coach.review(iter(history)), history[-1][0]
    assert len(review.points) == last.turn + 2
    assert review.points[-1].chances[last.winner] == 1
    assert len(review.turning_points) <= 3
    for turn in review.turning_points:
        assert turn.after == review.points[turn.point].chances[turn.seat] >= turn.before + 0.1
    applied = sum(isinstance(event, RuleApplied) for _, events in history for event in events)
    assert sum(impact.times_applied for impact in review.rules) == applied
    swings = [swing for impact in review.rules for swing in impact.swings]
    assert (review.best_gift.swing, review.worst_blow.swing) == (max(swings), min(swings))
    assert pickle.loads(pickle.dumps(review)) == review


def test_a_review_credits_the_rule_that_lifted_a_pawn(position):
    players = ({"at": "2:12"}, {"at": "2:12"})
    setup = {"rules": ["IF 6 THEN 6>"], "dice": [6]}
    script = ["roll", "apply 1", "end"]
    history = [(view_of(position(*players, moves=script[:count], **setup), None), []) for count in range(4)]
    history[2][1].append(RuleApplied(0, 0))
    review = coach.review(history)
    assert [point.step for point in review.points] == [0, 3]
    assert (review.best_gift.seat, review.worst_blow.seat) == (0, 1)
    assert [(turn.seat, turn.rule) for turn in review.turning_points] == [(0, history[0][0].rules[0])]


def test_a_review_of_nothing_is_empty():
    assert coach.review([]) == coach.Review((), (), (), None, None)


def test_a_win_against_the_odds_is_a_turning_point(position):
    state = position({"at": "3:9", "tokens": 3}, *[{"at": "3:2", "hand": ["red/3"] * 5}] * 5)
    history = [(view_of(state, None), [])]
    for move in ("roll", "climb"):
        events = play_move(state, move, 6)
        history.append((view_of(state, None), events))
    review = coach.review(history)
    assert [(point.step, point.player) for point in review.points] == [(0, None), (2, 0)]
    assert [(turn.point, turn.seat, turn.climbed) for turn in review.turning_points] == [(1, 0, True)]
