"""The panel under the board: what happened since the player's last turn, or else the running log."""

from collections.abc import Iterable
from dataclasses import replace

from PySide6.QtCore import QEvent, QObject, QRectF, Qt, Signal
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from net.messages.events import AnyEvent
from net.messages.notices import Update
from net.presenter import recap
from net.presenter.display import Display
from net.presenter.log import Entry, Log
from net.presenter.recap import Recap
from net.presenter.situation import Situation
from net.storage.saves import Record
from rulz_qt.art import icon
from rulz_qt.art.drawing import rounded
from rulz_qt.game.log_list import FullLog, LogList
from rulz_qt.game.recap_rows import RecapRows
from rulz_qt.i18n import say
from rulz_qt.theme import theme
from rulz_qt.widgets.announce import announce
from rulz_qt.widgets.button import Button
from rulz_qt.widgets.canvas import bounds, place, set_tooltip
from rulz_qt.widgets.layout import STRETCH, Scroll, column
from rulz_qt.widgets.panel import Panel
from rulz_qt.widgets.sheet import Sheet
from rulz_qt.widgets.text import draw_text

#: To a screen reader, of lines that come all at once.
_LINES_RECALLED = 3
_HEADER = 24
#: In a lower panel there is no title, and the buttons are icons down its side.
_LEAST_WITH_HEADER = 92
#: In a lower one, they give way to a recap that would otherwise be cramped.
_ALWAYS_WITH_HEADER = 124
_SIDE = 28
#: The running log shares the panel with the recap only if it has this much.
_LEAST_SHARED = 96
_LARGE_TEXT = 17


