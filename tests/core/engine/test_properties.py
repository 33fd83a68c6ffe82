"""What holds at every step of every game."""

import json
from collections import Counter
from itertools import islice
from random import Random
from typing import get_args

import pytest
from hypothesis import given

from core import codec, engine, sets
from core import events as ev
from core.chance import RandomChance
from core.codec.checks import check_events, check_state
from core.moves import Kind
from core.preview import refusal_of
from core.questions import SOMEONE, CheatQuestion, Question
from core.refusal import IllegalMoveError
from core.scenarios.notation import format_columns, parse_move
from core.state import State
from core.view import events_for, sample_state, view_of
from tests.support.positions import format_move
from tests.support.random_games import CROWDED, any_build, every_simple_move, games, steps


def some_steps(game, every):
    """For the costly checks; which steps are taken varies with the game."""
    return islice(steps(game), game[2] % every, None, every)


def all_cards(state):
    piles = (state.deck, state.discards, *state.hands, *(rule.cards() for rule in state.rules))
    return Counter(card for pile in piles for card in pile)


def test_the_random_games_reach_the_whole_game():
    seen, fullest = set(), 0
    for seed in range(120):
        for _, _, move, events, after, _ in steps(
            ((CROWDED, *map(sets.named, sets.OPEN_SETS))[seed % 3], 2 + seed % 5, seed)
        ):
            seen |= {move.kind, type(after.question), *map(type, events)}
            fullest = max(fullest, len(after.rules))
    # The opening comes before any move, and Spared is too rare to count on; each has a test of its own.
    assert {*Kind, *get_args(Question), *get_args(ev.Event)} - seen <= {ev.OpeningRolled, ev.Spared}
    assert fullest == 10


@given(games)
def test_every_card_is_somewhere_and_every_limit_holds(game):
    settings = game[0]
    deck, floor_of = Counter(settings.deck), (*settings.board.floor_of, len(settings.board.floors))
    for before, _, _, _, after, _ in steps(game):
        assert all_cards(after).items() == deck.items()
        assert max(map(len, after.hands)) <= settings.hand_size
        assert len(after.rules) <= settings.table_size
        assert min(after.tokens) >= 0
        for old, new in zip(before.squares, after.squares, strict=True):
            assert floor_of[new] >= floor_of[old]
        assert (after.winner is not None) == (settings.board.finish in after.squares)
        assert after.winner is not None or engine.legal(after, after.asked)


@given(games)
def test_check_accepts_exactly_what_legal_lists(game):
    for *_, state, rng in some_steps(game, every=12):
        candidates = every_simple_move(state)
        for seat in {state.asked or 0, rng.randrange(len(state.hands))}:
            listed = engine.legal(state, seat)
            accepted = [move for move in candidates if engine.check(state, seat, move) is None]
            assert Counter(listed) == Counter(accepted)
            for move in listed:
                after = state.copy()
                engine.apply(after, seat, move, RandomChance(rng))
                assert after != state


@given(games)
def test_an_illegal_move_changes_nothing_and_a_view_knows_why(game):
    for *_, state, rng in some_steps(game, every=12):
        untouched, luck = state.copy(), Random(0)
        seat = rng.choice([state.active, rng.randrange(len(state.hands))])
        view = view_of(state, seat)
        for move in (any_build(state, seat, rng), *rng.sample(every_simple_move(state), 10)):
            refusal = engine.check(state, seat, move)
            assert refusal_of(view, move) is refusal
            if refusal:
                with pytest.raises(IllegalMoveError):
                    engine.apply(state, seat, move, RandomChance(luck))
        assert state == untouched
        assert luck.random() == Random(0).random()


@given(games)
def test_every_position_passes_the_checks_and_every_move_can_be_written(game):
    for _, _, move, events, after, _ in some_steps(game, every=3):
        check_state(after)
        check_events(events, after.settings, len(after.squares))
        read = parse_move(format_move(move)).move
        assert (read[:3], format_columns(read.laid)) == (move[:3], format_columns(move.laid))
        assert read.card == move.card or move.kind in (Kind.PLUS, Kind.CHEAT)


