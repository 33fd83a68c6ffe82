"""One go at a challenge: its keys, its beats, and when the answer is whole. The front end has the clock."""

from typing import ClassVar, NamedTuple

from core import cards
from core.challenges import COLOURS, DIE, DUEL, NEEDLE, SUM, Task, Values
from core.words.challenges import sum_text, throw_name
from core.words.grammar import capitalised
from core.words.language import Language
from core.words.names import half_name

_BEAT_MS = 600
_FIRST_COLOUR_MS = 300
_COLOUR_MS = 650


class Key(NamedTuple):
    """A button of the pad, and the digit that presses it."""

    digit: int
    value: int
    label: str


class Go:
    #: Whether a key stays down, until it is pressed again.
    holds_keys: ClassVar[bool] = False

    def __init__(self, task: Task) -> None:
        self.task = task
        self.entered: list[int] = []

    @property
    def length(self) -> int:
        """The presses in a whole answer."""
        return 1

    @property
    def opens_ms(self) -> int:
        """When the pad starts to take presses."""
        return 0

    @property
    def limit_ms(self) -> int | None:
        return self.task.challenge.limit_ms(self.task)

    def keys(self, language: Language) -> list[Key]:
        return []

    def beats(self) -> list[int]:
        """The moments at which to sound one."""
        return []

    def spoken(self, language: Language) -> str:
        """What is shown as it starts, for a screen reader."""
        return ""

    def press(self, value: int) -> Values | None:
        """The answer, once it is whole."""
        (self.entered.remove if self.is_held(value) else self.entered.append)(value)
        return tuple(self.entered) if len(self.entered) == self.length else None

    def erase(self) -> None:
        del self.entered[-1:]

    def is_held(self, value: int) -> bool:
        return self.holds_keys and value in self.entered


class NeedleGo(Go):
    """Three beats lead to a moment when the needle is in the zone, for playing by ear or by lamps."""

    def press(self, value: int) -> Values:
        return NEEDLE.STOP

    def beats(self) -> list[int]:
        target = NEEDLE.passes_ms(self.task, self.task.given[0])
        return [target - count * _BEAT_MS for count in (3, 2, 1)]


class ColoursGo(Go):
    """A colour comes with each beat, and all are hidden when the pad opens. The first mistake ends it."""

    @property
    def length(self) -> int:
        return len(self.task.given)

    @property
    def opens_ms(self) -> int:
        return COLOURS.showing_ms(self.task)

    def keys(self, language: Language) -> list[Key]:
        return [Key(at + 1, at, half_name(language, colour)) for at, colour in enumerate(cards.COLOURS)]

    def beats(self) -> list[int]:
        return [_FIRST_COLOUR_MS + index * _COLOUR_MS for index in range(self.length)]

    def spoken(self, language: Language) -> str:
        return ", ".join(half_name(language, cards.COLOURS[index]) for index in self.task.given)

    def press(self, value: int) -> Values | None:
        self.entered.append(value)
        values, given = tuple(self.entered), self.task.given
        return values if values == given or values != given[: len(values)] else None


class SumGo(Go):
    @property
    def length(self) -> int:
        return len(str(SUM.result(self.task)))

    def keys(self, language: Language) -> list[Key]:
        return [Key(digit % 10, digit % 10, str(digit % 10)) for digit in range(1, 11)]

    def spoken(self, language: Language) -> str:
        return language.say("What is {sum}?", sum=sum_text(self.task))

    def press(self, value: int) -> Values | None:
        digits = super().press(value)
        return digits and (int("".join(map(str, digits))),)


class DieGo(Go):
    holds_keys = True

    @property
    def length(self) -> int:
        return DIE.calls(self.task.difficulty)

    def keys(self, language: Language) -> list[Key]:
        return [Key(face, face, str(face)) for face in DIE.against]


class DuelGo(Go):
    def keys(self, language: Language) -> list[Key]:
        return [Key(throw + 1, throw, capitalised(throw_name(language, throw))) for throw in DUEL.against]


GOES: dict[str, type[Go]] = {
    "needle": NeedleGo,
    "colours": ColoursGo,
    "sum": SumGo,
    "die": DieGo,
    "duel": DuelGo,
}


def go_at(task: Task) -> Go:
    return GOES[task.name](task)