class GameLog(Panel):
    chatted = Signal()
    #: Lines to add, and that all must be read again.
    _written = Signal(list)
    _retold = Signal()

    def __init__(self, display: Display, parent: QWidget) -> None:
        super().__init__(parent)
        self._display = display
        self.log, self.recap = Log(display.update, display.roster), Recap()
        self.rows = RecapRows()
        self.recap_area = Scroll(column(self.rows, STRETCH, gap=0), say("What happened"))
        self.recap_area.setParent(self)
        self.list = LogList(self.log, self)
        self.watch = Button(parent=self, size=13, icon=icon("play"))
        self.open_log = Button(parent=self, size=13, icon=icon("book"))
        for button in (self.watch, self.open_log):
            button.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # After a click, Enter still plays the turn.
        self.recap_area.installEventFilter(self)
        self._title = QRectF()
        self._from_afar = False
        self._feed(self.list)
        self.arrange()

    def lines(self) -> list[str]:
        return self.list.lines()

    def read_from_afar(self, from_afar: bool) -> None:
        """Then it is only the last few lines, whole and in larger letters."""
        self._from_afar = from_afar
        self.list.text_size = _LARGE_TEXT if from_afar else LogList.text_size
        bar = Qt.ScrollBarPolicy.ScrollBarAlwaysOff if from_afar else Qt.ScrollBarPolicy.ScrollBarAsNeeded
        self.list.setVerticalScrollBarPolicy(bar)
        modes = LogList.ScrollMode
        self.list.setVerticalScrollMode(modes.ScrollPerItem if from_afar else modes.ScrollPerPixel)
        self.list.restyle()
        self.arrange()

    def restart(self, update: Update) -> None:
        self.log.restart(update)
        self.retell()
        announce(self, *self.lines()[-_LINES_RECALLED:])

    def retell(self) -> None:
        self.log.retell(self._display.roster)
        self.list.setAccessibleName(say("What happened"))
        self._retold.emit()

    def tell(self, entry: Entry) -> None:
        if told := self.log.tell(entry, self._display.roster):
            self._written.emit([told])
            announce(self, told.line.text)
            if told.is_chat:
                self.chatted.emit()

    def catch_up(self, events: Iterable[AnyEvent]) -> None:
        """Of events that are skipped."""
        if lines := [told for event in events if (told := self.log.tell(event, self._display.roster))]:
            self._written.emit(lines)
            announce(
                self, *(told.line.text for told in self.log.last_lines(min(len(lines), _LINES_RECALLED)))
            )

    def follow(self, now: Situation) -> None:
        before, self.recap = self.recap, Recap() if self._from_afar else recap.of(now, self.log)
        watched = now.display.position.active if now.display.rerunning else None
        if self.recap.leads and not before.leads and watched is None:
            announce(self, self.recap.title, *(line.wordings[0] for line in self.recap.lines))
        if (self.recap, watched) != (before, self.rows.watched):
            self.rows.watched = watched
            self.arrange()

    def sheet(self, parent: QWidget, record: Record | None) -> Sheet:
        sheet = Sheet(parent, say("Full log"), width=900)
        lines = FullLog(self.log, lambda: self.log.recall(record) if record else None)
        self._feed(lines)
        sheet.body.add(lines)
        sheet.add_button(say("Back to the game"), primary=True)
        return sheet

    def _feed(self, lines: LogList) -> None:
        self._written.connect(lines.write)
        self._retold.connect(lines.refill)

    def arrange(self) -> None:
        for least in (_LEAST_WITH_HEADER, _ALWAYS_WITH_HEADER):
            body = self._place_buttons(has_header=self.height() >= theme.px(least) and not self._from_afar)
            taken = self._fit_recap(body)
            if not (taken and self.rows.is_cramped):
                break
        shows_list = taken == 0 or taken < body.height()
        place(self.recap_area, body.left(), body.top(), body.width(), taken)
        place(self.list, body.left(), body.top() + taken, body.width(), body.height() - taken)
        self.recap_area.setVisible(taken > 0)
        self.list.setVisible(shows_list and not body.isEmpty())
        self.update()

    def _place_buttons(self, *, has_header: bool) -> QRectF:
        """Gives the room that they leave."""
        area, is_watching = bounds(self).adjusted(4, 3, -4, -3), self.rows.watched is not None
        self.watch.icon_painter = icon("pause" if is_watching else "play")
        labels = {
            self.open_log: say("Full log"),
            self.watch: say("Stop watching") if is_watching else say("Watch again"),
        }
        self.watch.setVisible(self.recap.may_watch and not area.isEmpty())
        self.open_log.setVisible(not area.isEmpty())
        self._title = QRectF(area.left() + 8, area.top(), area.width() - 8, _HEADER if has_header else 0)
        for at, (button, label) in enumerate(labels.items()):
            button.icon_only = not has_header
            set_tooltip(button, "")
            button.set_label(label)
            if not has_header:
                side = min(_SIDE, area.height() / 2)
                place(button, area.right() - _SIDE, area.top() + at * side, _SIDE, side)
            elif not button.isHidden():
                width = min(button.sizeHint().width() / theme.scale - 14, area.width() / 3)
                self._title.setRight(self._title.right() - width)
                place(button, self._title.right(), area.top(), width, _HEADER)
            button.update()
        return area.adjusted(0, _HEADER, 0, 0) if has_header else area.adjusted(0, 0, -_SIDE, 0)

    def _fit_recap(self, body: QRectF) -> float:
        """Gives the height that it takes, which is none if it gives way to the running log."""
        # A little less than there is, which is rounded to whole pixels.
        shown, width, shared = self.recap, body.width() - 2, body.height() - _LEAST_SHARED
        if not shown.lines or body.isEmpty():
            return 0
        height = taken = self.rows.fit(replace(shown, latest=None), width, shared) if shared > 0 else 0
        if shared <= 0 or not self.rows.is_whole:
            if not shown.leads:
                return 0
            height, taken = self.rows.fit(shown, width, body.height()), body.height()
            if height > taken + 1:
                bar = self.recap_area.verticalScrollBar().sizeHint().width() / theme.scale
                height = self.rows.fit(shown, width - bar, taken)
        self.rows.setFixedHeight(int(height * theme.scale) - 1)
        self.recap_area.setAccessibleName(shown.title)
        self.recap_area.setAccessibleDescription(". ".join(line.wordings[0] for line in shown.lines))
        return taken

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.FocusIn, QEvent.Type.FocusOut):
            self.update()
        return False

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        colours = theme.colours
        rounded(painter, rect, 14, colours.panel, colours.focus if self.recap_area.hasFocus() else None, 2)
        if not self._title.isEmpty():
            title = say("What happened") if self.recap_area.isHidden() else self.recap.title
            draw_text(painter, self._title, title, 13, colours.text_soft)
        if self.recap_area.isVisible() and self.list.isVisible():
            line = QRectF(12, self.list.y() / theme.scale - 1, rect.width() - 24, 1)
            painter.fillRect(line, colours.outline)
