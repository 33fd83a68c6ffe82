"""The commands of run.py."""

import os
import shutil
import signal
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path

import environment
import qt_wheels
from bundle import libraries
from environment import ROOT, SetupError, say
from rulz_qt import system_libraries

WINDOWLESS_COMMANDS = {"bot", "host", "scenario", "sim"}
WINDOWLESS_OPTIONS = {"-h", "--help", "--version"}
#: A worker for each core. tests/conftest.py makes the groups, and a later `-n 0` overrides all this.
IN_PARALLEL = ["--numprocesses=auto", "--maxprocesses=4", "--dist=loadgroup", "--no-loadscope-reorder"]
# Modules, not console scripts: those hold an absolute path, and break when the checkout moves.
CHECKS = {
    "ruff check": ["-m", "ruff", "check"],
    "ruff format": ["-m", "ruff", "format", "--check"],
    "mypy": ["-m", "mypy", "--strict"],
    "import-linter": ["-c", "from importlinter.cli import lint_imports_command as main; main()", "--no-logo"],
}
#: Scripts for Node.js, in `node_modules`.
WEB_CHECKS = {
    "tsc": ["typescript/bin/tsc", "--project", "packaging/web"],
    "biome": ["@biomejs/biome/bin/biome", "check", "--error-on-warnings"],
}


def main(arguments: list[str]) -> int:
    commands = {"bundle": bundle, "check": check, "test": test, "translate": translate}
    try:
        if arguments and arguments[0] in commands:
            require_qt()
            return commands[arguments[0]](arguments[1:])
        return play(arguments)
    except SetupError as error:
        say(str(error))
        return 1
    except KeyboardInterrupt:
        say("Interrupted.")
        return 128 + signal.SIGINT


def play(arguments: list[str]) -> int:
    if opens_window(arguments):
        require_qt()
        require_libraries(system_libraries.missing_for_window)
    python = environment.prepare("play", qt=False) if qt_wheels.problem() else environment.prepare("play")
    # -P keeps a folder named core or net, where the user stands, from shadowing ours.
    return hand_over(python, "-P", "-m", "rulz_qt", *arguments)


def test(arguments: list[str]) -> int:
    require_libraries(lambda: system_libraries.missing_for("offscreen"))
    python = environment.prepare("play", "dev")
    if not any(map(_names_a_file, arguments)):  # Paths that make sense from here keep their meaning.
        os.chdir(ROOT)
        arguments = [*IN_PARALLEL, *arguments]
    return hand_over(python, "-P", "-m", "pytest", *arguments)


def check(arguments: list[str]) -> int:
    if arguments:
        say("check takes no arguments.")
        return 2
    python = environment.prepare("play", "dev")
    failed: list[str] = []
    commands = {name: [str(python), *command] for name, command in CHECKS.items()}
    try:
        tools = environment.prepare_web_tools()
        commands |= {
            name: ["node", str(tools / script), *rest] for name, (script, *rest) in WEB_CHECKS.items()
        }
    except SetupError as error:  # The other checks are still worth running.
        say(str(error))
        failed += WEB_CHECKS
    for name, command in commands.items():
        say(f"== {name}")
        if subprocess.call(command, cwd=ROOT, env=environment.variables()):
            failed.append(name)
    say(f"Failed: {', '.join(failed)}." if failed else "All checks pass.")
    return 1 if failed else 0


def translate(arguments: list[str]) -> int:
    return hand_over(environment.prepare("play", "dev"), str(ROOT / "packaging" / "catalogs.py"), *arguments)


def bundle(arguments: list[str]) -> int:
    if sys.platform == "linux" and WINDOWLESS_OPTIONS.isdisjoint(arguments):
        require_libraries(libraries.missing_for_build)
        require_tools({"objdump": "binutils", "patchelf": "patchelf"})
    python = environment.prepare("play", "bundle")
    return hand_over(python, str(ROOT / "packaging" / "make_bundle.py"), *arguments)


def opens_window(arguments: list[str]) -> bool:
    return WINDOWLESS_COMMANDS.isdisjoint(arguments[:1]) and WINDOWLESS_OPTIONS.isdisjoint(arguments)


def require_qt() -> None:
    if problem := qt_wheels.problem():
        raise SetupError(problem)


def require_libraries(find_missing: Callable[[], list[system_libraries.Library]]) -> None:
    missing = find_missing()
    if missing and system_libraries.is_root() and (command := system_libraries.install_command(missing)):
        environment.install_system_packages(command)
        missing = find_missing()
    if missing:
        raise SetupError(system_libraries.describe(missing))


def require_tools(packages: dict[str, str]) -> None:
    """`packages` gives the package of each program."""

    def find_missing() -> list[str]:
        return [package for program, package in packages.items() if not shutil.which(program)]

    has_apt, install = shutil.which("apt-get"), ["apt-get", "install", "-y"]
    if (missing := find_missing()) and has_apt and system_libraries.is_root():
        environment.install_system_packages(install + missing)
    if missing := find_missing():
        remedy = f"\nThis command installs them:\n\n    {system_libraries.as_typed(install + missing)}\n"
        raise SetupError(f"Some tools are not installed: {', '.join(missing)}.{remedy if has_apt else ''}")


def hand_over(python: Path, *arguments: str) -> int:
    """Become that command, so that signals, streams and the exit code are its own."""
    command = [str(python), *arguments]
    if sys.platform == "win32":  # Its exec returns to the prompt at once and loses the exit code.
        signal.signal(signal.SIGINT, lambda *_: None)  # The child gets Ctrl+C too, and decides.
        return subprocess.call(command, env=environment.variables())
    return os.execve(python, command, environment.variables())


def _names_a_file(argument: str) -> bool:
    return os.path.exists(argument.partition("::")[0])  # noqa: PTH110 - Path raises on a long -k expression.
