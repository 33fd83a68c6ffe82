"""Tooltips for the keyboard: Qt shows them only under a mouse."""

from PySide6.QtWidgets import QToolTip, QWidget


def show_tooltip(widget: QWidget) -> None:
    QToolTip.showText(widget.mapToGlobal(widget.rect().bottomLeft()), widget.toolTip(), widget)
