"""A drag repaints little, and leaves nothing stale."""

import pytest
from PySide6.QtCore import QEvent, QObject
from PySide6.QtGui import QImage, QPainter
from PySide6.QtWidgets import QApplication

RULES = ["IF 6 THEN draw", "IF green THEN 2>", "IF 5 THEN 1<", "IF 4 THEN 3>", "IF 2 THEN 1>", "IF 1 THEN 4>"]
#: Of 255 levels: blending rounds a little differently at the edge of a repainted part.
ROUNDING = 8


class Paints(QObject):
    def __init__(self, widget):
        super().__init__(widget)
        self.count = 0
        widget.installEventFilter(self)

    def eventFilter(self, watched, event):
        self.count += event.type() == QEvent.Type.Paint
        return False


def greatest_difference(one, other):
    with QPainter(one) as painter:
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_Difference)
        painter.drawImage(0, 0, other)
    levels = bytearray(one.constBits())
    del levels[3::4]  # Alpha.
    return max(levels)


@pytest.fixture
def rig(game):
    return game([{"hand": ["red/3", "plus/cheat"]}, {}], RULES)


def test_dragging_from_one_rule_to_the_next_leaves_the_others_unpainted(rig):
    rig.pick_up(rig.card("plus/cheat"))
    rig.hover(rig.row(1))
    QApplication.processEvents()
    entered, far = Paints(rig.row(2)), Paints(rig.row(6))
    rig.hover(rig.row(2))
    QApplication.processEvents()
    assert entered.count > 0
    assert far.count == 0


@pytest.mark.parametrize("card", ["red/3", "plus/cheat"])
def test_what_is_on_screen_during_a_drag_is_what_a_full_repaint_gives(rig, card):
    def on_screen():
        grabbed = rig.window.screen().grabWindow(rig.window.winId())
        return grabbed.toImage().convertToFormat(QImage.Format.Format_RGB32)

    hand = rig.screen.hand
    rig.pick_up(rig.card(card))
    for place in (rig.row(1), rig.row(6), rig.slot("IF"), rig.slot("THEN"), hand.discards, rig.primary):
        rig.hover(place)
        QApplication.processEvents()
        shown = on_screen()
        rig.window.repaint()
        assert greatest_difference(shown, on_screen()) <= ROUNDING, place.accessibleName()
