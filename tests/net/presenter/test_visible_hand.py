"""Two people at one screen, with their hands hidden or open."""

from dataclasses import replace

import pytest

from core import moves, sets
from net.client import local
from net.messages.notices import Options
from net.messages.requests import Undo
from net.presenter import overview
from net.presenter.board_preview import Preview
from tests.support.network import people
from tests.support.positions import position
from tests.support.random_games import CROWDED, steps
from tests.support.readers import (
    Lan,
    Reader,
    buttons,
    choose,
    consequences,
    in_a_loop,
    let_the_table_answer,
    press,
    texts_in,
)


def shared_screen(hand, **fields):
    return Lan({"hand": hand}, {}, {}, keys="aab", **fields).readers[0]


@in_a_loop
async def test_a_whole_turn_is_played_with_the_hand_hidden():
    shared, pressed = shared_screen(["red/1"], dice=[2], rules=["IF roll THEN gain_token"]), []
    while shared.presenter.display.update.view.active == 0:
        assert shared.presenter.seat.shown is None
        assert not shared.presenter.draft.pieces
        pressed.append(shared.offer.primary.move)
        await choose(shared, shared.offer.primary)
    assert pressed == [moves.ROLL, moves.apply(0), moves.END]
    assert buttons(shared) == ["Roll the die", "Ben: show my hand"]


@in_a_loop
async def test_what_is_on_screen_is_the_same_whatever_the_hidden_hand_holds():
    seen = []
    for hand in (["plus/cheat", "red/1"], ["blue/2", "green/3"]):
        shared = shared_screen(hand, dice=[2], rules=["IF roll THEN lose_token"])
        shared.presenter.try_move(moves.ROLL)
        await let_the_table_answer(20)
        assert shared.offer.page.choices[0].move == moves.apply(0)
        seen.append(list(texts_in([shared.offer, overview.of(shared.presenter, shared.offer)])))
    assert seen[0] == seen[1]


@in_a_loop
async def test_nobody_plays_blind_while_a_neighbour_looks_at_their_own_cards():
    shared = shared_screen(["red/1"])
    shared.presenter.show_hand(1)
    assert buttons(shared) == ["Ada: show my hand"]


@in_a_loop
async def test_open_hands_follow_the_turn_and_stay_open_after_a_resume(tmp_path):
    path = tmp_path / "game.rulz"
    local.start(sets.standard(), people(2), 1, path=path, options=Options(open_hands=True)).close()
    shared, shown = Reader(local.resume(path), "en"), set()
    while len(shown) < 2:
        assert shared.presenter.seat.shown == shared.presenter.display.update.view.active
        assert not any("show my hand" in label for label in buttons(shared))
        shown.add(shared.presenter.seat.shown)
        await choose(shared, shared.offer.primary)
    shared.presenter.client.close()


async def four_at_a_rule_with_all(**options):
    hands = [["red/1"], ["blue/2"], ["plus/cheat"], ["green/3"]]
    state = position(*({"hand": hand} for hand in hands), rules=["IF roll THEN gain_token all"])
    client = local.start(sets.standard(), people(4), state=discreet(state), options=Options(**options))
    shared = Reader(client, "en")
    for move in (moves.ROLL, moves.apply(0)):
        shared.presenter.play(move)
        await let_the_table_answer(40)
    return shared


def discreet(state):
    return replace(state, settings=replace(state.settings, discreet=True))


def tokens(shared):
    return list(shared.presenter.display.update.view.tokens)


@in_a_loop
async def test_one_press_and_no_reveal_takes_a_rule_with_all_round_four_people():
    shared = await four_at_a_rule_with_all()
    assert buttons(shared) == ["Nobody cheats"]
    await choose(shared, shared.offer.primary)
    await let_the_table_answer(40)
    assert tokens(shared) == [1, 1, 1, 1]
    assert shared.presenter.seat.shown is None
    assert shared.offer.primary.move == moves.END
    shared.presenter.client.send(Undo())
    await let_the_table_answer(40)
    assert tokens(shared) != [1, 1, 1, 1]


@in_a_loop
async def test_whoever_wants_to_cheat_under_all_is_the_only_one_to_show_a_hand():
    shared = await four_at_a_rule_with_all()
    names = shared.presenter.display.roster.names
    await press(shared, f"{names[1]} does not cheat")
    await press(shared, f"{names[2]}: show my hand")
    await choose(shared, shared.offer.page.choices[-1])
    assert [each.label for each in shared.offer.page.choices][1:] == [f"{names[3]}: show my hand"]
    await choose(shared, shared.offer.primary)
    assert tokens(shared) == [1, 1, 0, 1]


@in_a_loop
async def test_with_open_hands_all_stops_only_at_a_cheat():
    shared = await four_at_a_rule_with_all(open_hands=True)
    assert shared.presenter.seat.shown == 2
    await choose(shared, shared.offer.primary)
    await let_the_table_answer(40)
    assert tokens(shared) == [1, 1, 1, 1]


@in_a_loop
async def test_a_shared_screen_at_a_hosted_table_answers_for_its_own_seats_only():
    hand = {"hand": ["red/1"]}
    lan = Lan(hand, hand, hand, keys="abb", dice=[2], rules=["IF roll THEN gain_token all"])
    alone, shared = lan.readers
    for move in (moves.ROLL, moves.apply(0)):
        alone.presenter.play(move)
        await let_the_table_answer(40)
    assert consequences(shared)[0] == ("Nobody cheats", "Ben, Cleo")
    await press(shared, "Nobody cheats")
    await let_the_table_answer(40)
    assert tokens(alone) == [1, 1, 1]


async def all_that_shows(state):
    shared = Reader(local.start(state.settings, people(len(state.hands)), state=discreet(state)), "en")
    offer = shared.offer
    shared.presenter.client.close()
    words = list(texts_in([offer, overview.of(shared.presenter, offer)]))
    return words, offer.selected, Preview.of(state.settings.board, offer.preview)


@pytest.mark.parametrize("seed", range(2))
@in_a_loop
async def test_nothing_that_is_offered_depends_on_a_hidden_card(seed):
    for _, _, _, _, state, rng in steps((replace(CROWDED, starting_hand=3), 3, seed)):
        if state.winner is None and (state.question or state.triggered):
            other = discreet(state.copy())
            other.hands = [tuple(rng.choices(CROWDED.deck, k=len(hand))) for hand in state.hands]
            assert await all_that_shows(state) == await all_that_shows(other)
