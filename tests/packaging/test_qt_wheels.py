"""A machine for which PySide6 has no wheel is told why, and keeps the windowless commands."""

import platform
import sysconfig
from importlib import metadata
from types import SimpleNamespace

import pytest
from packaging.specifiers import SpecifierSet

import environment
import launcher
import qt_wheels
from tests.support.paths import ROOT


@pytest.fixture
def machine(monkeypatch):
    monkeypatch.setenv("LANGUAGE", "en")

    def become(system="linux", processor="x86_64", libc=("glibc", "2.34"), macos="", darwin="", **python):
        name = python.get("name", "CPython")
        interpreter = SimpleNamespace(
            platform=system,
            version_info=python.get("version", (3, 15, 1)),
            maxsize=2 ** (python.get("bits", 64) - 1) - 1,
            implementation=SimpleNamespace(name=name.lower()),
        )
        monkeypatch.setattr(qt_wheels, "sys", interpreter)
        monkeypatch.setitem(sysconfig.get_config_vars(), "Py_GIL_DISABLED", python.get("free_threaded"))
        monkeypatch.setattr(platform, "python_implementation", lambda: name)
        monkeypatch.setattr(platform, "machine", lambda: processor)
        monkeypatch.setattr(platform, "libc_ver", lambda: libc)
        monkeypatch.setattr(platform, "mac_ver", lambda: (macos, (), processor))
        monkeypatch.setattr(platform, "release", lambda: darwin)

    return become


@pytest.mark.parametrize(
    ("facts", "cause"),
    [
        ({"libc": ("glibc", "2.31")}, "needs glibc 2.34 or later, and this system has glibc 2.31"),
        ({"libc": ("glibc", "2.9")}, "has glibc 2.9"),
        ({"processor": "aarch64", "libc": ("glibc", "2.36")}, "needs glibc 2.39 or later"),
        ({"libc": ("", "")}, "musl"),
        ({"libc": ("musl", "1.2.5")}, "musl"),
        ({"processor": "armv7l", "bits": 32}, "not made for Linux armv7l"),
        ({"system": "freebsd14"}, "not made for freebsd14"),
        ({"system": "darwin", "macos": "13.7.1"}, "macOS 14.0 or later, and this system has macOS 13.7.1"),
        ({"system": "darwin", "macos": "10.16", "darwin": "22.6.0"}, "has macOS 13"),
        ({"system": "win32", "bits": 32}, "32-bit Python"),
        ({"free_threaded": 1}, "free-threaded Python"),
        ({"name": "PyPy"}, "not made for PyPy"),
        ({"version": (3, 16, 0)}, "not made for Python 3.16. Use the standard 64-bit Python, 3.11 to 3.15"),
    ],
)
def test_the_cause_is_named(machine, facts, cause):
    machine(**facts)
    assert cause in qt_wheels.problem()


@pytest.mark.parametrize(
    "facts",
    [
        {},
        {"processor": "aarch64", "libc": ("glibc", "2.39")},
        {"system": "darwin", "macos": "14.0"},
        {"system": "darwin", "macos": "10.16", "darwin": "23.0.0"},
        {"system": "win32", "processor": "ARM64", "libc": ("", "")},
    ],
)
def test_a_machine_that_has_a_wheel_goes_on(machine, facts):
    machine(**facts)
    assert qt_wheels.problem() is None


def test_the_cause_is_given_in_french(machine, monkeypatch):
    machine(libc=("glibc", "2.31"))
    monkeypatch.setenv("LANGUAGE", "fr")
    assert "PySide6, demande glibc 2.34 ou plus" in qt_wheels.problem()


@pytest.mark.parametrize("line", ["", "play", "game.rulz", "selftest", "test", "check", "bundle"])
def test_what_needs_qt_stops_before_installing_anything(machine, monkeypatch, capsys, line):
    machine(free_threaded=1)
    monkeypatch.delattr(environment, "prepare")
    monkeypatch.delattr(launcher, "require_libraries")
    assert launcher.main(line.split()) == 1
    assert "free-threaded" in capsys.readouterr().err


@pytest.mark.parametrize("name", ["PySide6_Addons", "PySide6_Essentials", "shiboken6"])
def test_the_limits_are_those_of_the_installed_wheels(name):
    wheel = metadata.distribution(name)
    pythons = SpecifierSet(wheel.metadata["Requires-Python"])
    assert [*pythons.filter(f"3.{minor}" for minor in range(11, 99))][-1] == qt_wheels.NEWEST_PYTHON
    tags = [f"manylinux_{glibc}_{processor}" for processor, glibc in qt_wheels.OLDEST_GLIBC.items()]
    tags += [f"macosx_{qt_wheels.OLDEST_MACOS}_", "win_"]
    assert any(f"-abi3-{tag.replace('.', '_')}" in wheel.read_text("WHEEL") for tag in tags)


def test_the_readme_and_the_workflow_state_the_limits():
    readme = (ROOT / "README.md").read_text("utf-8")
    macos = "macOS " + qt_wheels.OLDEST_MACOS.removesuffix(".0")
    for limit in (qt_wheels.NEWEST_PYTHON, macos, *qt_wheels.OLDEST_GLIBC.values()):
        assert limit in readme
    assert f'"{qt_wheels.NEWEST_PYTHON}"' in (ROOT / ".github/workflows/build.yml").read_text("utf-8")
