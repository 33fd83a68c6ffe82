from dataclasses import replace
from random import Random
from statistics import mean
from types import SimpleNamespace

import pytest

from core import actions
from core.bots.review import Review, RuleImpact
from core.codec import encode
from core.rule import Rule
from core.scenarios.notation import parse_columns
from net.messages.players import Player
from net.progress.counting import Result, best_rule, rule_of, with_game, with_rule
from net.progress.rating import BOT_RATINGS, FIRST_RATING, chance_of_winning, rating_after
from net.storage.profiles.statistics import AMONG_PEOPLE, BestRule, Statistics, Tally
from net.storage.saves.occasion import Occasion

WIN = Result("game", True, ("easy", "expert", "greedy"), longest_chain=3)


def test_a_game_counts_once_under_its_strongest_bot():
    after = with_game(Statistics(), WIN)
    assert (after.unaided.tallies, after.unaided.longest_chain) == ((Tally("expert", 1, 1),), 3)
    assert after.ratings[0] > FIRST_RATING
    assert with_game(after, WIN._replace(is_helped=True)) == after
    after = with_game(after, WIN._replace(game="next", won=False, longest_chain=1))
    assert (after.unaided.tallies, after.unaided.longest_chain) == ((Tally("expert", 2, 1),), 3)
    assert after.ratings[1] < after.ratings[0]


@pytest.mark.parametrize(
    ("rival", "occasion", "helped", "totals", "level", "is_rated"),
    [
        ("easy", None, True, "helped", "easy", False),
        (None, None, False, "unaided", AMONG_PEOPLE, False),
        ("genius", None, False, "unaided", "expert", False),
        ("easy", Occasion("me", stage="one", counts=True), False, "unaided", "easy", False),
        ("easy", Occasion("me", day="2027-01-01", counts=True), False, "unaided", "easy", True),
        ("easy", Occasion("me", day="2027-01-01"), False, "helped", "easy", False),
    ],
)
def test_where_each_kind_of_game_goes(rival, occasion, helped, totals, level, is_rated):
    players = (Player("Ada", 0), Player("", 1, rival))
    update = SimpleNamespace(game="game", players=players, view=SimpleNamespace(winner=0))
    after = with_game(Statistics(), Result.of(update, 0, occasion, helped=helped, chain=0))
    assert getattr(after, totals).tallies == (Tally(level, 1, 1),)
    assert len(after.unaided.tallies + after.helped.tallies) == 1
    assert bool(after.ratings) is is_rated


def test_statistics_stop_growing():
    statistics = Statistics()
    for number in range(600):
        statistics = with_game(statistics, WIN._replace(game=f"{number}" * 99, won=number % 3 == 0))
    assert statistics.unaided.tally("expert") == Tally("expert", 600, 200)
    assert len(str(encode(Statistics, statistics))) < 4000


@pytest.mark.parametrize(("level", "share"), [("expert", 0.653), ("greedy", 0.25), ("easy", 0.115)])
def test_the_bots_ratings_give_back_their_measured_shares(level, share):
    assert chance_of_winning(BOT_RATINGS[level], ["greedy"] * 3) == pytest.approx(share, abs=0.01)


@pytest.mark.parametrize("seats", range(2, 7))
def test_an_even_share_of_wins_settles_at_the_bots_rating_at_any_table(seats):
    rng, ratings = Random(seats), [FIRST_RATING]
    for _ in range(3000):
        ratings.append(rating_after(ratings[-1], ["greedy"] * (seats - 1), won=rng.random() < 1 / seats))
    assert mean(ratings[100:]) == pytest.approx(BOT_RATINGS["greedy"], abs=30)


def test_the_best_rule_is_the_players_own_and_keeps_its_actions():
    condition, effect, move = parse_columns("IF action THEN action 3<")
    said, dare = actions.word("Zut"), actions.free_text("Bark <b>twice</b>")
    mine = Rule((effect._replace(action=dare), condition._replace(action=said), move), 0, 1)
    theirs, harmful = replace(mine, author=1, serial=2), replace(mine, serial=3)
    impacts = ((theirs, 0.9), (mine, 0.25), (harmful, -0.5))
    review = Review((), (), tuple(RuleImpact(rule, 1, (gain, -gain)) for rule, gain in impacts), None, None)
    best = best_rule(review, 0, {1, 3})
    assert best.points == 25
    assert rule_of(best).laid == (mine.laid[1], mine.laid[0], move)
    assert best_rule(review, 0, {3}) is None
    kept = with_rule(Statistics(), WIN, best)
    assert with_rule(kept, WIN, replace(best, points=24)).unaided.best_rule == best
    assert with_rule(kept, WIN, replace(best, points=26)).unaided.best_rule.points == 26


@pytest.mark.parametrize("cards", ["IF teleport THEN 3>", "IF red", "IF action THEN 3>"])
def test_a_rule_that_cannot_be_read_is_not_shown(cards):
    assert rule_of(BestRule(cards, 5)) is None
