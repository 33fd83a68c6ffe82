"""What the host may change at any time: how long the table waits, hints, open hands and who may come in."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from PySide6.QtWidgets import QLineEdit, QWidget

from core.words.language import marked
from net.client import Client
from net.messages.notices import Countdowns, Options
from net.messages.requests import SetOptions, SetPassword
from net.presenter.table_facts import COUNTDOWN_NAMES, turn_time
from rulz_qt.i18n import language, say
from rulz_qt.preferences import preferences
from rulz_qt.screens.lan.identity import MAX_PASSWORD
from rulz_qt.screens.lan.own_table import OwnTable
from rulz_qt.screens.lan.ways_in import for_computers
from rulz_qt.theme import BOLD
from rulz_qt.widgets.button import Look
from rulz_qt.widgets.fields import Menu, Switch, captioned, text_field
from rulz_qt.widgets.label import Label
from rulz_qt.widgets.layout import STRETCH, Box, column, panes, row
from rulz_qt.widgets.screen import button, divider
from rulz_qt.widgets.sheet import Sheet

_TURN_SECONDS = (0, 30, 60, 120, 300)


def usual_options() -> Options:
    """Those last chosen on this computer."""
    return Options(
        hints=preferences.table_hints,
        turn_seconds=preferences.turn_seconds,
        countdowns=Countdowns.__members__.get(preferences.countdowns.upper()),
        waits_for_absent=preferences.waits_for_absent,
        open_hands=preferences.open_hands,
        encrypted_only=preferences.encrypted_only,
    )


def _remember(options: Options) -> None:
    preferences.update(
        table_hints=options.hints,
        turn_seconds=options.turn_seconds,
        countdowns="" if options.countdowns is None else options.countdowns.name.lower(),
        waits_for_absent=options.waits_for_absent,
        open_hands=options.open_hands,
        encrypted_only=options.encrypted_only,
    )


def option_fields(
    options: Options,
    on_change: Callable[[Options], None] = lambda _: None,
    *,
    offers_encryption: bool = False,
) -> Box:
    """Few need to require encryption, so unless it is offered, it shows only to be turned off."""

    def setter(field: str) -> Callable[[Any], None]:
        def change(value: Any) -> None:
            nonlocal options
            options = replace(options, **{field: value})
            _remember(options)
            on_change(options)

        return change

    def menu(field: str, name: str, labels: dict[Any, str], hint: str) -> Box:
        control = Menu(name, labels, getattr(options, field))
        control.chosen.connect(setter(field))
        return captioned(control, hint)

    def switch(field: str, name: str, hint: str) -> Box:
        control = Switch(name, getattr(options, field))
        control.toggled.connect(setter(field))
        return captioned(control, hint)

    paces = {pace: say(name) for pace, name in COUNTDOWN_NAMES.items()}
    times = {each: turn_time(language(), each) for each in sorted({*_TURN_SECONDS, options.turn_seconds})}
    automatic = say("For answers and votes. Automatic is relaxed with phones.")
    fields = column(
        menu("countdowns", say("Countdowns"), paces, automatic),
        menu(
            "turn_seconds", say("Time for a turn"), times, say("When it runs out, a bot finishes the turn.")
        ),
        switch("waits_for_absent", say("Wait for absent players"), say("Or else a bot keeps their seat.")),
        switch("open_hands", say("Open hands"), say("People who share a screen leave their cards face up.")),
        switch("hints", say("Hints"), say("Players may ask the game what it would do.")),
        gap=8,
    )
    if offers_encryption or options.encrypted_only:
        hint = say("Turns away computers with an older RULZ, but not phones.")
        fields.add(switch("encrypted_only", say("Require encryption"), hint))
    return fields


def table_sheet(parent: QWidget, table: OwnTable, show_code: Callable[[], object]) -> Sheet:
    """Each change holds at once."""
    client = table.client
    assert client.lobby is not None
    table.look_again()
    sheet = Sheet(parent, say("Your table"), width=1000)
    code = button(say("Invite phones"), sheet.close, Look.PAPER, icon="phone")
    code.when_clicked(show_code)
    ways_in = column(for_computers(table), _password_fields(sheet, client), divider(), code, STRETCH)
    options = option_fields(
        client.lobby.options,
        lambda options: client.send(SetOptions(options)),
        offers_encryption=client.link.is_encrypted,
    )
    sheet.body.add(panes((options, 6), (ways_in, 5), gap=36))
    sheet.add_button(say("Done"), primary=True)
    return sheet


def _password_fields(sheet: Sheet, client: Client) -> Box:
    """Hidden until asked for, since the whole room may be looking at this screen."""
    lobby = client.lobby
    assert lobby is not None
    is_unknown = lobby.locked and not lobby.password
    empty = say("Not known on this computer") if is_unknown else say(marked("None", "password"))
    field = text_field(say("Password"), lobby.password, MAX_PASSWORD, empty)
    field.setEchoMode(QLineEdit.EchoMode.Password)

    def send() -> None:
        if field.isModified():
            field.setModified(False)
            client.send(SetPassword(field.text()))

    def reveal() -> None:
        field.setEchoMode(QLineEdit.EchoMode.Normal if show.isChecked() else QLineEdit.EchoMode.Password)

    show = button(say(marked("Show", "password")), reveal, Look.PAPER, size=14, icon="eye")
    show.setCheckable(True)
    field.editingFinished.connect(send)
    sheet.closed.connect(send)
    hint = say(
        "Only computers need it. A new one changes the invitation and the phones’ code. Nobody leaves."
    )
    return column(
        Label(say("Password"), 16, weight=BOLD),
        row((field, 1), show),
        Label(hint, 13, "ink_soft"),
        gap=4,
    )
