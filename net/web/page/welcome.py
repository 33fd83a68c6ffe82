"""The screens before a seat: the short code, a name and a pawn, and why a phone is no longer at the table."""

from collections.abc import Callable, Collection
from dataclasses import dataclass

from core.words.language import ENGLISH, Language, codes, load, marked
from core.words.names import pawn_name
from net.messages.notices import Cause
from net.messages.players import MAX_NAME, PAWNS
from net.presenter.offer import Status, Tone
from net.web.page.frame import Frame, screen_of, status_line
from net.web.page.parts import Part, button, field, group, heading, image, text
from net.web.page.pictures import pawn
from net.web.page.taps import Taps

_CODE_TROUBLES = {
    "": "",
    "wrong": marked("That is not the code. Look at the host’s screen again."),
    "wait": marked("Too many tries. Wait a moment, then try again."),
    "other_table": marked("That invitation was for another table. Scan again, or type the code."),
    "full": marked("Too many people are connected to this game. Try again in a moment."),
}
_CAUSES: dict[Cause | None, str] = {
    Cause.TABLE_FULL: marked("The table is full. You can watch, or ask the host to free a seat."),
    Cause.TOO_MANY_CONNECTIONS: _CODE_TROUBLES["full"],
    Cause.TOO_FAST: _CODE_TROUBLES["wait"],
    Cause.REMOVED: marked("The host has removed you from the table."),
    Cause.DISPLACED: marked("Your seat has gone to someone else. You can watch, or ask for one."),
    Cause.CONNECTION_LOST: marked("This phone was away for a long time. Join again."),
    Cause.HOST_LEFT: marked("The host has closed the table."),
    Cause.HOST_CHANGED: marked("The table has a new host. Scan the new code, on that host’s screen."),
}
#: The site has closed too.
TABLE_GONE = (Cause.HOST_LEFT, Cause.HOST_CHANGED)
_LONGEST_CODE = 20


def language_for(wishes: str) -> Language:
    """The first that the game speaks, of tags such as "fr-CA,en;q=0.8"."""
    wished = (tag.strip().lower().partition(";")[0].partition("-")[0] for tag in wishes.split(","))
    spoken = codes()
    return load(next((code for code in wished if code in spoken), ENGLISH))


def language_switch(language: Language, tap_for: Callable[[str], str]) -> Part:
    """The tap's value is the language's code."""
    each = (
        button(load(code).name, tap_for(code), look="quiet", pressed=code == language.code) | {"value": code}
        for code in codes()
    )
    return group("switch", *each, label=language.say("Language"))


def logo() -> Part:
    return image("logo", "logo", "RULZ")


def why_outside(language: Language, cause: Cause | None) -> str:
    return language.say(_CAUSES.get(cause, marked("That is not possible just now.")))


def code_screen(language: str, trouble: str = "") -> Part:
    """Its taps are "code" and "language", which the page's link handles."""
    spoken = language_for(language)
    say, complaint = spoken.say, spoken.translate(_CODE_TROUBLES[trouble])
    body = group(
        "column",
        logo(),
        heading(say("Join the game"), "centred"),
        text(say("Type the code that is on the host’s screen."), "soft centred"),
        field(say("Code"), "", "code", limit=_LONGEST_CODE, send=say("Join"), look="code")
        | {"keys": "numeric"},
        status_line(Status(complaint, Tone.BAD)),
    )
    frame = Frame("code", None, body, [language_switch(spoken, lambda _: "language")], say=complaint)
    return screen_of(frame, spoken)


@dataclass
class Identity:
    """A name and a pawn, while they are being chosen."""

    name: str = ""
    pawn: int | None = None

    def free_pawn(self, taken: Collection[int]) -> int:
        free = [each for each in PAWNS if each not in taken]
        return self.pawn if self.pawn in free else next(iter(free), 0)

    def name_field(self, taps: Taps, language: Language, enter: str) -> Part:
        """`enter` is the tap for the keyboard's Enter key."""
        tap = taps.add_text("name", lambda name: setattr(self, "name", name), MAX_NAME)
        return field(language.say("Your name"), self.name, tap, limit=MAX_NAME) | {"enter": enter}

    def pawns(self, taps: Taps, language: Language, taken: dict[int, str]) -> Part:
        """`taken` has the name of each pawn's owner."""

        def option(number: int) -> Part:
            animal = pawn_name(language, number)
            if number in taken:
                name = language.say("{pawn}, taken by {name}", pawn=animal, name=taken[number])
                return button(taken[number], None, pawn(number), name=name)
            tap = taps.add(f"pawn {number}", lambda: setattr(self, "pawn", number))
            return button(animal, tap, pawn(number), pressed=number == self.free_pawn(taken))

        return group("pawns", *map(option, PAWNS), label=language.say("Your pawn"))
