"""The log: who did what, and why. Chat joins it."""

from collections import deque
from collections.abc import Sequence
from dataclasses import replace

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QIcon, QPainter, QPixmap, QResizeEvent
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QWidget

from core import events
from core.board import Board
from core.rule import Rule
from net.messages.events import AnyEvent
from net.messages.notices import Chat, Update
from net.presenter.narrator import Line, Narrator
from net.presenter.roster import Roster, speaker
from net.presenter.table_events import reaction_line
from rulz_qt.art import paint_pawn
from rulz_qt.i18n import language, translate
from rulz_qt.theme import HEAVY, font_family, theme
from rulz_qt.widgets.announce import announce

_ENTRIES_KEPT = 800
_LINES_KEPT = 160
_TEXT = 13.5


def rules_before(rules: Sequence[Rule], since: Sequence[AnyEvent | Chat]) -> list[Rule]:
    """The table as it was before these events."""
    table = list(rules)
    for event in reversed(since):
        if isinstance(event, events.RuleCreated):
            table.pop()
        elif isinstance(event, events.RuleExtended):
            table[event.row] = replace(event.rule, laid=event.rule.laid[: -event.added])
        elif isinstance(event, events.RuleRemoved):
            table.insert(0, event.rule)
    return table


def _spoken(chat: Chat) -> str:
    if chat.reaction:
        return reaction_line(language(), chat.reaction, speaker(language(), chat))
    if chat.seat is not None:
        return translate("{name}: “{text}”").format(name=speaker(language(), chat), text=chat.text)
    return translate("{name} (watching): “{text}”").format(name=speaker(language(), chat), text=chat.text)


class GameLog(QListWidget):
    def __init__(self, board: Board, roster: Roster, parent: QWidget) -> None:
        super().__init__(parent)
        self._board, self._roster = board, roster
        self._narrator = Narrator(board, roster.voice, ())
        #: Kept so that the log can be told again in another language.
        self._entries: deque[AnyEvent | Chat] = deque(maxlen=_ENTRIES_KEPT)
        self._icons: dict[int | None, QIcon] = {}
        self.setWordWrap(True)
        self.setTextElideMode(Qt.TextElideMode.ElideNone)
        self.setResizeMode(QListWidget.ResizeMode.Adjust)
        self.setSelectionMode(QListWidget.SelectionMode.NoSelection)
        self.setVerticalScrollMode(QListWidget.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        theme.changed.connect(self.retell)
        self.retell()

    def lines(self) -> list[str]:
        return [self.item(index).text() for index in range(self.count())]

    def restart(self, update: Update, roster: Roster) -> None:
        """A fresh update's events are the recent past. The chat is kept above, so as not to seem new."""
        chat = [entry for entry in self._entries if isinstance(entry, Chat)]
        self._entries = deque([*chat, *update.events], maxlen=_ENTRIES_KEPT)
        self._board, self._narrator.rules = update.view.settings.board, update.view.rules
        self.retell(roster)

    def retell(self, roster: Roster | None = None) -> None:
        self._roster = roster or self._roster
        self._restyle()
        rules = rules_before(self._narrator.rules, self._entries)
        self._narrator = Narrator(self._board, self._roster.voice, rules)
        self.clear()
        for entry in self._entries:
            self._write(entry)
        self.scrollToBottom()

    def tell(self, entry: AnyEvent | Chat, roster: Roster) -> None:
        self._roster, self._narrator.voice = roster, roster.voice
        self._entries.append(entry)
        bar = self.verticalScrollBar()
        following = bar.value() >= bar.maximum() - theme.px(10) or not (self.underMouse() or self.hasFocus())
        announce(self, self._write(entry))
        if following:
            self.scrollToBottom()

    def _write(self, entry: AnyEvent | Chat) -> str:
        if isinstance(entry, Chat):
            self._narrator.interrupt()
            line: Line | None = Line(None, _spoken(entry))
        else:
            line = self._narrator.tell(entry)
        if line is None:
            return ""
        if line.replaces_last:
            self.takeItem(self.count() - 1)
        known = line.seat is not None and line.seat < len(self._roster.pawns)
        pawn = self._roster.pawns[line.seat or 0] if known else None
        item = QListWidgetItem(self._icon(entry.pawn if isinstance(entry, Chat) else pawn), line.text)
        if line.heading:
            item.setFont(theme.widget_font(_TEXT, HEAVY))
            item.setForeground(QColor(theme.colours.accent_text))
        else:
            item.setForeground(QColor(theme.colours.focus if isinstance(entry, Chat) else theme.colours.text))
        self.addItem(item)
        if self.count() > _LINES_KEPT:
            self.takeItem(0)
        return line.text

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
        self.setAccessibleName(translate("What happened"))
        self._icons.clear()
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
