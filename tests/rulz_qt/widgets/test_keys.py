import sys

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent

from rulz_qt.widgets.keys import digit_of, letter_of


def event(character, scan_code=0, virtual_key=0):
    plain = Qt.KeyboardModifier.NoModifier
    return QKeyEvent(
        QEvent.Type.KeyPress, ord(character.upper()), plain, scan_code, virtual_key, 0, character
    )


#: What the key in the place of D types in Russian, Greek, Hebrew, Arabic and Thai.
@pytest.mark.parametrize("character", "вδגيก")
@pytest.mark.parametrize(
    ("platform", "codes"), [("linux", (40, 0)), ("win32", (32, 0x44)), ("darwin", (0, 2))]
)
def test_a_letter_of_another_alphabet_stands_for_the_latin_one_in_its_place(
    monkeypatch, character, platform, codes
):
    monkeypatch.setattr(sys, "platform", platform)
    assert letter_of(event(character, *codes)) == "D"


@pytest.mark.parametrize(
    ("character", "scan_code", "letter"),
    [
        pytest.param("e", 40, "E", id="Dvorak's E is where D would be"),
        pytest.param(".", 26, "", id="Dvorak's stop is where E would be"),
        pytest.param("ğ", 26, "", id="a Turkish letter is Latin"),
        pytest.param("к", 0, "R", id="a remote keyboard gives no place"),
        pytest.param("ב", 10, "", id="the top row holds no letter"),
    ],
)
def test_a_latin_keyboard_goes_by_what_is_on_the_key(monkeypatch, character, scan_code, letter):
    monkeypatch.setattr(sys, "platform", "linux")
    assert letter_of(event(character, scan_code)) == letter


@pytest.mark.parametrize(
    ("character", "scan_code", "digit"),
    [("2", 88, 2), ("é", 0, 2), ("ě", 11, 2), ("é", 19, 0), ("۲", 11, 2), ("ё", 49, None), ("d", 40, None)],
)
def test_the_top_row_gives_digits_in_any_layout(monkeypatch, character, scan_code, digit):
    monkeypatch.setattr(sys, "platform", "linux")
    assert digit_of(event(character, scan_code)) == digit


def test_every_key_of_a_mac_has_its_place(monkeypatch):
    monkeypatch.setattr(sys, "platform", "darwin")
    letters = {14: "E", 15: "R", 17: "T", 3: "F", 4: "H", 6: "Z", 46: "M"}
    assert {code: letter_of(event("ж", 0, code)) for code in letters} == letters
    assert [digit_of(event("ě", 0, code)) for code in (29, 18, 19, 20, 21, 23, 22, 26, 28, 25)] == [
        *range(10)
    ]
