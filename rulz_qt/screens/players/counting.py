"""Counts each finished game for the people who played it."""

from collections.abc import Awaitable, Callable
from dataclasses import replace
from functools import partial

from core.bots.review import Review
from core.chain import longest_chain
from net.messages.notices import Update
from net.progress.counting import Result, best_rule, with_game, with_rule
from net.storage.game_names import digest
from net.storage.profiles.statistics import Statistics
from rulz_qt.game.screen import GameScreen
from rulz_qt.household import household
from rulz_qt.screens.parts.finished_games import people_at, when_over


def follow(screen: GameScreen) -> None:
    """Called once for each game screen of a table. It may show several games in turn."""
    first = screen.client.latest
    # A save that was finished when it was opened has had its day. A guest may have missed the end.
    reopened = first.game if first and first.over and screen.client.can_save else None
    when_over(screen, partial(_count, screen, reopened))


def _count(screen: GameScreen, reopened: str | None, update: Update) -> None:
    client = screen.client
    if update.view.winner is None or update.game == reopened or not (people := people_at(client, update)):
        return
    record, occasion, summary = client.record, client.occasion, screen.history.summary(update)
    if not (record is None or record.was_dealt or occasion or summary.is_inherited):
        return
    helped = client.helped.union(record.helped if record else ())
    for seat, person in people.items():
        if digest(update.game) in person.statistics.counted:
            continue
        since = summary.seated_since(seat)
        chain = longest_chain((event for step, event in summary.happened if step >= since), seat)
        result = Result.of(update, seat, occasion, helped=seat in helped, chain=chain)
        _change(person.id, partial(with_game, result=result))
        own = {rule.serial for rule, step, _ in summary.rules if rule.author == seat and (step or 0) >= since}
        if own:
            screen.main.see_through(_keep_best_rule(summary.lasting_review(), person.id, result, seat, own))


async def _keep_best_rule(
    reviewing: Awaitable[Review | None], person: str, result: Result, seat: int, serials: set[int]
) -> None:
    if (review := await reviewing) and (rule := best_rule(review, seat, serials)):
        _change(person, partial(with_rule, result=result, rule=rule))


def _change(person: str, change: Callable[[Statistics], Statistics]) -> None:
    household.change(person, lambda profile: replace(profile, statistics=change(profile.statistics)))
