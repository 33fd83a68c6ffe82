"""The `rulz` command. Each subcommand is a module here; only those that open a window import Qt."""

import argparse
import io
import os
import sys
from collections.abc import Sequence

from core.textfile import BadFileError
from rulz_qt import __version__
from rulz_qt.cli import scenario, sim

#: Each has `add_parser(subparsers)`, which sets `run(arguments) -> exit code` as a default.
_SUBCOMMANDS = (scenario, sim)


def main(argv: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(prog="rulz", description="RULZ, the race where you invent the rules.")
    parser.add_argument("--version", action="version", version=f"RULZ {__version__}")
    subparsers = parser.add_subparsers(title="commands", metavar="COMMAND")
    for subcommand in _SUBCOMMANDS:
        subcommand.add_parser(subparsers)
    arguments = parser.parse_args(argv)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        return int(arguments.run(arguments))
    except BadFileError as error:
        print(f"rulz: {error}", file=sys.stderr)
        return 2
    except BrokenPipeError:
        # The reader left, as `head` does. Python would complain again when it flushes at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    except KeyboardInterrupt:
        return 130
