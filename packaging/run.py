#!/usr/bin/env python3
"""Run RULZ from a checkout, installing what it needs into .venvs/ first.

python3 packaging/run.py [ARGS]              rulz ARGS; with none, the game
python3 packaging/run.py test [ARGS]         pytest ARGS, with no display; in parallel if no file is named
python3 packaging/run.py check               ruff, mypy, import-linter, tsc and Biome
python3 packaging/run.py translate           update the translation catalogs
python3 packaging/run.py bundle              build this system's packages in dist/
"""

# This file keeps to syntax that every Python reads, so that an old one gets the message below.
import sys

if __name__ == "__main__":
    if sys.version_info < (3, 11):
        sys.exit(
            "RULZ needs Python 3.11 or later, and this is Python "
            + sys.version.split()[0]
            + ". Get a newer one from https://www.python.org/downloads/"
        )

    from pathlib import Path

    here = Path(__file__).resolve().parent
    sys.path[:0] = [str(here), str(here.parent)]

    import launcher

    sys.exit(launcher.main(sys.argv[1:]))
