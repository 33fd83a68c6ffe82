"""The daily game, and its calendar."""

from datetime import date
from functools import partial

from PySide6.QtCore import QLocale
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QLayout, QSizePolicy

from core import daily
from core.levels import BotName
from core.words.characters import taste_text
from core.words.daily import twist_name, twist_text
from core.words.grammar import capitalised
from core.words.names import level_name, pawn_name
from net.presenter.table_facts import set_name
from net.storage.profiles import days
from net.storage.profiles.days import DayResult, Outcome
from rulz_qt.art import paint_pawn
from rulz_qt.board.picture import paint_board
from rulz_qt.household import household
from rulz_qt.i18n import language, plural, say
from rulz_qt.screens.daily.month import Month, months_from
from rulz_qt.screens.daily.sharing import result_line
from rulz_qt.screens.parts.date_watch import DateWatch
from rulz_qt.screens.parts.day_words import day_name, play_label, result_text, streak_text
from rulz_qt.theme import BOLD, HEAVY
from rulz_qt.widgets.button import Look
from rulz_qt.widgets.canvas import set_tooltip
from rulz_qt.widgets.label import Label
from rulz_qt.widgets.layout import STRETCH, Item, Paper, column, panes, row
from rulz_qt.widgets.picture import Picture
from rulz_qt.widgets.region import Region
from rulz_qt.widgets.screen import Screen, button, icon_button
from rulz_qt.widgets.text import CENTRE, RIGHT
from rulz_qt.widgets.window import MainWindow

_EARLIEST = date(2000, 1, 1)


class DailyScreen(Screen):
    def __init__(self, window: MainWindow) -> None:
        super().__init__(window)
        self.date = DateWatch(self)
        self.date.changed.connect(self._go_to_today)
        self.day = self.date.today
        window.outlast_games(self)

    def showEvent(self, event: QShowEvent) -> None:
        # A game may have been played since this was last in sight.
        self.rebuild()

    def _go_to_today(self) -> None:
        self.day = self.date.today
        self.rebuild()

    def build(self) -> QLayout:
        self._card, self._month = Region(), Month(self._choose, self._play)
        self._title = Label("", 20, weight=HEAVY, align=CENTRE)
        self._tally = Label("", 15, "ink_soft", BOLD, align=RIGHT)
        self._earlier = icon_button(say("Previous month"), "left", partial(self._turn, -1))
        self._later = icon_button(say("Next month"), "right", partial(self._turn, 1))
        streak = days.streak(household.current.days, self.date.today)
        streak_label = Label(streak_text(streak) if streak else say("No streak yet"), 17, "good", HEAVY)
        calendar = column(
            row(self._earlier, (self._title, 1), self._later),
            (self._month, 1),
            row((streak_label, 1), (self._tally, 1)),
            margin=(22, 20),
        )
        self._choose(self.day)
        body = panes((Paper(column(self._card, margin=(22, 20))), 1), (Paper(calendar), 1))
        who = Label(household.current.name, 18, "text_soft", BOLD, wrap=False)
        return self.page(say("Daily game"), (body, 1), who)

    def _turn(self, months: int) -> None:
        self._choose(months_from(self.day, months))

    def _choose(self, day: date) -> None:
        day = self.day = min(max(day, _EARLIEST), self.date.today)
        results, month = household.current.days, day.isoformat()[: len("YYYY-MM")]
        name = QLocale().standaloneMonthName(day.month)
        self._title.setText(capitalised(f"{name} {day.year}"))
        self._month.show_days(day, results, self.date.today)
        self._earlier.setEnabled(day.replace(day=1) > _EARLIEST)
        self._later.setEnabled(day < self.date.today.replace(day=1))
        wins = sum(each.day.startswith(month) and each.outcome is Outcome.WON for each in results)
        self._tally.setText(plural("{n} win this month", "{n} wins this month", wins) if wins else "")
        self._card.fill(self._game_card(days.result_on(results, day)))

    def _play(self) -> None:
        # Only now, since it loads the whole game screen.
        from rulz_qt.screens.daily import daily_game

        daily_game.go_on(self.main, self.day)

    def _game_card(self, result: DayResult | None) -> QLayout:
        game, is_today = daily.game_of(self.day.toordinal()), self.day == self.date.today
        settings = game.settings()
        board = set_name(language(), settings)
        picture = Picture(300, 300, partial(paint_board, board=settings.board), board, elastic=True)
        picture.setMinimumSize(1, 1)
        facts = column(STRETCH, Label(board, 17, weight=HEAVY), *map(_rival, game.rivals), STRETCH, gap=8)
        label = play_label(result, is_today=is_today)
        self.first_focus = button(label, self._play, Look.PRIMARY, size=22, icon="play")
        when = say("Today, {date}", date=day_name(self.day)) if is_today else capitalised(day_name(self.day))
        return column(
            column(
                Label(when, 15, "ink_soft", BOLD),
                Label(twist_name(language(), game), 28, weight=HEAVY),
                Label(twist_text(language(), game), 16),
                gap=0,
            ),
            (row((picture, 2), (facts, 1), gap=16), 1),
            _stakes(result, is_today=is_today),
            self.first_focus,
        )


def _rival(rival: BotName) -> QLayout:
    pawn = rival.pawn or 0
    picture = Picture(44, 44, partial(paint_pawn, pawn=pawn))
    picture.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
    set_tooltip(picture, taste_text(language(), pawn))
    name = Label(pawn_name(language(), pawn), 16, weight=BOLD, wrap=False)
    level = Label(level_name(language(), rival.level), 13, "ink_soft", wrap=False)
    return row(picture, name, level, STRETCH, gap=6)


def _stakes(result: DayResult | None, *, is_today: bool) -> Item:
    if result is not None and result.outcome is not Outcome.UNDER_WAY:
        return result_line(result)
    if result is not None:
        words = result_text(result)
    elif is_today:
        words = say("The same game for everyone. Your first try counts, with no hints and no undo.")
    else:
        words = say("A past day is practice, with hints and undo.")
    return Label(words, 15, "ink_soft", BOLD, align=CENTRE)
