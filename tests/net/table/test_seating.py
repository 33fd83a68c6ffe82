"""Who may change which seat of a lobby, and to what."""

import pytest

from core.refusal import Refusal
from net.messages.notices import TableRefusal
from net.messages.players import Player
from net.messages.requests import EditPlayer, RemovePlayer
from net.storage.saves.entries import Seat
from net.table import seating
from net.table.attendees import Member

ADA, BOB, BOT = Seat(Player("Ada", 0), "ada"), Seat(Player("Bob", 1), "bob"), Seat(Player("", 2, "easy"))
HOST, GUEST = Member("ada", print, is_host=True), Member("bob", print)


@pytest.mark.parametrize(
    ("asker", "change", "outcome"),
    [
        (GUEST, RemovePlayer(1), (ADA, BOT)),
        (HOST, RemovePlayer(3), Refusal.NO_SUCH_PLAYER),
        (HOST, RemovePlayer(-1), Refusal.NO_SUCH_PLAYER),
        (GUEST, EditPlayer(1, Player("Bob", 1, "expert")), (ADA, BOB, BOT)),
        (HOST, EditPlayer(2, Player("", 2)), (ADA, BOB, BOT)),
        (HOST, EditPlayer(2, Player("", 2, "expert")), (ADA, BOB, Seat(Player("", 2, "expert")))),
        (HOST, EditPlayer(2, Player("", 2, "genius")), TableRefusal.UNKNOWN_LEVEL),
    ],
)
def test_a_change_of_seats(asker, change, outcome):
    assert seating.changed((ADA, BOB, BOT), change, asker, 4) == outcome
