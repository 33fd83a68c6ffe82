"""The screens before a game: taking a seat, and waiting at the table."""

from functools import partial
from typing import TYPE_CHECKING

from core.words.language import Language
from net.messages.notices import Cause, Lobby
from net.messages.requests import EditPlayer
from net.presenter import lobby as words
from net.presenter import seat_changes, table_facts
from net.presenter.offer import Choice, Status, Tone
from net.presenter.roster import name_of
from net.web.page import welcome
from net.web.page.frame import Frame, buttons, choice_button, inner_frame, question, status_line
from net.web.page.parts import Part, button, glyph, group, heading, text
from net.web.page.pictures import pawn
from net.web.page.taps import Taps

if TYPE_CHECKING:
    from net.web.page.phone import Phone

_MARKS = {
    words.Presence.READY: "check",
    words.Presence.NOT_READY: "hourglass",
    words.Presence.AWAY: "offline",
    words.Presence.BOT: "bot",
}


def pawn_owners(language: Language, table: Lobby) -> dict[int, str]:
    others = (player for seat, player in enumerate(table.players) if seat not in table.seats)
    return {player.pawn: name_of(language, player) for player in others}


def welcome_frame(phone: "Phone", taps: Taps) -> Frame:
    language, say, table = phone.language, phone.language.say, phone.peek()
    switch = welcome.language_switch(language, partial(speaking, phone, taps))
    why = "" if phone.cause is None else welcome.why_outside(language, phone.cause)
    if phone.cause is Cause.HOST_LEFT:
        body = group("column", welcome.logo(), heading(why, "centred"))
        return Frame("closed", None, body, [switch], say=why)
    watch = button(say("Just watch"), taps.add("watch", phone.watch), look="quiet")
    can_sit = table is None or (not table.started and words.free_seats(table) > 0)
    note = ""
    if table is not None and table.seats:
        note = say("Your seat is waiting for you.")
        foot = [button(say("Take my seat back"), taps.add("come back", phone.come_back), look="gold")]
    elif can_sit:
        foot = [watch, button(say("Sit down"), taps.add("sit", phone.sit_down), look="gold", final=True)]
    elif table is not None and table.open_seats:
        note = say("Every seat is taken, but you can ask for a bot’s, or for your own back.")
        foot = [button(say("Ask for a seat, or watch"), watch["tap"], look="gold", final=True)]
    else:
        note, foot = say("Every seat is taken. You can watch."), [watch | {"look": "gold"}]
    is_new = table is None or not table.seats
    body = group(
        "column",
        welcome.logo(),
        heading(table.name, "centred") if table and table.name else None,
        status_line(Status(why, Tone.BAD) if why else Status(note)),
        phone.identity.name_field(taps, language, foot[-1]["tap"]) if is_new else None,
        phone.identity.pawns(taps, language, phone.taken_pawns()) if can_sit and is_new else None,
        switch,
    )
    return Frame("welcome", None, body, [buttons(*foot)], say=why or note)


def speaking(phone: "Phone", taps: Taps, code: str) -> str:
    return taps.add(f"speak {code}", partial(phone.speak, code))


def frame(phone: "Phone", taps: Taps, open_menu: Part) -> Frame:
    client, language, say = phone.client, phone.language, phone.language.say
    assert client is not None
    assert client.lobby is not None
    table, status = client.lobby, words.status(language, client)
    asked = seat_changes.consent(language, client) or seat_changes.seat_offer(language, client)
    score = [group("row", pawn(line.pawn), text(line.text)) for line in words.score_lines(language, table)]
    body = group(
        "column",
        asked and question(taps, asked, phone.choose),
        heading(words.head_count(language, table), "small"),
        *(_seat(phone, taps, card) for card in words.seat_cards(language, table)),
        group("panel", heading(say("Tonight’s score"), "small"), *score) if score else None,
        group("panel", *(text(line, "soft") for line in table_facts.house_rules(language, table))),
    )
    if step := words.next_step(language, client):
        choice = Choice(step.label, step.request if step.enabled else None)
        next_step = choice_button(taps, choice, phone.choose, "gold" if step.is_gold else "quiet")
    else:
        sit = taps.add("sit", phone.sit_down) if words.free_seats(table) else None
        next_step = button(say("Sit down"), sit, look="gold", final=True)
    top = group("row", heading(table.name or "RULZ", "title"), open_menu)
    foot = [status_line(phone.complaint) or text(status, "centred"), buttons(next_step)]
    return Frame("lobby", top, body, foot, say=phone.complaint.text or status)


def _seat(phone: "Phone", taps: Taps, card: words.SeatCard) -> Part:
    mark = glyph(_MARKS[card.presence], card.presence.name.lower())
    row = group("seat", pawn(card.pawn), group("words", text(card.name), text(card.caption, "soft")), mark)
    if not card.is_mine:
        return row

    def edit() -> None:
        assert phone.client is not None
        assert phone.client.lobby is not None
        phone.identity = welcome.Identity(phone.client.lobby.players[card.seat].name, card.pawn)
        phone.open(_identity_frame)

    say = phone.language.say
    change = button(say("Change"), taps.add("edit", edit), look="quiet", name=say("Change my name or pawn"))
    return row | {"children": [*row["children"][:-1], change], "look": "seat mine"}


def _identity_frame(phone: "Phone", taps: Taps) -> Frame:
    language = phone.language

    def keep() -> None:
        assert phone.client is not None
        assert phone.client.lobby is not None
        phone.open(None)
        for seat in phone.client.lobby.seats:
            phone.client.send(EditPlayer(seat, phone.chosen_player()))

    done = button(language.say("Keep these"), taps.add("keep", keep), look="gold")
    body = group(
        "column",
        phone.identity.name_field(taps, language, done["tap"]),
        phone.identity.pawns(taps, language, phone.taken_pawns()),
    )
    close = taps.add("close", partial(phone.open, None))
    return inner_frame(language, language.say("Change my name or pawn"), body, close, done)
