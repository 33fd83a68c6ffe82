"""What a screen reader is given."""

import sys
from types import SimpleNamespace

import pytest
from PySide6.QtGui import QAccessible
from PySide6.QtWidgets import QApplication, QWidget

from rulz_qt.preferences import preferences
from rulz_qt.widgets.sheet import Sheet
from tests.support.shell import tour

Role, Text = QAccessible.Role, QAccessible.Text


def interfaces(window):
    return [QAccessible.queryAccessibleInterface(each) for each in window.findChildren(QWidget)]


def heard(window):
    QApplication.processEvents()
    return [each.text(Text.Name) for each in interfaces(window) if each.role() == Role.Notification]


@pytest.fixture
def listening(monkeypatch):
    monkeypatch.setattr(QAccessible, "isActive", lambda: True)


def test_a_turn_and_its_question_can_be_followed_by_ear(game, listening):
    rig = game([{"hand": ["roll/pawn", "take_token/blue"]}, {"tokens": 1}, {"tokens": 2}], dice=[2])
    rig.type("e")
    assert heard(rig.window)[-1] == "Roll the die before you end your turn."
    rig.type("1122")
    assert heard(rig.window)[-1].startswith("If a player rolls the die, they steal a token from an opponent.")
    rig.press("Lay the rule")
    rig.press("Roll the die")
    if rig.primary.label.startswith("Apply"):
        rig.press(rig.primary.label)
    assert any("You roll a 2" in each for each in heard(rig.window))
    assert "whom do you steal a token from? Bot Owl: Tokens: 1 now, 0 after." in heard(rig.window)[-1]
    assert rig.primary.accessibleName() == "Choose Bot Fox"
    shown = [each for each in interfaces(rig.window) if each.role() == Role.Notification]
    assert {each.object().isVisible() for each in shown} == {sys.platform == "linux"}


def test_other_systems_are_sent_announcements(game, listening, monkeypatch):
    rig = game([{"at": "1:10", "tokens": 3}, {}], dice=[4])
    sent = []
    monkeypatch.setattr("rulz_qt.widgets.announce.sys", SimpleNamespace(platform="win32"))
    monkeypatch.setattr(QAccessible, "updateAccessibility", lambda event: sent.append(event.message()))
    rig.press("Roll the die")
    assert "You roll" in " ".join(sent)
    assert "A ladder! Climb it for 3 tokens? Climb: " in sent[-1]


def test_nothing_is_announced_with_no_screen_reader(game):
    rig = game([{}, {}])
    rig.press("Roll the die")
    assert heard(rig.window) == []


def test_the_gold_button_keeps_its_name_while_bots_play(game, monkeypatch):
    monkeypatch.setattr("rulz_qt.game.controls._STEADY_MS", 60_000)
    rig = game([{}, {}, {}, {}], dice=[1, 2, 3, 4])
    rig.press("Roll the die")
    preferences.speed = 20
    names = ["End my turn"]

    def is_my_turn():
        if rig.primary.accessibleName() != names[-1]:
            names.append(rig.primary.accessibleName())
        return names[-1] == "Roll the die"

    rig.screen.offer_view.refreshed.connect(is_my_turn)
    rig.click(rig.primary)
    rig.qtbot.waitUntil(is_my_turn, timeout=30_000)
    assert names == ["End my turn", "Fast-forward", "Roll the die"]


def test_a_sheet_is_a_dialog_and_has_the_keyboard_even_before_its_window_shows(qtbot):
    window = QWidget()
    qtbot.addWidget(window)
    sheet = Sheet(window, "Title")
    sheet.add_button("Cancel")
    close = sheet.add_button("Close", primary=True)
    sheet.open()
    assert window.focusWidget() is close
    dialog = QAccessible.queryAccessibleInterface(sheet)
    assert (dialog.role(), dialog.text(Text.Name)) == (Role.Dialog, "Title")


def test_no_tooltip_is_spoken_with_its_markup(game, user):
    def markup(window):
        texts = (each.text(kind) for each in interfaces(window) for kind in (Text.Name, Text.Description))
        return [text for text in texts if "<qt>" in text]

    rig = game([{"hand": ["red/5", "blue/3"]}, {}], rules=["IF 6 THEN draw"])
    rig.lay("red/5", "IF")
    assert rig.row(1).toolTip().startswith("<qt>")
    assert markup(rig.window) == []
    for _ in tour(user):
        assert markup(user.window) == []
