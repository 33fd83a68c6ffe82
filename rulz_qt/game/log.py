"""The list that shows the log."""

from collections.abc import Iterable

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFontMetrics, QIcon, QPainter, QPixmap, QResizeEvent
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QWidget

from net.messages.events import AnyEvent
from net.messages.notices import Chat, Update
from net.presenter.display import Display
from net.presenter.log import Log, LogLine
from rulz_qt.art import paint_pawn
from rulz_qt.i18n import say
from rulz_qt.theme import HEAVY, font_family, theme
from rulz_qt.widgets.announce import announce
from rulz_qt.widgets.layout import scroll_by_touch
from rulz_qt.widgets.text import breakable

_LINES_KEPT = 160
#: To a screen reader, when a game opens.
_LINES_RECALLED = 3
_TEXT = 13.5
_WIDEST_WORD = 400


class GameLog(QListWidget):
    def __init__(self, display: Display, parent: QWidget) -> None:
        super().__init__(parent)
        self._display, self._log = display, Log(display.update, display.roster)
        self._icons: dict[int | None, QIcon] = {}
        self.setWordWrap(True)
        self.setTextElideMode(Qt.TextElideMode.ElideNone)
        self.setResizeMode(QListWidget.ResizeMode.Adjust)
        self.setSelectionMode(QListWidget.SelectionMode.NoSelection)
        self.setVerticalScrollMode(QListWidget.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        scroll_by_touch(self)
        theme.changed.connect(self.retell)
        self.retell()

    def lines(self, last: int = _LINES_KEPT) -> list[str]:
        rows = range(self.count())[-last:]
        return [self.item(row).data(Qt.ItemDataRole.AccessibleTextRole) for row in rows]

    def restart(self, update: Update) -> None:
        self._log.restart(update)
        self.retell()
        announce(self, *self.lines(_LINES_RECALLED))

    def retell(self) -> None:
        self._restyle()
        self.clear()
        for told in self._log.retell(self._display.roster):
            self._write(told)
        self.scrollToBottom()

    def tell(self, entry: AnyEvent | Chat) -> None:
        bar = self.verticalScrollBar()
        following = bar.value() >= bar.maximum() - theme.px(10) or not (self.underMouse() or self.hasFocus())
        if told := self._log.tell(entry, self._display.roster):
            self._write(told)
            announce(self, told.line.text)
        if following:
            self.scrollToBottom()

    def catch_up(self, events: Iterable[AnyEvent]) -> None:
        for event in events:
            self._log.tell(event, self._display.roster)
        self.retell()

    def _write(self, told: LogLine) -> None:
        if told.line.replaces_last:
            self.takeItem(self.count() - 1)
        item = QListWidgetItem(self._icon(told.pawn), breakable(told.line.text, self._metrics, self._widest))
        item.setData(Qt.ItemDataRole.AccessibleTextRole, told.line.text)
        if told.line.heading:
            item.setFont(theme.widget_font(_TEXT, HEAVY))
            item.setForeground(QColor(theme.colours.accent_text))
        else:
            item.setForeground(QColor(theme.colours.focus if told.is_chat else theme.colours.text))
        self.addItem(item)
        if self.count() > _LINES_KEPT:
            self.takeItem(0)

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

    def _restyle(self) -> None:
        colours, px = theme.colours, theme.px
        self.setAccessibleName(say("What happened"))
        self._icons.clear()
        self._metrics, self._widest = QFontMetrics(theme.widget_font(_TEXT, HEAVY)), px(_WIDEST_WORD)
        self.setIconSize(QSize(px(18), px(18)))
        self.setStyleSheet(
            f"""
            QListWidget {{
                background: {colours.panel}; border: {px(2)}px solid {colours.panel};
                border-radius: {px(14)}px; padding: {px(4)}px {px(5)}px; outline: none;
                font-family: "{font_family()}"; font-weight: 600; font-size: {px(_TEXT * theme.text_scale)}px;
            }}
            QListWidget:focus {{ border-color: {colours.focus}; }}
            QListWidget::item {{ background: transparent; }}
            QListWidget::item:focus {{ background: {colours.panel_hover}; }}
            """
        )

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.scrollToBottom()
