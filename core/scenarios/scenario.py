"""Scenarios: a position, scripted chance and moves. The format is in docs/scenarios.md."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeVar

from core import engine, sets
from core.actions import Action
from core.bits import members
from core.chance import OutOfDiceError, ScriptedChance
from core.files.textfile import BadFileError, read_json
from core.files.values import whole_number
from core.refusal import IllegalMoveError
from core.rule import Rule, rule_problem
from core.scenarios.notation import WrittenMove, format_columns, parse_card, parse_columns, parse_move
from core.settings import Settings
from core.state import State

MAX_BYTES = 50 * 2**20
MAX_TOKENS = 10**9

_KEYS = ("name", "players", "moves", "rules", "dice", "deck")
_PLAYER_KEYS = ("at", "tokens", "hand", "last_roll")

_T = TypeVar("_T")
_TYPE_NAMES = {list: "a list", dict: "an object", str: "text", int: "a whole number"}


@dataclass(frozen=True, slots=True)
class Scenario:
    name: str
    start: State
    dice: tuple[int, ...]
    moves: tuple[WrittenMove, ...]


@dataclass(frozen=True, slots=True)
class Ending:
    """Where a scenario leaves the game."""

    name: str
    state: State
    dice_left: tuple[int, ...]
    #: The number of the illegal move that ended it, from 1.
    refused: int | None

    def outcome(self) -> dict[str, object]:
        state = self.state
        return {
            "name": self.name,
            "at": [state.settings.board.name(square) for square in state.squares],
            "tokens": list(state.tokens),
            "hands": [sorted(map(str, hand)) for hand in state.hands],
            "rules": [format_columns(rule.laid) for rule in state.rules],
            "spent": [row + 1 for row in members(state.spent)],
            "triggered": [row + 1 for row in members(state.triggered)],
            "active": state.active + 1,
            "asked": None if state.asked is None else state.asked + 1,
            "winner": None if state.winner is None else state.winner + 1,
            "refused": self.refused,
        }


def play(scenario: Scenario) -> Ending:
    """Raises ValueError if the dice run out."""
    state, chance = scenario.start.copy(), ScriptedChance(scenario.dice)
    refused = None
    for number, written in enumerate(scenario.moves, 1):
        seat = (state.asked or 0) if written.seat is None else written.seat
        hand = state.hands[seat] if 0 <= seat < len(state.hands) else ()
        try:
            engine.apply(state, seat, written.using(hand), chance)
        except IllegalMoveError:
            refused = number
            break
        except OutOfDiceError:
            raise ValueError(f"move {number} rolls the die, but 'dice' has no roll left") from None
    return Ending(scenario.name, state, tuple(chance.dice), refused)


def play_file(path: Path, settings: Settings | None = None) -> Iterator[Ending]:
    """Play each scenario of a file, on the standard set by default. Raises `BadFileError`."""
    entries = read_json(path, MAX_BYTES)
    if isinstance(entries, dict) and "players" in _respelt(entries, _KEYS):
        entries = [entries]
    if not isinstance(entries, list):
        raise BadFileError(path, "must hold a list of scenarios, in square brackets")
    for number, entry in enumerate(entries, 1):
        try:
            yield play(parse(entry, settings or sets.standard()))
        except ValueError as error:
            name = entry.get("name") if isinstance(entry, dict) else None
            label = f" ({name[:80]!r})" if isinstance(name, str) else ""
            raise BadFileError(path, f"scenario {number}{label}: {error}") from None


def parse(entry: object, settings: Settings) -> Scenario:
    """Raises ValueError, naming the place and the cause. Keys that it does not know are left alone."""
    fields = _respelt(_expect(entry, dict), _KEYS)
    for key in ("name", "players", "moves"):
        if key not in fields:
            raise ValueError(f"{key!r} is missing")
    with _within("'name'"):
        name = _expect(fields["name"], str)
    players = _each(fields, "players", dict, dict)
    state = State.blank(settings, len(players))
    for seat, player in enumerate(players):
        with _within(f"player {seat + 1}"):
            _seat_player(state, seat, _respelt(player, _PLAYER_KEYS))
    rules = _each(fields, "rules", str, _parse_rule)
    if len(rules) > settings.table_size:
        raise ValueError(f"'rules' has {len(rules)} rules, but the table holds {settings.table_size}")
    state.rules = tuple(Rule(rule.laid, serial=serial) for serial, rule in enumerate(rules, 1))
    state.rules_made = len(rules)
    state.deck = _each(fields, "deck", str, parse_card)
    return Scenario(name, state, _each(fields, "dice", int, _face), _each(fields, "moves", str, parse_move))


def with_action(rule: Rule, action: Action) -> Rule:
    """The notation cannot say what an Action card stands for."""
    laid = (each._replace(action=each.action and action) for each in rule.laid)
    return Rule(tuple(laid), rule.author, rule.serial)


def _respelt(fields: dict[str, Any], keys: tuple[str, ...]) -> dict[str, Any]:
    """Without nulls, and with "Last roll" as `last_roll`. A key switched off, as "_rules", stays off."""
    found = {typed: value for typed, value in fields.items() if value is not None}
    for typed in list(found):
        key = "_".join(typed.lower().split())
        if key in keys and key not in found:
            found[key] = found.pop(typed)
    return found


def _seat_player(state: State, seat: int, player: dict[str, Any]) -> None:
    unknown = player.keys() - set(_PLAYER_KEYS)
    if unknown:
        raise ValueError(f"unknown key {min(unknown)[:40]!r}: a player has at, tokens, hand and last_roll")
    if "at" in player:
        with _within("'at'"):
            state.squares[seat] = state.settings.board.square(_expect(player["at"], str))
    with _within("'tokens'"):
        state.tokens[seat] = _expect(player.get("tokens", 0), int)
        if not 0 <= state.tokens[seat] <= MAX_TOKENS:
            raise ValueError(f"must be from 0 to {MAX_TOKENS:,}")
    if "last_roll" in player:
        with _within("'last_roll'"):
            state.last_rolls[seat] = _face(_expect(player["last_roll"], int))
    hand = state.hands[seat] = _each(player, "hand", str, parse_card)
    if len(hand) > state.settings.hand_size:
        raise ValueError(f"'hand' has {len(hand)} cards, but a hand holds {state.settings.hand_size}")


def _parse_rule(text: str) -> Rule:
    laid = parse_columns(text)
    if problem := rule_problem(laid):
        raise ValueError(f"{text[:80]!r} is not a legal rule: {problem.name.lower().replace('_', ' ')}")
    return Rule(laid)


def _face(value: int) -> int:
    if not 1 <= value <= 6:
        raise ValueError("a die shows 1 to 6")
    return value


def _each(fields: dict[str, Any], key: str, kind: type, read: Callable[[Any], _T]) -> tuple[_T, ...]:
    with _within(repr(key)):
        values = _expect(fields.get(key, []), list)
    found: list[_T] = []
    try:
        for value in values:
            found.append(read(_expect(value, kind)))
    except ValueError as error:
        raise ValueError(f"{key!r}, item {len(found) + 1}: {error}") from None
    return tuple(found)


def _expect(value: object, kind: type[_T]) -> _T:
    if kind is int and type(value) is not int:
        value = whole_number(value)
    elif kind is str and type(value) is int:
        value = str(value)
    if not isinstance(value, kind):
        raise ValueError(f"must be {_TYPE_NAMES[kind]}")
    return value


@contextmanager
def _within(place: str) -> Iterator[None]:
    try:
        yield
    except ValueError as error:
        raise ValueError(f"{place}: {error}") from None
