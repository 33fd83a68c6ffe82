"""Going on after a fault in something that is only shown."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def reporting_faults() -> Iterator[None]:
    """An error is reported as an uncaught one is, and ends only this block."""
    try:
        yield
    except Exception as error:
        sys.excepthook(type(error), error, error.__traceback__)
