"""The wheel, the pins, and what the packages may depend on."""

import ast
import json
import re
import subprocess
import sys
import tomllib
import zipfile
from contextlib import closing
from http.client import HTTPConnection
from importlib import metadata

import pytest
from hatchling.builders.wheel import WheelBuilder
from packaging.specifiers import SpecifierSet
from packaging.utils import canonicalize_name

import rulz_qt
from packaging.requirements import Requirement
from tests.support.paths import ROOT

PACKAGES = ("core", "net", "resources", "rulz_qt")
DECLARED = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["dependencies"]


def applicable(lines, machine=()):
    requirements = (Requirement(line) for line in lines if line and not line.startswith("#"))
    facts = dict(machine, extra="")
    return [each for each in requirements if not each.marker or each.marker.evaluate(facts)]


def pins(*groups):
    text = "\n".join((ROOT / f"packaging/requirements/{group}.txt").read_text() for group in groups)
    return {
        canonicalize_name(pin.name): str(pin.specifier).removeprefix("==")
        for pin in applicable(text.splitlines())
    }


def unmet(requirements, versions):
    return [
        str(each)
        for each in applicable(requirements)
        if (name := canonicalize_name(each.name)) not in versions or versions[name] not in each.specifier
    ]


def test_the_pins_meet_the_declared_dependencies():
    assert unmet(DECLARED, pins("play")) == []


@pytest.mark.parametrize(
    ("system", "processor", "has_later_wheels"),
    [
        ("darwin", "x86_64", False),
        ("darwin", "arm64", True),
        ("linux", "x86_64", True),
        ("win32", "ARM64", True),
    ],
)
def test_an_intel_mac_alone_is_held_to_its_last_wheel_of_cryptography(system, processor, has_later_wheels):
    def allowed(lines):
        found = applicable(lines, {"sys_platform": system, "platform_machine": processor})
        return SpecifierSet(",".join(str(each.specifier) for each in found if each.name == "cryptography"))

    (pin,) = allowed((ROOT / "packaging/requirements/play.txt").read_text().splitlines())
    assert pin.version in allowed(DECLARED)
    assert (pin.version != "48.0.1") == ("49.0.0" in allowed(DECLARED)) == has_later_wheels


@pytest.mark.parametrize("groups", [("play",), ("play", "dev")], ids="+".join)
def test_indirect_dependencies_are_pinned_too(groups):
    versions = pins(*groups)
    assert unmet([line for name in versions for line in metadata.requires(name) or []], versions) == []


def test_the_pages_tools_are_locked_by_digest_and_name_no_registry():
    wanted = json.loads((ROOT / "packaging/web/package.json").read_bytes())["devDependencies"]
    locked = json.loads((ROOT / "packaging/web/package-lock.json").read_bytes())["packages"]
    assert {name: locked[f"node_modules/{name}"]["version"] for name in wanted} == wanted
    assert all("integrity" in entry and "resolved" not in entry for place, entry in locked.items() if place)


def test_core_imports_only_the_standard_library():
    imported = set()
    for file in (ROOT / "core").rglob("*.py"):
        for node in ast.walk(ast.parse(file.read_bytes())):
            if isinstance(node, ast.Import):
                imported |= {alias.name for alias in node.names}
            elif isinstance(node, ast.ImportFrom) and node.level == 0:
                imported.add(node.module)
    assert {name.partition(".")[0] for name in imported} - sys.stdlib_module_names <= {"core", "resources"}


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    (path,) = WheelBuilder(str(ROOT)).build(directory=str(tmp_path_factory.mktemp("wheel")))
    with zipfile.ZipFile(path) as archive:
        yield archive


def test_the_wheel_holds_the_packages_whole_and_nothing_else(wheel):
    expected = {
        file.relative_to(ROOT).as_posix()
        for package in PACKAGES
        for file in (ROOT / package).rglob("*")
        if file.is_file() and "__pycache__" not in file.parts and not file.name.startswith(".")
    }
    assert {name for name in wheel.namelist() if ".dist-info/" not in name} == expected


@pytest.fixture
def installed(wheel, tmp_path):
    """The wheel's command, to run in `tmp_path`."""
    wheel.extractall(tmp_path)
    (info,) = tmp_path.glob("*.dist-info")
    command = metadata.Distribution.at(info).entry_points["rulz"]
    return [sys.executable, "-c", f"import sys, {command.module} as cli; sys.exit(cli.{command.attr}())"]


def test_the_wheels_command_runs_away_from_the_checkout(installed, tmp_path):
    result = subprocess.run([*installed, "--version"], cwd=tmp_path, capture_output=True, text=True)
    assert result.returncode == 0, result.stderr
    assert rulz_qt.__version__ in result.stdout


def test_the_wheel_serves_its_own_page_to_phones(installed, tmp_path):
    page = tmp_path / "resources" / "web" / "index.html"
    page.write_bytes(page.read_bytes() + b"<!-- The wheel's copy. -->")
    command = [*installed, "host", "--phones", "--bind=127.0.0.1", "--port=0"]
    with subprocess.Popen(command, cwd=tmp_path, stdout=subprocess.PIPE, text=True) as host:
        try:
            found = (re.search(r"http://(127\.0\.0\.1:\d+)", line) for line in host.stdout)
            with closing(HTTPConnection(next(filter(None, found))[1])) as connection:
                connection.request("GET", "/")
                assert connection.getresponse().read() == page.read_bytes()
        finally:
            host.kill()
