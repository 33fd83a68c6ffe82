"""The stages. After changing one, `python -m tests.core.journey.test_stages NAME` finds its two games."""

import sys
from collections import Counter
from functools import partial
from itertools import count
from random import Random

import pytest

from core import sets
from core.bots import Level
from core.bots.simulation import play_game
from core.cards import COLOURS
from core.chance import RandomChance
from core.codec.checks import check_state
from core.journey import PLAYER, STARS, feats, setup, stage_named, stages
from core.levels import CHARACTERS
from core.words import language
from core.words.journey import feat_goal

#: The seeds of a win with both feats, and of a win with neither. A change that spoils one of these games has
#: probably moved the slope too: measure it again with `tests.benchmarks.journey`.
GAMES = {
    "stepping-stones": (15, 3),
    "molehills": (88, 2),
    "rabbit-duel": (9, 3),
    "thieves-quay": (9, 4),
    "ebb-tide": (41, 0),
    "fox-duel": (2, 0),
    "busy-bees": (7, 3),
    "three-cells": (8, 9),
    "frog-duel": (17, 8),
    "black-ice": (20, 1),
    "avalanche": (6, 1),
    "bear-duel": (11, 0),
    "floor-is-lava": (53, 2),
    "hot-hands": (30, 4),
    "cat-duel": (56, 0),
    "royal-tax": (26, 11),
    "tournament": (118, 4),
    "owl-duel": (11, 3),
}
every_stage = pytest.mark.parametrize("stage", stages(), ids=lambda stage: stage.name)


def feats_of_win(stage, seed):
    """A whole game from the stage's own deal; None if it is lost. Easy rivals keep it quick."""
    bots = [Level(f"greedy:{CHARACTERS[seed % len(CHARACTERS)]}"), *[Level("easy")] * len(stage.rivals)]
    log = []
    end, _ = play_game(bots, setup.settings_of(stage), Random(seed), log=log, deal=partial(setup.deal, stage))
    return feats.done(stage, log) if end.winner == PLAYER else None


@every_stage
def test_one_win_earns_both_feats_and_another_neither(stage):
    assert [feats_of_win(stage, seed) for seed in GAMES[stage.name]] == [(True, True), (False, False)]


def test_saves_and_progress_find_each_stage_by_its_released_name():
    assert [stage_named(name).number for name in GAMES] == list(range(1, 19))


def test_each_board_has_three_stages_and_each_character_a_duel():
    assert [stage.set_name for stage in stages()] == [name for name in sets.JOURNEY_SETS for _ in range(3)]
    duels = [stage.rivals[0].pawn for stage in stages() if len(stage.rivals) == 1]
    assert sorted(duels) == list(range(len(CHARACTERS)))


@every_stage
def test_a_deal_is_a_sound_position_with_the_whole_deck_and_the_player_to_begin(stage):
    state = setup.deal(stage, RandomChance(Random(0)))
    check_state(state)
    assert state.asked == PLAYER
    assert len(state.squares) == 1 + len({rival.pawn for rival in stage.rivals})
    assert {len(hand) for hand in state.hands} == {state.settings.starting_hand}
    assert Counter(sum(state.hands, state.deck)) == Counter(sets.named(stage.set_name).deck)


@every_stage
def test_no_card_or_rule_names_a_colour_that_the_board_lacks(stage):
    start = setup.laid_out(stage)
    halves = {half for card in start.deck for half in card}
    halves |= {laid.half for rule in start.rules for laid in rule.laid}
    assert halves & set(COLOURS) <= set(start.settings.board.colours)


@every_stage
def test_each_feat_is_worded_with_its_target(stage):
    assert len({feat.name for feat in stage.feats}) == STARS - 1
    for feat in stage.feats:
        goal = feat_goal(language.load("en"), feat)
        assert "".join(filter(str.isdigit, goal)) == (str(feat.target) if feat.target > 1 else "")


def test_an_action_on_the_table_is_the_stages_challenge():
    dare, _ = setup.laid_out(stage_named("frog-duel")).rules
    assert [laid.action["name"] for laid in dare.laid if laid.action] == ["needle"]


if __name__ == "__main__":
    for name in sys.argv[1:]:
        found = {}
        for seed in count():
            found.setdefault(feats_of_win(stage_named(name), seed), seed)
            if (True, True) in found and (False, False) in found:
                print(f'    "{name}": {found[True, True], found[False, False]},', flush=True)
                break
