"""Updates on the wire: each is sent as its difference from the one before."""

from dataclasses import replace
from typing import Any

from core.codec import Patch, decode, encode
from core.codec.checks import check_events, check_view, require
from core.codec.patch import changed_fields, diff, patched, replaced
from core.view import View
from net.messages.notices import TableStatus, Update
from net.wire.protocol import MAX_HOST_MESSAGE, Change, FromHost, as_bad_message, pack


class ChangeWriter:
    """One for a whole host, so that what its clients have in common is worked out once."""

    def __init__(self) -> None:
        self._spectators: tuple[Update | None, Update, bytes] | None = None
        self._views: tuple[View, View, Patch] | None = None
        self._packed: tuple[Change, bytes] | None = None

    def pack(self, before: Update | None, update: Update) -> bytes:
        before = None if update.fresh else before
        if update.seats:
            return self._pack(self._change(before, update))
        if self._spectators is None or self._spectators[0] is not before or self._spectators[1] is not update:
            self._spectators = before, update, self._pack(self._change(before, update))
        return self._spectators[2]

    def _change(self, before: Update | None, update: Update) -> Change:
        view = encode(View, update.view) if before is None else self._diff(before.view, update.view)
        table = diff(before or TableStatus(), update, TableStatus)
        unchanged = before is not None and _private(before) == _private(update)
        own = None if unchanged else tuple(diff(update.view, update.views[seat]) for seat in update.seats)
        return Change(update.number, view or None, table or None, own, update.events, fresh=before is None)

    def _diff(self, old: View, new: View) -> Patch:
        if self._views is None or self._views[0] is not old or self._views[1] is not new:
            self._views = old, new, diff(old, new)
        return self._views[2]

    def _pack(self, change: Change) -> bytes:
        """Most moves change the same things for all but the mover."""
        if self._packed is None or self._packed[0] != change:
            data = pack(FromHost, change)
            # The recent past can hold a huge rule many times over, and is only for the log.
            if change.fresh and len(data) > MAX_HOST_MESSAGE:
                data = pack(FromHost, replace(change, events=()))
            self._packed = change, data
        return self._packed[1]


def _private(update: Update) -> list[object]:
    """All that a seat's view can hold and the public one cannot."""
    return [
        (
            view.seat,
            view.hand,
            view.legal,
            view.question != update.view.question and (view.question, view.run),
        )
        for view in update.views.values()
    ]


class ChangeReader:
    """One for each connection to a host, which it does not trust to be sane."""

    def __init__(self) -> None:
        self._last: Update | None = None
        #: The fields of `TableStatus` that have been told.
        self._table: dict[str, Any] = {}
        #: For each own seat, the fields in which its view differs from the public one.
        self._own: list[dict[str, Any]] = []

    def read(self, change: Change) -> Update:
        with as_bad_message():
            return self._read(change)

    def _read(self, change: Change) -> Update:
        last = None if change.fresh else self._last
        if last is None:
            require(change.fresh, "the first change must be fresh")
            view, table, own = decode(View, change.view), {}, []
        else:
            view, table, own = patched(last.view, change.view or {}), self._table, self._own
            require(view.settings is last.view.settings, "the settings change in mid-game")
        table = table | changed_fields(last or TableStatus(), change.table or {}, TableStatus)
        check_view(view, None if last is None else last.view)
        views: dict[int, View] = {}  # Filled below, once the seats are known to exist.
        update = Update(change.number, view, views, change.events, change.fresh, **table)
        _check_table(update, view)
        check_events(change.events, view.settings, len(update.players))
        if change.own is not None:
            own = [changed_fields(view, patch) for patch in change.own]
        require(len(own) == len(update.seats), "the views do not match the seats")
        for seat, fields in zip(update.seats, own, strict=True):
            seen = views[seat] = replaced(view, fields)
            require(seen.seat == seat and seen.settings is view.settings, "a view is of another seat")
            check_view(seen, view)
        self._last, self._table, self._own = update, table, own
        return update


def _check_table(table: TableStatus, view: View) -> None:
    require(len(table.players) == len(view.squares), "the players do not match the game")
    seats = [*table.seats, *table.by_coin, *table.wishes]
    for claim in table.claims:
        seats += [claim.by, claim.about]
    if ballot := table.ballot:
        seats += [ballot.about, ballot.by or 0, *ballot.waiting]
        require(0 <= ballot.row < len(view.rules), "the vote is about no rule")
    if trial := table.trial:
        seats += [trial.seat, trial.rival or 0, *trial.waiting, *trial.started]
        require(0 <= trial.row < len(view.rules), "the challenge is for no rule")
        require(trial.task.challenge.is_duel == (trial.rival is not None), "only a duel has a rival")
    for seat in seats:
        require(0 <= seat < len(table.players), "a seat does not exist")
    require(table.countdown is None or 0 <= table.countdown <= 86400, "the countdown is absurd")
