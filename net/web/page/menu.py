"""The menu, and the pages that it leads to."""

from collections.abc import Callable
from functools import partial

from core.words.language import Language
from net.messages.requests import Stop
from net.presenter import pause, seat_changes
from net.presenter.offer import Choice
from net.web.page import welcome
from net.web.page.call import call
from net.web.page.frame import Frame, choice_button, inner_frame
from net.web.page.lobby import speaking
from net.web.page.parts import Part, button, glyph, group, text
from net.web.page.taps import Taps
from net.web.page.visit import Visit


def opener(language: Language, taps: Taps, open_menu: Callable[[], None]) -> Part:
    return button("", taps.add("menu", open_menu), glyph("menu"), look="round", name=language.say("Menu"))


def frame(visit: Visit, taps: Taps) -> Frame:
    language, say, client, game = visit.language, visit.language.say, visit.client, visit.game
    assert client is not None

    def entry(label: str, picture: str, inner: Callable[[Visit, Taps], Frame]) -> Part:
        return button(label, taps.add(label, partial(visit.open, inner)), glyph(picture), look="tile")

    seats = () if client.latest is None or client.latest.over else client.latest.seats
    choices = [pause.pausing(game.presenter)] if game else []
    choices += [each for seat in seats for each in seat_changes.choices_for(language, client, seat)]
    if has_wished := client.latest is not None and not set(seats).isdisjoint(client.latest.wishes):
        choices.append(Choice(say("Play on"), Stop(agree=False), "play", say("You had asked to stop.")))
    sound = taps.add(f"sound {visit.sound}", lambda: setattr(visit, "sound", not visit.sound))
    body = group(
        "column",
        *(choice_button(taps, choice, visit.choose, "tile") for choice in choices if choice),
        button(say("Chime when I am asked"), sound, glyph("bolt"), look="tile toggle", pressed=visit.sound),
        welcome.language_switch(language, partial(speaking, visit, taps)),
        entry(say("Stop with no winner…"), "flag", _stopping) if seats and not has_wished else None,
        entry(say("Leave the table…"), "left", _leaving),
    )
    close = taps.add("close", partial(visit.open, None))
    label = say("Back to the game") if game else say("Back to the table")
    back = button(
        say("Go and play") if game and seats and call(game.presenter) else label, close, look="gold"
    )
    return inner_frame(language, say("Menu"), body, close, back)


def _stopping(visit: Visit, taps: Taps) -> Frame:
    say = visit.language.say
    stop = choice_button(taps, Choice(say("Stop the game"), Stop()), visit.choose, "quiet")
    note = say("If the others agree, the game ends for everyone, and cannot be continued.")
    return _confirming(visit, taps, say("Stop with no winner?"), note, stop, say("Play on"))


def _leaving(visit: Visit, taps: Taps) -> Frame:
    say, update = visit.language.say, visit.client and visit.client.latest
    leave = button(say("Leave"), taps.add("leave", visit.leave), look="quiet", final=True)
    if update and update.seats and not update.over:
        note = say("The game goes on without you. You can come back to your seat from this page.")
    else:
        note = say("You can join again from this page.")
    return _confirming(visit, taps, say("Leave the table?"), note, leave, say("Stay"))


def _confirming(visit: Visit, taps: Taps, title: str, note: str, yes: Part, no: str) -> Frame:
    stay = button(no, taps.add("close", partial(visit.open, None)), look="gold")
    back = taps.add("back to the menu", partial(visit.open, frame))
    return inner_frame(visit.language, title, group("paper", text(note)), back, yes, stay)
