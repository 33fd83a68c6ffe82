"""What the screens share. A screen keeps its values apart from its widgets, and can rebuild those."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QKeyEvent, QPainter, QRadialGradient, QShowEvent
from PySide6.QtWidgets import QLayout, QWidget

from core.words.language import Language
from rulz_qt import art
from rulz_qt.i18n import language, say
from rulz_qt.theme import HEAVY, faded, theme
from rulz_qt.widgets.button import Button, Look
from rulz_qt.widgets.canvas import Canvas
from rulz_qt.widgets.label import Label
from rulz_qt.widgets.layout import ACROSS, STRETCH, Box, Item, Paper, Scroll, column, move_focus, panes, row
from rulz_qt.widgets.region import Region
from rulz_qt.widgets.sheet import Sheet
from rulz_qt.widgets.window import MainWindow

_LARGEST = (1344, 792)
_LARGEST_PORTRAIT = (900, 1400)


class Screen(Canvas):
    """Subclasses fill in `build`, which is first called when the screen is shown."""

    def __init__(self, window: MainWindow) -> None:
        super().__init__()
        self.main = window
        #: Where the keyboard starts; `build` may set it.
        self.first_focus: QWidget | None = None
        self._content = Region(self)
        self._language: Language | None = None
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        theme.changed.connect(self._arrange)

    def build(self) -> QLayout:
        raise NotImplementedError

    def back(self) -> None:
        self.main.remove(self)

    def rebuild(self) -> None:
        """Make the widgets anew, and leave the keyboard on the same control."""
        self._language = language()
        successor = self._content.fill(self.build())
        if self.isVisible() and self.main.open_sheet() is None:
            (successor or self.first_focus or self).setFocus()

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        vignette = QRadialGradient(rect.center(), rect.width() * 0.9)
        vignette.setColorAt(0.3, faded(theme.colours.shadow, 0))
        vignette.setColorAt(1, QColor(theme.colours.shadow))
        painter.fillRect(rect, vignette)

    def _arrange(self) -> None:
        widest, tallest = map(theme.px, _LARGEST_PORTRAIT if theme.portrait else _LARGEST)
        width, height = min(self.width(), widest), min(self.height(), tallest)
        self._content.setGeometry((self.width() - width) // 2, (self.height() - height) // 2, width, height)

    def showEvent(self, event: QShowEvent) -> None:
        if self._language != language():
            self.rebuild()

    def event(self, event: QEvent) -> bool:
        handled = super().event(event)
        if event.type() == QEvent.Type.Resize:
            self._arrange()
        elif event.type() == QEvent.Type.LanguageChange and self.isVisible() and self._language != language():
            self.showEvent(QShowEvent())
        return handled

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape and not event.isAutoRepeat():
            self.back()
        elif event.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down):
            move_focus(self, event.key() == Qt.Key.Key_Down)
        else:
            event.ignore()

    def focusNextPrevChild(self, forward: bool) -> bool:
        move_focus(self, forward)
        return True

    def page(self, title: str, body: Item, *actions: Item) -> QLayout:
        """The usual frame: Back, the title and the `actions`, over the body."""
        self.setAccessibleName(title)
        back = button(say("Back"), self.back, icon="left")
        heading = Label(title, 28, "text", HEAVY)
        top = row(back, (heading, 1), gap=16)
        if len(actions) > 1:  # A portrait window has no room for them beside the title.
            top = panes((top, 1), row(*actions), gap=8)
        else:
            top.add(*actions)
        return column(top, body, gap=14, margin=(28, 18))


def button(
    label: str, action: Callable[[], object], look: Look = Look.ROOM, *, size: float = 16, icon: str = ""
) -> Button:
    made = Button(label, look, size=size, icon=art.icon(icon) if icon else None)
    made.when_clicked(action)
    return made


def heading(text: str) -> Label:
    return Label(text, 20, weight=HEAVY)


class _Divider(Canvas):
    def sizeHint(self) -> QSize:
        return QSize(1, theme.px(14))

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        painter.fillRect(QRectF(0, rect.center().y(), rect.width(), 1.5), QColor(theme.colours.paper_line))


def divider() -> QWidget:
    return _Divider()


def form(*items: Item, gap: float = 8) -> Paper:
    """A paper whose lines scroll when there is no room for them all."""
    return Paper(column(Scroll(column(*items, gap=gap, margin=(10, 4))), margin=(14, 16)))


def icon_button(label: str, glyph: str, action: Callable[[], object], look: Look = Look.PAPER) -> Button:
    made = Button(label, look, size=15, icon=art.icon(glyph), icon_only=True)
    made.when_clicked(action)
    return made


class _Centred(Box):
    def __init__(self, item: QWidget | QLayout, share: int) -> None:
        super().__init__(ACROSS, (STRETCH, (item, share), STRETCH), 0, (0, 0))
        self._share_out()
        theme.changed.connect(self._share_out)

    def _share_out(self) -> None:
        for margin in (0, 2):
            self.setStretch(margin, 0 if theme.portrait else 1)


def centred(item: QWidget | QLayout, share: int) -> tuple[QLayout, int]:
    """An item that takes `share` times the room of each side margin, or all in a portrait window."""
    return _Centred(item, share), 1


def message(window: MainWindow, title: str, *paragraphs: str) -> Sheet:
    """A sheet that says something. Add its buttons, then open it."""
    sheet = Sheet(window, title)
    sheet.body.add(*(Label(paragraph) for paragraph in paragraphs if paragraph))
    sheet.setAccessibleDescription(" ".join(paragraphs))
    return sheet


def tell(window: MainWindow, title: str, *paragraphs: str, asked_for: bool = True) -> None:
    sheet = message(window, title, *paragraphs)
    sheet.add_button(say("Close"), primary=True)
    sheet.open(asked_for=asked_for)
