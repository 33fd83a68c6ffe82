"""The mark on whoever is about to win, and why."""

from collections import deque
from collections.abc import Generator, Iterable, Iterator
from typing import NamedTuple

from core.bits import members
from core.bots.threats import LIKELY, Threat, threat
from core.moves import Kind
from core.settings import MAX_PLAYERS
from core.view import View
from core.words.grammar import listed
from core.words.language import marked
from core.words.voice import Voice

#: By whether no luck is needed, and whether the turn in question is the one being played.
_CLAIMS = {
    (True, False): marked("can win next turn whatever the die says, unless stopped"),
    (True, True): marked("can win this turn whatever the die says, unless stopped"),
    (False, False): marked("[has|have] a good chance of winning next turn"),
    (False, True): marked("[has|have] a good chance of winning this turn"),
}
_OPENINGS = {
    Kind.DRAW: marked("It starts with drawing a card."),
    Kind.DISCARD: marked("It starts with discarding a card."),
    Kind.DROP_TOKEN: marked("It starts with giving up a token."),
    Kind.DECLARE: marked("It starts with doing a rule's Action."),
}


class WinMark(NamedTuple):
    sure: bool
    #: It is sure, and no other sure win would come before it.
    first: bool
    #: It is the reader's: good news.
    own: bool
    label: str
    #: Where the label does not fit.
    short_label: str
    why: str


class _Search:
    """One for all the readers of a process, such as a table's phones: whoever has time takes it further."""

    def __init__(self, view: View, seat: int) -> None:
        self.subject = seat, view
        self.found: Threat | None = None
        self.steps = self._run(view, seat)

    def _run(self, view: View, seat: int) -> Iterator[None]:
        self.found = yield from threat(view, seat)


_searches = deque[_Search](maxlen=2 * MAX_PLAYERS)


def _search_for(view: View, seat: int) -> _Search:
    search = next((each for each in _searches if each.subject == (seat, view)), None)
    if search is None:
        _searches.append(search := _Search(view, seat))
    return search


def win_marks(view: View, voice: Voice, seats: Iterable[int]) -> Generator[None, None, dict[int, WinMark]]:
    """By seat, in short steps."""
    threats = []
    for seat in seats:
        search = _search_for(view, seat)
        for _ in search.steps:  # Not `yield from`, which would close it for the other readers too.
            yield
        found = search.found
        if found is not None and found.chance >= LIKELY:
            threats.append(found)
    threats.sort(key=lambda each: (not each.this_turn, (each.seat - view.active - 1) % len(view.squares)))
    first = next((each for each in threats if each.chance == 1), None)
    return {each.seat: _mark(each, view, voice, first=each is first) for each in threats}


def _mark(found: Threat, view: View, voice: Voice, *, first: bool) -> WinMark:
    sure, say = found.chance == 1, voice.language.say
    why = [voice.tells(found.seat, _CLAIMS[sure, found.this_turn]), *_how(found, view, voice)]
    own = found.seat == voice.you
    if not sure:
        label = short_label = say("close to winning")
    elif own:
        label, short_label = say("you can win"), say("can win")
    else:
        label, short_label = (
            say("can win now") if found.this_turn else say("can win next turn"),
            say("can win"),
        )
    return WinMark(sure, first, own, label, short_label, " ".join(why))


def _how(found: Threat, view: View, voice: Voice) -> list[str]:
    language, say, lines = voice.language, voice.language.say, []
    if found.move.kind in _OPENINGS:
        lines.append(say(_OPENINGS[found.move.kind]))
    elif found.move.kind is Kind.APPLY:
        lines.append(say("It starts with rule {number}.", number=found.move.row + 1))
    elif found.faces and found.chance < 1:
        lines.append(say("Winning rolls: {faces}.", faces=listed(language, found.faces)))
    if rows := [row + 1 for row in members(found.rows)]:
        template = language.plural("Rule {numbers} helps.", "Rules {numbers} help.", len(rows))
        lines.append(language.fill(template, numbers=listed(language, rows)))
    elif view.squares[found.seat] in view.settings.board.ladders:
        lines.append(say("The pawn stands on the last ladder."))
    else:
        lines.append(say("The last ladder is within reach, with tokens enough to climb it."))
    return lines
