"""How a go at a challenge is drawn. It has no clock, and is told the time."""

from collections.abc import Callable

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from core.challenges import Task
from net.messages.events import ChallengePlayed
from net.presenter.goes import go_at

Picture = Callable[[QPainter, QRectF], None]


class Play:
    #: The width of a key of the pad, and how many lines of them there are.
    key_width = 56.0
    key_lines = 1

    def __init__(self, task: Task, pawns: tuple[int, ...]) -> None:
        self.task, self.go = task, go_at(task)
        #: The pawns of the player and of any rival.
        self.pawns = pawns

    def key_picture(self, value: int) -> Picture | None:
        return None

    def prompt(self) -> str:
        """What to do, and with which keys."""
        raise NotImplementedError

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
