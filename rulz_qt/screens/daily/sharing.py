"""A first try's result, and the line that shares it without spoiling the game."""

from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QGuiApplication, QPainter
from PySide6.QtWidgets import QLayout

from core.cards import Half
from core.words.language import marked
from net.storage.profiles.days import DayResult, Outcome
from rulz_qt.art.drawing import rounded
from rulz_qt.i18n import say
from rulz_qt.screens.parts.day_words import result_text
from rulz_qt.theme import HEAVY, SQUARE_COLOURS
from rulz_qt.widgets.announce import announce
from rulz_qt.widgets.button import Button, Look
from rulz_qt.widgets.canvas import set_tooltip
from rulz_qt.widgets.label import Label
from rulz_qt.widgets.layout import column, row
from rulz_qt.widgets.picture import Picture

#: For each standing in a course: its character, and its bar's colour and height.
_MARKS = {"1": ("🟩", Half.GREEN, 1.0), "2": ("🟨", Half.YELLOW, 0.65), "3": ("🟥", Half.RED, 0.3)}
_BAR, _HEIGHT = 15, 26


def shared_line(result: DayResult) -> str:
    picture = "".join(_MARKS[mark][0] for mark in result.course if mark in _MARKS)
    cup = "🏆" if result.outcome is Outcome.WON else ""
    return f"RULZ {result.day} · {result_text(result)} {picture}{cup}".strip()


def result_line(result: DayResult, note: str = "") -> QLayout:
    words = column(Label(result_text(result), 18, weight=HEAVY), gap=0)
    if note:
        words.add(Label(note, 14, "ink_soft"))
    return row((words, 1), _course_picture(result), _copy_button(result))


def _copy_button(result: DayResult) -> Button:
    made = Button(say(marked("Copy", "a result")), Look.PAPER, size=15)
    set_tooltip(made, shared_line(result), shared_line(result))

    def copy() -> None:
        QGuiApplication.clipboard().setText(shared_line(result))
        made.set_label(say(marked("Copied", "a result")))
        announce(made, made.label)

    made.when_clicked(copy)
    return made


def _course_picture(result: DayResult) -> Picture:
    marks = [mark for mark in result.course if mark in _MARKS]
    legend = say("Your place as the game went on: green in the lead, red last.")
    picture = Picture(max(1, _BAR * len(marks)), _HEIGHT, partial(_paint_course, marks), legend)
    set_tooltip(picture, legend)
    return picture


def _paint_course(marks: list[str], painter: QPainter, rect: QRectF) -> None:
    for place, mark in enumerate(marks):
        _, colour, share = _MARKS[mark]
        bar = QRectF(place * _BAR, rect.height() * (1 - share), _BAR - 3, rect.height() * share)
        rounded(painter, bar, 3, SQUARE_COLOURS[colour])
