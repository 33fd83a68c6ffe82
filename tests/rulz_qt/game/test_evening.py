"""A hosted table in the game screen: pauses, seats that change hands, and the evening's score."""

from random import Random

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from core import moves
from core.questions import CheatQuestion
from net.messages import requests
from net.messages.notices import Cause, Countdowns, LinkState, LinkStatus
from net.presenter.lobby import ScoreLine
from rulz_qt.ending.score import ScoreStrip
from rulz_qt.game.plates import presence_badge
from rulz_qt.sound import Sound
from rulz_qt.theme import theme
from rulz_qt.widgets.sheet import Sheet
from tests.support.hands import Hands
from tests.support.network import play_by_itself
from tests.support.proofreader import Proofreader


def use_key(rig):
    rig.read(rig.screen.pause_button)
    rig.key(Qt.Key.Key_P)


def use_button(rig):
    rig.click(rig.screen.pause_button)


def use_menu(rig):
    rig.click(rig.screen.menu_button)
    rig.click(rig.sheet_button(rig.screen.pause_button.label))


@pytest.fixture
def quick_reader(monkeypatch):
    monkeypatch.setattr("rulz_qt.widgets.stray_input.monotonic", iter(range(0, 10**9, 10)).__next__)


@pytest.mark.usefixtures("quick_reader")
@pytest.mark.parametrize("owner", ["host", "phone"])
@pytest.mark.parametrize("toggle", [use_key, use_button, use_menu])
def test_a_table_is_paused_and_resumed(hosted, owner, toggle):
    game = hosted([owner, "guest"])
    rig = game.window()
    toggle(rig)
    rig.qtbot.waitUntil(rig.screen.pause_cover.isVisible)
    assert game.guests[1].latest.paused_by is not None
    assert rig.screen.pause_button.accessibleName() == "Resume (P)"
    toggle(rig)
    rig.qtbot.waitUntil(rig.screen.pause_cover.isHidden)
    assert game.guests[1].latest.paused_by is None
    assert rig.window.focusWidget() is not rig.screen.pause_button


def test_a_pause_is_not_undone_by_a_press_that_was_on_its_way(hosted, stray_clock):
    game = hosted(["host", "guest"])
    rig = game.window()
    hands = Hands(rig.window)
    game.guests[1].send(requests.Pause())
    rig.qtbot.waitUntil(lambda: rig.screen.pause_cover.text == "Paused by Ben")
    hands.key(Qt.Key.Key_P, Qt.Key.Key_Return)
    hands.click(rig.screen.pause_button)
    game.guests[1].chat("Back soon")
    rig.qtbot.waitUntil(lambda: bool(rig.client.chat_log))
    assert rig.client.latest.paused_by == "Ben"
    stray_clock.now += 5
    hands.key(Qt.Key.Key_Return)
    rig.qtbot.waitUntil(rig.screen.pause_cover.isHidden)


def test_a_solo_game_has_no_pause(game):
    screen = game([{}, {}]).screen
    assert not screen.pause_button.isVisible()
    assert not screen.evening.menu_entries()


def test_plates_tell_a_phone_a_goodbye_a_lost_link_and_a_stand_in_apart(hosted):
    game = hosted(["host", "phone", "guest", "guest", "guest"], waits_for_absent=True)
    rig = game.window()
    plates = rig.screen.plates.plates
    game.guests[2].close()
    game.room.leave(game.guests[3].link.member, for_good=False)
    game.guests[4].send(requests.HandToBot(4))
    rig.qtbot.waitUntil(lambda: plates[4].standing.stand_in)
    badges = [presence_badge(plate.standing) for plate in plates]
    assert [badge and badge[0] for badge in badges] == [None, "phone", "door", "offline", None]
    notes = [plate.accessibleName().split(", ")[3] for plate in plates[1:]]
    assert notes == ["on a phone", "has left", "disconnected", "a bot is standing in"]


@pytest.mark.usefixtures("quick_reader")
def test_on_a_hot_seat_screen_a_seat_goes_to_a_bot_and_comes_back(game):
    rig = game([{}, {}], people=2)
    strip = rig.screen.request
    rig.click(rig.screen.plates.plates[1])
    rig.click(rig.sheet_button("Let a bot play for now"))
    rig.qtbot.waitUntil(strip.isVisible)
    assert strip.accessibleName() == "A bot is playing for Ben."
    assert rig.window.focusWidget() is rig.primary
    assert rig.screen.log.list.height() > strip.height()
    rig.click(strip.buttons[0])
    rig.qtbot.waitUntil(strip.isHidden)
    assert not rig.client.latest.players[1].stand_in


