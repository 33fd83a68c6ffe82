"""What every screen has: a top, a body that scrolls, and a foot under the thumb."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from core.words.language import Language
from net.presenter.offer import Choice, Prompt, Status
from net.web.page.parts import Part, button, glyph, group, heading, text
from net.web.page.pictures import picture
from net.web.page.taps import Taps


class Frame(NamedTuple):
    #: Tells this page from others, which do not share its scroll position.
    name: str
    top: Part | None
    body: Part
    foot: Sequence[Part | None] = ()
    #: The tap for the browser's Back button, on an inner page.
    back: str | None = None
    #: For screen readers, whenever it changes.
    say: str = ""
    #: The phone buzzes whenever this changes, unless to nothing, after so many milliseconds.
    call: str = ""
    call_after: int = 0


def screen_of(frame: Frame, language: Language) -> Part:
    return frame._asdict() | {
        "foot": group("", *frame.foot),
        "language": language.code,
        "offline": language.say("The link to the host is down. Trying again…"),
    }


def buttons(*each: Part | None) -> Part | None:
    """The last is the main one, and keeps the keyboard's focus from one screen to the next."""
    row = [part for part in each if part]
    return group("buttons", *row[:-1], {"key": "main"} | row[-1]) if row else None


def status_line(status: Status) -> Part | None:
    if not status.text:
        return None
    return group(f"status {status.tone.name.lower()}", glyph(status.tone.value), text(status.text))


def choice_button(taps: Taps, choice: Choice, choose: Callable[[Choice], None], look: str) -> Part:
    """With the look "tile", it has the choice's picture and its consequence."""
    request, is_tile = choice.request, "tile" in look
    return button(
        choice.label,
        None if request is None else taps.add(repr(request), lambda: choose(choice)),
        picture(choice.picture) if is_tile else None,
        look=look,
        note=choice.consequence if is_tile else "",
        final=True,
    )


def question(taps: Taps, prompt: Prompt, choose: Callable[[Choice], None]) -> Part:
    """One that is no part of the game's own offer."""
    tiles = (choice_button(taps, choice, choose, "tile") for choice in prompt.choices)
    return group("paper", heading(prompt.title), text(prompt.note, "soft") if prompt.note else None, *tiles)


def inner_frame(language: Language, title: str, body: Part, close: str, *foot: Part | None) -> Frame:
    back = button("", close, glyph("left"), look="round", name=language.say("Back"))
    return Frame(title, group("row", back, heading(title, "title")), body, [buttons(*foot)], back=close)


def confirming(language: Language, title: str, note: str, back: str, *answers: Part) -> Frame:
    return inner_frame(language, title, group("paper", text(note)), back, *answers)
