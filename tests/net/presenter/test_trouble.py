import errno
import os

import pytest

from core.refusal import Refusal
from core.words.language import load
from core.words.system_errors import system_error_text
from net.messages.notices import Cause, LinkState, LinkStatus, SaveFailed, SaveRecovered, TableRefusal
from net.presenter.trouble import link_trouble, why_refused, worst_trouble
from tests.support.readers import Lan, in_a_loop

ENGLISH = load("en")
DOWN = "The link to the host is down. Trying again… Only the host can reopen this game, with Continue."


@pytest.mark.parametrize(
    ("state", "cause", "text"),
    [
        (LinkState.CONNECTED, None, ""),
        (LinkState.RECONNECTING, Cause.CONNECTION_LOST, DOWN),
        (
            LinkState.RECONNECTING,
            Cause.HOST_LEFT,
            "The host has left. Only the host can reopen this game, with Continue.",
        ),
        (LinkState.RECONNECTING, Cause.HOST_CHANGED, "The table is changing host. Looking for the new one…"),
        (LinkState.CLOSED, Cause.SUPERSEDED, "The game has gone on with another host. Join it there."),
        (LinkState.CLOSED, Cause.HOST_LEFT, "The host has left the game."),
        (LinkState.CLOSED, Cause.REMOVED, "The host has removed you from the table."),
        (LinkState.CLOSED, None, "The link to the host has ended. Leave, then join the game again."),
    ],
)
@in_a_loop
async def test_the_link_in_words(state, cause, text):
    client = Lan({}, {}).readers[1].presenter.client
    client.receive(LinkStatus(state, cause))
    assert link_trouble(ENGLISH, client) == text


def test_a_refusal_in_words():
    assert why_refused(ENGLISH, Refusal.GAME_OVER) == "The game is over. Start a new one to play again."
    assert why_refused(ENGLISH, TableRefusal.NO_VOTE) == "That vote is already over."
    assert why_refused(ENGLISH, TableRefusal.BAD_ANSWER) == "That is not possible just now."


@in_a_loop
async def test_the_link_comes_before_the_save_and_the_save_before_an_absence():
    lan = Lan({}, {})
    client = lan.readers[0].presenter.client

    def after(notice):
        client.receive(notice)
        return worst_trouble(ENGLISH, client)

    await lan.drop(lan.readers[1])
    assert after(SaveFailed("Read-only")) == "The game cannot be saved (Read-only). You can play on."
    assert after(SaveFailed("", disk_full=True)).startswith("The disk is full.")
    assert after(LinkStatus(LinkState.RECONNECTING)) == DOWN
    assert after(SaveRecovered()) == DOWN
    assert after(LinkStatus(LinkState.CONNECTED)).startswith("Disconnected: Ben.")


def test_the_systems_reason_is_in_the_readers_language(language, pick):
    reason = system_error_text(language, os.strerror(errno.ENOTDIR))
    assert reason == pick("a file has taken its folder’s place", "un fichier a pris la place de son dossier")
