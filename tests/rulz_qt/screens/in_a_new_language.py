"""Run by tests/test_new_language.py, in the copy of the project to which it has added a language."""

import re

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel, QWidget

from core.words.language import load
from rulz_qt.i18n import say
from rulz_qt.preferences import preferences
from tests.support.game_rig import client_at
from tests.support.samples import MARK
from tests.support.shell import tour

#: Names, which no language translates.
NAMES = re.compile(r"Français|English|Ada|standard|short")


def unmarked(user):
    """The words in front of the user that have a vowel with no mark after it."""
    widgets = [each for each in user.front.findChildren(QWidget) if each.isVisible()]
    texts = [each.text() for each in widgets if isinstance(each, QLabel)]
    texts += [text for each in widgets for text in (each.accessibleName(), each.accessibleDescription())]
    assert any(MARK in text for text in texts)
    return {text for text in texts if re.search(rf"[aeiou](?!{MARK})", NAMES.sub("", text))}


def test_the_screens_show_it_whole(open_window):
    user = open_window("eo")
    faults = {
        stop: user.faults() + ([] if stop == "About" else sorted(unmarked(user))) for stop in tour(user)
    }
    assert {stop: found for stop, found in faults.items() if found} == {}


def test_the_settings_offer_it_and_a_game_changes_to_it(user):
    user.click("Settings", load("eo").name)
    assert preferences.language == "eo"
    assert unmarked(user) == set()
    user.press(Qt.Key.Key_Escape)
    preferences.update(language="en")
    user.window.go.to_table(client_at([{"hand": ["red/3"]}, {}], rules=["IF red THEN 3> x2 ELSE draw"]))
    preferences.update(language="eo")
    assert unmarked(user) == set()


def test_the_lessons_are_in_it(open_window):
    user = open_window("eo")
    user.click(say("Lessons"))
    assert unmarked(user) == set()
    user.window.go.to_exercise()
    assert unmarked(user) == set()
