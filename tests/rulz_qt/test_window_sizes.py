"""Every screen and sheet fits the smallest windows, in French with the largest text."""

import json
from dataclasses import replace
from itertools import combinations
from types import SimpleNamespace

import pytest
from PySide6.QtCore import QPoint, QRect, Qt
from PySide6.QtWidgets import QAbstractButton, QComboBox, QLineEdit, QScrollArea, QSlider, QToolTip, QWidget

from core import moves
from core.actions import challenge, free_text
from core.challenges import CHALLENGES
from core.columns import Column
from core.scenarios.lessons import puzzles, tutorial
from net.messages import requests
from net.messages.events import HostChanged
from net.messages.notices import Cause, LinkState, LinkStatus, Score, Spectator
from net.messages.players import Player
from net.messages.succession import GoingOn, Heir, Succession
from net.storage import paths
from rulz_qt.game.screen import GameScreen
from rulz_qt.i18n import say
from rulz_qt.preferences import TEXT_SCALES, preferences
from rulz_qt.rule_table.carry import DropZone
from rulz_qt.screens.lan.changing_host import hand_over_sheet, offer_successor
from rulz_qt.widgets.canvas import bounds
from tests.support.evening_rig import HostedGame
from tests.support.game_rig import Rig, client_at
from tests.support.paths import FIXTURES
from tests.support.proofreader import Proofreader
from tests.support.recorded import ADA, bot, recorded, watch
from tests.support.shell import tour

#: What is left of 900×500 and of 540×960 inside a window's frame.
SMALLEST = [(896, 462), (536, 922)]
CROWDED = json.loads((FIXTURES / "crowded-table.json").read_text())[0]


def misplaced(front):
    """The controls that cannot be reached, or that cover one another."""
    faults, areas = [], {}
    for control in front.findChildren(QWidget):
        if isinstance(control, QAbstractButton | QComboBox | QLineEdit | QSlider) and control.isVisible():
            area, holder, scrolls = QRect(control.mapTo(front, QPoint()), control.size()), control, False
            while holder is not front:
                holder = holder.parentWidget()
                scrolls = scrolls or isinstance(holder.parentWidget(), QScrollArea)
                frame = QRect(holder.mapTo(front, QPoint()), holder.size())
                if not scrolls and not frame.adjusted(-1, -1, 1, 1).contains(area):
                    faults.append(f"outside {control.accessibleName()!r}")
                area &= frame
            areas[control] = area.adjusted(1, 1, -1, -1) if not area.isEmpty() else area
    for one, other in combinations(areas, 2):
        # A card lies on its tray, and a card's buttons on the card.
        by_design = one.isAncestorOf(other) or isinstance(one, DropZone) != isinstance(other, DropZone)
        if not by_design and areas[one].intersects(areas[other]):
            faults.append(f"{one.accessibleName()!r} under {other.accessibleName()!r}")
    return faults


def start_game(user, *arguments, **position):
    screen = GameScreen(user.window, client_at(*arguments, **position))
    user.window.push_on_first(screen, screen.finish)
    rig = Rig(user.qtbot, screen)
    rig.wait()
    return rig


def menus(user):
    recorded(steps=5, path=paths.new_save())
    yield from tour(user)
    for entry in ("Lessons", "Puzzles", "Replays", "Join a game", "Host a game"):
        user.click(say(entry))
        yield entry
        if entry != "Host a game":
            user.press(Qt.Key.Key_Escape)
    user.click(say("Open the table"))
    user.wait(lambda: user.controls(say("Add a bot")))
    user.click(say("Add a bot"))
    user.wait(lambda: len(user.screen.lobby.players) == 2)
    yield "lobby"
    for entry in ("Name and pawn", "Table options", "Seats and rules"):
        user.click(say(entry))
        yield entry
        user.press(Qt.Key.Key_Escape)
    user.click(say("Start the game"))
    user.wait(lambda: user.is_playing)
    yield "LAN game"
    user.screen.show_menu()
    yield "menu"


