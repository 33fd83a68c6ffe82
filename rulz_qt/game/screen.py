"""The game screen: it ties a client's presenter to the animations, the keyboard and the dialogs."""

from collections.abc import Callable, Iterable

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent

from net.client import Client
from net.messages import requests
from net.messages.notices import Cause, Chat, LinkState, LinkStatus, Lobby, Notice, Update
from net.presenter import attendance, hosts
from net.presenter.offer import Status
from net.presenter.presenter import Presenter
from rulz_qt.challenges.reactions import bubble
from rulz_qt.ending.history import GameHistory
from rulz_qt.game import sheets
from rulz_qt.game.animator import Animator
from rulz_qt.game.coach import Coach
from rulz_qt.game.evening import Evening
from rulz_qt.game.foresight import ForesightView
from rulz_qt.game.gestures import Gestures, is_plain
from rulz_qt.game.host_watch import HostWatch
from rulz_qt.game.keyboard import Keyboard
from rulz_qt.game.layout import GameLayout
from rulz_qt.game.looking_back import LookingBack
from rulz_qt.game.offer_view import OfferView
from rulz_qt.game.speech import Speech
from rulz_qt.i18n import language, say
from rulz_qt.preferences import preferences
from rulz_qt.widgets.canvas import Control, note_keyboard
from rulz_qt.widgets.faults import reporting_faults
from rulz_qt.widgets.keys import letter_of
from rulz_qt.widgets.layout import move_focus
from rulz_qt.widgets.routes import Place
from rulz_qt.widgets.sheet import Sheet
from rulz_qt.widgets.stray_input import mark_unread
from rulz_qt.widgets.window import MainWindow

_BUBBLE_MS = 1800
_FORWARD_KEYS = {Qt.Key.Key_Right: True, Qt.Key.Key_Down: True, Qt.Key.Key_Left: False, Qt.Key.Key_Up: False}


