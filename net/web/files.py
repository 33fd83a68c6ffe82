"""The page's own files. A request names one from a list, and is never made into a path."""

import gzip
import hashlib
from functools import cache
from pathlib import Path
from typing import NamedTuple

import resources

#: Windows' registry, which `mimetypes` reads, may call a script plain text. A browser then refuses it.
_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".svg": "image/svg+xml",
    ".ttf": "font/ttf",
    ".wav": "audio/wav",
}
_FOLDERS = {"web": "/", "art": "/art/", "fonts": "/fonts/", "sounds": "/sounds/"}


class File(NamedTuple):
    content_type: str
    data: bytes
    gzipped: bytes
    #: Changes with the content.
    tag: str


@cache
def _paths() -> dict[str, Path]:
    found = {"/": resources.path("web", "index.html")}
    for name, prefix in _FOLDERS.items():
        folder = resources.path(name)
        served = (path for path in folder.rglob("*") if path.suffix in _TYPES)
        found |= {prefix + path.relative_to(folder).as_posix(): path for path in served}
    return found


@cache
def _read(path: Path) -> File:
    data = path.read_bytes()
    return File(_TYPES[path.suffix], data, gzip.compress(data, 6), hashlib.sha256(data).hexdigest()[:16])


def find(url_path: str) -> File | None:
    path = _paths().get(url_path)
    return None if path is None else _read(path)
