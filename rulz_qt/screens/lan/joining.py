"""One try at joining a table, with the dialogs that follow a failure."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from core.files.user_text import clean
from net.client import Client
from net.lan import guest
from net.lan.discovery import FoundGame
from net.messages.notices import Cause, LinkState, Notice
from net.messages.players import Player
from rulz_qt.i18n import say
from rulz_qt.screens.lan import failures
from rulz_qt.screens.lan.identity import MAX_PASSWORD
from rulz_qt.screens.lan.latecomer import offer_seats
from rulz_qt.screens.parts import last_seat
from rulz_qt.widgets.fields import text_field
from rulz_qt.widgets.screen import message
from rulz_qt.widgets.sheet import Sheet
from rulz_qt.widgets.stray_input import mark_unread
from rulz_qt.widgets.window import MainWindow

_PASSWORD = (Cause.PASSWORD_NEEDED, Cause.WRONG_PASSWORD)
_NO_SEAT = (Cause.TABLE_FULL, Cause.ALREADY_STARTED)


@dataclass(frozen=True)
class JoinAttempt:
    window: MainWindow
    where: str | FoundGame | guest.HeldSeat
    player: Player
    watch: bool = False
    password: str = ""
    on_failure: Callable[[], object] | None = None
    #: Of a watcher who has come too late to sit down.
    wants_seat: bool = False

    @property
    def _title(self) -> str:
        return clean(self.where) if isinstance(self.where, str) else self.where.name

    @property
    def _address(self) -> str:
        if isinstance(self.where, str):
            return self.where
        if isinstance(self.where, guest.HeldSeat):
            return self.where.address
        return next(map(str, self.where.addresses), "")

    def start(self) -> None:
        waiting = message(self.window, say("Joining…"), self._title)
        waiting.add_button(say("Cancel"))
        waiting.open()
        task = self.window.spawn(self._join(waiting))
        waiting.closed.connect(task.cancel)

    async def _join(self, waiting: Sheet) -> None:
        try:
            client = await guest.join(self.where, [self.player], password=self.password, watch=self.watch)
        except guest.JoinError as error:
            _dismiss(waiting)
            self._explain(error)
        else:
            _dismiss(waiting)
            _keep_track_of_seat(client, self._address)
            self.window.go.to_table(client)
            if self.wants_seat:
                offer_seats(self.window, client)

    def _explain(self, error: guest.JoinError) -> None:
        cause, is_return = error.cause, isinstance(self.where, guest.HeldSeat)
        # A table that turns the player away takes back the ticket by which it was found.
        again = replace(self, where=str(error.address)) if is_return and error.address else self
        if self.on_failure is not None:
            self.on_failure()
        title = (
            self._title if cause in (*_PASSWORD, Cause.ALREADY_STARTED) else say("You cannot join this game")
        )
        sheet = message(self.window, title, failures.explain(cause))
        seat = last_seat.recall()
        may_pass = cause in guest.PASSING or (is_return and cause is Cause.OTHER_GAME)
        if seat is not None and seat.address == self._address and may_pass:
            sheet.add_button(say("Forget this game"), lambda: last_seat.forget(seat.address))
        elif cause in _NO_SEAT and seat is not None and seat.name == self.player.name:
            last_seat.forget(self._address)
        sheet.add_button(say("Cancel"))
        if cause in _PASSWORD:
            field = text_field(say("Password"), "", MAX_PASSWORD, say("Password"))
            sheet.body.add(field)
            sheet.add_button(say("Join"), lambda: replace(again, password=field.text()).start(), True)
        elif cause in _NO_SEAT:
            sheet.add_button(say("Watch"), replace(again, watch=True).start)
            sheet.add_button(say("Ask for a seat"), replace(again, watch=True, wants_seat=True).start, True)
        elif may_pass:
            sheet.add_button(say("Try again"), self.start, primary=True)
        mark_unread(sheet)
        sheet.open()


def _dismiss(waiting: Sheet) -> None:
    """Close it without cancelling the task that it waits for."""
    waiting.closed.disconnect()
    waiting.close()


def _keep_track_of_seat(client: Client, asked_at: str) -> None:
    """Continue leads back to this table for as long as the player has a seat in an unfinished game."""
    link = client.link
    assert isinstance(link, guest.TcpLink)
    remembered: str | None = None

    def check(_: Notice | None = None) -> None:
        nonlocal remembered
        lobby, update, status = client.lobby, client.latest, client.status
        if lobby is None or update is None or not update.seats:
            return
        address = str(link.addresses[0])
        if update.over or (status.state is LinkState.CLOSED and status.cause is Cause.REMOVED):
            last_seat.forget(remembered or asked_at)
            last_seat.forget(address)
            remembered = None
        elif address != remembered:
            last_seat.remember(lobby.name, address, update.players[update.seats[0]].name)
            remembered = address

    client.subscribe(check)
    check()
