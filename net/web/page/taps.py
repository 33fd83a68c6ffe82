"""What can be tapped on one screen. A tap is named after what it means, so a stale one finds nothing."""

from collections.abc import Callable
from hashlib import blake2s


class Taps:
    def __init__(self) -> None:
        self._handlers: dict[str, Callable[[object], object]] = {}

    def add(self, meaning: str, act: Callable[[], object]) -> str:
        """Gives the tap's name. `meaning` must differ whenever `act` would do something else."""
        return self.add_value(meaning, lambda _: act())

    def add_text(self, meaning: str, act: Callable[[str], object], limit: int) -> str:
        def check(value: object) -> None:
            if not isinstance(value, str) or len(value) > limit:
                raise ValueError(f"this tap takes a text of at most {limit} characters")
            act(value)

        return self.add_value(meaning, check)

    def add_value(self, meaning: str, act: Callable[[object], object]) -> str:
        """`act` gets whatever JSON the page sent, and raises `ValueError` if that will not do."""
        name = blake2s(meaning.encode(errors="replace"), digest_size=8).hexdigest()
        self._handlers[name] = act
        return name

    def run(self, name: str, value: object) -> None:
        if handler := self._handlers.get(name):
            handler(value)