class GameScreen(GameLayout):
    """`finish` must be called once it is removed, and calls `close`, or closes the client."""

    save_as_requested = Signal()
    table_requested = Signal()
    invitation_requested = Signal()
    #: Each `Update`, before it is animated.
    updated = Signal(object)
    #: The `Ending` that is about to open. Unless it is given a gold button, it offers a rematch.
    ending_made = Signal(object)
    _rematch_relabelled = Signal(str)

    def __init__(
        self,
        window: MainWindow,
        client: Client,
        close: Callable[[], None] | None = None,
        followers: Iterable[Callable[["GameScreen"], object]] = (),
    ) -> None:
        """Each of `followers` is given the screen before its first update, to connect to its signals."""
        presenter = Presenter(client, language())
        super().__init__(presenter)
        self.main, self.client, self.presenter, self.display = window, client, presenter, presenter.display
        self.animator = Animator(self.board, self.log, self.display, self)
        self.offer_view = OfferView(self, presenter, self.animator.skip)
        self.coach = Coach(window, self, presenter)
        self.foresight = ForesightView(self, presenter)
        self.speech = Speech(self, presenter)
        self.gestures = Gestures(self, presenter, self.offer_view, self.animator.skip)
        self.evening = Evening(self, presenter, self.offer_view.choose, self.open)
        self._looking_back = LookingBack(self, presenter, self.animator, self.open)
        self._host_watch = HostWatch(self, presenter, window.call_attention)
        self._keyboard = Keyboard(self)
        #: For a window that hosts to set: what its menu gains, and what Leave does.
        self.table_entries: Callable[[], list[sheets.Entry]] = list
        self.ask_to_leave: Callable[[], None] | None = None
        self.sheet: Sheet | None = None
        self._close = close or client.close
        self._covered = self._is_inviting = False
        self._alarm = QTimer(self, singleShot=True, timerType=Qt.TimerType.PreciseTimer)
        self.history = GameHistory(window, client, self)
        self._was_over = False
        self._connect_parts()
        self._apply_preferences()
        self._listen()
        for line in client.chat_log:
            self.log.tell(line)
        for follow in followers:
            follow(self)
        self._hear(self.display.update)

    def _listen(self) -> None:
        self._unsubscribe = self.client.subscribe(self._hear)
        self.destroyed.connect(self._unsubscribe)

    def become_host(self, client: Client) -> None:
        """Change to the inherited table's own client, and keep all that is on screen."""
        self._unsubscribe()
        for seat in self.client.helped:
            client.note_help(seat)
        self.client = self.presenter.client = self.history.client = client
        self._listen()
        self._host_watch.hear(LinkStatus(LinkState.CONNECTED, Cause.HOST_CHANGED))
        self._hear(hosts.first_update(client))

    def _connect_parts(self) -> None:
        self.animator.stepped.connect(self.offer_view.refresh)
        self.animator.followed.connect(self.speech.follow)
        self.animator.settled.connect(self._settled)
        # On its own too: bots wait for this, even when drawing has failed.
        self.animator.settled.connect(self._keep_time)
        self.animator.skipped_ahead.connect(lambda: mark_unread(self))
        self.offer_view.refreshed.connect(self.coach.follow)
        self.offer_view.refreshed.connect(self.foresight.follow)
        self.offer_view.refreshed.connect(self._keep_time)
        self.offer_view.refreshed.connect(self._looking_back.follow)
        self._alarm.timeout.connect(self._keep_time)
        self.offer_view.refreshed.connect(self.evening.follow)
        self.offer_view.refreshed.connect(self._host_watch.follow)
        self.evening.asked.connect(self._seat_asked_for)
        self.animator.settled.connect(self.evening.chime_for_cheat)
        self.audience_changed.connect(self._audience_changed)
        self.offer_view.results_requested.connect(self.show_ending)
        self.hand.discards.opened.connect(
            lambda: self.open(sheets.discard_pile(self, self.display.position.discards))
        )
        self.controls.undo_requested.connect(self.undo)
        self.gestures.player_chosen.connect(self._plate_clicked)
        self.invite_button.when_clicked(self.invitation_requested.emit)
        self.invitation.when_clicked(self.invitation_requested.emit)
        self.help_button.clicked.connect(self._show_help)
        self.menu_button.clicked.connect(self.show_menu)
        preferences.changed.connect(self._apply_preferences)
        preferences.changed.connect(self.offer_view.refresh)

    def set_paused(self, paused: bool) -> None:
        """A solo game waits while another screen covers this one."""
        self._covered = paused
        self._keep_time()

    def open(self, sheet: Sheet, *, asked_for: bool = True) -> None:
        if self.sheet is not None:
            self.sheet.close()
        self.carry.cancel()
        self.sheet = sheet
        sheet.closed.connect(self._sheet_closed)
        sheet.open(asked_for=asked_for)
        self._keep_time()

    def leave(self) -> None:
        self.main.remove(self)

    def _leave_pressed(self) -> None:
        (self.ask_to_leave or self.leave)()

    def finish(self) -> None:
        self._unsubscribe()
        self.animator.stop()
        self.coach.close()
        self.foresight.close()
        self._close()

    def retranslate(self) -> None:
        super().retranslate()
        self.presenter.speak(language())
        self.animator.set_board(self.display.update)
        self.log.retell()
        self.presenter.set_remark(Status())
        self._host_watch.show_banner()

    def _apply_preferences(self) -> None:
        self.board.reduced_motion = preferences.reduced_motion
        self.presenter.wants_foresight, self.presenter.bot_talk = preferences.foresight, preferences.bot_talk

    def _hear(self, notice: Notice) -> None:
        self.presenter.hear(notice)
        self.evening.hear(notice)
        self._host_watch.hear(notice)
        match notice:
            case Update():
                with reporting_faults():
                    self.history.hear(notice)
                    self.countdown.run(notice.countdown)
                self.updated.emit(notice)
                self.animator.show(notice)
            case Chat(int(seat), reaction=reaction) if reaction and self.isVisible():
                if seat < len(self.display.roster.pawns):
                    bubble(self.board, seat, reaction, _BUBBLE_MS).start()
                self.log.tell(notice)
            case Chat(seat):
                self.log.tell(notice)
                if self.for_audience and seat is not None and seat < len(self.plates.plates) and notice.text:
                    self.speech.show_words(seat, notice.text)
                self.main.call_attention()
            case Lobby(started=False):
                return  # The game is over, and its screen is giving way to the lobby's.
            case Lobby() | LinkStatus():
                if not self.client.connected:
                    self.countdown.run(None)
                self.offer_view.refresh()
        self._host_watch.show_banner()

    def show_code(self, sheet: Sheet, *, asked_for: bool = True) -> None:
        self.open(sheet, asked_for=asked_for)
        self._is_inviting = True

    def _seat_asked_for(self) -> None:
        self.main.call_attention()
        if self._is_inviting and self.sheet is not None:
            self.sheet.close()  # The code has been scanned, and would hide the question.

    def _audience_changed(self, for_audience: bool) -> None:
        self.main.magnify(self, for_audience)
        mark_unread(self)

    def _settled(self) -> None:
        update, awaited = self.display.update, self.presenter.seat.awaited
        with self.offer_view.changing_by_itself():
            would_stop = self.presenter.settle()
        is_asked = awaited is None and self.presenter.seat.awaited is not None
        if (is_asked or would_stop or update.over != self._was_over) and not self.client.is_local:
            self.main.call_attention()
        if update.over and not self._was_over:
            self.show_ending(asked_for=False)
        elif self._was_over and not update.over and self.sheet is not None:
            self.sheet.close()
        if would_stop:
            self.open(sheets.confirm_stop(self, would_stop, self.client.send), asked_for=False)
        self._was_over = update.over
        self._rematch_relabelled.emit(attendance.rematch_label(language(), update))

    def _keep_time(self) -> None:
        self._alarm.stop()
        if due := self.presenter.keep_time(paused=self._covered or self.sheet is not None):
            self._alarm.start(due)

    def _sheet_closed(self) -> None:
        self.sheet, self._is_inviting = None, False
        self._keep_time()

    def _plate_clicked(self, seat: int) -> None:
        self.open(sheets.prompt(self, attendance.player_menu(self.presenter, seat), self.presenter.choose))

    def _cover(self, place: Place) -> None:
        self.set_paused(True)
        self.main.go.to(place, lambda: self.set_paused(False))

    def _show_help(self) -> None:
        self._cover(Place.HELP)

    def menu_entries(self) -> list[sheets.Entry]:
        size = say("Leave full screen") if self.main.isFullScreen() else say("Full screen")
        return [
            (say("How to play"), "book", self._show_help),
            (say("Settings"), "settings", lambda: self._cover(Place.SETTINGS)),
            (size, "full_screen", self.main.toggle_full_screen),
            *self.own_entries(),
        ]

    def own_entries(self) -> list[sheets.Entry]:
        """The part of the menu that differs in a lesson, a puzzle or a replay."""
        update, entries = self.display.update, [*self.evening.menu_entries(), *self.table_entries()]
        if attendance.is_host(self.client):
            entries.append((say("Table options…"), "network", self.table_requested.emit))
        if self.client.can_save:
            entries.append((say("Save as…"), "folder", self.save_as_requested.emit))
        if not update.over and (update.seats or self.client.is_local):
            entries.append((say("Stop with no winner…"), "flag", self._ask_to_stop))
        return [*entries, (say("Leave the game"), "left", self._leave_pressed)]

    def show_menu(self) -> None:
        note = attendance.menu_note(self.presenter)
        self.open(sheets.menu(self, say("Menu"), self.menu_entries(), note))

    def _ask_to_stop(self) -> None:
        if self.presenter.check_link():
            self.open(sheets.confirm_stop(self, "", self.client.send))

    def show_ending(self, *, asked_for: bool = True) -> None:
        update = self.display.update
        sheet = self.history.sheet(update, self.display.roster)
        sheet.add_button(say("Look at the board"))
        sheet.add_button(say("Leave"), self._leave_pressed)
        self.ending_made.emit(sheet)
        may_ask = update.seats or self.client.is_local or attendance.is_host(self.client)
        if may_ask and sheet.primary is None:
            label = attendance.rematch_label(language(), update)
            rematch = sheet.add_button(label, self.presenter.ask_for_rematch, primary=True)
            self._rematch_relabelled.connect(rematch.set_label)
        self.open(sheet, asked_for=asked_for)

    def _escape(self) -> None:
        if self.chat.hasFocus():
            self.ask_for_chat(False)
            self.offer_view.refresh()
        elif self.carry.piece is not None:
            self.carry.cancel()
        elif not (self._looking_back.stop_watching() or self.presenter.back_out()):
            self.show_menu()

    def undo(self) -> None:
        if self.display.update.can_undo:
            self.client.send(requests.Undo())

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.gestures.click_on_nothing()

    def focusNextPrevChild(self, forward: bool) -> bool:
        move_focus(self, forward)
        return True

    def steer(self, focused: Control, event: QKeyEvent) -> bool:
        return self._keyboard.steer(focused, event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, plain = Qt.Key(event.key()), is_plain(event)
        actions = {Qt.Key.Key_Escape: self._escape, Qt.Key.Key_F1: self._show_help}
        letter = letter_of(event)
        note_keyboard(self)
        if key in _FORWARD_KEYS:
            move_focus(self, _FORWARD_KEYS[key])
        elif event.isAutoRepeat():
            pass
        elif plain and key in actions:
            actions[key]()
        elif plain and (self._looking_back.take(letter) or self.evening.take(letter)):
            pass
        elif not (self.gestures.take(event) or self._keyboard.take(event)):
            event.ignore()