def game_night(user):
    user.click(say("Play with phones"))
    user.wait_for(say("and type the code:"))
    yield "empty"
    client = user.screen.client
    for _ in range(2):
        user.click(say("Add a bot"))
    user.wait(lambda: len(client.lobby.players) == 2)
    real, people = (
        client.lobby,
        [Player("Marie-Christine de la Tour", pawn, left=pawn == 5) for pawn in range(2, 6)],
    )
    full = replace(real, players=(*real.players, *people), ready=(True,) * 6, seats=(2,), phones=(3, 4))
    score = tuple(Score(each.name, each.pawn, 12) for each in people)
    client.receive(replace(full, score=score, spectators=(Spectator(1, "Jean-Baptiste", wants=0),)))
    yield "full, after some games"
    client.receive(real)
    user.click(say("Start the game"))
    user.wait(lambda: user.is_playing)
    for request in (user.screen.invitation_requested, user.screen.table_requested):
        request.emit()
        yield user.front.accessibleName()


def shared_screen(user):
    names = ["Marie-Claire", "Maximilien", "Mamie Jo", "Christophe", "Anne-Sophie"]
    actions = [free_text("Chanter une chanson en sautant à cloche-pied"), challenge("sum", 3)]
    players = [{"at": "1:7", "hand": ["red/1"]}, *CROWDED["players"][1:]]
    game = HostedGame(["phone"] * 5 + ["bot"], players, CROWDED["rules"], [1], actions=actions, names=names)
    latecomer = game.join("Jean-Baptiste de la Fontaine")

    def after(condition):
        user.wait(lambda: condition(user.screen.display.update) and not user.screen.display.busy)

    for client in (latecomer, game.host):
        screen = GameScreen(user.window, client, close=lambda: None)
        user.window.push_on_first(screen, screen.finish)
        yield f"turn, for {'the host' if client is game.host else 'a spectator'}"
    latecomer.send(requests.AskForSeat(5))
    game.play(0, moves.ROLL)
    after(lambda update: update.view.has_rolled)
    yield "rolled, and a seat is asked for"
    game.play(0, moves.apply(5))
    after(lambda update: update.ballot)
    yield "vote"
    game.guests[1].send(requests.Pause())
    user.wait(screen.pause_cover.isVisible)
    yield "pause"
    game.guests[1].send(requests.Pause(paused=False))
    for seat in range(1, 5):
        game.guests[seat].send(requests.Vote(seat, True, game.host.latest.ballot.serial))
    after(lambda update: not update.ballot)
    yield "verdict"
    game.host.close()


def changing_host(user):
    names = ["Marie-Christine de la Tour", "Jean-Baptiste de la Fontaine", "Anne-Sophie", "Maximilien"]
    game = HostedGame(["host", "guest", "guest", "guest"], names=names)
    client = game.guests[1]
    screen = GameScreen(user.window, client, close=lambda: None)
    user.window.push_on_first(screen, screen.finish)
    keys = tuple(f"reclaim:{seat}" for seat in range(4))
    heirs = tuple(Heir("0" * 64, (), 1, key) for key in keys[1:])
    client.receive(replace(client.lobby, succession=Succession(heirs, keys, keys[0])))
    for offer in (None, GoingOn(agreed=(2, 3)), GoingOn(True, (), (2, 3)), GoingOn(new_host=2)):
        client.receive(LinkStatus(LinkState.RECONNECTING, going_on=offer))
        yield str(offer)
    client.receive(LinkStatus(LinkState.CONNECTED, Cause.HOST_CHANGED))
    client.receive(replace(client.latest, fresh=True, events=(HostChanged(2, False, 0b1011, 2),)))
    yield "news"
    game.host.lobby = replace(game.host.lobby, phones=(2,), plain=(3,))
    table = SimpleNamespace(client=game.host, heirs=[1, 2, 3])
    screen.open(hand_over_sheet(screen, user.window, table))
    yield "hand over"
    table.successor = SimpleNamespace(host=client.lobby.players[1], players=client.lobby.players[:1])
    offer_successor(user.window, table)
    yield "superseded"
    game.host.close()


