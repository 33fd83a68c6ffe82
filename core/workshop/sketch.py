"""A set that is being made: it may be unfinished, and each edit gives a new one."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from core import sets
from core.board import Board, Floorplan
from core.cards import Card, Half
from core.files.mistakes import Cause
from core.settings import Settings

BLANK = ""
START = "start"


class Flaw(NamedTuple):
    """A mistake and its place: a square, a whole floor (from 0), or with neither, the deck."""

    cause: Cause
    floor: int | None = None
    square: int | None = None


@dataclass(frozen=True)
class Sketch:
    """Raises `Mistake` if the board is too small or too large to draw. Squares are numbered as on a board."""

    #: A board's words, and `BLANK`.
    floors: tuple[tuple[str, ...], ...]
    #: In order.
    deck: tuple[Card, ...]
    name: str

    def __post_init__(self) -> None:
        _ = self.plan

    @classmethod
    def of(cls, settings: Settings) -> "Sketch":
        return cls(settings.board.floors, (), settings.set_name).with_deck(settings.deck)

    @classmethod
    def blank(cls, name: str) -> "Sketch":
        """With the floors of the real box, and its deck."""
        standard = sets.standard()
        return cls(tuple((BLANK,) * len(ring) for ring in standard.board.rings), standard.deck, name)

    def settings(self) -> Settings:
        """Only when it has no flaws."""
        return Settings(Board(self.floors), self.deck, self.name)

    @cached_property
    def plan(self) -> Floorplan:
        return Floorplan(self.floors)

    @cached_property
    def flaws(self) -> tuple[Flaw, ...]:
        return tuple(self._flaws())

    def _flaws(self) -> Iterator[Flaw]:
        for mistake in self.plan.mistakes():
            if "square" in mistake.details:
                square = self.plan.square(str(mistake.details["square"]))
                yield Flaw(mistake.cause, self.plan.floor_of[square], square)
            else:
                yield Flaw(mistake.cause, int(mistake.details.get("floor", 1)) - 1)
        if not sets.MIN_CARDS <= len(self.deck) <= sets.MAX_CARDS:
            yield Flaw(Cause.DECK_SIZE)

    def painted(self, square: int, word: str) -> "Sketch":
        """There is one start, so painting it moves it. It stays where it is if `square` is not on floor 1."""
        plan, words = self.plan, list(self.plan.words)
        if word == START:
            if square not in plan.rings[0]:
                return self
            words = [BLANK if each == START else each for each in words]
        words[square] = word
        return replace(self, floors=tuple(tuple(words[ring.start : ring.stop]) for ring in plan.rings))

    def with_ladder(self, foot: int, top: int | None = None) -> "Sketch":
        """`top` is on the floor above; by default, as far round it as `foot` is round its own."""
        above = self.plan.floor_of[foot] + 1
        if above == len(self.floors):
            return self.painted(foot, "ladder:finish")
        ring = self.plan.rings[above]
        place = self._as_far_round(foot, len(ring)) if top is None else ring.index(top)
        return self.painted(foot, f"ladder:{place}")

    def with_square(self, floor: int, place: int) -> "Sketch":
        """A blank one, before the square that is that far along the floor."""
        rows = self._rows()
        rows[floor].insert(place, None)
        return self._rearranged(rows)

    def without_square(self, square: int) -> "Sketch":
        return self._rearranged([[each for each in row if each != square] for row in self._rows()])

    def resized(self, floor: int, size: int) -> "Sketch":
        """It grows at its end. It loses blank squares first, and its start and ladders last."""
        plan, rows = self.plan, self._rows()
        ring = plan.rings[floor]
        by_worth = sorted(ring, key=lambda each: (plan.words[each] == BLANK, plan.colours[each] is not None))
        rows[floor] = [*sorted(by_worth[:size]), *[None] * (size - len(ring))]
        return self._rearranged(rows)

    def with_floor(self, size: int) -> "Sketch":
        """A blank one, on top."""
        return self._rearranged([*self._rows(), [None] * size])

    def without_floor(self, floor: int) -> "Sketch":
        return self._rearranged([row for each, row in enumerate(self._rows()) if each != floor])

    def _rows(self) -> list[list[int | None]]:
        return [list(ring) for ring in self.plan.rings]

    def _rearranged(self, rows: Sequence[Sequence[int | None]]) -> "Sketch":
        """From today's squares, and None for new ones. A ladder keeps its top, or else its direction."""
        plan = self.plan

        def word(square: int | None, above: Sequence[int | None]) -> str:
            if square is None:
                return BLANK
            if (top := plan.ladders.get(square)) is None:
                return plan.words[square]
            if not above:
                return "ladder:finish"
            if top in above:
                return f"ladder:{above.index(top)}"
            return f"ladder:{self._as_far_round(square if top == plan.finish else top, len(above))}"

        pairs = zip(rows, [*rows[1:], ()], strict=False)
        return replace(self, floors=tuple(tuple(word(each, above) for each in row) for row, above in pairs))

    def _as_far_round(self, square: int, size: int) -> int:
        """The place that matches it on a floor of that size."""
        ring = self.plan.ring(square)
        return round(ring.index(square) * size / len(ring)) % size

    @cached_property
    def counts(self) -> dict[Card, int]:
        return dict(Counter(self.deck))

    def as_held(self, card: Card) -> Card:
        """A card and its upside-down twin are one card, which keeps the way up that it first had."""
        twin = Card(card.bottom, card.top)
        return twin if twin in self.counts else card

    def with_cards(self, card: Card, more: int) -> "Sketch":
        """Fewer when negative. It stops at none, and at a full deck."""
        card, counts = self.as_held(card), Counter(self.counts)
        counts[card] += min(more, sets.MAX_CARDS - len(self.deck))
        return replace(self, deck=tuple(sorted(counts.elements())))

    def with_deck(self, deck: Sequence[Card]) -> "Sketch":
        held: dict[frozenset[Half], Card] = {}
        return replace(self, deck=tuple(sorted(held.setdefault(frozenset(card), card) for card in deck)))
