"""A player's progress on the journey."""

from collections.abc import Sequence
from dataclasses import dataclass

from core.journey import Stage, stages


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


def stars_of(results: Sequence[StageResult], stage: Stage) -> int:
    won = (result for result in results if result.stage == stage.name)
    return max((1 + sum(feat.name in result.feats for feat in stage.feats) for result in won), default=0)


def sets_won(results: Sequence[StageResult]) -> set[str]:
    return {stage.set_name for stage in stages() if stars_of(results, stage)}
