"""The game screen: it listens to a client, and ties the director, the desk and the dialogs together."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QEvent, QObject, QPoint, Qt, Signal
from PySide6.QtGui import QKeyEvent, QKeySequence, QMouseEvent
from PySide6.QtWidgets import QApplication, QWidget

from core import moves
from core.moves import Kind
from core.words.names import level_name
from core.words.rules import rule_text
from net.client import Client
from net.messages.notices import Chat, Notice, Refused, Update
from net.presenter.roster import spectator_name
from rulz_qt.challenges.lookout import Lookout
from rulz_qt.game import company, sheets
from rulz_qt.game.coach import Coach
from rulz_qt.game.desk import Desk
from rulz_qt.game.director import Director
from rulz_qt.game.keyboard import Keyboard
from rulz_qt.game.layout import GameLayout
from rulz_qt.game.position import Position
from rulz_qt.game.refusals import link_trouble, save_trouble, why_refused
from rulz_qt.i18n import language, translate
from rulz_qt.preferences import preferences
from rulz_qt.replays.chronicle import Chronicle
from rulz_qt.rule_table.carry import DropZone
from rulz_qt.rule_table.status import Status
from rulz_qt.screens.help import HelpScreen
from rulz_qt.screens.settings import SettingsScreen
from rulz_qt.widgets.canvas import Control, note_keyboard
from rulz_qt.widgets.layout import move_focus
from rulz_qt.widgets.sheet import Sheet
from rulz_qt.window import MainWindow

_TURN_KEYS = {Qt.Key.Key_D: moves.DRAW, Qt.Key.Key_R: moves.ROLL, Qt.Key.Key_E: moves.END}
_FORWARD_KEYS = {Qt.Key.Key_Right: True, Qt.Key.Key_Down: True, Qt.Key.Key_Left: False, Qt.Key.Key_Up: False}


class GameScreen(GameLayout):
    """Push it with `stop` as its farewell. Whoever opened the client closes it."""

    save_as_requested = Signal()
    table_requested = Signal()
    _rematch_relabelled = Signal(str)

    def __init__(self, window: MainWindow, client: Client) -> None:
        first = client.latest
        assert first is not None, "the game has not started"
        super().__init__(first)
        self.main, self.client = window, client
        self.director = Director(self.board, self.log, first, self)
        self.desk = Desk(self, client, self.director)
        self.position = Position(self, self.director, self.desk, is_local=client.is_local)
        self.coach = Coach(window, self, self.desk, self.director)
        self.lookout = Lookout(self, client, self.director, self.desk)
        self._keyboard = Keyboard(self)
        self.sheet: Sheet | None = None
        self._covered = False
        self._acknowledged: tuple[str, int] | None = None
        self._chronicle = Chronicle(window, client, self)
        self._was_over = False
        self._stop_wished = False
        self._connect_parts()
        self.setFocusProxy(self.controls.primary)
        self._apply_preferences()
        self._unsubscribe = client.subscribe(self._hear)
        self.destroyed.connect(self._unsubscribe)
        for line in client.chat_log:
            self.log.tell(line, self.director.roster)
        self._hear(first)

    def _connect_parts(self) -> None:
        self.director.stepped.connect(self.desk.refresh)
        self.director.settled.connect(self._settled)
        self.desk.refreshed.connect(self._show_position)
        self.desk.results_requested.connect(self.show_ending)
        self.carry.redirect = self._slot_for_column
        self.table.activated.connect(self._row_clicked)
        self.table.claimed.connect(lambda row: self.desk.offer_to_claim(self.table.rows[row].rule.serial))
        self.hand.deck.clicked.connect(lambda: self.desk.try_move(moves.DRAW))
        self.hand.discards.opened.connect(
            lambda: self.open(sheets.discard_pile(self, self.director.shown.discards))
        )
        self.controls.undo_requested.connect(self._undo)
        self.plates.chosen.connect(self._plate_clicked)
        self.chat.returnPressed.connect(self._say)
        self.help_button.clicked.connect(self._show_help)
        self.menu_button.clicked.connect(self.show_menu)
        self.board.viewport().installEventFilter(self)
        preferences.changed.connect(self._apply_preferences)

    def set_paused(self, paused: bool) -> None:
        """A solo game waits while another screen covers this one."""
        self._covered = paused
        self._acknowledge()

    def open(self, sheet: Sheet) -> None:
        if self.sheet is not None:
            self.sheet.close()
        self.carry.cancel()
        self.sheet = sheet
        sheet.closed.connect(self._sheet_closed)
        sheet.open()
        self.lookout.follow(paused=True)

    def leave(self) -> None:
        self.main.remove(self)

    def stop(self) -> None:
        self._unsubscribe()
        self.director.stop()
        self.coach.close()

    def retranslate(self) -> None:
        super().retranslate()
        self.director.recast(self.director.update)
        self.log.retell(self.director.roster)
        self.desk.show_text(Status())
        self._show_trouble()

    def _apply_preferences(self) -> None:
        self.board.reduced_motion = preferences.reduced_motion

    def _hear(self, notice: Notice) -> None:
        self.desk.booth.hear(notice)
        self.lookout.hear(notice)
        match notice:
            case Update():
                self._chronicle.hear(notice)
                self.countdown.run(notice.countdown)
                self.director.show(notice)
            case Refused():
                self.desk.sent = None
                self.desk.complain(why_refused(notice.refusal))
            case Chat():
                self.log.tell(notice, self.director.roster)
        if not self.client.connected:
            self.desk.sent = None
        self._show_trouble()

    def _show_trouble(self) -> None:
        client = self.client
        self.show_trouble(
            link_trouble(client.status) or save_trouble(client.save_failure) or company.absence(client)
        )

    def _settled(self) -> None:
        update, awaited = self.director.update, self.desk.seat.awaited
        self.desk.settle()
        self.desk.refresh()
        if awaited is None and self.desk.seat.awaited is not None and not self.client.is_local:
            QApplication.alert(self.window())
        if update.over and not self._was_over:
            self.show_ending()
        elif self._was_over and not update.over and self.sheet is not None:
            self.sheet.close()
        wished = bool(update.wishes and update.seats) and not update.over
        if wished and not self._stop_wished and set(update.wishes).isdisjoint(update.seats):
            names = ", ".join(self.director.roster.names[seat] for seat in update.wishes)
            self.open(sheets.confirm_stop(self, names, self.client.stop_game))
        elif self._stop_wished and not (wished or update.over or update.fresh):
            self.desk.show_text(Status(translate("Not everyone wants to stop, so the game goes on.")))
        self._was_over, self._stop_wished = update.over, wished
        self._rematch_relabelled.emit(company.rematch_label(update))

    def _acknowledge(self) -> None:
        """Let the table go on, unless the player is busy elsewhere."""
        self.lookout.follow(paused=self._covered or self.sheet is not None)
        update = self.director.update
        held = self._covered or self.sheet is not None or self.desk.aside is not None or self.director.busy
        if not held and self._acknowledged != (update.game, update.number):
            self._acknowledged = (update.game, update.number)
            self.client.shown(update.number)

    def _sheet_closed(self) -> None:
        self.sheet = None
        self._acknowledge()

    def _show_position(self) -> None:
        self.position.show()
        self._acknowledge()

    def _slot_for_column(self, at: QPoint) -> DropZone | None:
        column = self.table.column_at(at)
        return None if column is None else self.bench.draft.slots[column]

    def _row_clicked(self, row: int) -> None:
        view = self.desk.view
        if self.director.busy:
            self.director.skip()
        elif view is not None and any(move.kind is Kind.APPLY and move.row == row for move in view.legal):
            self.desk.play(moves.apply(row))
        else:
            self.desk.show_text(Status(rule_text(language(), self.table.rows[row].rule.laid)))

    def _plate_clicked(self, seat: int) -> None:
        update, lobby = self.director.update, self.client.lobby
        player, entries = update.players[seat], list[sheets.Entry]()
        if seat in update.seats and len(update.seats) > 1:
            if seat == self.desk.seat.shown:
                entries.append((translate("Hide my hand"), "lock", partial(self.desk.reveal, None)))
            else:
                entries.append((translate("Show my hand"), "eye", partial(self.desk.reveal, seat)))
        if lobby is not None and lobby.is_host and not lobby.players[seat].connected:
            if not lobby.players[seat].stand_in:
                entries.append(
                    (
                        translate("Let a bot play for now"),
                        "bot",
                        partial(self.client.hand_to_bot, seat),
                    )
                )
            for spectator in lobby.spectators:
                label = translate("Give this seat to {name}").format(
                    name=spectator_name(language(), spectator.name)
                )
                entries.append((label, "person", partial(self.client.give_seat, seat, spectator.id)))
        note = self.position.standing(seat).describe()
        if player.bot is not None:
            note += "\n" + translate("Level: {level}").format(level=level_name(language(), player.bot))
        self.open(sheets.menu(self, self.director.roster.names[seat], entries, note))

    def _cover(self, other: QWidget) -> None:
        self.set_paused(True)
        self.main.push(other, lambda: self.set_paused(False))

    def _show_help(self) -> None:
        self._cover(HelpScreen(self.main))

    def menu_entries(self) -> list[sheets.Entry]:
        return [
            (translate("How to play"), "book", self._show_help),
            (translate("Settings"), "settings", lambda: self._cover(SettingsScreen(self.main))),
            *self.own_entries(),
        ]

    def own_entries(self) -> list[sheets.Entry]:
        """The part of the menu that differs in a lesson, a puzzle or a replay."""
        update, entries = self.director.update, list[sheets.Entry]()
        if company.is_host(self.client):
            entries.append((translate("Address, timer and hints…"), "network", self.table_requested.emit))
        if self.client.can_save:
            entries.append((translate("Save as…"), "folder", self.save_as_requested.emit))
        if not update.over and (update.seats or self.client.is_local):
            entries.append((translate("Stop with no winner…"), "flag", self._ask_to_stop))
        return [*entries, (translate("Leave the game"), "left", self.leave)]

    def show_menu(self) -> None:
        note = company.menu_note(self.client, self.director.update)
        self.open(sheets.menu(self, translate("Menu"), self.menu_entries(), note))

    def _ask_to_stop(self) -> None:
        if self.desk.check_link():
            self.open(sheets.confirm_stop(self, "", lambda agree: self.client.stop_game() if agree else None))

    def show_ending(self) -> None:
        update = self.director.update
        sheet = self._chronicle.sheet(update, self.director.roster)
        sheet.add_button(translate("Look at the board"))
        sheet.add_button(translate("Leave"), self.leave)
        if update.seats or self.client.is_local:
            rematch = sheet.add_button(company.rematch_label(update), self._rematch, primary=True)
            self._rematch_relabelled.connect(rematch.set_label)
        self.open(sheet)

    def _rematch(self) -> None:
        if not self.desk.check_link():
            return
        self.client.rematch()
        if self.client.lobby is not None and not self.client.lobby.is_host:
            self.desk.show_text(Status(translate("You have asked for a rematch. Waiting for the others…")))

    def _escape(self) -> None:
        if not self.desk.back_out():
            self.show_menu()

    def _undo(self) -> None:
        if self.director.update.can_undo:
            self.client.undo()

    def _say(self) -> None:
        if self.desk.check_link():
            self.client.chat(self.chat.text(), self.lookout.speaker)
            self.chat.clear()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.MouseButtonPress:
            self._click_on_nothing()
        return False

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._click_on_nothing()

    def _click_on_nothing(self) -> None:
        self.carry.cancel()
        self.director.skip()

    def focusNextPrevChild(self, forward: bool) -> bool:
        move_focus(self, forward)
        return True

    def steer(self, focused: Control, event: QKeyEvent) -> bool:
        return self._keyboard.steer(focused, event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, plain = Qt.Key(event.key()), not event.modifiers() & ~Qt.KeyboardModifier.KeypadModifier
        actions: dict[Qt.Key, Callable[[], object]] = {
            Qt.Key.Key_Escape: self._escape,
            Qt.Key.Key_F1: self._show_help,
            Qt.Key.Key_H: self.controls.hint.click,
        }
        note_keyboard(self)
        if key in _FORWARD_KEYS:
            move_focus(self, _FORWARD_KEYS[key])
        elif event.isAutoRepeat():
            pass
        elif event.matches(QKeySequence.StandardKey.Undo):
            self._undo()
        elif plain and key in _TURN_KEYS:
            self.desk.try_move(_TURN_KEYS[key])
        elif plain and key in actions:
            actions[key]()
        elif not self._keyboard.take(event):
            event.ignore()
