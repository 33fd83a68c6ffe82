import pytest

from core import engine, moves
from core.chance import ScriptedChance
from core.events import CardResolving, Drew, Judged
from core.preview import failure_brings_else, foresee, refusal_of
from core.refusal import Refusal
from core.view import view_of
from tests.support.positions import position, seat_and_move


def after_rolling_one(first, second=None, **fields):
    return view_of(position(first, second, dice=[1], moves=["roll"], **fields), 0)


def test_a_draft_is_followed_to_the_rule_that_it_would_trigger():
    state = position({"hand": ["red/3", "blue/4"]}, rules=["IF blue THEN draw"], dice=[1], moves=["roll"])
    view = view_of(state, 0)
    outlook = foresee(view, [seat_and_move(state, "create IF red THEN 4>")[1], moves.apply(1)])
    assert (outlook.view.squares, outlook.next_rows, outlook.complete) == ((5, 0), (0,), True)
    assert view == view_of(state, 0)


def test_it_climbs_when_it_can():
    view = after_rolling_one({"at": "3:0", "tokens": 3}, rules=["IF roll THEN 2>"])
    assert foresee(view, [moves.apply(0)]).view.winner == 0


def test_it_stops_at_a_roll_that_it_is_not_given():
    view = after_rolling_one({}, rules=["IF red THEN gain_token roll>", "IF gain_token THEN draw"])
    blind, told = foresee(view, [moves.apply(0)]), foresee(view, [moves.apply(0)], dice=[3])
    assert (blind.complete, blind.next_rows, blind.view.tokens) == (False, (), (1, 0))
    assert (told.complete, told.next_rows, told.view.squares) == (True, (1,), (4, 0))


def test_it_shows_the_rule_itself_and_supposes_its_action_done():
    view = after_rolling_one({}, rules=["IF red THEN action 2> ELSE 6> UNLESS action"])
    outlook = foresee(view, [moves.apply(0)])
    assert [event.done for event in outlook.events if isinstance(event, Judged)] == [False, True]
    assert outlook.view.squares == (3, 0)


def test_it_knows_no_hidden_card():
    one, other = (
        foresee(
            after_rolling_one({}, {"hand": [card]}, deck=[card], rules=["IF red THEN draw 1> all take_card"]),
            [moves.apply(0)],
        )
        for card in ("plus/cheat", "green/2")
    )
    assert one == other
    assert Drew(0, None) in one.events
    assert one.view.squares == (2, 1)


def test_a_rule_that_asks_without_end_is_left_incomplete():
    view = after_rolling_one({}, {"tokens": 1000}, rules=["IF red THEN take_token" + " x2" * 10])
    assert not foresee(view, [moves.apply(0)]).complete


def test_a_spectator_is_refused_everything():
    state = position()
    assert refusal_of(view_of(state, None), moves.ROLL) is Refusal.NO_SUCH_PLAYER
    assert refusal_of(view_of(state, 0), moves.ROLL) is None


@pytest.mark.parametrize(
    ("rule", "answers", "brings_else"),
    [
        ("IF roll THEN action ELSE gain_token", [], True),
        ("IF roll THEN action", [], False),
        ("IF roll THEN lose_token ELSE action gain_token", [], False),
        ("IF roll THEN action all ELSE gain_token", ["done"], False),
    ],
)
def test_it_knows_when_a_failed_action_brings_the_else(rule, answers, brings_else):
    state = position({}, rules=[rule], dice=[1], moves=["roll", "apply 1", *answers])
    assert failure_brings_else(view_of(state, None)) is brings_else
    events = engine.apply(state, state.asked, moves.FAILED, ScriptedChance())
    first_of_else = [
        each for each in events if isinstance(each, CardResolving) and each.effect == state.rules[0].else_from
    ]
    assert bool(first_of_else) is brings_else
