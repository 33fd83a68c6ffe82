"""The difference between two records of one type, as plain data: a map of the fields that changed.

A changed field holds its new value, as `core.codec` writes it. A list may instead hold a splice,
`{"keep": [start, stop], "add": [...]}`: that slice of the old list, then the added items.
"""

import dataclasses
from collections.abc import Callable, Sequence
from functools import cache
from itertools import compress
from operator import attrgetter, is_not
from typing import Any, TypeVar, get_args, get_origin, get_type_hints

from core.codec import Codec, DecodeError, Patch, codec_of

R = TypeVar("R")

#: Below this, a splice is longer than the items that it saves.
_LEAST_KEPT = 2
_KEEP = codec_of(tuple[int, int])


@dataclasses.dataclass(frozen=True, slots=True)
class _Field:
    place: int
    codec: Codec
    is_list: bool
    worth_splicing: bool


@cache
def _fields(record: type) -> dict[str, _Field]:
    fields = {}
    for place, (name, kind) in enumerate(get_type_hints(record).items()):
        is_list = get_origin(kind) is list or get_args(kind)[-1:] == (Ellipsis,)
        fields[name] = _Field(place, codec_of(kind), is_list, is_list and get_args(kind)[0] is not int)
    return fields


@cache
def _values(record: type) -> Callable[[Any], tuple[Any, ...]]:
    """For a record of several fields."""
    return attrgetter(*_fields(record))


def diff(old: R, new: R, kind: type | None = None) -> Patch:
    """With `kind`, a base class of both, only of its fields."""
    kind, patch = kind or type(new), {}
    values = _values(kind)
    for name, field in compress(_fields(kind).items(), map(is_not, values(old), values(new))):
        before, after = getattr(old, name), getattr(new, name)
        if before == after:
            continue
        start, stop = _kept(before, after) if field.worth_splicing else (0, 0)
        if stop - start >= _LEAST_KEPT:
            patch[name] = {"keep": [start, stop], "add": field.codec.encode(after[stop - start :])}
        else:
            patch[name] = field.codec.encode(after)
    return patch


def _kept(before: Sequence[Any], after: Sequence[Any]) -> tuple[int, int]:
    """A long slice of `before` that `after` starts with. Piles lose their front, or gain at the back."""
    dropped = len(before) - len(after)
    if dropped > 0 and before[dropped:] == after:
        return dropped, len(before)
    if not after or after[0] not in before:
        return 0, 0
    start = stop = before.index(after[0])
    for old, new in zip(before[start:], after, strict=False):
        if old is not new and old != new:
            break
        stop += 1
    return start, stop


def patched(old: R, patch: Patch) -> R:
    """A new record, which shares its unchanged fields with `old`. Raises `DecodeError`."""
    return replaced(old, changed_fields(old, patch))


def replaced(old: R, changes: dict[str, Any]) -> R:
    record: Any = old
    if isinstance(old, tuple):
        # `_replace` would look up each of the fields that stay.
        kind: type = type(old)
        fields, values = _fields(kind), list(record)
        for name, value in changes.items():
            values[fields[name].place] = value
        result: R = record._make(values)
    else:
        result = dataclasses.replace(record, **changes)
    return result


def changed_fields(old: object, patch: Patch, kind: type | None = None) -> dict[str, Any]:
    """Their new values. `kind` is as for `diff`."""
    fields, changes = _fields(kind or type(old)), {}
    for name, data in patch.items():
        if field := fields.get(name):
            try:
                if type(data) in field.codec.plain:
                    changes[name] = data
                elif field.is_list and type(data) is dict:
                    changes[name] = _spliced(getattr(old, name), field, data)
                else:
                    changes[name] = field.codec.decode(data)
            except ValueError as error:
                raise DecodeError(f"{name}: {error}") from None
    return changes


def _spliced(before: Any, field: _Field, splice: Patch) -> Any:
    start, stop = _KEEP.decode(splice.get("keep"))
    if not 0 <= start <= stop <= len(before):
        raise DecodeError("a splice keeps more than there is")
    return before[start:stop] + field.codec.decode(splice.get("add"))
