"""How long a game takes to be listed, a guest to come back, and play to go on, in network namespaces.

`python -m tests.benchmarks.lan [--runs N] [--at-once N] [--host TREE] [--guest TREE] [CASE…]` needs Linux,
`ip` and `nft`. A tree is the source of another release. The target is 15 s, from when the network would allow
it. For going on without the host, which takes no tree, it is 5 s from the last click.
"""

import argparse
import random
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from functools import partial
from pathlib import Path
from queue import Empty, SimpleQueue
from threading import Thread

from core import moves
from net.messages import requests
from net.table.timing import USUAL
from tests.support.desktop import dealt, seated, wait_for
from tests.support.namespaces import Lan
from tests.support.paths import ROOT

TARGET, GOING_ON_TARGET, GIVE_UP = 15, 5, 60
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
NO_CALLERS = BLOCK.replace("policy drop;", "tcp flags == syn drop;")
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
        self.lan, self._trees = Lan(stack, 4), trees
        self.folder, self.shell = self.lan.folder, self.lan.shell
        self._said = SimpleQueue()
        # What is sent to an address that is not on the switch vanishes, as it does at a router.
        self.shell("pc2", "ip route add default via 192.168.77.3")

    def _python(self, computer, tree, *arguments):
        return self.lan.start(computer, "env", f"--chdir={tree}", sys.executable, "-Bu", *arguments)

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


def going_on(trial, also_lost=None):
    """From the last click until all the survivors have seen a move made at the new table."""
    _, *survivors = seated(trial.lan, dealt(seats=4), USUAL)
    trial.lan.plug("port1", "nomaster")
    if also_lost is not None:
        trial.lan.plug(f"port{also_lost + 1}", "nomaster")
        del survivors[also_lost - 1]
    mover, game = survivors[-1], survivors[-1].latest().game
    wait_for(lambda: all(each.status().going_on for each in survivors))
    for each in random.sample(survivors, len(survivors)):
        time.sleep(random.uniform(0, 1))
        each.go_on()
    began = time.monotonic()
    soon = partial(wait_for, step=0.02)
    soon(lambda: mover.latest().game != game)
    mover.send(requests.Play(3, moves.DRAW, mover.latest().number))
    soon(lambda: all(each.latest().moves for each in survivors))
    return time.monotonic() - began


def going_on_with_everybody_there(trial):
    return going_on(trial)


def going_on_with_a_survivor_missing(trial):
    return going_on(trial, also_lost=2)


def going_on_with_the_first_heir_missing(trial):
    return going_on(trial, also_lost=1)


def going_on_with_the_first_heir_behind_a_firewall(trial):
    trial.shell("pc2", NO_CALLERS)
    return going_on(trial)


KINDS = ("listed_", "joined_", "back_", "going_on_")
CASES = {name: case for name, case in globals().items() if name.startswith(KINDS)}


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
    parser.add_argument("--at-once", type=int, default=10, metavar="N")
    parser.add_argument("--host", type=Path, default=ROOT, metavar="TREE")
    parser.add_argument("--guest", type=Path, default=ROOT, metavar="TREE")
    arguments = parser.parse_args()
    is_missed = False
    # Each trial has a network of its own, and mostly waits.
    with ThreadPoolExecutor(arguments.at_once) as pool:
        run = partial(measure, arguments)
        results = {name: pool.map(run, [CASES[name]] * arguments.runs) for name in arguments.cases}
        for name, pending in results.items():
            seconds = sorted(pending)
            is_missed |= seconds[-1] > (GOING_ON_TARGET if name.startswith("going_on_") else TARGET)
            shown = ", ".join(f"{each:.1f}" if each < GIVE_UP else f"over {GIVE_UP}" for each in seconds)
            print(f"{name.replace('_', ' ')}: {shown} s", flush=True)
    return is_missed


if __name__ == "__main__":
    sys.exit(main())
