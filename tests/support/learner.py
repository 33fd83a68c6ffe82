"""Plays a lesson or a puzzle with the mouse, as someone who trusts the pointer."""

from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QLineEdit

from tests.support.game_rig import Rig

_MOST_GESTURES = 60


class Learner(Rig):
    """Follows the window from one exercise to the next."""

    def __init__(self, user):
        self.user, self.qtbot, self.window = user, user.qtbot, user.window

    @property
    def screen(self):
        return self.window.screens[-1]

    @property
    def client(self):
        return self.screen.client

    @property
    def note(self):
        return self.screen.notes.note

    @property
    def cue(self):
        return self.screen.pointer.cue

    def wait(self):
        def settled():
            self.user.settle()
            screen = self.screen
            caught_up = screen.display.update is self.client.latest and not screen.display.busy
            return screen.at_rest or (caught_up and self.client.latest.over)

        self.user.wait(settled)

    def obey(self):
        """One gesture."""
        cue = self.cue
        assert cue is not None, self.note
        if cue.destination is not None:
            self.drag(cue.target, cue.destination, QPoint(cue.destination.width() - 6, 20))
        elif isinstance(cue.target, QLineEdit):
            self.click(cue.target)
            self.qtbot.keyClicks(cue.target, "quack")
        else:
            self.tap(cue.target)
        self.wait()

    def tap(self, widget):
        """Above the middle, where a card has the knob that turns it over."""
        self.click(widget, QPoint(widget.width() // 2, widget.height() // 4))

    def obey_until(self, reached):
        for _ in range(_MOST_GESTURES):
            if reached():
                return
            self.obey()
        raise AssertionError(f"the pointer goes round in circles at {self.note}")
