"""All that there is to know of a stage before playing it."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtWidgets import QLayout

from core import sets
from core.journey import Stage, setup, stages
from core.settings import Settings
from core.words.feat_tips import feat_tip
from core.words.grammar import listed
from core.words.journey import stage_idea, stage_title
from core.words.names import level_name, pawn_name
from core.words.rules import rule_summary
from net.presenter.table_facts import changed_rules, set_facts, set_name
from rulz_qt.art import paint_pawn, paint_star
from rulz_qt.art.drawing import stamp
from rulz_qt.board.picture import paint_board
from rulz_qt.i18n import language, say
from rulz_qt.screens.journey.words import star_goals, star_line
from rulz_qt.screens.parts import new_games
from rulz_qt.screens.parts.borrowed_pawn import borrowed_pawn
from rulz_qt.theme import BOLD, HEAVY, theme
from rulz_qt.widgets.label import Label
from rulz_qt.widgets.layout import STRETCH, Item, column, row
from rulz_qt.widgets.picture import Picture

_BOARD = 128


def stage_card(stage: Stage, earned: Sequence[bool]) -> QLayout:
    start = setup.laid_out(stage)
    settings = start.settings
    where = say("Stage {number} of {count}", number=stage.number, count=len(stages()))
    heading = column(
        STRETCH,
        Label(where, 14, "ink_soft", BOLD),
        Label(stage_title(language(), stage), 23, weight=HEAVY),
        Label(set_facts(language(), settings), 13, "ink_soft"),
        STRETCH,
        gap=2,
    )
    key, draw = f"board {stage.set_name} {language().code}", partial(paint_board, board=settings.board)
    board = Picture(_BOARD, _BOARD, partial(stamp, key=key, draw=draw), set_name(language(), settings))
    tips = ["", *(feat_tip(language(), feat) for feat in stage.feats)]
    return column(
        row(board, (heading, 1), gap=12),
        Label(stage_idea(language(), stage), 16),
        column(*map(_star, star_goals(stage), tips, earned), gap=4),
        *_rivals(stage),
        *_section(say("Already on the table"), [rule_summary(language(), rule.laid) for rule in start.rules]),
        *_section(say("House rules"), _house_rules(stage, settings)),
        STRETCH,
    )


def _star(goal: str, tip: str, earned: bool) -> QLayout:
    paint = partial(paint_star, earned=earned, outline=theme.colours.gold_deep)
    words = column(Label(goal, 15, weight=BOLD), gap=0)
    if tip and not earned:
        words.add(Label(tip, 13, "ink_soft"))
    star = Picture(22, 22, paint, star_line(goal, earned))
    return row(column(star, STRETCH, gap=0), (words, 1), gap=8)


def _rivals(stage: Stage) -> list[Item]:
    player, *rivals = new_games.seated([None, *stage.rivals])
    levels: dict[str, list[str]] = {}
    for rival in rivals:
        levels.setdefault(level_name(language(), rival.bot or ""), []).append(
            pawn_name(language(), rival.pawn)
        )
    lines = [f"{listed(language(), names)} ({level})" for level, names in levels.items()]
    lines += filter(None, [borrowed_pawn([player, *rivals])])
    pawns = (Picture(30, 30, partial(paint_pawn, pawn=rival.pawn)) for rival in rivals)
    return _section(say("A duel with") if len(rivals) == 1 else say("Your rivals"), lines, *pawns)


def _house_rules(stage: Stage, settings: Settings) -> list[str]:
    """Less what goes with the set, whatever the stage."""
    usual = changed_rules(language(), sets.named(stage.set_name))
    return [line for line in changed_rules(language(), settings) if line not in usual]


def _section(title: str, lines: Sequence[str], *pictures: Picture) -> list[Item]:
    top = row(Label(title, 13, "ink_soft", HEAVY, wrap=False), *pictures, STRETCH, gap=3)
    return [column(top, *(Label(line, 14) for line in lines), gap=2)] if lines else []
