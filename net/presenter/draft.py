"""A hand, and the move being composed from it. Nothing here is spent: the engine has not heard of it yet."""

import itertools
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from core import moves
from core.actions import Action, action_problem
from core.board import FORWARD
from core.cards import Card, Half
from core.columns import Column
from core.moves import Kind, Move
from core.refusal import Refusal
from core.rule import Laid, Rule, placement_problem, takes_direction

#: The moves that are composed here.
DRAFTED = (Kind.CREATE, Kind.PLUS, Kind.CHEAT)


@dataclass(eq=False)
class Piece:
    """One card of the hand, wherever it lies, and the way it is turned."""

    card: Card
    half: Half
    direction: int = FORWARD
    action: Action | None = None
    #: Tells it from every other piece that its draft has had.
    serial: int = 0

    @property
    def other(self) -> Half:
        return self.card.other(self.half)

    @property
    def power(self) -> Half | None:
        """Plus or Cheat, whichever this card would play if dropped on a rule."""
        return next((half for half in (self.half, self.other) if half in (Half.PLUS, Half.CHEAT)), None)

    def laid(self, column: Column) -> Laid:
        direction = self.direction if takes_direction(column, self.half) else 0
        action = self.action if self.half is Half.ACTION else None
        return Laid(column, self.half, direction, self.card, action)


class Draft:
    def __init__(self) -> None:
        self._listeners: list[Callable[[], None]] = []
        self._serials = itertools.count()
        self.pieces: list[Piece] = []
        self.columns: dict[Column, list[Piece]] = {column: [] for column in Column}
        #: The Plus or Cheat card dropped on a rule, and that rule with its row.
        self.power: Piece | None = None
        self.target: Rule | None = None
        self.row = -1
        #: The coach laid these cards, and the player has not touched them yet.
        self.suggested = False

    def subscribe(self, listener: Callable[[], None]) -> None:
        """The first to subscribe hears of a change last, once the others have taken it in."""
        self._listeners.insert(0, listener)

    @property
    def empty(self) -> bool:
        return self.power is None and not any(self.columns.values())

    @property
    def cheating(self) -> bool:
        return self.power is not None and self.power.half is Half.CHEAT

    def column_of(self, piece: Piece) -> Column | None:
        return next((column for column, pieces in self.columns.items() if piece in pieces), None)

    def in_hand(self, piece: Piece) -> bool:
        return piece is not self.power and self.column_of(piece) is None

    def fixed(self, column: Column) -> tuple[Laid, ...]:
        """The cards that the rule under Plus or Cheat already has there."""
        return self.target.column(column) if self.target else ()

    def added(self) -> tuple[Laid, ...]:
        return tuple(piece.laid(column) for column, pieces in self.columns.items() for piece in pieces)

    def whole(self) -> tuple[Laid, ...]:
        """The rule as it would stand."""
        return (self.target.laid if self.target else ()) + self.added()

    def move(self) -> Move:
        if self.power is None:
            return moves.create(self.added())
        if self.cheating:
            return moves.cheat(self.row, self.power.card)
        return moves.plus(self.row, self.power.card, self.added())

    def unwritten_action(self) -> Piece | None:
        """An Action card that is blank, or whose Action does not suit the column that it has come to."""
        for column, pieces in self.columns.items():
            for piece in pieces:
                if piece.half is Half.ACTION and (not piece.action or action_problem(piece.action, column)):
                    return piece
        return None

    def problem(self, half: Half, column: Column, index: int) -> Refusal | None:
        return placement_problem(column, half, first=index == 0 and not self.fixed(column))

    def misplaced(self, piece: Piece, half: Half) -> Refusal | None:
        """Why this half could not be up where the piece now lies."""
        column = self.column_of(piece)
        return None if column is None else self.problem(half, column, self.columns[column].index(piece))

    def lay(self, piece: Piece, column: Column, index: int) -> None:
        """`index` counts the column's other new cards."""
        if self.cheating and self.power is not None:
            self._lift(self.power)
        self._lift(piece)
        self.columns[column].insert(index, piece)
        self._edited()

    def aim(self, piece: Piece, half: Half, row: int, rule: Rule) -> None:
        """Drop Plus or Cheat on a rule. Cards already drafted become what Plus adds."""
        self._lift(piece)
        if half is Half.CHEAT:
            self._empty_columns()
        piece.half, self.power, self.target, self.row = half, piece, rule, row
        self._edited()

    def flip(self, piece: Piece) -> Refusal | None:
        if piece is self.power:
            if piece.other not in (Half.PLUS, Half.CHEAT):
                self._lift(piece)
            self._empty_columns()
        elif problem := self.misplaced(piece, piece.other):
            return problem
        piece.half = piece.other
        self._edited()
        return None

    def tilt(self, piece: Piece) -> None:
        piece.direction = -piece.direction
        self._edited()

    def write(self, piece: Piece, action: Action) -> None:
        piece.action = action
        self._edited()

    def take_back(self, piece: Piece) -> None:
        self._lift(piece)
        self._edited()

    def clear(self) -> None:
        self._empty_columns()
        self.power = self.target = None
        self._edited()

    def suggest(self, move: Move, rules: Sequence[Rule]) -> None:
        """Lay out a CREATE, PLUS or CHEAT move of this hand, as ghost cards."""
        self._empty_columns()
        self.power = self.target = None
        if move.card is not None:
            half = Half.PLUS if move.laid else Half.CHEAT
            self.power, self.target, self.row = self._turn_up(move.card, half), rules[move.row], move.row
        for laid in move.laid:
            piece = self._turn_up(laid.card, laid.half)
            piece.direction, piece.action = laid.direction or FORWARD, laid.action
            self.columns[laid.column].append(piece)
        self._edited(suggested=True)

    def follow(self, hand: Sequence[Card], rules: Sequence[Rule], *, played: bool = False) -> None:
        """Keep up with the game. Of identical cards, one in hand goes first, unless the draft was played."""
        before = (self.pieces[:], self.target, self.row)
        wanted = Counter(hand)
        for piece in sorted(self.pieces, key=lambda piece: self.in_hand(piece) != played):
            wanted[piece.card] -= 1
            if wanted[piece.card] < 0:
                self._lift(piece)
                self.pieces.remove(piece)
        self.pieces += [Piece(card, card.top, serial=next(self._serials)) for card in wanted.elements()]
        if self.target is not None and self.power is not None:
            serials = [rule.serial for rule in rules]
            if self.target.serial in serials:
                self.row = serials.index(self.target.serial)
                self.target = rules[self.row]
            else:
                self._lift(self.power)
        if before != (self.pieces, self.target, self.row):
            self._edited()

    def _turn_up(self, card: Card | None, half: Half) -> Piece:
        piece = next(piece for piece in self.pieces if piece.card == card and self.in_hand(piece))
        piece.half = half
        return piece

    def _lift(self, piece: Piece) -> None:
        if piece is self.power:
            self.power = self.target = None
        elif (column := self.column_of(piece)) is not None:
            self.columns[column].remove(piece)

    def _empty_columns(self) -> None:
        for pieces in self.columns.values():
            pieces.clear()

    def _edited(self, *, suggested: bool = False) -> None:
        self.suggested = suggested
        for listener in self._listeners:
            listener()
