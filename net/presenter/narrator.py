"""Each event as a line of the log: who did what, and why."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from core import events
from core.actions import NOTICED_KINDS
from core.board import Board
from core.bots.intent import Aim
from core.cards import Half
from core.columns import Column
from core.events import Event, TokenCause
from core.listening import is_automatic
from core.rule import Rule
from core.words.actions import action_predicate, quoted_action
from core.words.conditions import causes, conditions_in
from core.words.deeds import Deed, Handled, Thwarted, deed_of, merged, predicate
from core.words.grammar import in_order, listed, quoted
from core.words.language import marked
from core.words.rules import rule_summary
from core.words.voice import Voice
from net.messages import events as table
from net.messages.events import AnyEvent, TableEvent
from net.presenter.table_events import table_line

#: Any other aim is plain from the line that follows.
_HIDDEN_AIMS = (Aim.TRAP, Aim.SLOW, Aim.EVICT)
#: A rule's next card joins a line that has fewer.
_DEEDS_IN_A_LINE = 3


class Line(NamedTuple):
    #: Whom the line is about.
    seat: int | None
    text: str
    #: It is the narrator's previous line, grown longer.
    replaces_last: bool = False
    heading: bool = False
    #: Worth saying as it happens, but not keeping: the next line takes its place.
    passing: bool = False
    #: It tells of something that another player did to the reader.
    to_you: bool = False


@dataclass(slots=True)
class _Application:
    """The rule being applied."""

    row: int
    rule: Rule
    #: Who set it off, and whom its card is acting on.
    by: int
    seat: int
    #: The index in `Rule.effects` of the card that is acting; -1 while UNLESS is offered.
    effect: int = -1


@dataclass(slots=True)
class _OpenLine:
    """The last line, for as long as it can grow."""

    seat: int
    deeds: list[Deed] = field(default_factory=list)
    #: It began by saying what triggered the rule, and must go on saying so.
    gives_cause: bool = False
    spans_cards: bool = False


class Narrator:
    """Give `tell` every event in order. `rules` is the table before them, and is kept up to date."""

    def __init__(self, board: Board, voice: Voice, rules: Sequence[Rule]) -> None:
        self.voice, self._language = voice, voice.language
        self.rules = rules
        self._board = board
        self._applying: _Application | None = None
        self._line: _OpenLine | None = None
        #: The reasons that bots have given this turn.
        self._intents: set[table.BotIntent] = set()
        #: The seats that the log has seen go to a stand-in this turn.
        self._taken_over: set[int] = set()
        #: A bot has just said or shown what the table may now spot.
        self._bot_spoke = False

    def interrupt(self) -> None:
        """Call this after adding a line of your own to the log, so that the next one does not replace it."""
        self._line = None

    def tell(self, event: AnyEvent) -> Line | None:
        if isinstance(event, TableEvent):
            return self._at_the_table(event)
        self._bot_spoke = False
        match event:
            case events.CardResolving():
                self._next_card(event)
            case events.RuleEnded():
                self._applying = self._line = None
            case events.Reshuffled() if self._applying:
                pass  # It would cut the rule's line in two.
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

    def _at_the_table(self, event: TableEvent) -> Line | None:
        passing = isinstance(event, table.ChallengeSet | table.VoteOpened)
        match event:
            case table.BotIntent():
                is_news = event.intent.aim in _HIDDEN_AIMS and event not in self._intents
                if not is_news or self._applying or self._in_mid_move():
                    return None
                self._intents.add(event)
            case table.BotRemarked() | table.BotReacted():
                self._bot_spoke, passing = True, isinstance(event, table.BotRemarked) and not event.word
            case table.CoinTossed():
                passing = self._applying is not None and event.seat != self.voice.you  # The verdict follows.
            case table.Noticed():
                passing = self._bot_spoke
            case table.SeatTakenOver():
                self._taken_over.add(event.seat)
            case table.PlayedFor() if event.seat in self._taken_over:
                return None
        self._line = None
        return Line(*table_line(event, self.voice), passing=passing)

    def _in_mid_move(self) -> bool:
        deeds = self._line.deeds if self._line else []
        return bool(deeds) and isinstance(deeds[-1], events.Rolled | events.Walked | events.Climbed)

    def _rule_applied(self, event: events.RuleApplied) -> Line:
        self._applying = _Application(event.row, self.rules[event.row], event.seat, event.seat)
        self._line = _OpenLine(event.seat, gives_cause=True)
        template = marked("[triggers|trigger] rule {number} ({cause})")
        cause = causes(self._language, self.rules[event.row].laid, Column.IF)
        return self._plain(event.seat, template, number=event.row + 1, cause=cause)

    def _next_card(self, event: events.CardResolving) -> None:
        rule, deeds = self.rules[event.row], self._line.deeds if self._line else []
        by = self._applying.by if self._applying else event.seat
        self._applying = _Application(event.row, rule, by, event.seat, event.effect)
        if deeds and (event.effect == rule.else_from or len(deeds) >= _DEEDS_IN_A_LINE or _climbs(deeds)):
            self._line = None
        elif self._line:
            self._line.spans_cards = bool(deeds)

    def _deed(self, deed: Deed) -> Line | None:
        line = self._line
        if self._applying and isinstance(deed, events.TokensChanged) and deed.cause is TokenCause.DUMPED:
            deed = Thwarted(self._applying.seat, deed.seat, -deed.change)
        if line is None or line.seat != deed.seat or not self._continues(line, deed):
            line = None
        if isinstance(deed, events.Walked) and not self._tells_walk(line):
            return None
        replaces_last = line is not None
        line = self._line = line or _OpenLine(deed.seat)
        line.deeds = merged([*line.deeds, deed])
        subject = self.voice.subject(deed.seat)
        done = [predicate(each, self._board, self.voice, subject.form) for each in line.deeds]
        joined = in_order if line.spans_cards else listed
        clause = joined(self._language, [subject.does(each, again=at > 0) for at, each in enumerate(done)])
        text = self._in_context(deed.seat, clause, line)
        return Line(deed.seat, text, replaces_last, passing=self._is_idle(line), to_you=self._hits_you(line))

    def _is_idle(self, line: _OpenLine) -> bool:
        """The turn's own draw, or a rule that does nothing to somebody else and has no ELSE to explain."""
        if self._applying is None:
            return all(isinstance(deed, Handled) and deed.half is Half.DRAW for deed in line.deeds)
        rule, effect = self._applying.rule, self._applying.effect
        needs_a_reason = line.seat == self.voice.you or effect < rule.else_from < len(rule.effects)
        if line.seat == self._applying.by and needs_a_reason:
            return False
        return all(isinstance(deed, events.FellShort) for deed in line.deeds)

    def _hits_you(self, line: _OpenLine) -> bool:
        you = self.voice.you
        if you is None or self._applying is None or self._applying.by == you or self._is_idle(line):
            return False
        others = (deed.other for deed in line.deeds if isinstance(deed, Handled | Thwarted))
        return you in (line.seat, *others)

    def _continues(self, line: _OpenLine, deed: Deed) -> bool:
        """A rule's cards share a line. Outside a rule, so does a whole move, or a run of like deeds."""
        if self._applying or not line.deeds or len(merged([line.deeds[-1], deed])) == 1:
            return True
        if isinstance(deed, events.TokensChanged):
            return deed.cause is TokenCause.LADDER
        return isinstance(deed, events.Climbed | events.Landed)

    def _tells_walk(self, line: _OpenLine | None) -> bool:
        """The turn's roll says how far the pawn goes; the steps after a climb would only confuse."""
        return self._applying is not None and not (line and _climbs(line.deeds))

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
        line = self._line if self._line and self._line.seat == event.seat and not self._line.deeds else None
        self._line = None
        clause = self.voice.clause(event.seat, template, actions=actions).rstrip()
        return Line(event.seat, self._in_context(event.seat, clause, line), line is not None)

    def _announce(self, event: Event) -> Line:
        match event:
            case events.OpeningRolled():
                return self._opening(event)
            case events.TurnStarted():
                self._applying, self._intents, self._taken_over = None, set(), set()
                return Line(event.seat, self._turn(event), heading=True)
            case events.Reshuffled():
                text = self._language.say("The discard pile is shuffled to make a new deck.")
                return Line(None, text, passing=True)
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


def _climbs(deeds: Sequence[Deed]) -> bool:
    return any(isinstance(deed, events.Climbed) for deed in deeds)
