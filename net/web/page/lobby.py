"""The screens before a game: taking a seat, and waiting at the table."""

from functools import partial
from itertools import starmap

from net.messages.notices import Cause
from net.messages.players import Player
from net.messages.requests import Start
from net.presenter import lobby as words
from net.presenter import seat_changes, table_facts
from net.presenter.offer import Choice, Status, Tone
from net.table.names import folded
from net.web.page import new_host, talk, welcome
from net.web.page.frame import Frame, buttons, choice_button, confirming, inner_frame, question, status_line
from net.web.page.parts import Part, button, glyph, group, heading, text
from net.web.page.pictures import pawn
from net.web.page.result import evening
from net.web.page.taps import Taps
from net.web.page.visit import Visit

_MARKS = {
    words.Presence.READY: "check",
    words.Presence.NOT_READY: "hourglass",
    words.Presence.AWAY: "offline",
    words.Presence.BOT: "bot",
}


def welcome_frame(visit: Visit, taps: Taps) -> Frame:
    language, say, table = visit.language, visit.language.say, visit.table
    switch = welcome.language_switch(language, partial(speaking, visit, taps))
    why = "" if visit.cause is None else welcome.why_outside(language, visit.cause)
    if visit.cause in welcome.TABLE_GONE:
        if visit.cause is Cause.HOST_LEFT and table.started and visit.has_heir():
            why = f"{why} {new_host.advice(language)}"
        # With no picture: there is no longer a host to fetch one from.
        return Frame("closed", None, heading(why, "empty"), say=why)
    title = heading(table.name, "centred") if table.name else None
    if names := new_host.names(language, table):
        other_page = taps.add("newcomer", partial(setattr, visit, "is_newcomer", not visit.is_newcomer))
        if not visit.is_newcomer:
            asked, trouble = question(taps, names, visit.pick_name), status_line(Status(why, Tone.BAD))
            body = group("column", welcome.logo(), title, trouble, asked, switch)
            nobody = button(say("I am not in this list"), other_page, look="quiet")
            return Frame("names", None, body, [buttons(nobody)], say=why or names.title)
    watch = button(say("Just watch"), taps.add("watch", visit.come_back), look="quiet")
    can_sit = not table.started and words.free_seats(table) > 0
    sit = (
        button(say("Sit down"), taps.add("sit", visit.sit_down), look="gold", final=True) if can_sit else None
    )
    note = ""
    if table.seats:
        note = say("Your seat is waiting for you.")
        foot = [button(say("Take my seat back"), watch["tap"], look="gold")]
    elif back := seat_changes.own_seat_back(language, table, visit.identity.name):
        note = back.title
        yes = choice_button(taps, back.choices[0], visit.enter_and_choose, "gold")
        foot = [(sit or watch) | {"look": "quiet"}, yes]
    elif sit:
        foot = [watch, sit]
    elif table.open_seats:
        note = say("Every seat is taken, but you can ask for a bot’s, or for your own back.")
        foot = [button(say("Ask for a seat, or watch"), watch["tap"], look="gold", final=True)]
    else:
        note, foot = say("Every seat is taken. You can watch."), [watch | {"look": "gold"}]
    is_new = not table.seats
    body = group(
        "column",
        welcome.logo(),
        title,
        status_line(Status(why, Tone.BAD) if why else Status(note)),
        _household(visit, taps) if can_sit and is_new else None,
        visit.identity.name_field(taps, language, foot[-1]["tap"]) if is_new else None,
        visit.identity.pawns(taps, language, visit.taken_pawns()) if can_sit and is_new else None,
        switch,
    )
    return Frame("welcome", None, body, [buttons(*foot)], other_page if names else None, say=why or note)


def _household(visit: Visit, taps: Taps) -> Part | None:
    """One tap seats any of the host's household. A name that is taken stays, so that no other moves."""
    say, seated = visit.language.say, {folded(player.name) for player in visit.table.players}
    if all(folded(person.name) in seated for person in visit.people):
        return None

    def option(number: int, person: Player) -> Part:
        is_free = folded(person.name) not in seated
        tap = taps.add(f"person {number}", partial(visit.sit_down_as, person)) if is_free else None
        return button(person.name, tap, pawn(person.pawn), final=True)

    names = group("pawns", *starmap(option, enumerate(visit.people)), label=say("Tap your name"))
    return group(
        "column", heading(say("Tap your name"), "small"), names, heading(say("Somebody else?"), "small")
    )


