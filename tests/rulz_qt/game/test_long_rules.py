from core import moves
from core.columns import Column
from net.messages.requests import Play
from rulz_qt.rule_table.draft_page import DraftChip
from rulz_qt.theme import theme


def test_skipping_a_long_rule_animates_none_of_the_rest(game, monkeypatch, qtbot):
    rule = "IF roll THEN" + " red< all blue< all" * 10
    rig = game([{"at": "1:1", "hand": ["red/1"]}, {}, {}], [rule], dice=[1], moves=["roll"])
    board, animator, walks = rig.screen.board, rig.screen.animator, []
    walk = board.walk
    monkeypatch.setattr(board, "walk", lambda *args: walks.append(args) or walk(*args))
    rig.client.subscribe(lambda _: animator.skip())
    rig.client.send(Play(0, moves.apply(0), rig.client.latest.number))
    qtbot.waitUntil(lambda: rig.client.latest.moves == 1)
    rig.wait()
    assert len(walks) < 5
    assert "blue" in rig.screen.log.lines()[-1]


def test_a_card_added_to_a_long_rule_is_wide_enough_to_grab(game):
    rig = game([{"hand": ["plus/cheat", "draw/1"]}, {}], ["IF 6 THEN 1>" + " x2" * 60])
    draft = rig.screen.draft
    draft.aim(draft.pieces[0], draft.pieces[0].half, 0, rig.view.rules[0])
    draft.lay(draft.pieces[1], Column.THEN, 0)
    assert rig.card("draw/1").width() >= theme.px(DraftChip.WIDTH) / 2
