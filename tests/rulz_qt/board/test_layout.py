from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from core.events import Climbed, Landed, Rolled, Walked
from core.sets import JOURNEY_SETS, named, standard
from net.presenter.board_preview import Preview, route
from rulz_qt.board.layout import ARROWS, SCENE, Layout

STANDARD = Layout(standard().board)


def test_the_standard_floors_are_rings_of_8_6_and_4_that_run_clockwise():
    for ring, side in zip(STANDARD.board.rings, (8, 6, 4), strict=True):
        centres = [STANDARD.centre(square) for square in ring]
        assert len({round(at.x(), 1) for at in centres}) == len({round(at.y(), 1) for at in centres}) == side
        assert centres[1].x() > centres[0].x()
        assert centres[-1].y() > centres[0].y()


@pytest.mark.parametrize("crowd", range(2, 7))
def test_pawns_on_one_square_leave_each_others_faces_in_sight(crowd):
    for square in range(len(STANDARD.tiles)):
        stands = [STANDARD.stand(square, place, crowd) for place in range(crowd)]
        assert all(SCENE.adjusted(-0.01, -0.01, 0.01, 0.01).contains(stand) for stand in stands)
        assert not any(one.contains(other.center()) for one, other in combinations(stands, 2))


@pytest.mark.parametrize("name", ["standard", *JOURNEY_SETS])
def test_arrows_reach_every_square_and_go_round_each_floor_both_ways(name):
    layout = Layout(board := named(name).board)
    reached, waiting = set(), [0]
    while waiting:
        if (square := waiting.pop()) not in reached:
            reached.add(square)
            waiting += (around := {layout.after_key(square, key) for key in ARROWS})
            assert square == board.finish or {board.step(square, 1), board.step(square, -1)} <= around
    assert reached == set(range(board.finish + 1))


@given(st.integers(0, 59), st.integers(-(10**9), 10**9))
def test_a_route_is_short_however_long_the_walk(start, steps):
    squares = route(STANDARD.board, start, steps)
    assert (squares[0], squares[-1]) == (start, STANDARD.board.step(start, steps))
    assert len(squares) <= 56


def test_a_preview_counts_each_move_with_its_climbs():
    events = [Rolled(0, 6), Walked(0, 9, 3, 12), Climbed(0, 12, 37, 3, 3), Walked(0, 37, 2, 39)]
    events += [Landed(0, 39, False), Walked(1, 1, -2, 27), Landed(1, 27, False), Walked(0, 39, -1, 38)]
    preview = Preview.of(STANDARD.board, events)
    assert {square: stop.label for square, stop in preview.stops.items()} == {39: "+6", 27: "−2", 38: "−1"}
    assert preview.ends == {0: 38, 1: 27}
    assert {(12, 37), (1, 0), (0, 27)} <= preview.links


def test_a_climb_with_no_walk_claims_no_direction():
    assert Preview.of(STANDARD.board, [Climbed(0, 12, 37, 0, 0), Landed(0, 37, False)]).stops[37].label == "1"
