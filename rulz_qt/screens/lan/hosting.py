"""Opening a table, new or saved, and taking its host to it."""

from collections.abc import Awaitable, Callable
from pathlib import Path

from core.settings import MAX_PLAYERS
from net.lan import host
from net.lan.host import EncryptionError, Host, HostError
from net.storage import paths
from net.storage.saves import SaveError
from net.web.phones import Phones
from rulz_qt.i18n import say
from rulz_qt.screens.lan.table_options import usual_options
from rulz_qt.screens.parts import new_games, overtaken
from rulz_qt.widgets.screen import tell
from rulz_qt.widgets.window import MainWindow


async def open_table(window: MainWindow, opening: Awaitable[Host], *, phones: bool = False) -> Host | None:
    try:
        table = await opening
    except HostError as error:
        advice = say("This computer would not let RULZ wait for guests. Check its firewall.")
        if isinstance(error, EncryptionError):
            advice = say("RULZ cannot encrypt the table on this computer.")
        tell(window, say("The table cannot be opened"), advice, str(error))
        return None
    window.go.to_own_table(table, phones=phones)
    return table


def open_game_night(window: MainWindow) -> None:
    """Every seat is free, since this computer is the screen that all can see."""

    async def begin() -> None:
        own_name = new_games.myself().name
        name = say("{name}’s game", name=own_name) if own_name else say("Game night")
        opening = host.open_table(
            new_games.usual_rules().settings,
            name,
            MAX_PLAYERS,
            options=usual_options(),
            path=paths.new_save(),
        )
        await open_table(window, opening, phones=True)

    window.spawn(begin())


def reopen(window: MainWindow, path: Path, salvage: bool, explain: Callable[[SaveError], None]) -> None:
    async def resume() -> None:
        try:
            table = await open_table(window, host.resume(path, salvage=salvage))
        except SaveError as error:
            explain(error)
            return
        if table is not None and table.client.latest is not None:
            overtaken.unmark(path)
            lines = [
                say("Players who were waiting come back by themselves. The others choose Continue, or Join."),
                say("If you have changed computer, each is first asked whether it is really you."),
            ]
            if addresses := table.addresses:
                lines.append(say("Your address is {address}", address=addresses[0]))
            if Phones(table).was_open:
                lines.append(say("A phone that does not come back can scan the code again."))
            tell(window, say("The table is open again"), *lines)

    window.spawn(resume())
