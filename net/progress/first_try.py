"""What a day's game does to the player's first try at it."""

from dataclasses import replace
from datetime import date
from itertools import chain
from pathlib import Path

from core.bots.race import race_for
from core.daily import PLAYER
from net.client import Client
from net.messages.notices import Update
from net.storage import saves
from net.storage.profiles.days import DayResult, Outcome
from net.storage.saves import Record

_LONGEST_COURSE = 10


def day_of(client: Client) -> date | None:
    """None unless it is playing a day's game."""
    try:
        return date.fromisoformat(client.occasion.day if client.occasion else "")
    except ValueError:
        return None


def save_of(first: DayResult) -> Path | None:
    """Finished ones are searched too: a crash may have come between the last move and its result."""
    every = chain(saves.each_save(over=False), saves.each_save(over=True))
    return next((save.path for save in every if save.game == first.game), None)


def is_first_try(first: DayResult | None, record: Record) -> bool:
    """Not an earlier copy of its save, nor one that was helped, as an earlier release would allow."""
    if first is None or first.game != record.header.game or record.helped:
        return False
    last = record.position(-1)
    return last.state.round >= first.rounds and (last.over or first.outcome is Outcome.UNDER_WAY)


def after(first: DayResult, record: Record, update: Update) -> DayResult:
    """Once any game of its day has come to this update."""
    if first.outcome is not Outcome.UNDER_WAY:
        return first
    if not is_first_try(first, record):
        # This one is showing the dice that were still to come.
        return given_up(first) if update.view.round > first.rounds else first
    return result_of(first.day, record) if update.over else replace(first, rounds=update.view.round)


def given_up(first: DayResult) -> DayResult:
    return replace(first, outcome=Outcome.GIVEN_UP)


def result_of(day: str, record: Record) -> DayResult:
    """Of a game that is over."""
    end = record.position(-1).state
    outcome = {None: Outcome.GIVEN_UP, PLAYER: Outcome.WON}.get(end.winner, Outcome.LOST)
    marks = min(end.round, _LONGEST_COURSE)
    course = "".join(_standing(record, (len(record) - 1) * mark // marks) for mark in range(1, marks + 1))
    return DayResult(day, record.header.game, outcome, end.round, course)


def _standing(record: Record, index: int) -> str:
    state, race = record.position(index).state, race_for(record.settings)
    left = [race.turns_left(state, seat) for seat in range(len(state.squares))]
    return "1" if left[PLAYER] == min(left) else "3" if left[PLAYER] == max(left) else "2"
