"""`rulz selftest`: does this copy of the game work on this computer?"""

import argparse
import os
import sys
import tempfile
from typing import Any

from rulz_qt import __version__, system_libraries
from rulz_qt.cli.values import within


def add_parser(subparsers: Any) -> None:
    parser = subparsers.add_parser(
        "selftest",
        help="check that the game works on this computer",
        description="Open the window and try each part of the game, printing a line for each. "
        "It leaves your saves and settings alone, and stays off the network.",
    )
    parser.add_argument(
        "--patience",
        type=within(1, 3600),
        default=30,
        metavar="SECONDS",
        help="give up on a step after this long (default: %(default)s)",
    )
    parser.set_defaults(run=run)


def run(arguments: argparse.Namespace) -> int:
    if missing := system_libraries.missing_for_window():
        print(system_libraries.describe(missing), file=sys.stderr)
        return 1
    if system_libraries.window_problem():
        os.environ["QT_QPA_PLATFORM"] = "offscreen"
    print(f"RULZ {__version__} self-test", flush=True)
    with tempfile.TemporaryDirectory(prefix="rulz-selftest-", ignore_cleanup_errors=True) as home:
        os.environ.update(RULZ_HOME=home, RULZ_BIND="127.0.0.1")
        # Without one, PulseAudio's library leaves a link in the user's home.
        os.environ.setdefault("XDG_RUNTIME_DIR", home)
        from rulz_qt import selftest

        return 0 if selftest.passes(arguments.patience) else 1
