"""Installing from nothing. These download packages, and the first needs root and debootstrap."""

import os
import shutil
import sys

import pytest

from tests.support.trials import ROOT, SELFTEST, assert_passed, deb, run, x_server

#: The mounts belong to a namespace that ends with the command, so none can be left behind.
IN_CHROOT = """
mount -t proc proc "$0/proc" && mount --rbind /dev "$0/dev" &&
mount --bind /tmp/.X11-unix "$0/tmp/.X11-unix" && exec chroot "$0" "$@"
"""


def test_the_deb_in_a_debian_with_no_python(tmp_path):
    root = tmp_path / "debian"
    run("debootstrap", "--variant=minbase", "bookworm", root)
    (root / "tmp/.X11-unix").mkdir()
    shutil.copy(deb(), root / "rulz.deb")

    def inside(*command, **variables):
        variables |= {"PATH": "/usr/sbin:/usr/bin:/sbin:/bin", "DEBIAN_FRONTEND": "noninteractive"}
        return run("unshare", "--mount", "sh", "-c", IN_CHROOT, root, *command, env=variables)

    def as_player(*command, **variables):
        return inside("runuser", "-u", "zoe", "--", *command, **variables)

    def saves():
        return {file: file.read_bytes() for file in root.glob("home/zoe/.local/share/rulz/saves/*.rulz")}

    with x_server() as display:
        inside("apt-get", "update")
        inside("apt-get", "install", "-y", "--no-install-recommends", "/rulz.deb")
        inside("useradd", "--create-home", "zoe")
        assert "python" not in inside("dpkg-query", "--show")
        output = as_player("rulz", *SELFTEST, **display)
    print(output)
    assert_passed(output, "xcb")
    assert "Qt's sound library loads" in output or "ok   sound" in output
    table = ["--bind", "127.0.0.1", "--seats", "2", "--bots", "greedy,greedy", "--autostart", "--once"]
    as_player("rulz", "host", *table)
    before = saves()
    inside("apt-get", "purge", "-y", "rulz")
    assert saves() == before != {}
    assert list((root / "usr").rglob("*rulz*")) == []


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_pip_installs_a_game_that_works_away_from_the_checkout(tmp_path, source):
    run(sys.executable, "-m", "venv", tmp_path / "env")
    pip = tmp_path / "env/bin/pip"
    if source == "wheel":
        run(pip, "wheel", "--no-deps", "--wheel-dir", tmp_path, ROOT)
        run(pip, "install", *tmp_path.glob("rulz-*.whl"))
    else:
        run(pip, "install", f"git+{ROOT.as_uri()}")
    variables = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
    assert_passed(run(tmp_path / "env/bin/rulz", *SELFTEST, cwd=tmp_path, env=variables))