def games(user):
    rig = start_game(user, CROWDED["players"], CROWDED["rules"])
    yield "crowded"
    for name, control in {
        "discards": rig.screen.hand.discards,
        "player": rig.screen.plates.plates[3],
    }.items():
        rig.click(control)
        yield name
        rig.screen.sheet.close()
    draft, page = rig.screen.draft, rig.screen.bench.action
    draft.lay(draft.pieces[2], Column.IF, 0)
    draft.lay(draft.pieces[4], Column.THEN, 0)
    user.wait(rig.screen.odds.isVisible)
    yield "draft"
    for column in (Column.IF, Column.THEN):
        draft.lay(draft.pieces[0], column, 0)
        rig.screen.presenter.edit_action(draft.pieces[0])
        for kind, tab in page.tabs.items():
            if tab.isVisible():
                tab.click()
                yield f"{kind} in {column.name}"
    rig = start_game(user, [{"tokens": 2}] * 6, ["IF roll THEN take_token 2>"])
    while rig.view.round == 1:
        rig.click(rig.primary)
        rig.wait()
    yield "recap"
    rig.screen.log.open_log.click()
    yield "full log"
    for name in CHALLENGES:
        rig = start_game(
            user, [{}, {}], ["IF draw THEN action ELSE 1<"], deck=["red/3"], actions=[challenge(name, 3)]
        )
        rig.press(say("Draw a card"))
        rig.press(say("Apply rule {number}", number=1))
        yield f"{name} briefing"
        rig.screen.challenge.clock = lambda: 0
        rig.click(rig.primary)
        yield name
    for exercise in (tutorial()[2], puzzles()[-1]):
        user.window.back_to_first()
        user.window.go.to_exercise(exercise)
        yield exercise.name
    screen = watch(user.window, recorded(seats=(ADA, *map(bot, range(1, 6))), steps=100), 90)
    yield "replay"
    screen.timeline.play_on.click()
    yield "play on"
    screen.show_review()
    user.wait(lambda: screen.sheet.review.chart)
    for tab in screen.sheet.tabs.buttons.values():
        tab.click()
        yield tab.label


@pytest.mark.parametrize("size", SMALLEST)
@pytest.mark.parametrize("visit", [menus, game_night, shared_screen, changing_host, games])
def test_all_is_in_reach_and_whole(open_window, monkeypatch, visit, size):
    preferences.update(text_scale=TEXT_SCALES[-1], muted=True)
    preferences.speed = 10_000
    user, reader, faults = open_window("fr"), Proofreader(monkeypatch), {}
    user.window.resize(*size)
    for stop in visit(user):
        reader.cut.clear()
        reader.look(user.front)
        on_canvas = isinstance(user.front, GameScreen)
        faults[stop] = [*misplaced(user.front), *reader.cut, *([] if on_canvas else user.faults())]
    assert {stop: found for stop, found in faults.items() if found} == {}


@pytest.mark.parametrize("language", ["en", "fr"])
def test_a_crowded_table_is_whole_and_a_large_window_gives_it_room(open_window, monkeypatch, language):
    user, reader = open_window(language), Proofreader(monkeypatch, may_be_cut=lambda *_: False)
    screen = start_game(user, CROWDED["players"], CROWDED["rules"]).screen
    usual_log = bounds(screen.log).height()
    for size in [(1280, 720), (1920, 1080), (1920, 1010), (2560, 1440), (3440, 1440), (1080, 1880)]:
        user.window.resize(*size)
        user.settle()
        reader.look(screen.table)
        rows = screen.table.rows
        assert {row.summary for row in rows} <= reader.read
        assert not reader.cut, size
        assert all(row.visibleRegion().boundingRect().height() >= row.height() - 1 for row in rows), size
        assert screen.board.height() > 0.38 * user.window.height()
        if size[0] >= 1920:
            assert bounds(screen.log).height() > 1.25 * usual_log
            assert min(row.text_size for row in rows) >= 14


def test_a_summary_that_is_cut_shows_whole_under_the_keyboard(user):
    long_rule = (
        "IF red THEN roll> purple> blue< gain_token draw ELSE discard give_card take_card 3< UNLESS pawn"
    )
    row = start_game(user, [{}, {}], [long_rule] * 10).row(4)
    user.window.grab()
    row.setFocus()
    user.wait(QToolTip.text)
    assert QToolTip.text() == row.toolTip()
