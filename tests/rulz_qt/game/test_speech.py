from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QLabel

from core import events
from core.words.characters import Occasion, lines_for
from core.words.language import load
from rulz_qt.preferences import preferences

ABOUT_TO_WIN = [{}, {"at": "3:2"}]


def test_a_winner_speaks_under_its_plate(game):
    rig = game(ABOUT_TO_WIN, dice=[1, 3], moves=["roll", "end"])
    speech, plate = rig.screen.speech, rig.screen.plates.plates[1]
    assert speech.accessibleName().removeprefix("Bot Owl: ") in lines_for(load("en"), 1, Occasion.WINS)
    assert rig.screen.rect().contains(speech.geometry())
    assert speech.x() == plate.mapTo(rig.screen, QPoint()).x()


def test_the_setting_keeps_it_quiet(game):
    rig = game([{}, {}])
    preferences.update(bot_talk=False)
    rig.screen.speech.follow(events.Won(1))
    assert rig.screen.speech.isHidden()
    preferences.update(bot_talk=True)
    rig.screen.speech.follow(events.Won(1))
    assert rig.screen.speech.isVisible()


def test_a_click_on_a_pawn_tells_who_it_is(game):
    rig = game([{}, {"at": "1:5"}])
    board = rig.screen.board
    rig.click(board.viewport(), board.mapFromScene(board.pieces.pawns[1].stand.center()))
    assert any("The lawyer" in label.text() for label in rig.screen.sheet.findChildren(QLabel))
