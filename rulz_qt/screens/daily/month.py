"""A month of days, each with its result."""

from collections.abc import Callable, Sequence
from datetime import date, timedelta
from functools import partial

from PySide6.QtCore import QDate, QLocale, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QKeyEvent, QPainter
from PySide6.QtWidgets import QWidget

from net.storage.profiles import days
from net.storage.profiles.days import DayResult, Outcome
from rulz_qt.art import icon
from rulz_qt.art.drawing import centred, draw_svg, rounded
from rulz_qt.screens.parts.day_words import day_name, result_text
from rulz_qt.theme import BOLD, HEAVY, theme
from rulz_qt.widgets.canvas import Control, bounds, place, set_tooltip
from rulz_qt.widgets.keys import ENTER_KEYS
from rulz_qt.widgets.panel import Panel
from rulz_qt.widgets.text import CENTRE, draw_text

_WEEK, _MOST_WEEKS = 7, 6
_HEADING, _GAP = 28, 5
_DAYS_BY_KEY = {Qt.Key.Key_Left: -1, Qt.Key.Key_Right: 1, Qt.Key.Key_Up: -_WEEK, Qt.Key.Key_Down: _WEEK}
_MONTHS_BY_KEY = {Qt.Key.Key_PageUp: -1, Qt.Key.Key_PageDown: 1}
_GLYPHS = {Outcome.UNDER_WAY: "hourglass", Outcome.LOST: "flag", Outcome.GIVEN_UP: "cross"}


def months_from(day: date, months: int) -> date:
    moved = QDate(day.year, day.month, day.day).addMonths(months)
    return date(moved.year(), moved.month(), moved.day())


class Day(Control):
    on_paper = True

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.day, self._is_today = date.min, False
        self._outcome: Outcome | None = None
        self.setCheckable(True)

    def show_day(self, day: date, result: DayResult | None, today: date) -> None:
        self.day, self._is_today, self._outcome = day, day == today, result.outcome if result else None
        self.setEnabled(day <= today)
        self.setAccessibleName(day_name(day))
        set_tooltip(self, result_text(result) if result else "", result_text(result))
        self.update()

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        colours, outcome = theme.colours, self._outcome
        fills = {None: colours.sheet, Outcome.WON: colours.gold_wash, Outcome.LOST: colours.good_wash}
        if self.isEnabled():
            line = (
                colours.ink if self.isChecked() else colours.gold_deep if self.hovered else colours.paper_line
            )
            fill = fills.get(outcome, colours.paper_shade)
            rounded(painter, rect, self.radius, fill, line, 2.5 if self.isChecked() else 1.2)
        number = QRectF(4, 4, 28, 24) if outcome else centred(rect.center(), 36, 32)
        if self._is_today:
            rounded(painter, number, number.height() / 2, colours.ink)
        ink = colours.paper if self._is_today else colours.ink if self.isEnabled() else colours.ink_soft
        draw_text(painter, number, str(self.day.day), 14 if outcome else 17, ink, BOLD, CENTRE)
        side = min(rect.width(), rect.height()) * 0.52
        mark = centred(rect.bottomRight() - QPointF(side / 2 + 6, side / 2 + 5), side)
        if outcome is Outcome.WON:
            draw_svg(painter, mark, "crown")
        elif outcome is not None:
            icon(_GLYPHS[outcome])(painter, centred(mark.center(), side * 0.8), colours.ink_soft)


class Month(Panel):
    """One stop for Tab: the arrows and the page keys choose a day, and Enter plays it."""

    def __init__(self, choose: Callable[[date], None], play: Callable[[], None]) -> None:
        super().__init__()
        self._choose, self._play = choose, play
        self._first_weekday = QLocale.system().firstDayOfWeek().value
        self._days = [Day(self) for _ in range(31)]
        self._shown: list[Day] = []
        self._chosen = self._today = date.min
        for each in self._days:
            each.when_clicked(partial(self._clicked, each))

    def _clicked(self, cell: Day) -> None:
        self._choose(cell.day)

    def show_days(self, chosen: date, results: Sequence[DayResult], today: date) -> None:
        self._chosen, self._today = chosen, today
        self._shown = self._days[: QDate(chosen.year, chosen.month, 1).daysInMonth()]
        current = self._days[chosen.day - 1]
        if self.isAncestorOf(self.window().focusWidget() or self.window()):
            # First, or hiding the day that has the keyboard would pass it on.
            current.setEnabled(True)
            current.show()
            current.setFocus()
        for number, cell in enumerate(self._days, 1):
            cell.setVisible(cell in self._shown)
            cell.setChecked(cell is current)
            cell.setFocusPolicy(Qt.FocusPolicy.StrongFocus if cell is current else Qt.FocusPolicy.ClickFocus)
            if cell in self._shown:
                day = chosen.replace(day=number)
                cell.show_day(day, days.result_on(results, day), today)
        self.arrange()

    def minimumSizeHint(self) -> QSize:
        return QSize(theme.px(46 * _WEEK), theme.px(_HEADING + 46 * _MOST_WEEKS))

    def arrange(self) -> None:
        rect, blanks = bounds(self), (self._chosen.replace(day=1).isoweekday() - self._first_weekday) % _WEEK
        weeks = max(1, -(-(blanks + len(self._shown)) // _WEEK))
        width, height = (rect.width() + _GAP) / _WEEK, (rect.height() - _HEADING + _GAP) / weeks
        for at, cell in enumerate(self._shown, blanks):
            week, weekday = divmod(at, _WEEK)
            place(cell, weekday * width, _HEADING + week * height, width - _GAP, height - _GAP)

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        width = (rect.width() + _GAP) / _WEEK
        for at in range(_WEEK):
            name = QLocale().standaloneDayName(
                (self._first_weekday + at - 1) % _WEEK + 1, QLocale.FormatType.ShortFormat
            )
            heading = QRectF(at * width, 0, width - _GAP, _HEADING - 4)
            draw_text(painter, heading, name, 13, theme.colours.ink_soft, HEAVY, CENTRE)

    def steer(self, focused: Control, event: QKeyEvent) -> bool:
        key = Qt.Key(event.key())
        if key in _DAYS_BY_KEY:
            if (day := self._chosen + timedelta(_DAYS_BY_KEY[key])) <= self._today:
                self._choose(day)
        elif key in _MONTHS_BY_KEY:
            self._choose(months_from(self._chosen, _MONTHS_BY_KEY[key]))
        elif key in (Qt.Key.Key_Home, Qt.Key.Key_End):
            self._choose(self._today)
        elif key in ENTER_KEYS and not event.isAutoRepeat():
            self._play()
        else:
            return False
        return True
