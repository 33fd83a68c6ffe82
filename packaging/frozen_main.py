"""Where the frozen app starts, and so do its worker processes."""

import multiprocessing
import os
import sys
from pathlib import Path


def main() -> int:
    # Windows gives no streams to a program that has no console.
    for stream in ("stdout", "stderr"):
        if getattr(sys, stream) is None:
            setattr(sys, stream, Path(os.devnull).open("w", encoding="utf-8"))  # noqa: SIM115
    # Before the game is imported, so that a worker starts quickly.
    multiprocessing.freeze_support()
    # Qt finds its plugins without this, and a file manager that we start would try to load them.
    os.environ.pop("QT_PLUGIN_PATH", None)

    from rulz_qt import cli

    return cli.main()


if __name__ == "__main__":
    sys.exit(main())
