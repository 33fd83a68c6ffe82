from dataclasses import replace
from random import Random

import pytest

from core import engine, sets
from core.bots import Level
from core.bots.race import Race, race_for
from core.bots.simulation import play_games
from core.cards import Half
from core.chance import RandomChance, ScriptedChance
from core.events import OpeningRolled, RuleRemoved, TurnStarted
from core.questions import SOMEONE, CheatQuestion
from core.refusal import Refusal
from core.scenarios.notation import format_columns
from core.settings import HOUSE_RULES, Settings
from core.view import view_of
from tests.support.paths import ROOT
from tests.support.positions import play, position, refusal

STANDARD = sets.standard()


def test_the_highest_roll_starts_and_only_the_tied_roll_again():
    chance = ScriptedChance([5, 2, 5, 5, 3, 1, 3, 4, 6, 1])
    state, events = engine.new_game(STANDARD, 4, chance)
    rounds = (((0, 5), (1, 2), (2, 5), (3, 5)), ((0, 3), (2, 1), (3, 3)), ((0, 4), (3, 6)))
    assert events == [OpeningRolled(rounds, 3), TurnStarted(3, 1)]
    assert (state.active, list(chance.dice)) == (3, [1])
    assert state.last_rolls == state.tokens == state.squares == [0] * 4
    assert state.hands == [()] * 4


def test_a_new_game_shuffles_the_whole_deck():
    state, _ = engine.new_game(STANDARD, 2, RandomChance(Random(1)))
    assert state.deck != STANDARD.deck
    assert sorted(state.deck) == sorted(STANDARD.deck)


@pytest.mark.parametrize("players", [1, 7])
def test_two_to_six_players(players):
    with pytest.raises(ValueError, match="2 to 6"):
        engine.new_game(STANDARD, players, ScriptedChance())


def test_the_defaults_are_the_rulebooks():
    assert Settings(STANDARD.board, STANDARD.deck) == STANDARD
    defaults = {"hand_size": 5, "table_size": 10, "ladder_price": 3, "starting_hand": 0, "lapse_rounds": 0}
    assert {name: getattr(STANDARD, name) for name in HOUSE_RULES} == defaults, (
        "earlier releases ignore a new house rule: see docs/extending.md"
    )


def test_the_page_on_sets_has_a_row_for_each_house_rule_and_one_for_action_cards():
    table = (ROOT / "docs" / "sets.md").read_text(encoding="utf-8").partition("| House rule |")[2]
    assert table.count("\n| ") == len(HOUSE_RULES) + 1


def with_another(name):
    """The standard settings, with this house rule at the least value that is not its default."""
    least, _ = HOUSE_RULES[name]
    return replace(STANDARD, **{name: least + (getattr(STANDARD, name) == least)})


@pytest.mark.parametrize("name", HOUSE_RULES)
def test_every_house_rule_changes_some_game(name):
    def moves_played(settings):
        return play_games([Level("random")] * 2, settings, 0, range(3)).decisions

    assert moves_played(with_another(name)) != moves_played(STANDARD)


@pytest.mark.parametrize("name", HOUSE_RULES)
def test_the_bots_cached_distances_heed_every_house_rule(name):
    afresh = Race(with_another(name))
    list(afresh.work_out())
    assert race_for(with_another(name)).turns == afresh.turns


def test_a_games_settings_say_whether_it_has_action_cards():
    assert STANDARD.has_actions
    assert not STANDARD.without_actions().has_actions


def test_no_action_cards():
    deck = STANDARD.without_actions().deck
    assert len(deck) == 66
    assert not any(Half.ACTION in card for card in deck)


@pytest.mark.parametrize(
    "change",
    [{"hand_size": 1}, {"table_size": 0}, {"ladder_price": 10}, {"starting_hand": 6}, {"lapse_rounds": -1}],
)
def test_a_number_past_its_limits_is_named(change):
    with pytest.raises(ValueError, match=next(iter(change))):
        replace(STANDARD, **change)


def test_starting_hands_are_dealt_round_the_table():
    state, _ = engine.new_game(replace(STANDARD, starting_hand=2), 2, ScriptedChance([6, 1]))
    assert state.hands == [STANDARD.deck[0:4:2], STANDARD.deck[1:4:2]]
    assert refusal(state, "draw") is None


def test_a_small_deck_is_dealt_as_far_as_it_goes():
    settings = replace(STANDARD, deck=STANDARD.deck[:3], starting_hand=5)
    state, _ = engine.new_game(settings, 2, ScriptedChance([6, 1]))
    assert [len(hand) for hand in state.hands] == [2, 1]


