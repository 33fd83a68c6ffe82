"""Generated sets."""

from math import dist

from core import sets
from core.cards import COLOURS, SCORES
from core.sets import writing
from core.workshop import trial
from core.workshop.generated import generate
from net.presenter.board_layout import BoardLayout

SETS = [generate(seed) for seed in range(30)]


def test_a_seed_gives_one_valid_set_and_seeds_differ():
    assert generate(7) == SETS[7] == sets.parse(writing.text_of(SETS[7]), "")
    assert len({each.board for each in SETS}) == len({each.deck for each in SETS}) == len(SETS)
    assert {len(each.board.floors) for each in SETS} == {2, 3, 4}


def test_every_ladder_leads_to_the_nearest_square_above_and_never_to_another_ladder():
    for board in (each.board for each in SETS):
        tiles = BoardLayout(board).tiles
        for foot, top in board.ladders.items():
            if top != board.finish:
                gaps = {square: dist(tiles[square].centre, tiles[foot].centre) for square in board.ring(top)}
                assert gaps[top] == min(gaps.values())
                assert top not in board.ladders


def test_the_deck_has_the_colours_of_the_board_and_every_score():
    for each in SETS:
        halves = {half for card in each.deck for half in card}
        assert halves & set(COLOURS) == set(each.board.colours) - {None}
        assert halves >= set(SCORES)


def test_bots_finish_their_games():
    assert [trial.play(each, 0).wins.total() for each in SETS[:4]] == [1] * 4
