"""Real programs on a LAN of network namespaces. The slow cases are in tests/benchmarks/lan.py."""

import json
from contextlib import ExitStack

import pytest

from tests.support.namespaces import Lan


@pytest.fixture
def lan():
    with ExitStack() as stack:
        try:
            made = Lan(stack)
        except OSError as error:
            pytest.skip(f"network namespaces cannot be made here: {error}")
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


def test_a_bridge_beside_a_vpn_is_joined_over_link_local_ipv6_alone(lan):
    lan.shell("pc2", "ip addr flush dev eth0; ip addr add fe80::2/64 dev eth0 nodad")
    lan.shell("pc1", "ip link set eth0 down; ip link set eth0 name br-lan; ip link set br-lan up")
    lan.shell("pc1", "ip addr add fe80::1/64 dev br-lan nodad")
    lan.shell("pc1", "ip link add tun0 type bridge; ip addr add 10.8.0.2/24 dev tun0")
    host = lan.python("pc1", "rulz_qt", "host", "--seats=2", "--bots=greedy", "--autostart")
    assert host.stdout.readline().startswith("Hosting on 192.168.77.1:7859, 10.8.0.2:7859")
    guest = lan.python("pc2", "tests.support.lan_guest")
    assert json.loads(guest.stdout.readline()) == [["RULZ", "192.168.77.1:7859"]]
    assert guest.stdout.readline() == "playing\n"
