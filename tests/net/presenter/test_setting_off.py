from dataclasses import replace
from random import Random

import pytest

from core import actions, engine, moves, sets
from core.bits import members
from core.cards import Half, parse_card
from core.chance import RandomChance
from core.columns import Column
from core.events import Walked
from core.rule import Laid
from core.view import view_of
from net.presenter import overview, setting_off
from tests.support.random_games import steps
from tests.support.readers import Lan, buttons, consequences, in_a_loop, press, readers_at

OK, LAUGH, CLAP = actions.word("ok"), actions.reaction("laugh"), actions.free_text("Clap")
HOLDING = {"hand": ["red/3", "plus/cheat"], "tokens": 1}
_RICH = tuple(
    map(parse_card, ("discard/lose_token", "action/discard", "lose_token/2", "roll/3", "plus/cheat"))
)
RICH = replace(sets.standard(), deck=sets.standard().deck[::4] + _RICH * 8, starting_hand=4)


def tags(reader):
    return [marks.set_off for marks in overview.of(reader.presenter, reader.offer).marks]


def open_row(reader, number):
    reader.presenter.open_aside(reader.presenter.view.rules[number - 1])


def test_the_ways_are_exactly_the_moves_after_which_the_real_game_triggers_the_rule():
    promised = set()
    for seed in range(6):
        for *_, state, _ in steps((RICH, 3, seed)):
            view = view_of(state, state.active)
            if not view.may_build:
                continue
            found = [[] for _ in view.rules]
            for move in view.legal:
                if move.kind.name in ("DISCARD", "DROP_TOKEN", "DECLARE") and not view.must_apply:
                    after = state.copy()
                    engine.apply(after, state.active, move, RandomChance(Random(seed)))
                    for row in members(after.triggered & ~state.triggered):
                        found[row].append(move)
            assert [set(setting_off.ways(view, row)) for row in range(len(found))] == [*map(set, found)]
            promised |= {move.kind.name for ways in found for move in ways}
    assert promised == {"DISCARD", "DROP_TOKEN", "DECLARE"}


@pytest.mark.parametrize(
    ("rule", "played", "tag"),
    [
        ("IF discard THEN 2>", [], "Discard a card to set off rule 1."),
        ("IF lose_token THEN 2>", [], "Give up a token to set off rule 1."),
        ("IF discard THEN 2>", ["discard red/3", "apply 1"], ""),
        ("IF discard THEN 2>", ["cheat 1"], ""),
        ("IF discard roll THEN 2>", [], ""),
        ("IF discard roll THEN 2>", ["roll"], "Discard a card to set off rule 1."),
        ("IF discard THEN 2> UNLESS pawn", [], ""),
    ],
)
@in_a_loop
async def test_a_row_says_how_it_can_be_set_off(rule, played, tag):
    ada, ben = readers_at(HOLDING, HOLDING, rules=[rule], moves=played)
    assert (tags(ada), tags(ben)) == ([tag], [""])
    ada.presenter.wants_foresight = False
    assert tags(ada) == [""]


@in_a_loop
async def test_a_rule_is_previewed_then_set_off_with_the_card_chosen():
    ada, _ = readers_at(HOLDING, {}, rules=["IF discard THEN 5>", "IF discard THEN 2>"])
    ada.presenter.preview_rule(1)
    assert ada.offer.status.text.startswith("Discard a card to set off rule 2. You will move forward 2")
    assert [event.steps for event in ada.offer.preview if isinstance(event, Walked)] == [2]
    open_row(ada, 2)
    assert [label for label, _ in consequences(ada)] == ["Red / Score 3", "Plus / Cheat", "Never mind"]
    await press(ada, "Plus / Cheat")
    assert buttons(ada) == ["Apply rule 2"]
    await press(ada, "Apply rule 2")
    assert (ada.presenter.view.squares[0], ada.presenter.view.hand) == (2, (parse_card("red/3"),))


@pytest.mark.parametrize(("action", "label"), [(OK, "Write “ok” in the chat"), (LAUGH, "React with “Ha ha”")])
@in_a_loop
async def test_a_word_or_a_reaction_is_sent_and_only_the_first_rule_to_hear_it_is_promised(action, label):
    ada, _ = readers_at({}, {}, rules=["IF action THEN 2>"] * 2, with_these=[action] * 2)
    assert tags(ada) == [f"{label} to set off rule 1.", ""]
    open_row(ada, 1)
    assert ada.offer.status.text.endswith("Rule 2 listens for it too.")
    await press(ada, label)
    assert ada.presenter.view.squares[0] >= 2
    assert tags(ada) == ["", ""]


@pytest.mark.parametrize(
    ("effects", "ending"),
    [
        ("2>", "You will move forward 2 squares to an orange square."),
        ("take_token", "You will try to steal a token."),
        ("action ELSE 6<", "If you fail, its ELSE applies."),
        ("2> UNLESS roll>", "Its UNLESS may change that."),
    ],
)
@in_a_loop
async def test_a_preview_says_what_could_turn_out_otherwise(effects, ending):
    ada, _ = readers_at(HOLDING, HOLDING, rules=[f"IF discard THEN {effects}"])
    ada.presenter.preview_rule(0)
    assert ada.offer.status.text.endswith(ending)


@in_a_loop
async def test_an_action_that_others_judge_is_previewed_with_that_proviso():
    ada, _ = Lan({}, {}, rules=["IF action THEN gain_token"], with_these=[CLAP]).readers
    open_row(ada, 1)
    assert ada.offer.status.text == "If your Action counts, you will gain a token."
    await press(ada, "I did it")
    assert tags(ada) == [""]


@pytest.mark.parametrize(
    ("hand", "played", "live"),
    [
        (["red/1", "roll/2", "draw/blue"], [], set()),
        (["red/1", "roll/2", "draw/blue"], ["draw"], {Half.DRAW}),
        (["red/1", "roll/2", "draw/blue"], ["draw", "roll"], {Half.RED, Half.ONE, Half.ROLL}),
        (["red/1", "x2/all"], ["roll"], set()),
    ],
)
@in_a_loop
async def test_the_halves_that_would_trigger_now(hand, played, live):
    ada, _ = readers_at({"hand": hand}, {}, deck=["x2/all"], moves=played)
    assert setting_off.live_halves(ada.presenter) == live
    for half in live:
        rule = moves.create([Laid(Column.IF, half), Laid(Column.THEN, Half.DRAW)])
        assert setting_off.foresee(ada.presenter.view, [rule]).view.triggered == 1
    ada.presenter.wants_foresight = False
    assert not setting_off.live_halves(ada.presenter)
