"""How each event looks and sounds, and how long it is given."""

from collections.abc import Iterator
from typing import Final, assert_never

from PySide6.QtCore import QAbstractAnimation, QRectF
from PySide6.QtGui import QPainter

from core import events
from core.challenges import Outcome
from core.rule import Rule
from core.words.grammar import signed
from core.words.rules import rule_summary
from net.messages import events as table
from net.messages.events import AnyEvent
from net.presenter.display import Display
from net.presenter.table_events import remark_text
from rulz_qt.art import icon, paint_card_back, paint_token
from rulz_qt.art.drawing import INK
from rulz_qt.board import BoardView
from rulz_qt.challenges.reactions import bubble
from rulz_qt.i18n import language, say
from rulz_qt.sound import Sound, sounds

#: A wait is in milliseconds.
AnimationOrWait = QAbstractAnimation | int

_ONLY_IN_THE_LOG: Final = (
    *(events.Landed, events.Reshuffled, events.Declared, table.BotIntent, table.ChallengeSet, table.Claimed),
    *(table.ClaimDropped, table.VoteOpened, table.TimedOut, table.StopProposed, table.GameStopped),
    *(table.SeatTakenOver, table.SeatHandedBack),
)
_HOP = 170
_LONGEST_WALK = 2200
_READING_PER_LETTER = 28
_LONGEST_READING = 4500


class EventAnimations:
    def __init__(self, board: BoardView, display: Display) -> None:
        self._board, self._display = board, display
        self.speed = 1.0
        self.silent = False
        board.hopped.connect(lambda: self._sound(Sound.HOP))

    def of(self, event: AnyEvent) -> Iterator[AnimationOrWait]:
        board, ms, you = self._board, self._ms, self._display.roster.you
        match event:
            case events.OpeningRolled():
                yield from self._opening(event)
            case events.TurnStarted():
                board.set_active(event.seat)
                if event.seat == you:
                    self._sound(Sound.YOUR_TURN)
                else:
                    yield ms(450)
            case events.Rolled():
                self._sound(Sound.DIE)
                yield board.roll(event.face, ms(850))
            case events.Walked():
                yield board.walk(
                    event.seat, event.start, event.steps, ms(min(abs(event.steps) * _HOP, _LONGEST_WALK))
                )
            case events.Climbed():
                self._sound(Sound.LADDER)
                yield board.climb(event.seat, event.start, event.end, ms(750))
            case events.Landed() if event.seat != you:
                yield ms(300)
            case events.Drew():
                yield self._card(event.seat, "+1")
            case events.Discarded():
                yield self._card(event.seat, "−1")
            case events.CardPassed():
                yield self._card(event.giver, "−1")
                yield self._card(event.taker, "+1")
            case events.TokensChanged():
                yield self._tokens(event.seat, event.change)
            case events.TokensPassed():
                yield self._tokens(event.giver, -event.count)
                yield self._tokens(event.taker, event.count)
            case table.CoinTossed():
                self._sound(Sound.TOKEN)
                yield board.toss(event.heads, ms(1500))
            case table.ChallengePlayed():
                yield from self._attempt(event)
            case table.BotReacted():
                yield bubble(board, event.seat, event.reaction, ms(1200))
            case table.BotRemarked():
                yield board.pop(event.seat, remark_text(language(), event), ms(1400))
            case table.Noticed():
                if event.action.kind == "reaction":
                    yield ms(700)  # Its bubble is still over the pawn.
                self._sound(Sound.BEAT)
                yield board.pop(event.seat, say("Spotted!"), ms(900), _paint_eye)
            case events.FellShort() | events.Judged() | table.VoteClosed():
                yield ms(600)
            case events.Won():
                self._sound(Sound.WIN)
                yield board.celebrate(event.seat, ms(2000))
            case events.RuleCreated() | events.RuleExtended():
                yield self._reading(event.seat, event.rule)
            case events.RuleApplied():
                self._sound(Sound.RULE)
                yield ms(550 if event.seat == you else 1000)
            case events.CardResolving():
                yield ms(400)
            case events.Excused() | events.Escaped() | events.Cheated() | events.Spared():
                yield ms(1100)
            case events.RuleEnded():
                yield ms(200)
            case events.RuleRemoved():
                yield ms(1000)
            case _ if not isinstance(event, _ONLY_IN_THE_LOG):
                assert_never(event)

    def _attempt(self, event: table.ChallengePlayed) -> Iterator[AnimationOrWait]:
        just_played_here = event.seat == self._display.roster.you and not event.task.challenge.luck
        if event.answer.values and not just_played_here:
            self._sound(Sound.DIE if event.task.name == "die" else Sound.BEAT)
            self._display.attempt, self._display.suspense_ms = event, self._ms(1200)
            yield self._ms(1200)
        self._display.attempt, self._display.suspense_ms = event, 0
        self._sound({Outcome.WON: Sound.SUCCESS, Outcome.LOST: Sound.FAILURE}.get(event.outcome, Sound.RULE))
        yield self._ms(1800)
        self._display.attempt = None

    def _opening(self, event: events.OpeningRolled) -> Iterator[AnimationOrWait]:
        for index in range(len(event.rounds)):
            self._display.show_opening(event, index)
            self._sound(Sound.DIE)
            yield self._ms(2200)

    def _reading(self, author: int, rule: Rule) -> int:
        self._sound(Sound.CARD)
        if author == self._display.roster.you:
            return self._ms(450)
        letters = len(rule_summary(language(), rule.laid))
        return self._ms(min(1100 + letters * _READING_PER_LETTER, _LONGEST_READING))

    def _card(self, seat: int, text: str) -> QAbstractAnimation:
        self._sound(Sound.CARD)
        return self._board.pop(seat, text, self._ms(420), paint_card_back)

    def _tokens(self, seat: int, change: int) -> QAbstractAnimation:
        self._sound(Sound.TOKEN)
        return self._board.pop(seat, signed(change), self._ms(600), paint_token)

    def _ms(self, at_normal_speed: int) -> int:
        return max(1, round(at_normal_speed / self.speed))

    def _sound(self, sound: Sound) -> None:
        if not self.silent:
            sounds.play(sound)


def _paint_eye(painter: QPainter, rect: QRectF) -> None:
    icon("eye")(painter, rect, INK)
