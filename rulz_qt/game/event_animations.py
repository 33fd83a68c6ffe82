"""How each event looks and sounds. Its `Beat` says for how long."""

from collections.abc import Hashable, Iterator
from functools import partial
from typing import Final, assert_never

from PySide6.QtCore import QAbstractAnimation, QParallelAnimationGroup, QRectF
from PySide6.QtGui import QPainter

from core import events
from core.challenges import Outcome
from core.words.grammar import signed
from net.messages import events as table
from net.messages.events import AnyEvent
from net.presenter.challenges import SUSPENSE, suspense_share
from net.presenter.display import Display
from net.presenter.table_events import remark_text
from net.table.pace import Beat
from rulz_qt.art import icon, paint_card_back, paint_token
from rulz_qt.art.drawing import INK
from rulz_qt.board.effects import POP_TIERS, Picture
from rulz_qt.board.trail import Trail
from rulz_qt.board.view import BoardView
from rulz_qt.challenges.reactions import bubble
from rulz_qt.i18n import language, say
from rulz_qt.sound import Sound, sounds

#: A wait is in milliseconds.
AnimationOrWait = QAbstractAnimation | int

#: The board has nothing to show for these: the spotlight and the log tell them.
_NO_PICTURE: Final = (
    *(events.Landed, events.Reshuffled, events.Declared, events.FellShort, events.Judged),
    *(events.CardResolving, events.Excused, events.Escaped, events.Cheated, events.Spared),
    *(events.RuleEnded, events.RuleRemoved, table.BotIntent, table.ChallengeSet, table.Claimed),
    *(table.ClaimDropped, table.VoteOpened, table.TimedOut, table.StopProposed),
    *(table.GameStopped, table.SpectatorArrived, table.PlayedFor),
)
_HOLD_BY_THEMSELVES = (events.OpeningRolled, table.ChallengePlayed, events.Walked, events.Climbed, events.Won)
_TRAIL_FADES = 450
#: For news of the people at the table, which the game does not wait for.
_REMARK = 2200


def finish(animation: QAbstractAnimation) -> None:
    animation.setCurrentTime(animation.totalDuration())


