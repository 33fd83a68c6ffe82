"""Run in the folder of a release: its guest reads what a host sent, and prints each reason to hang up.

Standard input is msgpack: for each guest, for each of its connections, the messages.
"""

import asyncio
import os
import sys
from unittest import mock

import msgpack

sys.path.insert(0, os.getcwd())  # noqa: PTH109

if os.path.isdir("net/wire"):  # noqa: PTH112
    from net.table.timing import USUAL
    from net.wire import protocol
    from net.wire.guest_end import GuestLink as Link

    def reader(link):
        return link.attach(mock.Mock())._handle

else:
    from net import protocol
    from net.guest import _HostChannel
    from net.guest import _TcpLink as Link
    from net.timing import USUAL

    def reader(link):
        link.hello_for = lambda _: protocol.Ping()
        return _HostChannel(link).received


async def main():
    assert protocol.__file__.startswith(sys.path[0])
    for connections in msgpack.unpackb(sys.stdin.buffer.read()):
        link = Link((), "", "", USUAL)
        for messages in connections:
            read = reader(link)
            try:
                for data in messages:
                    if not isinstance(message := protocol.parse(protocol.FromHost, data), protocol.Bye):
                        read(message)
            except protocol.ProtocolError as error:
                print(error, msgpack.unpackb(data))


asyncio.run(main())
