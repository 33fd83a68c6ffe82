"""How long a game takes to be listed, and a guest to come back, as real programs in network namespaces.

`python -m tests.benchmarks.lan [--runs N] [--host TREE] [--guest TREE] [CASE…]` needs Linux, `ip` and `nft`.
A tree is the source of another release. The target is 15 s, from when the network would allow it.
"""

import argparse
import random
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from functools import partial
from pathlib import Path
from queue import Empty, SimpleQueue
from threading import Thread

from tests.support.namespaces import Lan
from tests.support.paths import ROOT

TARGET, GIVE_UP = 15, 60
#: Longer than zeroconf asks by itself.
LATE = 18

GUEST = """
import asyncio
from net.lan import discovery, guest
from net.messages.notices import LinkStatus
from net.messages.players import Player

async def main():
    browser = discovery.Browser(lambda _: None)
    print("LOOKING")
    while not browser.games:
        await asyncio.sleep(0.02)
    print("LISTED")
    client = await guest.join(browser.games[0], [Player("Bob", 0)])
    browser.close()
    client.subscribe(lambda notice: isinstance(notice, LinkStatus) and print(notice.state.name))
    print("JOINED")
    await asyncio.Event().wait()

asyncio.run(main())
"""
BLOCK = (
    "nft 'add table inet wall; add chain inet wall in { type filter hook input priority 0; policy drop; }'"
)
UNBLOCK = "nft delete table inet wall"
NO_IPV4 = "ip -4 addr flush dev eth0"
VPN = "ip link add tun0 type bridge; ip addr add 10.8.0.2/24 dev tun0; ip link set tun0 up"
MOVE = "ip addr del 192.168.77.1/24 dev eth0; ip addr add 192.168.77.9/24 dev eth0"
TAKE_OVER = "ip addr add 192.168.77.1/24 dev eth0"


def wait(seconds):
    """And a little more, so that runs meet the programs' timers at different points."""
    time.sleep(seconds + random.uniform(0, 3))


class Trial:
    """The host is pc1, and the guest pc2."""

    def __init__(self, stack, trees):
        self.folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        self.lan, self._trees = Lan(stack), trees
        self.shell = self.lan.shell
        self._said = SimpleQueue()
        # What is sent to an address that is not on the switch vanishes, as it does at a router.
        self.shell("pc2", "ip route add default via 192.168.77.3")

    def _python(self, computer, tree, *arguments):
        home = f"RULZ_HOME={self.folder / computer}"
        return self.lan.start(computer, "env", f"--chdir={tree}", home, sys.executable, "-Bu", *arguments)

    def host(self, *options, computer="pc1"):
        options = options or (
            "--seats=2",
            "--bots=greedy",
            "--autostart",
            f"--save={self.folder / computer}.rulz",
        )
        process = self._python(computer, self._trees.host, "-m", "rulz_qt", "host", *options)
        assert process.stdout.readline().startswith("Hosting")
        return process

    def guest(self):
        process = self._python("pc2", self._trees.guest, "-c", GUEST)
        Thread(target=lambda: [self._said.put(line.strip()) for line in process.stdout], daemon=True).start()
        self.time_until("LOOKING")

    def seated(self):
        host = self.host()
        self.guest()
        self.time_until("JOINED")
        wait(0)
        return host

    def time_until(self, word):
        """Raises `Empty` if the guest never says it."""
        began = time.monotonic()
        while self._said.get(timeout=max(0, began + GIVE_UP - time.monotonic())) != word:
            pass
        return time.monotonic() - began


def listed_after_a_firewall_prompt(trial):
    trial.shell("pc1", BLOCK.replace("input", "output"))
    trial.host()
    trial.guest()
    wait(LATE)
    trial.shell("pc1", UNBLOCK)
    return trial.time_until("LISTED")


def listed_though_the_announcement_was_lost(trial):
    trial.guest()
    wait(LATE)
    trial.shell("pc2", BLOCK)
    trial.host()
    wait(1)
    trial.shell("pc2", UNBLOCK)
    return trial.time_until("LISTED")


def joined_once_the_guest_has_a_network(trial):
    trial.shell("pc2", "ip link set eth0 down; ip addr flush dev eth0")
    trial.host()
    trial.guest()
    wait(LATE)
    trial.shell("pc2", "ip link set eth0 up; ip addr add 192.168.77.2/24 dev eth0")
    return trial.time_until("JOINED")


def joined_over_link_local_ipv6_alone(trial):
    for computer in ("pc1", "pc2"):
        trial.shell(computer, f"{NO_IPV4}; ip link set eth0 down")
    trial.host()
    trial.guest()
    for computer in ("pc1", "pc2"):
        trial.shell(computer, "ip link set eth0 up")
    return trial.time_until("JOINED")


def joined_through_a_bridge_beside_a_vpn(trial):
    trial.shell("pc1", f"ip link set eth0 down; ip link set eth0 name br-lan; ip link set br-lan up; {VPN}")
    trial.host()
    trial.guest()
    return trial.time_until("JOINED")


def back_when_the_host_moves(trial):
    trial.shell("pc1", VPN)
    trial.seated()
    trial.shell("pc1", MOVE)
    return trial.time_until("CONNECTED")


def back_when_another_table_takes_its_address(trial):
    trial.seated()
    trial.host(computer="pc3")
    trial.shell("pc1", MOVE)
    trial.shell("pc3", TAKE_OVER)
    trial.shell("pc2", "ip neigh flush all")
    return trial.time_until("CONNECTED")


def back_when_it_resumes_late_at_another_address_and_port(trial):
    trial.seated().kill()
    trial.shell("pc1", MOVE)
    wait(LATE)
    trial.host(f"--resume={trial.folder}/pc1.rulz", "--port=7900")
    return trial.time_until("CONNECTED")


def back_when_it_moves_over_ipv6_alone(trial):
    for number in (1, 2):
        trial.shell(f"pc{number}", f"{NO_IPV4}; ip addr add fd77::{number}/64 dev eth0 nodad")
    trial.seated()
    trial.shell("pc1", "ip addr del fd77::1/64 dev eth0; ip addr add fd77::9/64 dev eth0")
    return trial.time_until("CONNECTED")


def back_when_both_change_network(trial):
    trial.seated()
    for number in (1, 2):
        trial.shell(f"pc{number}", f"ip addr flush dev eth0; ip addr add 10.1.1.{number}/24 dev eth0")
    return trial.time_until("CONNECTED")


CASES = {name: case for name, case in globals().items() if name.startswith(("listed_", "joined_", "back_"))}


def measure(trees, case):
    with ExitStack() as stack:
        try:
            return case(Trial(stack, trees))
        except Empty:
            return float("inf")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cases", nargs="*", default=list(CASES), metavar="CASE")
    parser.add_argument("--runs", type=int, default=3)
    parser.add_argument("--host", type=Path, default=ROOT, metavar="TREE")
    parser.add_argument("--guest", type=Path, default=ROOT, metavar="TREE")
    arguments = parser.parse_args()
    slowest = 0
    # Each trial has a network of its own, and mostly waits.
    with ThreadPoolExecutor(10) as pool:
        run = partial(measure, arguments)
        results = {name: pool.map(run, [CASES[name]] * arguments.runs) for name in arguments.cases}
        for name, pending in results.items():
            seconds = sorted(pending)
            slowest = max(slowest, *seconds)
            shown = ", ".join(f"{each:.1f}" if each < GIVE_UP else f"over {GIVE_UP}" for each in seconds)
            print(f"{name.replace('_', ' ')}: {shown} s", flush=True)
    return slowest > TARGET


if __name__ == "__main__":
    sys.exit(main())
