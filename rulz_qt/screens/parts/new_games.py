"""Who plays a game on this computer, and starting or resuming it. The table loads only then."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING

from core import sets
from core.files.user_text import clean
from core.levels import DEFAULT_LEVEL, OFFERED_LEVELS, BotName, pawns_for
from core.settings import MAX_PLAYERS, Settings
from core.state import State
from core.words.names import level_name
from net.messages.players import MAX_NAME, Player
from net.storage import library, paths
from net.storage.chosen_rules import ChosenRules
from rulz_qt.household import household
from rulz_qt.i18n import language, say
from rulz_qt.preferences import preferences
from rulz_qt.screens.parts import remembered_rules
from rulz_qt.widgets.window import MainWindow

if TYPE_CHECKING:
    from net.storage.saves.occasion import Occasion

#: Enough for a rule on the first turn. With more, the game is over before the rules have met.
_QUICK_HAND = 2


def bot_level() -> str:
    """The player's choice, unless it is a level from another version."""
    return preferences.bot_level if preferences.bot_level in OFFERED_LEVELS else DEFAULT_LEVEL


def myself() -> Player:
    return Player(clean(preferences.name, MAX_NAME), preferences.pawn)


def seated(bots: Sequence[BotName | None]) -> list[Player]:
    """None is a person. The first is this computer's usual player, whose pawn goes to a bot that names it."""
    me = bots.index(None) if None in bots else None
    wishes = [bot.pawn if bot else None for bot in bots]
    if me is not None and preferences.pawn not in wishes:
        wishes[me] = preferences.pawn
    return [
        Player(myself().name if seat == me else "", pawn, bot.level if bot else None)
        for seat, (bot, pawn) in enumerate(zip(bots, pawns_for(wishes), strict=True))
    ]


def usual_players(count: int = 4) -> list[Player]:
    return seated([None, *[BotName(bot_level())] * (count - 1)])


def quick_players(rng: Random) -> list[Player]:
    """With any three of the other characters, so that a solo player meets them all."""
    pawns = rng.sample([pawn for pawn in range(MAX_PLAYERS) if pawn != preferences.pawn], 3)
    return seated([None, *(BotName(bot_level(), pawn) for pawn in pawns)])


def play_on(window: MainWindow, settings: Settings) -> None:
    """Against three bots, with nothing to set up."""
    new_game(window, settings, quick_players(Random()))


def usual_rules() -> ChosenRules:
    """What the player last chose."""
    return ChosenRules.recalled(household.current.last_rules)


def usual_game(window: MainWindow) -> None:
    rules = usual_rules()
    if isinstance(rules.source, library.Entry):  # It may have been given another name.
        remembered_rules.remember(rules.to_remember())
    play_on(window, rules.settings)


def quick_game(window: MainWindow) -> None:
    play_on(window, replace(sets.named("short"), starting_hand=_QUICK_HAND))


def new_game(
    window: MainWindow,
    settings: Settings,
    players: Sequence[Player],
    seed: int | None = None,
    state: State | None = None,
    dice: Sequence[int] = (),
    *,
    open_hands: bool = False,
    occasion: "Occasion | None" = None,
) -> None:
    from net.client import local
    from net.messages.notices import Options

    options, path = Options(open_hands=open_hands), paths.new_save()
    window.go.to_table(
        local.start(
            settings, players, seed, state=state, dice=dice, path=path, options=options, occasion=occasion
        )
    )


def resume(window: MainWindow, path: Path, *, salvage: bool = False) -> None:
    """Go on with a save on this computer, or raise `SaveError`."""
    from net.client import local

    window.go.to_table(local.resume(path, salvage=salvage))


def bot_options(current: str | None) -> dict[str | None, str]:
    """The levels on offer, and the seat's own if the command line gave it another."""
    levels = filter(None, (*OFFERED_LEVELS, current))
    return {level: say("Bot: {level}", level=level_name(language(), level)) for level in levels}
