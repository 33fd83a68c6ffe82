"""Progress on the journey."""

from core.journey import stages
from net.storage.profiles import stars
from net.storage.profiles.stars import StageResult

FIRST, SECOND = stages()[:2]


def test_a_win_opens_the_next_stage_and_its_board():
    won = [StageResult(FIRST.name)]
    assert [stage for stage in stages() if stars.is_open([], stage)] == [FIRST]
    assert [stage for stage in stages() if stars.is_open(won, stage)] == [FIRST, SECOND]
    assert (stars.sets_won([]), stars.sets_won(won)) == (set(), {FIRST.set_name})


def test_stars_add_up_over_wins_and_none_is_lost():
    one, other = (StageResult(FIRST.name, (feat.name,)) for feat in FIRST.feats)
    results = stars.with_win((), other)
    assert stars.earned(results, FIRST) == (True, False, True)
    for win in (one, StageResult(FIRST.name), one):
        results = stars.with_win(results, win)
        assert (len(results), stars.total_stars(results)) == (1, 3)


def test_stages_and_feats_of_a_later_release_are_kept_but_not_counted():
    later = (StageResult("moon"), StageResult(FIRST.name, ("juggling",)))
    assert stars.with_win(later, StageResult(FIRST.name)) == later
    assert stars.total_stars(later) == 1


def test_a_finished_journey_has_no_next_stage_and_all_stay_open():
    results = [StageResult(stage.name) for stage in stages()]
    assert stars.next_stage(results) is None
    assert all(stars.is_open(results, stage) for stage in stages())
