from dataclasses import replace
from itertools import product
from random import Random
from statistics import fmean

import pytest

from core import engine, moves, sets
from core.bots import LEVELS, Aim, Intent, Level, ponder, think
from core.bots.features import Feature, features
from core.bots.simulation import play_games
from core.bots.taste import TASTES
from core.levels import CHARACTERS, BotName, pawns_for
from core.moves import Kind
from core.scenarios.notation import parse_columns
from core.view import sample_state, view_of
from core.words.language import load
from core.words.names import pawn_name
from tests.support.positions import format_move

STANDARD = sets.standard()


def decision(name, state, seed=0):
    return think(name, view_of(state, state.asked), Random(seed))


@pytest.mark.parametrize(
    ("levels", "seed", "decisions", "wins"),
    [
        (["greedy"] * 4, 1, 785, [2, 1, 0, 1]),
        (["easy"] * 4, 1, 917, [2, 1, 1, 0]),
        (["random", "greedy", "easy"], 2, 1123, [0, 3, 1]),
    ],
)
def test_the_plain_levels_play_the_games_that_they_always_did(levels, seed, decisions, wins):
    tally = play_games([Level(level) for level in levels], STANDARD, seed, range(4))
    assert (tally.decisions, [tally.wins[player] for player in range(len(levels))]) == (decisions, wins)


def test_a_character_is_named_after_its_pawn():
    assert [pawn_name(load("en"), pawn).lower() for pawn in range(6)] == [*CHARACTERS] == [*TASTES]
    assert BotName.parse("easy:fox") == BotName("easy", 2)
    assert [str(BotName("easy", pawn)) for pawn in (0, None)] == ["easy:cat", "easy"]
    assert pawns_for([None, 0, None, 2]) == [1, 0, 3, 2]


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("greedy:wolf", "'wolf' is not a character: choose from cat, owl"),
        ("greedy:", "'' is not a character"),
        ("greedy:fox:owl", "'fox:owl' is not a character"),
        ("fox", "'fox' is not a bot level"),
    ],
)
def test_a_bad_name_is_explained(name, cause):
    with pytest.raises(ValueError, match=cause):
        Level(name)


@pytest.mark.parametrize(
    ("rule", "expected"),
    [
        ("IF red THEN take_token ELSE 2>", "THEFT ELSE"),
        ("IF red THEN 2> ELSE 3>", ""),
        ("IF red THEN 3> x2 UNLESS 4", "DASH UNLESS"),
        ("IF red THEN 2> UNLESS blue", ""),
        ("IF 3 THEN 2> UNLESS 4", ""),
        ("IF red THEN 2> UNLESS draw", ""),
        ("IF red THEN 2> UNLESS discard", ""),
        ("IF red THEN 2< all UNLESS discard", "TRAP ALL UNLESS"),
        ("IF roll THEN 2<", "EVERY_TURN"),
    ],
)
def test_a_card_counts_only_where_it_can_matter(position, rule, expected):
    view = view_of(position({}, {}, dice=[2], moves=["roll"]), 0)
    assert features(view, moves.create(parse_columns(rule))) == {Feature[name] for name in expected.split()}


@pytest.mark.parametrize("level", LEVELS)
def test_characters_make_legal_moves_from_their_view_alone(positions, level):
    building = [state for state in positions if state.question is None and len(state.hands[state.active]) > 1]
    for seed, state in enumerate(building[:: 60 if level == "expert" else 7]):
        name = f"{level}:{CHARACTERS[seed % 6]}"
        made = decision(name, state, seed)
        assert engine.check(state, state.asked, made.move) is None
        assert decision(name, sample_state(view_of(state, state.asked), Random(seed)), seed) == made


@pytest.mark.parametrize(
    "changes", [{"table_size": 1, "ladder_price": 0}, {"hand_size": 8, "starting_hand": 8, "lapse_rounds": 1}]
)
def test_characters_play_under_house_rules(play, changes):
    names = [
        f"{level}:{each}" for level, each in zip(["greedy", "easy", "random"] * 2, CHARACTERS, strict=True)
    ]
    # `play` has the engine check every move.
    states = (state for state, _ in play(names, 3, replace(STANDARD, **changes)))
    assert any(state.winner is not None or state.round == 3 for state in states)


def test_each_character_has_the_largest_share_of_what_it_loves(position):
    rng, views = Random(0), []
    for _ in range(60):
        player = {
            "at": f"1:{rng.randrange(20)}",
            "hand": [str(card) for card in rng.sample(STANDARD.deck, 3)],
        }
        rival = {"at": "2:1", "tokens": 1}
        state = position(player, rival, rules=["IF purple THEN 1>"], dice=[rng.randint(1, 6)], moves=["roll"])
        views.append(view_of(state, 0))
    laid = {each: [] for each in CHARACTERS}
    for view, character in product(views, CHARACTERS):
        move = think(f"greedy:{character}", view, Random(0)).move
        if move.laid:
            laid[character].append({Feature.PLUS} if move.kind is Kind.PLUS else features(view, move))
    for character, taste in TASTES.items():
        shares = {each: fmean(not found.isdisjoint(taste.loves) for found in laid[each]) for each in laid}
        assert shares.pop(character) > max(shares.values()), character


def test_the_builder_amends_a_rule_that_it_must_apply(position):
    player = {"at": "1:18", "hand": ["plus/cheat", "blue/2"]}
    state = position(player, {}, rules=["IF green THEN 2>"], dice=[4], moves=["roll"])
    assert format_move(decision("greedy:bear", state).move) == "plus 1 THEN 2>"
    assert decision("greedy", state).move.kind is Kind.APPLY


def test_the_trapper_names_its_victim(position):
    state = position({"hand": ["red/3", "blue/4"]}, {"at": "2:1"}, dice=[2], moves=["roll"])
    move, intent = decision("greedy:cat", state)
    assert Feature.TRAP in features(view_of(state, 0), move)
    assert intent == Intent(Aim.TRAP, seat=1)
    assert decision("greedy", state).move == moves.END


@pytest.mark.parametrize("character", CHARACTERS)
def test_no_taste_passes_up_a_win(position, character):
    hand = ["blue/2", "red/3", "action/green", "plus/all", "take_token/give_token"]
    player = {"at": "3:11", "tokens": 3, "hand": hand}
    state = position(player, {"tokens": 2}, rules=["IF 6 THEN 2<"], dice=[1], moves=["roll"])
    assert decision(f"greedy:{character}", state).intent == Intent(Aim.WIN)


def test_a_character_can_be_stopped_after_any_idea(position):
    hand = ["blue/2", "red/3", "action/green", "plus/all", "roll/pawn"]
    state = position({"hand": hand}, {}, rules=["IF 6 THEN 2<"], dice=[1], moves=["roll"])
    plain, steps = (list(ponder(name, view_of(state, 0), Random(0))) for name in ("greedy", "greedy:frog"))
    assert len(steps) > len(plain) + 20
    assert {engine.check(state, 0, step.move) for step in steps} == {None}


def test_a_random_character_prefers_its_kind_of_rule(position):
    hand = ["red/3", "blue/4", "take_token/give_token"]
    state = position({"hand": hand}, {}, dice=[2], moves=["roll"])

    def thefts(name):
        made = (decision(name, state, seed).move for seed in range(200))
        return sum(Feature.THEFT in features(view_of(state, 0), move) for move in made)

    assert thefts("random:fox") > 2 * thefts("random") > 0
