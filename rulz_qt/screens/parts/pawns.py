"""Showing a player's pawn, and choosing another."""

from collections.abc import Callable, Collection, Sequence
from functools import partial

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QSizePolicy

from core.files.user_text import clean
from core.words.characters import taste_text
from core.words.language import marked
from core.words.names import pawn_name, player_name
from net.messages.players import MAX_NAME, PAWNS, Player
from net.storage.profiles import Profile
from rulz_qt import art
from rulz_qt.art.drawing import rounded, square_in
from rulz_qt.i18n import language, say
from rulz_qt.screens.parts.people import people_buttons
from rulz_qt.theme import BOLD, theme
from rulz_qt.widgets.announce import announce
from rulz_qt.widgets.canvas import Control, set_tooltip
from rulz_qt.widgets.fields import text_field
from rulz_qt.widgets.label import Label
from rulz_qt.widgets.layout import Box, column, row
from rulz_qt.widgets.sheet import Sheet
from rulz_qt.widgets.text import CENTRE
from rulz_qt.widgets.window import MainWindow

_SHEET_WIDTH = 690


class PawnButton(Control):
    on_paper = True
    radius = 14

    def __init__(self, pawn: int, name: str, side: float = 56, note: str = "") -> None:
        super().__init__()
        self._pawn, self._side = pawn, side
        self.setAccessibleName(name)
        set_tooltip(self, f"{name}\n{note}".strip(), note)
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        theme.changed.connect(self.updateGeometry)

    def sizeHint(self) -> QSize:
        return QSize(theme.px(self._side), theme.px(self._side))

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        colours = theme.colours
        if not self.isEnabled():
            painter.setOpacity(0.3)
        lit = self.isChecked() or (self.hovered and self.isEnabled())
        line, width = (colours.gold_deep, 3) if self.isChecked() else (colours.paper_line, 1.5)
        rounded(painter, rect, self.radius, colours.gold_wash if lit else colours.sheet, line, width)
        art.paint_pawn(painter, square_in(rect, 0.86), self._pawn)


def pawn_chooser(
    window: MainWindow, pawn: int, then: Callable[[int], object], *, is_bot: bool = False
) -> PawnButton:
    """A button that shows `pawn`, and offers the others. For a bot, each comes with its character."""
    name = say("Pawn: {animal}. Change it", animal=pawn_name(language(), pawn))
    button = PawnButton(pawn, name, note=taste_text(language(), pawn) if is_bot else "")
    button.clicked.connect(lambda: _offer(window, pawn, then, is_bot=is_bot))
    return button


def _offer(window: MainWindow, current: int, then: Callable[[int], object], *, is_bot: bool) -> None:
    sheet = Sheet(window, say("Choose a character") if is_bot else say("Choose a pawn"), width=_SHEET_WIDTH)

    def choose(pawn: int) -> None:
        sheet.close()
        then(pawn)

    line, buttons = _characters(current, choose) if is_bot else _line_up(current, (), choose)
    sheet.body.add(line)
    sheet.add_button(say("Cancel"))
    sheet.open()
    buttons[current].setFocus()


def ask_name_and_pawn(
    window: MainWindow,
    player: Player,
    taken: Collection[int],
    then: Callable[[str, int], object],
    *,
    title: str = "",
    people: Sequence[Profile] = (),
    fault: Callable[[str], str | None] = lambda _: None,
) -> None:
    """One click on any of `people` answers it. `fault` gives None for a good name, or else what to say."""
    sheet, pawn = Sheet(window, title or say("Name and pawn"), width=_SHEET_WIDTH), player.pawn
    name, complaint = text_field(say("Name"), player.name, MAX_NAME), Label("", 15, "bad", BOLD)

    def choose(chosen: int) -> None:
        nonlocal pawn
        pawn = chosen
        default = player_name(language(), "", pawn, player.bot is not None)
        name.setPlaceholderText(default if fault("") is None else say("Your name"))
        for each, button in enumerate(buttons):
            button.setChecked(each == pawn)

    def check() -> None:
        words = fault(clean(name.text(), MAX_NAME))
        done.setEnabled(words is None)
        complaint.setText(words or "")
        complaint.setVisible(bool(words))
        if words:
            announce(sheet, words)

    def pick(person: Player) -> None:
        sheet.close()
        then(person.name, player.pawn if person.pawn in taken else person.pawn)

    line, buttons = _line_up(pawn, taken, choose)
    choose(pawn)
    sheet.body.add(name, complaint, line)
    if people:
        sheet.body.add(Label(say("Or one of these players:"), 15, "ink_soft"), people_buttons(people, pick))
    sheet.add_button(say("Cancel"))
    done = sheet.add_button(
        say(marked("Done", "choosing a pawn")), lambda: then(clean(name.text(), MAX_NAME), pawn), primary=True
    )
    name.textChanged.connect(check)
    check()
    sheet.open()


def _line_up(
    current: int, taken: Collection[int], choose: Callable[[int], None]
) -> tuple[Box, list[PawnButton]]:
    line, buttons = row(), [_option(pawn, current, choose, 88) for pawn in PAWNS]
    for pawn, button in enumerate(buttons):
        button.setEnabled(pawn == current or pawn not in taken)
        name = Label(pawn_name(language(), pawn), 13, weight=BOLD, align=CENTRE)
        line.add((column(row(button), name, gap=4), 1))
    return line, buttons


def _characters(current: int, choose: Callable[[int], None]) -> tuple[Box, list[PawnButton]]:
    lines, buttons = column(gap=6), []
    for pawn in PAWNS:
        taste = taste_text(language(), pawn)
        buttons.append(_option(pawn, current, choose, 52, taste))
        name = Label(pawn_name(language(), pawn), 16, weight=BOLD)
        lines.add(row(buttons[-1], (column(name, Label(taste, 14, "ink_soft"), gap=0), 1)))
    return lines, buttons


def _option(
    pawn: int, current: int, choose: Callable[[int], None], side: float, note: str = ""
) -> PawnButton:
    button = PawnButton(pawn, pawn_name(language(), pawn), side, note)
    button.setCheckable(True)
    button.setChecked(pawn == current)
    button.when_clicked(partial(choose, pawn))
    return button
