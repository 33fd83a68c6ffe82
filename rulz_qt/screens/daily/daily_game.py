"""A day's game being played, and its result."""

from contextlib import suppress
from dataclasses import replace
from datetime import date
from functools import partial

from PySide6.QtCore import QObject

from core import daily
from core.words.daily import twist_name, twist_text
from core.words.grammar import capitalised
from net.client import Client, local
from net.messages.notices import Update
from net.progress import first_try
from net.storage import paths
from net.storage.profiles import days
from net.storage.profiles.days import DayResult, Outcome
from net.storage.saves import Record
from net.storage.saves.occasion import Occasion
from rulz_qt.ending.sheet import Ending
from rulz_qt.game.goals import Goals
from rulz_qt.game.screen import GameScreen
from rulz_qt.household import household
from rulz_qt.i18n import language, say
from rulz_qt.screens.daily.sharing import result_line
from rulz_qt.screens.parts import new_games, saved_games
from rulz_qt.screens.parts.borrowed_pawn import borrowed_pawn
from rulz_qt.screens.parts.briefing import Briefing
from rulz_qt.screens.parts.day_words import day_name, play_label, streak_text
from rulz_qt.widgets.label import Label
from rulz_qt.widgets.window import MainWindow


def play(window: MainWindow, day: date | None = None) -> None:
    """For the current player: today's first try, new or under way, or else practice."""
    if day is None or day == days.today():
        go_on(window, day or days.today())
    else:
        _practise(window, day)


def go_on(window: MainWindow, day: date) -> None:
    """As `play`, but a first try that is under way goes on after midnight too."""
    profile = household.current.id
    if day == days.today() and _first_try(profile, day) is None and _claim(window, profile, day):
        return
    first = _first_try(profile, day)
    if first is not None and first.outcome is Outcome.UNDER_WAY:
        if path := first_try.save_of(first):
            saved_games.open_file(window, path)
            return
        _tell(profile, first_try.given_up(first))
    _practise(window, day)


def _deal(day: date, occasion: Occasion) -> Client:
    game = daily.game_of(day.toordinal())
    players = new_games.seated([None, *game.rivals])
    return local.start(game.settings(), players, game.seed, path=paths.new_save(), occasion=occasion)


def _practise(window: MainWindow, day: date) -> None:
    window.go.to_table(_deal(day, Occasion(household.current.id, day=day.isoformat())))


def _claim(window: MainWindow, profile: str, day: date) -> bool:
    """False if another running copy was first. The save is made first, so that a claim always has one."""
    client = _deal(day, Occasion(profile, day=day.isoformat(), counts=True))
    assert client.latest is not None
    claim = DayResult(day.isoformat(), client.latest.game)
    player = household.change(profile, lambda each: replace(each, days=days.with_claim(each.days, claim)))
    if player is not None and claim in player.days:
        window.go.to_table(client)
        return True
    client.close()
    if unused := first_try.save_of(claim):
        with suppress(OSError):
            unused.unlink()
    return False


def _days(profile: str) -> tuple[DayResult, ...]:
    player = household.read(profile)
    return player.days if player else ()


def _first_try(profile: str, day: date) -> DayResult | None:
    return days.result_on(_days(profile), day)


def _tell(profile: str, news: DayResult) -> None:
    household.change(profile, lambda each: replace(each, days=days.with_news(each.days, news)))


def follow(screen: GameScreen) -> None:
    """Called once for each game screen of a table. A rematch is no day's game."""
    client = screen.client
    if (day := first_try.day_of(client)) and client.occasion and client.record:
        _DayGame(screen, day, client.occasion, client.record)


class _DayGame(QObject):
    def __init__(self, screen: GameScreen, day: date, occasion: Occasion, record: Record) -> None:
        super().__init__(screen)
        self._screen, self._day, self._profile, self._record = screen, day, occasion.profile, record
        self._game = daily.game_of(day.toordinal())
        self._heard: tuple[int, bool] | None = None
        first = _first_try(self._profile, day)
        self._counts = first_try.is_first_try(first, record)
        self._is_beside_first = not self._counts and first is not None and first.outcome is Outcome.UNDER_WAY
        if occasion.counts and self._is_beside_first:
            # Or an earlier copy would count again, once it had caught up.
            screen.client.note_help(daily.PLAYER)
        screen.updated.connect(self._hear)
        screen.ending_made.connect(self._add_to_ending)
        screen.show_goals(self._goals)
        Briefing(screen, self._idea)

    def _hear(self, update: Update) -> None:
        if update.game != self._record.header.game:
            self._screen.show_goals(None)
        elif self._heard != (update.view.round, update.over):
            self._heard = (update.view.round, update.over)
            first = _first_try(self._profile, self._day)
            if first is not None and (news := first_try.after(first, self._record, update)) != first:
                _tell(self._profile, news)

    def _goals(self) -> Goals:
        caption = say("First try") if self._counts else say("Practice")
        details = f"{capitalised(day_name(self._day))}\n{self._idea()}"
        return Goals(caption, twist_name(language(), self._game), details=details)

    def _idea(self) -> str:
        stakes = ""
        if self._counts:
            stakes = say("This game counts, so there are no hints and no undo.")
        elif self._is_beside_first:
            stakes = say("Going further than your unfinished first try gives that one up.")
        borrowed = borrowed_pawn(self._screen.display.update.players)
        return " ".join(filter(None, (twist_text(language(), self._game), borrowed, stakes)))

    def _add_to_ending(self, ending: Ending) -> None:
        if self._screen.display.update.game != self._record.header.game:
            return
        results, today = _days(self._profile), days.today()
        first = days.result_on(results, self._day)
        if first is None or first.outcome is Outcome.UNDER_WAY:
            ending.earnings.add(Label(say("This was practice, so it does not count."), 15, "ink_soft"))
        else:
            streak = days.streak(results, today)
            notes = [capitalised(day_name(self._day)), streak_text(streak) if streak > 1 else ""]
            if not self._counts:
                notes = [say("This was practice. Your first try stands.")]
            ending.earnings.add(result_line(first, " · ".join(filter(None, notes))))
        # The game may have been another person's.
        label = play_label(days.result_on(household.current.days, self._day), is_today=self._day == today)
        again = partial(go_on, self._screen.main, self._day)
        ending.add_button(label, again, primary=True)
