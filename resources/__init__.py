"""The game's data files: sets, art, fonts and translations."""

from pathlib import Path


def path(*parts: str) -> Path:
    """Where a resource is, in a checkout, an installed wheel or a frozen app alike."""
    return Path(__file__).parent.joinpath(*parts)
