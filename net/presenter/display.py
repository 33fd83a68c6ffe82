"""What a reader has been shown so far. It trails the table for as long as a front end animates events."""

from dataclasses import replace
from itertools import takewhile

from core import events, moves
from core.cards import MODIFIERS
from core.chain import Chain
from core.columns import Column
from core.rule import Rule
from core.words.language import Language, marked
from net.messages.events import AnyEvent, ChallengePlayed
from net.messages.notices import Countdowns, Update
from net.messages.players import people_among
from net.presenter.offer import Spotlight
from net.presenter.roster import Roster
from net.presenter.shown_position import Rerun, ShownPosition
from net.table.pace import Beat, Pace

_APPLIES = marked("Rule {number} applies to you"), marked("Rule {number} applies to {name}")
_GETS_OUT = marked("You get out of rule {number}"), marked("{name} gets out of rule {number}")
_CHEATS = marked("You cheat rule {number}"), marked("{name} cheats rule {number}")
_INVENTS = marked("You invent rule {number}"), marked("{name} invents rule {number}")
_ADDS = marked("You add to rule {number}"), marked("{name} adds to rule {number}")


class Display:
    """For each update: `begin`, then `follow` for each event that is animated, then `arrive`."""

    def __init__(self, language: Language, first: Update) -> None:
        #: The last update shown in full.
        self.update = first
        self.position = ShownPosition.of(first)
        self.roster = Roster.of(language, first)
        self.busy = False
        self.spotlight: Spotlight | None = None
        self.lit_row: int | None = None
        #: Set by the front end: the challenge that it shows, and the milliseconds until its outcome.
        self.attempt: ChallengePlayed | None = None
        self.suspense_ms = 0
        self.chain = Chain.of(first.view)
        #: How long to give each event that is being shown.
        self.beats: list[Beat] = []
        #: Whether updates are to be followed with no animation, on the way to the reader's next decision.
        self.skipping = False
        #: Whether turns that are over are being watched again.
        self.rerunning = False
        #: Whether the win is being shown. `update` is not over until that ends.
        self.won = False
        self._pace = Pace()
        self._is_new_rule = False
        self._before_rerun: tuple[Spotlight | None, Chain] = None, self.chain

    @property
    def awaits_reader(self) -> bool:
        """Whether the last update shown leaves somebody at this screen something to do, or ends the game."""
        update = self.update
        if update.over or update.ballot or update.trial:
            return True
        return bool(self._answers()) and not self.allows_by_itself

    @property
    def allows_by_itself(self) -> bool:
        """All asks everyone with a card. A fixed wait hides the lack of a Cheat, but not from a neighbour."""
        update = self.update
        is_known = len(update.views) == 1 or update.open_hands
        return self._answers() == (moves.ALLOW,) and is_known and update.countdowns is Countdowns.BRISK

    def _answers(self) -> tuple[moves.Move, ...]:
        return next((view.legal for seat, view in self.update.views.items() if view.asked == seat), ())

    def begin(self, update: Update) -> None:
        self.busy, self.roster = True, Roster.of(self.roster.language, update)
        if update.fresh:
            self.update, self.position = update, ShownPosition.of(update)
            self.spotlight = self.lit_row = self.attempt = None
            self.chain, self._pace = Chain.of(update.view), Pace()
        if update.fresh or update.over:
            self.skipping = False  # The winning move is worth seeing.
        self.beats = self._pace.beats(update.events, people_among(update.players), self.roster.you)

    def rewind(self, rerun: Rerun) -> None:
        """In place of `begin`, and `arrive` at the same update ends it. None of it is hurried as routine."""
        self.position, self.busy, self.rerunning = rerun.position, True, True
        self._before_rerun, self.spotlight, self.lit_row = (self.spotlight, self.chain), None, None
        pace, everybody = Pace(), range(len(self.roster.names))
        self.beats = [beat for event in rerun.events for beat in pace.beats([event], everybody)]

    def follow(self, event: AnyEvent) -> None:
        self.position.follow(event)
        self.chain = self.chain.after(event)
        match event:
            case events.TurnStarted(seat=seat):
                self.spotlight, self.lit_row = self._spotlight_for_turn(seat), None
            case events.Rolled(face=face) if (
                self.spotlight and self.spotlight.rule is None and self.spotlight.pawn is not None
            ):
                self.spotlight = replace(self.spotlight, dice=((self.roster.pawns[event.seat], face, False),))
            case events.Won():
                self.won = True
                self.spotlight = self.lit_row = None
            case events.RuleCreated(seat=seat, row=row):
                self._light(seat, row, _INVENTS, [], is_new=True)
            case events.RuleExtended(seat=seat, row=row, rule=rule):
                self._light(seat, row, _ADDS, list(range(len(rule.laid)))[-event.added :], is_new=True)
            case events.RuleApplied(seat=seat, row=row):
                self._light(seat, row, _APPLIES, _places_in(self.position.rules[row], Column.IF))
            case events.CardResolving(seat=seat, row=row):
                self._light(seat, row, _APPLIES, _places_of_effect(self.position.rules[row], event.effect))
            case events.Excused(seat=seat, row=row) | events.Escaped(seat=seat, row=row):
                self._light(seat, row, _GETS_OUT, _places_in(self.position.rules[row], Column.UNLESS))
            case events.Cheated(seat=seat, row=row) | events.Spared(seat=seat, row=row):
                self._light(seat, row, _CHEATS, [])
            case events.RuleEnded(seat=seat, row=row):
                if self.spotlight and self.spotlight.pawn != self.roster.pawns[seat]:
                    self._light(seat, row, _APPLIES, [])  # All has been round the others.
                self.lit_row = None
                self.spotlight = self.spotlight and replace(self.spotlight, lit=frozenset())
            case events.RuleRemoved():
                title = self.roster.language.say("The oldest rule leaves the table")
                self.spotlight, self.lit_row = Spotlight(title, rule=event.rule), None

    def show_opening(self, event: events.OpeningRolled, index: int) -> None:
        """One of its rounds of rolls."""
        roster, rolls, say = self.roster, event.rounds[index], self.roster.language.say
        if index + 1 < len(event.rounds):
            title = say("Who starts? A tie: those players roll again.")
        elif event.first == roster.you:
            title = say("Highest roll starts: you!")
        else:
            title = say("Highest roll starts: {name}", name=roster.names[event.first])
        best = max(face for _, face in rolls)
        self.spotlight = Spotlight(title, dice=tuple((roster.pawns[s], f, f == best) for s, f in rolls))

    def arrive(self, update: Update) -> None:
        is_new_round = update.view.round != self.update.view.round
        self.update, self.position, self.busy = update, ShownPosition.of(update), False
        self.attempt, self.won = None, False
        if self.rerunning:
            self.rerunning, (self.spotlight, self.chain) = False, self._before_rerun
        # Someone who only watches has no decision to stop at.
        if self.awaits_reader or (is_new_round and not update.seats):
            self.skipping = False
        # A rule stays lit while it waits for an answer.
        self.lit_row = None if update.view.run is None else update.view.run.row

    def _spotlight_for_turn(self, seat: int) -> Spotlight | None:
        """A bot's turn is too short for the empty draft, which would only flash between its rules."""
        roster, update = self.roster, self.update
        if self._is_new_rule and self.spotlight and seat not in update.seats:
            return self.spotlight  # It stays to be read.
        if not update.seats or update.players[seat].is_person:
            return None
        return Spotlight(
            roster.language.say("{name} is playing.", name=roster.names[seat]), roster.pawns[seat]
        )

    def _light(
        self, seat: int, row: int, titles: tuple[str, str], lit: list[int], *, is_new: bool = False
    ) -> None:
        roster, (yours, theirs) = self.roster, titles
        template = yours if seat == roster.you else theirs
        title = roster.language.say(template, name=roster.names[seat], number=row + 1)
        self.spotlight = Spotlight(title, roster.pawns[seat], self.position.rules[row], frozenset(lit))
        self.lit_row, self._is_new_rule = row, is_new


def _places_in(rule: Rule, column: Column) -> list[int]:
    return [place for place, laid in enumerate(rule.laid) if laid.column is column]


def _places_of_effect(rule: Rule, effect: int) -> list[int]:
    """An effect's card, and the x2 and All cards under it."""
    first = rule.effects[effect].place
    later = (place for place in _places_in(rule, rule.laid[first].column) if place > first)
    return [first, *takewhile(lambda place: rule.laid[place].half in MODIFIERS, later)]
