from itertools import combinations
from math import dist
from random import Random

import pytest

import resources
from core import sets
from core.board import MAX_FLOORS, MAX_SQUARES, MIN_SQUARES, Board, Floorplan
from net.presenter.board_layout import SCENE, BoardLayout
from net.presenter.board_looks import LOOKS, PYRAMID, Tile, look_of
from net.presenter.board_shapes import spaced

EACH_LOOK = pytest.mark.parametrize("look", [PYRAMID, *LOOKS], ids=lambda look: look.name or "pyramid")


def board_of(sizes, random):
    """With up to three ladders a floor, which lead anywhere."""
    floors = [["red"] * size for size in sizes]
    floors[0][0] = "start"
    for floor, above in zip(floors, [*sizes[1:], None], strict=True):
        for at in random.sample(range(1, len(floor)), 3):
            floor[at] = f"ladder:{random.randrange(above) if above else 'finish'}"
    return Board(tuple(map(tuple, floors)))


def layouts(look):
    random = Random(look.name)
    shapes = [[MAX_SQUARES] * MAX_FLOORS, [MIN_SQUARES] * 4 + [MAX_SQUARES], [MIN_SQUARES] * 2, [60, 4]]
    for _ in range(100 if look is PYRAMID else 12):
        most = random.choice((12, 30, MAX_SQUARES))
        shapes.append([random.randint(MIN_SQUARES, most) for _ in range(random.randint(1, MAX_FLOORS))])
    boards = [board_of(sizes, random) for sizes in shapes] + [sets.named(look.name or "standard").board]
    # One of its ladders would graze the finish, though the line between its squares' centres does not.
    boards.append(board_of([4, 54, 5], Random(0)))
    return [BoardLayout(board, look) for board in boards]


def reach(layout, floor, point):
    return layout.look.shape.reach(layout.tiers[floor].top.unit(point))


def overlap(one, other, tile):
    if tile is Tile.SQUARE:
        (x, y), (other_x, other_y) = one.centre, other.centre
        return (
            abs(x - other_x) < (one.width + other.width) / 2
            and abs(y - other_y) < (one.height + other.height) / 2
        )
    return dist(one.centre, other.centre) < (one.height + other.height) / 2


@EACH_LOOK
def test_squares_lie_apart_on_their_own_floor_and_in_the_scene(look):
    for layout in layouts(look):
        board, tiles = layout.board, layout.tiles[:-1]
        for square, tile in enumerate(tiles):
            floor, face = board.floor_of[square], layout.face(square)
            assert look is not PYRAMID or min(tile.width, tile.height) >= 12
            assert not overlap(tile, tiles[board.step(square, 1)], look.tile)
            assert not overlap(tile, tiles[board.step(square, 2)], look.tile)
            assert all(SCENE.nearest(corner) == corner for corner in (tile.at((-1, -1)), tile.at((1, 1))))
            for corner in map(face.at, ((-1, -1), (1, -1), (1, 1), (-1, 1))):
                assert reach(layout, floor, corner) < 1 < reach(layout, floor + 1, corner)


@EACH_LOOK
def test_no_ladder_and_no_climb_crosses_the_finish(look):
    bent = 0
    for layout in layouts(look):
        board = layout.board
        for square, target in board.ladders.items():
            ladder, way = layout.ladder(square), layout.way(square, target)
            assert layout.tiles[square].nearest(ladder[0]) == ladder[0]
            assert layout.tiles[target].nearest(ladder[-1]) == ladder[-1]
            assert (way[0], way[-1]) == (layout.tiles[square].centre, layout.tiles[target].centre)
            if target != board.finish:
                half = layout.ladder_width(square) / 2
                summit = layout.tiers[-1].top.inset(-half, -half)
                points = spaced(ladder, half) + spaced(way, half)
                assert min(look.shape.reach(summit.unit(point)) for point in points) > 1
                bent += len(ladder) > 2
    assert bent > 10


@EACH_LOOK
def test_our_own_boards_have_straight_ladders_large_squares_and_room_for_six_pawns(look):
    layout = BoardLayout(sets.named(look.name or "standard").board)
    assert layout.look is look
    assert all(len(layout.ladder(square)) == 2 for square in layout.board.ladders)
    for square, tile in enumerate(layout.tiles):
        assert min(tile.width, tile.height) > 32
        assert layout.square_at(tile.centre) == square
        for one, other in combinations((layout.stand(square, place, 6) for place in range(6)), 2):
            assert one.nearest(other.centre) != other.centre


def test_each_board_of_the_journey_has_a_look_whose_drawings_exist():
    assert tuple(look.name for look in LOOKS) == sets.JOURNEY_SETS
    drawings = [name for look in LOOKS for name in (look.land, look.scenery, look.emblem)]
    assert [name for name in drawings if not resources.path("art", f"{name}.svg").is_file()] == []


def test_a_copy_of_a_board_has_its_look_but_not_one_that_is_changed_or_being_edited():
    floors = sets.named("hive").board.floors
    assert look_of(Board(floors)).name == "hive"
    assert look_of(Board((floors[0][::-1], *floors[1:]))) is look_of(Floorplan(floors)) is PYRAMID


def test_finding_a_look_reads_no_set_of_other_sizes(monkeypatch):
    standard, castle, read = sets.standard().board, sets.named("castle"), []
    monkeypatch.setattr(sets, "named", lambda name: read.append(name) or castle)
    assert (look_of(standard).name, look_of(castle.board).name, read) == ("", "castle", ["castle"])
