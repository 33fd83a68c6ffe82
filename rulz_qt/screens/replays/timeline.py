"""The replay's controls, which stand where a player's hand would."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QPainter

from net.client.playback import Playback
from net.presenter import review_words
from net.presenter.display import Display
from net.presenter.outline import Landmark, Outline
from net.presenter.roster import Roster
from rulz_qt.art import icon
from rulz_qt.art.drawing import rounded
from rulz_qt.game.animator import Animator
from rulz_qt.i18n import language, say
from rulz_qt.screens.replays.scrubber import GLYPHS, Scrubber
from rulz_qt.theme import BOLD, HEAVY, theme
from rulz_qt.widgets.announce import announce
from rulz_qt.widgets.button import Button, Look
from rulz_qt.widgets.canvas import bounds, place, set_tooltip
from rulz_qt.widgets.keys import PRESS_KEYS
from rulz_qt.widgets.panel import Panel
from rulz_qt.widgets.text import CENTRE, draw_text

_HASTES = (1, 2, 4, 8)
_COUNTER = 76
_BUTTON = 38
_TRACK = 86
_JUMP = 46


class _Key(Button):
    """It leaves the arrow keys to the replay, and a click leaves the keyboard where it was."""

    def __init__(
        self, parent: Panel, act: Callable[[], object], glyph: str = "", look: Look = Look.PAPER
    ) -> None:
        super().__init__(
            "", look, parent, size=14, icon=icon(glyph) if glyph else None, icon_only=bool(glyph)
        )
        self.on_paper = True
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.when_clicked(act)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in PRESS_KEYS:
            super().keyPressEvent(event)
        else:
            event.ignore()


def _jump_icon(kind: Landmark, direction: int, painter: QPainter, rect: QRectF, ink: str) -> None:
    icon(GLYPHS[kind])(painter, rect.translated(-6 * direction, 0), ink)
    arrow = rect.adjusted(2, 2, -2, -2).translated(10 * direction, 0)
    icon("right" if direction > 0 else "left")(painter, arrow, ink)


class Timeline(Panel):
    review_requested = Signal()
    play_on_requested = Signal()

    def __init__(self, playback: Playback, outline: Outline, animator: Animator, display: Display) -> None:
        super().__init__()
        self._playback, self._outline, self._animator, self._display = playback, outline, animator, display
        self._rounds = outline.round_at(outline.last)
        self.scrubber = Scrubber(outline, display.roster, self)
        self.back = _Key(self, partial(self.step, -1), "step_back")
        self.play = _Key(self, self.toggle, "play", Look.PRIMARY)
        self.forward = _Key(self, partial(self.step, 1), "step_forward")
        self.haste = _Key(self, self.hasten)
        self.jumps: dict[tuple[Landmark, int], Button] = {}
        for kind in GLYPHS:
            for direction in (-1, 1):
                key = self.jumps[kind, direction] = _Key(
                    self, partial(self.jump, kind, direction), GLYPHS[kind]
                )
                key.icon_painter = partial(_jump_icon, kind, direction)
        self.review = _Key(self, self.review_requested.emit)
        self.play_on = _Key(self, self.play_on_requested.emit)
        self.back.setAutoRepeat(True)
        self.forward.setAutoRepeat(True)
        self.scrubber.sought.connect(self.seek)
        playback.subscribe(self._follow)
        self.retranslate()

    def retranslate(self) -> None:
        at_the_end = Roster.of(language(), self._playback.final_update())
        self.scrubber.roster = replace(at_the_end, given=self._outline.seats_given)
        self.setAccessibleName(say("Replay controls"))
        self.scrubber.setAccessibleName(say("Timeline"))
        self.back.set_label(say("One step back (Left)"))
        self.forward.set_label(say("One step forward (Right)"))
        self.jumps[Landmark.RULE, -1].set_label(say("Previous new rule (Page Up)"))
        self.jumps[Landmark.RULE, 1].set_label(say("Next new rule (Page Down)"))
        self.jumps[Landmark.CLIMB, -1].set_label(say("Previous climb (Down)"))
        self.jumps[Landmark.CLIMB, 1].set_label(say("Next climb (Up)"))
        self.review.set_label(say("Review"))
        self.play_on.set_label(say("Play on from here"))
        self._follow()

    def toggle(self) -> None:
        if self._playback.playing:
            self._playback.pause()
        else:
            self._playback.play()

    def hasten(self) -> None:
        self._animator.haste = _HASTES[(_HASTES.index(self._animator.haste) + 1) % len(_HASTES)]
        self._follow()

    def step(self, direction: int) -> None:
        self._playback.pause()
        self._animator.skip()
        self._playback.step(direction)
        if direction < 0:
            announce(self, self._where())

    def seek(self, index: int) -> None:
        self._playback.pause()
        self._playback.seek(index)

    def jump(self, kind: Landmark, direction: int) -> None:
        if mark := self._outline.beyond(self._playback.index, kind, direction):
            self.seek(mark.step)
            announce(self, review_words.mark_text(mark, self.scrubber.roster))

    def take_key(self, event: QKeyEvent) -> bool:
        """Whether it was one of the replay's keys. None depends on the keyboard's layout."""
        keys, by_round = Qt.Key, bool(event.modifiers() & Qt.KeyboardModifier.ShiftModifier)
        move = partial(self.jump, Landmark.ROUND) if by_round else self.step
        actions: dict[int, Callable[[], object]] = {
            keys.Key_Left: partial(move, -1),
            keys.Key_Right: partial(move, 1),
            keys.Key_PageUp: partial(self.jump, Landmark.RULE, -1),
            keys.Key_PageDown: partial(self.jump, Landmark.RULE, 1),
            keys.Key_Down: partial(self.jump, Landmark.CLIMB, -1),
            keys.Key_Up: partial(self.jump, Landmark.CLIMB, 1),
            keys.Key_Home: partial(self.seek, 0),
            keys.Key_End: partial(self.seek, self._playback.last),
        }
        if not event.isAutoRepeat():
            actions[keys.Key_Space] = self.toggle
        action = actions.get(event.key())
        if action is not None:
            action()
        return action is not None

    def _where(self) -> str:
        return say(
            "Round {round} of {rounds}, step {step} of {steps}",
            round=self._outline.round_at(self._playback.index),
            rounds=self._rounds,
            step=self._playback.index,
            steps=self._playback.last,
        )

    def _follow(self) -> None:
        playback, latest = self._playback, self._playback.client.latest
        self.scrubber.follow(playback.index)
        self.scrubber.setAccessibleDescription(self._where())
        self.play.icon_painter = icon("pause" if playback.playing else "play")
        self.play.set_label(say("Pause (Space)") if playback.playing else say("Play (Space)"))
        self.haste.set_label(f"×{self._animator.haste}")
        speed = say("Speed: ×{number}", number=self._animator.haste)
        self.haste.setAccessibleName(speed)
        set_tooltip(self.haste, speed)
        usable = {
            self.back: playback.index > 0,
            self.forward: playback.index < playback.last,
            self.play_on: latest is not None and latest.view.winner is None,
            **{key: bool(self._outline.beyond(playback.index, *way)) for way, key in self.jumps.items()},
        }
        for key, enabled in usable.items():
            if key.hasFocus() and not enabled:
                self.scrubber.setFocus()
            key.setEnabled(enabled)
        self.update()

    def arrange(self) -> None:
        rect = bounds(self)
        place(self.scrubber, _COUNTER, 4, rect.width() - _COUNTER - 4, _TRACK)
        top, left = rect.bottom() - _BUTTON - 9, 10.0
        keys = (self.back, self.play, self.forward, self.haste, *self.jumps.values())
        widths = (_BUTTON, 56, _BUTTON, 44, *[_JUMP] * len(self.jumps))
        for key, width, gap in zip(keys, widths, (4, 4, 4, 14, 3, 10, 3, 14), strict=True):
            place(key, left, top, width, _BUTTON)
            left += width + gap
        room = rect.right() - 10 - left
        place(self.review, left, top, room * 0.36, _BUTTON)
        place(self.play_on, left + room * 0.36 + 6, top, room * 0.64 - 6, _BUTTON)

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        colours, area = theme.colours, QRectF(8, 13, _COUNTER - 8, 18)
        rounded(painter, rect.adjusted(0, 3, 0, 0), 17, colours.shadow)
        rounded(painter, rect.adjusted(0, 0, 0, -3), 17, colours.paper)
        draw_text(painter, area, say("Round"), 13, colours.ink_soft, BOLD, CENTRE)
        number = str(self._outline.round_at(self._playback.index))
        draw_text(painter, area.adjusted(0, 17, 0, 31), number, 27, colours.ink, HEAVY, CENTRE)
        total = say("of {rounds}", rounds=self._rounds)
        draw_text(painter, area.translated(0, 47), total, 13, colours.ink_soft, BOLD, CENTRE)
