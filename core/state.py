"""A game at one instant, as plain data: it can be copied, saved and resumed at any question.

Only the short per-seat lists and `run` are mutable; hands, piles and rules are tuples that copies share.
Facts are masks of `Half.bit`, and sets of rows are masks too (see `core.bits`).
"""

from dataclasses import dataclass

from core.cards import Card
from core.questions import Question
from core.rule import Rule
from core.settings import MAX_PLAYERS, MIN_PLAYERS, Settings


@dataclass(slots=True)
class Run:
    """A rule in mid-flight."""

    row: int
    #: Who applies the rule.
    seat: int
    #: Who undergoes the current card: `seat`, or each other player in turn under All.
    subject: int
    #: The current card's index in `Rule.effects`; -1 while UNLESS is offered.
    effect: int = -1
    fell_short: bool = False
    escaped: bool = False
    #: The seats that All has reached, who have had their chance to cheat.
    reached: int = 0
    #: (seat, fact) for each off-turn player who was the other side of a card taken or given.
    touched: tuple[tuple[int, int], ...] = ()

    def copy(self) -> "Run":
        return Run(
            self.row, self.seat, self.subject, self.effect,
            self.fell_short, self.escaped, self.reached, self.touched,
        )  # fmt: skip


@dataclass(frozen=True, slots=True)
class OffTurnMoment:
    """What an off-turn player raised, waiting for them to be served."""

    seat: int
    facts: int = 0
    declared: int = 0


@dataclass(slots=True)
class State:
    settings: Settings

    # One entry a seat.
    squares: list[int]
    tokens: list[int]
    #: The card held longest comes first.
    hands: list[tuple[Card, ...]]
    #: 0 until the player's first roll.
    last_rolls: list[int]
    #: This turn: the facts raised, the rows cheated, and the rows whose Action was declared.
    raised: list[int]
    cheated: list[int]
    declared: list[int]

    #: Drawn from the front.
    deck: tuple[Card, ...]
    discards: tuple[Card, ...] = ()
    #: Oldest first.
    rules: tuple[Rule, ...] = ()
    rules_made: int = 0

    active: int = 0
    #: Turns ended so far, and that count at the last climb or new rule.
    turn: int = 0
    last_progress: int = 0
    has_drawn: bool = False
    has_rolled: bool = False
    #: The active player has moved this turn, so no ladder is free any more.
    has_moved: bool = False
    spent: int = 0

    #: The current moment: the facts raised, the row declared, and the rows created during it.
    moment: int = 0
    moment_declared: int = 0
    fresh: int = 0
    #: At a rest, the rows that the active player may apply, and those that only UNLESS holds back.
    triggered: int = 0
    excused: int = 0

    run: Run | None = None
    #: Off-turn players to serve when `run` ends, the next one first.
    waiting: tuple[OffTurnMoment, ...] = ()
    question: Question | None = None
    winner: int | None = None

    @classmethod
    def blank(cls, settings: Settings, players: int) -> "State":
        """Everyone on the start square with nothing, the deck unshuffled, and seat 0 to play."""
        if not MIN_PLAYERS <= players <= MAX_PLAYERS:
            raise ValueError(f"a game has {MIN_PLAYERS} to {MAX_PLAYERS} players, not {players}")
        return cls(
            settings,
            squares=[settings.board.start] * players,
            tokens=[0] * players,
            hands=[()] * players,
            last_rolls=[0] * players,
            raised=[0] * players,
            cheated=[0] * players,
            declared=[0] * players,
            deck=settings.deck,
        )

    @property
    def asked(self) -> int | None:
        """Whom the game waits for; None once it is over."""
        if self.winner is not None:
            return None
        return self.active if self.question is None else self.question.seat

    @property
    def round(self) -> int:
        return self.turn // len(self.squares) + 1

    def copy(self) -> "State":
        # Positional, because a search copies a state for every simulation.
        return State(
            self.settings, self.squares[:], self.tokens[:], self.hands[:], self.last_rolls[:],
            self.raised[:], self.cheated[:], self.declared[:],
            self.deck, self.discards, self.rules, self.rules_made,
            self.active, self.turn, self.last_progress,
            self.has_drawn, self.has_rolled, self.has_moved, self.spent,
            self.moment, self.moment_declared, self.fresh, self.triggered, self.excused,
            self.run and self.run.copy(), self.waiting, self.question, self.winner,
        )  # fmt: skip
