"""The dialogs of a change of host: handing a table over, being handed one, and finding a newer one."""

from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QWidget

from net.lan.successor import Successor
from net.presenter.attendance import guests
from net.presenter.hosts import password_note
from net.presenter.roster import name_of
from rulz_qt.i18n import language, say
from rulz_qt.screens.lan.joining import JoinAttempt
from rulz_qt.screens.lan.own_table import OwnTable
from rulz_qt.screens.parts import last_seat, new_games, overtaken
from rulz_qt.widgets.label import Label
from rulz_qt.widgets.screen import message, tell
from rulz_qt.widgets.sheet import Sheet
from rulz_qt.widgets.window import MainWindow


def add_hand_over(
    sheet: Sheet, window: MainWindow, table: OwnTable, *, most: int = 1, quits: bool = False
) -> None:
    """To a sheet about leaving: what handing over means, and a button for each of the first heirs, if any."""
    lobby, heirs = table.client.lobby, table.heirs[:most]
    if lobby is None or not heirs:
        return
    if not _is_playing(table):
        lines = [say("If you hand the table over, the others stay together, and keep their score.")]
    elif lobby.seats:
        lines = [
            say("If you hand the table over, the game goes on with the same cards, and a bot in your seat.")
        ]
    else:
        lines = [say("If you hand the table over, the game goes on with the same cards.")]
    if lobby.phones:
        lines.append(say("Phones will scan a new code, on the new host’s screen."))
    if lobby.plain:
        names = ", ".join(name_of(language(), lobby.players[seat]) for seat in lobby.plain)
        lines.append(say("Left behind, for want of a newer RULZ: {names}.", names=names))
    sheet.body.add(Label(" ".join(lines)))
    for seat in heirs:
        name = name_of(language(), lobby.players[seat])
        start = partial(_start_handing_over, window, table, lobby.players[seat].pawn, name, quits=quits)
        sheet.add_button(say("Hand over to {name}", name=name), start)


def hand_over_sheet(parent: QWidget, window: MainWindow, table: OwnTable) -> Sheet:
    sheet = Sheet(parent, say("Hand the table over"))
    add_hand_over(sheet, window, table, most=len(table.heirs))
    if not table.heirs:
        sheet.body.add(Label(say("Nobody who could host is connected now.")))
    sheet.add_button(say("Stay"), primary=True)
    return sheet


def _is_playing(table: OwnTable) -> bool:
    return table.client.latest is not None and not table.client.latest.over


def _start_handing_over(window: MainWindow, table: OwnTable, pawn: int, name: str, *, quits: bool) -> None:
    """The heir is known by their pawn, since a lobby's seats may shift while the question is read."""

    async def hand_over() -> None:
        lobby, was_playing = table.client.lobby, _is_playing(table)
        assert lobby is not None
        seat = next((seat for seat in table.heirs if lobby.players[seat].pawn == pawn), None)
        if seat is None:
            tell(window, say("The table is still yours"), say("{name} is no longer connected.", name=name))
            return
        waiting = message(window, say("Handing over to {name}…", name=name))
        waiting.open()
        save = table.path  # A closed table has none.
        successor = await table.hand_over(seat)
        if successor is not None and was_playing:
            _continue_at(successor, save)
        if not window.is_quitting:
            _leave(window, table)
            sheet = _outcome(window, successor, name, was_playing=was_playing)
            sheet.add_button(say("Quit") if quits else say("Close"), window.close if quits else None, True)
            sheet.open(asked_for=False)

    window.see_through(hand_over())


def _continue_at(successor: Successor, save: Path | None) -> None:
    """Before the start screen is shown, since that is when it decides what Continue does."""
    if save is not None:
        overtaken.mark(save)
    if successor.players:
        game = successor.take_seat()
        last_seat.remember(game.name, str(game.addresses[0]), successor.players[0].name)


def _outcome(window: MainWindow, successor: Successor | None, name: str, *, was_playing: bool) -> Sheet:
    if successor is None:
        saved = say("Your game is saved: Continue opens the table again.") if was_playing else ""
        unseen = say("{name}’s table was not seen to open.", name=name)
        return message(window, say("The table may not have been handed over"), unseen, saved)
    sheet = message(window, say("{name} is now the host", name=name), say("The others go on without you."))
    if was_playing and successor.players:
        sheet.body.add(Label(say("To get your seat back later, choose Continue.")))
    sheet.add_button(say("Join as a guest"), partial(_join, window, successor))
    return sheet


def tell_new_host(window: MainWindow, table: OwnTable) -> None:
    """In mid-game its screen says so, and nothing need be pressed."""
    if not _is_playing(table):
        handed = say("The table was handed over to this computer.")
        password = password_note(language(), table.client.lobby)
        tell(window, say("You are now the host"), handed, password, asked_for=False)
    window.call_attention()


def offer_successor(window: MainWindow, table: OwnTable, *, asked_for: bool = False) -> None:
    """The guests have gone on without this host."""
    successor = table.successor
    assert successor is not None

    def move() -> None:
        if _is_playing(table):
            _continue_at(successor, table.path)
        _leave(window, table)
        _join(window, successor)

    if successor.host is None:
        lines = [say("The game has gone on with another host.")]
    else:
        lines = [say("{name} is now its host.", name=name_of(language(), successor.host))]
    if successor.players and table.client.latest is not None:
        lines.append(say("You can take your seat back there, with the hand that it holds now."))
    lines.append(say("The game on this computer stays apart, and is not overwritten."))
    if staying := ", ".join(guests(language(), table.client)):
        lines.append(say("If you go, this table closes for: {names}.", names=staying))
    window.close_sheets()
    sheet = message(window, say("The game has gone on without you"), *lines)
    sheet.add_button(say("Keep my own game"))
    sheet.add_button(say("Join as a guest"), move, primary=True)
    sheet.open(asked_for=asked_for)
    window.call_attention()


def _leave(window: MainWindow, table: OwnTable) -> None:
    """Unless the player already has."""
    window.close_sheets()
    if not table.is_left:
        window.back_to_first()


def _join(window: MainWindow, successor: Successor) -> None:
    first, *others = successor.players or (new_games.myself(),)
    JoinAttempt(
        window, successor.take_seat(), first, watch=not successor.players, others=tuple(others)
    ).start()
