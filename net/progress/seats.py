"""Whom a table's seats stand for: each for the person of its name."""

from collections.abc import Iterable, Sequence

from net.messages.players import Player
from net.storage.profiles import Profile
from net.table.names import folded, is_numbered


def seated(people: Sequence[Profile], players: Sequence[Player], seats: Iterable[int]) -> dict[int, Profile]:
    """By seat, of those given. Nobody has two."""
    free = [seat for seat in seats if players[seat].bot is None]
    found: dict[int, Profile] = {}
    for is_theirs in (_is_exactly, _is_after_a_clash):
        for person in people:
            seat = next((seat for seat in free if is_theirs(person, players[seat], players)), None)
            if seat is not None and person not in found.values():
                found[seat] = person
                free.remove(seat)
    return dict(sorted(found.items()))


def not_seated(people: Sequence[Profile], players: Sequence[Player]) -> list[Profile]:
    present = seated(people, players, range(len(players))).values()
    return [person for person in people if person not in present]


def _is_exactly(person: Profile, player: Player, _: Sequence[Player]) -> bool:
    return folded(player.name) == folded(person.name) and bool(person.name or player.pawn == person.pawn)


def _is_after_a_clash(person: Profile, player: Player, players: Sequence[Player]) -> bool:
    """A table numbers a name that it already has, and lends a pawn for one that is taken."""
    if person.name:
        return is_numbered(player.name, person.name) and any(
            _is_exactly(person, each, ()) for each in players
        )
    return not player.name and any(each.pawn == person.pawn for each in players)
