"""The menu, and the pages that it leads to."""

from functools import partial

from net.messages.requests import Stop
from net.presenter import pause, seat_changes
from net.presenter.attendance import stop_prompt
from net.presenter.offer import Choice
from net.web.page import welcome
from net.web.page.call import call
from net.web.page.frame import Frame, choice_button, confirming, inner_frame
from net.web.page.game import Game
from net.web.page.lobby import speaking
from net.web.page.parts import Part, button, glyph, group
from net.web.page.taps import Taps
from net.web.page.visit import Inner, Visit


def opener(visit: Visit, taps: Taps) -> Part:
    return button(
        "", visit.opening(taps, frame), glyph("menu"), look="round", name=visit.language.say("Menu")
    )


def frame(visit: Visit, taps: Taps) -> Frame:
    language, say, client, game = visit.language, visit.language.say, visit.client, visit.game
    assert client is not None

    def entry(label: str, picture: str, inner: Inner) -> Part:
        return button(label, visit.opening(taps, inner), glyph(picture), look="tile")

    seats = () if client.latest is None or client.latest.over else client.latest.seats
    choices = [pause.pausing(game.presenter)] if game else []
    choices += [each for seat in seats for each in seat_changes.choices_for(language, client, seat)]
    if has_wished := client.latest is not None and not set(seats).isdisjoint(client.latest.wishes):
        choices.append(Choice(say("Play on"), Stop(agree=False), "play", say("You had asked to stop.")))
    body = group(
        "column",
        *(choice_button(taps, choice, visit.choose, "tile") for choice in choices if choice),
        button(say("Chime when I am asked"), "chime", glyph("bolt"), look="tile toggle") | {"kind": "chime"},
        welcome.language_switch(language, partial(speaking, visit, taps)),
        entry(say("Stop with no winner…"), "flag", _stopping) if seats and not has_wished else None,
        entry(say("Leave the table…"), "left", _leaving),
    )
    close = visit.opening(taps, None)
    if game and seats and call(game.presenter):
        back = button(
            say("Go and play"), taps.add("go and play", partial(_go_and_play, visit, game)), look="gold"
        )
    else:
        back = button(say("Back to the game") if game else say("Back to the table"), close, look="gold")
    return inner_frame(language, say("Menu"), body, close, back)


def _go_and_play(visit: Visit, game: Game) -> None:
    visit.inner = None
    game.show("hand")


def _stopping(visit: Visit, taps: Taps) -> Frame:
    prompt = stop_prompt(visit.language)
    stop, go_on = prompt.choices
    return _confirming(
        visit, taps, prompt.title, prompt.note, choice_button(taps, stop, visit.choose, "quiet"), go_on.label
    )


def _leaving(visit: Visit, taps: Taps) -> Frame:
    say, update = visit.language.say, visit.client and visit.client.latest
    leave = button(say("Leave"), taps.add("leave", visit.leave), look="quiet", final=True)
    if update and update.seats and not update.over:
        note = say("The game goes on without you. You can come back to your seat from this page.")
    else:
        note = say("You can join again from this page.")
    return _confirming(visit, taps, say("Leave the table?"), note, leave, say("Stay"))


def _confirming(visit: Visit, taps: Taps, title: str, note: str, yes: Part, no: str) -> Frame:
    stay = button(no, visit.opening(taps, None), look="gold")
    return confirming(visit.language, title, note, visit.opening(taps, frame), yes, stay)
