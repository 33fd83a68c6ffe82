"""The list that shows the log's lines: its end under the board, or all of it in a sheet."""

from collections.abc import Callable

from PySide6.QtCore import QRectF, QSize, Qt, QTimer
from PySide6.QtGui import QColor, QFontMetrics, QIcon, QKeyEvent, QPainter, QPixmap, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QWidget

from net.presenter.log import Log, LogLine
from rulz_qt.art import paint_pawn
from rulz_qt.i18n import say
from rulz_qt.theme import HEAVY, font_family, theme
from rulz_qt.widgets.layout import scroll_by_touch
from rulz_qt.widgets.text import breakable

#: Qt measures every line of a list, so the full log takes this many more each time its top is reached.
_LINES_AT_ONCE = 80
_WIDEST_WORD = 340
_TALLEST = 2000


class LogList(QListWidget):
    text_size = 13.5

    def __init__(self, log: Log, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._log, self._most = log, _LINES_AT_ONCE
        self._icons: dict[int | None, QIcon] = {}
        self.setWordWrap(True)
        self.setTextElideMode(Qt.TextElideMode.ElideNone)
        self.setResizeMode(QListWidget.ResizeMode.Adjust)
        self.setSelectionMode(QListWidget.SelectionMode.NoSelection)
        self.setVerticalScrollMode(QListWidget.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        scroll_by_touch(self)
        # Scrolling measures every line, so it is done once for all that a pass of the loop has written.
        self._to_end = QTimer(self, singleShot=True, interval=0)
        self._to_end.timeout.connect(self.scrollToBottom)
        theme.changed.connect(self.restyle)
        self.restyle()

    def lines(self) -> list[str]:
        return [self.item(row).data(Qt.ItemDataRole.AccessibleTextRole) for row in range(self.count())]

    def refill(self) -> None:
        self._most = _LINES_AT_ONCE
        self.clear()
        for told in self._log.last_lines(self._most):
            self.addItem(self._item(told))
        self._follow_end()

    def write(self, lines: list[LogLine]) -> None:
        if len(lines) > _LINES_AT_ONCE:
            self.refill()
            return
        bar = self.verticalScrollBar()
        at_end = self._to_end.isActive() or bar.value() >= bar.maximum() - theme.px(10)
        following = at_end or not (self.underMouse() or self.hasFocus())
        for told in lines:
            if told.line.replaces_last:
                self.takeItem(self.count() - 1)
            self.addItem(self._item(told))
        while following and self.count() > self._most:
            self.takeItem(0)
        if following:
            self._follow_end()

    def _follow_end(self) -> None:
        if self.isVisible():
            self._to_end.start()

    def _colour(self, told: LogLine) -> str:
        colours = theme.colours
        if told.line.heading or told.line.to_you:
            return colours.accent_text
        return colours.focus if told.is_chat else colours.text

    def _frame(self) -> tuple[str, str]:
        """The colours of its border when it has the keyboard, and of the line that the keyboard is on."""
        return theme.colours.focus, theme.colours.panel_hover

    def _item(self, told: LogLine) -> QListWidgetItem:
        item = QListWidgetItem(self._icon(told.pawn), breakable(told.line.text, self._metrics, self._widest))
        item.setData(Qt.ItemDataRole.AccessibleTextRole, told.line.text)
        item.setForeground(QColor(self._colour(told)))
        if told.line.heading or told.line.to_you:
            item.setFont(theme.widget_font(self.text_size, HEAVY))
        return item

    def _icon(self, pawn: int | None) -> QIcon:
        if pawn not in self._icons:
            side = round(self.iconSize().width() * self.devicePixelRatioF())
            picture = QPixmap(side, side)
            picture.fill(Qt.GlobalColor.transparent)
            if pawn is not None:
                with QPainter(picture) as painter:
                    paint_pawn(painter, QRectF(0, 0, side, side), pawn)
            self._icons[pawn] = QIcon(picture)
        return self._icons[pawn]

    def restyle(self) -> None:
        (ring, current), px, size = self._frame(), theme.px, self.text_size
        self.setAccessibleName(say("What happened"))
        self._icons.clear()
        self._metrics, self._widest = QFontMetrics(theme.widget_font(size, HEAVY)), px(_WIDEST_WORD)
        self.setIconSize(QSize(px(size * 4 / 3), px(size * 4 / 3)))
        self.setStyleSheet(
            f"""
            QListWidget {{
                background: transparent; border: {px(2)}px solid transparent;
                border-radius: {px(12)}px; padding: {px(1)}px {px(5)}px; outline: none;
                font-family: "{font_family()}"; font-weight: 600; font-size: {px(size * theme.text_scale)}px;
            }}
            QListWidget:focus {{ border-color: {ring}; }}
            QListWidget::item:focus {{ background: {current}; }}
            """
        )
        self.refill()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.scrollToBottom()

    def showEvent(self, event: QShowEvent) -> None:
        self.scrollToBottom()


class FullLog(LogList):
    """On paper, with a band at the head of each turn."""

    text_size = 16

    def __init__(self, log: Log, recall: Callable[[], None]) -> None:
        """`recall` fills in what the log lacks of the game's beginning."""
        self._recall = recall
        super().__init__(log)
        self.setCurrentRow(self.count() - 1)
        self.verticalScrollBar().valueChanged.connect(self._scrolled)

    def sizeHint(self) -> QSize:
        return QSize(1, theme.px(_TALLEST))

    def refill(self) -> None:
        self._reach(_LINES_AT_ONCE)
        super().refill()

    def _reach(self, count: int) -> list[LogLine]:
        if len(self._log.last_lines(count)) < count:
            self._recall()
        return self._log.last_lines(count)

    def _scrolled(self, value: int) -> None:
        if value == 0 and self.verticalScrollBar().maximum():
            self._show_earlier()

    def _go_to_start(self) -> None:
        if self._show_earlier():
            QTimer.singleShot(0, self, self._go_to_start)
        else:
            self.setCurrentRow(0)
            self.scrollToTop()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Home:
            self._go_to_start()
        else:
            super().keyPressEvent(event)

    def _show_earlier(self) -> bool:
        shown, top = self.count(), self.item(0)
        self._most = shown + _LINES_AT_ONCE
        if earlier := self._reach(self._most)[:-shown]:
            for row, told in enumerate(earlier):
                self.insertItem(row, self._item(told))
            self.scrollToItem(top, QListWidget.ScrollHint.PositionAtTop)
        return bool(earlier)

    def _colour(self, told: LogLine) -> str:
        colours = theme.colours
        return colours.bad if told.line.to_you else colours.ink_focus if told.is_chat else colours.ink

    def _frame(self) -> tuple[str, str]:
        return theme.colours.paper_line, theme.colours.gold_wash

    def _item(self, told: LogLine) -> QListWidgetItem:
        item = super()._item(told if told.line.heading or told.is_chat else told._replace(pawn=None))
        if told.line.heading:
            item.setBackground(QColor(theme.colours.paper_shade))
        return item
