"""Noticing that a game is over, and which people of the household played it."""

from collections.abc import Callable

from net.client import Client
from net.messages.notices import Update
from net.storage.profiles import Profile
from rulz_qt.game.screen import GameScreen
from rulz_qt.household import household


def when_over(screen: GameScreen, tell: Callable[[Update], object]) -> None:
    """With the update that ends a game, before it is animated. It may be the screen's first."""
    ended: str | None = None

    def hear(update: Update) -> None:
        nonlocal ended
        before, ended = ended, update.game if update.over else None
        if ended not in (None, before):
            tell(update)

    screen.updated.connect(hear)


def people_at(client: Client, update: Update) -> dict[int, Profile]:
    """By seat: those at this computer, and on the phones of a table that it hosts."""
    if occasion := client.occasion:
        person = household.read(occasion.profile)
        return {0: person} if person else {}
    players, phones = update.players, client.lobby.phones if client.lobby and client.can_save else ()
    # A phone with no name could be anybody's.
    seats = (*update.seats, *(seat for seat in phones if players[seat].name))
    stayed = (seat for seat in seats if not (players[seat].left or players[seat].plays_to_win))
    return household.seated(players, stayed)