def speaking(visit: Visit, taps: Taps, code: str) -> str:
    return taps.add(f"speak {code}", partial(visit.speak, code))


def frame(visit: Visit, taps: Taps, open_menu: Part) -> Frame:
    client, language, say = visit.client, visit.language, visit.language.say
    assert client is not None
    table, status = visit.table, words.status(language, client)
    consent = seat_changes.consent(language, client)
    asked = [consent] if consent else new_host.seat_offers(language, client)
    body = group(
        "column",
        *(question(taps, prompt, visit.choose) for prompt in asked),
        heading(words.head_count(language, table), "small"),
        *(_seat(visit, taps, card) for card in words.seat_cards(language, table)),
        evening(language, table),
        group("panel", *(text(line, "soft") for line in table_facts.house_rules(language, table))),
        talk.bubble(client, language, client.chat_log[-1]) if client.chat_log else None,
    )
    if step := words.next_step(language, client):
        choice = Choice(step.label, step.request if step.enabled else None)
        next_step = choice_button(taps, choice, visit.choose, "gold" if step.is_gold else "quiet")
    else:
        sit = taps.add("sit", visit.sit_down) if words.free_seats(table) else None
        look = "quiet" if seat_changes.awaits_consent(table) else "gold"
        next_step = button(say("Sit down"), sit, look=look, final=True)
    chat = button("", visit.opening(taps, _chat_frame), glyph("chat"), look="round", name=say("Chat"))
    start = None
    if table.may_start and table.can_start:
        start = button(say("Start the game"), visit.opening(taps, _starting_frame), look="gold", final=True)
    top = group("row", heading(table.name or "RULZ", "title"), chat, open_menu)
    foot = [status_line(visit.complaint) or text(status, "centred"), buttons(next_step, start)]
    return Frame("lobby", top, body, foot, say=visit.complaint.text or status)


def _seat(visit: Visit, taps: Taps, card: words.SeatCard) -> Part:
    mark = glyph(_MARKS[card.presence], card.presence.name.lower())
    row = group("seat", pawn(card.pawn), group("words", text(card.name), text(card.caption, "soft")), mark)
    if not card.is_mine:
        return row

    def edit() -> None:
        visit.identity = welcome.Identity(visit.table.players[card.seat].name, card.pawn)
        visit.inner = _identity_frame

    say = visit.language.say
    change = button(say("Change"), taps.add("edit", edit), look="quiet", name=say("Change my name or pawn"))
    return row | {"children": [*row["children"][:-1], change], "look": "seat mine"}


def _starting_frame(visit: Visit, taps: Taps) -> Frame:
    language, say, table = visit.language, visit.language.say, visit.table
    names = ", ".join(card.name for card in words.seat_cards(language, table))
    note = say("At the table: {names}. No seat can be added once the game has started.", names=names)
    start = choice_button(
        taps, Choice(say("Yes, start"), Start() if table.can_start else None), visit.choose, "gold"
    )
    close = visit.opening(taps, None)
    wait = button(say("Not yet"), close, look="quiet")
    return confirming(language, say("Is everyone here?"), note, close, wait, start)


def _chat_frame(visit: Visit, taps: Taps) -> Frame:
    assert visit.client is not None
    body, close = talk.chat(taps, visit.client, visit.language), visit.opening(taps, None)
    return inner_frame(visit.language, visit.language.say("Chat"), body, close, status_line(visit.complaint))


def _identity_frame(visit: Visit, taps: Taps) -> Frame:
    language = visit.language
    done = button(language.say("Keep these"), taps.add("keep", visit.keep_identity), look="gold")
    body = group(
        "column",
        visit.identity.name_field(taps, language, done["tap"]),
        visit.identity.pawns(taps, language, visit.taken_pawns()),
    )
    close = visit.opening(taps, None)
    return inner_frame(language, language.say("Change my name or pawn"), body, close, done)
