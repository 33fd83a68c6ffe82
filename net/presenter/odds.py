"""While a rule is drafted: whom their next roll would catch, and where it would send them."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from core.board import Board
from core.bots.odds import Bite, Odds, rule_odds
from core.rule import Rule
from core.view import View
from core.words.grammar import signed
from core.words.language import Language
from core.words.names import square_name
from net.presenter.roster import Roster


class Forecast(NamedTuple):
    pawn: int
    chance: str
    #: Where the rule would send them, in a word or a number.
    shift: str
    details: str
    #: For the board: each square where they would end up, with the faces that lead there.
    marks: dict[int, str]


def forecasts(view: View, rule: Rule, roster: Roster) -> Iterator[Forecast]:
    """Each is worked out when it is asked for."""
    return (_forecast(odds, rule, view.settings.board, roster) for odds in rule_odds(view, rule))


def _forecast(odds: Odds, rule: Rule, board: Board, roster: Roster) -> Forecast:
    language = roster.language
    in_words = {0.0: language.say("never"), 1.0: language.say("always")}
    chance = in_words.get(round(odds.chance, 9), language.say("{count} in 6", count=round(odds.chance * 6)))
    lines = [language.say("{name}: {chance}", name=roster.names[odds.seat], chance=chance)]
    faces: dict[int, list[str]] = {}
    for bite in odds.bites:
        lines.append(_describe(language, bite, board))
        for square in bite.destinations:
            faces.setdefault(square, []).extend([] if bite.face is None else [str(bite.face)])
    marks = {square: ",".join(shown) if len(shown) <= 2 else "" for square, shown in faces.items()}
    shift = _shift(language, odds.bites, rule, board)
    return Forecast(roster.pawns[odds.seat], chance, shift, "\n".join(lines), marks)


def _describe(language: Language, bite: Bite, board: Board) -> str:
    if bite.destinations == (bite.square,):
        where = language.say("the rule does not move the pawn")
    elif len(bite.destinations) == 1:
        where = language.say("ends on {square}", square=square_name(language, board, bite.destinations[0]))
    else:
        where = language.say("the die decides where the pawn ends")
    if bite.face is None:
        return language.say("On drawing: {where}.", where=where)
    return language.say("With a {face}: {where}.", face=bite.face, where=where)


def _shift(language: Language, bites: Sequence[Bite], rule: Rule, board: Board) -> str:
    trips = [(bite.square, end) for bite in bites for end in bite.destinations]
    if any(end == board.finish for _, end in trips):
        return language.say("finish!")
    if any(board.floor_of[end] != board.floor_of[start] for start, end in trips):
        return language.say("upstairs")
    directions = {effect.direction for effect in rule.effects} - {0}
    steps = set()
    for start, end in trips:
        lap = len(board.ring(start))
        ahead = (end - start) % lap
        backward = ahead > lap / 2 if len(directions) > 1 else ahead and directions == {-1}
        steps.add(ahead - lap if backward else ahead)
    if steps <= {0}:
        return language.say("no move") if steps else ""
    if len(steps) == 1:
        return squares_moved(language, steps.pop())
    if min(steps) < 0 < max(steps):
        return language.say("it depends")
    return language.say("goes forward") if max(steps) > 0 else language.say("goes back")


def squares_moved(language: Language, steps: int) -> str:
    template = language.plural("{change} square", "{change} squares", abs(steps))
    return language.fill(template, change=signed(steps))
