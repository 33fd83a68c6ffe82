"""Positions for tests, written as scenarios."""

from dataclasses import replace

from core import engine, sets
from core.chance import ScriptedChance
from core.moves import ON_A_ROW, Kind
from core.scenarios import scenario
from core.scenarios.notation import format_columns, parse_move


def position(first=None, second=None, *others, settings=None, **fields):
    """Where a scenario leaves the game. `settings` holds changes to the standard ones."""
    entry = {"name": "test", "players": [first or {}, second or {}, *others], "moves": [], **fields}
    ending = scenario.play(scenario.parse(entry, replace(sets.standard(), **settings or {})))
    assert ending.refused is None
    return ending.state


def seat_and_move(state, text):
    written = parse_move(text)
    seat = (state.asked or 0) if written.seat is None else written.seat
    return seat, written.using(state.hands[seat] if seat < len(state.hands) else ())


def refusal(state, text):
    return engine.check(state, *seat_and_move(state, text))


def play(state, text, *dice):
    return engine.apply(state, *seat_and_move(state, text), ScriptedChance(dice))


def format_move(move):
    words = [move.kind.name.lower()]
    if move.kind in ON_A_ROW:
        words.append(str(move.row + 1))
    elif move.kind is Kind.TARGET:
        words.append(str(move.seat + 1))
    elif move.kind is Kind.DISCARD:
        words.append(str(move.card))
    if move.laid:
        words.append(format_columns(move.laid))
    return " ".join(words)
