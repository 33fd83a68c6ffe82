"""What one seat may know. A view is built from allowed fields, never by blanking a copy of the state."""

from collections import Counter
from collections.abc import Iterable, Sequence
from random import Random
from typing import NamedTuple

from core.cards import Card
from core.engine.legality import legal
from core.events import CardPassed, Drew, Event
from core.moves import Move
from core.questions import SOMEONE, CheatQuestion, Question
from core.rule import Rule
from core.settings import Settings
from core.state import OffTurnMoment, Run, State


class View(NamedTuple):
    """Fields that share a name with `State`'s are described there."""

    settings: Settings
    #: Whose view this is; None for a spectator's, which has no hand and no move.
    seat: int | None
    hand: tuple[Card, ...]
    #: As `engine.legal` lists them: all but CREATE and PLUS, for which see `may_build`.
    legal: tuple[Move, ...]

    squares: tuple[int, ...]
    tokens: tuple[int, ...]
    hand_sizes: tuple[int, ...]
    last_rolls: tuple[int, ...]
    raised: tuple[int, ...]
    cheated: tuple[int, ...]
    declared: tuple[int, ...]

    deck_size: int
    discards: tuple[Card, ...]
    rules: tuple[Rule, ...]
    rules_made: int

    active: int
    turn: int
    last_progress: int
    has_drawn: bool
    has_rolled: bool
    has_moved: bool
    spent: int

    moment: int
    moment_declared: int
    fresh: int
    triggered: int
    excused: int

    run: Run | None
    waiting: tuple[OffTurnMoment, ...]
    question: Question | None
    winner: int | None

    @property
    def asked(self) -> int | None:
        """Whom the game waits for: SOMEONE if that is secret, None once the game is over."""
        if self.winner is not None:
            return None
        return self.active if self.question is None else self.question.seat

    @property
    def round(self) -> int:
        return self.turn // len(self.squares) + 1

    @property
    def may_build(self) -> bool:
        """Whether this seat may create a rule or play Plus now."""
        return self.seat == self.active and self.question is None and self.winner is None

    @property
    def must_apply(self) -> bool:
        return bool(self.triggered & ~self.fresh)

    def shows_same_position(self, other: "View") -> bool:
        """Whether the two differ in nothing but their seat, its hand and its moves."""
        return self.settings is other.settings and self[_POSITION] == other[_POSITION]


_POSITION = slice(View._fields.index("squares"), None)


def view_of(state: State, seat: int | None) -> View:
    question, run = state.question, state.run and state.run.copy()
    if type(question) is CheatQuestion and question.seat != seat and run is not None:
        question, run = CheatQuestion(SOMEONE), Run(run.row, run.seat, SOMEONE, run.effect)
    return View(
        state.settings, seat,
        () if seat is None else state.hands[seat],
        () if seat is None else tuple(legal(state, seat)),
        tuple(state.squares), tuple(state.tokens), tuple(map(len, state.hands)), tuple(state.last_rolls),
        tuple(state.raised), tuple(state.cheated), tuple(state.declared),
        len(state.deck), state.discards, state.rules, state.rules_made,
        state.active, state.turn, state.last_progress,
        state.has_drawn, state.has_rolled, state.has_moved, state.spent,
        state.moment, state.moment_declared, state.fresh, state.triggered, state.excused,
        run, state.waiting, question, state.winner,
    )  # fmt: skip


def events_for(events: Iterable[Event], seats: Sequence[int]) -> list[Event]:
    """The events as seen from these seats (none, for a spectator): other players' cards are face down."""
    seen: list[Event] = []
    for event in events:
        if isinstance(event, Drew) and event.seat not in seats:
            seen.append(Drew(event.seat, None))
        elif isinstance(event, CardPassed) and event.giver not in seats and event.taker not in seats:
            seen.append(CardPassed(event.giver, event.taker, None, event.taken))
        else:
            seen.append(event)
    return seen


def hidden_count(view: View) -> int:
    return view.deck_size + sum(view.hand_sizes) - len(view.hand)


def unseen_cards(view: View) -> list[Card]:
    """The cards that must be in the deck or in other hands, in the set's own order."""
    unseen = Counter(view.settings.deck)
    unseen.subtract(view.hand + view.discards)
    for rule in view.rules:
        unseen.subtract(rule.cards())
    return list(unseen.elements())


def sample_state(view: View, rng: Random, unseen: Sequence[Card] | None = None) -> State:
    """A state that this view could be of. Pass `unseen_cards(view)` to sample many times."""
    pool, count = unseen_cards(view) if unseen is None else unseen, hidden_count(view)
    # A scenario's position may hold more cards than its set.
    hidden = rng.sample(pool, count) if count <= len(pool) else rng.choices(view.settings.deck, k=count)
    return state_behind(view, tuple(hidden))


def state_behind(view: View, hidden: tuple[Card, ...]) -> State:
    """The state that this view would be of, if the other hands and then the deck held these cards."""
    hands = []
    for seat, size in enumerate(view.hand_sizes):
        if seat == view.seat:
            hands.append(view.hand)
        else:
            hands.append(hidden[:size])
            hidden = hidden[size:]
    return State(
        view.settings, list(view.squares), list(view.tokens), hands, list(view.last_rolls),
        list(view.raised), list(view.cheated), list(view.declared),
        hidden, view.discards, view.rules, view.rules_made,
        view.active, view.turn, view.last_progress,
        view.has_drawn, view.has_rolled, view.has_moved, view.spent,
        view.moment, view.moment_declared, view.fresh, view.triggered, view.excused,
        view.run and view.run.copy(), view.waiting, view.question, view.winner,
    )  # fmt: skip
