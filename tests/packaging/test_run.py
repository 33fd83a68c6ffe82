"""run.py for real, in a small checkout whose one dependency is a local wheel."""

import json
import os
import shutil
import subprocess
import sys
import zipfile

import pytest

from tests.support.paths import ROOT

INSTALLING = "Installing what RULZ needs"
REPORTER = """
import json, os, sys
import die
print(json.dumps({"arguments": sys.argv[1:], "folder": os.getcwd(), "die": die.VERSION, "file": __file__}))
sys.exit(7 if "fail" in sys.argv else 0)
"""


def write_wheel(folder, version, name="die"):
    with zipfile.ZipFile(folder / f"{name}-{version}-py3-none-any.whl", "w") as wheel:
        info = f"{name}-{version}.dist-info"
        wheel.writestr(f"{name}.py", f"VERSION = {version}")
        wheel.writestr(f"{info}/METADATA", f"Metadata-Version: 2.1\nName: {name}\nVersion: {version}\n")
        wheel.writestr(f"{info}/WHEEL", "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n")
        wheel.writestr(f"{info}/RECORD", "")


class Checkout:
    def __init__(self, root):
        self.root = root

    def pin(self, version):
        (self.root / "packaging/requirements/play.txt").write_text(f"die=={version}\n")

    def start(self, *arguments, cwd=None, **variables):
        offline = {name: value for name, value in os.environ.items() if not name.startswith("PIP_")}
        offline |= {"PIP_CONFIG_FILE": os.devnull, "PIP_NO_INDEX": "1"}
        offline["PIP_FIND_LINKS"] = (self.root / "wheels").as_uri()
        return subprocess.Popen(
            [sys.executable, self.root / "packaging/run.py", "sim", *arguments],
            cwd=cwd,
            env=offline | variables,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            text=True,
            errors="replace",
        )

    def run(self, *arguments, **options):
        return finish(self.start(*arguments, **options))


def finish(process):
    output, errors = process.communicate()
    return subprocess.CompletedProcess(process.args, process.returncode, output, errors)


@pytest.fixture(scope="module")
def first_launches(tmp_path_factory):
    """A new checkout, and the results of launching it twice at once."""
    root = tmp_path_factory.mktemp("run") / "jeux de société"
    shutil.copytree(ROOT / "packaging", root / "packaging")
    (root / "rulz_qt").mkdir()
    for name in ("__init__.py", "system_libraries.py"):
        shutil.copy(ROOT / "rulz_qt" / name, root / "rulz_qt")
    (root / "rulz_qt/__main__.py").write_text(REPORTER)
    (root / "wheels").mkdir()
    for version in (1, 2):
        write_wheel(root / "wheels", version)
    checkout = Checkout(root)
    checkout.pin(1)
    launches = [checkout.start(), checkout.start()]
    return checkout, [finish(launch) for launch in launches]


@pytest.fixture
def installed(first_launches):
    return first_launches[0]


@pytest.fixture
def copy(installed, tmp_path):
    return Checkout(shutil.copytree(installed.root, tmp_path / "elsewhere", symlinks=True))


def test_two_first_launches_install_once_and_keep_standard_output_clean(first_launches):
    _, results = first_launches
    assert [json.loads(result.stdout)["die"] for result in results] == [1, 1]
    assert sum(INSTALLING in result.stderr for result in results) == 1


def test_a_later_launch_passes_on_arguments_folder_and_exit_code_in_silence(installed, tmp_path):
    result = installed.run("my file.json", "fail", cwd=tmp_path)
    report = json.loads(result.stdout)
    assert report["arguments"] == ["sim", "my file.json", "fail"]
    assert tmp_path.samefile(report["folder"])
    assert (result.returncode, result.stderr) == (7, "")


def test_the_users_own_modules_shadow_nothing(installed, tmp_path):
    (tmp_path / "die.py").write_text("VERSION = 'theirs'")
    result = installed.run(cwd=tmp_path, PYTHONPATH=str(tmp_path))
    assert json.loads(result.stdout)["die"] == 1


def test_a_moved_checkout_runs_its_own_code_without_reinstalling(copy):
    result = copy.run()
    assert (copy.root / "rulz_qt/__main__.py").samefile(json.loads(result.stdout)["file"])
    assert result.stderr == ""


@pytest.mark.skipif(sys.platform == "win32", reason="there, a killed launch does not pass its lock to pip")
@pytest.mark.thorough
def test_changed_pins_are_installed_even_after_a_killed_install(copy):
    copy.pin(2)
    with copy.start() as killed:
        assert INSTALLING in killed.stderr.readline()
        killed.kill()
    assert json.loads(copy.run().stdout)["die"] == 2


@pytest.mark.thorough
def test_a_failed_install_says_so_and_does_not_count_as_done(copy):
    copy.pin(3)
    result = copy.run()
    assert (result.returncode, result.stdout) == (1, "")
    assert "run the same command again" in result.stderr
    assert "Traceback" not in result.stderr
    assert not list(copy.root.glob(".venvs/*/ready"))


@pytest.mark.parametrize("wheels", [[], [48]], ids=["no cryptography", "an older cryptography"])
@pytest.mark.thorough
def test_a_machine_with_no_wheel_of_qt_installs_what_it_can_and_compiles_nothing(copy, wheels):
    pins = ["PySide6_Addons==6", "die==2", "shiboken6==6", "cryptography==51", "cryptography==48"]
    (copy.root / "packaging/requirements/play.txt").write_text("\n".join(pins))
    (copy.root / "wheels/cryptography-51.tar.gz").touch()
    for version in wheels:
        write_wheel(copy.root / "wheels", version, "cryptography")
    (copy.root / "site").mkdir()
    (copy.root / "site/sitecustomize.py").write_text("import sys; sys.maxsize = 2**31 - 1")
    result = copy.run(PYTHONPATH=str(copy.root / "site"))
    assert result.returncode == 0, result.stderr
    assert json.loads(result.stdout)["die"] == 2
    assert any(copy.root.glob(".venvs/**/cryptography.py")) == bool(wheels)
    assert ("will not be encrypted" in result.stderr) == (not wheels)


def test_a_checkout_that_cannot_be_written_to_is_named(copy):
    shutil.rmtree(copy.root / ".venvs")
    (copy.root / ".venvs").touch()
    result = copy.run()
    assert result.returncode == 1
    assert result.stderr.startswith("Could not set up")


def test_an_old_python_is_told_which_one_is_needed():
    pretend = "import runpy, sys; sys.version_info = (3, 10); runpy.run_path(sys.argv[1], None, '__main__')"
    command = [sys.executable, "-c", pretend, ROOT / "packaging/run.py"]
    result = subprocess.run(command, capture_output=True, text=True)
    assert result.returncode == 1
    assert result.stderr.startswith("RULZ needs Python 3.11 or later")
