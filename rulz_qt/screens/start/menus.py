"""What lies one step behind the start screen."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from rulz_qt.i18n import say
from rulz_qt.screens.parts import remembered_rules
from rulz_qt.screens.parts.tile import Tile
from rulz_qt.widgets.button import Look
from rulz_qt.widgets.routes import Place
from rulz_qt.widgets.sheet import Sheet
from rulz_qt.widgets.window import MainWindow


class Entry(NamedTuple):
    glyph: str
    title: str
    detail: str
    action: Callable[[], object]


class Menu(NamedTuple):
    title: str
    entries: tuple[Entry, ...]

    def open(self, window: MainWindow) -> None:
        sheet = Sheet(window, self.title, width=600)
        for glyph, title, detail, action in self.entries:
            tile = Tile(glyph, title, detail, sheet.close, Look.PAPER, 19)
            tile.when_clicked(action)
            sheet.body.add(tile)
        sheet.add_button(say("Back"))
        sheet.open()


class Menus(NamedTuple):
    other_games: Menu
    together: Menu
    learn: Menu
    more: Menu


def menus(window: MainWindow) -> Menus:
    def to(place: Place) -> Callable[[], None]:
        return partial(window.go.to, place)

    quick, choose = partial(_quick_game, window), partial(_choose_save, window)
    custom, phones = to(Place.CUSTOM_GAME), window.go.to_game_night
    other_games = (
        ("bolt", say("Quick game"), say("A short race, with cards in hand from the start"), quick),
        ("settings", say("Custom game"), say("Choose the players, the board and the house rules"), custom),
        ("folder", say("Open a game"), say("Go on with one that was left unfinished"), choose),
    )
    rulebook = (
        "book",
        say("Rulebook game"),
        say("The standard board, with no house rules"),
        partial(_rulebook_game, window),
    )
    together = (
        (
            "phone",
            say("Play with phones"),
            say("One screen for all, and everyone’s cards on their phone"),
            phones,
        ),
        ("person", say("On this computer"), say("Take turns with the mouse"), window.go.to_shared_screen),
        ("crown", say("Host a game"), say("For the other computers of your home"), to(Place.HOST)),
        ("network", say("Join a game"), say("That another computer is hosting"), window.go.to_join),
    )
    learn = (
        ("book", say("Lessons"), say("No rulebook needed: learn by playing."), to(Place.LESSONS)),
        ("puzzle", say("Puzzles"), say("Find the move that wins"), to(Place.PUZZLES)),
        ("eye", say("Replays"), say("Watch your games again"), to(Place.REPLAYS)),
        ("help", say("How to play"), say("The rules, and every card"), to(Place.HELP)),
    )
    more = (
        ("settings", say("Settings"), "", to(Place.SETTINGS)),
        ("hint", say("About"), "", to(Place.ABOUT)),
        ("door", say("Quit"), "", window.close),
    )
    titled = {
        say("Other games"): (rulebook, *other_games) if remembered_rules.describe() else other_games,
        say("Play together"): together,
        say("Learn"): learn,
        say("Menu"): more,
    }
    return Menus(*(Menu(title, tuple(map(Entry._make, entries))) for title, entries in titled.items()))


def _quick_game(window: MainWindow) -> None:
    from rulz_qt.screens.parts.new_games import quick_game

    quick_game(window)


def _rulebook_game(window: MainWindow) -> None:
    from rulz_qt.screens.parts.new_games import usual_game

    remembered_rules.back_to_the_rulebook()
    usual_game(window)


def _choose_save(window: MainWindow) -> None:
    from rulz_qt.screens.parts.saved_games import choose

    choose(window)
