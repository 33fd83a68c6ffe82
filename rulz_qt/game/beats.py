"""How each event looks and sounds, and how long it is given."""

from collections.abc import Iterator
from dataclasses import replace

from PySide6.QtCore import QAbstractAnimation, QRectF
from PySide6.QtGui import QPainter

from core import events
from core.challenges import Outcome
from core.columns import Column
from core.rule import Rule
from core.view import View
from core.words.grammar import signed
from core.words.rules import rule_summary
from net.messages.events import (
    AnyEvent,
    BotReacted,
    BotRemarked,
    ChallengePlayed,
    CoinTossed,
    Noticed,
    VoteClosed,
)
from net.presenter.roster import Roster
from net.presenter.table_events import remark_text
from rulz_qt.art import icon, paint_card_back, paint_token
from rulz_qt.art.drawing import INK
from rulz_qt.board import BoardView
from rulz_qt.challenges.reactions import bubble
from rulz_qt.game.shown import Shown
from rulz_qt.i18n import language, translate
from rulz_qt.rule_table.chips import places_in, places_of_effect
from rulz_qt.rule_table.spotlight_page import Spotlight
from rulz_qt.sound import Sound, sounds

#: An animation to play, or milliseconds to wait.
Beat = QAbstractAnimation | int

_HOP = 170
_LONGEST_WALK = 2200
_READING_PER_LETTER = 28
_LONGEST_READING = 4500


