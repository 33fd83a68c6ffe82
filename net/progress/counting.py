"""Adding a finished game to a player's statistics."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from typing import NamedTuple

from core.actions import Action
from core.bots.review import Review
from core.cards import Half
from core.rule import Laid, Rule, rule_problem
from core.scenarios.notation import format_columns, parse_columns
from net.messages.notices import Update
from net.progress.rating import BOT_RATINGS, FIRST_RATING, rating_after
from net.storage.game_names import digest
from net.storage.profiles.statistics import AMONG_PEOPLE, BestRule, Statistics, Tally, Totals
from net.storage.saves.occasion import Occasion

_GAMES_REMEMBERED = 200
_RATINGS_KEPT = 20
#: A longer rule could not be shown.
_MOST_CARDS = 24


class Result(NamedTuple):
    """One seat's."""

    game: str
    won: bool
    #: Each rival's level; None for a person.
    rivals: tuple[str | None, ...]
    is_helped: bool = False
    #: False on a stage, whose odds are set on purpose.
    is_even: bool = True
    longest_chain: int = 0

    @classmethod
    def of(
        cls, update: Update, seat: int, occasion: Occasion | None, *, helped: bool, chain: int
    ) -> "Result":
        rivals = tuple(player.bot for other, player in enumerate(update.players) if other != seat)
        is_practice = bool(occasion and occasion.day and not occasion.counts)
        is_stage = bool(occasion and occasion.stage)
        return cls(
            update.game, update.view.winner == seat, rivals, helped or is_practice, not is_stage, chain
        )


def with_game(before: Statistics, result: Result) -> Statistics:
    """Unchanged if that game is already in."""
    if digest(result.game) in before.counted:
        return before
    known = [level for level in result.rivals if level in BOT_RATINGS]
    ratings = before.ratings
    if result.is_even and not result.is_helped and len(known) == len(result.rivals):
        ratings += (rating_after(ratings[-1] if ratings else FIRST_RATING, known, won=result.won),)
    # A level that only a later release has is taken for the strongest.
    strongest = max(known if len(known) == len(result.rivals) else BOT_RATINGS, key=BOT_RATINGS.__getitem__)
    totals = _totals(before, result)
    old = totals.tally(AMONG_PEOPLE if None in result.rivals else strongest)
    others = (tally for tally in totals.tallies if tally.level != old.level)
    totals = replace(
        totals,
        tallies=(*others, Tally(old.level, old.games + 1, old.wins + result.won)),
        longest_chain=max(totals.longest_chain, result.longest_chain),
    )
    counted = (*before.counted, digest(result.game))[-_GAMES_REMEMBERED:]
    return replace(_with_totals(before, result, totals), ratings=ratings[-_RATINGS_KEPT:], counted=counted)


def with_rule(before: Statistics, result: Result, rule: BestRule) -> Statistics:
    totals = _totals(before, result)
    if totals.best_rule is not None and totals.best_rule.points >= rule.points:
        return before
    return _with_totals(before, result, replace(totals, best_rule=rule))


def _totals(statistics: Statistics, result: Result) -> Totals:
    return statistics.helped if result.is_helped else statistics.unaided


def _with_totals(before: Statistics, result: Result, totals: Totals) -> Statistics:
    return replace(before, helped=totals) if result.is_helped else replace(before, unaided=totals)


def best_rule(review: Review, seat: int, serials: Collection[int]) -> BestRule | None:
    """Of those rules, the one that did the most for the seat, if any did something."""
    gifts = (
        _stored(each.rule.laid, points)
        for each in review.rules
        if each.rule.serial in serials
        and len(each.rule.laid) <= _MOST_CARDS
        and (points := round(100 * each.swings[seat])) > 0
    )
    return max(gifts, key=lambda rule: rule.points, default=None)


def _stored(cards: Sequence[Laid], points: int) -> BestRule:
    actions = (laid.action for laid in sorted(cards, key=lambda laid: laid.column) if laid.action)
    return BestRule(format_columns(cards), points, tuple((each.kind, each.parameters) for each in actions))


def rule_of(best: BestRule) -> Rule | None:
    """None if this release cannot read it."""
    actions = (Action(*each) for each in best.actions)
    try:
        written = parse_columns(best.cards)
    except ValueError:
        return None
    laid = tuple(
        each._replace(action=next(actions, None)) if each.half is Half.ACTION else each for each in written
    )
    return None if rule_problem(laid) else Rule(laid)
