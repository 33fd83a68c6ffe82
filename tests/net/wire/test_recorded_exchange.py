"""Protocol 1, byte for byte. The fixture is never recorded again: every release must read it."""

import json

from net.lan import guest
from net.messages.notices import Update
from net.wire import protocol
from tests.support.network import RawPeer, Seen, fake_host, open_table, people, settle
from tests.support.paths import FIXTURES

RECORDED = json.loads((FIXTURES / "protocol-1.json").read_text(encoding="utf-8"))


def frames(sender):
    return [bytes.fromhex(frame) for who, frame in RECORDED["frames"] if who == sender]


async def test_a_guest_follows_the_recorded_host():
    client = Seen(await guest.join(await fake_host(b"".join(frames("host"))), people(1)))
    await settle()
    last = client.all(Update)[-1]
    assert client.connected
    assert {
        "moves": last.moves,
        "squares": list(last.view.squares),
        "rules": len(last.view.rules),
        "hand": [str(card) for card in last.views[1].hand],
    } == RECORDED["outcome"]
    assert client.chat_log[0].text == "Bonne chance !"


async def test_a_host_understands_the_recorded_guest():
    table = await open_table(2, people(1))
    peer = await RawPeer.connect(table)
    peer.write(b"".join(frames("guest")[:3]))
    await peer.drain()
    assert table.client.lobby.can_start
    assert table.client.chat_log[0].name == "Zoé"
    kinds = {type(protocol.parse(protocol.FromClient, frame[4:])).__name__ for frame in frames("guest")}
    assert kinds >= {"Hello", "SetReady", "Say", "Play", "Ping"}
