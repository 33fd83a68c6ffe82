"""The game screen of a client with no seat: a host on the television, or a spectator."""

import json
from types import SimpleNamespace

import pytest
from PySide6.QtCore import Qt

from core import moves
from core.actions import challenge, free_text
from net.messages import requests
from net.presenter.offer import Tone
from rulz_qt.i18n import install_language
from rulz_qt.theme import theme
from rulz_qt.widgets.layout import focus_stops
from tests.support.paths import FIXTURES
from tests.support.proofreader import Proofreader

CROWDED = json.loads((FIXTURES / "crowded-table.json").read_text())[0]
PHONES = ["phone"] * 3
INVITATION = SimpleNamespace(address="192.168.1.20:7860", code="4821", modules=lambda: [[True] * 29] * 29)


def headline(rig):
    bench = rig.screen.bench
    return bench.headline.headline if bench.page is bench.headline and not rig.screen.display.busy else None


def wait_for_title(rig, words):
    rig.qtbot.waitUntil(lambda: headline(rig) is not None and words in headline(rig).title)


def test_it_has_no_hand_and_every_control_is_named_and_alive(hosted):
    rig = hosted(PHONES, [{"hand": ["red/3"]}, {}, {}], ["IF 3 THEN 2>"]).window()
    screen = rig.screen
    assert not any(
        part.isVisible() for part in (screen.hand, screen.controls, screen.bench.draft, screen.chat)
    )
    assert [stop.accessibleName() for stop in focus_stops(screen)] == [
        "Rule 1: If a player rolls a 3, they move forward 2 squares.",
        "Board",
        "What happened",
        "Full log",
        "Ada, 0 tokens, 1 card, is playing, on a phone",
        "Ben, 0 tokens, 0 cards, on a phone",
        "Cleo, 0 tokens, 0 cards, on a phone",
        "Invite phones (I)",
        "Pause (P)",
        "Menu (Esc)",
    ]
    assert rig.window.focusWidget().isVisible()


def test_it_follows_a_turn_and_keeps_the_rule_up_until_the_next(hosted):
    game = hosted(PHONES, [{"hand": ["red/3"]}, {}, {}], ["IF 3 THEN gain_token"], dice=[3])
    rig = game.window()
    screen, lit = rig.screen, []
    assert (headline(rig).title, headline(rig).note) == ("Ada’s turn", "The die has yet to be rolled.")
    game.play(0, moves.ROLL)
    rig.qtbot.waitUntil(lambda: headline(rig) is not None and headline(rig).face == 3)
    assert headline(rig).note == "Rule 1 is triggered."

    screen.offer_view.refreshed.connect(lambda: lit.append(screen.bench.spotlight.spotlight.lit))
    game.play(0, moves.apply(0))
    rig.qtbot.waitUntil(lambda: screen.awaited.accessibleName() == "Waiting for Ada…")
    assert screen.bench.page is screen.bench.spotlight
    assert [cards for cards in dict.fromkeys(lit) if cards] == [{0}, {1}]

    game.play(0, moves.END)
    wait_for_title(rig, "Ben’s turn")
    assert not screen.awaited.isVisible()


def test_it_never_says_who_is_asked_about_cheat(hosted):
    def shown(hands):
        game = hosted(PHONES, [{"hand": hand} for hand in hands], ["IF 3 THEN 1< all"], dice=[3])
        rig = game.window()
        game.play(0, moves.ROLL)
        rig.qtbot.waitUntil(lambda: rig.client.latest.view.has_rolled)
        game.play(0, moves.apply(0))
        rig.qtbot.waitUntil(lambda: rig.screen.awaited.accessibleName() == "Anyone may cheat…")
        assert not any(plate.standing.awaited for plate in rig.screen.plates.plates)
        return [each.grab().toImage() for each in (rig.screen.plates, rig.screen.bench, rig.screen.awaited)]

    assert shown([["red/3"], ["plus/cheat"], ["red/3"]]) == shown([["red/3"], ["red/3"], ["plus/cheat"]])


def test_a_vote_shows_who_has_yet_to_vote_then_how_it_came_out(hosted):
    game = hosted(PHONES, None, ["IF 3 THEN action"], dice=[3], actions=[free_text("Sing")])
    rig = game.window()
    game.play(0, moves.ROLL)
    wait_for_title(rig, "Did Ada do it? “Sing”")
    assert [voter.label for voter in headline(rig).voters] == ["Ben", "Cleo"]
    assert rig.screen.countdown.isVisible()
    serial = rig.client.latest.ballot.serial
    game.guests[1].send(requests.Vote(1, False, serial))
    rig.qtbot.waitUntil(lambda: [voter.label for voter in headline(rig).voters] == ["Cleo"])
    game.guests[2].send(requests.Vote(2, True, serial))
    wait_for_title(rig, "Ada did it!")
    assert (headline(rig).note, headline(rig).tone) == ("The Action counts: 1 for, 1 against.", Tone.GOOD)


