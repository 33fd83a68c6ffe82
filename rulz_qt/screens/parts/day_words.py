"""A player's daily games in words. It loads no engine, since the start screen waits for it."""

from datetime import date

from PySide6.QtCore import QDate, QLocale

from net.storage.profiles.days import DayResult, Outcome
from rulz_qt.i18n import plural, say


def day_name(day: date) -> str:
    return QLocale().toString(QDate(day.year, day.month, day.day), QLocale.FormatType.LongFormat)


def result_text(result: DayResult | None) -> str:
    if result is None:
        return say("Not played")
    match result.outcome:
        case Outcome.UNDER_WAY:
            return say("Under way: round {round}", round=result.rounds)
        case Outcome.WON:
            return plural("Won in {n} round", "Won in {n} rounds", result.rounds)
        case Outcome.LOST:
            return plural("Lost in {n} round", "Lost in {n} rounds", result.rounds)
        case Outcome.GIVEN_UP:
            return say("Given up in round {round}", round=result.rounds)


def play_label(result: DayResult | None, *, is_today: bool) -> str:
    if result is not None and result.outcome is Outcome.UNDER_WAY:
        return say("Continue")
    return say("Play") if result is None and is_today else say("Practise")


def streak_text(days: int) -> str:
    return plural("{n} day in a row", "{n} days in a row", days)
