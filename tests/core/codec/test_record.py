"""Patches, checks, dice and lines, over random games."""

import json
from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from core import bots, engine, sets
from core.board import Board
from core.chance import RandomChance
from core.codec import DecodeError, decode, encode, lines
from core.codec.checks import check_events, check_state, check_view
from core.codec.patch import diff, patched
from core.state import State
from core.view import view_of
from net.storage.dice import Dice, Draws


@pytest.mark.parametrize("seed", range(10))
def test_every_real_position_passes_the_checks_and_its_patch_rebuilds_it(seed):
    rng, players = Random(seed), 2 + seed % 5
    settings = replace(
        sets.standard(), discreet=True, starting_hand=5, lapse_rounds=seed % 3, table_size=3 + seed
    )
    state, _ = engine.new_game(settings, players, RandomChance(rng))
    while state.winner is None and state.turn < 150:
        before = state.copy()
        move = bots.think("random", view_of(state, state.asked), rng).move
        check_events(engine.apply(state, state.asked, move, RandomChance(rng)), settings, players)
        check_state(state)
        assert patched(before, json.loads(json.dumps(diff(before, state)))) == state
        for seat in (None, state.asked):
            old, new = view_of(before, seat), view_of(state, seat)
            check_view(new)
            assert patched(old, diff(old, new)) == new


def test_a_draw_is_a_splice_whatever_the_size_of_the_deck():
    state = State.blank(sets.standard(), 2)
    assert diff(state, replace(state, deck=state.deck[1:])) == {"deck": {"keep": [1, 72], "add": []}}


@pytest.mark.parametrize("patch", [{"deck": {"keep": [0, 73], "add": []}}, {"deck": {}}, {"turn": "1"}])
def test_a_bad_patch_names_its_field(patch):
    with pytest.raises(DecodeError, match=f"^{next(iter(patch))}: "):
        patched(State.blank(sets.standard(), 2), patch)


def test_the_dice_are_fair_and_do_not_depend_on_other_draws():
    plain, busy = Dice(1, Draws()), Dice(1, Draws(script=(6, 6)))
    assert (busy.roll(), busy.roll()) == (6, 6)
    assert sorted(busy.shuffle(sets.standard().deck)) == sorted(sets.standard().deck)
    busy.coin(), busy.pick(3)
    faces = [plain.roll() for _ in range(3000)]
    assert faces[:50] == [busy.roll() for _ in range(50)]
    assert all(420 < Counter(faces)[face] < 580 for face in range(1, 7))


def test_with_no_seed_nothing_repeats():
    assert len({Dice(None, Draws()).shuffle(sets.standard().deck) for _ in range(3)}) == 3


def test_a_change_to_any_byte_of_a_line_is_noticed():
    line = lines.to_line({"name": "Zoé\n\u2028"})
    assert (lines.from_line(line), line.count(b"\n")) == ({"name": "Zoé\n\u2028"}, 1)
    for at in range(len(line)):
        with pytest.raises(ValueError, match="checksum"):
            lines.from_line(line[:at] + bytes([line[at] ^ 1]) + line[at + 1 :])


def test_a_first_line_names_its_format():
    firsts = (b"RULZ save 1\n", b"\xef\xbb\xbfRULZ save 12\r\n", b"RULZ save 1", b"{}\n")
    assert list(map(lines.format_of, firsts)) == [1, 12, None, None]


def test_a_whole_number_is_read_as_a_float_while_it_is_exact():
    assert repr(decode(float, 3)) == "3.0"
    for kind, data in ((float, 2**53), (float, True), (str, 3)):
        with pytest.raises(DecodeError, match="expected"):
            decode(kind, data)


def test_a_board_that_comes_again_is_not_worked_out_again():
    data = encode(Board, sets.standard().board)
    assert decode(Board, data) is decode(Board, data)