@given(games)
def test_a_saved_and_loaded_state_plays_on_identically(game):
    for state, seat, move, *_ in some_steps(game, every=20):
        loaded = codec.decode(State, json.loads(json.dumps(codec.encode(State, state))))
        events = engine.apply(state, seat, move, RandomChance(Random(1)))
        assert engine.apply(loaded, seat, move, RandomChance(Random(1))) == events
        assert loaded == state


@given(games)
def test_a_copy_plays_alike_without_events_and_leaves_its_original_alone(game):
    for state, seat, move, *_ in some_steps(game, every=2):
        copy, remembered = state.copy(), (repr(state.run), view_of(state, seat))
        engine.play(copy, seat, move, RandomChance(Random(1)))
        assert (repr(state.run), view_of(state, seat)) == remembered
        engine.apply(state, seat, move, RandomChance(Random(1)))
        assert copy == state


@given(games)
def test_events_alone_account_for_squares_tokens_and_hand_sizes(game):
    for before, _, _, events, after, _ in steps(game):
        squares, tokens, sizes = list(before.squares), list(before.tokens), list(map(len, before.hands))
        for event in events_for(events, ()):
            follow(event, before.settings.board, squares, tokens, sizes)
        assert (squares, tokens, sizes) == (after.squares, after.tokens, list(map(len, after.hands)))


def follow(event, board, squares, tokens, sizes):
    match event:
        case ev.Walked(seat, start, count, end):
            assert (squares[seat], board.step(start, count)) == (start, end)
            squares[seat] = end
        case ev.Climbed(seat, start, end, _, lost):
            assert (squares[seat], board.ladders[start]) == (start, end)
            squares[seat] = end
            tokens[seat] -= lost
        case ev.Landed(seat, square, on_pawn):
            assert (squares[seat], squares.count(square) > 1) == (square, on_pawn)
        case ev.TokensChanged(seat, change):
            tokens[seat] += change
        case ev.TokensPassed(giver, taker, count):
            tokens[giver] -= count
            tokens[taker] += count
        case ev.CardPassed(giver, taker):
            sizes[giver] -= 1
            sizes[taker] += 1
        case ev.Drew(seat):
            sizes[seat] += 1
        case ev.Discarded(seat) | ev.Cheated(seat):
            sizes[seat] -= 1
        case ev.RuleCreated(seat, _, rule):
            sizes[seat] -= len(rule.laid)
        case ev.RuleExtended(seat, _, _, added):
            sizes[seat] -= added + 1


@given(games)
def test_a_view_is_unchanged_when_all_that_is_hidden_changes(game):
    for *_, state, rng in some_steps(game, every=3):
        seat = rng.choice([None, *range(len(state.hands))])
        other, cards = state.copy(), state.settings.deck
        other.deck = tuple(rng.choices(cards, k=len(state.deck)))
        for owner, hand in enumerate(state.hands):
            if owner != seat:
                other.hands[owner] = tuple(rng.choices(cards, k=len(hand)))
        view = view_of(state, seat)
        assert view_of(other, seat) == view
        assert all_cards(sample_state(view, rng)) == all_cards(state)


@given(games)
def test_secrets_are_told_only_to_those_concerned(game):
    for _, _, _, events, state, rng in steps(game):
        seat = rng.randrange(len(state.hands))
        for event, seen in zip(events, events_for(events, [seat]), strict=True):
            match event:
                case ev.Drew():
                    assert seen.card == (event.card if seat == event.seat else None)
                case ev.CardPassed():
                    assert seen.card == (event.card if seat in (event.giver, event.taker) else None)
                case _:
                    assert seen == event
        if isinstance(state.question, CheatQuestion) and state.asked != seat:
            view = view_of(state, seat)
            assert (view.asked, view.run.subject, view.run.reached) == (SOMEONE, SOMEONE, 0)
