"""What run.py decides, with the package manager and the environments replaced."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import environment
import launcher
from bundle import libraries
from rulz_qt import system_libraries

EGL = system_libraries.Library("libEGL.so.1", "libegl1", "libglvnd")
INSTALL_EGL = ["apt-get", "install", "-y", "--no-install-recommends", "libegl1"]


class Debian:
    """A system that lacks libEGL until a command installs it."""

    def __init__(self, monkeypatch):
        self.root = False
        self.online = True
        self.commands = []
        self.launched = []
        monkeypatch.setenv("LANGUAGE", "en")
        monkeypatch.setattr(shutil, "which", lambda name: name == "apt-get")
        monkeypatch.setattr(subprocess, "call", lambda command, **_: self.commands.append(command))
        monkeypatch.setattr(system_libraries, "is_root", lambda: self.root)
        monkeypatch.setattr(system_libraries, "missing_for", self.missing_for)
        monkeypatch.setattr(launcher, "hand_over", lambda *command: self.launched.append(command) or 0)

    def missing_for(self, _platform):
        return [] if self.online and INSTALL_EGL in self.commands else [EGL]


@pytest.fixture
def debian(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    return Debian(monkeypatch)


@pytest.fixture
def prepared(monkeypatch):
    monkeypatch.setattr(environment, "prepare", lambda *groups: "+".join(groups))


@pytest.mark.usefixtures("prepared")
class TestMissingLibrary:
    @pytest.mark.parametrize("arguments", [[], ["play"], ["test"]])
    def test_a_user_is_given_the_command(self, debian, capsys, arguments):
        assert launcher.main(arguments) == 1
        assert "sudo " + " ".join(INSTALL_EGL) in capsys.readouterr().err
        assert debian.commands == debian.launched == []

    @pytest.mark.parametrize(("arguments", "groups"), [([], "play"), (["test"], "play+dev")])
    def test_root_installs_it_and_goes_on(self, debian, arguments, groups):
        debian.root = True
        assert launcher.main(arguments) == 0
        assert debian.commands == [["apt-get", "update"], INSTALL_EGL]
        assert [command[0] for command in debian.launched] == [groups]

    def test_a_failed_install_stops_before_qt(self, debian, capsys):
        debian.root, debian.online = True, False
        assert launcher.main([]) == 1
        assert "libEGL.so.1" in capsys.readouterr().err
        assert debian.launched == []

    @pytest.mark.parametrize("line", ["scenario f", "sim", "host", "bot", "--version", "-h", "play --help"])
    def test_windowless_commands_do_without_it(self, debian, line):
        assert launcher.main(line.split()) == 0
        assert debian.launched == [("play", "-P", "-m", "rulz_qt", *line.split())]


@pytest.mark.usefixtures("prepared")
@pytest.mark.parametrize(("arguments", "stays"), [([], False), (["-q"], False), (["test_x.py::test"], True)])
def test_tests_run_in_parallel_from_the_checkout_unless_given_a_path(debian, tmp_path, arguments, stays):
    debian.root = True
    (tmp_path / "test_x.py").touch()
    launcher.main(["test", *arguments])
    assert Path.cwd().samefile(tmp_path if stays else environment.ROOT)
    assert ("--dist=loadgroup" in debian.launched[0]) != stays


@pytest.mark.usefixtures("prepared")
def test_check_runs_every_tool_and_names_those_that_fail(monkeypatch, capsys):
    failing = {"ruff", "mypy", "--project"}
    monkeypatch.setattr(environment, "prepare_web_tools", lambda: Path("node_modules"))
    monkeypatch.setattr(subprocess, "call", lambda command, **_: len(failing.intersection(command)))
    assert launcher.main(["check"]) == 1
    assert "Failed: ruff check, ruff format, mypy, tsc." in capsys.readouterr().err


@pytest.mark.usefixtures("prepared")
def test_without_node_check_runs_the_rest_and_fails(debian, capsys):
    assert launcher.main(["check"]) == 1
    said = capsys.readouterr().err
    assert "takes Node.js and npm" in said
    assert "Failed: tsc, biome." in said
    assert len(debian.commands) == len(launcher.CHECKS)


@pytest.mark.parametrize("root", [False, True])
def test_a_python_without_venv_names_debians_package(debian, monkeypatch, tmp_path, capsys, root):
    debian.root = root
    monkeypatch.setattr(environment, "ENVIRONMENTS", tmp_path)
    monkeypatch.setitem(sys.modules, "ensurepip", None)
    command = f"apt-get install -y python3.{sys.version_info.minor}-venv"
    assert launcher.main(["sim"]) == 1
    assert command in capsys.readouterr().err
    assert (command.split() in debian.commands) == root


@pytest.mark.parametrize(("system", "python"), [("win32", "Scripts/python.exe"), ("darwin", "bin/python")])
def test_each_system_has_its_own_path_to_python(monkeypatch, system, python):
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", system)
        found = environment.python_in(Path("env"))
    assert found == Path("env", python)


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux needs these")
@pytest.mark.usefixtures("prepared")
class TestBundle:
    @pytest.fixture(autouse=True)
    def _no_sound_library(self, debian, monkeypatch):
        monkeypatch.setattr(libraries, "missing_for_build", lambda: self.missing)
        self.missing = list(libraries.FOR_SOUND)
        monkeypatch.setattr(system_libraries, "missing_for", lambda _platform: [])

    def test_playing_does_without_the_sound_libraries_and_building_does_not(self, capsys):
        assert launcher.main([]) == 0
        assert launcher.main(["bundle"]) == 1
        assert "libpulse0" in capsys.readouterr().err

    def test_missing_tools_are_named(self, capsys):
        self.missing = []
        assert launcher.main(["bundle"]) == 1
        assert "sudo apt-get install -y binutils patchelf" in capsys.readouterr().err

    def test_it_runs_in_an_environment_of_its_own(self, debian, monkeypatch):
        self.missing = []
        monkeypatch.setattr(shutil, "which", lambda _name: True)
        assert launcher.main(["bundle", "--folder-only"]) == 0
        script = str(environment.ROOT / "packaging" / "make_bundle.py")
        assert debian.launched == [("play+bundle", script, "--folder-only")]
