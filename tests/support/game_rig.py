"""Plays the game screen as a person would: only with the mouse and the keyboard."""

from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from core import sets
from core.columns import Column
from core.scenarios import scenario
from core.scenarios.notation import format_columns
from net.client import local
from net.messages.players import Player
from rulz_qt.game.screen import GameScreen
from rulz_qt.navigation import Navigation
from rulz_qt.widgets.button import Button
from rulz_qt.widgets.stray_input import is_unread
from rulz_qt.widgets.window import MainWindow
from tests.support.actions import with_actions

NAMES = ("Ada", "Ben", "Cleo", "Dov", "Eli", "Fay")
LEFT = Qt.MouseButton.LeftButton
#: More than a request needs to reach the table, be acted on, and be answered.
_LOOP_TURNS = 20


def client_at(players, rules=(), dice=(), deck=(), moves=(), people=1, actions=()):
    """A solo game at a scenario's position. The first `people` seats are people, and the rest bots."""
    entry = {"name": "", "players": players, "rules": list(rules), "dice": list(dice), "deck": list(deck)}
    ending = scenario.play(scenario.parse({**entry, "moves": list(moves)}, sets.standard()))
    assert ending.refused is None
    ending.state.rules = with_actions(ending.state.rules, actions)
    seats = [
        Player(NAMES[seat], seat) if seat < people else Player("", seat, "greedy")
        for seat in range(len(players))
    ]
    return local.start(sets.standard(), seats, seed=1, state=ending.state, dice=ending.dice_left)


class Rig:
    def __init__(self, qtbot, screen):
        self.qtbot, self.screen, self.client = qtbot, screen, screen.client
        self.window = screen.window()

    @classmethod
    def opened(cls, qtbot, client, size=(1280, 720)):
        window = MainWindow(Navigation)
        qtbot.addWidget(window)
        window.resize(*size)
        window.show()
        screen = GameScreen(window, client)
        window.push(screen, screen.finish)
        with qtbot.waitActive(window):
            window.activateWindow()
        return cls(qtbot, screen)

    @property
    def view(self):
        return self.screen.presenter.view or self.client.latest.view

    @property
    def rules(self):
        return [format_columns(rule.laid) for rule in self.view.rules]

    @property
    def hand(self):
        return sorted(map(str, self.view.hand))

    @property
    def primary(self):
        return self.screen.controls.primary

    @property
    def secondary(self):
        return self.screen.controls.secondary

    @property
    def question(self):
        bench = self.screen.bench
        return bench.choices.prompt if bench.page is bench.choices else None

    @property
    def bench_text(self):
        return self.screen.bench.draft.accessibleDescription()

    def at(self, seat=0):
        return self.view.settings.board.name(self.view.squares[seat])

    def card(self, name):
        """The widget of a card, in the hand or else in the draft."""
        faces = (*self.screen.hand.cards.shown.values(), *self.screen.bench.draft.chips.shown.values())
        return next(face for face in faces if str(face.piece.card) == name)

    def slot(self, column):
        return self.screen.bench.draft.slots[Column[column]]

    def row(self, number):
        return self.screen.table.rows[number - 1]

    def wait(self):
        """Until the game needs somebody at this screen, or is over."""

        def needed():
            screen, latest = self.screen, self.client.latest
            if screen.display.busy or screen.display.update is not latest or screen.presenter.sent:
                return False
            if latest.over or (latest.ballot and set(latest.ballot.waiting) & set(latest.seats)):
                return True
            if latest.trial:
                return bool(set(latest.trial.waiting) & set(latest.seats))
            return screen.presenter.seat.awaited is not None and bool(
                latest.views[screen.presenter.seat.awaited].legal
            )

        # The table may move by itself right after an update, so the need has to last.
        seen = None
        while seen is not self.client.latest:
            self.qtbot.waitUntil(needed, timeout=60_000)
            seen = self.client.latest
            for _ in range(_LOOP_TURNS):
                QApplication.processEvents()

    def _spot(self, widget, where=None):
        assert widget.isVisible(), widget.accessibleName()
        return widget.mapTo(self.window, where or widget.rect().center())

    def read(self, widget):
        """As a person does, before pressing what has just changed by itself."""
        if is_unread(widget):
            self.qtbot.waitUntil(lambda: not is_unread(widget), timeout=60_000)

    def click(self, widget, where=None, button=LEFT):
        # Through the window, so that Qt decides which widget is hit.
        self.read(widget)
        QTest.mouseClick(self.window.windowHandle(), button, pos=self._spot(widget, where))

    def hover(self, widget):
        QTest.mouseMove(self.window.windowHandle(), self._spot(widget))

    def pick_up(self, widget, where=None):
        handle, start = self.window.windowHandle(), self._spot(widget, where)
        QTest.mousePress(handle, LEFT, pos=start)
        QTest.mouseMove(handle, start + QPoint(0, -25))

    def put_down(self, widget, where=None):
        handle, end = self.window.windowHandle(), self._spot(widget, where)
        QTest.mouseMove(handle, end)
        QTest.mouseRelease(handle, LEFT, pos=end)

    def drag(self, source, target, where=None):
        self.pick_up(source)
        self.put_down(target, where)

    def lay(self, name, column, *, flip=False):
        if flip:
            self.click(self.card(name).flip_button)
        slot = self.slot(column)
        self.pick_up(self.card(name))
        self.put_down(slot, QPoint(slot.width() - 6, slot.height() // 2))

    def key(self, key, modifier=Qt.KeyboardModifier.NoModifier):
        self.read(self.window.focusWidget())
        QTest.keyClick(self.window.windowHandle(), key, modifier)

    def type(self, text):
        for character in text:
            code, plain = Qt.Key(ord(character.upper())), Qt.KeyboardModifier.NoModifier
            QTest.sendKeyEvent(QTest.KeyAction.Click, self.window.windowHandle(), code, character, plain)

    def press(self, label):
        """The primary or secondary button, which must bear this label."""
        labels = {button.label: button for button in (self.primary, self.secondary) if button.isVisible()}
        assert label in labels, list(labels)
        self.click(labels[label])
        self.wait()

    def choose(self, label):
        tiles = {tile.choice.label: tile for tile in self.screen.bench.choices.tiles}
        assert self.question is not None
        assert label in tiles, list(tiles)
        self.click(tiles[label])
        self.wait()

    def get_through_challenges(self):
        """Give up, or as a rival throw anything, until no challenge waits for this screen."""
        while (trial := self.client.latest.trial) and set(trial.waiting) & set(self.client.latest.seats):
            self.click(self.primary)
            self.click(self.secondary if self.secondary.isVisible() else self.primary)
            self.qtbot.waitUntil(lambda trial=trial: self.client.latest.trial != trial)
            self.wait()

    def sheet_button(self, label):
        return next(button for button in self.screen.sheet.findChildren(Button) if button.label == label)
