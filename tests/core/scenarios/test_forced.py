from random import Random

import pytest

from core import moves, sets
from core.events import Rolled
from core.scenarios import forced
from core.scenarios.forced import ForcedSolver, Goal
from core.scenarios.missed import misses
from core.view import sample_state, view_of
from tests.support.hostile import proof_holds
from tests.support.missed_wins import on_small_board
from tests.support.positions import format_move, play


def solution(state, goal=Goal.WIN):
    solver = ForcedSolver(view_of(state, state.active), goal)
    return list(map(format_move, solver.line(solver.start))) if solver.solve() else None


def rolled(rule, me=None, rival=None, **fields):
    """The player has just stopped one square before the last ladder, with three tokens."""
    me = {"at": "2:7", "tokens": 3, **(me or {})}
    return on_small_board(me, rival, rules=[rule], dice=[1], moves=["roll"], **fields)


@pytest.mark.parametrize(("at", "is_sure"), [("2:8", True), ("2:7", False)])
def test_every_face_must_do(at, is_sure):
    state = on_small_board({"at": at, "tokens": 3}, rules=["IF roll THEN 1>"])
    assert (solution(state) is not None) is is_sure


def test_a_rule_can_be_chosen_after_the_roll():
    state = on_small_board({"at": "2:8", "tokens": 3, "hand": ["blue/1", "green/3"]})
    assert solution(state) == ["roll", "create IF 1 THEN 3>", "apply 1", "climb"]


@pytest.mark.parametrize(
    ("rule", "me", "sure", "unsure"),
    [
        # The rival is robbed of the missing token, but may dump it.
        ("IF 1 THEN {} 2>", {"tokens": 2}, "gain_token", "take_token"),
        ("IF 1 THEN {} ELSE 2>", {}, "discard", "action"),
        ("IF 1 THEN 2> {}", {}, "", "UNLESS action"),
        ("IF 1 THEN {}", {}, "roll> x2", "roll>"),
    ],
)
def test_what_may_fail_is_no_proof(rule, me, sure, unsure):
    assert solution(rolled(rule.format(sure), me, {"tokens": 1}))
    assert solution(rolled(rule.format(unsure), me, {"tokens": 1})) is None


def test_an_unseen_hand_may_hold_cheat():
    rule, me = "IF 1 THEN give_token all 2>", {"tokens": 3}
    assert solution(rolled(rule, me))
    assert solution(rolled(rule, me, {"hand": ["red/5"]})) is None


def test_a_rival_may_throw_away_the_card_that_was_to_be_stolen():
    assert solution(rolled("IF 1 THEN draw 2> ", deck=["red/5"]))
    state = on_small_board(
        {"at": "2:7", "tokens": 3},
        {"hand": ["red/5"]},
        rules=["IF 1 THEN take_card", "IF take_card THEN 2>"],
        dice=[1],
        moves=["roll"],
    )
    assert solution(state) is None


def test_a_drawn_card_can_be_thrown_away_but_not_counted_on():
    me = {"at": "2:7", "tokens": 3}
    state = on_small_board(me, rules=["IF discard THEN 3>"], deck=["green/3"])
    assert [move.split()[0] for move in solution(state)] == ["draw", "discard", "apply", "climb"]
    assert solution(on_small_board({**me, "hand": ["draw/red"]}, deck=["green/3"])) is None


def test_an_action_is_never_declared_and_a_rival_must_not_win_first():
    assert solution(on_small_board({"at": "2:7", "tokens": 3}, rules=["IF action THEN 3>"])) is None
    rule = "IF 1 THEN 1> all 1>"
    assert solution(rolled(rule, rival={"at": "2:9", "tokens": 2}))
    assert solution(rolled(rule, rival={"at": "2:9", "tokens": 3})) is None


def test_a_hopeful_roll_gets_the_face_that_spoils_it():
    state = on_small_board({"at": "2:7", "tokens": 3}, rules=["IF 1 THEN 2>"])
    solver = ForcedSolver(view_of(state, 0), Goal.WIN)
    after, events = solver.worst(solver.start, moves.ROLL)
    assert Rolled(0, 2) in events
    assert not solver.proves(after, forced.MOST_SPENT)


def any_position(rng):
    deck = list(sets.standard().deck)
    rng.shuffle(deck)
    players = [
        {
            "at": f"{rng.randint(1, 2)}:{rng.randint(4, 8)}",
            "tokens": rng.randint(2, 4),
            "hand": [str(deck.pop()) for _ in range(rng.randint(0, 3))],
        }
        for _ in range(rng.randint(2, 3))
    ]
    effects = [
        "roll>",
        "2>",
        "3>",
        "pawn>",
        "draw",
        "discard",
        "take_card",
        "give_card",
        "take_token",
        "give_token",
        "gain_token",
        "action",
    ]
    rules = [
        f"IF {rng.choice(['roll', 'draw', 'discard', 'take_card', 'give_card', 'lose_token'])} THEN "
        f"{rng.choice(effects)} {rng.choice(['', 'all', 'x2'])} {rng.choice(['3>', '5>', 'roll>'])}"
        for _ in range(3)
    ]
    return on_small_board(*players, rules=rules, deck=[str(card) for card in deck[:30]])


def test_proofs_hold_on_the_real_engine_and_owe_nothing_to_hidden_cards():
    rng, proved = Random(1), 0
    for _ in range(40):
        state = any_position(rng)
        view = view_of(state, 0)
        solver = ForcedSolver(view, Goal.CLIMB)
        if solver.solve(400):
            proved += 1
            assert all(proof_holds(solver, rng) for _ in range(12))
            assert solution(sample_state(view, rng), Goal.CLIMB) == solution(state, Goal.CLIMB)
    assert proved >= 15


def test_the_check_against_the_engine_catches_a_proof_that_trusts_the_die(monkeypatch):
    monkeypatch.setattr(forced._EveryLuck, "roll", lambda self: 6)
    solver = ForcedSolver(view_of(on_small_board({"at": "2:5", "tokens": 3}), 0), Goal.WIN)
    assert solver.solve()
    assert not all(proof_holds(solver, Random(seed)) for seed in range(5))


def views_of(state, seat, *texts):
    views = [view_of(state, seat)]
    for text in texts:
        play(state, text, 1)
        views.append(view_of(state, seat))
    return views


@pytest.mark.parametrize(
    ("at", "turn", "goals"),
    [
        ("2:7", ["roll", "end"], [Goal.WIN]),
        ("1:7", ["roll", "end"], [Goal.CLIMB]),
        ("2:7", ["roll", "create IF 1 THEN 3>", "apply 1", "climb"], []),
        ("1:7", ["roll", "create IF 1 THEN 3>", "apply 1", "climb", "end"], []),
        ("1:7", ["roll", "create IF 1 THEN 3>", "apply 1", "stay", "end"], []),
        ("2:7", ["roll"], []),
        ("2:1", ["roll", "end"], []),
    ],
)
def test_only_what_was_sure_and_not_taken_is_missed(at, turn, goals):
    state = on_small_board({}, {"at": at, "tokens": 3, "hand": ["blue/1", "green/3"]}, {})
    state.active = 1
    found = misses(views_of(state, 1, *turn))
    assert [miss.goal for miss in found] == goals
    assert all(miss.view.has_rolled and miss.view.seat == 1 for miss in found)
