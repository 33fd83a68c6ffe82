"""Two computers on a switch, made of network namespaces. None of them has a way to the real network."""

import json
import os
import subprocess
import sys
from contextlib import ExitStack

import pytest

from tests.support.paths import ROOT

SET_UP = """
mount -t tmpfs none /run
ip link add switch type bridge mcast_snooping 0
ip link set switch up
for n in 1 2; do
    ip netns add pc$n
    ip link add port$n type veth peer name eth0 netns pc$n
    ip link set port$n master switch up
    ip -n pc$n addr add 192.168.77.$n/24 dev eth0
    ip -n pc$n link set eth0 up
    ip -n pc$n link set lo up
done
ip -n pc1 link add docker0 type bridge
ip -n pc1 addr add 172.17.0.1/16 dev docker0
echo ready
read wait
"""


class Lan:
    def __init__(self, stack):
        self._stack = stack
        self._switch = self._start("unshare", "--map-root-user", "--net", "--mount", "sh", "-ec", SET_UP)
        if self._switch.stdout.readline() != "ready\n":
            pytest.skip("network namespaces cannot be made here: unshare or ip failed")

    def _start(self, *command):
        environment = {name: value for name, value in os.environ.items() if name != "RULZ_BIND"}
        process = subprocess.Popen(
            command, cwd=ROOT, env=environment, text=True, stdin=subprocess.PIPE, stdout=subprocess.PIPE
        )
        self._stack.enter_context(process)
        self._stack.callback(process.kill)
        return process

    def _inside(self, *command):
        spaces = ("--user", "--preserve-credentials", "--net", "--mount", f"--wd={ROOT}")
        return self._start("nsenter", f"--target={self._switch.pid}", *spaces, *command)

    def python(self, computer, *arguments):
        return self._inside("ip", "netns", "exec", computer, sys.executable, "-m", *arguments)

    def plug(self, port, *how):
        assert self._inside("ip", "link", "set", port, *how).wait() == 0


@pytest.fixture
def lan():
    with ExitStack() as stack:
        try:
            made = Lan(stack)
        except FileNotFoundError:
            pytest.skip("network namespaces cannot be made here: there is no unshare")
        yield made


def test_discovery_a_whole_game_and_a_partition_that_heals(lan):
    host = lan.python(
        "pc1", "rulz_qt", "host", "--seats=2", "--bots=greedy", "--autostart", "--once", "--name=Été"
    )
    assert host.stdout.readline() == "Hosting on 192.168.77.1:7859\n"
    guest = lan.python("pc2", "tests.support.lan_guest")
    assert json.loads(guest.stdout.readline()) == [["Été", "192.168.77.1:7859"]]
    assert guest.stdout.readline() == "playing\n"
    lan.plug("port2", "nomaster")
    print(file=guest.stdin, flush=True)
    assert guest.stdout.readline() == "RECONNECTING\n"
    lan.plug("port2", "master", "switch")
    assert guest.stdout.readline() == "CONNECTED\n"
    assert guest.stdout.readlines()[-1] == host.stdout.readlines()[-1]
    assert (host.wait(), guest.wait()) == (0, 0)


def test_a_host_bound_to_loopback_answers_nobody_on_the_lan(lan):
    def answers():
        return int(lan.python("pc2", "tests.support.lan_guest", "192.168.77.1").stdout.read()) > 0

    assert "127.0.0.1" in lan.python("pc1", "rulz_qt", "host", "--bind=127.0.0.1").stdout.readline()
    assert not answers()
    lan.python("pc1", "rulz_qt", "host").stdout.readline()
    assert any(answers() for _ in range(10))
