"""The result of a game: who won, everyone's rank, and who made each rule."""

from typing import NamedTuple

from core.bots.coach import Review
from core.view import View
from core.words.grammar import listed
from core.words.language import Language
from net.messages.notices import Update
from net.presenter import review_words
from net.presenter.hindsight import Invention
from net.presenter.roster import Roster


class Place(NamedTuple):
    seat: int
    pawn: int
    name: str
    #: From 1. Those who tie share a rank, and the next is left out.
    rank: int
    #: What the rank goes by.
    standing: str
    #: All of it, to be read aloud.
    description: str


def title(update: Update, roster: Roster) -> str:
    winner, say = update.view.winner, roster.language.say
    if not update.over:
        return say("The game so far")
    if winner is None:
        return say("The game stops here, with no winner")
    if winner == roster.you:
        return say("You win!")
    return say("{name} wins!", name=roster.names[winner])


def facts(language: Language, view: View, *, whole: bool, is_inherited: bool = False, given: int = 0) -> str:
    """`whole` is False if a part of the game was missed. An inherited record lacks the lost host's part.

    `given` rules were on the table from the start.
    """
    told = [
        language.plural("{n} round played.", "{n} rounds played.", view.round),
        language.plural("{n} rule invented.", "{n} rules invented.", view.rules_made - given),
    ]
    if is_inherited:
        told.append(language.say("Reviewed from the change of host."))
    elif not whole:
        told.append(language.say("This computer saw only part of the game."))
    return " ".join(told)


def ranking(view: View, roster: Roster) -> list[Place]:
    """The winner first, then by floor, then by tokens."""
    board, language, say = view.settings.board, roster.language, roster.language.say
    floors = [board.height(square) for square in view.squares]
    scores = list(zip(floors, view.tokens, strict=True))
    places = []
    for seat, (floor, tokens) in enumerate(scores):
        rank = 1 + sum(other > scores[seat] for other in scores)
        name = roster.label(seat)
        if seat == roster.you and name == roster.names[seat]:
            name = say("{name} (you)", name=name)
        purse = language.plural("{n} token", "{n} tokens", tokens)
        upstairs = say("floor {number}, {tokens}", number=floor + 1, tokens=purse)
        standing = say("at the finish") if seat == view.winner else upstairs
        place = say("{nth} place", nth=language.grammar.ordinal(rank))
        place = say("tied for {place}", place=place) if scores.count(scores[seat]) > 1 else place
        description = say("{name}: {place}, {standing}.", name=name, place=place, standing=standing)
        places.append(Place(seat, roster.pawns[seat], name, rank, standing, description))
    return sorted(places, key=lambda place: place.rank)


def rule_record(invention: Invention, review: Review | None, roster: Roster) -> str:
    """Who made a rule and, once the review is there, what came of it."""
    rule, say, told = invention.rule, roster.language.say, []
    if rule.author is not None:
        told.append(say("By {name}.", name=roster.at(invention.step or 0).name(rule.author)))
    if helpers := dict.fromkeys(roster.at(step).name(seat) for step, seat in invention.additions):
        names = listed(roster.language, list(helpers))
        told.append(say("Added to by {names}, with Plus.", names=names))
    if review is not None:
        told += review_words.consequences(rule, review, roster)
    return " ".join(told)
