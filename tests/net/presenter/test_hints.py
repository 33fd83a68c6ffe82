from dataclasses import replace
from random import Random

import pytest

from core import actions, moves, sets
from core.bots import coach
from core.bots.coach import Hint
from core.bots.expert import Style
from core.cards import Card, Half
from core.columns import Column
from core.events import Climbed
from core.moves import Kind, Move
from core.rule import Laid
from net.messages.requests import Say
from net.presenter import hints, overview
from net.presenter.offer import ChallengeCard
from tests.support.readers import Lan, buttons, choose, in_a_loop, press, readers_at, seat_readers

RED, CHEAT = Card(Half.RED, Half.THREE), Card(Half.PLUS, Half.CHEAT)


def hinted(reader, move):
    reader.presenter.give_hint(reader.presenter.view, Hint(move, None, 0.416))
    return reader.offer.status.text


@pytest.mark.parametrize(
    ("move", "label"),
    [
        (moves.ROLL, "Roll the die"),
        (moves.DROP_TOKEN, "Give up a token"),
        (moves.discard(RED), "Discard “Red / Score 3”"),
        (moves.cheat(0, CHEAT), "Play Cheat"),
        (Move(Kind.DECLARE, row=0), "Try the Action of rule 1"),
    ],
)
@in_a_loop
async def test_a_hint_names_what_to_press(move, label):
    ada, _ = readers_at({"hand": ["red/3", "plus/cheat"], "tokens": 1}, {}, rules=["IF action THEN draw"])
    assert hinted(ada, move).startswith(f"Hint: {label}. ")


@in_a_loop
async def test_a_hint_leaves_the_players_own_draft_alone():
    ada, _ = readers_at({"hand": ["red/3"]}, {}, deck=["red/3"])
    draft = ada.presenter.draft
    draft.lay(draft.pieces[0], Column.IF, 0)
    assert hinted(ada, moves.DRAW) == (
        "Hint: take your cards back, then “Draw a card”. "
        "A card costs nothing, and rules are made of cards. Your chance of winning: about 42%."
    )
    assert not draft.empty
    await press(ada, "Take my cards back")
    assert ada.presenter.plan.move == ada.offer.primary.move == moves.DRAW


@in_a_loop
async def test_the_choice_advised_is_selected_until_the_player_points_elsewhere():
    ada, _ = readers_at({"hand": ["red/3"]}, {}, rules=["IF roll THEN draw"] * 2, moves=["roll"])
    assert hinted(ada, moves.apply(1)).startswith("Hint: Apply rule 2. ")
    assert (ada.offer.selected, ada.offer.advised) == (1, 1)
    ada.presenter.point_at(ada.offer.page, 0)
    assert (ada.offer.selected, ada.offer.advised, buttons(ada)) == (0, 1, ["Apply rule 2"])


@pytest.mark.parametrize(("chance", "said"), [(0.999, "about 99%."), (0.001, "about 1%."), (1.0, ": 100%.")])
@in_a_loop
async def test_only_what_is_certain_is_a_hundred_percent(chance, said):
    ada, _ = readers_at({}, {})
    ada.presenter.give_hint(ada.presenter.view, Hint(moves.ROLL, None, chance))
    assert ada.offer.status.text.endswith(said)


def planning_a_climb():
    player = {"at": "1:8", "tokens": 4, "hand": ["lose_token/2", "red/6"]}
    ada, _ = readers_at(player, {}, moves=["roll"])
    cost, six = ada.presenter.view.hand
    rule = moves.create([Laid(Column.IF, Half.LOSE_TOKEN, 0, cost), Laid(Column.THEN, Half.SIX, 1, six)])
    then = (moves.DROP_TOKEN, moves.apply(0), moves.CLIMB, moves.END)
    ada.presenter.give_hint(ada.presenter.view, Hint(rule, None, 0.5, then))
    return ada


@in_a_loop
async def test_a_plan_is_shown_whole_and_advances_as_it_is_followed():
    ada = planning_a_climb()
    labels = ("Lay the rule", "Give up a token", "Apply rule 1", "Climb", "End my turn")
    for at, label in enumerate(labels):
        listed = labels if at else (*labels[:2], "Apply your new rule", *labels[3:])
        assert (buttons(ada)[0], hints.steps(ada.presenter)) == (label, (listed, at))
        assert any(isinstance(event, Climbed) for event in ada.offer.preview) == (at < 4)
        marks = overview.of(ada.presenter, ada.offer).marks
        assert [each.step for each in marks] == ([], [3], [3], [0], [0])[at]
        await choose(ada, ada.offer.primary)
    assert (ada.offer.primary.decisive, ada.presenter.plan) == (False, None)


