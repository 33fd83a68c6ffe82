"""Finds the strings that widgets have to cut as they draw themselves."""

import sys

from PySide6.QtGui import QImage, QPainter
from PySide6.QtWidgets import QWidget

from rulz_qt.game.recap_rows import RecapRows
from rulz_qt.rule_table.choice_page import ChoiceTile
from rulz_qt.rule_table.dice import DieTile
from rulz_qt.rule_table.row import RuleRow
from rulz_qt.widgets import text
from rulz_qt.widgets.canvas import Canvas, Control, bounds


def may_be_cut(widget, words):
    """Only what has no bound, and is a hover away: a rule, a roll, the newest event, a crowded answer."""
    if isinstance(widget, RecapRows):
        newest = ["".join(span.text for span in row.spans) for row in widget.rows if row.seat is None]
        return words in newest and bool(widget.toolTip())
    if isinstance(widget, RuleRow):
        return words == widget.summary and bool(widget.toolTip())
    if isinstance(widget, DieTile):
        return bool(widget.toolTip())
    if not isinstance(widget, ChoiceTile) or not widget.toolTip():
        return False
    page, consequence = widget.parent(), widget.choice.consequence
    spelt_out = not widget.selected or page.footnote.text == consequence
    return len(page.tiles) > 4 or (words == consequence and spelt_out)


class Proofreader:
    """Has the widgets draw themselves on a speck, and keeps what `draw_text` had to cut."""

    def __init__(self, monkeypatch, may_be_cut=may_be_cut):
        self.cut, self.read, self._widget = set(), set(), None
        draw_text = text.draw_text

        def watched(painter, rect, words, *style, **more):
            whole = draw_text(painter, rect, words, *style, **more)
            if self._widget is not None:
                words = words if isinstance(words, str) else "".join(span.text for span in words)
                self.read.add(words)
                if not whole and not may_be_cut(self._widget, words):
                    self.cut.add(f"{type(self._widget).__name__}: {words}")
            return whole

        for name, module in list(sys.modules.items()):
            if name.startswith("rulz_qt.") and getattr(module, "draw_text", None) is draw_text:
                monkeypatch.setattr(module, "draw_text", watched)

    def look(self, screen):
        speck = QImage(1, 1, QImage.Format.Format_RGB32)
        for widget in screen.findChildren(QWidget):
            if isinstance(widget, Canvas | Control) and widget.isVisible():
                self._widget = widget
                with QPainter(speck) as painter:
                    widget.draw(painter, bounds(widget))
        self._widget = None
