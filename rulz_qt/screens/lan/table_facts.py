"""What a lobby shows of the game to come, and how its host changes that."""

from dataclasses import replace
from functools import partial

from core.settings import MAX_PLAYERS, MIN_PLAYERS
from net.client import Client
from net.messages.notices import Lobby
from net.messages.requests import SetTable
from net.presenter.table_facts import house_rules, set_facts, set_name
from rulz_qt.board.picture import paint_board
from rulz_qt.i18n import language, say
from rulz_qt.screens.parts import game_rules
from rulz_qt.widgets.button import Look
from rulz_qt.widgets.fields import Stepper, captioned
from rulz_qt.widgets.label import Label
from rulz_qt.widgets.layout import STRETCH, Box, column, illustrated, panes, row
from rulz_qt.widgets.picture import Picture
from rulz_qt.widgets.region import Region
from rulz_qt.widgets.screen import button, divider, heading
from rulz_qt.widgets.sheet import Sheet
from rulz_qt.widgets.window import MainWindow

_LEAST_BOARD = 130


def in_full(window: MainWindow, lobby: Lobby) -> Box:
    settings = lobby.settings
    facts = set_facts(language(), settings)
    look = button(say("Preview"), lambda: game_rules.preview(window, settings), Look.PAPER, size=14)
    words = column(
        row((heading(set_name(language(), settings)), 1), look),
        Label(facts, 14, "ink_soft"),
        Label("\n".join(house_rules(language(), lobby)), 15),
        gap=2,
    )
    paint = partial(paint_board, board=settings.board)
    return illustrated(Picture(_LEAST_BOARD, _LEAST_BOARD, paint, facts, elastic=True), words)


def in_a_line(lobby: Lobby) -> str:
    return "  ·  ".join([set_name(language(), lobby.settings), *house_rules(language(), lobby)])


def offer_changes(window: MainWindow, client: Client) -> None:
    """The seats, the set and the house rules change together, at Done."""
    before = client.lobby
    assert before is not None
    sheet, body = Sheet(window, say("Seats and rules"), width=1060), Region()
    capacity = before.capacity

    def set_capacity(count: int) -> None:
        nonlocal capacity
        capacity = count

    def least() -> int:
        return max(MIN_PLAYERS, len((client.lobby or before).players))

    def show() -> None:
        seats = Stepper(say("Seats"), capacity, (least(), MAX_PLAYERS))
        seats.changed.connect(set_capacity)
        table = column(captioned(seats), divider(), rules.set_section(), STRETCH)
        body.fill(panes((table, 1), (rules.house_rules(), 1), gap=36))

    def send() -> None:
        settings = replace(rules.settings, discreet=before.settings.discreet)
        if settings != before.settings:
            rules.remember()
        if (settings, capacity) != (before.settings, before.capacity):
            client.send(SetTable(settings, max(capacity, least())))

    rules = game_rules.GameRules(window, show, before.settings)
    show()
    sheet.body.add(body)
    sheet.add_button(say("Cancel"))
    sheet.add_button(say("Done"), send, primary=True)
    sheet.open()