def test_a_challenge_is_shown_while_it_is_played_elsewhere(hosted):
    game = hosted(PHONES, None, ["IF 3 THEN action"], dice=[3], actions=[challenge("sum", 1)])
    rig = game.window()
    game.play(0, moves.ROLL)
    rig.qtbot.waitUntil(rig.screen.challenge.isVisible)
    assert rig.screen.challenge.status.text == "Getting ready: Ada"
    assert rig.screen.challenge.pad == []


def test_a_spectator_judges_a_contested_accusation_by_keyboard(hosted):
    game = hosted(["host", "guest"], None, ["IF action THEN gain_token"], actions=[free_text("Yawn")])
    rig, ben = game.window(game.join("Zed")), game.guests[1]
    game.window()  # Another window is in front when the vote comes.
    game.host.send(requests.MakeClaim(0, 1, 1))
    wait_for_title(rig, "Did Ben do it?")
    assert headline(rig).note == "Waiting for Ben to admit it or contest it."
    ben.send(requests.Vote(1, False, ben.latest.ballot.serial))
    rig.qtbot.waitUntil(lambda: rig.question is not None)
    assert rig.window.focusWidget().accessibleName() == "Yes, done"
    rig.key(Qt.Key.Key_Return)
    rig.qtbot.waitUntil(lambda: rig.client.latest.ballot is None)
    assert any(line.startswith("The spectators have voted. The Action counts") for line in told(rig))


def told(rig):
    rig.qtbot.waitUntil(lambda: not rig.screen.display.busy)
    return rig.screen.log.lines()


def test_chat_comes_up_in_a_bubble_and_the_field_waits_to_be_asked_for(hosted):
    game = hosted(PHONES)
    rig = game.window()
    game.guests[1].chat("<b>Go on!</b>")
    rig.qtbot.waitUntil(rig.screen.speech.isVisible)
    assert rig.screen.speech.accessibleName() == "Ben: <b>Go on!</b>"
    rig.key(Qt.Key.Key_C)
    rig.type("pizza")
    rig.key(Qt.Key.Key_Return)
    rig.qtbot.waitUntil(lambda: game.guests[0].chat_log[-1].text == "pizza")
    rig.key(Qt.Key.Key_Escape)
    assert (rig.screen.chat.isVisible(), rig.screen.sheet) == (False, None)


@pytest.mark.parametrize(("rules", "has_room"), [(0, True), (1, True), (10, False)])
def test_the_invitation_takes_only_idle_room_and_is_always_a_key_away(hosted, rules, has_room):
    rig, asked = hosted(PHONES, None, CROWDED["rules"][:rules]).window(), []
    screen = rig.screen
    screen.invitation_requested.connect(lambda: asked.append(True))
    assert not screen.invitation.isVisible()
    screen.set_invitation(INVITATION)
    assert screen.invitation.isVisible() == has_room
    rig.key(Qt.Key.Key_I)
    rig.click(screen.invitation if has_room else screen.invite_button)
    assert len(asked) == 2


@pytest.mark.parametrize("size", [(1280, 720), (1920, 1080)])
def test_six_players_and_ten_rules_in_french_can_be_read_from_a_sofa(hosted, monkeypatch, size):
    game = hosted(["phone"] * 6, CROWDED["players"], CROWDED["rules"])
    install_language("fr")
    screen, reader = game.window(size=size).screen, Proofreader(monkeypatch, may_be_cut=lambda *_: False)
    reader.look(screen)
    rows = screen.table.rows
    assert {row.summary for row in rows} <= reader.read
    assert not reader.cut
    assert all(row.visibleRegion().boundingRect().height() >= row.height() - 1 for row in rows)
    assert min(row.text_size for row in rows) * theme.scale >= size[1] / 43
    assert screen.board.height() >= 0.66 * size[1]


def test_a_narrow_plate_keeps_the_name_of_whoever_can_win(hosted, monkeypatch):
    rig = hosted(["phone"] * 6, [{}, {"at": "3:2"}, {}, {}, {}, {}]).window()
    plates, reader = rig.screen.plates, Proofreader(monkeypatch)
    rig.qtbot.waitUntil(lambda: plates.plates[1].win_mark is not None)
    reader.look(plates)
    assert "Ben" in reader.read


def test_its_log_begins_with_a_whole_line(hosted):
    game = hosted(PHONES)
    rig = game.window()
    lines = rig.screen.log.list
    for count in range(1, 8):
        game.guests[count % 3].chat("word " * 3 * count)
        rig.qtbot.waitUntil(lambda count=count: len(rig.client.chat_log) == count)
        lines.scrollToBottom()
        assert lines.visualItemRect(lines.itemAt(5, 0)).top() == 0