class Beats:
    def __init__(self, board: BoardView, roster: Roster) -> None:
        self._board, self.roster = board, roster
        self.speed = 1.0
        self.silent = False
        #: What the bench shows, and the row that is lit with it.
        self.spotlight: Spotlight | None = None
        self.lit_row: int | None = None
        #: The challenge being shown, and the milliseconds of suspense before its outcome.
        self.attempt: tuple[ChallengePlayed, int] | None = None
        board.hopped.connect(lambda: self._sound(Sound.HOP))

    def reset(self) -> None:
        self.spotlight = self.lit_row = self.attempt = None

    def arrive(self, view: View) -> None:
        """A rule stays lit while it waits for an answer."""
        self.lit_row = None if view.run is None else view.run.row

    def of(self, event: AnyEvent, shown: Shown) -> Iterator[Beat]:
        """`shown` already includes the event."""
        yield from self._on_the_board(event)
        yield from self._on_the_table(event, shown)

    def _on_the_board(self, event: AnyEvent) -> Iterator[Beat]:
        board, ms = self._board, self._ms
        match event:
            case events.OpeningRolled():
                yield from self._opening(event)
            case events.TurnStarted():
                self.reset()
                board.set_active(event.seat)
                if event.seat == self.roster.you:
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
            case events.Landed() if event.seat != self.roster.you:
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
            case CoinTossed():
                self._sound(Sound.TOKEN)
                yield board.toss(event.heads, ms(1500))
            case ChallengePlayed():
                yield from self._attempt(event)
            case BotReacted():
                yield bubble(board, event.seat, event.reaction, ms(1200))
            case BotRemarked():
                yield board.pop(event.seat, remark_text(language(), event), ms(1400))
            case Noticed():
                if event.action.kind == "reaction":
                    yield ms(700)  # Its bubble is still over the pawn.
                self._sound(Sound.BEAT)
                yield board.pop(event.seat, translate("Spotted!"), ms(900), _paint_eye)
            case events.FellShort() | events.Judged() | VoteClosed():
                yield ms(600)
            case events.Won():
                self.reset()
                self._sound(Sound.WIN)
                yield board.celebrate(event.seat, ms(2000))

    def _on_the_table(self, event: AnyEvent, shown: Shown) -> Iterator[Beat]:
        match event:
            case events.RuleCreated():
                yours = translate("You invent rule {number}")
                self._light(event, shown, yours, translate("{name} invents rule {number}"), frozenset())
                yield self._reading(event.seat, event.rule)
            case events.RuleExtended():
                count = len(event.rule.laid)
                yours = translate("You add to rule {number}")
                added = frozenset(range(count - event.added, count))
                self._light(event, shown, yours, translate("{name} adds to rule {number}"), added)
                yield self._reading(event.seat, event.rule)
            case events.RuleApplied():
                yours = translate("Rule {number} applies to you")
                cause = places_in(shown.rules[event.row], Column.IF)
                self._light(event, shown, yours, translate("Rule {number} applies to {name}"), cause)
                self._sound(Sound.RULE)
                yield self._ms(550 if event.seat == self.roster.you else 1000)
            case events.CardResolving():
                yours = translate("Rule {number} applies to you")
                effect = places_of_effect(shown.rules[event.row], event.effect)
                self._light(event, shown, yours, translate("Rule {number} applies to {name}"), effect)
                yield self._ms(400)
            case events.Excused() | events.Escaped():
                yours = translate("You get out of rule {number}")
                excuse = places_in(shown.rules[event.row], Column.UNLESS)
                self._light(event, shown, yours, translate("{name} gets out of rule {number}"), excuse)
                yield self._ms(1100)
            case events.Cheated() | events.Spared():
                yours = translate("You cheat: rule {number} leaves you alone")
                theirs = translate("{name} cheats rule {number}")
                self._light(event, shown, yours, theirs, frozenset())
                yield self._ms(1100)
            case events.RuleEnded():
                self.lit_row = None
                if self.spotlight is not None:
                    self.spotlight = replace(self.spotlight, lit=frozenset())
                yield self._ms(200)
            case events.RuleRemoved():
                self.lit_row = None
                title = translate("The oldest rule leaves the table")
                self.spotlight = Spotlight(title, rule=event.rule)
                yield self._ms(1000)

    def _attempt(self, event: ChallengePlayed) -> Iterator[Beat]:
        just_played_here = event.seat == self.roster.you and not event.task.challenge.luck
        if event.answer.values and not just_played_here:
            self._sound(Sound.DIE if event.task.name == "die" else Sound.BEAT)
            self.attempt = (event, self._ms(1200))
            yield self._ms(1200)
        self.attempt = (event, 0)
        self._sound({Outcome.WON: Sound.SUCCESS, Outcome.LOST: Sound.FAILURE}.get(event.outcome, Sound.RULE))
        yield self._ms(1800)
        self.attempt = None

    def _opening(self, event: events.OpeningRolled) -> Iterator[Beat]:
        for number, rolls in enumerate(event.rounds, 1):
            best = max(face for _, face in rolls)
            if number < len(event.rounds):
                title = translate("Who starts? A tie: those players roll again.")
            elif event.first == self.roster.you:
                title = translate("Highest roll starts: you!")
            else:
                title = translate("Highest roll starts: {name}").format(name=self.roster.names[event.first])
            dice = tuple((self.roster.pawns[seat], face, face == best) for seat, face in rolls)
            self.spotlight = Spotlight(title, dice=dice)
            self._sound(Sound.DIE)
            yield self._ms(2200)

    def _light(self, event: "_OnARow", shown: Shown, yours: str, theirs: str, lit: frozenset[int]) -> None:
        title = yours if event.seat == self.roster.you else theirs
        title = title.format(name=self.roster.names[event.seat], number=event.row + 1)
        self.spotlight = Spotlight(title, self.roster.pawns[event.seat], shown.rules[event.row], lit)
        self.lit_row = event.row

    def _reading(self, author: int, rule: Rule) -> int:
        self._sound(Sound.CARD)
        if author == self.roster.you:
            return self._ms(450)
        return self._ms(
            min(1100 + len(rule_summary(language(), rule.laid)) * _READING_PER_LETTER, _LONGEST_READING)
        )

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


_OnARow = (
    events.RuleCreated
    | events.RuleExtended
    | events.RuleApplied
    | events.CardResolving
    | events.Excused
    | events.Escaped
    | events.Cheated
    | events.Spared
)
