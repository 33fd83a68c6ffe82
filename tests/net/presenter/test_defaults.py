import pytest

from core import actions, engine, sets
from core.bots.lookahead import LoadedDie
from core.columns import Column
from core.moves import Kind
from core.view import view_of
from net.presenter.defaults import sound_answers
from tests.support.random_games import CROWDED, steps
from tests.support.readers import Lan, buttons, consequences, in_a_loop, press, readers_at

CHEAT = {"hand": ["plus/cheat"]}
NEAR_THE_END = {"at": "3:10", "tokens": 2}


def rolled(*players, rules, moves=()):
    return readers_at(*players, rules=rules, moves=["roll", *moves])


def test_in_random_games_a_sound_answer_is_left_and_none_throws_away_a_win():
    narrowed, small = set(), sets.standard()
    for seed, settings in enumerate((small, CROWDED) * 4):
        for *_, state, _ in steps((settings, 3, seed)):
            if state.winner is not None or not (state.question or state.triggered):
                continue
            view = view_of(state, state.asked)
            answers = [move for move in view.legal if state.question or move.kind is Kind.APPLY]
            sound = sound_answers(view, answers)
            assert sound
            assert sound == [move for move in answers if move in sound]
            narrowed |= {move.kind for move in answers if move not in sound}
            for move in answers:
                after = state.copy()
                engine.play(after, view.seat, move, LoadedDie(1))
                assert after.winner != view.seat or move == sound[0]
    assert narrowed >= {Kind.APPLY, Kind.TARGET, Kind.STAY, Kind.ALLOW}


@pytest.mark.parametrize(
    ("tokens", "rules", "gold"),
    [
        (1, ["IF roll THEN take_token"], "Throw them all away"),
        (2, ["IF roll THEN take_token"], "Hand it over"),
        (2, ["IF roll THEN take_token x2"], "Throw them all away"),
        (1, ["IF roll THEN take_token ELSE gain_token x2"], "Hand it over"),
        (2, ["IF roll THEN take_token", "IF take_token THEN 6> x2"], "Throw them all away"),
    ],
)
@in_a_loop
async def test_a_theft(tokens, rules, gold):
    _, ben = Lan(NEAR_THE_END, {"tokens": tokens}, rules=rules, moves=["roll", "apply 1"]).readers
    assert [label for label, _ in consequences(ben)] == ["Hand it over", "Throw them all away"]
    assert buttons(ben) == [gold]


@pytest.mark.parametrize(
    ("first", "second", "gold"),
    [
        ("4<", "2>", 2),
        ("2>", "4<", 1),
        ("2>", "draw", 1),
        ("gain_token all", "gain_token", 2),
        ("roll<", "1>", 2),
        ("1>", "roll>", 2),
        ("gain_token", "roll>", 2),  # That roll sets off rule 1 as well.
    ],
)
@in_a_loop
async def test_which_rule(first, second, gold):
    ada, _ = rolled({"at": "1:18"}, {}, rules=[f"IF roll THEN {first}", f"IF roll THEN {second}"])
    ada.presenter.wants_foresight = False
    assert buttons(ada) == [f"Apply rule {gold}"]


@pytest.mark.parametrize(
    ("effect", "ben", "cleo", "gold"),
    [
        ("give_token", {"tokens": 2}, {}, "Cleo"),
        ("give_token", {"tokens": 2}, {"tokens": 3}, "Cleo"),
        ("give_token", {"at": "3:1"}, {}, "Cleo"),
        ("give_token", {"at": "3:1"}, {"tokens": 2}, "Ben"),
        ("take_token", {"tokens": 1}, {"tokens": 3}, "Cleo"),
        ("take_token", {"tokens": 3}, {"tokens": 5}, "Ben"),
        ("take_card", CHEAT, {"at": "2:1", **CHEAT}, "Cleo"),
    ],
)
@in_a_loop
async def test_which_player(effect, ben, cleo, gold):
    ada, *_ = Lan(
        {"tokens": 1}, ben, cleo, rules=[f"IF roll THEN {effect}"], moves=["roll", "apply 1"]
    ).readers
    assert buttons(ada) == [f"Choose {gold}"]


