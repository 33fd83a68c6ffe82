"""The application's icon in each system's format, all drawn from resources/art/app.svg."""

import struct

from PySide6.QtCore import QBuffer, QRectF, Qt
from PySide6.QtGui import QImage, QImageWriter, QPainter
from PySide6.QtSvg import QSvgRenderer

from bundle.common import ROOT, BundleError

SOURCE = ROOT / "resources" / "art" / "app.svg"

_ICO_SIDES = (16, 24, 32, 48, 64, 256)
_ICNS_SIDES = {b"ic11": 32, b"ic12": 64, b"ic07": 128, b"ic08": 256, b"ic09": 512, b"ic10": 1024}
#: The icons in the Dock leave a margin round themselves.
_ICNS_MARGIN = 0.07


def png(side: int, margin: float = 0.0) -> bytes:
    image = QImage(side, side, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    renderer, inset = QSvgRenderer(str(SOURCE)), side * margin
    with QPainter(image) as painter:
        renderer.render(painter, QRectF(image.rect()).adjusted(inset, inset, -inset, -inset))
    buffer = QBuffer()
    if not (renderer.isValid() and QImageWriter(buffer, b"png").write(image)):
        raise BundleError(f"{SOURCE} cannot be drawn.")
    return bytes(buffer.data().data())


# Qt writes both formats, but with a single size in each file.


def ico() -> bytes:
    pictures = [png(side) for side in _ICO_SIDES]
    index = struct.pack("<3H", 0, 1, len(pictures))
    offset = len(index) + 16 * len(pictures)
    for side, picture in zip(_ICO_SIDES, pictures, strict=True):
        index += struct.pack("<4B2H2I", side % 256, side % 256, 0, 0, 1, 32, len(picture), offset)
        offset += len(picture)
    return index + b"".join(pictures)


def icns() -> bytes:
    def chunk(kind: bytes, data: bytes) -> bytes:
        return kind + struct.pack(">I", 8 + len(data)) + data

    return chunk(
        b"icns", b"".join(chunk(kind, png(side, _ICNS_MARGIN)) for kind, side in _ICNS_SIDES.items())
    )
