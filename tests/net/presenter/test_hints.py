import pytest

from core import moves
from core.bots.coach import Hint
from core.cards import Card, Half
from core.columns import Column
from core.moves import Kind, Move
from tests.support.readers import in_a_loop, readers_at

RED, CHEAT = Card(Half.RED, Half.THREE), Card(Half.PLUS, Half.CHEAT)


def hinted(reader, move):
    reader.presenter.give_hint(reader.presenter.view, Hint(move, None, 0.416))
    return reader.offer.status.text


@pytest.mark.parametrize(
    ("move", "label"),
    [
        (moves.ROLL, "Roll the die"),
        (moves.DROP_TOKEN, "Give up a token"),
        (moves.discard(RED), "Discard Red / Score 3"),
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
    ada, _ = readers_at({"hand": ["red/3"]}, {})
    draft = ada.presenter.draft
    draft.lay(draft.pieces[0], Column.IF, 0)
    assert hinted(ada, moves.DRAW) == (
        "Hint: take your cards back, then “Draw a card”. "
        "A card costs nothing, and rules are made of cards. Your chance of winning: about 42%."
    )
    assert not draft.empty


@in_a_loop
async def test_the_choice_advised_is_selected_until_the_player_points_elsewhere():
    ada, _ = readers_at({"hand": ["red/3"]}, {}, rules=["IF roll THEN draw"] * 2, moves=["roll"])
    assert hinted(ada, moves.apply(1)).startswith("Hint: Apply rule 2. ")
    assert (ada.offer.selected, ada.offer.advised) == (1, 1)
    ada.presenter.point_at(ada.offer.page, 0)
    assert (ada.offer.selected, ada.offer.advised) == (0, 1)