@in_a_loop
async def test_a_plan_goes_when_the_player_leaves_it():
    ada = planning_a_climb()
    await press(ada, "Take my cards back")
    assert (buttons(ada), ada.presenter.plan) == (["End my turn"], None)
    ada = planning_a_climb()
    await press(ada, "Lay the rule")
    assert buttons(ada) == ["Give up a token", "End my turn"]
    await press(ada, "End my turn")
    assert (ada.offer.preview, ada.presenter.plan) == ((), None)
    ada = planning_a_climb()
    await press(ada, "Lay the rule")
    assert ada.presenter.back_out()
    assert (buttons(ada), ada.presenter.plan) == (["End my turn"], None)


@in_a_loop
async def test_a_plan_goes_when_its_action_does_not_count():
    ada, ben = Lan({}, {}, rules=["IF action THEN 2>"], with_these=[actions.free_text("Clap")]).readers
    ada.presenter.give_hint(ada.presenter.view, Hint(moves.declare(0), None, 0.5, (moves.apply(0),)))
    await press(ada, "Try the Action of rule 1")
    assert (buttons(ada), hints.steps(ada.presenter).at) == (["Waiting for the vote…"], 0)
    await press(ben, "No, not done")
    assert (buttons(ada), ada.presenter.plan) == (["Roll the die"], None)


@in_a_loop
async def test_a_plan_to_say_a_word_says_it():
    ada, _ = readers_at({}, {}, rules=["IF action THEN 2>"], with_these=[actions.word("ok")])
    ada.presenter.give_hint(
        ada.presenter.view, Hint(moves.declare(0), None, 0.5, (moves.apply(0), moves.ROLL))
    )
    await press(ada, "Write “ok” in the chat")
    assert (buttons(ada), hints.steps(ada.presenter).at) == (["Roll the die"], 2)


@in_a_loop
async def test_the_gold_button_alone_plays_exactly_the_experts_plan():
    played, quick = [], Style(simulations=0, traps=0, beam=2)
    for seed in range(3):
        readers = seat_readers(["en", "en"], seed, replace(sets.standard(), starting_hand=4))
        for _ in range(45):
            reader = next((each for each in readers if each.presenter.deciding), None)
            if reader is None or isinstance(reader.offer.page, ChallengeCard):
                break
            presenter = reader.presenter
            hint = coach.hint(presenter.view, Random(seed), style=quick)
            presenter.give_hint(presenter.view, hint)
            for at, move in enumerate(hint.plan):
                gold = reader.offer.primary
                if presenter.plan and presenter.plan.at > at:
                    assert len(presenter.plan.steps[at].view.legal) == 1, "only a forced move is made for one"
                    continue
                assert presenter.plan or at == len(hint.plan) - 1, hint.plan
                if presenter.plan is None:
                    assert move.kind in (Kind.APPLY, Kind.ALLOW)
                    break
                assert gold.move == move or (move.kind is Kind.DECLARE and gold.move is None)
                played.append((at, move.kind))
                await choose(reader, gold)
                if move.kind is Kind.DECLARE and not isinstance(gold.request, Say):
                    break  # People, or the clock, decide.
    later = {kind for at, kind in played if at}
    assert later >= {Kind.APPLY, Kind.END, Kind.CLIMB}, later
    assert later & {Kind.DISCARD, Kind.DROP_TOKEN}


@in_a_loop
async def test_steps_number_the_rules_as_the_table_shows_them():
    rules = ["IF discard THEN draw"] * 9 + ["IF lose_token THEN gain_token"]
    ada, _ = readers_at({"tokens": 1, "hand": ["red/2", "blue/6"]}, {}, rules=rules)
    red, six = ada.presenter.view.hand
    rule = moves.create([Laid(Column.IF, Half.RED, 0, red), Laid(Column.THEN, Half.SIX, 1, six)])
    ada.presenter.give_hint(ada.presenter.view, Hint(rule, None, 0.5, (moves.DROP_TOKEN, moves.apply(8))))
    assert hints.steps(ada.presenter).labels[-1] == "Apply rule 10"
    await press(ada, "Lay the rule")
    assert (buttons(ada)[0], hints.steps(ada.presenter).labels[-1]) == ("Give up a token", "Apply rule 9")


@in_a_loop
async def test_a_draw_that_sets_off_rules_is_not_called_free():
    ada, _ = readers_at({}, {}, rules=["IF draw THEN 1>"] * 2, deck=["red/3"])
    assert "Drawing sets off rules 1 and 2, and is still your best move." in hinted(ada, moves.DRAW)
