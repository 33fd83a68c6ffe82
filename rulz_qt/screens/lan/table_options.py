"""What the host may change at any time: the turn timer and hints."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from PySide6.QtWidgets import QWidget

from net.client import Client
from net.lan.addresses import Address
from net.messages.notices import Options
from net.messages.requests import SetOptions
from rulz_qt.i18n import say
from rulz_qt.screens.lan.table_facts import invitation, turn_time
from rulz_qt.widgets.fields import Menu, Switch, captioned
from rulz_qt.widgets.layout import Box, column
from rulz_qt.widgets.screen import divider
from rulz_qt.widgets.sheet import Sheet

_TURN_SECONDS = (0, 30, 60, 120, 300)


def option_fields(options: Options, on_change: Callable[[Options], None]) -> Box:
    def change(changed: Options) -> None:
        nonlocal options
        options = changed
        on_change(changed)

    times = {seconds: turn_time(seconds) for seconds in sorted({*_TURN_SECONDS, options.turn_seconds})}
    timer = Menu(say("Time for a turn"), times, options.turn_seconds)
    timer.chosen.connect(lambda seconds: change(replace(options, turn_seconds=seconds)))
    hints = Switch(say("Hints"), options.hints)
    hints.toggled.connect(lambda allowed: change(replace(options, hints=allowed)))
    return column(
        captioned(timer, say("When it runs out, a bot finishes the turn.")),
        captioned(hints, say("Players may ask the game what it would do.")),
        gap=14,
    )


def table_sheet(parent: QWidget, client: Client, addresses: Sequence[Address] | None = None) -> Sheet:
    """Each change holds at once. `addresses` is for a screen that does not show them already."""
    assert client.lobby is not None
    sheet = Sheet(parent, say("Your table"))
    if addresses is not None:
        sheet.body.add(invitation(addresses), divider())
    sheet.body.add(option_fields(client.lobby.options, lambda options: client.send(SetOptions(options))))
    sheet.add_button(say("Done"), primary=True)
    return sheet
