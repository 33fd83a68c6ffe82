"""`rulz play`"""

import argparse
import re
import sys
from contextlib import suppress
from datetime import date
from pathlib import Path
from typing import TYPE_CHECKING, Any

from core.files.textfile import BadFileError
from core.journey import Stage, stages
from core.levels import BotName
from core.scenarios import scenario
from core.settings import MAX_PLAYERS, MIN_PLAYERS, Settings
from core.words.language import codes
from rulz_qt.cli.opening import open_window
from rulz_qt.cli.values import BOT_NAMES, add_set_option, bot_name, check_pawns, chosen_set, line_up, within

if TYPE_CHECKING:
    from rulz_qt.widgets.window import MainWindow

_PERSON = "human"
#: `--daily` with no date. The window knows which day it is.
_TODAY = object()


def add_parser(subparsers: Any) -> None:
    parser = subparsers.add_parser("play", help="open the window straight into a game")
    parser.add_argument(
        "--players",
        type=_players,
        metavar="WHO,WHO,...",
        help=f"{MIN_PLAYERS} to {MAX_PLAYERS} of: {_PERSON}, {BOT_NAMES} (default: you and three bots)",
    )
    parser.add_argument("--seed", type=_seed, metavar="S", help="the same seed gives the same cards and dice")
    add_language_option(parser)
    parser.add_argument("--scenario", type=Path, metavar="FILE", help="start where its first scenario ends")
    add_set_option(parser)
    parser.add_argument(
        "--stage", type=_stage, metavar="N", help="a stage of the journey; a locked one earns no stars"
    )
    parser.add_argument(
        "--daily",
        type=_day,
        nargs="?",
        const=_TODAY,
        metavar="YYYY-MM-DD",
        help="the daily game; any date but today is practice",
    )
    parser.add_argument("save", type=Path, nargs="?", metavar="SAVE", help="a saved game to go on with")
    parser.set_defaults(run=run, refuse=parser.error)


def add_language_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--lang", choices=codes(), help="for this run (default: as in the settings)")


def _players(text: str) -> list[BotName | None]:
    players = line_up(text, _player)
    check_pawns(players)
    return players


def _player(word: str) -> BotName | None:
    return None if word.strip().lower() == _PERSON else bot_name(word, "player", [_PERSON])


def _seed(text: str) -> int:
    try:
        return int(text) % 2**63
    except ValueError:
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number") from None


def _stage(text: str) -> Stage:
    return stages()[within(1, len(stages()))(text) - 1]


def _day(text: str) -> date:
    with suppress(ValueError):
        # By itself, `fromisoformat` also takes 20270131 and 2027-W04-7.
        if re.fullmatch(r"\d{4}-\d\d-\d\d", text):
            return date.fromisoformat(text)
    raise argparse.ArgumentTypeError(f"{text!r} is not a date: write it as YYYY-MM-DD")


def run(arguments: argparse.Namespace) -> int:
    def refuse(why: str, *options: str) -> None:
        for option in options:
            if getattr(arguments, option) is not None:
                arguments.refuse(f"--{option} {why}")

    set_up = ("players", "scenario", "set")
    if arguments.save is not None:
        refuse("is for a new game: a save brings its own", *set_up, "seed", "stage", "daily")
        return _saved_game(arguments.save, arguments.lang)
    if arguments.daily is not None:
        refuse("does not go with --daily: the date decides the whole game", *set_up, "seed", "stage")
        return _daily_game(None if arguments.daily is _TODAY else arguments.daily, arguments.lang)
    if arguments.stage is not None:
        refuse("does not go with --stage: a stage has its own board, rules and rivals", *set_up)
        return _stage_game(arguments.stage, arguments.seed, arguments.lang)
    return _new_game(arguments)


def _stage_game(stage: Stage, seed: int | None, language: str | None) -> int:
    def opening(window: "MainWindow") -> None:
        from rulz_qt.screens.journey import stage_game

        stage_game.play(window, stage, seed)

    return open_window(opening, language)


def _daily_game(day: date | None, language: str | None) -> int:
    def opening(window: "MainWindow") -> None:
        from rulz_qt.screens.daily import daily_game

        daily_game.play(window, day)

    return open_window(opening, language)


def _new_game(arguments: argparse.Namespace) -> int:
    settings = chosen_set(arguments.set)
    levels = arguments.players
    ending = None if arguments.scenario is None else _first_ending(arguments.scenario, settings, levels)

    def opening(window: "MainWindow") -> None:
        from rulz_qt.screens.parts import new_games

        state, dice = (ending.state, ending.dice_left) if ending else (None, ())
        usual = new_games.usual_players(len(state.squares)) if state else new_games.usual_players()
        new_games.new_game(
            window, settings, new_games.seated(levels) if levels else usual, arguments.seed, state, dice
        )

    return open_window(opening, arguments.lang)


def _first_ending(path: Path, settings: Settings, levels: list[BotName | None] | None) -> scenario.Ending:
    ending = next(scenario.play_file(path, settings), None)
    if ending is None:
        raise BadFileError(path, "holds no scenario")
    if levels and len(levels) != (seats := len(ending.state.squares)):
        raise BadFileError(path, f"its first scenario has {seats} players, but --players names {len(levels)}")
    return ending


def _saved_game(path: Path, language: str | None) -> int:
    from net.storage import saves

    def opening(window: "MainWindow") -> None:
        from rulz_qt.screens.parts import new_games

        new_games.resume(window, path)

    try:
        # Read before Qt starts, so that the cause is told even where no window can open.
        saves.read(path)
        return open_window(opening, language)
    except saves.SaveError as error:
        print(f"rulz: {error}", file=sys.stderr)
        if error.last_good_round is not None:
            print(
                f"Open it from the start screen to go on from round {error.last_good_round}.", file=sys.stderr
            )
        return 2
