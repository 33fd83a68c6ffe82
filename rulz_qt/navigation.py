"""The one place that opens a screen. Each is imported when first asked for, so that starting is quick."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, assert_never

from PySide6.QtWidgets import QWidget

from rulz_qt.i18n import language
from rulz_qt.widgets.routes import Place, Routes
from rulz_qt.widgets.stray_input import mark_unread
from rulz_qt.widgets.unsent import Unsent
from rulz_qt.widgets.window import MainWindow

if TYPE_CHECKING:
    from core.bots.best_moves import BestMove
    from core.scenarios.lessons import Lesson, Puzzle
    from core.settings import Settings
    from net.client import Client
    from net.lan.host import Host
    from net.messages.notices import Notice
    from net.messages.players import Player
    from net.storage.own_puzzles import OwnPuzzle
    from net.storage.saves import Record, SaveError
    from rulz_qt.game.screen import GameScreen
    from rulz_qt.screens.lan.lobby_screen import LobbyScreen
    from rulz_qt.screens.lan.own_table import OwnTable
    from rulz_qt.widgets.sheet import Sheet


class Navigation(Routes):
    def __init__(self, window: MainWindow) -> None:
        self._window = window

    def to(self, place: Place, on_return: Callable[[], object] | None = None) -> None:
        self._window.push(self._screen_at(place), on_return)

    def _screen_at(self, place: Place) -> QWidget:
        match place:
            case Place.ABOUT:
                from rulz_qt.screens.about import AboutScreen

                return AboutScreen(self._window)
            case Place.CUSTOM_GAME:
                from rulz_qt.screens.custom_game import CustomGameScreen

                return CustomGameScreen(self._window)
            case Place.DAILY:
                from rulz_qt.screens.daily.screen import DailyScreen

                return DailyScreen(self._window)
            case Place.HELP:
                from rulz_qt.screens.help.screen import HelpScreen

                return HelpScreen(self._window)
            case Place.HOST:
                from rulz_qt.screens.lan.host_screen import HostScreen

                return HostScreen(self._window)
            case Place.JOURNEY:
                from rulz_qt.screens.journey.screen import JourneyScreen

                return JourneyScreen(self._window)
            case Place.LESSONS | Place.PUZZLES:
                from rulz_qt.screens.learn.list_screens import LessonList, PuzzleList

                return (LessonList if place is Place.LESSONS else PuzzleList)(self._window)
            case Place.PLAYERS:
                from rulz_qt.screens.players.screen import PlayersScreen

                return PlayersScreen(self._window)
            case Place.REPLAYS:
                from rulz_qt.screens.replays.list_screen import ReplayListScreen

                return ReplayListScreen(self._window)
            case Place.SETTINGS:
                from rulz_qt.screens.settings import SettingsScreen

                return SettingsScreen(self._window)
            case Place.WORKSHOP:
                from rulz_qt.screens.workshop.screen import WorkshopScreen

                return WorkshopScreen(self._window)
        assert_never(place)

    def to_table(self, client: "Client") -> None:
        _Stay(self._window, client).show()

    def to_own_table(self, host: "Host", *, phones: bool = False) -> None:
        from rulz_qt.screens.lan.own_table import OwnTable

        table = OwnTable(self._window, host)
        if phones:
            table.invite_phones()
        _Stay(self._window, host.client, table).show()

    def to_shared_screen(self, settings: "Settings | None" = None) -> None:
        from rulz_qt.screens.custom_game import CustomGameScreen

        self._window.push(CustomGameScreen(self._window, settings, together=True))

    def to_game_night(self) -> None:
        from rulz_qt.screens.lan.hosting import open_game_night

        open_game_night(self._window)

    def to_saved_table(self, path: Path, salvage: bool, explain: Callable[["SaveError"], None]) -> None:
        from rulz_qt.screens.lan.hosting import reopen

        reopen(self._window, path, salvage, explain)

    def to_join(self, address: str | None = None, name: str | None = None) -> None:
        from rulz_qt.screens.lan.join_screen import JoinScreen

        screen = JoinScreen(self._window, address, name)
        self._window.push(screen, screen.stop_browsing)
        if address is None:
            screen.browse()
        else:
            screen.join_at(address)

    def to_last_seat(self) -> None:
        from rulz_qt.screens.lan.join_screen import JoinScreen
        from rulz_qt.screens.parts import last_seat

        if seat := last_seat.recall():
            screen = JoinScreen(self._window, seat.address, seat.name)
            self._window.push(screen, screen.stop_browsing)
            screen.return_to(seat)

    def to_exercise(self, exercise: "Lesson | Puzzle | None" = None) -> None:
        from core.scenarios.lessons import Puzzle
        from rulz_qt.screens.learn.lesson_screen import LessonScreen
        from rulz_qt.screens.learn.puzzle_screen import PuzzleScreen

        window = self._window
        screen = (
            PuzzleScreen(window, exercise) if isinstance(exercise, Puzzle) else LessonScreen(window, exercise)
        )
        window.push(screen, screen.finish)
        screen.offer_view.refresh()

    def to_own_puzzle(self, owner: str, puzzle: "OwnPuzzle") -> None:
        from rulz_qt.screens.learn.own_puzzle_screen import open_puzzle

        open_puzzle(self._window, owner, puzzle)

    def to_replay(self, record: "Record", index: int = 0) -> None:
        from rulz_qt.screens.replays.replay_screen import ReplayScreen

        screen = ReplayScreen(self._window, record, index)
        self._window.push(screen, screen.finish)

    def to_best_move(self, players: Sequence["Player"], move: "BestMove") -> None:
        from rulz_qt.screens.replays.play_on import try_move

        try_move(self._window, players, move)


class _Stay:
    """A player's time at one table. Its lobby and its game give way to each other; leaving either ends it."""

    def __init__(self, window: MainWindow, client: "Client", table: "OwnTable | None" = None) -> None:
        self._window, self._client, self._table = window, client, table
        self._screen: LobbyScreen | GameScreen | None = None
        self._stage = self._stage_now()
        self._listen()

    def _listen(self) -> None:
        # Before any screen does, so that none hears a notice that is meant for the next.
        self._client.subscribe(self._hear)
        if (table := self._table) is not None:
            from rulz_qt.screens.lan.changing_host import offer_successor

            table.superseded.connect(lambda: offer_successor(self._window, table))
        elif not self._client.is_local:
            from rulz_qt.screens.lan.trust_questions import UnknownHost

            self._client.subscribe(UnknownHost(self._window, self._client).hear)

    def show(self) -> None:
        window, client, old = self._window, self._client, self._screen
        unsent = None if old is None else Unsent.taken_from(old.chat)
        try:
            screen = self._screen = self._lobby() if client.latest is None else self._game()
        except BaseException:
            if old is None:
                self._close()
            else:
                window.remove(old)
            raise
        window.push_on_first(screen, lambda: self._removed(screen))
        window.warn_before_closing(screen, self._quitting_warning, self._add_hand_over)
        if unsent is not None:
            unsent.put_in(screen.chat)
        if not client.is_local:
            mark_unread(screen)  # It came when the network said so.

    def _quitting_warning(self) -> str:
        from net.presenter.attendance import quitting_warning

        return quitting_warning(language(), self._client) if self._client.connected else ""

    def _add_hand_over(self, sheet: "Sheet") -> None:
        from rulz_qt.screens.lan.changing_host import add_hand_over

        if self._table is not None:
            add_hand_over(sheet, self._window, self._table, quits=True)

    def _stage_now(self) -> object:
        """What one screen is made for. A guest whose link was down may miss the lobby between two games."""
        update = self._client.latest
        return update and (update.view.settings, len(update.players))

    def _hear(self, _: "Notice") -> None:
        if not (self._client.connected or self._table):
            self._inherit()
        elif self._stage_now() != self._stage:
            self._show_next()

    def _show_next(self) -> None:
        self._stage = self._stage_now()
        self._window.close_sheets()
        self.show()
        self._window.call_attention()

    def _inherit(self) -> None:
        """If this guest has become the host. Its game stays on screen, as it is."""
        from net.lan.guest import inherited_table
        from rulz_qt.game.screen import GameScreen
        from rulz_qt.screens.lan.changing_host import tell_new_host
        from rulz_qt.screens.lan.hosted_game import call_phones_back, connect_to_table
        from rulz_qt.screens.lan.own_table import OwnTable

        window, screen = self._window, self._screen
        if (host := inherited_table(self._client)) is None:
            return
        table = self._table = OwnTable(window, host)
        self._client = host.client
        self._listen()
        if isinstance(screen, GameScreen) and self._stage_now() == self._stage:
            connect_to_table(screen, table)
            screen.become_host(host.client)
            if table.wants_phones:
                call_phones_back(screen, table)
        else:
            self._show_next()
        tell_new_host(window, table)

    def _removed(self, screen: "LobbyScreen | GameScreen") -> None:
        screen.finish()
        if screen is self._screen:
            self._close()

    def _close(self) -> None:
        (self._table or self._client).close()

    def _lobby(self) -> "LobbyScreen":
        from rulz_qt.screens.lan.lobby_screen import LobbyScreen

        return LobbyScreen(self._window, self._client, self._table)

    def _game(self) -> "GameScreen":
        from rulz_qt.game.screen import GameScreen
        from rulz_qt.screens.daily import daily_game
        from rulz_qt.screens.journey import stage_game
        from rulz_qt.screens.learn import missed_offer
        from rulz_qt.screens.parts.file_dialogs import save_as
        from rulz_qt.screens.players import counting
        from rulz_qt.screens.workshop import met_sets

        followers = (each.follow for each in (counting, stage_game, daily_game, missed_offer, met_sets))
        screen = GameScreen(self._window, self._client, close=lambda: None, followers=followers)
        screen.save_as_requested.connect(lambda: save_as(self._window, self._client.save_as))
        if self._table is not None:
            from rulz_qt.screens.lan.hosted_game import connect_to_table

            connect_to_table(screen, self._table)
        return screen
