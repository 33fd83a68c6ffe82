"""A player's progress on the journey."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from core.journey import STARS, Stage, stages


@dataclass(frozen=True, slots=True)
class StageResult:
    """A stage that was won."""

    stage: str
    #: The names of the feats done in any of those wins.
    feats: tuple[str, ...] = ()


def next_stage(results: Sequence[StageResult]) -> Stage | None:
    """The first that is not won."""
    won = {result.stage for result in results}
    return next((stage for stage in stages() if stage.name not in won), None)


def is_open(results: Sequence[StageResult], stage: Stage) -> bool:
    """Whether it can earn stars: it is won, or is the first that is not."""
    return stars_of(results, stage) > 0 or stage == next_stage(results)


def earned(results: Sequence[StageResult], stage: Stage) -> tuple[bool, ...]:
    """The star for winning, then that of each feat."""
    won = _result_of(results, stage.name)
    return (False,) * STARS if won is None else (True, *(feat.name in won.feats for feat in stage.feats))


def stars_of(results: Sequence[StageResult], stage: Stage) -> int:
    return sum(earned(results, stage))


def total_stars(results: Sequence[StageResult]) -> int:
    return sum(stars_of(results, stage) for stage in stages())


def sets_won(results: Sequence[StageResult]) -> set[str]:
    return {stage.set_name for stage in stages() if stars_of(results, stage)}


def with_win(results: Sequence[StageResult], win: StageResult) -> tuple[StageResult, ...]:
    """No star is ever lost, and a win that is added twice changes nothing."""
    if (old := _result_of(results, win.stage)) is None:
        return (*results, win)
    both = replace(old, feats=tuple(dict.fromkeys((*old.feats, *win.feats))))
    return tuple(both if result is old else result for result in results)


def _result_of(results: Sequence[StageResult], stage: str) -> StageResult | None:
    return next((result for result in results if result.stage == stage), None)