@pytest.mark.parametrize("size", [2, 8])
@pytest.mark.parametrize("effect", ["draw", "take_card"])
def test_hand_size_bounds_what_a_rule_brings(size, effect):
    state = position(
        {"hand": ["red/3"] * (size - 1)},
        {"hand": ["blue/1"] * 2},
        settings={"hand_size": size},
        rules=[f"IF roll THEN {effect} x2 ELSE gain_token"],
        deck=["blue/1"] * 2,
        dice=[1],
        moves=["roll", "apply 1"],
    )
    assert (len(state.hands[0]), state.tokens[0]) == (size, 1)


@pytest.mark.parametrize(("size", "expected"), [(2, Refusal.HAND_FULL), (3, None)])
def test_hand_size_bounds_the_draw(size, expected):
    state = position({"hand": ["red/3"] * 2}, settings={"hand_size": size}, deck=["blue/1"])
    assert refusal(state, "draw") is expected


def test_a_small_table_discards_the_oldest_rules_cards_in_the_order_laid():
    state = position(
        {"hand": ["red/3", "blue/1", "plus/all", "green/2", "red/4", "blue/2"]},
        settings={"table_size": 1, "hand_size": 6},
        moves=["create IF red THEN 1>", "plus 1 IF green", "create IF 4 THEN 2>"],
    )
    assert [format_columns(rule.laid) for rule in state.rules] == ["IF 4 THEN 2>"]
    assert list(map(str, state.discards)) == ["plus/all", "red/3", "blue/1", "green/2"]


@pytest.mark.parametrize(
    ("price", "tokens", "offered", "loses"),
    [(0, 0, True, False), (1, 2, True, True), (5, 4, False, False), (5, 5, True, False)],
)
def test_ladder_price(price, tokens, offered, loses):
    state = position(
        {"at": "1:11", "tokens": tokens}, settings={"ladder_price": price}, rules=["IF lose_token THEN draw"]
    )
    play(state, "roll", 2)
    assert (refusal(state, "climb") is None) is offered
    if offered:
        play(state, "climb")
    assert bool(state.triggered) is loses


def turns_that_end_in_a_lapse(first_turn, lapse_rounds=2, at="1:0"):
    state = position(
        {"at": at, "hand": ["red/3", "blue/1"]},
        settings={"lapse_rounds": lapse_rounds},
        rules=["IF give_card THEN 1>", "IF take_card THEN 1>"],
        dice=[2],
        moves=first_turn,
    )
    lapses = []
    for turn in range(1, 11):
        if turn > 1:
            play(state, "roll", 1)
        lapses += [turn for event in play(state, "end") if isinstance(event, RuleRemoved) and event.lapsed]
    return lapses


def test_the_oldest_rule_lapses_after_each_stretch_of_idle_rounds():
    assert turns_that_end_in_a_lapse(["roll"]) == [4, 8]
    assert turns_that_end_in_a_lapse(["roll"], lapse_rounds=1) == [2, 4]
    assert turns_that_end_in_a_lapse(["roll"], lapse_rounds=0) == []


def test_a_new_rule_or_a_climb_restarts_the_count():
    assert turns_that_end_in_a_lapse(["roll", "create IF 3 THEN 1>"]) == [5, 9]
    assert turns_that_end_in_a_lapse(["roll", "climb"], at="1:12") == [5, 9]


def under_all(hand, *, discreet):
    rules, moves = ["IF roll THEN gain_token all"], ["roll", "apply 1"]
    return position(
        {}, {"hand": hand}, {}, settings={"discreet": discreet}, rules=rules, dice=[1], moves=moves
    )


def test_a_discreet_table_pauses_alike_for_any_hand():
    honest, cheat = under_all(["red/3"], discreet=True), under_all(["plus/cheat"], discreet=True)
    assert honest.question == cheat.question == CheatQuestion(1)
    assert view_of(honest, 0) == view_of(cheat, 0)
    assert view_of(cheat, 2).asked == SOMEONE
    assert refusal(honest, "cheat 1") is Refusal.NOT_AN_ANSWER
    play(honest, "allow")
    assert honest.tokens == [1, 1, 1]


def test_nobody_is_asked_without_cause():
    assert under_all(["red/3"], discreet=False).question is None
    assert under_all([], discreet=True).question is None


def made_to_discard(hand, *, discreet):
    rules, moves = ["IF roll THEN discard"], ["roll", "apply 1"]
    return position({"hand": hand}, {}, settings={"discreet": discreet}, rules=rules, dice=[1], moves=moves)


def test_a_discreet_table_does_not_betray_a_pair_by_skipping_the_discard():
    pair, mixed = ["red/3", "red/3"], ["red/3", "blue/3"]
    assert view_of(made_to_discard(pair, discreet=True), 1) == view_of(
        made_to_discard(mixed, discreet=True), 1
    )
    assert made_to_discard(pair, discreet=False).question is None
    assert made_to_discard(["red/3"], discreet=True).question is None
