"""What the host accepts from a client that is not ours, as docs/protocol.md promises."""

from net.messages.players import Player
from tests.support.network import RawPeer, bot, hosted_at, open_table, position, token_of


async def peer_holding(cards, path, rules=()):
    table, (ada, bob) = await hosted_at(position(rules=rules, hands=["", cards], active=1), path)
    bob.crash()
    return await RawPeer.hello(table, token_of(table, "P1"), tls=True), ada


async def play(peer, ada, **move):
    peer.send({"type": "play", "seat": 1, "move": move, "number": ada.latest.number})
    await peer.drain()


async def test_a_program_of_an_unknown_level_is_seated_at_the_usual_one():
    table = await open_table()
    await RawPeer.hello(table, players=[{"name": "Mine", "pawn": 1, "bot": "clever"}])
    assert table.client.lobby.players == (Player("Mine", 1, "greedy"),)


async def test_an_actions_parameters_may_come_in_any_order(tmp_path):
    peer, ada = await peer_holding("red/1 action/2", tmp_path / "game.rulz")
    action = {"kind": "challenge", "parameters": [["name", "sum"], ["difficulty", 2]]}
    laid = [
        {"column": "then", "half": "action", "card": "action/2", "action": action},
        {"column": "if", "half": "red", "card": "red/1"},
    ]
    await play(peer, ada, kind="create", laid=laid)
    assert ada.latest.view.rules[0].laid[0].action["name"] == "sum"


async def test_one_x2_too_many_is_refused_in_a_word_that_every_release_knows(tmp_path):
    peer, ada = await peer_holding(
        "plus/cheat x2/all", tmp_path / "game.rulz", ["IF red THEN 1>" + " x2" * 10]
    )
    laid = [{"column": "then", "half": "x2", "card": "x2/all"}]
    await play(peer, ada, kind="plus", row=0, card="plus/cheat", laid=laid)
    assert peer.messages[-1] == {"type": "refused", "refusal": "bad_answer", "detail": "too_many_doubles"}


async def test_a_client_must_announce_the_evening_to_ask_for_what_only_its_words_answer():
    table = await open_table(2, [bot(0)])
    peer = await RawPeer.hello(table)
    peer.send({"type": "ask_for_seat", "seat": 0})
    await peer.drain()
    assert peer.farewell == "bad_message"
