"""Other players' turns: a chain as one move, and one click to get past them."""

from itertools import combinations

import pytest
from PySide6.QtCore import QPointF, Qt

from core import moves
from net.messages import requests
from rulz_qt.art.drawing import centred
from rulz_qt.board.effects import POP_TIERS, Pop
from rulz_qt.board.sprites import Pawn, Sprite
from rulz_qt.preferences import preferences
from rulz_qt.sound import Sound, sounds
from tests.support.hands import Hands

STILL = 0.001


def end_turn(rig):
    """And wait until the next has started, with animations that would last for ever."""
    preferences.speed = STILL
    rig.client.send(requests.Play(0, moves.END, rig.client.latest.number))
    rig.qtbot.waitUntil(lambda: rig.screen.display.position.active == 1)


@pytest.mark.parametrize("way", ["button", "board", "key"])
def test_one_click_skips_every_bot_and_a_second_makes_no_move(game, way):
    rig = game([{}] * 4, ["IF roll THEN 1>"], dice=[1, 2, 3, 4], moves=["roll", "apply 1"])
    hands = Hands(rig.window)
    end_turn(rig)

    def press():
        hands.type("r") if way == "key" else hands.click(rig.primary if way == "button" else rig.screen.board)

    press()
    preferences.speed = 10_000 if way == "key" else STILL
    rig.qtbot.waitUntil(lambda: rig.screen.presenter.deciding is not None)
    press()
    hands.key(Qt.Key.Key_Return)
    assert (rig.view.round, rig.screen.presenter.sent, rig.screen.board.squares) == (2, None, (2, 3, 4, 5))
    assert not rig.screen.display.skipping


def test_a_skip_stops_at_a_question(game):
    rig = game([{"tokens": 1}, {}], ["IF 2 THEN take_token"], dice=[1, 2], moves=["roll"])
    end_turn(rig)
    Hands(rig.window).click(rig.primary)
    rig.qtbot.waitUntil(lambda: rig.question is not None)
    assert (rig.view.active, rig.view.asked, rig.screen.display.skipping) == (1, 0, False)


def test_on_a_shared_screen_a_skip_stops_for_the_next_person(game):
    rig = game([{}] * 4, dice=[1, 2, 3, 4], moves=["roll", "end", "roll"], people=2)
    preferences.speed = STILL
    rig.client.send(requests.Play(1, moves.END, rig.client.latest.number))
    rig.qtbot.waitUntil(lambda: rig.screen.display.busy)
    Hands(rig.window).click(rig.primary)
    rig.qtbot.waitUntil(lambda: rig.secondary.label == "Ada: show my hand")


@pytest.mark.parametrize("reduced_motion", [False, True])
def test_a_chain_leaves_a_trail_a_count_and_a_rising_sound(game, monkeypatch, reduced_motion):
    rules = ["IF 2 THEN gain_token", "IF gain_token THEN 3> draw", "IF draw THEN 1<"]
    rig = game([{}, {}], rules, dice=[1, 2], deck=["red/3"] * 4, moves=["roll"])
    preferences.reduced_motion, heard, seen = reduced_motion, [], []
    trail = rig.screen.animator.trail
    monkeypatch.setattr(sounds, "play", heard.append)
    rig.screen.animator.stepped.connect(lambda: seen.append((len(trail.legs), trail.label)))
    rig.press("End my turn")
    rising = [Sound.RULE, Sound.CHAIN_2, Sound.CHAIN_3]
    assert [sound for sound in heard if sound in rising] == rising
    assert max(seen) == (3, "Chain of 3")
    rig.qtbot.waitUntil(lambda: (trail.legs, trail.label) == ([], ""))


def test_a_chains_count_is_drawn_over_the_pawns(game):
    rig = game([{}, {}])
    scene = rig.screen.board.scene()
    before = scene.items()
    rig.screen.animator.trail.show((), "Chain of 2")
    line, count = sorted((item for item in scene.items() if item not in before), key=Sprite.zValue)
    assert all(line.zValue() < item.zValue() < count.zValue() for item in before if isinstance(item, Pawn))


def test_what_pops_from_a_pawn_never_covers_what_already_has(qapp):
    for y in range(30, 490, 10):
        pops = [Pop("+1", None, centred(QPointF(200, y), 56), tier) for tier in range(POP_TIERS)]
        swept = [pop.area(0).united(pop.area(1)) for pop in pops]
        assert not any(one.intersects(other) for one, other in combinations(swept, 2))
