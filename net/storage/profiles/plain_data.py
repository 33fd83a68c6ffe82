"""Reading and changing a record's plain data without losing what this release cannot make sense of.

Like `core.codec`, it is driven by annotations, so the records may grow with no change here.
"""

import dataclasses
from collections.abc import Callable
from functools import cache
from typing import Any, get_args, get_origin, get_type_hints

from core.codec import DecodeError, decode, encode

_hints: Callable[[Any], dict[str, Any]] = cache(get_type_hints)
#: It decodes as no type, unlike None.
_NOTHING = object()


def readable(kind: Any, data: Any, spare: Any) -> list[Any]:
    """Data that decodes, in a list that is empty if there is none.

    Each part that does not is taken from `spare`, an earlier copy of the data, or else is left out.
    """
    if _decodes(kind, data):
        return [data]
    if dataclasses.is_dataclass(kind) and isinstance(data, dict):
        data = _readable_fields(kind, data, spare if isinstance(spare, dict) else {})
    elif (item := _item_kind(kind)) and isinstance(data, list):
        data = _readable_items(item, data, spare if isinstance(spare, list) else [])
    return [each for each in (data, spare) if _decodes(kind, each)][:1]


def _readable_fields(kind: Any, data: dict[str, Any], spare: dict[str, Any]) -> dict[str, Any]:
    hints = _hints(kind)
    optional = {field.name for field in dataclasses.fields(kind) if field.default is not dataclasses.MISSING}
    kept = {name: value for name, value in data.items() if name not in optional}
    for name in filter(optional.__contains__, data):
        spares = [spare[name]] if name in spare else []
        # Tried in the record, which may refuse a value of the right type.
        for value in (*readable(hints[name], data[name], spare.get(name, _NOTHING)), *spares):
            if _decodes(kind, {**kept, name: value}):
                kept[name] = value
                break
    return kept


def _readable_items(kind: Any, data: list[Any], spare: list[Any]) -> list[Any]:
    kept = []
    for place, item in enumerate(data):
        # One that is still in the list has moved, and is no copy of this one.
        has_copy = place < len(spare) and not _decodes(kind, item) and spare[place] not in data
        kept += readable(kind, spare[place], item) if has_copy else readable(kind, item, _NOTHING)
    return kept


def rewritten(kind: Any, data: Any, after: Any) -> Any:
    """`after` as plain data, with the unknown fields that `data`, its readable earlier form, holds."""
    if dataclasses.is_dataclass(after) and isinstance(data, dict):
        hints, fresh = _hints(type(after)), encode(kind, after)
        unknown = {name: value for name, value in data.items() if name not in hints}
        for name in hints.keys() & data.keys():
            value = rewritten(hints[name], data[name], getattr(after, name))
            # A record at its default is left out, unless it holds unknown fields.
            if name in fresh or (isinstance(value, dict) and value):
                fresh[name] = value
        return fresh | unknown
    if dataclasses.is_dataclass(item := _item_kind(kind)):
        # An entry that has changed is known by its first field.
        key = dataclasses.fields(item)[0].name
        stored = [(decode(item, each), each) for each in data]
        same, by_key = dict(stored), {getattr(entry, key): each for entry, each in stored}
        return [same.get(each) or rewritten(item, by_key.get(getattr(each, key), {}), each) for each in after]
    return encode(kind, after)


def _item_kind(kind: Any) -> Any:
    arguments = get_args(kind)
    return arguments[0] if get_origin(kind) is frozenset or arguments[1:] == (...,) else None


def _decodes(kind: Any, data: Any) -> bool:
    try:
        decode(kind, data)
    except DecodeError:
        return False
    return True
