import re
import shutil
import subprocess
import sys
from pathlib import Path

import PySide6
import pytest

from rulz_qt import system_libraries
from rulz_qt.system_libraries import needed_by, window_problem
from tests.support.paths import ROOT

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="elsewhere Qt brings all that it needs")

CURSOR = "libxcb-cursor.so.0"


@pytest.fixture
def absent(monkeypatch):
    """The libraries to be missing on a Debian with no display, for a user who is not root."""
    files = set()
    for name in ("QT_QPA_PLATFORM", "DISPLAY", "WAYLAND_DISPLAY", "WAYLAND_SOCKET", "XDG_SESSION_TYPE"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("LANGUAGE", "en")
    monkeypatch.setattr(shutil, "which", lambda name: name == "apt-get")
    monkeypatch.setattr(system_libraries, "is_root", lambda: False)
    monkeypatch.setattr(system_libraries, "loads", lambda file: file not in files)
    return files


@pytest.fixture
def x11(absent, monkeypatch):
    monkeypatch.setenv("DISPLAY", "pretend")
    monkeypatch.setattr(system_libraries, "x_server_answers", lambda: True)


@pytest.fixture
def wayland(absent, monkeypatch, tmp_path):
    socket = tmp_path / "wayland-1"
    socket.touch()
    monkeypatch.setenv("XDG_RUNTIME_DIR", str(tmp_path))
    monkeypatch.setenv("WAYLAND_DISPLAY", socket.name)
    return socket


@pytest.mark.parametrize(
    ("manager", "command"),
    [
        ("apt-get", "sudo apt-get install -y --no-install-recommends libxcb-cursor0"),
        ("dnf", "sudo dnf install -y 'libxcb-cursor.so.0()(64bit)'"),
        ("pacman", "sudo pacman -S --needed --noconfirm xcb-util-cursor"),
        ("zypper", "sudo zypper --non-interactive install 'libxcb-cursor.so.0()(64bit)'"),
    ],
)
def test_one_command_installs_just_what_is_missing(absent, x11, monkeypatch, manager, command):
    absent.add(CURSOR)
    monkeypatch.setattr(shutil, "which", lambda name: name == manager)
    assert window_problem().splitlines()[-1].strip() == command


def test_with_no_known_package_manager_the_library_is_still_named(absent, x11, monkeypatch):
    absent.add(CURSOR)
    monkeypatch.setattr(shutil, "which", lambda _: None)
    assert window_problem().endswith(f"{CURSOR}.")


def test_offscreen_needs_no_display_and_no_xcb_but_does_need_egl(absent, monkeypatch):
    monkeypatch.setenv("QT_QPA_PLATFORM", "offscreen:configfile=screens.json")
    absent.add(CURSOR)
    assert window_problem() is None
    absent.add("libEGL.so.1")
    assert "libegl1" in window_problem()


@pytest.mark.parametrize("file", [CURSOR, "libwayland-cursor.so.0"])
def test_one_working_platform_is_enough(absent, x11, wayland, file):
    absent.add(file)
    assert window_problem() is None


def test_wayland_is_mended_first(absent, x11, wayland):
    absent.update({CURSOR, "libwayland-cursor.so.0"})
    assert window_problem().split()[-2:] == ["--no-install-recommends", "libwayland-cursor0"]


@pytest.mark.parametrize("platform", ["", "xcb"])
def test_no_display(absent, monkeypatch, platform):
    monkeypatch.setenv("QT_QPA_PLATFORM", platform)
    assert "no display" in window_problem()


def test_a_variable_that_rules_out_the_only_display_is_named(x11, monkeypatch, tmp_path):
    monkeypatch.setenv("XDG_RUNTIME_DIR", str(tmp_path))
    monkeypatch.setenv("QT_QPA_PLATFORM", "wayland")
    assert "QT_QPA_PLATFORM=wayland" in window_problem()


def test_a_wayland_display_that_has_gone(wayland):
    wayland.unlink()
    assert "no display" in window_problem()


def test_an_x_display_that_does_not_exist(absent, monkeypatch):
    monkeypatch.setenv("DISPLAY", "not a display")
    assert "no display" in window_problem()


def test_a_french_system_is_told_in_french(absent, monkeypatch):
    monkeypatch.setenv("LANGUAGE", "fr_FR")
    assert "aucun écran" in window_problem()


def test_the_real_probe_tells_present_from_absent():
    assert system_libraries.missing_for("offscreen") == []
    assert not system_libraries.loads("libnothing-of-the-kind.so.0")


def test_it_loads_with_the_standard_library_alone():
    command = [sys.executable, "-S", "-c", "import rulz_qt.system_libraries"]
    assert subprocess.call(command, cwd=ROOT) == 0


@pytest.mark.skipif(not shutil.which("readelf"), reason="needs binutils")
@pytest.mark.parametrize("platform", ["offscreen", "xcb", "wayland"])
def test_the_lists_cover_what_qt_links_against(platform):
    qt = Path(PySide6.__file__).parent / "Qt"
    pending = [qt / f"plugins/platforms/libq{platform}.so"]
    pending += [qt / f"lib/libQt6{module}.so.6" for module in ("Widgets", "Svg", "Network")]
    linked = set()
    while pending:
        dynamic = subprocess.check_output(["readelf", "-d", pending.pop()], text=True)
        new = set(re.findall(r"NEEDED.*\[(.+)\]", dynamic)) - linked
        linked |= new
        pending += [qt / "lib" / name for name in new if (qt / "lib" / name).exists()]
    everywhere = re.compile(r"ld-linux|lib(c|dl|gcc_s|m|pthread|resolv|rt|stdc\+\+|z)\.so")
    outside = {name for name in linked if not (qt / "lib" / name).exists() and not everywhere.match(name)}
    comes_with_brotlidec = {"libbrotlicommon.so.1"}
    assert outside - comes_with_brotlidec == {library.file for library in needed_by(platform)}
