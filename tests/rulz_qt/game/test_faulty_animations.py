"""A fault in what is only shown never stops the game."""

import pytest

from core import moves
from net.messages import requests
from net.presenter.display import Display
from net.presenter.log import Log
from rulz_qt.board.pieces import BoardPieces
from rulz_qt.board.sprites import EffectSprite
from rulz_qt.board.trail import Trail
from rulz_qt.board.view import BoardView
from rulz_qt.ending.history import GameHistory
from rulz_qt.game.event_animations import EventAnimations
from rulz_qt.game.layout import GameLayout
from rulz_qt.preferences import preferences

PLACES = [
    (BoardView, "set_active"),
    (EffectSprite, "__init__"),
    (EffectSprite, "show_at"),
    (EventAnimations, "of"),
    (Display, "follow"),
    (Log, "tell"),
    (GameHistory, "hear"),
    (GameLayout, "show_overview"),
]
#: A skipped walk is never animated.
WALKING = [(BoardView, "walk"), (BoardPieces, "_stand_among_others"), (Trail, "show")]


@pytest.mark.parametrize(
    ("owner", "method", "skipping"),
    [(*place, False) for place in (*PLACES, *WALKING)] + [(*place, True) for place in PLACES],
)
def test_a_fault_is_reported_and_the_bot_still_plays(game, qtbot, monkeypatch, owner, method, skipping):
    def fail(*_):
        raise ZeroDivisionError

    rig = game([{}, {}], dice=[2, 1])
    preferences.speed = 0.001 if skipping else 100

    def is_my_turn_again():
        if skipping:
            rig.screen.animator.skip()
        shown = rig.screen.display
        return not shown.busy and shown.update.view.round == 2

    with qtbot.captureExceptions() as faults, monkeypatch.context() as patch:
        patch.setattr(owner, method, fail)
        for number, move in enumerate((moves.ROLL, moves.END)):
            rig.client.send(requests.Play(0, move, number))
        qtbot.waitUntil(is_my_turn_again, timeout=30_000)
    assert {kind for kind, _, _ in faults} == {ZeroDivisionError}
    assert rig.screen.board.squares == rig.client.latest.view.squares != (0, 0)
