from itertools import combinations

import pytest
from hypothesis import example, given
from hypothesis import strategies as st
from PySide6.QtCore import QPointF

from core.board import Board
from core.events import Climbed, Landed, Rolled, Walked
from core.sets import standard
from net.presenter.board_preview import Preview, route
from rulz_qt.board.layout import SCENE, Layout

STANDARD = Layout(standard().board)


def board_of(sizes, ladder=1):
    floors = [["red"] * size for size in sizes]
    floors[0][0] = "start"
    for floor, above in zip(floors, [*sizes[1:], None], strict=True):
        floor[1 + ladder % (len(floor) - 1)] = f"ladder:{ladder % above}" if above else "ladder:finish"
    return Board(tuple(map(tuple, floors)))


@given(st.lists(st.integers(4, 60), min_size=1, max_size=5), st.integers(0, 60))
@example([60] * 5, 0)
@example([4, 4, 4, 4, 60], 7)
def test_any_board_fits_with_no_overlap_and_ladders_that_join_their_squares(sizes, ladder):
    board = board_of(sizes, ladder)
    layout = Layout(board)
    for square, tile in enumerate(layout.tiles):
        floor = layout.floor(square)
        assert layout.tiers[floor].top.contains(tile)
        assert min(tile.width(), tile.height()) >= 12
        if square != board.finish:
            assert not tile.intersects(layout.tiers[floor + 1].top)
            assert not tile.intersects(layout.tiles[board.step(square, 1)])
    for square, target in board.ladders.items():
        assert layout.tiles[square].contains(layout.ladder(square, target).p1())
        assert layout.tiles[target].contains(layout.ladder(square, target).p2())


def test_the_standard_floors_are_rings_of_8_6_and_4_that_run_clockwise():
    for ring, side in zip(STANDARD.board.rings, (8, 6, 4), strict=True):
        centres = [STANDARD.centre(square) for square in ring]
        assert len({round(at.x()) for at in centres}) == len({round(at.y()) for at in centres}) == side
        assert centres[1].x() > centres[0].x()
        assert centres[-1].y() > centres[0].y()


@pytest.mark.parametrize("crowd", range(2, 7))
def test_pawns_on_one_square_leave_each_others_faces_in_sight(crowd):
    for square in range(len(STANDARD.tiles)):
        stands = [STANDARD.stand(square, place, crowd) for place in range(crowd)]
        assert all(SCENE.adjusted(-0.01, -0.01, 0.01, 0.01).contains(stand) for stand in stands)
        assert not any(one.contains(other.center()) for one, other in combinations(stands, 2))


def test_arrows_reach_every_square_of_the_standard_board():
    reached, waiting = set(), [0]
    while waiting:
        if (square := waiting.pop()) not in reached:
            reached.add(square)
            waiting += (STANDARD.neighbour(square, QPointF(*to)) for to in ((1, 0), (-1, 0), (0, 1), (0, -1)))
    assert reached == set(range(61))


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
