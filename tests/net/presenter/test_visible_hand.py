"""Two people at one screen, with their hands hidden or open."""

from core import moves, sets
from net.client import local
from net.messages.notices import Options
from net.presenter import overview
from tests.support.network import people
from tests.support.readers import Lan, Reader, buttons, choose, in_a_loop, let_the_table_answer, texts_in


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
