from dataclasses import replace
from types import SimpleNamespace

import pytest

from core import sets
from core.words.language import load
from net.messages.notices import Lobby, Options, Score
from net.messages.players import Player
from net.messages.requests import SetReady, Start
from net.presenter.encryption import encrypted_links, plain_links
from net.presenter.lobby import next_step, score_lines, seat_cards, status, winners

ENGLISH = load("en")
PLAYERS = (Player("Ada", 0), Player("Bob", 1), Player("", 2, "easy"))
LOBBY = Lobby("Den", sets.standard(), 6, PLAYERS, (True, False, True), (), (), Options())


@pytest.mark.parametrize(
    ("changes", "words", "step"),
    [
        ({"seats": (1,)}, "Say when you are ready to play.", (SetReady(True), True)),
        ({"seats": (0,)}, "Waiting for: Bob", (SetReady(False), True)),
        ({"ready": (True,) * 3}, "Waiting for the host to start the game.", None),
        ({"is_host": True}, "Waiting for: Bob", (Start(), False)),
        ({"is_host": True, "ready": (True,) * 3}, "Everybody is ready.", (Start(), True)),
        (
            {"is_host": True, "players": (), "ready": ()},
            "Wait for somebody to join, or add a bot.",
            (Start(), False),
        ),
    ],
)
def test_each_reader_is_told_what_comes_next(changes, words, step):
    client = SimpleNamespace(lobby=replace(LOBBY, **changes), connected=True, save_failure=None)
    offered = next_step(ENGLISH, client)
    assert (status(ENGLISH, client), offered and (offered.request, offered.enabled)) == (words, step)


def test_a_seat_says_where_its_player_is():
    away = (Player("Cleo", 3, connected=False), Player("Dan", 4, connected=False, left=True))
    lobby = replace(
        LOBBY, players=PLAYERS[:2] + away, ready=(True, False, False, False), seats=(0,), phones=(1,)
    )
    assert [card.caption for card in seat_cards(ENGLISH, lobby)] == [
        "Ready, on this computer",
        "Not ready yet, on a phone",
        "Connection lost, waiting for them…",
        "Has left the table",
    ]


def test_wins_are_shown_on_their_seat_and_outlast_it():
    lobby = replace(LOBBY, score=(Score("", 2, 3, is_bot=True), Score("Gone", 1, 1)))
    assert [card.wins for card in seat_cards(ENGLISH, lobby)] == [0, 0, 3]
    assert [line.text for line in score_lines(ENGLISH, lobby)] == ["Bot Fox: 3 wins", "Gone: 1 win"]


def test_the_score_in_a_line_names_only_those_who_have_won():
    assert winners(ENGLISH, LOBBY) == ""
    lobby = replace(LOBBY, score=(Score("Ada", 0, 2), Score("Bob", 1, 0)))
    assert winners(ENGLISH, lobby) == "Tonight’s score: Ada\N{NO-BREAK SPACE}2"


def test_phones_are_never_called_encrypted():
    client = SimpleNamespace(lobby=replace(LOBBY, phones=(1,)), link=SimpleNamespace(is_encrypted=True))
    assert plain_links(ENGLISH, client) == ""
    assert encrypted_links(ENGLISH, client) == "Encrypted between computers, but not for phones."
