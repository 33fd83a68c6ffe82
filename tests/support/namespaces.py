"""Computers on a switch, made of network namespaces. None of them has a way to the real network."""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

from tests.support.paths import ROOT

SET_UP = """
mount -t tmpfs none /run
ip link add switch type bridge mcast_snooping 0
ip link set switch up
for n in $(seq $0); do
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
_NOT_PASSED_ON = ("RULZ_BIND", "PYTHONUNBUFFERED")


class Lan:
    def __init__(self, stack, computers=3):
        """All that it starts ends with this `ExitStack`. Raises `OSError` if the system will not have it."""
        self._stack = stack
        self._ports = [f"port{number}" for number in range(1, computers + 1)]
        #: Each computer's `RULZ_HOME` is in it, under its name. In memory, where no save waits for a disk.
        self.folder = Path(stack.enter_context(tempfile.TemporaryDirectory(dir="/dev/shm")))
        spaces = ("--map-root-user", "--net", "--mount")
        self._switch = self._start("unshare", *spaces, "sh", "-ec", SET_UP, str(computers))
        if self._switch.stdout.readline() != "ready\n":
            raise OSError("unshare or ip failed")

    def _start(self, *command, **options):
        environment = {name: value for name, value in os.environ.items() if name not in _NOT_PASSED_ON}
        options = {"text": True, "stdin": subprocess.PIPE, "stdout": subprocess.PIPE} | options
        process = subprocess.Popen(command, cwd=ROOT, env=environment, **options)
        self._stack.enter_context(process)
        self._stack.callback(process.kill)
        return process

    def _inside(self, *command, **options):
        spaces = ("--user", "--preserve-credentials", "--net", "--mount", f"--wd={ROOT}")
        return self._start("nsenter", f"--target={self._switch.pid}", *spaces, *command, **options)

    def start(self, computer, *command, **options):
        """`options` are those of `Popen`."""
        home = f"RULZ_HOME={self.folder / computer}"
        return self._inside("ip", "netns", "exec", computer, "env", home, *command, **options)

    def python(self, computer, *arguments, **options):
        return self.start(computer, sys.executable, "-m", *arguments, **options)

    def shell(self, computer, script):
        assert self.start(computer, "sh", "-ec", script).wait() == 0

    def plug(self, port, *how):
        assert self._inside("ip", "link", "set", port, *how).wait() == 0

    def block_multicast(self):
        """At the switch, as guest Wi-Fi does. ARP is broadcast, so IPv4 still works."""
        for port in self._ports:
            self.plug(port, "type", "bridge_slave", "mcast_flood", "off")
