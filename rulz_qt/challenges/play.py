"""One go at a challenge: what is pressed and what is drawn. It has no clock, and is told the time."""

from collections.abc import Callable
from dataclasses import dataclass

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from core.challenges import Task, Values
from net.messages.events import ChallengePlayed


@dataclass(frozen=True)
class Key:
    """A button of the pad, and the digit that presses it."""

    digit: int
    value: int
    label: str
    picture: Callable[[QPainter, QRectF], None] | None = None


class Play:
    #: The width of a key of the pad, and how many lines of them there are.
    key_width = 56.0
    key_lines = 1

    def __init__(self, task: Task, pawns: tuple[int, ...]) -> None:
        self.task = task
        self.entered: list[int] = []
        #: The pawns of the player and of any rival.
        self.pawns = pawns

    def pad(self) -> list[Key]:
        return []

    def accepts(self, ms: int) -> bool:
        """Whether the pad is open."""
        return True

    def press(self, value: int) -> Values | None:
        """The answer, once it is whole."""
        raise NotImplementedError

    def erase(self) -> None:
        del self.entered[-1:]

    def is_held(self, value: int) -> bool:
        return False

    def beats(self) -> list[int]:
        """The moments at which to sound one."""
        return []

    def prompt(self) -> str:
        """What to do, and with which keys."""
        raise NotImplementedError

    def spoken(self) -> str:
        """What a screen reader says as it starts."""
        return self.prompt()

    def draw(self, painter: QPainter, rect: QRectF, ms: int) -> None:
        """Beside the pad."""
        raise NotImplementedError

    def draw_attempt(self, painter: QPainter, rect: QRectF, event: ChallengePlayed, progress: float) -> None:
        """For everybody. The outcome shows only when `progress` reaches 1."""
        raise NotImplementedError


def cells(rect: QRectF, count: int, side: float, gap: float = 8) -> list[QRectF]:
    """Squares in a line across the middle, as large as fits."""
    side = min(side, rect.height(), (rect.width() + gap) / count - gap)
    left, top = rect.center().x() - (count * (side + gap) - gap) / 2, rect.center().y() - side / 2
    return [QRectF(left + index * (side + gap), top, side, side) for index in range(count)]
