"""One try at joining a table, with the dialogs that follow a failure."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace

from core.files.user_text import clean
from net.client import Client
from net.lan import guest
from net.lan.discovery import FoundGame
from net.lan.invitation import is_invitation, parse_invitation
from net.messages.notices import Cause, LinkState, Notice
from net.messages.players import MAX_NAME, Player
from net.presenter.encryption import plain_password_warning
from rulz_qt.i18n import language, say
from rulz_qt.screens.lan import failures
from rulz_qt.screens.lan.identity import MAX_PASSWORD
from rulz_qt.screens.lan.latecomer import offer_seats
from rulz_qt.screens.lan.trust_questions import certificate_question, password_question
from rulz_qt.screens.parts import last_seat
from rulz_qt.widgets.fields import text_field
from rulz_qt.widgets.screen import message
from rulz_qt.widgets.sheet import Sheet
from rulz_qt.widgets.stray_input import mark_unread
from rulz_qt.widgets.window import MainWindow

_PASSWORD = (Cause.PASSWORD_NEEDED, Cause.WRONG_PASSWORD)
_NO_SEAT = (Cause.TABLE_FULL, Cause.ALREADY_STARTED)
#: The right host may yet answer.
_NOT_THE_HOST = (Cause.HOST_CHANGED, Cause.SUPERSEDED, Cause.NOT_ENCRYPTED)


@dataclass(frozen=True, repr=False)
class JoinAttempt:
    window: MainWindow
    #: A text is an address or an invitation.
    where: str | FoundGame | guest.HeldSeat
    player: Player
    watch: bool = False
    password: str = ""
    on_failure: Callable[[], object] | None = None
    #: Of a watcher who has come too late to sit down.
    wants_seat: bool = False
    #: Who else plays at this computer.
    others: tuple[Player, ...] = ()
    #: The player's answers to the questions about the host, as `guest.join` takes them.
    accepted: str | None = None
    allows_unproved: bool = False

    @property
    def _is_invited(self) -> bool:
        return isinstance(self.where, str) and is_invitation(self.where)

    @property
    def _title(self) -> str:
        if self._is_invited:
            return say("Your invitation")  # Its text is a secret.
        return clean(self.where, MAX_NAME) if isinstance(self.where, str) else self.where.name

    @property
    def _address(self) -> str:
        if isinstance(self.where, guest.HeldSeat):
            return self.where.address
        if isinstance(self.where, FoundGame):
            return next(map(str, self.where.addresses), "")
        with suppress(ValueError):
            return next(map(str, parse_invitation(self.where).addresses), "")
        return self.where

    def start(self) -> None:
        waiting = message(self.window, say("Joining…"), self._title)
        waiting.add_button(say("Cancel"))
        waiting.open()
        task = self.window.spawn(self._join(waiting))
        waiting.closed.connect(task.cancel)

    async def _join(self, waiting: Sheet) -> None:
        try:
            client = await guest.join(
                self.where,
                [self.player, *self.others],
                password=self.password,
                watch=self.watch,
                accepted=self.accepted,
                allows_unproved=self.allows_unproved,
            )
        except guest.JoinError as error:
            _dismiss(waiting)
            if self.on_failure is not None:
                self.on_failure()
            sheet = self._sequel(error)
            mark_unread(sheet)
            sheet.open()
        else:
            _dismiss(waiting)
            _keep_track_of_seat(client, self._address)
            self.window.go.to_table(client)
            if self.wants_seat:
                offer_seats(self.window, client)

    def _sequel(self, error: guest.JoinError) -> Sheet:
        """A host can name any cause, so none of them promises a fingerprint."""
        is_plain = error.fingerprint is None
        # A table that turns the player away takes back the ticket by which it was found.
        is_return = isinstance(self.where, guest.HeldSeat)
        again = replace(self, where=str(error.address)) if is_return and error.address else self
        if error.cause in _PASSWORD:
            return again._password_sheet(self._title, error.cause, is_plain=is_plain)
        if error.cause is Cause.UNPROVED and self.password and not self.allows_unproved:
            return password_question(
                self.window, replace(again, allows_unproved=True).start, is_plain=is_plain
            )
        # An invitation has already said which certificate is the right one.
        if error.cause is Cause.OTHER_CERTIFICATE and not (is_plain or self._is_invited):
            return certificate_question(self.window, replace(self, accepted=error.fingerprint).start)
        return self._refusal(error.cause, again)

    def _password_sheet(self, title: str, cause: Cause, *, is_plain: bool) -> Sheet:
        """At a plain host it carries the warning, so that one answer does for both."""
        warning = plain_password_warning(language()) if is_plain else ""
        sheet = message(self.window, title, failures.explain(cause, is_invited=self._is_invited), warning)
        field = text_field(say("Password"), "", MAX_PASSWORD, say("Password"))
        sheet.body.add(field)
        sheet.add_button(say("Cancel"))
        sheet.add_button(
            say("Join anyway") if is_plain else say("Join"),
            lambda: replace(self, password=field.text(), allows_unproved=is_plain).start(),
            primary=True,
        )
        return sheet

    def _refusal(self, cause: Cause, again: "JoinAttempt") -> Sheet:
        title = self._title if cause is Cause.ALREADY_STARTED else say("You cannot join this game")
        seat, is_return = last_seat.recall(), isinstance(self.where, guest.HeldSeat)
        why = failures.explain(cause, is_invited=self._is_invited, is_return=is_return)
        sheet = message(self.window, title, why)
        may_pass = cause in (*guest.PASSING, *_NOT_THE_HOST) or (is_return and cause is Cause.OTHER_GAME)
        if seat is not None and seat.address == self._address and may_pass:
            sheet.add_button(say("Forget this game"), lambda: last_seat.forget(seat.address))
        elif cause in _NO_SEAT and seat is not None and seat.name == self.player.name:
            last_seat.forget(self._address)
        if cause in _NO_SEAT:
            sheet.add_button(say("Cancel"))
            sheet.add_button(say("Watch"), replace(again, watch=True).start)
            sheet.add_button(say("Ask for a seat"), replace(again, watch=True, wants_seat=True).start, True)
        elif may_pass:
            sheet.add_button(say("Cancel"))
            sheet.add_button(say("Try again"), self.start, primary=True)
        else:
            sheet.add_button(say("Close"), primary=True)
        return sheet


def _dismiss(waiting: Sheet) -> None:
    """Close it without cancelling the task that it waits for."""
    waiting.closed.disconnect()
    waiting.close()


def _keep_track_of_seat(client: Client, asked_at: str) -> None:
    """Continue leads back to this table, whoever hosts it, while the player is a guest in its game."""
    link = client.link
    assert isinstance(link, guest.TcpLink)
    remembered: str | None = None

    def check(_: Notice | None = None) -> None:
        nonlocal remembered
        lobby, update, status = client.lobby, client.latest, client.status
        if lobby is None or update is None or not update.seats:
            return
        address = link.address_now()
        is_removed = status.state is LinkState.CLOSED and status.cause is Cause.REMOVED
        # A guest who has become the host has a save to continue.
        if update.over or is_removed or guest.inherited_table(client) is not None:
            last_seat.forget(remembered or asked_at)
            last_seat.forget(address)
            remembered = None
        elif client.connected and address != remembered:
            last_seat.remember(lobby.name, address, update.players[update.seats[0]].name)
            remembered = address

    client.subscribe(check)
    check()
