"""The result and the review, in words."""

from dataclasses import replace
from functools import partial

import pytest

from core import events, moves
from core.bots.coach import BestMove, BestMoves, Point, Review, RuleImpact, TurningPoint
from core.rule import Rule
from core.scenarios.notation import parse_columns, parse_move
from core.view import view_of
from core.words.language import load
from net.client.playback import Playback
from net.messages.events import SeatGiven
from net.messages.players import Player
from net.presenter import ending, hindsight, review_words
from net.presenter.outline import Landmark, Mark, Outline
from net.presenter.roster import Roster
from net.storage.saves.entries import HOST_KEY, Seat
from tests.support.positions import position
from tests.support.recorded import bot, recorded

ROSTER = Roster(load("en"), ("Cat", "Ben", "Cy", "Di"), 0, (0, 1, 2, 3))
RULE = Rule(parse_columns("IF red THEN 3>"), author=1, serial=1)


def test_ranks_go_by_floor_then_tokens_and_ties_share_one():
    state = position({"at": "2:1"}, {"at": "2:9"}, {"at": "1:3", "tokens": 5}, {"at": "2:0", "tokens": 1})
    assert [place.description for place in ending.ranking(view_of(state, None), ROSTER)] == [
        "Di: 1st place, floor 2, 1 token.",
        "You: tied for 2nd place, floor 2, 0 tokens.",
        "Ben: tied for 2nd place, floor 2, 0 tokens.",
        "Cy: 4th place, floor 1, 5 tokens.",
    ]


@pytest.mark.parametrize("laying_seen", [True, False])
def test_a_rule_credits_everyone_who_added_to_it_and_gives_its_figures_a_unit(laying_seen):
    longer = Rule(parse_columns("IF red THEN 3> x2"), 1, 1)
    added = [events.RuleExtended(seat, 0, longer, 1, None) for seat in (2, 0, 2)]
    happened = [events.RuleCreated(1, 0, RULE)] * laying_seen + added
    (invention,) = hindsight.inventions((), enumerate(happened))
    review = Review((), (), (RuleImpact(longer, 2, (0.77, -0.01, 0, 0)),), None, None)
    assert invention.rule == longer
    assert ending.rule_record(invention, review, ROSTER) == (
        "By Ben. Added to by Cy and you, with Plus. Applied 2 times. "
        "Chance of winning: +77 points for you, −1 point for Ben."
    )


def test_a_replay_never_calls_its_watcher_by_their_pawn(language, pick):
    record = recorded(1, [Seat(Player("", 0), HOST_KEY), bot(1)])
    update, outline = Playback(record).final_update(), Outline(record)
    roster, review = Roster.of(language, update), hindsight.review_of(partial(hindsight.recorded, record), ())
    told = [
        ending.title(update, roster),
        *(place.description for place in ending.ranking(update.view, roster)),
        *(ending.rule_record(each, review, roster) for each in outline.rules),
        review_words.chart_in_words(review, roster),
        *(review_words.chances_at(point, roster) for point in review.points),
        *(" ".join(review_words.turning_point(turn, review, roster)) for turn in review.turning_points),
        *(headline for _, headline in review_words.credits_of(review, roster)),
        *(review_words.mark_text(mark, roster) for mark in outline.marks),
    ]
    assert pick("You", "Vous") in " ".join(told)
    assert [text for text in told if roster.names[0] in text] == []


@pytest.mark.parametrize(
    ("player", "after", "climbed", "shown", "cause"),
    [
        (1, 0.7, True, "70%", "Up a ladder at the right time."),
        (1, 0.999, False, "99%", "A lucky roll of the die."),
        (2, 0.7, False, "70%", "Cy’s turn went badly."),
        (0, 0.7, False, "70%", "Your turn went badly."),
        (1, 1.0, True, "100%", "A dash to the finish, against the odds."),
    ],
)
def test_a_turning_point_names_its_cause(player, after, climbed, shown, cause):
    points = (Point(0, 1, None, (0.6, 0.4)), Point(5, 3, player, (1 - after, after)))
    turn = TurningPoint(1, 1, 0.4, after, None, climbed)
    told = review_words.turning_point(turn, Review(points, (turn,), (), None, None), ROSTER)
    assert told == (f"Round 3: Ben goes from 40% to {shown}", cause)


def test_a_missed_move_is_spelt_out():
    view = view_of(position({"hand": ["lose_token/gain_token", "red/3"], "tokens": 1}, {}), 0)
    plan = (parse_move("create IF lose_token THEN 3>").using(view.hand), moves.DROP_TOKEN, moves.apply(0))
    played, missed = review_words.highlights(BestMoves(None, BestMove(0, view, plan, 0.2, 0.6)), ROSTER)
    assert (played.move, played.steps) == (None, ())
    assert missed.chances == ((0.6, "60% chance of winning with this move"), (0.2, "20% as you played"))
    assert missed.steps == (
        "1. Lay a rule: If you lose a token, you move forward 3 squares.",
        "2. Throw away a token",
        "3. Apply a rule: If you lose a token, you move forward 3 squares.",
    )


def test_what_was_done_before_a_seat_changed_hands_is_its_last_owners():
    roster = replace(ROSTER, given=((5, SeatGiven(1, "Ben", "", "greedy")),))
    longer = Rule(parse_columns("IF red THEN 3> x2"), 1, 1)
    happened = [(2, events.RuleCreated(1, 0, RULE)), (8, events.RuleExtended(1, 0, longer, 1, None))]
    (invention,) = hindsight.inventions((), happened)
    assert ending.rule_record(invention, None, roster) == "By Bot Owl. Added to by Ben, with Plus."
    early, late = (Point(step, 1, 1, (0.5, 0.5, 0, 0)) for step in (4, 6))
    assert [review_words.moment(point, roster) for point in (early, late)] == [
        "Round 1, after Bot Owl’s turn",
        "Round 1, after Ben’s turn",
    ]
    assert review_words.mark_text(Mark(4, Landmark.CLIMB, 1, 1), roster) == "Bot Owl climbs the ladder."


def test_a_latecomers_best_moves_are_their_own():
    history = partial(hindsight.recorded, recorded(3, [bot(0), bot(1)], steps=55))
    step = hindsight.best_moves_of(history, 0, ()).played.step
    assert hindsight.best_moves_of(history, 0, (), since=step - 3).played.step == step
    later = hindsight.best_moves_of(history, 0, (), since=step + 1)
    assert all(move is None or move.step > step for move in later)
