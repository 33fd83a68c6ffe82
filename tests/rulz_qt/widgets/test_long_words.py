import pytest
from PySide6.QtCore import QRectF
from PySide6.QtGui import QAccessible, QImage, QPainter

from net.messages.notices import MAX_CHAT, Chat
from rulz_qt.preferences import preferences
from rulz_qt.widgets.label import Label
from rulz_qt.widgets.screen import message
from rulz_qt.widgets.text import draw_text, text_width

WORDS = ["W" * MAX_CHAT, "!" * MAX_CHAT, "e\u0301" * (MAX_CHAT // 2), "ж" * MAX_CHAT, "a\u00a0" * 99 + "a"]


@pytest.mark.parametrize("word", WORDS, ids=range(len(WORDS)))
def test_a_long_word_wraps_in_a_label_and_in_the_log_and_is_still_read_whole(user, word):
    preferences.foresight = False
    user.click("Play")
    log = user.screen.log.list
    for text in ("Hello", word):
        user.screen.log.tell(Chat(0, "", text))
    sheet = message(user.window, "Title", "Hello", word)
    sheet.open()
    user.settle()
    short, long = (log.visualItemRect(log.item(log.count() - back)) for back in (2, 1))
    assert long.height() > 1.5 * short.height()
    assert long.width() <= log.viewport().width()
    assert word in log.lines()[-1]
    labels = {label.text(): label for label in sheet.findChildren(Label)}
    assert labels[word].height() > 1.5 * labels["Hello"].height()
    assert QAccessible.queryAccessibleInterface(labels[word]).text(QAccessible.Text.Name) == word


def test_a_word_shrinks_rather_than_break(qapp):
    def drawn(size):
        image = QImage(100, 100, QImage.Format.Format_RGB32)
        image.fill("white")
        with QPainter(image) as painter:
            draw_text(painter, QRectF(0, 0, text_width("Difficile", 14), 100), "Difficile", size, "black")
        return image

    assert drawn(17) == drawn(14) != drawn(13)
