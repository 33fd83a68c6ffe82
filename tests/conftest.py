"""What holds for every test: no display, none of the user's files, the same examples on every run."""

import compileall
import os
import sys

import pytest
from hypothesis import HealthCheck, settings

from core.words.language import ENGLISH, load
from net.lan import discovery

# A desktop's or another project's choice of binding, scale, theme or plugins would change the results.
for name in [name for name in os.environ if name.startswith(("QT_", "PYSIDE", "PYTEST_QT_"))]:
    del os.environ[name]
os.environ["QT_QPA_PLATFORM"] = "offscreen"

_UNTIMED = settings(deadline=None, database=None, suppress_health_check=[HealthCheck.too_slow])
settings.register_profile("quick", _UNTIMED, max_examples=50, derandomize=True)
settings.register_profile("long", _UNTIMED, max_examples=2000, derandomize=False, print_blob=True)
settings.load_profile("quick")  # --hypothesis-profile=long overrides it.

#: These listen on the default port, or look for the tables of other processes. One worker runs them all.
_SHARING_LOOPBACK = (
    "tests/net/test_released.py",
    "tests/rulz_qt/cli/",
    "tests/rulz_qt/screens/lan/",
    "tests/rulz_qt/test_window_sizes.py",
    "tests/test_new_language.py",
)


def pytest_xdist_auto_num_workers():
    """One more than the cores, since many tests wait for a timer, a disk or another process."""
    return (os.cpu_count() or 1) + 1


def pytest_xdist_setupnodes(config):
    """Where Python is told to write no bytecode, every process of every test would compile the game again."""
    for folder in ("core", "net", "rulz_qt", "tests/support"):
        compileall.compile_dir(config.rootpath / folder, quiet=1)


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(config, items):
    """In parallel, a file stays on one worker with its fixtures, and the longest group starts first."""
    if hasattr(config, "workerinput"):
        items.sort(key=lambda item: not item.nodeid.startswith(_SHARING_LOOPBACK))
        for item in items:
            is_sharing = item.nodeid.startswith(_SHARING_LOOPBACK)
            item.add_marker(pytest.mark.xdist_group("loopback" if is_sharing else item.path.stem))


@pytest.fixture(autouse=True)
def _tables_of_this_worker_only(request, worker_id, monkeypatch):
    """Or else one worker's tables would turn up in another's list of games."""
    if worker_id != "master" and not request.node.nodeid.startswith(_SHARING_LOOPBACK):
        monkeypatch.setattr(discovery, "SERVICE", f"_rulz-{worker_id}._tcp.local.")


@pytest.fixture(scope="session", autouse=True)
def _shared_home(tmp_path_factory):
    """Covers the fixtures that outlive one test."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("RULZ_HOME", str(tmp_path_factory.mktemp("home")))
        yield


@pytest.fixture(autouse=True)
def rulz_home(tmp_path_factory):
    """The empty folder where the game keeps its saves, settings and logs during one test."""
    home = tmp_path_factory.mktemp("home")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("RULZ_HOME", str(home))
        yield home


@pytest.fixture(autouse=True)
def _language_does_not_leak():
    yield
    i18n = sys.modules.get("rulz_qt.i18n")
    if i18n and i18n.language().code != ENGLISH:
        i18n.install_language(ENGLISH)


@pytest.fixture(params=["en", "fr"])
def language(request):
    return load(request.param)


@pytest.fixture
def pick(language):
    """Of an English and a French text, the one for the language under test, with no-break spaces."""

    def choose(english, french):
        for mark in ";:!?»":
            french = french.replace(" " + mark, "\u00a0" + mark)
        return english if language.code == "en" else french.replace("« ", "«\u00a0")

    return choose
