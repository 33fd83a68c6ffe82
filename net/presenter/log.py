"""The game's log, with the chat among its lines. It is kept as events, to be told again in any language."""

from collections import deque
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from core import events
from core.rule import Rule
from net.messages.events import AnyEvent
from net.messages.notices import Chat, Update
from net.presenter.narrator import Line, Narrator
from net.presenter.roster import Roster, speaker
from net.presenter.table_events import reaction_line

_ENTRIES_KEPT = 800


class LogLine(NamedTuple):
    line: Line
    pawn: int | None
    is_chat: bool = False


class Log:
    def __init__(self, first: Update, roster: Roster) -> None:
        self._board = first.view.settings.board
        self._narrator = Narrator(self._board, roster, ())
        self._entries: deque[AnyEvent | Chat] = deque(maxlen=_ENTRIES_KEPT)

    def restart(self, update: Update) -> None:
        """A fresh update's events are the recent past. The chat is kept above, so as not to seem new.

        `retell` comes next.
        """
        chat = [entry for entry in self._entries if isinstance(entry, Chat)]
        self._entries = deque([*chat, *update.events], maxlen=_ENTRIES_KEPT)
        self._board, self._narrator.rules = update.view.settings.board, update.view.rules

    def retell(self, roster: Roster) -> list[LogLine]:
        self._narrator = Narrator(self._board, roster, rules_before(self._narrator.rules, self._entries))
        return [told for entry in self._entries if (told := self._word(entry, roster))]

    def tell(self, entry: AnyEvent | Chat, roster: Roster) -> LogLine | None:
        self._narrator.voice = roster
        self._entries.append(entry)
        return self._word(entry, roster)

    def _word(self, entry: AnyEvent | Chat, roster: Roster) -> LogLine | None:
        if isinstance(entry, Chat):
            self._narrator.interrupt()
            return LogLine(Line(None, _spoken(entry, roster)), entry.pawn, is_chat=True)
        if (line := self._narrator.tell(entry)) is None:
            return None
        known = line.seat is not None and line.seat < len(roster.pawns)
        return LogLine(line, roster.pawns[line.seat or 0] if known else None)


def rules_before(rules: Sequence[Rule], since: Sequence[AnyEvent | Chat]) -> list[Rule]:
    """The table as it was before these events."""
    table = list(rules)
    for event in reversed(since):
        if isinstance(event, events.RuleCreated):
            table.pop()
        elif isinstance(event, events.RuleExtended):
            table[event.row] = replace(event.rule, laid=event.rule.laid[: -event.added])
        elif isinstance(event, events.RuleRemoved):
            table.insert(0, event.rule)
    return table


def _spoken(chat: Chat, roster: Roster) -> str:
    language, name = roster.language, speaker(roster.language, chat)
    if chat.reaction:
        return reaction_line(language, chat.reaction, name)
    if chat.seat is not None:
        return language.say("{name}: “{text}”", name=name, text=chat.text)
    return language.say("{name} (watching): “{text}”", name=name, text=chat.text)
