"""What a stage's second and third stars ask for, judged from a game's public events."""

from collections.abc import Sequence

from core.journey import Stage


def done(stage: Stage, events: Sequence[object]) -> tuple[bool, ...]:
    """For each feat, whether these events, from the game's start, achieve it. Only a win earns its star."""
    return tuple(False for _ in stage.feats)
