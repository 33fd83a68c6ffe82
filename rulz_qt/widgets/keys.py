"""What a key stands for, whatever the keyboard's layout."""

import sys

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent

ENTER_KEYS = (Qt.Key.Key_Return, Qt.Key.Key_Enter)
PRESS_KEYS = (*ENTER_KEYS, Qt.Key.Key_Space)

_DIGIT_ROW, _LETTER_ROWS = "1234567890", ("QWERTYUIOP", "ASDFGHJKL", "ZXCVBNM")
#: A US keyboard's keys, by the code that X11 and Wayland give each place, and then by that of macOS.
_XKB = {
    first + place: name
    for first, row in zip((10, 24, 38, 52), (_DIGIT_ROW, *_LETTER_ROWS), strict=True)
    for place, name in enumerate(row)
}
_MACOS = dict(enumerate("ASDFHGZXCV BQWERYT123465 97 80 OU IP LJ K    NM"))
#: A remote or on-screen keyboard may send only a character: French and Belgian AZERTY, and Cyrillic.
_TYPED = {
    character: name
    for typed, names in (
        ("&é\"'(-è_çà", _DIGIT_ROW),
        ("&é\"'(§è!çà", _DIGIT_ROW),
        ("йцукенгшщзфывапролдячсмить", "".join(_LETTER_ROWS)),
    )
    for character, name in zip(typed, names, strict=True)
}
_FIRST_NOT_LATIN = 0x370


def letter_of(event: QKeyEvent) -> str:
    """The capital on the key or, in another alphabet, the Latin one in its place. Otherwise empty."""
    if Qt.Key.Key_A <= event.key() <= Qt.Key.Key_Z:
        return chr(event.key())
    if _FIRST_NOT_LATIN <= event.key() <= sys.maxunicode:
        name = _place_of(event) or _TYPED.get(chr(event.key()).lower(), "")
        return name if name.isalpha() else ""
    return ""


def digit_of(event: QKeyEvent) -> int | None:
    """The top row needs no Shift, wherever it would."""
    text = event.text().lower()
    name = text if text.isdecimal() or not text else _place_of(event) or _TYPED.get(text, "")
    return int(name) if name.isdecimal() else None


def _place_of(event: QKeyEvent) -> str:
    """The letter or digit that a US keyboard has there."""
    code = event.nativeVirtualKey()
    if sys.platform == "win32":
        return chr(code) if code < 128 and chr(code) in "".join((_DIGIT_ROW, *_LETTER_ROWS)) else ""
    if sys.platform == "darwin":
        return _MACOS.get(code, "").strip() if code else ""  # 0 is both A and "not known".
    return _XKB.get(event.nativeScanCode(), "")
