"""One person's file, `ID.json`, and its spare copy, `ID.spare`, which is written just after it."""

import json
import re
from contextlib import suppress
from pathlib import Path
from typing import Any

from core.codec import decode
from core.files import typed_json
from core.files.mistakes import Cause, Mistake
from core.files.textfile import read_text
from net.storage import disk
from net.storage.profiles import Profile
from net.storage.profiles.plain_data import readable, rewritten

FORMAT_VERSION = 1
SUFFIX, SPARE_SUFFIX = ".json", ".spare"

_MAX_BYTES = 16 << 20


class ProfileFile:
    """The file as it was when this was made. Reading raises nothing, and writes nothing."""

    def __init__(self, path: Path) -> None:
        self.path, self._spare_path = path, path.with_suffix(SPARE_SUFFIX)
        data, damage = _read(path)
        #: Whether the spare copy made up for the damage.
        self.restored = False
        mended = self._readable(data, {})
        if damage or mended != data:
            spare, spare_damage = _read(self._spare_path)
            self.restored = spare_damage is None
            # What was picked out of a broken file is less sure than a whole copy.
            whole = data | spare if damage and self.restored else spare | data
            mended = self._readable(whole, spare)
            if damage is None:
                field = next(key for key in data if self._readable({key: data[key]}, {}) != {key: data[key]})
                damage = Mistake(Cause.BAD_ENTRY, word=field)
            elif spare_damage and damage.cause is spare_damage.cause is Cause.NOT_FOUND:
                damage = None
            data = whole
        self.damage: Mistake | None = damage
        self.exists = bool(damage or data)
        self.is_newer = type(data.get("version")) is int and data["version"] > FORMAT_VERSION
        self._data = mended | {"id": path.stem}
        self.profile: Profile = decode(Profile, self._data)

    def _readable(self, data: dict[str, Any], spare: dict[str, Any]) -> dict[str, Any]:
        """The id is the file's name, so that a copy of a file is another person."""
        mended: dict[str, Any] = readable(Profile, data | {"id": self.path.stem}, spare)[0]
        del mended["id"]
        return mended

    def keep_damaged(self) -> Path | None:
        """Before `write`. None if the damage is that the file is gone."""
        if self.damage is None or self.damage.cause is Cause.NOT_FOUND:
            return None
        if not self.restored:
            with suppress(FileNotFoundError):
                disk.keep_aside(self._spare_path, "damaged", move=True)
        return disk.keep_aside(self.path, "damaged", move=self.damage.cause is Cause.TOO_LARGE)

    def write(self, profile: Profile) -> None:
        data = {"version": None} | rewritten(Profile, self._data, profile) | {"version": FORMAT_VERSION}
        del data["id"]
        # In ASCII, or one spoilt byte anywhere would have every accent read in another encoding.
        text = json.dumps(data, indent=2).encode() + b"\n"
        disk.replace(self.path, text)
        # The change is stored by now, and must not be made again.
        with suppress(OSError):
            disk.replace(self._spare_path, text)


def _read(path: Path) -> tuple[dict[str, Any], Mistake | None]:
    """What can be read, and why that is not all."""
    text = ""
    try:
        text = read_text(path, _MAX_BYTES, pipes=False)
        try:
            data = json.loads(text)
        except (ValueError, RecursionError):
            # It names the fault, or reads what a person meant. The codec takes only plain dictionaries.
            data = json.loads(json.dumps(typed_json.parse(text)))
    except Mistake as mistake:
        return _salvage(text), mistake
    if not isinstance(data, dict):
        return {}, Mistake(Cause.NOT_A_PROFILE)
    data.pop("id", None)
    return data, None if type(data.get("version")) is int else Mistake(Cause.NOT_A_PROFILE)


def _salvage(text: str, depth: int = 3) -> dict[str, Any]:
    """The whole fields and entries of a broken object, found by the indentation that `write` gave them."""
    found: dict[str, Any] = {}
    for key, body in re.findall(r'^  "(\w+)": (.*?)(?=^  "|\Z)', text, re.MULTILINE | re.DOTALL):
        if whole := _leading_value(body):
            found[key] = whole[0]
        elif body.startswith("["):
            entries = re.split(r'^    (?=[{"])', body, flags=re.MULTILINE)[1:]
            found[key] = [value for entry in entries for value in _leading_value(entry)]
        elif body.startswith("{") and depth:
            found[key] = _salvage(re.sub(r"(?m)^  ", "", body), depth - 1)
    return found


def _leading_value(text: str) -> list[Any]:
    """Empty if there is none. A number at the very end may have lost digits."""
    with suppress(ValueError, RecursionError):
        value, end = json.JSONDecoder().raw_decode(text)
        if text[end : end + 1] in (",", "\n"):
            return [value]
    return []
