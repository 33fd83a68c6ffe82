"""One game's pieces in the scene, and the animations that move them."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from math import ceil

from PySide6.QtCore import QLineF, QObject, QPointF, QRectF, Signal
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QGraphicsScene

from core.board import Board
from net.presenter.board_preview import Preview
from net.presenter.rolls import Roll
from rulz_qt.art.drawing import INK
from rulz_qt.board.effects import Effect
from rulz_qt.board.layout import SCENE, Layout
from rulz_qt.board.markings import (
    colour_chip,
    paint_badge,
    paint_colour_chip,
    paint_dice,
    paint_ring,
    paint_steps,
    paint_trail,
)
from rulz_qt.board.motion import Frame, arc
from rulz_qt.board.sprites import EffectSprite, Layer, Pawn, Sprite
from rulz_qt.theme import PALETTES, theme

#: Hops that come faster than this would sound like a buzz.
_SHORTEST_HOP_MS = 70
_HOP_HEIGHT = 0.26
_RUNGS = 4
#: The ring has dark edges of its own, so one colour serves every theme.
_CURSOR = PALETTES["dark"].focus


class BoardPieces(QObject):
    """Each game has its own, so that an animation left over from the last one cannot touch the next."""

    hopped = Signal()
    #: Pawns came to rest.
    rearranged = Signal()

    def __init__(self, parent: QObject, board: Board, animals: Sequence[int], names: Sequence[str]) -> None:
        super().__init__(parent)
        self.board, self.layout = board, Layout(board)
        self.summit = self.layout.centre(board.finish)
        self.pawns = [Pawn(animal, name, board.start) for animal, name in zip(animals, names, strict=True)]
        self.marks: Mapping[int, str] = {}
        self.preview = Preview()
        #: Where each roll would end, and the path of the one pointed at, which outranks `preview`.
        self.dice: Sequence[Roll] = ()
        self.path: Preview | None = None
        self._covered: set[int] = set()
        #: The square that the keyboard is on, while it shows.
        self.cursor: int | None = None
        #: By seat: the route that its pawn is on.
        self._journeys: dict[int, Sequence[int]] = {}
        self.scene = QGraphicsScene(SCENE, self)
        # An index would only slow down these few items, which keep moving.
        self.scene.setItemIndexMethod(QGraphicsScene.ItemIndexMethod.NoIndex)
        self._overlays = [
            Sprite(Layer.GROUND, SCENE, self._paint_ground),
            Sprite(Layer.BADGES, SCENE, self._paint_badges),
        ]
        for item in (*self._overlays, *self.pawns):
            self.scene.addItem(item)
        self._arrange()

    def retire(self) -> None:
        """Fall silent, and be freed as soon as the last animation lets go."""
        self.blockSignals(True)
        self.setParent(None)
        while self._overlays:
            self.scene.removeItem(self._overlays.pop())

    def place(self, squares: Sequence[int]) -> None:
        """This overrules any journey under way."""
        self._journeys.clear()
        for pawn, square in zip(self.pawns, squares, strict=True):
            pawn.square, pawn.moving = square, False
        self._arrange()

    def _arrange(self) -> None:
        resting = [pawn for pawn in self.pawns if not pawn.moving]
        for pawn in resting:
            crowd = [other for other in resting if other.square == pawn.square]
            pawn.pose(self.layout.stand(pawn.square, crowd.index(pawn), len(crowd)))
        covered = {pawn.square for pawn in resting} - {self.board.finish}
        for square in covered ^ self._covered:
            self.scene.update(colour_chip(self.layout, square).adjusted(-2, -2, 2, 2))
        self._covered = covered
        self.rearranged.emit()

    def _stand_among_others(self, seat: int, square: int) -> QRectF:
        crowd = [
            other
            for other, pawn in enumerate(self.pawns)
            if other == seat or (pawn.square == square and not pawn.moving)
        ]
        return self.layout.stand(square, crowd.index(seat), len(crowd))

    @contextmanager
    def journey(self, seat: int, route: Sequence[int], ms: int, *, climbing: bool) -> Iterator[Frame]:
        """Take a pawn along a route: a hop to each square, or rung by rung when climbing."""
        pawn, hops = self.pawns[seat], len(route) - 1
        stands = [self.layout.stand(square) for square in route]
        stands[0], stands[-1] = (self._stand_among_others(seat, route[end]) for end in (0, -1))
        if climbing and hops:
            stands = _along(self.layout.way(*route), *stands)
        hops_per_sound = ceil(_SHORTEST_HOP_MS * hops / max(ms, 1))
        sounded = 0

        def frame(progress: float) -> None:
            nonlocal sounded
            if self._journeys.get(seat) is not route or not hops:
                return
            hop, share = divmod(progress * (len(stands) - 1), 1)
            lift = arc(progress * _RUNGS % 1) * 0.1 if climbing else arc(share) * _HOP_HEIGHT
            pawn.pose(_between(stands[int(hop)], stands[int(hop) + 1], share), lift)
            # A little before each landing, as the sound takes a moment to come out.
            due = ceil(int(progress * hops + 0.35) / hops_per_sound)
            if due > sounded and not climbing:
                sounded = due
                self.hopped.emit()

        self._journeys[seat], pawn.moving = route, True
        self._arrange()
        pawn.pose(stands[0])
        yield frame
        if self._journeys.get(seat) is route:
            del self._journeys[seat]
            pawn.square, pawn.moving = route[-1], False
            self._arrange()

    @contextmanager
    def flight(self, make: Callable[["BoardPieces"], Effect], *, still: bool) -> Iterator[Frame]:
        """The effect is made only as it starts, since pawns may have moved by then."""
        effect = make(self)
        sprite = EffectSprite(effect)
        self.scene.addItem(sprite)
        yield lambda progress: sprite.show_at(effect.still if still else progress)
        self.scene.removeItem(sprite)

    def _paint_ground(self, painter: QPainter) -> None:
        for square in self.marks:
            paint_ring(painter, self.layout, square, theme.colours.gold_wash)
        if (preview := self.path or self.preview).ends:
            paint_trail(painter, self.layout, preview, [pawn.animal for pawn in self.pawns])
        if self.cursor is not None:
            paint_ring(painter, self.layout, self.cursor, _CURSOR)

    def _paint_badges(self, painter: QPainter) -> None:
        preview = self.path or self.preview
        for square in self._covered:
            paint_colour_chip(painter, self.layout, square)
        paint_dice(painter, self.layout, self.dice)
        for square, label in self.marks.items():
            if label and square not in preview.stops:
                paint_badge(painter, self.layout.face(square), label, theme.colours.gold, INK)
        paint_steps(painter, self.layout, preview)


def _along(way: list[QPointF], start: QRectF, end: QRectF) -> list[QRectF]:
    """A pawn's place at each point of a way, as it goes from one stand to the other."""
    straight = QLineF(way[0], way[-1])
    shares = (at / (len(way) - 1) for at in range(len(way)))
    return [
        _between(start, end, share).translated(point - straight.pointAt(share))
        for point, share in zip(way, shares, strict=True)
    ]


def _between(start: QRectF, end: QRectF, share: float) -> QRectF:
    return QRectF(
        start.topLeft() * (1 - share) + end.topLeft() * share, start.size() * (1 - share) + end.size() * share
    )
