"""The saves of games that have gone on with another host. They stay as they are, but Continue skips them."""

from pathlib import Path

from net.storage import paths
from rulz_qt.preferences import preferences


def is_overtaken(save: Path) -> bool:
    return save.name in preferences.overtaken_saves


def mark(save: Path) -> None:
    still_there = {name for name in preferences.overtaken_saves if (paths.saves_dir() / name).exists()}
    preferences.update(overtaken_saves=frozenset({*still_there, save.name}))


def unmark(save: Path) -> None:
    """The player has chosen to play it all the same."""
    preferences.update(overtaken_saves=preferences.overtaken_saves - {save.name})
