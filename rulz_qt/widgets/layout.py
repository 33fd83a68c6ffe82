"""Layouts and containers whose gaps are in design units."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QKeyEvent, QPainter
from PySide6.QtWidgets import (
    QAbstractScrollArea,
    QBoxLayout,
    QLayout,
    QScrollArea,
    QScroller,
    QSizePolicy,
    QWidget,
)

from rulz_qt.art.drawing import rounded
from rulz_qt.theme import theme
from rulz_qt.widgets.canvas import Canvas

_DIRECT = Qt.FindChildOption.FindDirectChildrenOnly
ACROSS, DOWN = QBoxLayout.Direction.LeftToRight, QBoxLayout.Direction.TopToBottom
_TURNED = {ACROSS: DOWN, DOWN: ACROSS}

#: Among a box's items, the spare room.
STRETCH = None

#: With a number, the item's share of the spare room.
Item = QWidget | QLayout | tuple[QWidget | QLayout, int] | None


class Box(QBoxLayout):
    def __init__(
        self,
        direction: QBoxLayout.Direction,
        items: tuple[Item, ...],
        gap: float,
        margin: tuple[float, float],
    ) -> None:
        super().__init__(direction)
        self._usual_direction, self._gap, self._margin = direction, gap, margin
        self._rescale()
        theme.changed.connect(self._rescale)
        self.add(*items)

    def add(self, *items: Item) -> None:
        for item in items:
            part, share = item if isinstance(item, tuple) else (item, 0)
            if part is STRETCH:
                self.addStretch(1)
            elif isinstance(part, QLayout):
                self.addLayout(part, share)
            else:
                self.addWidget(part, share)

    def _rescale(self) -> None:
        across, down = map(theme.px, self._margin)
        self.setContentsMargins(across, down, across, down)
        self.setSpacing(theme.px(self._gap))


class _Turning(Box):
    """Runs the other way in a portrait window."""

    def _rescale(self) -> None:
        super()._rescale()
        self.setDirection(_TURNED[self._usual_direction] if theme.portrait else self._usual_direction)


class _Illustrated(_Turning):
    def __init__(self, picture: QWidget, words: QLayout) -> None:
        super().__init__(DOWN, ((picture, 4), column(STRETCH, words, STRETCH, gap=0)), 8, (0, 0))
        self._rescale()

    def _rescale(self) -> None:
        super()._rescale()
        self.setStretch(1, 5 if theme.portrait else 0)


def row(*items: Item, gap: float = 10, margin: tuple[float, float] = (0, 0)) -> Box:
    return Box(ACROSS, items, gap, margin)


def column(*items: Item, gap: float = 10, margin: tuple[float, float] = (0, 0)) -> Box:
    return Box(DOWN, items, gap, margin)


def panes(*items: Item, gap: float = 18, margin: tuple[float, float] = (0, 0)) -> Box:
    """A row, which becomes a column in a portrait window."""
    return _Turning(ACROSS, items, gap, margin)


def sidebar(*items: Item, gap: float = 10) -> Box:
    """A column, which becomes a row in a portrait window."""
    return _Turning(DOWN, items, gap, (0, 0))


def illustrated(picture: QWidget, words: QLayout) -> Box:
    """The picture takes the room left over the words or, in a portrait window, stands beside them."""
    return _Illustrated(picture, words)


def in_rows(widgets: Sequence[QWidget], across: int, gap: float = 8) -> Box:
    """All of one width, whatever they say."""
    for widget in widgets:
        widget.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
    cells = [(cell, 1) for cell in (*widgets, *(QWidget() for _ in range(-len(widgets) % across)))]
    return column(*(row(*cells[at : at + across], gap=gap) for at in range(0, len(cells), across)), gap=gap)


def holder(layout: QLayout) -> QWidget:
    widget = QWidget()
    widget.setLayout(layout)
    return widget


class Paper(Canvas):
    """A sheet of paper lying in the room."""

    def __init__(self, layout: QLayout, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.setLayout(layout)

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        rounded(painter, rect.adjusted(0, 4, 0, 0), 18, theme.colours.shadow)
        rounded(painter, rect.adjusted(0, 0, 0, -4), 18, theme.colours.paper)


def scroll_by_touch(area: QAbstractScrollArea) -> None:
    QScroller.grabGesture(area.viewport(), QScroller.ScrollerGestureType.TouchGesture)


class Scroll(QScrollArea):
    """Scrolls down when its content is too tall. It is a keyboard stop only if it is given a `name`."""

    def __init__(self, layout: QLayout, name: str = "") -> None:
        super().__init__()
        self.setWidgetResizable(True)
        self.setFrameShape(QScrollArea.Shape.NoFrame)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus if name else Qt.FocusPolicy.NoFocus)
        self.setAccessibleName(name)
        content = holder(layout)
        self.setWidget(content)
        content.setAutoFillBackground(False)
        self.viewport().setAutoFillBackground(False)
        scroll_by_touch(self)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        # From a control inside, the arrows move the focus.
        if self.hasFocus() or event.key() in (Qt.Key.Key_PageUp, Qt.Key.Key_PageDown):
            super().keyPressEvent(event)
        else:
            event.ignore()


def focus_stops(parent: QWidget) -> list[QWidget]:
    """The widgets under `parent` that Tab can reach, in the order of their layouts."""
    stops = []
    for child in _children_in_order(parent):
        if child.isVisibleTo(parent) and child.isEnabled() and not child.isWindow():
            if child.focusPolicy() & Qt.FocusPolicy.TabFocus and child.focusProxy() is None:
                stops.append(child)
            stops += focus_stops(child)
    return stops


def move_focus(parent: QWidget, forward: bool) -> None:
    """Give the keyboard to the next or previous stop, never leaving `parent`."""
    stops, current = focus_stops(parent), parent.focusWidget()
    if not stops:
        return
    step = 1 if forward else -1
    target = stops[(stops.index(current) + step) % len(stops)] if current in stops else stops[min(step, 0)]
    parent.window().setAttribute(Qt.WidgetAttribute.WA_KeyboardFocusChange)
    target.setFocus(Qt.FocusReason.TabFocusReason if forward else Qt.FocusReason.BacktabFocusReason)
    for scroll in parent.findChildren(Scroll):
        if scroll is not target and scroll.isAncestorOf(target):
            scroll.ensureWidgetVisible(target)


def _children_in_order(parent: QWidget) -> list[QWidget]:
    children = list(parent.findChildren(QWidget, options=_DIRECT))
    layouts = parent.findChildren(QLayout, options=_DIRECT)
    return list(
        dict.fromkeys([*(each for layout in layouts for each in _laid_out(layout, children)), *children])
    )


def _laid_out(layout: QLayout, widgets: list[QWidget]) -> list[QWidget]:
    # Never `itemAt`: PySide keeps its wrapper of an item that Qt has deleted, and crashes on it later.
    parts = {layout.indexOf(widget): [widget] for widget in widgets}
    for inner in layout.findChildren(QLayout, options=_DIRECT):
        parts[layout.indexOf(inner)] = _laid_out(inner, widgets)
    return [widget for index in range(layout.count()) for widget in parts.get(index, ())]
