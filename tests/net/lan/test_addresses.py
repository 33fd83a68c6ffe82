import pytest
from ifaddr import IP, Adapter

from net.lan.addresses import DEFAULT_PORT, Address, bind_address, parse_address, reachable


@pytest.mark.parametrize(
    ("text", "host", "port"),
    [
        ("salon", "salon", DEFAULT_PORT),
        ("  pc-zoé.local : 81\n", "pc-zoé.local", 81),
        ("192.168.1.20:", "192.168.1.20", DEFAULT_PORT),
        ("\u00a0192. 168.001.020 :9", "192.168.1.20", 9),
        ("192,168,1,20", "192.168.1.20", DEFAULT_PORT),
        ("http://10.0.0.2:7000/", "10.0.0.2", 7000),
        ("::1", "::1", DEFAULT_PORT),
        ("[ FD00::2 ]:80", "fd00::2", 80),
        ("[fe80::1%eth0]", "fe80::1%eth0", DEFAULT_PORT),
    ],
)
def test_addresses_as_people_type_them(text, host, port):
    assert parse_address(text) == Address(host, port) == parse_address(str(Address(host, port)))


@pytest.mark.parametrize(
    "text",
    [
        "",
        " ",
        ":80",
        "a:0",
        "a:65536",
        "a:b",
        "a:\u00b2",
        "1.2.3",
        "1.2.3.256",
        "my pc",
        "[::1",
        "a" * 300,
        "a..b",
    ],
)
def test_what_is_not_an_address(text):
    with pytest.raises(ValueError, match="is not a"):
        parse_address(text)


def test_the_real_lan_comes_first_and_bridges_never():
    ips = {
        "lo": ["127.0.0.1", ("::1", 0, 0)],
        "docker0": ["172.17.0.1"],
        "br-1f2e": ["172.18.0.1"],
        "vEthernet (WSL)": ["172.20.0.1"],
        "VirtualBox Host-Only Network": ["192.168.56.1"],
        "eth1": ["169.254.3.4"],
        "tun0": ["10.8.0.2"],
        "wlan0": [("fe80::1", 0, 2), ("fd00::5", 0, 0), "192.168.1.20"],
    }
    adapters = [Adapter(name, name, [IP(ip, 24, name) for ip in found]) for name, found in ips.items()]
    assert reachable(adapters) == ["192.168.1.20", "fd00::5", "10.8.0.2", "169.254.3.4"]


def test_the_environment_sets_the_default_bind_address(monkeypatch):
    assert (bind_address(), bind_address("[::1]")) == ("127.0.0.1", "::1")
    monkeypatch.delenv("RULZ_BIND")
    assert bind_address() is None
