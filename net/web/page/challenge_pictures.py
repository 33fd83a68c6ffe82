"""The pictures of challenges: their emblems, their keys, and a go as everybody is shown it."""

from core.cards import COLOURS
from core.challenges import NEEDLE, Outcome, Task
from core.words.challenges import sum_text
from core.words.language import Language
from net.messages.events import ChallengePlayed
from net.web.page.parts import Part, glyph, group, image, text
from net.web.page.pictures import die, half, pawn

_THROWS = ("rock", "paper", "scissors")


def emblem(name: str) -> Part:
    if name == "colours":
        return group("emblem several", *(half(COLOURS[index]) for index in (0, 2, 4, 3)))
    if name == "duel":
        return group("emblem several", *(_throw(each) for each in (1, 0, 2)))
    return group("emblem", die(5) if name == "die" else image(f"challenges/{name}"))


def key_picture(task: Task, value: int) -> Part | None:
    if task.name == "colours":
        return half(COLOURS[value])
    if task.name == "die":
        return die(value)
    return _throw(value) if task.name == "duel" else None


def gauge(task: Task, stopped_ms: int | None = None) -> Part:
    """The zone and the needle are placed in shares of the track."""
    reach, middle = NEEDLE.reach(task), task.given[0]
    return {
        "kind": "gauge",
        "zone": [(middle - reach) / NEEDLE.TRACK, 2 * reach / NEEDLE.TRACK],
        "at": None if stopped_ms is None else NEEDLE.position(task, stopped_ms) / NEEDLE.TRACK,
    }


def attempt(language: Language, event: ChallengePlayed, pawns: tuple[int, ...], *, revealed: bool) -> Part:
    """The status line says the same in words."""
    task, values = event.task, event.answer.values
    if not values:
        return group("attempt", emblem(task.name))
    if task.name == "needle":
        return group("attempt", gauge(task, event.answer.ms if revealed else None))
    if task.name == "colours":
        slots = (
            _slot(half(COLOURS[wanted]), values[at] == wanted if at < len(values) else None)
            if revealed
            else group("box")
            for at, wanted in enumerate(task.given)
        )
        return group("attempt", group("boxes", *slots))
    if task.name == "sum":
        typed = text(str(values[0]) if revealed else "?", "digits")
        answer = _slot(typed, event.outcome is Outcome.WON if revealed else None)
        return group("attempt", group("boxes", text(f"{sum_text(task)} =", "digits"), answer))
    if task.name == "die":
        called = (_slot(die(face), (revealed and face == event.against) or None) for face in sorted(values))
        thrown = group("thrown", die(event.against)) if revealed else group("thrown tumbling", image("die"))
        return group("attempt", group("boxes", *called), thrown)
    own, other = (_throw(each if revealed else 0) for each in (values[0], event.against))
    return group(
        "attempt duel" if revealed else "attempt duel shaking",
        group("side", _slot(own, (revealed and event.outcome is Outcome.WON) or None), pawn(pawns[0])),
        text(language.say("vs"), "soft"),
        group("side", _slot(other, (revealed and event.outcome is Outcome.LOST) or None), pawn(pawns[1])),
    )


def _throw(throw: int) -> Part:
    return image(f"challenges/{_THROWS[throw]}")


def _slot(picture: Part, right: bool | None) -> Part:
    if right is None:
        return group("box full", picture)
    mark = group("verdict", glyph("check" if right else "cross"))
    return group("box full right" if right else "box full wrong", picture, mark)
