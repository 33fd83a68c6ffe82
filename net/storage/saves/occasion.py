"""What a game is played for."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Occasion:
    """A stage of the journey, or a day's game. Its one person sits in seat 0."""

    #: The id of that person's profile.
    profile: str
    stage: str = ""
    #: As YYYY-MM-DD.
    day: str = ""
    #: False for practice, and for a stage that was locked.
    counts: bool = False

    @property
    def forbids_help(self) -> bool:
        """A day's first try has no hint and no undo, and no bot may play it."""
        return self.counts and bool(self.day)
