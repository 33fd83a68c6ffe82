"""Opening a table, new or saved, and taking its host to it."""

from collections.abc import Awaitable, Callable
from pathlib import Path

from net.lan import host
from net.lan.host import Host, HostError
from net.storage.saves import SaveError
from rulz_qt.i18n import say
from rulz_qt.widgets.screen import tell
from rulz_qt.widgets.window import MainWindow


async def open_table(window: MainWindow, opening: Awaitable[Host]) -> Host | None:
    try:
        table = await opening
    except HostError as error:
        advice = say("This computer would not let RULZ wait for guests. Check its firewall.")
        tell(window, say("The table cannot be opened"), advice, str(error))
        return None

    def close() -> None:
        if window.is_quitting:
            table.room.keep_lobby()
        table.close()
        window.see_through(table.wait_closed())

    window.go.to_table(table.client, close, lambda: table.addresses)
    return table


def reopen(window: MainWindow, path: Path, salvage: bool, explain: Callable[[SaveError], None]) -> None:
    async def resume() -> None:
        try:
            table = await open_table(window, host.resume(path, salvage=salvage))
        except SaveError as error:
            explain(error)
            return
        if table is not None and table.client.latest is not None:
            lines = [
                say("Players who were waiting come back by themselves. The others choose Continue, or Join.")
            ]
            if addresses := table.addresses:
                lines.append(say("Your address is {address}", address=addresses[0]))
            tell(window, say("The table is open again"), *lines)

    window.spawn(resume())
