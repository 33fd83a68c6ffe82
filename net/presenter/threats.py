"""The mark on whoever is about to win, and why."""

from collections.abc import Generator, Iterable
from typing import NamedTuple

from core.bits import members
from core.bots.threats import LIKELY, Threat, threat
from core.moves import Kind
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
    label: str
    why: str


def win_marks(view: View, voice: Voice, seats: Iterable[int]) -> Generator[None, None, dict[int, WinMark]]:
    """By seat, in short steps."""
    marks = {}
    for seat in seats:
        found = yield from threat(view, seat)
        if found is not None and found.chance >= LIKELY:
            marks[seat] = _mark(found, view, voice)
    return marks


def _mark(found: Threat, view: View, voice: Voice) -> WinMark:
    sure, say = found.chance == 1, voice.language.say
    why = [voice.tells(found.seat, _CLAIMS[sure, found.this_turn]), *_how(found, view, voice)]
    return WinMark(sure, say("about to win") if sure else say("likely to win"), " ".join(why))


def _how(found: Threat, view: View, voice: Voice) -> list[str]:
    language, say, lines = voice.language, voice.language.say, []
    if found.move.kind in _OPENINGS:
        lines.append(say(_OPENINGS[found.move.kind]))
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
