import msgpack
import pytest

from net.wire.protocol import MAX_NESTING, FromHost, Ping, ProtocolError, parse

#: Each way in which msgpack can start a list or a map of one item.
HOLDERS = ["91", "dc0001", "dd00000001", "81a161", "de0001a161", "df00000001a161"]


@pytest.mark.parametrize("holder", HOLDERS)
def test_nesting_is_limited_however_it_is_written(holder):
    def ping(depth):
        outermost = msgpack.packb({"type": "ping", "unknown": None})[:-1]
        return outermost + bytes.fromhex(holder) * (depth - 1) + msgpack.packb(None)

    assert parse(FromHost, ping(MAX_NESTING)) == Ping()
    with pytest.raises(ProtocolError, match="nested more than"):
        parse(FromHost, ping(MAX_NESTING + 1))


def test_many_lists_side_by_side_are_not_nested():
    assert parse(FromHost, msgpack.packb({"type": "ping", "unknown": [[]] * 5 * MAX_NESTING})) == Ping()
