"""The set of somebody else's table stays in the library."""

from dataclasses import replace

from core import sets
from net.messages import requests
from net.storage import library


def test_a_set_is_kept_once_its_game_starts(host_table, knock, start_game):
    theirs = replace(sets.standard(), deck=sets.standard().deck[:30], set_name="Theirs")
    host = host_table()
    guest = knock(host.address)
    host.screen.client.send(requests.SetTable(replace(theirs, hand_size=4, discreet=True), 4))
    guest.wait_for("Theirs")
    assert library.entries() == []
    start_game(host, guest)
    assert [(entry.settings, entry.was_met) for entry in library.entries()] == [(theirs, True)]
