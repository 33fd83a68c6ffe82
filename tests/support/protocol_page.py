"""`python -m tests.support.protocol_page` rewrites the last section of docs/protocol.md from the types."""

import dataclasses
import json
import textwrap
import types
from enum import Enum
from typing import Union, get_args, get_origin, get_type_hints

from core.cards import Card, Half
from core.codec import Patch, encode, tag
from core.view import View
from net.messages.notices import TableStatus
from net.wire.protocol import FromClient, FromHost
from net.wire.visits import FromHeir, ToHeir
from tests.support.paths import ROOT

PAGE = ROOT / "docs" / "protocol.md"
HEADING = "## Every type\n"

_WORDS = {types.NoneType: "nil", bytes: "bin", Card: "card", Half: "half", Patch: "patch"}
_WORDS.update({kind: kind.__name__ for kind in (bool, int, float, str)})
_UNIONS = {"opening_rolled": "event", "rule_question": "question"}


def _name(kind):
    return "table" if kind is TableStatus else tag(kind)


def _describe(kind, found):
    arguments = get_args(kind)
    if kind in _WORDS:
        return _WORDS[kind]
    if get_origin(kind) in (Union, types.UnionType):
        members = [_describe(member, found) for member in arguments]
        if union := _UNIONS.get(members[0]):
            found[union] = [member for member in members if member != "nil"]
            members = [union, *(member for member in members if member == "nil")]
        return " | ".join(members)
    if arguments:
        return f"[{', '.join('…' if item is Ellipsis else _describe(item, found) for item in arguments)}]"
    if _name(kind) not in found:
        found[_name(kind)] = None
        found[_name(kind)] = (
            [item.name.lower() for item in kind] if issubclass(kind, Enum) else _fields(kind, found)
        )
    return _name(kind)


def _fields(record, found):
    hints, missing = get_type_hints(record), dataclasses.MISSING
    if dataclasses.is_dataclass(record):
        defaults = {field.name: field.default for field in dataclasses.fields(record) if field.init}
    else:
        defaults = {name: record._field_defaults.get(name, missing) for name in record._fields}
    described = []
    for name, default in defaults.items():
        value = (
            ""
            if default is missing
            else f" = {json.dumps(encode(hints[name], default), default=bytes.decode)}"
        )
        described.append(f"{name}: {_describe(hints[name], found)}{value.replace('null', 'nil')}")
    return "{" + ", ".join(described) + "}"


def section():
    found = {}
    for kind in (
        *get_args(FromClient),
        *get_args(FromHost),
        *get_args(ToHeir),
        *get_args(FromHeir),
        View,
        TableStatus,
    ):
        _describe(kind, found)
    rows = [
        textwrap.fill(
            f"{name} = {' | '.join(shape) if isinstance(shape, list) else shape}",
            110,
            subsequent_indent="    ",
        )
        for name, shape in found.items()
    ]
    note = "`python -m tests.support.protocol_page` makes this list from the code. `= value` is a default."
    return f"{HEADING}\n{note}\n\n```\n" + "\n".join(rows) + "\n```\n"


def page():
    return PAGE.read_text(encoding="utf-8").partition(HEADING)[0] + section()


if __name__ == "__main__":
    PAGE.write_text(page(), encoding="utf-8", newline="\n")
