"""Putting the position on the plates, the rule table and the piles."""

from core import moves
from core.bits import has
from core.listening import is_automatic
from core.questions import RuleQuestion
from rulz_qt.game.desk import Desk
from rulz_qt.game.director import Director
from rulz_qt.game.layout import GameLayout
from rulz_qt.game.plates import Standing
from rulz_qt.i18n import translate
from rulz_qt.rule_table.row import Marks


class Position:
    def __init__(self, parts: GameLayout, director: Director, desk: Desk, *, is_local: bool) -> None:
        self._parts, self._director, self._desk, self._is_local = parts, director, desk, is_local

    def show(self) -> None:
        update, shown, view = self._director.update, self._director.shown, self._desk.view
        settings, legal = update.view.settings, view.legal if view and self._desk.ready else ()
        self._parts.plates.show_players([self.standing(seat) for seat in range(len(update.players))])
        self._parts.table.show_rules(
            shown.rules, [self._marks(row) for row in range(len(shown.rules))], settings.table_size
        )
        self._parts.hand.show_piles(shown.deck_size, shown.discards, may_draw=moves.DRAW in legal)
        if view is not None:
            self._parts.hand.show_places(settings.hand_size)
        elif not update.seats:
            self._parts.hand.show_places(settings.hand_size, caption=translate("You are watching this game."))
        else:
            awaited = self._desk.seat.awaited
            hidden = 0 if awaited is None else shown.hand_sizes[awaited]
            self._parts.hand.show_places(
                settings.hand_size, hidden, translate("Hands are hidden until their owner asks.")
            )
        self._parts.controls.show_face(shown.face)
        self._parts.controls.drop_token.setEnabled(view is not None and moves.DROP_TOKEN in view.legal)
        self._parts.controls.undo.setVisible(self._is_local)
        self._parts.controls.undo.setEnabled(update.can_undo)

    def standing(self, seat: int) -> Standing:
        update, shown, roster = self._director.update, self._director.shown, self._director.roster
        player = update.players[seat]
        awaited = update.ballot.waiting if update.ballot else (update.view.asked,)
        awaited = update.trial.waiting if update.trial else awaited
        return Standing(
            translate("You") if seat == roster.you and not player.name else roster.names[seat],
            player.pawn,
            shown.tokens[seat],
            shown.hand_sizes[seat],
            active=seat == shown.active and not update.over,
            awaited=seat in awaited and seat != shown.active and self._desk.ready,
            connected=player.connected,
            stand_in=player.stand_in,
        )

    def _marks(self, row: int) -> Marks:
        update, shown, beats = self._director.update, self._director.shown, self._director.beats
        view, rule = update.view, shown.rules[row]
        triggered = view.question.rows if isinstance(view.question, RuleQuestion) else view.triggered
        choice = (
            self._parts.bench.choices.choice if self._parts.bench.page is self._parts.bench.choices else None
        )
        return Marks(
            author_pawn=None if rule.author is None else self._director.roster.pawns[rule.author],
            spent=has(shown.spent, row),
            triggered=has(triggered, row) and not self._director.busy,
            cheated=has(shown.cheated[shown.active], row),
            next_out=row == 0 and len(shown.rules) == view.settings.table_size,
            claimable=rule.needs_action and not is_automatic(rule) and bool(update.seats) and not update.over,
            lit=(beats.spotlight.lit if beats.spotlight else frozenset()) if row == beats.lit_row else None,
            pointed=choice is not None and choice.move is not None and choice.move.row == row,
        )
