"""The game's log, turn by turn, with the chat among its lines. It is kept as events, for any language."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import islice
from typing import Any, NamedTuple

from core import events
from core.rule import Rule
from core.view import events_for
from net.messages.events import AnyEvent, SeatGiven
from net.messages.notices import Chat, Update
from net.presenter.hosts import begins_at_new_host
from net.presenter.narrator import Line, Narrator
from net.presenter.roster import Roster, speaker
from net.presenter.shown_position import rules_before
from net.presenter.table_events import reaction_line
from net.storage.saves import Record

#: As many as in the longest game of six bots.
_TURNS_KEPT = 3000

Entry = AnyEvent | Chat


class LogLine(NamedTuple):
    line: Line
    pawn: int | None
    is_chat: bool = False


@dataclass(eq=False)
class Turn:
    seat: int
    #: The table as it began.
    rules: Sequence[Rule]
    #: None for what comes before the first turn that the log saw begin, or that began at a new host.
    start: events.TurnStarted | None = None
    entries: list[Entry] = field(default_factory=list)
    #: None until they are needed.
    lines: list[LogLine] | None = None
    #: The seats that have been given away since it began, in order.
    given: tuple[SeatGiven, ...] = ()

    @property
    def events(self) -> list[AnyEvent]:
        return [entry for entry in self.entries if not isinstance(entry, Chat)]


class Log:
    def __init__(self, first: Update, roster: Roster) -> None:
        self._update, self._roster = first, roster
        self.turns = [Turn(first.view.active, first.view.rules)]
        #: Whether the first turn lacks its beginning.
        self.is_cut = False
        self.retell(roster)

    @property
    def latest_run(self) -> list[Turn]:
        """The turns since a lost host was last replaced. Earlier ones may not lead to this position."""
        first = next((at for at in reversed(range(len(self.turns))) if self.turns[at].start is None), 0)
        return self.turns[first:]

    def restart(self, update: Update) -> None:
        """A fresh update's events are the recent past. What led up to them stays, and so does the chat.

        `retell` comes next.
        """
        same_game, self._update = update.game == self._update.game, update
        head, *turns = self._in_turns(update.events, update.view.rules, update.view.active)
        run = self.latest_run if same_game else []
        starts, earlier = [turn.start for turn in run], self.turns[: len(self.turns) - len(run)]
        if turns and turns[0].start in starts:
            kept = earlier + run[: starts.index(turns[0].start)]
        elif earlier and begins_at_new_host(update.events):
            kept, turns = earlier, [head, *turns]
        else:
            opens = any(isinstance(event, events.OpeningRolled) for event in head.entries)
            kept, self.is_cut = [], update.moves > 0 and not opens
            turns.insert(0, head)
        again = {turn.start: turn for turn in turns if same_game and turn.start}
        for old in reversed(self.turns[len(kept) :]):
            new = again.get(old.start, turns[0]) if old.start else turns[0]
            _keep_chat(old, new)
        self.turns = kept + turns

    def recall(self, record: Record) -> None:
        """Fill in the beginning of a game that was resumed, as the reader's seats saw it."""
        if not self.is_cut or len(self.turns) < 2 or record.header.game != self._update.game:
            return
        first, past = self.turns[1], record.recent_events(len(record))
        if first.start in past:
            earlier: Any = past[: past.index(first.start)]
            seen = events_for(earlier, self._update.seats)
            turns = self._in_turns(seen, first.rules, self.turns[0].seat)
            _keep_chat(self.turns[0], turns[-1])
            self.turns[:1], self.is_cut = turns, False
            self._find_seats_given()

    def retell(self, roster: Roster) -> None:
        """In these words from now on, and from the start."""
        self._roster = roster
        for turn in self.turns:
            turn.lines = None
        self._find_seats_given()
        self._narrator = self._narrate(self.turns[-1])

    def tell(self, entry: Entry, roster: Roster) -> LogLine | None:
        self._roster = self._narrator.voice = roster
        turn = self.turns[-1]
        if not isinstance(entry, events.TurnStarted):
            return self._add(entry, turn)
        dropped = _drop_passing(self.lines_of(turn))
        self.turns.append(Turn(entry.seat, self._narrator.rules, entry, lines=[]))
        del self.turns[:-_TURNS_KEPT]
        heading = self._add(entry, self.turns[-1])
        return heading and heading._replace(line=heading.line._replace(replaces_last=dropped))

    def lines_of(self, turn: Turn) -> list[LogLine]:
        if turn.lines is None:
            self._narrate(turn)
        return turn.lines or []

    def last_lines(self, count: int) -> list[LogLine]:
        """Only the turns that they come from are put into words."""
        newest_first: Iterator[LogLine] = (
            told for turn in reversed(self.turns) for told in reversed(self.lines_of(turn))
        )
        return list(islice(newest_first, count))[::-1]

    def _in_turns(self, past: Sequence[AnyEvent], rules: Sequence[Rule], active: int) -> list[Turn]:
        """`rules` and `active` are as these events left them. The first turn has no start."""
        turns = [Turn(active, rules)]
        for event in past:
            if isinstance(event, events.TurnStarted):
                turns.append(Turn(event.seat, rules, event))
            turns[-1].entries.append(event)
        for turn in reversed(turns):
            rules = turn.rules = rules_before(rules, turn.events)
        if len(turns) > 1:
            turns[0].seat = (turns[1].seat - 1) % len(self._update.players)
        return turns

    def _add(self, entry: Entry, turn: Turn) -> LogLine | None:
        turn.entries.append(entry)
        if isinstance(entry, SeatGiven):
            self._find_seats_given()
        return self._word(entry, turn, self._narrator)

    def _find_seats_given(self) -> None:
        given: tuple[SeatGiven, ...] = ()
        for turn in reversed(self.turns):
            turn.given = given = (*(each for each in turn.entries if isinstance(each, SeatGiven)), *given)

    def _narrate(self, turn: Turn) -> Narrator:
        to_come = turn.given
        narrator = Narrator(self._update.view.settings.board, self._roster.before(to_come), turn.rules)
        turn.lines = []
        for entry in turn.entries:
            if isinstance(entry, SeatGiven):
                to_come = to_come[1:]
                narrator.voice = self._roster.before(to_come)
            self._word(entry, turn, narrator)
        if turn is not self.turns[-1]:
            _drop_passing(turn.lines)
        return narrator

    def _word(self, entry: Entry, turn: Turn, narrator: Narrator) -> LogLine | None:
        roster, lines = self._roster, turn.lines
        assert lines is not None
        if isinstance(entry, Chat):
            narrator.interrupt()
            told = LogLine(Line(None, _spoken(entry, roster)), entry.pawn, is_chat=True)
        elif line := narrator.tell(entry):
            known = line.seat is not None and line.seat < len(roster.pawns)
            told = LogLine(line, roster.pawns[line.seat or 0] if known else None)
        else:
            return None
        if told.line.replaces_last:
            lines.pop()
        elif _drop_passing(lines):
            told = told._replace(line=told.line._replace(replaces_last=True))
        lines.append(told)
        return told


def _drop_passing(lines: list[LogLine]) -> bool:
    if passing := bool(lines) and lines[-1].line.passing:
        lines.pop()
    return passing


def _keep_chat(old: Turn, new: Turn) -> None:
    """Where it was if the turn is the same, and otherwise at the top, so as not to seem new."""
    if old.start and old.events == new.events:
        new.entries = old.entries
    else:
        top = 1 if new.start else 0
        new.entries[top:top] = [entry for entry in old.entries if isinstance(entry, Chat)]


def _spoken(chat: Chat, roster: Roster) -> str:
    language, name = roster.language, speaker(roster.language, chat)
    you = roster.you
    is_yours = you is not None and (chat.pawn, name) == (roster.pawns[you], roster.names[you])
    if chat.reaction:
        return reaction_line(language, chat.reaction, None if is_yours else name)
    if is_yours:
        return language.say("You: “{text}”", text=chat.text)
    if chat.seat is not None:
        return language.say("{name}: “{text}”", name=name, text=chat.text)
    return language.say("{name} (watching): “{text}”", name=name, text=chat.text)