def test_consent_cannot_be_given_by_accident_and_the_game_goes_on(hosted, stray_clock, heard):
    game = hosted(["host", "bot"], dice=[2])
    rig, zed = game.window(), game.join("Zed")
    hands, strip = Hands(rig.window), rig.screen.request
    stray_clock.now += 5
    zed.send(requests.AskForSeat(1))
    rig.qtbot.waitUntil(strip.isVisible)
    assert Sound.BEAT in heard
    hands.click(strip.buttons[0])
    hands.key(Qt.Key.Key_Return)
    rig.qtbot.waitUntil(lambda: rig.client.latest.view.has_rolled)
    assert zed.latest.seats == ()

    stray_clock.now += 5
    hands.click(strip.buttons[0])
    rig.qtbot.waitUntil(lambda: rig.screen.plates.plates[1].standing.name == "Zed")
    assert (zed.latest.seats, rig.screen.board.pieces.pawns[1].name) == ((1,), "Zed")
    assert not strip.isVisible()
    assert rig.window.focusWidget() is rig.primary


@pytest.mark.usefixtures("quick_reader")
def test_the_invitation_gives_way_to_a_request_for_a_seat_which_is_one_tab_away(hosted):
    game = hosted(["phone", "bot"])
    screen = (rig := game.window()).screen
    screen.invitation_requested.connect(lambda: screen.show_code(Sheet(screen, "Scan")))
    screen.invite_button.click()
    assert screen.sheet is not None
    game.join("Zed").send(requests.AskForSeat(1))
    rig.qtbot.waitUntil(screen.request.isVisible)
    assert screen.sheet is None
    rig.read(screen.request)
    rig.key(Qt.Key.Key_Tab)
    assert rig.window.focusWidget().accessibleName() == "Give the seat"
    rig.key(Qt.Key.Key_Return)
    rig.qtbot.waitUntil(screen.request.isHidden)
    assert (rig.client.latest.players[1].name, rig.window.focusWidget()) == ("Zed", screen.menu_button)


@pytest.mark.usefixtures("quick_reader")
def test_a_spectator_asks_for_a_seat_is_refused_then_gets_it_and_loses_it(hosted):
    game = hosted(["host", "bot"], [{}, {"hand": ["red/3"]}])
    rig = game.window(game.join("Zed"))
    screen, zed = rig.screen, rig.client.lobby.own_id

    def ask():
        assert screen.audience_button.label == "Take a seat"
        rig.click(screen.audience_button)
        rig.click(rig.sheet_button(f"Take over from {screen.display.roster.names[1]}"))
        rig.qtbot.waitUntil(lambda: screen.audience_button.label == "Seat requested…")

    ask()
    game.host.send(requests.DeclineSeat(zed))
    rig.qtbot.waitUntil(lambda: screen.sheet is not None)
    assert screen.sheet.accessibleName().startswith("The answer is no")
    title = screen.sheet.title
    assert title.height() >= title.heightForWidth(title.width())
    rig.key(Qt.Key.Key_Escape)
    ask()
    assert theme.scale > 1
    game.host.send(requests.GiveSeat(1, zed))
    rig.qtbot.waitUntil(lambda: screen.hand.isVisible() and len(screen.hand.cards.shown) == 1)
    assert (theme.scale, rig.hand, screen.audience_button.isVisible()) == (1, ["red/3"], False)
    assert rig.window.focusWidget() is rig.primary

    rig.client.send(requests.HandToBot(1))
    rig.qtbot.waitUntil(lambda: 1 in game.host.lobby.open_seats)
    game.host.send(requests.GiveSeat(1, game.join("Yan").lobby.own_id))
    rig.qtbot.waitUntil(screen.bench.headline.isVisible)
    assert (screen.hand.isVisible(), screen.hand.cards.shown) == (False, {})


@pytest.mark.parametrize("card", ["red/3", "plus/cheat"])
@pytest.mark.parametrize(("countdowns", "chimes"), [(Countdowns.RELAXED, 1), (Countdowns.BRISK, 0)])
def test_the_chime_for_all_does_not_depend_on_the_hand(hosted, heard, card, countdowns, chimes):
    players = [{}, {"hand": [card]}, {"hand": ["red/3"]}]
    game = hosted(["guest", "host", "guest"], players, ["IF 3 THEN 1< all"], dice=[3], countdowns=countdowns)
    rig = game.window()
    game.play(0, moves.ROLL)
    rig.qtbot.waitUntil(lambda: isinstance(rig.screen.display.update.view.question, CheatQuestion))
    game.join("Zed")
    rig.qtbot.waitUntil(lambda: "Zed comes to watch." in rig.screen.log.lines())
    assert heard.count(Sound.YOUR_TURN) == chimes


