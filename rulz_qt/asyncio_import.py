"""The first import of asyncio."""

import sys
from importlib import import_module


def import_asyncio_without_ssl() -> None:
    """asyncio would load `ssl` for a TLS of its own, which nothing here uses."""
    if "ssl" not in sys.modules:
        sys.modules["ssl"] = None  # type: ignore[assignment]
        try:
            import_module("asyncio")
        finally:
            del sys.modules["ssl"]
