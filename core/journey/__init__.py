"""The journey's stages, as data. It loads no engine, so that the start screen can name the next one."""

import json
from dataclasses import dataclass, field
from functools import cache
from typing import Any, NamedTuple

import resources
from core.levels import BotName

#: The player's seat.
PLAYER = 0
#: One for winning, and one for each feat.
STARS = 3


class Feat(NamedTuple):
    name: str
    target: int = 1


@dataclass(frozen=True, slots=True)
class Stage:
    #: From 1.
    number: int
    #: Never changes, so that saves and progress can name the stage.
    name: str
    #: In English, and in the catalogs under the context "lesson".
    title: str
    idea: str
    #: The set's file, in `resources/sets`.
    set_name: str
    rivals: tuple[BotName, ...]
    feats: tuple[Feat, ...]
    #: All that the file says of it, for `core.journey.setup`.
    entry: dict[str, Any] = field(compare=False, repr=False)


@cache
def stages() -> tuple[Stage, ...]:
    entries = json.loads(resources.path("journey.json").read_text(encoding="utf-8"))
    return tuple(
        Stage(
            number,
            entry["name"],
            entry["title"],
            entry["idea"],
            entry["set"],
            tuple(map(BotName.parse, entry["rivals"])),
            tuple(Feat(each["feat"], each.get("target", 1)) for each in entry["feats"]),
            entry,
        )
        for number, entry in enumerate(entries, 1)
    )


def stage_named(name: str) -> Stage | None:
    return next((stage for stage in stages() if stage.name == name), None)
