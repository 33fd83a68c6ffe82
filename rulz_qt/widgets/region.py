"""A part of a screen whose widgets are made anew when what they show changes."""

from PySide6.QtWidgets import QLayout, QWidget

from rulz_qt.widgets.layout import column, focus_stops, holder


class Region(QWidget):
    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._box = column()
        self._content: QWidget | None = None
        self.setLayout(self._box)

    def fill(self, layout: QLayout) -> QWidget | None:
        """Gives the control that replaces the one last focused, and moves the keyboard if it was here."""
        old, focused, stops_before = self._content, self.focusWidget(), focus_stops(self)
        self._content = holder(layout)
        self._box.addWidget(self._content)
        self._content.show()
        successor = None
        if focused is not None and focused in stops_before and (stops := focus_stops(self._content)):
            namesakes = (stop for stop in stops if stop.accessibleName() == focused.accessibleName())
            successor = next(namesakes, stops[min(stops_before.index(focused), len(stops) - 1)])
            if focused is self.window().focusWidget():
                successor.setFocus()
        if old is not None:
            old.hide()
            old.deleteLater()
        return successor
