"""Each event as a line of the log: who did what, and why."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from core import events
from core.actions import NOTICED_KINDS
from core.board import Board
from core.cards import Half
from core.columns import Column
from core.events import Event, TokenCause
from core.listening import is_automatic
from core.rule import Rule
from core.words.actions import action_predicate, quoted_action
from core.words.conditions import causes, conditions_in
from core.words.deeds import Deed, deed_of, merged, predicate
from core.words.grammar import listed, quoted
from core.words.language import marked
from core.words.rules import rule_summary
from core.words.voice import Voice
from net.messages.events import AnyEvent, BotIntent, TableEvent
from net.presenter.table_events import table_line


class Line(NamedTuple):
    #: Whom the line is about.
    seat: int | None
    text: str
    #: It is the narrator's previous line, grown longer.
    replaces_last: bool = False
    heading: bool = False


@dataclass(slots=True)
class _Application:
    """The rule being applied."""

    row: int
    rule: Rule
    #: The index in `Rule.effects` of the card that is acting; -1 while UNLESS is offered.
    effect: int = -1


@dataclass(slots=True)
class _OpenLine:
    """The last line, for as long as it can grow."""

    seat: int
    deeds: list[Deed] = field(default_factory=list)
    #: It began by saying what triggered the rule, and must go on saying so.
    gives_cause: bool = False


class Narrator:
    """Give `tell` every event in order. `rules` is the table before them, and is kept up to date."""

    def __init__(self, board: Board, voice: Voice, rules: Sequence[Rule]) -> None:
        self.voice, self._language = voice, voice.language
        self.rules = rules
        self._board = board
        self._applying: _Application | None = None
        self._line: _OpenLine | None = None

    def interrupt(self) -> None:
        """Call this after adding a line of your own to the log, so that the next one does not replace it."""
        self._line = None

    def tell(self, event: AnyEvent) -> Line | None:
        if isinstance(event, BotIntent) and self._in_mid_move():
            return None  # Whether it climbs or not, the line is about to show.
        if isinstance(event, TableEvent):
            self._line = None
            return Line(*table_line(event, self.voice))
        match event:
            case events.CardResolving():
                self._next_card(event)
            case events.RuleEnded():
                self._applying = self._line = None
            case events.FellShort(half=Half.ACTION):
                pass  # The verdict has said it.
            case events.Declared() if is_automatic(self.rules[event.row]):
                self._line = None  # The table has said what it spotted.
            case events.RuleApplied():
                return self._rule_applied(event)
            case events.Judged():
                return self._judged(event)
            case _ if deed := deed_of(event):
                return self._deed(deed)
            case _:
                self._line = None
                return self._announce(event)
        return None

    def _in_mid_move(self) -> bool:
        deeds = self._line.deeds if self._line else []
        return bool(deeds) and isinstance(deeds[-1], events.Rolled | events.Walked | events.Climbed)

    def _rule_applied(self, event: events.RuleApplied) -> Line:
        self._applying = _Application(event.row, self.rules[event.row])
        self._line = _OpenLine(event.seat, gives_cause=True)
        template = marked("[triggers|trigger] rule {number} ({cause})")
        cause = causes(self._language, self.rules[event.row].laid, Column.IF)
        return self._plain(event.seat, template, number=event.row + 1, cause=cause)

    def _next_card(self, event: events.CardResolving) -> None:
        self._applying = _Application(event.row, self.rules[event.row], event.effect)
        if self._line and self._line.deeds:
            self._line = None

    def _deed(self, deed: Deed) -> Line | None:
        line = self._line
        if line is None or line.seat != deed.seat or not self._continues(line, deed):
            line = None
        if isinstance(deed, events.Walked) and not self._tells_walk(line):
            return None
        replaces_last = line is not None
        line = self._line = line or _OpenLine(deed.seat)
        line.deeds = merged([*line.deeds, deed])
        subject = self.voice.subject(deed.seat)
        clause = subject.does_all(
            [predicate(each, self._board, self.voice, subject.form) for each in line.deeds]
        )
        return Line(deed.seat, self._in_context(deed.seat, clause, line), replaces_last)

    def _continues(self, line: _OpenLine, deed: Deed) -> bool:
        """A card of a rule is one line. Outside a rule, so is a whole move, or a run of draws."""
        if self._applying or not line.deeds:
            return True
        if isinstance(deed, events.TokensChanged):
            return deed.cause is TokenCause.LADDER
        return isinstance(deed, events.Climbed | events.Landed) or len(merged([line.deeds[-1], deed])) == 1

    def _tells_walk(self, line: _OpenLine | None) -> bool:
        """The turn's roll says how far the pawn goes; the steps after a climb would only confuse."""
        climbed = line is not None and any(isinstance(deed, events.Climbed) for deed in line.deeds)
        return self._applying is not None and not climbed

    def _in_context(self, seat: int, clause: str, line: _OpenLine | None) -> str:
        if self._applying is None:
            return self.voice.sentence(seat, clause)
        row, rule = self._applying.row, self._applying.rule
        if self._applying.effect >= rule.else_from:
            return self._language.say("Rule {number}, ELSE: {clause}.", number=row + 1, clause=clause)
        if line and line.gives_cause:
            template = marked("Rule {number} ({cause}): {clause}.")
            cause = causes(self._language, rule.laid, Column.IF)
            return self._language.say(template, number=row + 1, cause=cause, clause=clause)
        return self._under_rule(row, clause)

    def _judged(self, event: events.Judged) -> Line:
        rule = self.rules[event.row]
        if self._applying and self._applying.effect >= 0:
            cards = [rule.laid[rule.effects[self._applying.effect].place]]
        else:
            cards = conditions_in(rule.laid, Column.UNLESS)
        titles = [quoted_action(self._language, each.action) for each in cards if each.action]
        actions = listed(self._language, titles or [""])
        if event.done:
            template = marked("[manages|manage] the Action {actions}")
        elif all(each.action.kind in NOTICED_KINDS for each in cards if each.action):
            template = marked("[has|have] not done the Action {actions}")
        else:
            template = marked("[fails|fail] the Action {actions}")
        line = self._line if self._line and self._line.seat == event.seat else None
        self._line = None
        clause = self.voice.clause(event.seat, template, actions=actions).rstrip()
        return Line(event.seat, self._in_context(event.seat, clause, line), line is not None)

    def _announce(self, event: Event) -> Line:
        match event:
            case events.OpeningRolled():
                return self._opening(event)
            case events.TurnStarted():
                self._applying = None
                return Line(event.seat, self._turn(event), heading=True)
            case events.Reshuffled():
                return Line(None, self._language.say("The discard pile is shuffled to make a new deck."))
            case events.RuleCreated() | events.RuleExtended():
                return self._rule_laid(event)
            case events.RuleRemoved():
                return self._rule_removed(event)
            case events.Cheated():
                template = marked("[plays|play] Cheat to ignore rule {number} this turn")
                return self._plain(event.seat, template, number=event.row + 1)
            case events.Declared():
                return self._declared(event)
            case events.Excused():
                template = marked("[gets|get] off thanks to UNLESS ({cause})")
                cause = causes(self._language, self.rules[event.row].laid, Column.UNLESS)
                return self._got_off(event.seat, event.row, template, cause=cause)
            case events.Spared():
                return self._got_off(event.seat, event.row, marked("[gets|get] off thanks to Cheat"))
            case events.Won():
                self._applying = None
                template = marked("[reaches|reach] the finish and [wins|win] the game")
                return self._plain(event.seat, template)._replace(heading=True)
        raise TypeError(f"no wording for {type(event).__name__}")

    def _opening(self, event: events.OpeningRolled) -> Line:
        say, name, sentences = self._language.say, self.voice.name, list[str]()
        for rolls in event.rounds:
            template = marked("Tie-break: {scores}.") if sentences else marked("Opening roll: {scores}.")
            scores = [say("{face} for {name}", face=face, name=name(seat)) for seat, face in rolls]
            sentences.append(say(template, scores=listed(self._language, scores)))
        sentences.append(self.voice.tells(event.first, marked("[goes|go] first")))
        return Line(event.first, " ".join(sentences))

    def _turn(self, event: events.TurnStarted) -> str:
        if event.seat == self.voice.you:
            return self._language.say("Your turn (round {round})", round=event.round)
        name = self.voice.names[event.seat]
        return self._language.say("{name}’s turn (round {round})", name=name, round=event.round)

    def _rule_laid(self, event: events.RuleCreated | events.RuleExtended) -> Line:
        self.rules = (*self.rules[: event.row], event.rule, *self.rules[event.row + 1 :])
        if isinstance(event, events.RuleCreated):
            template = marked("[makes|make] rule {number}: {summary}")
        else:
            template = marked("[plays|play] Plus on rule {number}: {summary}")
        return self._plain(event.seat, template, number=event.row + 1, summary=self._summary(event.rule))

    def _rule_removed(self, event: events.RuleRemoved) -> Line:
        self.rules = tuple(self.rules[1:])
        if event.lapsed:
            template = marked("The game is stuck, so the oldest rule goes: {summary}.")
        else:
            template = marked("The table is full, so the oldest rule goes: {summary}.")
        return Line(None, self._language.say(template, summary=self._summary(event.rule)))

    def _declared(self, event: events.Declared) -> Line:
        subject = self.voice.subject(event.seat)
        cards = conditions_in(self.rules[event.row].laid, Column.IF)
        done = [action_predicate(self._language, each.action, subject.form) for each in cards if each.action]
        clause = subject.does_all(done)
        return Line(event.seat, self.voice.sentence(event.seat, clause))

    def _plain(self, seat: int, template: str, **values: object) -> Line:
        return Line(seat, self.voice.tells(seat, template, **values))

    def _got_off(self, seat: int, row: int, template: str, **values: object) -> Line:
        return Line(seat, self._under_rule(row, self.voice.clause(seat, template, **values)))

    def _under_rule(self, row: int, clause: str) -> str:
        return self._language.say("Rule {number}: {clause}.", number=row + 1, clause=clause)

    def _summary(self, rule: Rule) -> str:
        return quoted(self._language, rule_summary(self._language, rule.laid).removesuffix("."))
