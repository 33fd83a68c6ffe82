"""The `rulz` command. Each subcommand is a module here; only those that open a window import Qt."""

import argparse
import io
import os
import sys
from collections.abc import Sequence
from pathlib import Path

from core.files.textfile import BadFileError
from rulz_qt import __version__, system_libraries
from rulz_qt.asyncio_import import import_asyncio_without_ssl
from rulz_qt.cli import opening


def _parser() -> argparse.ArgumentParser:
    # Late, since between them they load the whole engine, which the first screen does without.
    from rulz_qt.cli import bot, host, join, play, scenario, selftest, sim

    parser = argparse.ArgumentParser(
        prog="rulz",
        description="RULZ, the race where you invent the rules.",
        epilog="With no command, the game opens. `rulz FILE.rulz` opens that saved game, "
        "and `rulz FILE.json` that set.",
    )
    parser.add_argument("--version", action="version", version=f"RULZ {__version__}")
    subparsers = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    for subcommand in (play, join, scenario, sim, host, bot, selftest):
        # It sets `run(arguments) -> exit code` as a default.
        subcommand.add_parser(subparsers)
    return parser


def main(argv: Sequence[str] | None = None) -> int:
    words = sys.argv[1:] if argv is None else list(argv)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        if not words:
            return opening.open_window()
        if len(words) == 1 and words[0].lower().endswith((".rulz", ".json")):
            return opening.open_file(Path(words[0]))
        import_asyncio_without_ssl()
        arguments = _parser().parse_args(words)
        return int(arguments.run(arguments))
    except BadFileError as error:
        print(f"rulz: {error}", file=sys.stderr)
        return 2
    except ImportError as error:
        if (problem := system_libraries.describe_import_error(error)) is None:
            raise
        print(problem, file=sys.stderr)
        return 1
    except BrokenPipeError:
        # The reader left, as `head` does. Python would complain again when it flushes at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    except KeyboardInterrupt:
        return 130
