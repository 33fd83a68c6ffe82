"""A replay: the game screen, fed from a record, with a timeline and everybody's hand."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent

from net.storage.saves import Record
from rulz_qt.game import sheets
from rulz_qt.game.screen import GameScreen
from rulz_qt.i18n import translate
from rulz_qt.replays.ending import Ending
from rulz_qt.replays.hands import Hands
from rulz_qt.replays.outline import Outline
from rulz_qt.replays.play_on import choose_seat
from rulz_qt.replays.story import Story
from rulz_qt.replays.tape import Tape
from rulz_qt.replays.timeline import Timeline
from rulz_qt.widgets.sheet import Sheet
from rulz_qt.widgets.window import MainWindow


def watch(window: MainWindow, record: Record, index: int = 0) -> "ReplayScreen":
    """Cover the current screen with a replay, paused at a position. Raises `SaveError`."""
    screen = ReplayScreen(window, record, index)

    def finish() -> None:
        screen.stop()
        screen.client.close()

    window.push(screen, finish)
    return screen


class ReplayScreen(GameScreen):
    def __init__(self, window: MainWindow, record: Record, index: int = 0) -> None:
        tape, outline = Tape(record, index), Outline(record)
        # The base class shows the first update, and so may call `show_ending`, before it returns.
        self.tape = tape
        super().__init__(window, tape.client)
        tape.setParent(self)
        self.story = Story.recorded(record, outline, self)
        self.hands = Hands(len(record.players), self)
        self.timeline = Timeline(tape, outline, self.animator, self.display)
        self.replace_hand(self.timeline)
        self.setFocusProxy(self.timeline.scrubber)
        self.story.reviewed.connect(lambda: self.timeline.scrubber.show_review(self.story.review))
        self.timeline.review_requested.connect(self.show_review)
        self.timeline.play_on_requested.connect(self._offer_seats)
        self.hands.chosen.connect(lambda seat: self.open(self.hands.close_up(seat, self)))
        self.offer_view.refreshed.connect(self._show_hands)
        tape.changed.connect(self._show_hands)
        tape.damaged.connect(self._report_damage)
        self._caption_empty_table()
        self._show_hands()

    def retranslate(self) -> None:
        super().retranslate()
        self._caption_empty_table()

    def _caption_empty_table(self) -> None:
        self.table.invitation = (
            translate("No rule yet"),
            translate("Play the replay, or click a star on the timeline to jump to a new rule."),
        )

    def arrange(self) -> None:
        super().arrange()
        for hands in self.findChildren(Hands):
            hands.setGeometry(self.bench.geometry())

    def open(self, sheet: Sheet) -> None:
        self.tape.pause()
        super().open(sheet)

    def set_paused(self, paused: bool) -> None:
        self.tape.pause()
        super().set_paused(paused)

    def own_entries(self) -> list[sheets.Entry]:
        return [(translate("Leave the replay"), "left", self.leave)]

    def show_menu(self) -> None:
        keys = translate(
            "Space: play or pause\nLeft, Right: one step, or one round with Shift\n"
            "Page Up, Page Down: new rules\nDown, Up: climbs\nHome, End: the start, the end"
        )
        back = translate("Back to the replay")
        self.open(sheets.menu(self, translate("Replay"), self.menu_entries(), keys, back))

    def show_ending(self) -> None:
        """Only for someone who watched to the end: seeking there must not interrupt."""
        if self.tape.playing:
            self.show_review()

    def show_review(self) -> None:
        sheet = Ending(self, self.tape.final_update(), self.display.roster, self.story, self.timeline.seek)
        sheet.turn_to(sheet.review)
        sheet.add_button(translate("Leave the replay"), self.leave)
        sheet.add_button(translate("Back to the replay"), primary=True)
        self.open(sheet)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self.timeline.take_key(event):
            return
        if event.key() in (Qt.Key.Key_Escape, Qt.Key.Key_F1):
            super().keyPressEvent(event)
        else:
            event.ignore()

    def _offer_seats(self) -> None:
        self.tape.pause()
        self.animator.skip()
        active = self.display.update.view.active
        self.open(choose_seat(self.main, self, self.tape, self.display.roster, active))

    def _report_damage(self) -> None:
        self.show_trouble(translate("This part of the saved game is damaged, and cannot be shown."))

    def _show_hands(self) -> None:
        """They give way to the bench while it shows a rule at work."""
        display = self.display
        if not display.busy:
            self.hands.show_hands(display.update.view, self.tape.hands, display.roster)
        staged = self.bench.page is self.bench.spotlight and (display.busy or self.tape.playing)
        if staged and self.hands.isAncestorOf(self.focusWidget()):
            self.timeline.scrubber.setFocus()
        self.bench.setVisible(staged)
        self.hands.setVisible(not staged)
