"""The end of a game: who won, everyone's rank, the evening's score, and Rematch."""

from core.words.language import Language
from net.messages.notices import Lobby
from net.presenter import attendance, ending
from net.presenter.ending import Place
from net.presenter.lobby import score_lines
from net.presenter.presenter import Presenter
from net.web.page.frame import status_line
from net.web.page.parts import Page, Part, button, group, heading, image, text
from net.web.page.pictures import pawn
from net.web.page.taps import Taps


def result(presenter: Presenter, taps: Taps) -> Page:
    language, lobby = presenter.language, presenter.client.lobby
    update, roster = presenter.display.update, presenter.display.roster
    winner = update.view.winner
    body = group(
        "paper result",
        None if winner is None else group("winner", image("crown"), pawn(roster.pawns[winner])),
        heading(ending.title(update, roster)),
        text(ending.facts(language, update.view, whole=True), "soft"),
        group("places", *map(_place, ending.ranking(update.view, roster))),
        evening(language, lobby) if lobby else None,
        status_line(presenter.remark) if presenter.remark.text else None,
    )
    if not update.seats:
        return Page(body, [])
    has_asked = set(update.seats) <= set(update.wishes)
    rematch = None if has_asked else taps.add("rematch", presenter.ask_for_rematch)
    return Page(body, [button(attendance.rematch_label(language, update), rematch, look="gold", final=True)])


def evening(language: Language, lobby: Lobby) -> Part | None:
    scores = [group("score", pawn(line.pawn), text(line.text)) for line in score_lines(language, lobby)]
    return group("evening", text(language.say("This evening"), "caption"), *scores) if scores else None


def _place(place: Place) -> Part:
    return group(
        "ranked first" if place.rank == 1 else "ranked",
        text(str(place.rank), "rank"),
        pawn(place.pawn),
        group("gist", text(place.name, "name"), text(place.standing, "soft")),
        label=place.description,
    )
