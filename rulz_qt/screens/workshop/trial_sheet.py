"""Try it: what bots' games say of a set."""

from collections.abc import Callable, Sequence
from functools import partial

from core.cards import Card
from core.settings import Settings
from core.words.names import card_name
from core.workshop.trial import ENOUGH_GAMES, GAMES, FirstPlayer, Trial, wasted_cards
from net.client import trials
from net.presenter.table_facts import set_name
from rulz_qt.i18n import language, plural, say
from rulz_qt.screens.parts import new_games
from rulz_qt.screens.parts.game_rules import GameRules
from rulz_qt.screens.workshop import trial_pictures, trial_words
from rulz_qt.screens.workshop.trial_pictures import CARD_CELL, CARDS_A_LINE, CHART
from rulz_qt.theme import BOLD, HEAVY
from rulz_qt.widgets.label import Label
from rulz_qt.widgets.layout import STRETCH, Box, column, panes
from rulz_qt.widgets.picture import Picture
from rulz_qt.widgets.region import Region
from rulz_qt.widgets.screen import divider, tell
from rulz_qt.widgets.sheet import Sheet
from rulz_qt.widgets.text import CENTRE
from rulz_qt.widgets.window import MainWindow

Play = Callable[[Settings], object]


def open_trial(window: MainWindow, settings: Settings, on_play: Play | None = None) -> None:
    """`on_play` starts the game instead, and is given the house rules that were tried last."""
    sheet, found = Sheet(window, say("The bots are trying your board…"), width=600), Trial()
    bar = Picture(540, 76, partial(trial_pictures.paint_progress, found=found), elastic=True)
    count = Label("", 18, weight=BOLD, align=CENTRE)
    finish = partial(_show_findings, window, settings, found, on_play or partial(new_games.play_on, window))
    sheet.add_button(say("Cancel"))
    enough = sheet.add_button(say("That’s enough"), finish)

    def show_progress() -> None:
        count.setText(say("{played} of {total} games", played=found.games, total=GAMES))
        enough.setEnabled(found.games > 0)
        bar.update()

    async def work() -> None:
        await trials.try_out(settings, found, show_progress)
        sheet.close()
        finish()

    task = window.spawn(work())
    sheet.closed.connect(partial(task.cancel))
    show_progress()
    sheet.body.add(bar, count)
    sheet.open()


def _show_findings(window: MainWindow, settings: Settings, found: Trial, play: Play) -> None:
    if not found.games:
        advice = say("Try a smaller board, or fewer cards.")
        tell(window, say("The bots could not finish a game"), advice, asked_for=False)
        return
    sheet = Sheet(window, set_name(language(), settings), width=960)
    basis = plural("Four Normal bots played {n} game.", "Four Normal bots played {n} games.", found.games)
    length, first = trial_words.length(found), trial_words.first_player(found)
    lengths = Picture(*CHART, partial(trial_pictures.paint_lengths, found=found), length[0])
    chance = Picture(*CHART, partial(trial_pictures.paint_chance, found=found), first[-1])
    sheet.body.add(
        Label(basis, 15, "ink_soft"),
        panes(
            (_answer(say("How long is a game?"), length, lengths), 1),
            (
                _answer(
                    say("Does going first matter?"),
                    first,
                    None if found.first_player is FirstPlayer.UNKNOWN else chance,
                ),
                1,
            ),
            gap=32,
        ),
        divider(),
        _cards_of_no_use(settings, found),
    )
    sheet.setAccessibleDescription(" ".join((*length, *first)))
    sheet.add_button(say("Back"))
    sheet.add_button(say("House rules"), partial(_try_other_rules, window, settings, play))
    sheet.add_button(say("Play"), partial(play, settings), primary=True)
    sheet.open(asked_for=False)


def _answer(question: str, words: Sequence[str], picture: Picture | None = None) -> Box:
    answer, *details = words
    box = column(Label(question, 15, "ink_soft", BOLD), Label(answer, 24, weight=HEAVY), gap=4)
    if picture is not None:
        box.add(picture)
    box.add(*(Label(detail, 15) for detail in details if detail), STRETCH)
    return box


def _cards_of_no_use(settings: Settings, found: Trial) -> Box:
    question, wasted = say("Which cards are of no use here?"), wasted_cards(settings, found)
    if not wasted:
        enough = found.games >= ENOUGH_GAMES
        return _answer(question, [say("None was found!") if enough else say("Too few games ended to tell.")])
    box = column(Label(question, 15, "ink_soft", BOLD), gap=4)
    for waste, cards in wasted.items():
        box.add(Label(say(trial_words.WASTES[waste]), 16, weight=BOLD), _cards(cards))
    return box


def _cards(cards: Sequence[Card]) -> Picture:
    width, height = CARD_CELL
    names = ", ".join(card_name(language(), card) for card in cards)
    lines = -(-len(cards) // CARDS_A_LINE)
    return Picture(
        width * CARDS_A_LINE, height * lines, partial(trial_pictures.paint_cards, cards=cards), names
    )


def _try_other_rules(window: MainWindow, settings: Settings, play: Play) -> None:
    sheet, body = Sheet(window, set_name(language(), settings)), Region()
    rules: GameRules = GameRules(window, lambda: body.fill(rules.house_rules()), settings)
    body.fill(rules.house_rules())
    sheet.body.add(body)
    sheet.add_button(say("Cancel"))
    sheet.add_button(say("Try it"), lambda: open_trial(window, rules.settings, play), primary=True)
    sheet.open()
