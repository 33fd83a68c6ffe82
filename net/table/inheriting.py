"""An heir's game: made again from what the survivors of a lost host have seen, or handed over whole."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from random import Random

from core.cards import Card
from core.codec.checks import require
from core.levels import DEFAULT_LEVEL
from core.questions import SOMEONE, CheatQuestion
from core.view import hidden_count, state_behind, unseen_cards
from net.messages.events import HostChanged
from net.messages.notices import Lobby, Update
from net.messages.players import Player
from net.messages.succession import Bookkeeping
from net.storage.dice import Draws
from net.storage.saves import Position, Record, SaveError, sharing
from net.storage.saves.entries import HOST_KEY, Handover, Header, Hosting, Ledger, Seat, Seating
from net.table.game import Game
from net.table.room import new_game_name

Hands = Mapping[int, tuple[Card, ...]]

#: The count is on a survivor's word, and goes in the log.
_MOST_LOST = 999


@dataclass(frozen=True, slots=True)
class Step:
    """What one guest held at one step."""

    number: int
    moves: int
    #: With their seats.
    hands: tuple[tuple[int, tuple[Card, ...]], ...]

    @classmethod
    def of(cls, update: Update) -> "Step":
        return cls(
            update.number, update.moves, tuple((seat, view.hand) for seat, view in update.views.items())
        )


def shared_step(own: Sequence[Update], brought: Mapping[str, Sequence[Step]]) -> Update:
    """The latest of the heir's own that the most survivors have seen. It takes no position on trust."""
    seen_by = Counter(number for steps in brought.values() for number in {step.number for step in steps})
    return max(own, key=lambda update: (seen_by[update.number], update.number))


def rebuilt(
    lobby: Lobby, update: Update, brought: Mapping[str, Sequence[Step]], hosting: Hosting, rng: Random
) -> Record:
    """From this update. `brought` is by key, the heir's first. Raises ValueError if it is no game."""
    unseen = Counter(unseen_cards(update.view))
    kept = _checked_hands(lobby, update, brought, unseen)
    record = Record(Header(new_game_name(), lobby.settings), _seating(lobby, brought.keys(), hosting))
    record.add_position(None, _position(update, kept, list(unseen.elements()), rng))
    dealt = sum(1 << seat for seat, size in enumerate(update.view.hand_sizes) if size and seat not in kept)
    lost = max(step.moves for steps in brought.values() for step in steps) - update.moves
    return _noted(record, HostChanged(lobby.seats[0], dealt_again=dealt, moves_lost=min(lost, _MOST_LOST)))


def handed_over(lobby: Lobby, record: Record, hosting: Hosting) -> Record:
    """Raises ValueError unless the record is this table's."""
    fits = record.settings == lobby.settings and len(record.players) == len(lobby.players)
    require(fits and bool(record) == lobby.started, "the game is not that of the lobby")
    assert lobby.succession is not None
    # A phone is waited for as any absent player is, so that no bot spends its cards while it scans.
    phones = {
        key for seat in lobby.phones if (key := lobby.succession.keys[seat]) and lobby.players[seat].is_person
    }
    record = sharing.reseated(record, _seating(lobby, following(lobby) | phones, hosting))
    return _noted(record, HostChanged(lobby.seats[0], handed_over=True)) if record else record


def following(lobby: Lobby) -> set[str]:
    """The keys of the guests who were there at the last, and who can follow an heir."""
    assert lobby.succession is not None
    seated = enumerate(zip(lobby.succession.keys, lobby.players, strict=True))
    left_behind = (*lobby.plain, *lobby.phones)
    keys = {key for seat, (key, player) in seated if key and player.connected and seat not in left_behind}
    return keys - {lobby.succession.host_key}


def _checked_hands(
    lobby: Lobby, update: Update, brought: Mapping[str, Sequence[Step]], unseen: Counter[Card]
) -> Hands:
    """Those of the right size, whose cards are nowhere else. They are taken out of `unseen`."""
    assert lobby.succession is not None
    keys, kept = lobby.succession.keys, dict[int, tuple[Card, ...]]()
    # Whoever never saw this step comes last, with the nearest hand that they had: it may still be theirs.
    nearest = [
        (key, min(steps, key=lambda step: abs(step.number - update.number))) for key, steps in brought.items()
    ]
    for key, step in sorted(nearest, key=lambda each: each[1].number != update.number):
        for seat, hand in step.hands:
            is_theirs = seat in range(len(keys)) and keys[seat] == key and seat not in kept
            if is_theirs and len(hand) == update.view.hand_sizes[seat] and Counter(hand) <= unseen:
                kept[seat] = hand
                unseen -= Counter(hand)
    return kept


def _position(update: Update, kept: Hands, unseen: list[Card], rng: Random) -> Position:
    view, books = update.view, update.bookkeeping or Bookkeeping()
    # A scenario's position may hold more cards than its set.
    unseen += rng.choices(
        view.settings.deck, k=max(0, hidden_count(view) - sum(map(len, kept.values())) - len(unseen))
    )
    rng.shuffle(unseen)
    hands = [
        kept.get(seat) or [unseen.pop() for _ in range(size)] for seat, size in enumerate(view.hand_sizes)
    ]
    state = state_behind(view, (*(card for hand in hands for card in hand), *unseen[: view.deck_size]))
    if view.asked == SOMEONE and books.run is not None:
        state.run, state.question = books.run.copy(), CheatQuestion(books.run.subject)
    ledger = Ledger(
        update.moves, Draws(tasks=books.tasks), update.claims, books.tried,
        task=update.trial.task if update.trial else None,
        passed=books.passed,
        noticed=books.noticed,
        tempted=view.turn,
    )  # fmt: skip
    return Position(state, ledger, ())


def _seating(lobby: Lobby, present: Collection[str], hosting: Hosting) -> Seating:
    assert lobby.succession is not None
    wins, seats = {(each.name, each.pawn, each.is_bot): each.wins for each in lobby.score}, []
    for at, (key, told) in enumerate(zip(lobby.succession.keys, lobby.players, strict=True)):
        is_empty = key is not None and key not in present and at not in lobby.seats
        if lobby.started or not is_empty or at in lobby.phones:
            seats.append(
                Seat(
                    Player(told.name, told.pawn, told.bot),
                    HOST_KEY if at in lobby.seats else key,
                    on_phone=at in lobby.phones,
                    left=is_empty and (told.left or key == lobby.succession.host_key),
                    handover=_handover(told, is_empty=is_empty) if lobby.started else None,
                    wins=wins.pop((told.name, told.pawn, bool(told.bot)), 0),
                )
            )
    former = (
        Seat(Player(name, pawn, DEFAULT_LEVEL if is_bot else None), wins=count)
        for (name, pawn, is_bot), count in wins.items()
        if count
    )
    return Seating(tuple(seats), lobby.options, hosting, tuple(former))


def _handover(player: Player, *, is_empty: bool) -> Handover | None:
    """A player who is there has a stand-in only by choice, and keeps it."""
    if is_empty:
        return Handover.TO_WIN
    if not (player.connected and player.stand_in):
        return None
    return Handover.TO_WIN if player.plays_to_win else Handover.FOR_NOW


def _noted(record: Record, change: HostChanged) -> Record:
    try:
        game = Game(record, None)
    except SaveError as error:
        raise ValueError(error.detail) from None
    if not game.over:
        game.note([change])
    return record
