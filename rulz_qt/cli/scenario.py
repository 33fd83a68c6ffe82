"""`rulz scenario FILE`"""

import argparse
import json
from pathlib import Path
from typing import Any

from core.scenarios import scenario


def add_parser(subparsers: Any) -> None:
    parser = subparsers.add_parser("scenario", help="play the scenarios of a JSON file, one outcome a line")
    parser.add_argument("file", type=Path, metavar="FILE")
    parser.set_defaults(run=run)


def run(arguments: argparse.Namespace) -> int:
    # Gathered first, so that a malformed file prints its error and nothing else.
    lines = [json.dumps(ending.outcome()) for ending in scenario.play_file(arguments.file)]
    for line in lines:
        print(line)
    return 0