@pytest.mark.parametrize(
    ("rule", "gold"),
    [
        ("THEN 2< UNLESS roll>", "Roll instead"),
        ("THEN 2< UNLESS roll<", "Follow the rule"),
        ("THEN gain_token UNLESS roll>", "Follow the rule"),
    ],
)
@in_a_loop
async def test_a_roll_instead(rule, gold):
    ada, _ = rolled({"at": "1:18"}, {}, rules=[f"IF roll {rule}"], moves=["apply 1"])
    assert buttons(ada) == [gold]


@pytest.mark.parametrize(
    ("rule", "gold"), [("2<", "Apply rule 1"), ("6> all x2", "Cheat rule 1"), ("discard 2<", "Cheat rule 1")]
)
@in_a_loop
async def test_cheat_is_spent_only_where_keeping_it_gains_nothing(rule, gold):
    ada, _ = rolled({"at": "1:18", **CHEAT}, {"at": "3:10", "tokens": 3}, rules=[f"IF roll THEN {rule}"])
    assert buttons(ada) == [gold]


@in_a_loop
async def test_a_discard_spares_cheat_and_the_draft():
    hand = ["plus/cheat", "red/3", "blue/4"]
    ada, _ = rolled({"hand": hand}, {}, rules=["IF roll THEN discard"], moves=["apply 1"])
    assert buttons(ada) == ["Discard “Red / Score 3”"]
    ada.presenter.draft.lay(ada.presenter.draft.pieces[1], Column.IF, 0)
    assert buttons(ada) == ["Discard “Blue / Score 4”"]


@pytest.mark.parametrize(
    ("effect", "expected"), [("3<", ["End my turn", "Apply rule 1"]), ("3>", ["Apply rule 1", "End my turn"])]
)
@in_a_loop
async def test_a_trap_just_laid_is_not_walked_into(effect, expected):
    player = {"at": "1:18", "hand": ["roll/2", "red/3"]}
    ada, _ = rolled(player, {}, rules=[], moves=[f"create IF roll THEN {effect}"])
    assert buttons(ada) == expected
    ada.presenter.point_at(ada.offer.page, 0)
    assert buttons(ada) == ["Apply rule 1", "End my turn"]


@pytest.mark.parametrize(("effect", "gold"), [("2<", "Draw a card"), ("discard 2<", "Roll without drawing")])
@in_a_loop
async def test_a_draw_that_only_does_harm(effect, gold):
    ada, _ = readers_at({"at": "1:18"}, {}, rules=[f"IF draw THEN {effect}"], deck=["red/3"])
    assert buttons(ada)[0] == gold


@pytest.mark.parametrize(
    ("player", "effects", "gold"),
    [
        ({"at": "3:2"}, ["red>", "blue>"], "Roll without drawing"),
        ({"at": "3:2"}, ["action ELSE red>"], "Roll without drawing"),
        ({"at": "3:1", "tokens": 3}, ["lose_token", "give_token"], "Roll without drawing"),
        ({"at": "2:4"}, ["red>"], "Roll without drawing"),
        ({"at": "2:4"}, ["red>", "blue>"], "Roll without drawing"),
        ({"at": "2:4"}, ["gain_token"], "Draw a card"),
        ({"at": "2:4"}, ["gain_token", "gain_token x2"], "Draw a card"),
    ],
)
@in_a_loop
async def test_a_sure_climb_or_win_is_not_drawn_away(player, effects, gold):
    ada, _ = readers_at(player, {}, rules=[f"IF draw THEN {each}" for each in effects], deck=["red/3"])
    assert buttons(ada)[0] == gold


@in_a_loop
async def test_setting_off_an_action_starts_at_oneself():
    clap = [actions.free_text("Clap")]
    ada, ben = Lan({}, {}, rules=["IF action THEN 2>"], with_these=clap, moves=["roll"]).readers
    await press(ada, "End my turn")
    ben.presenter.open_aside(ben.presenter.view.rules[0])
    assert buttons(ben) == ["I did it"]