class EventAnimations:
    def __init__(self, board: BoardView, trail: Trail, display: Display) -> None:
        self._board, self._trail, self._display = board, trail, display
        self.speed = 1.0
        #: What plays on while the game does, by the place that it takes up.
        self._lingering: dict[Hashable, QAbstractAnimation] = {}
        board.hopped.connect(lambda: sounds.play(Sound.HOP))

    def of(self, event: AnyEvent, beat: Beat) -> Iterator[AnimationOrWait]:
        """What the next event waits for. The rest of its picture is started here, and left to play."""
        board, hold, ms = self._board, self.ms(beat.hold), self.ms(beat.lasts)
        match event:
            case events.OpeningRolled():
                yield from self._opening(event, beat)
            case table.ChallengePlayed():
                yield from self._attempt(event, beat)
            case events.Walked():
                yield self._leaving_trail(event.seat, board.walk(event.seat, event.start, event.steps, hold))
            case events.Climbed():
                sounds.play(Sound.LADDER)
                yield self._leaving_trail(event.seat, board.climb(event.seat, event.start, event.end, hold))
            case events.Won():
                sounds.play(Sound.WIN)
                self.fade_trail()
                yield board.celebrate(event.seat, hold)
            case events.TurnStarted():
                board.set_active(event.seat)
                self._free("summit")  # The last player's die would pass for this one's.
                self.fade_trail()
                if event.seat == self._display.roster.you and not self._display.rerunning:
                    sounds.play(Sound.YOUR_TURN)
            case events.Rolled():
                sounds.play(Sound.DIE)
                self._linger("summit", board.roll(event.face, ms))
            case table.CoinTossed():
                sounds.play(Sound.TOKEN)
                self._linger("summit", board.toss(event.heads, ms))
            case events.Drew():
                self._cards(ms, (event.seat, 1))
            case events.Discarded():
                self._cards(ms, (event.seat, -1))
            case events.CardPassed():
                self._cards(ms, (event.giver, -1), (event.taker, 1))
            case events.TokensChanged():
                self._tokens(ms, (event.seat, event.change))
            case events.TokensPassed():
                self._tokens(ms, (event.giver, -event.count), (event.taker, event.count))
            case table.BotReacted():
                self._linger((event.seat, 0), bubble(board, event.seat, event.reaction, ms))
            case table.BotRemarked():
                self._pop(event.seat, remark_text(language(), event), ms)
            case table.Noticed():
                sounds.play(Sound.BEAT)
                self._pop(event.seat, say("Spotted!"), ms, partial(_paint_glyph, "eye"))
            case table.VoteClosed():
                sounds.play(Sound.SUCCESS if event.done else Sound.FAILURE)
                self._remark(event.about, say("Done!") if event.done else say("Not done"))
            case table.AccusationAnswered():
                sounds.play(Sound.BEAT)
                self._remark(event.seat, say("I admit it") if event.admitted else say("I contest it"))
            case table.SeatGiven() | table.SeatHandedBack():
                sounds.play(Sound.TOKEN)
                self._remark(event.seat, self._display.roster.names[event.seat], "person")
            case table.PlayerLeft():
                self._remark(event.seat, say("Goodbye!"), "door")
            case table.SeatTakenOver():
                self._remark(event.seat, say("Stand-in"), "bot")
            case table.HostChanged():
                sounds.play(Sound.TOKEN)
                self._remark(event.seat, say("New host"), "network")
            case events.RuleCreated() | events.RuleExtended():
                sounds.play(Sound.CARD)
            case events.RuleApplied():
                chain = self._display.chain
                sounds.play(Sound.of_rule(len(chain.rules) if event.seat == chain.seat else 1))
                self._show_trail()
            case _ if not isinstance(event, _NO_PICTURE):
                assert_never(event)
        if beat.hold and not isinstance(event, _HOLD_BY_THEMSELVES):
            yield hold

    def fade_trail(self) -> None:
        if (self._trail.legs or self._trail.label) and "trail" not in self._lingering:
            self._linger("trail", self._trail.fade(self.ms(_TRAIL_FADES)))

    def clear(self) -> None:
        """Take away all that is left of the events shown so far."""
        for place in list(self._lingering):
            self._free(place)
        self._trail.hide()

    def ms(self, at_normal_speed: float) -> int:
        return max(1, round(at_normal_speed / self.speed))

    def _attempt(self, event: table.ChallengePlayed, beat: Beat) -> Iterator[AnimationOrWait]:
        display = self._display
        share = suspense_share(event, display.roster)
        if share:
            suspense = self.ms(beat.hold * share)
            sounds.play(Sound.DIE if event.task.name == "die" else Sound.BEAT)
            display.attempt, display.suspense_ms = event, suspense
            yield suspense
        display.attempt, display.suspense_ms = event, 0
        sounds.play({Outcome.WON: Sound.SUCCESS, Outcome.LOST: Sound.FAILURE}.get(event.outcome, Sound.RULE))
        yield self.ms(beat.hold * (1 - SUSPENSE))
        display.attempt = None

    def _opening(self, event: events.OpeningRolled, beat: Beat) -> Iterator[AnimationOrWait]:
        for index in range(len(event.rounds)):
            self._display.show_opening(event, index)
            sounds.play(Sound.DIE)
            yield self.ms(beat.hold / len(event.rounds))

    def _show_trail(self) -> None:
        self._free("trail")
        chain = self._display.chain
        count = len(chain.rules)
        self._trail.show(chain.legs, language().say("Chain of {count}", count=count) if count > 1 else "")

    def _leaving_trail(self, seat: int, journey: QAbstractAnimation) -> QAbstractAnimation:
        if seat != self._display.chain.seat:
            return journey
        self._show_trail()
        both = QParallelAnimationGroup(self._board)
        both.addAnimation(journey)
        both.addAnimation(self._trail.grow(journey.duration()))
        return both

    def _cards(self, ms: int, *changes: tuple[int, int]) -> None:
        sounds.play(Sound.CARD)
        for seat, change in changes:
            self._pop(seat, signed(change), ms, paint_card_back)

    def _tokens(self, ms: int, *changes: tuple[int, int]) -> None:
        sounds.play(Sound.TOKEN)
        for seat, change in changes:
            self._pop(seat, signed(change), ms, paint_token)

    def _remark(self, seat: int, text: str, glyph: str = "") -> None:
        self._pop(seat, text, self.ms(_REMARK), partial(_paint_glyph, glyph) if glyph else None)

    def _pop(self, seat: int, text: str, ms: int, picture: Picture | None = None) -> None:
        """In the first free tier over the pawn, or else in place of the oldest there."""
        taken = [place[1] for place in self._lingering if isinstance(place, tuple) and place[0] == seat]
        tier = next((each for each in range(POP_TIERS) if each not in taken), None)
        tier = taken[0] if tier is None else tier
        self._linger((seat, tier), self._board.pop(seat, text, ms, picture, tier))

    def _linger(self, place: Hashable, animation: QAbstractAnimation) -> None:
        """Play it without holding the game up, in place of whatever was there."""
        self._free(place)
        self._lingering[place] = animation
        animation.finished.connect(lambda: self._lingering.pop(place, None))
        animation.start()

    def _free(self, place: Hashable) -> None:
        if place in self._lingering:
            finish(self._lingering[place])


def _paint_glyph(name: str, painter: QPainter, rect: QRectF) -> None:
    icon(name)(painter, rect, INK)
