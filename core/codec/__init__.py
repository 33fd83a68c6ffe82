"""Typed values to plain data (what JSON and msgpack carry) and back, driven by their annotations.

Records (dataclasses and named tuples) are maps. Fields at their default are left out, and unknown ones are
ignored, so a format can grow. A record in a union carries its class's name, in snake case, under `type`.
Enums are their lower-case names, and cards are text such as `red/3`.
"""

import dataclasses
import re
import types
from collections.abc import Callable
from enum import Enum
from functools import cache, lru_cache
from typing import Any, Union, get_args, get_origin, get_type_hints

from core.board import Board
from core.cards import Card, Half, parse_card, parse_half

_REQUIRED = dataclasses.MISSING
_SCALARS = (bool, int, float, str, bytes, types.NoneType)

#: Plain data that is carried as it is; `core.codec.patch` makes and applies these.
Patch = dict[str, Any]


class DecodeError(ValueError):
    """The data does not have the shape of the type. The message names the field."""


@dataclasses.dataclass(frozen=True, slots=True)
class Codec:
    encode: Callable[[Any], Any]
    #: Raises ValueError.
    decode: Callable[[Any], Any]
    #: Both return a value of these types as it is. Most values are such, and need no call.
    plain: frozenset[type] = frozenset()


def encode(kind: Any, value: object) -> Any:
    return codec_of(kind).encode(value)


def decode(kind: Any, data: object) -> Any:
    try:
        return codec_of(kind).decode(data)
    except ValueError as error:
        raise DecodeError(str(error)) from None


def tag(record: type) -> str:
    return re.sub(r"(?<!^)(?=[A-Z])", "_", record.__name__).lower()


@cache
def codec_of(kind: Any) -> Codec:
    origin, arguments = get_origin(kind), get_args(kind)
    if kind == Patch:
        return Codec(lambda patch: patch, lambda data: _expect(data, dict), frozenset([dict]))
    if kind in _SCALARS:
        return Codec(lambda value: value, lambda data: _expect(data, kind), frozenset([kind]))
    if kind is Card:
        parse = lru_cache(maxsize=1024)(parse_card)
        return Codec(cache(str), lambda data: parse(_expect(data, str)))
    if kind is Half:
        return Codec(lambda half: half.word, lambda data: parse_half(_expect(data, str)))
    if origin in (Union, types.UnionType):
        return _union(arguments)
    if origin is list or (origin is tuple and arguments[-1] is Ellipsis):
        return _sequence(origin, codec_of(arguments[0]))
    if origin is frozenset:
        items = _sequence(origin, codec_of(arguments[0]))
        return Codec(lambda values: sorted(items.encode(values)), items.decode)
    if origin is tuple:
        return _fixed_tuple([codec_of(argument) for argument in arguments])
    return _enum(kind) if issubclass(kind, Enum) else _record(kind)


def _expect(data: Any, kind: type) -> Any:
    if type(data) is kind:
        return data
    if kind is float and type(data) is int and abs(data) < 2**53:
        return float(data)
    raise ValueError(f"expected {kind.__name__}, not {type(data).__name__}")


def _enum(*kinds: type[Enum]) -> Codec:
    by_name = {member.name.lower(): member for kind in kinds for member in kind}

    def read(data: Any) -> Enum:
        if _expect(data, str) not in by_name:
            raise ValueError(f"unknown {tag(kinds[0])} {data[:40]!r}")
        return by_name[data]

    return Codec(lambda member: member.name.lower(), read)


def _sequence(build: type, item: Codec) -> Codec:
    def read(data: Any) -> Any:
        is_plain = item.plain.issuperset(map(type, _expect(data, list)))
        return build(data if is_plain else map(item.decode, data))

    return Codec(lambda values: list(map(item.encode, values)), read)


def _fixed_tuple(items: list[Codec]) -> Codec:
    def read(data: Any) -> tuple[Any, ...]:
        if len(_expect(data, list)) != len(items):
            raise ValueError(f"expected {len(items)} items, not {len(data)}")
        return tuple(item.decode(part) for item, part in zip(items, data, strict=True))

    return Codec(lambda parts: [item.encode(part) for item, part in zip(items, parts, strict=True)], read)


def _union(kinds: tuple[Any, ...]) -> Codec:
    scalars = [kind for kind in kinds if kind in _SCALARS]
    others = [kind for kind in kinds if kind not in _SCALARS]
    if len(others) <= 1:
        rest = codec_of((others or scalars)[0])
    elif all(issubclass(kind, Enum) for kind in others):
        rest = _enum(*others)
    else:
        rest = _tagged(others)
    if not scalars:
        return rest
    return Codec(
        lambda value: value if type(value) in scalars else rest.encode(value),
        lambda data: data if type(data) in scalars else rest.decode(data),
        rest.plain.union(scalars),
    )


def _tagged(records: list[type]) -> Codec:
    tags = {record: tag(record) for record in records}
    by_tag = {name: codec_of(record) for record, name in tags.items()}

    def write(value: Any) -> dict[str, Any]:
        name = tags[type(value)]
        return {"type": name, **by_tag[name].encode(value)}

    def read(data: Any) -> Any:
        name = _expect(data, dict).get("type")
        if not isinstance(name, str) or name not in by_tag:
            raise ValueError(f"unknown type {name[:40]!r}" if isinstance(name, str) else "'type' is missing")
        return by_tag[name].decode(data)

    return Codec(write, read)


def _record(kind: Any) -> Codec:
    hints = get_type_hints(kind)
    if dataclasses.is_dataclass(kind):
        defaults = {field.name: field.default for field in dataclasses.fields(kind) if field.init}
    else:
        defaults = {name: kind._field_defaults.get(name, _REQUIRED) for name in kind._fields}
    fields = [(name, default, codec_of(hints[name])) for name, default in defaults.items()]
    # A board takes long to work out, and comes again with every lobby and every fresh view.
    build: Callable[..., Any] = lru_cache(maxsize=4)(kind) if kind is Board else kind

    def write(record: Any) -> dict[str, Any]:
        return {
            name: value if type(value) in codec.plain else codec.encode(value)
            for name, default, codec in fields
            if (value := getattr(record, name)) != default
        }

    def read(data: Any) -> Any:
        _expect(data, dict)
        values = {}
        for name, default, codec in fields:
            if name in data:
                value = data[name]
                try:
                    values[name] = value if type(value) in codec.plain else codec.decode(value)
                except ValueError as error:
                    raise ValueError(f"{name}: {error}") from None
            elif default is _REQUIRED:
                raise ValueError(f"{name!r} is missing")
        return build(**values)

    return Codec(write, read)
