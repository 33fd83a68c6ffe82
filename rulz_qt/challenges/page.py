"""The bench's page for a challenge: the briefing, the go itself, and how it came out."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QElapsedTimer, QPointF, QRectF, Qt, QTimer, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter
from PySide6.QtWidgets import QWidget

from core.challenges import DIFFICULTIES, MAX_MS, Answer, Task
from core.words.challenges import challenge_help, difficulty_name
from net.presenter.offer import ChallengeCard, Status
from rulz_qt.art import icon, paint_pawn
from rulz_qt.art.challenges import paint_emblem
from rulz_qt.art.drawing import centred, rounded
from rulz_qt.challenges.luck import DiePlay, DuelPlay
from rulz_qt.challenges.pad import PadKey
from rulz_qt.challenges.play import Play
from rulz_qt.challenges.skill import ColoursPlay, NeedlePlay, SumPlay
from rulz_qt.i18n import language
from rulz_qt.preferences import preferences
from rulz_qt.rule_table.status import draw_status
from rulz_qt.sound import Sound, sounds
from rulz_qt.theme import BOLD, HEAVY, theme
from rulz_qt.widgets.announce import announce
from rulz_qt.widgets.canvas import bounds, place
from rulz_qt.widgets.keys import PRESS_KEYS, digit_of
from rulz_qt.widgets.panel import Panel
from rulz_qt.widgets.text import RIGHT, draw_text

PLAYS: dict[str, type[Play]] = {
    "needle": NeedlePlay,
    "colours": ColoursPlay,
    "sum": SumPlay,
    "die": DiePlay,
    "duel": DuelPlay,
}

_USUAL_WIDTH = 714
_TITLE = 38
_STATUS = 24
_PAD_HEIGHT = 75
_FRAME_MS = 12


class ChallengePage(Panel):
    answered = Signal(object)
    #: The page has the focus during a go, so it passes on the keys that press the gold button.
    primary_keyed = Signal()

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.card: ChallengeCard | None = None
        #: Set while somebody at this screen is having their go.
        self.play: Play | None = None
        self.pad: list[PadKey] = []
        self.status = Status()
        #: For an audience, in larger letters.
        self.from_afar = False
        self._suspense_ms = 0
        self._beats: list[int] = []
        stopwatch = QElapsedTimer()
        stopwatch.start()
        #: Milliseconds, from any origin.
        self.clock: Callable[[], int] = stopwatch.elapsed
        self._started = 0
        self._frames = QTimer(self, interval=_FRAME_MS, timerType=Qt.TimerType.PreciseTimer)
        self._frames.timeout.connect(self._tick)

    @property
    def ms(self) -> int:
        return min(self.clock() - self._started, MAX_MS)

    def show_card(self, card: ChallengeCard, status: Status, suspense_ms: int) -> None:
        """An attempt builds up to its outcome over that long."""
        status = Status(self.play.prompt()) if self.play else status
        suspense_ms = suspense_ms if card.attempt else 0
        if (card.attempt, suspense_ms) != (self.card and self.card.attempt, self._suspense_ms):
            self._suspense_ms, self._started = suspense_ms, self.clock()
            self._frames.start()
        was, self.card = self.card, card
        if was is None or (card.title, card.task, status) != (was.title, was.task, self.status):
            self.status = status
            self.setAccessibleName(card.title)
            briefing = self.play is None and card.attempt is None
            words = challenge_help(language(), card.task.name, card.task.difficulty) if briefing else ""
            self.setAccessibleDescription(f"{words} {status.text}".strip())
            if briefing:
                announce(self, f"{card.title} {self.accessibleDescription()}")
            self.update()

    def begin(self, card: ChallengeCard) -> None:
        play = self.play = self._new_play(card)
        self._beats, self._started = play.go.beats(), self.clock()
        for key in play.go.keys(language()):
            self.pad.append(button := PadKey(key, play.key_picture(key.value), self))
            button.when_clicked(partial(self.press, key.value))
            button.show()
        self.arrange()
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setFocus()
        announce(self, play.go.spoken(language()) or play.prompt())
        self._frames.start()
        self._tick()

    def end(self) -> None:
        self.play = None
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        for button in self.pad:
            button.hide()
            button.deleteLater()
        self.pad = []
        self.update()

    def press(self, value: int = 0) -> None:
        play, ms = self.play, self.ms
        if play is not None and ms >= play.go.opens_ms:
            sounds.play(Sound.HOP)
            values = play.go.press(value)
            self._show_entry(play)
            if values is not None:
                self.answered.emit(Answer(values, ms))

    def _show_entry(self, play: Play) -> None:
        for button in self.pad:
            button.held = play.go.is_held(button.key.value)
        self.update()

    @staticmethod
    def _new_play(card: ChallengeCard) -> Play:
        return PLAYS[card.task.name](card.task, card.pawns)

    def _tick(self) -> None:
        play, ms = self.play, self.ms
        limit = play and play.go.limit_ms
        self.update()
        if play is None or not limit:
            if ms >= self._suspense_ms:
                self._frames.stop()
            return
        if self._beats and ms >= self._beats[0]:
            del self._beats[0]
            sounds.play(Sound.BEAT)
        for button in self.pad:
            button.setEnabled(ms >= play.go.opens_ms)
        if ms > limit:
            self.answered.emit(Answer((), ms))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        pressed = [button for button in self.pad if button.key.digit == digit_of(event)]
        if self.play is None:
            event.ignore()
        elif pressed or (not self.pad and event.key() in PRESS_KEYS):
            if not event.isAutoRepeat():
                self.press(pressed[0].key.value if pressed else 0)
        elif event.key() in PRESS_KEYS and not event.isAutoRepeat():
            self.primary_keyed.emit()
        elif event.key() == Qt.Key.Key_Backspace:
            self.play.go.erase()
            self._show_entry(self.play)
        else:
            event.ignore()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self.play is None:
            event.ignore()
        elif not self.pad:
            self.press()

    def _body(self) -> QRectF:
        return bounds(self).adjusted(4, _TITLE + 2, -4, -_STATUS - 2)

    def _pad_area(self, play: Play) -> QRectF:
        body = self._body()
        area = centred(body.center(), body.width(), min(body.height(), _PAD_HEIGHT))
        area.setLeft(area.right() - len(self.pad) / play.key_lines * play.key_width)
        return area

    def arrange(self) -> None:
        if play := self.play:
            area, across = self._pad_area(play), len(self.pad) // play.key_lines
            height = (area.height() + 3) / play.key_lines
            for index, button in enumerate(self.pad):
                line, at = divmod(index, across)
                left = area.left() + at * play.key_width + 5
                place(button, left, area.top() + line * height, play.key_width - 5, height - 3)

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        card, body = self.card, self._body()
        if card is None:
            return
        self._draw_title(painter, QRectF(2, 0, rect.width() - 6, 30), card)
        foot = QRectF(4, rect.bottom() - _STATUS + 2, rect.width() - 8, _STATUS - 2)
        draw_status(painter, foot, self.status, large=self.from_afar)
        if play := self.play:
            body.setRight(self._pad_area(play).left() - (36 if self.pad else 0))
            self._draw_time_left(painter, QRectF(4, _TITLE - 7, rect.width() - 8, 5), play.task)
            play.draw(painter, self._shrink_into(painter, body), self.ms)
        elif card.attempt is not None:
            progress = min(1.0, self.ms / self._suspense_ms) if self._suspense_ms else 1.0
            if progress < 1 and preferences.reduced_motion:
                progress = 0.0
            self._new_play(card).draw_attempt(
                painter, self._shrink_into(painter, body), card.attempt, progress
            )
        else:
            rounded(painter, body, 12, theme.colours.paper)
            paint_emblem(painter, QRectF(body.left() + 12, body.center().y() - 31, 62, 62), card.task.name)
            words = challenge_help(language(), card.task.name, card.task.difficulty)
            draw_text(painter, body.adjusted(90, 2, -12, -2), words, 18, theme.colours.ink, BOLD)

    def _shrink_into(self, painter: QPainter, area: QRectF) -> QRectF:
        """On a narrow bench, a play draws in the area that it usually has, made smaller."""
        fit = area.width() / (area.width() + max(0, _USUAL_WIDTH - bounds(self).width()))
        painter.translate(area.center())
        painter.scale(fit, fit)
        return centred(QPointF(), area.width() / fit, area.height())

    def _draw_title(self, painter: QPainter, rect: QRectF, card: ChallengeCard) -> None:
        colours, difficulty = theme.colours, card.task.difficulty
        paint_pawn(painter, QRectF(rect.left(), 0, 30, 30), card.pawns[0])
        size = 23 if self.from_afar else 17
        draw_text(painter, rect.adjusted(38, 0, -140, 0), card.title, size, colours.ink, HEAVY)
        label = QRectF(rect.right() - 140, 0, 76, rect.height())
        draw_text(painter, label, difficulty_name(language(), difficulty), 13, colours.ink_soft, BOLD, RIGHT)
        for each in DIFFICULTIES:
            star = QRectF(label.right() - 14 + each * 20, 6, 18, 18)
            icon("star")(painter, star, colours.gold_deep if each <= difficulty else colours.paper_shade)

    def _draw_time_left(self, painter: QPainter, rect: QRectF, task: Task) -> None:
        if limit := task.challenge.limit_ms(task):
            colours, left = theme.colours, max(0, limit - self.ms)
            if preferences.reduced_motion:
                left = min(limit, -(-left // 1000) * 1000)
            rounded(painter, rect, 2.5, colours.paper_shade)
            rect.setWidth(rect.width() * left / limit)
            rounded(painter, rect, 2.5, colours.bad if left <= 2000 else colours.gold_deep)
