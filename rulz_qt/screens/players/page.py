"""A player's page: what their games add up to."""

from PySide6.QtWidgets import QLayout

from net.storage.profiles import Profile
from rulz_qt.widgets.layout import STRETCH, column


def player_page(profile: Profile) -> QLayout:
    """It is shown on paper, at least 480 units wide, and scrolls."""
    return column(STRETCH)
