"""Three computers on a switch, made of network namespaces. None of them has a way to the real network."""

import os
import subprocess
import sys

from tests.support.paths import ROOT

SET_UP = """
mount -t tmpfs none /run
ip link add switch type bridge mcast_snooping 0
ip link set switch up
for n in 1 2 3; do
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
        """All that it starts ends with this `ExitStack`. Raises `OSError` if the system will not have it."""
        self._stack = stack
        self._switch = self._start("unshare", "--map-root-user", "--net", "--mount", "sh", "-ec", SET_UP)
        if self._switch.stdout.readline() != "ready\n":
            raise OSError("unshare or ip failed")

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

    def start(self, computer, *command):
        return self._inside("ip", "netns", "exec", computer, *command)

    def python(self, computer, *arguments):
        return self.start(computer, sys.executable, "-m", *arguments)

    def shell(self, computer, script):
        assert self.start(computer, "sh", "-ec", script).wait() == 0

    def plug(self, port, *how):
        assert self._inside("ip", "link", "set", port, *how).wait() == 0
