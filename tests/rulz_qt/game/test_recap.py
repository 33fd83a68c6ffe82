from dataclasses import replace

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible
from PySide6.QtWidgets import QWidget

from core import events, moves
from net.messages.notices import Chat
from rulz_qt.game import recap_rows
from rulz_qt.game.log_list import FullLog
from rulz_qt.i18n import install_language
from rulz_qt.preferences import preferences
from rulz_qt.widgets.text import draw_text

HAND = ["red/1", "blue/2", "green/3"]
THEFT = "Bot Owl stole a token from you and moved forward 2 squares"


def rows(rig):
    log = rig.screen.log
    shown = log.rows.rows if log.rows.isVisible() else []
    return ["".join(span.text for span in row.spans) for row in shown]


def end_turn(rig):
    rig.press("Roll the die")
    rig.press("End my turn")
    while rig.question:
        rig.choose(next(choice.label for choice in rig.question.choices if choice.move == moves.ALLOW))


@pytest.fixture
def robbed(game):
    rig = game([{"tokens": 1, "hand": HAND}, {}], rules=["IF 2 THEN take_token"], dice=[1, 2, 3, 4])
    end_turn(rig)
    return rig


def test_the_recap_shows_until_the_roll_and_again_after_undo_and_in_another_language(robbed):
    rig = robbed
    assert rows(rig) == [THEFT]
    rig.press("Roll the die")
    assert not rows(rig)
    assert rig.screen.log.list.isVisible()
    rig.screen.undo()
    rig.qtbot.waitUntil(lambda: rows(rig) == [THEFT])
    install_language("fr")
    rig.qtbot.waitUntil(lambda: rows(rig) == ["Bot Hibou vous a volé un jeton et a avancé de 2 cases"])


def test_a_screen_reader_hears_the_recap(game, monkeypatch):
    monkeypatch.setattr(QAccessible, "isActive", lambda: True)
    rig = game([{"tokens": 1}, {}], rules=["IF 2 THEN take_token"], dice=[1, 2])
    end_turn(rig)
    names = [each.accessibleName() for each in rig.window.findChildren(QWidget)]
    assert any(f"Since your last turn. {THEFT}." in name for name in names)
    assert rig.screen.log.recap_area.accessibleDescription() == THEFT


def test_the_setting_brings_back_the_plain_log(robbed):
    preferences.update(foresight=False)
    log = robbed.screen.log
    robbed.qtbot.waitUntil(log.list.isVisible)
    assert (rows(robbed), log.watch.isVisible(), log.open_log.isVisible()) == ([], False, True)


def test_five_lines_and_the_chat_fit_in_french_over_the_chat_row(game, monkeypatch):
    rules = ["IF 2 THEN take_token take_card", "IF 6 THEN 1< all"]
    rig = game([{"tokens": 1, "hand": HAND[:1]}, *[{}] * 5], rules=rules, dice=[1, 2, 6, 3, 4, 5])
    end_turn(rig)
    install_language("fr")
    rig.client.receive(Chat(1, "Ben", "À toi", pawn=1))
    rig.qtbot.wait(1)
    log = rig.screen.log
    log.resize(500, 104)
    assert len(rows(rig)) == 6
    assert "vous a volé la carte «\u00a0Rouge / Score 1\u00a0» et un jeton" in rows(rig)[0]
    assert log.rows.height() <= log.recap_area.height()
    log.resize(400, 44)
    assert [row.to_you for row in log.rows.rows][:2] == [True, True]
    whole = []
    monkeypatch.setattr(recap_rows, "draw_text", lambda *how: whole.append(draw_text(*how)))
    for width in range(380, 500, 7):
        log.resize(width, 44)
        log.grab()
    assert set(whole) == {True}
    log.resize(500, 400)
    assert (len(rows(rig)), log.list.isVisible()) == (5, True)


def test_three_lines_keep_the_title_over_the_chat_row_and_are_cut_only_as_they_must_be(game):
    rig = game([{"hand": HAND[:1]}, *[{}] * 3], rules=["IF 6 THEN take_card 1< all"], dice=[1, 6, 2, 3])
    end_turn(rig)
    log = rig.screen.log
    log.resize(500, 104)
    assert rows(rig) == [line.wordings[0] for line in log.recap.lines]
    assert not log.watch.icon_only


def test_the_recap_gives_way_to_a_hints_plan(game):
    rig = game([{"tokens": 3, "hand": HAND}, {}], ["IF lose_token THEN 3> gain_token x2"], dice=[1, 2, 3])
    end_turn(rig)
    assert rows(rig)
    rig.click(rig.screen.controls.hint)
    rig.qtbot.waitUntil(rig.screen.plan.isVisible)
    assert not rows(rig)


@pytest.mark.parametrize("ending", ["by itself", "button", "escape", "update"])
def test_watching_again_sends_nothing_and_keeps_the_draft(robbed, monkeypatch, ending):
    rig, screen, sent = robbed, robbed.screen, []
    rig.lay("red/1", "IF")
    rig.lay("blue/2", "THEN")
    draft, squares, lines = screen.draft.move(), screen.board.squares, screen.log.lines()
    monkeypatch.setattr(rig.client.link, "send", sent.append)
    preferences.speed = 3 if ending == "by itself" else 0.01
    rig.key(Qt.Key.Key_W)
    assert (screen.display.position.tokens, screen.board.squares) == ([1, 0], (squares[0], 0))
    match ending:
        case "by itself":
            rig.qtbot.waitUntil(lambda: not screen.display.busy)
        case "button":
            rig.click(rig.primary)
        case "escape":
            rig.key(Qt.Key.Key_Escape)
        case "update":
            rig.client.receive(replace(rig.client.latest, events=()))
    assert not screen.display.busy
    assert (screen.draft.move(), screen.board.squares, screen.log.lines()) == (draft, squares, lines)
    assert (screen.display.position.tokens, rig.primary.choice.move, sent) == ([0, 1], draft, [])


def test_watching_again_gives_way_as_the_turns_time_runs_out(robbed):
    preferences.speed = 0.01
    screen = robbed.screen
    screen.countdown.run(60)
    robbed.click(screen.log.watch)
    robbed.qtbot.wait(5)
    assert screen.display.rerunning
    screen.countdown.run(10)
    screen.animator.stepped.emit()
    robbed.qtbot.waitUntil(lambda: not screen.display.rerunning)


def test_the_full_log_opens_at_its_end_and_goes_back_to_the_start_by_keyboard(game):
    rig = game([{}, {}])
    turns = [(events.TurnStarted(turn % 2, turn // 2 + 1), events.Rolled(turn % 2, 3)) for turn in range(200)]
    rig.screen.log.catch_up(event for turn in turns for event in turn)
    rig.key(Qt.Key.Key_L)
    full = rig.screen.sheet.findChild(FullLog)
    rig.client.receive(Chat(0, "Ada", "<b>Hi</b>", pawn=0))
    rig.qtbot.wait(1)
    last = full.item(full.count() - 1)
    assert last.text() == "You: “<b>Hi</b>”"
    assert full.viewport().rect().contains(full.visualItemRect(last).center())
    assert full.height() > rig.window.height() / 2
    assert full.count() < 100
    for _ in range(6):
        rig.key(Qt.Key.Key_PageUp)
    assert 100 < full.count() < 401
    rig.key(Qt.Key.Key_Home)
    rig.qtbot.waitUntil(lambda: (full.count(), full.verticalScrollBar().value()) == (401, 0))
    assert full.lines()[0] == "Your turn (round 1)"
