"""What a lobby shows of the game to come: where it is, its board and deck, its house rules."""

from collections.abc import Callable, Sequence

from PySide6.QtGui import QGuiApplication

from net.lan.addresses import Address
from net.messages.notices import Lobby
from rulz_qt.i18n import plural, say
from rulz_qt.screens.parts import game_rules
from rulz_qt.theme import BOLD, HEAVY
from rulz_qt.widgets.button import Look
from rulz_qt.widgets.label import Label
from rulz_qt.widgets.layout import STRETCH, Box, column, row
from rulz_qt.widgets.screen import button, heading
from rulz_qt.widgets.window import MainWindow

_OTHER_ADDRESSES_SHOWN = 2


def turn_time(seconds: int) -> str:
    if not seconds:
        return say("No limit")
    if seconds % 60:
        return plural("{n} second", "{n} seconds", seconds)
    return plural("{n} minute", "{n} minutes", seconds // 60)


def invitation(addresses: Sequence[Address]) -> Box:
    if not addresses:
        return column(
            Label(
                say("This computer is on no network. Connect it to your Wi-Fi so that others can join."),
                16,
                "bad",
                BOLD,
            )
        )
    first, *others = map(str, addresses)
    copy = button(say("Copy"), lambda: QGuiApplication.clipboard().setText(first), Look.PAPER, size=14)
    lines = column(
        Label(
            say("The others choose “Join a game”. If yours is not in their list, they type:"), 14, "ink_soft"
        ),
        row((Label(first, 26 if len(first) < 24 else 16, "good", HEAVY), 1), copy),
        gap=2,
    )
    if others:
        listed = ", ".join(others[:_OTHER_ADDRESSES_SHOWN])
        lines.add(Label(say("Or else: {addresses}", addresses=listed), 13, "ink_soft"))
    return lines


def rules_of(window: MainWindow, lobby: Lobby, change_options: Callable[[], None]) -> Box:
    settings, options = lobby.settings, lobby.options
    changes = game_rules.changed_house_rules(settings)
    if options.turn_seconds:
        changes.append((say("Time for a turn"), turn_time(options.turn_seconds)))
    lines = [say("{rule}: {value}", rule=rule, value=value) for rule, value in changes]
    lines = lines or [say("The usual rules")]
    if not options.hints:
        lines.append(say("No hints"))
    if lobby.locked:
        lines.append(say("A password is needed to join"))
    look = button(say("Preview"), lambda: game_rules.preview(window, settings), Look.PAPER, size=14)
    words = column(
        row((heading(game_rules.set_name(settings)), 1), look),
        Label(game_rules.set_facts(settings), 14, "ink_soft"),
        Label("\n".join(lines), 15),
        gap=4,
    )
    if lobby.is_host:
        words.add(row(button(say("Timer and hints"), change_options, Look.PAPER, size=14), STRETCH))
    words.add(STRETCH)
    return row(
        column(game_rules.board_picture(settings, 160 if lobby.is_host else 250), STRETCH, gap=0),
        (words, 1),
        gap=16,
    )
