"""A player's page: what their games add up to."""

from collections.abc import Collection, Sequence
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QLayout

from core.journey import STARS, stages
from core.levels import LEVELS, OFFERED_LEVELS
from core.scenarios.lessons import Exercise, puzzles, strategy, tutorial
from core.words.grammar import signed
from core.words.names import level_name
from core.words.rules import rule_text
from net.progress.counting import rule_of
from net.storage.profiles import Profile
from net.storage.profiles.stars import total_stars
from net.storage.profiles.statistics import AMONG_PEOPLE, Statistics, Tally
from rulz_qt.art import icon
from rulz_qt.art.drawing import rounded
from rulz_qt.i18n import language, plural, say
from rulz_qt.rule_table.chips import draw_rule
from rulz_qt.screens.players.rating_road import RatingRoad, standing
from rulz_qt.theme import BOLD, HEAVY, theme
from rulz_qt.widgets.canvas import Canvas
from rulz_qt.widgets.label import Label
from rulz_qt.widgets.layout import STRETCH, Box, Item, column, row
from rulz_qt.widgets.picture import Picture
from rulz_qt.widgets.text import CENTRE

_RULE_SIZE = (620, 44)


class _Card(Canvas):
    def __init__(self, *items: Item, is_lit: bool = False, margin: float = 14) -> None:
        super().__init__()
        self._is_lit = is_lit
        self.setLayout(column(*items, gap=3, margin=(margin, 9)))

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        rounded(painter, rect, 14, theme.colours.gold_wash if self._is_lit else theme.colours.paper_shade)


def player_page(profile: Profile) -> QLayout:
    """It is shown on paper, at least 480 units wide, and scrolls."""
    statistics = profile.statistics
    return column(
        _rating(statistics.ratings, profile.pawn),
        _games(statistics),
        _badges(profile),
        _best_rule(statistics),
        _small(
            say(
                "A win raises your rating, the more so against many or strong bots, and a loss lowers it. "
                "Stages, practice, and games with help or with other people leave it alone."
            )
        ),
        STRETCH,
        gap=8,
    )


def _small(text: str) -> Label:
    return Label(text, 13, "ink_soft")


def _glyph(name: str, colour: str, side: float = 24) -> Picture:
    return Picture(
        side, side, lambda painter, rect: icon(name)(painter, rect, getattr(theme.colours, colour))
    )


def _rating(ratings: Sequence[int], pawn: int) -> _Card:
    top = row(gap=12)
    if ratings:
        top.add(Label(str(ratings[-1]), 34, weight=HEAVY, wrap=False))
    if len(ratings) > 1 and (change := ratings[-1] - ratings[-2]):
        top.add(Label(signed(change), 16, "good" if change > 0 else "ink_soft", HEAVY, wrap=False))
    name = Label(say("Rating against the bots"), 16, weight=HEAVY)
    top.add((column(name, Label(standing(ratings), 14), gap=0), 1))
    return _Card(top, RatingRoad(ratings, pawn))


def _games(statistics: Statistics) -> Box:
    unaided, helped = statistics.unaided, statistics.helped
    met = (level for level in LEVELS if unaided.tally(level).games or helped.tally(level).games)
    shown = (*dict.fromkeys((*OFFERED_LEVELS, *met)), AMONG_PEOPLE)
    return row(*((_level(unaided.tally(level), helped.tally(level)), 1) for level in shown), gap=8)


def _level(unaided: Tally, helped: Tally) -> _Card:
    among_people = unaided.level == AMONG_PEOPLE
    name = say("With people") if among_people else level_name(language(), unaided.level)
    crown = _glyph("crown", "gold_deep" if unaided.wins else "paper_line")
    wins = plural("{n} win", "{n} wins", unaided.wins) if unaided.games else say("A crown to win")
    lines = [plural("in {n} game", "in {n} games", unaided.games)] if unaided.games else []
    if helped.games:
        lines.append(say("With help: {wins} of {games}", wins=helped.wins, games=helped.games))
    return _Card(
        Label(name, 14, weight=BOLD, align=CENTRE),
        row(STRETCH, crown, STRETCH),
        Label(wins, 15, weight=HEAVY, align=CENTRE) if unaided.games else Label(wins, 12, align=CENTRE),
        Label("\n".join(lines), 12, "ink_soft", align=CENTRE),
        STRETCH,
        is_lit=unaided.wins > 0,
        margin=4,
    )


def _best_rule(statistics: Statistics) -> _Card:
    best = statistics.unaided.best_rule or statistics.helped.best_rule
    is_helped = best is not None and best is not statistics.unaided.best_rule
    title = Label(say("Best rule, with help") if is_helped else say("Best rule"), 16, weight=HEAVY)
    heading = row(_glyph("hint", "gold_deep"), (title, 1), gap=8)
    if best is None or (rule := rule_of(best)) is None:
        return _Card(
            heading, Label(say("Invent rules in your games. The one that helps you most goes here."), 14)
        )
    cards = Picture(*_RULE_SIZE, partial(draw_rule, rule=rule, side=40, lit=()))
    worth = plural(
        "Turn after turn, it added {n} point in all to your chance of winning.",
        "Turn after turn, it added {n} points in all to your chance of winning.",
        best.points,
    )
    return _Card(heading, cards, Label(rule_text(language(), rule.laid), 15), _small(worth))


def _badges(profile: Profile) -> Box:
    statistics = profile.statistics
    chain, helped_chain = statistics.unaided.longest_chain, statistics.helped.longest_chain
    with_help = say("With help: {count}", count=helped_chain) if helped_chain > chain else ""
    own = statistics.own_puzzles_solved
    own_solved = say("From your games: {count}", count=own) if own else ""
    lessons = (*tutorial(), *strategy())
    return row(
        _badge("bolt", say("Longest chain"), chain, None, with_help),
        _badge("star", say("Journey stars"), total_stars(profile.stages), STARS * len(stages())),
        _badge("book", say("Lessons"), _done(lessons, profile.lessons_done), len(lessons)),
        _badge("puzzle", say("Puzzles"), _done(puzzles(), profile.puzzles_done), len(puzzles()), own_solved),
        gap=8,
    )


def _done(exercises: Sequence[Exercise], names: Collection[str]) -> int:
    return sum(exercise.name in names for exercise in exercises)


def _badge(glyph: str, name: str, count: int, most: int | None, remark: str = "") -> Item:
    figure = Label(str(count) if most is None else f"{count} / {most}", 17, weight=HEAVY, wrap=False)
    return _Card(
        row(STRETCH, _glyph(glyph, "gold_deep" if count else "paper_line"), figure, STRETCH, gap=4),
        Label(f"{name}\n{remark}".strip(), 12, "ink_soft", BOLD, align=CENTRE),
        STRETCH,
        is_lit=count > 0,
        margin=4,
    ), 1
