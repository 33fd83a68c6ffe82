"""Double clicks and fingers."""

import pytest
from PySide6.QtWidgets import QScroller

from net.messages.notices import Chat
from rulz_qt.preferences import preferences
from rulz_qt.widgets.button import Button
from rulz_qt.widgets.fields import Menu
from rulz_qt.widgets.layout import Scroll
from rulz_qt.widgets.screen import message
from tests.support.hands import Hands


@pytest.mark.parametrize("clicks", [2, 3])
def test_the_rest_of_a_double_click_presses_nothing_on_the_next_screen(user, clicks):
    hands = Hands(user.window)
    spot = hands.spot(user.control("Workshop"))
    sheet = message(user.window, "In front")
    sheet.open()
    closer = Button("Close", parent=sheet)
    closer.clicked.connect(sheet.close)
    closer.show()
    closer.move(spot - closer.rect().center())
    hands.click_at(spot, clicks)
    assert user.front is user.window.screens[0]


def test_each_of_a_few_quick_clicks_on_one_button_counts(user):
    sheet, clicks = message(user.window, "Counting"), []
    sheet.body.add(button := Button("More"))
    button.when_clicked(lambda: clicks.append(1))
    sheet.open()
    user.settle()
    hands = Hands(user.window)
    hands.click_at(hands.spot(button), 5)
    assert len(clicks) == 5


def test_a_finger_scrolls_a_list_and_presses_nothing_in_it_until_it_taps(user):
    sheet, pressed = message(user.window, "A list"), []
    buttons = [Button(str(number)) for number in range(40)]
    for button in buttons:
        button.when_clicked(lambda: pressed.append(1))
    sheet.body.add(*buttons)
    sheet.open()
    user.settle()
    hands = Hands(user.window)
    hands.swipe(buttons[8], -200)
    assert (sheet.findChild(Scroll).verticalScrollBar().value() > 100, pressed) == (True, [])
    user.wait(lambda: not QScroller.activeScrollers())
    hands.swipe(next(each for each in buttons[10:] if each.visibleRegion().boundingRect() == each.rect()), 0)
    assert len(pressed) == 1


def test_a_finger_scrolls_the_log(user):
    preferences.foresight = False
    user.click("Play")
    log = user.screen.log.list
    for number in range(60):
        user.screen.log.tell(Chat(0, "", f"Line {number}"))
    user.settle()
    bar = log.verticalScrollBar()
    Hands(user.window).swipe(log, 60)
    assert bar.value() < bar.maximum()


def test_a_double_click_in_a_drop_down_list_presses_nothing_under_it(user, stray_clock):
    sheet, pressed = message(user.window, "A menu"), []
    menu, button = Menu("Numbers", {number: str(number) for number in range(5)}, 0), Button("Under")
    button.when_clicked(lambda: pressed.append(1))
    sheet.body.add(menu, button)
    sheet.open()
    user.settle()
    hands = Hands(user.window)
    menu.showPopup()
    user.settle()
    Hands(menu.view().window()).click(menu.view())
    menu.hidePopup()
    for expected in ([], [1]):
        hands.click(button)
        assert pressed == expected
        stray_clock.now += 1
