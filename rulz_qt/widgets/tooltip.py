"""Tooltips for the keyboard: Qt shows them only under a mouse."""

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QToolTip, QWidget


def show_tooltip(widget: QWidget) -> None:
    # A moment later, or the change of focus that asked for it would also hide it.
    below = widget.mapToGlobal(widget.rect().bottomLeft())
    QTimer.singleShot(0, widget, lambda: QToolTip.showText(below, widget.toolTip(), widget))
