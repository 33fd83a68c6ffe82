"""A replay: the game screen, fed from a record, with a timeline and everybody's hand."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent

from net.client.playback import Playback
from net.presenter.outline import Outline
from net.presenter.roster import Roster
from net.storage.saves import Record
from rulz_qt.ending.sheet import Ending
from rulz_qt.ending.summary import GameSummary
from rulz_qt.game import sheets
from rulz_qt.game.screen import GameScreen
from rulz_qt.i18n import language, say
from rulz_qt.screens.replays.hands import Hands
from rulz_qt.screens.replays.play_on import choose_seat
from rulz_qt.screens.replays.timeline import Timeline
from rulz_qt.widgets.sheet import Sheet
from rulz_qt.widgets.window import MainWindow


class ReplayScreen(GameScreen):
    def __init__(self, window: MainWindow, record: Record, index: int = 0) -> None:
        playback, outline = Playback(record, index), Outline(record)
        # The base class shows the first update, and so may call `show_ending`, before it returns.
        self.playback = playback
        super().__init__(window, playback.client)
        self.summary = GameSummary.recorded(record, outline, self)
        self.hands = Hands(len(record.players), self)
        self.timeline = Timeline(playback, outline, self.animator, self.display)
        self.replace_hand(self.timeline)
        self.setFocusProxy(self.timeline.scrubber)
        self.summary.reviewed.connect(lambda: self.timeline.scrubber.show_review(self.summary.review))
        self.timeline.review_requested.connect(self.show_review)
        self.timeline.play_on_requested.connect(self._offer_seats)
        self.hands.chosen.connect(lambda seat: self.open(self.hands.close_up(seat, self)))
        self.offer_view.refreshed.connect(self._show_hands)
        playback.subscribe(self._show_hands)
        playback.damaged = self._report_damage
        self._caption_empty_table()
        self._show_hands()

    def retranslate(self) -> None:
        super().retranslate()
        self._caption_empty_table()

    def _caption_empty_table(self) -> None:
        self.table.invitation = (
            say("No rule yet"),
            say("Play the replay, or click a star on the timeline to jump to a new rule."),
        )

    def arrange(self) -> None:
        super().arrange()
        for hands in self.findChildren(Hands):
            hands.setGeometry(self.bench.geometry())

    def open(self, sheet: Sheet, *, asked_for: bool = True) -> None:
        self.playback.pause()
        super().open(sheet, asked_for=asked_for)

    def set_paused(self, paused: bool) -> None:
        self.playback.pause()
        super().set_paused(paused)

    def own_entries(self) -> list[sheets.Entry]:
        return [(say("Leave the replay"), "left", self.leave)]

    def show_menu(self) -> None:
        keys = say(
            "Space: play or pause\nLeft, Right: one step, or one round with Shift\n"
            "Page Up, Page Down: new rules\nDown, Up: climbs\nHome, End: the start, the end"
        )
        back = say("Back to the replay")
        self.open(sheets.menu(self, say("Replay"), self.menu_entries(), keys, back))

    def show_ending(self, *, asked_for: bool = True) -> None:
        """Only for someone who watched to the end: seeking there must not interrupt."""
        if self.playback.playing:
            self.show_review(asked_for=asked_for)

    def show_review(self, *, asked_for: bool = True) -> None:
        update = self.playback.final_update()
        people = [seat for seat in self.playback.open_seats if update.players[seat].bot is None]
        play_on = partial(self.main.go.to_best_move, update.players)
        roster = Roster.of(language(), update)
        sheet = Ending(self, update, roster, self.summary, people, play_on, self.timeline.seek)
        sheet.turn_to(sheet.review)
        sheet.add_button(say("Leave the replay"), self.leave)
        sheet.add_button(say("Back to the replay"), primary=True)
        self.open(sheet, asked_for=asked_for)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self.timeline.take_key(event):
            return
        if event.key() in (Qt.Key.Key_Escape, Qt.Key.Key_F1):
            super().keyPressEvent(event)
        else:
            event.ignore()

    def _offer_seats(self) -> None:
        self.playback.pause()
        self.animator.skip()
        active = self.display.update.view.active
        self.open(choose_seat(self.main, self, self.playback, self.display.roster, active))

    def _report_damage(self) -> None:
        self.show_trouble(say("This part of the saved game is damaged, and cannot be shown."))

    def _show_hands(self) -> None:
        """They give way to the bench while it shows a rule at work."""
        display = self.display
        if not display.busy:
            self.hands.show_hands(display.update.view, self.playback.hands, display.roster)
        staged = self.bench.page is self.bench.spotlight and (display.busy or self.playback.playing)
        if staged and self.hands.isAncestorOf(self.focusWidget()):
            self.timeline.scrubber.setFocus()
        self.bench.setVisible(staged)
        self.hands.setVisible(not staged)
