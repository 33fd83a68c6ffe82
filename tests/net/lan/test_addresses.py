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


def adapters(ips):
    return [Adapter(name, name, [IP(ip, 24, name) for ip in found]) for name, found in ips.items()]


def test_the_real_lan_comes_first_and_containers_last():
    found = adapters(
        {
            "lo": ["127.0.0.1", ("::1", 0, 0)],
            "docker0": ["172.17.0.1"],
            "br-1f2e3d4c5b6a": ["172.18.0.1"],
            "vEthernet (WSL)": ["172.20.0.1"],
            "VirtualBox Host-Only Network": ["192.168.56.1"],
            "bridge100": ["192.168.64.1"],
            "eth1": ["169.254.3.4"],
            "tun0": ["10.8.0.2"],
            "wlan0": [("fe80::1", 0, 2), ("fd00::5", 0, 0), "192.168.1.20"],
        }
    )
    shown = ["192.168.1.20", "fd00::5", "10.8.0.2", "192.168.64.1", "169.254.3.4"]
    assert reachable(found, internal=False) == shown
    assert reachable(found) == [*shown, "172.17.0.1", "172.18.0.1", "172.20.0.1", "192.168.56.1"]


@pytest.mark.parametrize("name", ["br-lan", "bridge100", "vEthernet (External Switch)", "br0"])
def test_a_bridge_that_is_the_only_way_to_the_lan_comes_first(name):
    found = adapters({"docker0": ["172.17.0.1"], "Tailscale": ["100.64.0.2"], name: ["192.168.1.20"]})
    assert reachable(found, internal=False)[:2] == ["192.168.1.20", "100.64.0.2"]


@pytest.mark.parametrize("name", ["veth0", "lxdbr0", "vEthernet (Default Switch)", "VMware Accelerated NIC"])
def test_no_name_leaves_a_computer_without_an_address(name):
    assert reachable(adapters({"lo": ["127.0.0.1"], name: ["10.0.0.2"]}), internal=False) == ["10.0.0.2"]


def test_temporary_addresses_do_not_crowd_out_another_adapter():
    temporary = [(f"2001:db8::{number}", 0, 0) for number in range(1, 10)]
    found = adapters({"en0": [*temporary, "192.168.1.20"], "zt0": ["10.147.0.2"]})
    assert reachable(found) == ["192.168.1.20", "2001:db8::1", "2001:db8::2", "10.147.0.2"]


def test_the_environment_sets_the_default_bind_address(monkeypatch):
    assert (bind_address(), bind_address("[::1]")) == ("127.0.0.1", "::1")
    monkeypatch.delenv("RULZ_BIND")
    assert bind_address() is None