@pytest.mark.usefixtures("quick_reader")
def test_a_host_with_no_seat_sees_the_score_and_calls_a_rematch(hosted):
    game = hosted(["phone", "phone"], [{"at": "3:3", "tokens": 9}, {}], dice=[6] * 9)
    rig = game.window()
    for phone in game.guests.values():
        play_by_itself(phone, "greedy", Random(1))
    rig.qtbot.waitUntil(lambda: rig.screen.sheet is not None)
    assert rig.screen.sheet.findChild(ScoreStrip).accessibleDescription() == "Ada: 1 win, Ben: 0 wins"
    rig.click(rig.sheet_button("Look at the board"))
    rig.click(rig.screen.audience_button)
    rig.click(rig.sheet_button("Rematch"))
    rig.qtbot.waitUntil(lambda: rig.client.latest is None)
    rig.screen.offer_view.refresh()
    assert rig.screen.bench.headline.accessibleName() == "Ada wins!"


@pytest.mark.usefixtures("quick_reader")
def test_with_a_hidden_hand_the_deck_and_the_keys_play_a_turn(game):
    rig = game([{}, {"hand": ["blue/1"]}], dice=[2], deck=["red/3"], people=2)
    hand = rig.screen.hand
    assert hand.deck.ready
    rig.click(hand.deck)
    rig.wait()
    assert (hand.tray.face_down, hand.cards.shown) == (1, {})
    for key in (Qt.Key.Key_R, Qt.Key.Key_E):
        rig.key(key)
        rig.wait()
    assert (rig.view.active, hand.cards.shown) == (1, {})
    rig.key(Qt.Key.Key_S)
    assert [str(piece.card) for piece in hand.cards.shown] == ["blue/1"]
    rig.key(Qt.Key.Key_S)
    assert hand.cards.shown == {}


@pytest.mark.usefixtures("quick_reader")
def test_open_hands_follow_the_turn(hosted):
    game = hosted(["host", "host"], [{"hand": ["red/3"]}, {"hand": ["blue/1"]}], dice=[2], open_hands=True)
    rig = game.window()
    shown = [[str(piece.card) for piece in rig.screen.hand.cards.shown]]
    for key in (Qt.Key.Key_R, Qt.Key.Key_E):
        rig.key(key)
        rig.wait()
    shown.append([str(piece.card) for piece in rig.screen.hand.cards.shown])
    assert shown == [["red/3"], ["blue/1"]]
    assert rig.screen.bench.draft.dice.isVisible()


@pytest.mark.usefixtures("quick_reader")
def test_the_menu_lets_a_player_step_away_and_come_back(hosted):
    game = hosted(["host", "guest"])
    rig = game.window(game.guests[1])
    for label, stand_in in (("Let a bot play for now", True), ("Take my seat back", False)):
        rig.click(rig.screen.menu_button)
        rig.click(rig.sheet_button(label))
        rig.qtbot.waitUntil(lambda want=stand_in: game.host.latest.players[1].stand_in == want)


@pytest.mark.usefixtures("quick_reader")
def test_enter_closes_a_bots_card_and_gives_its_seat_to_nobody(hosted):
    game = hosted(["host", "bot"])
    rig = game.window()
    game.join("Zed")
    rig.qtbot.waitUntil(lambda: bool(rig.client.lobby.spectators))
    rig.click(rig.screen.plates.plates[1])
    assert rig.sheet_button("Give this seat to Zed")
    assert rig.window.focusWidget().accessibleName() == "Back to the game"


def test_the_score_has_room_for_the_winners_name(qtbot, monkeypatch):
    lines = [ScoreLine("Bot Grenouille", pawn, int(pawn == 0), "") for pawn in range(6)]
    page, reader = QWidget(), Proofreader(monkeypatch)
    qtbot.addWidget(page)
    strip = ScoreStrip(lines)
    strip.setParent(page)
    strip.resize(theme.px(900), strip.height())
    page.show()
    reader.look(page)
    assert ("Bot Grenouille" in reader.read, reader.cut) == (True, set())


@pytest.mark.usefixtures("quick_reader")
@pytest.mark.parametrize("owner", ["host", "phone"])
def test_all_of_a_hosts_menu_is_in_sight(hosted, owner):
    game = hosted([owner, "bot"])
    game.join("Zed")
    rig = game.window()
    rig.click(rig.screen.menu_button)
    leave = rig.sheet_button("Leave the game")
    rig.qtbot.waitUntil(lambda: leave.visibleRegion().boundingRect() == leave.rect(), timeout=1000)


def test_a_countdown_stops_with_the_link(hosted):
    game = hosted(["host", "guest"], turn_seconds=60)
    rig = game.window(game.guests[1])
    rig.qtbot.waitUntil(rig.screen.countdown.isVisible)
    rig.client.receive(LinkStatus(LinkState.RECONNECTING, Cause.HOST_LEFT))
    assert rig.screen.countdown.isHidden()
