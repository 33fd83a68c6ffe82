"""Windows that lose their host, are handed its table, or come back to find another."""

from dataclasses import replace

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLineEdit

from core import actions, moves, sets
from core.columns import Column
from net.lan import guest, host, outage
from net.messages import requests
from net.messages.notices import LinkState, LinkStatus
from net.presenter.offer import Choice, Gesture
from net.storage import paths, saves
from net.table.timing import Timing
from net.wire.gathering import Survivor
from rulz_qt.preferences import preferences
from rulz_qt.screens.parts import last_seat, overtaken
from rulz_qt.screens.parts.tile import Tile
from rulz_qt.theme import theme
from rulz_qt.widgets.invitation import QrCode
from rulz_qt.widgets.stray_input import is_unread
from tests.support import network
from tests.support.actions import with_actions

QUICK = Timing(grace=0.01, gathering=0.5, retry=0.02, slowest_retry=0.05, pace=0)
GO_ON = "Go on without the host"


class SurvivorOnTestClock(Survivor):
    """Its time passes only once the test says so, so that a slow machine leaves nobody behind."""

    def __init__(self, *arguments):
        super().__init__(*arguments)
        self.is_waiting, self._seconds, self._now = True, 0, self._tick

    def _tick(self):
        # It stops again while the others bring their hands.
        self._seconds += not (self.is_waiting or self._steps_wanted)
        return self._seconds


@pytest.fixture(autouse=True)
def _quick(monkeypatch, run):
    for function in (guest.join, host.open_table, host.resume):
        timing = QUICK if function is guest.join else replace(QUICK, grace=600, search=60)
        monkeypatch.setitem(function.__kwdefaults__, "timing", timing)
    monkeypatch.setattr(outage, "Survivor", SurvivorOnTestClock)
    preferences.update(muted=True)
    preferences.speed = 10_000
    yield
    run(network.close_all())


@pytest.fixture
def table_of(open_window, run):
    """A game with P1 to play, and a window for each of the guests."""

    def table_of(count, rules=(), with_these=(), **fields):
        state = network.position(count, rules, **{"active": 1, **fields})
        state.rules = with_actions(state.rules, with_these) if with_these else state.rules
        for seat in range(count):
            state.hands[seat], state.deck = state.deck[:2], state.deck[2:]
        (path := paths.new_save()).parent.mkdir(parents=True, exist_ok=True)
        table, (_, *guests) = run(network.hosted_at(state, path))
        users = [open_window() for _ in guests]
        for user, seen in zip(users, guests, strict=True):
            user.window.go.to_table(seen.client)
        return table, *users

    return table_of


@pytest.fixture
def hosting(open_window):
    def hosting(table):
        user = open_window()
        user.window.go.to_own_table(table)
        return user

    return hosting


def gold(user):
    return user.screen.controls.primary


def press_gold(user, label):
    user.wait(lambda: gold(user).label == label)
    user.qtbot.mouseClick(gold(user), Qt.MouseButton.LeftButton)


def stop_waiting(heir):
    heir.screen.client.link._outage.survivor.is_waiting = False


def go_on(*users):
    """The first is the heir."""
    users[0].wait(lambda: all(gold(user).label == GO_ON for user in users))
    for user in users:
        user.qtbot.mouseClick(gold(user), Qt.MouseButton.LeftButton)
    users[0].wait(lambda: len(users[0].screen.client.status.going_on.agreed) == len(users) - 1)
    stop_waiting(users[0])
    users[0].wait(lambda: all(user.screen.client.connected for user in users))
    users[0].wait(lambda: all(user.screen.display.update.game != "game" for user in users))


def hand_of(user):
    return user.screen.presenter.view.hand


def test_one_click_each_and_both_screens_carry_on(table_of, stray_clock):
    table, bob, cleo = table_of(3)
    screens, hands = (bob.screen, cleo.screen), (hand_of(bob), hand_of(cleo))
    bob.screen.presenter.play(moves.ROLL)
    cleo.screen.client.chat("Hello")
    bob.wait(lambda: bob.screen.display.update.view.has_rolled and bob.screen.client.chat_log)
    past, draft = bob.screen.log.lines(), bob.screen.draft
    draft.lay(draft.pieces[0], Column.THEN, 0)
    laid = draft.added()
    bob.screen.chat.setText("Half a sent")
    stray_clock.now += 5
    network.crash(table)
    bob.wait(lambda: gold(bob).label == GO_ON)
    assert is_unread(gold(bob))
    go_on(bob, cleo)
    assert ((bob.screen, cleo.screen), (hand_of(bob), hand_of(cleo))) == (screens, hands)
    news = "the host. The deck is shuffled, and cards are dealt again for P0."
    assert (bob.screen.banner.text, cleo.screen.banner.text) == (f"You are now {news}", f"P1 is now {news}")
    assert bob.screen.log.lines()[: len(past) + 1] == [*past, f"You are now {news}"]
    assert (draft.added(), bob.screen.chat.text(), bob.front) == (laid, "Half a sent", bob.screen)
    bob.screen.chat.returnPressed.emit()
    cleo.wait(lambda: "Half a sent" in cleo.screen.log.lines()[-1])
    bob.screen.show_menu()
    assert all(
        map(bob.controls, ("Save as…", "Table options…", "Invite a computer…", "Hand the table over…"))
    )
    heirs_save = bob.screen.client.record.header.game
    bob.click("Leave the game", "Leave")
    cleo.wait(lambda: "The host has left." in cleo.screen.banner.text)
    bob.wait(lambda: bob.controls("Continue"))
    bob.click("Continue", "Host it again")
    cleo.wait(lambda: cleo.screen.client.connected)
    assert cleo.screen.client.latest.game == heirs_save


def test_the_keyboard_goes_on_without_a_guest_who_then_joins_late(table_of):
    table, bob, cleo = table_of(3)
    network.crash(table)
    bob.wait(lambda: gold(bob).label == GO_ON)
    bob.press(Qt.Key.Key_Return)
    stop_waiting(bob)
    press_gold(cleo, "Join them")
    cleo.wait(lambda: "for P0 and you." in cleo.screen.banner.text)


def test_whoever_watches_a_challenge_waits_for_the_lost_host_and_not_for_its_player(table_of):
    _, bob, cleo = table_of(3, ["IF roll THEN action"], [actions.challenge("sum", 1)])
    for step in ("Draw a card", "Roll the die", "Apply rule 1"):
        press_gold(bob, step)
    cleo.wait(lambda: cleo.screen.presenter.trial and gold(cleo).label == "Waiting for P1…")
    cleo.screen.client.receive(LinkStatus(LinkState.RECONNECTING))
    assert gold(cleo).label == "Waiting for the host…"


def test_a_long_label_keeps_clear_of_the_gold_buttons_edges(table_of):
    _, bob = table_of(2)
    gold(bob).offer(Choice("Continuer sans l’hôte", Gesture.GO_ON), print)
    picture = gold(bob).grab().toImage()
    face = range(picture.height() // 4, picture.height() * 3 // 4)
    inked = [x for x in range(3, picture.width() - 3) for y in face if picture.pixelColor(x, y).value() < 128]
    assert min(*inked, picture.width() - 1 - max(inked)) >= theme.px(11)


def test_a_challenge_gives_way_and_is_set_again(table_of):
    table, bob = table_of(2, ["IF roll THEN action"], [actions.challenge("sum", 1)])
    for step in ("Draw a card", "Roll the die", "Apply rule 1"):
        press_gold(bob, step)
    bob.wait(lambda: bob.screen.presenter.trial and not bob.screen.display.busy)
    press_gold(bob, gold(bob).label)
    assert bob.screen.challenge.play is not None
    network.crash(table)
    bob.wait(lambda: gold(bob).label == GO_ON)
    assert bob.screen.challenge.play is None
    go_on(bob)
    bob.wait(lambda: bob.screen.bench.page is bob.screen.challenge and bob.screen.presenter.next_go)


def test_a_game_that_began_at_another_host_is_ended_reviewed_and_played_again(table_of):
    board = sets.standard().board
    ladder = next(square for square, top in board.ladders.items() if top == board.finish)
    table, bob, cleo = table_of(3, squares=[board.step(ladder, -1)] * 3, tokens=[3] * 3)
    network.crash(table)
    go_on(bob, cleo)
    for user in (bob, cleo):
        user.screen.client.send(requests.HandToBot(user.screen.client.latest.seats[0], to_win=True))
    for user in (bob, cleo):
        user.wait_for("Reviewed from the change of host.")
        user.wait(lambda user=user: user.screen.sheet.review.chart)
    assert sum(each.wins for each in cleo.screen.client.lobby.score) == 1
    cleo.click("Watch the replay")
    cleo.press(Qt.Key.Key_End)
    cleo.wait(lambda: "P1 is now the host" in " ".join(cleo.screen.log.lines()))
    cleo.screen.leave()
    for user in (bob, cleo):
        user.screen.presenter.ask_for_rematch()
    cleo.wait(lambda: cleo.screen.client.latest is None or not cleo.screen.client.latest.over)


def test_the_heir_of_phones_shows_a_new_code_and_of_a_password_shows_it(table_of):
    table, bob = table_of(2)
    client = bob.screen.client
    network.crash(table)
    bob.wait(lambda: client.status.going_on)
    survivor = client.link._outage.survivor
    client.lobby = survivor.lobby = replace(client.lobby, phones=(0,), locked=True)
    go_on(bob)
    bob.wait(lambda: bob.front.findChild(QrCode))
    assert "You are now the host" in bob.text
    assert "Meanwhile, a bot plays for P0." in bob.text
    bob.click("Pause the game")
    bob.wait(lambda: bob.screen.client.latest.paused_by == "P1")
    bob.screen.client.receive(replace(bob.screen.client.lobby, to_scan=()))
    assert bob.front is bob.screen
    bob.screen.show_menu()
    assert "The password may have changed" in bob.text
    bob.click("Table options…")
    password = bob.screen.client.lobby.password
    assert password
    assert bob.control("Password", QLineEdit).text() == password


def test_a_host_hands_over_to_the_heir_of_its_choice_and_continues_as_a_guest(table_of, hosting):
    table, bob, cleo = table_of(3)
    ada = hosting(table)
    hands = [hand_of(user) for user in (ada, bob, cleo)]
    ada.screen.show_menu()
    ada.click("Hand the table over…", "Hand over to P2")
    ada.wait_for("P2 is now the host")
    bob.wait(lambda: bob.screen.banner.text == "P2 is now the host. Nothing is dealt again.")
    assert cleo.screen.client.can_save
    ada.click("Close")
    ada.click("Continue")
    ada.wait(lambda: ada.is_playing)
    assert [hand_of(user) for user in (ada, bob, cleo)] == hands


def test_continue_skips_a_save_that_was_handed_over_until_it_is_opened_again(table_of, hosting, run):
    table, bob = table_of(2)
    ada, own = hosting(table), table.path
    ada.screen.show_menu()
    ada.click("Leave the game", "Hand over to P1")
    ada.wait_for("P1 is now the host")
    ada.click("Close")
    # These windows share a folder, so the heir's save is put out of the way.
    (heirs_save,) = set(paths.saves_dir().glob("*.rulz")) - {own}
    run(bob.window.shut_down())
    heirs_save.unlink()
    last_seat.forget(last_seat.recall().address)
    ada.screen.rebuild()
    assert not ada.controls("Continue")
    ada.click("Open a game")
    (tile,) = ada.front.findChildren(Tile)
    assert tile.accessibleDescription().startswith("Went on with another host")
    tile.click()
    assert "none of the moves made since" in ada.text
    ada.click("Host it again")
    ada.wait_for("If you have changed computer")
    ada.click("Close")
    ada.screen.leave()
    ada.wait(lambda: ada.controls("Continue"))


def test_closing_the_window_offers_to_hand_over_then_to_quit(table_of, hosting):
    table, bob = table_of(2)
    ada = hosting(table)
    assert not ada.window.close()
    ada.click("Hand over to P1")
    ada.wait_for("P1 is now the host")
    ada.click("Quit")
    assert (ada.window.isVisible(), bob.screen.client.can_save) == (False, True)


def test_an_heir_who_has_gone_leaves_the_table_open(table_of, hosting):
    table, bob = table_of(2)
    ada = hosting(table)
    ada.screen.show_menu()
    ada.click("Leave the game")
    bob.screen.leave()
    ada.wait(lambda: not table.client.lobby.players[1].connected)
    ada.click("Hand over to P1")
    ada.wait_for("P1 is no longer connected.")
    assert not table.is_closed


def test_a_hand_over_that_fails_leaves_the_save(table_of, hosting, monkeypatch):
    table, bob = table_of(2)
    ada, table.server.timing = hosting(table), replace(QUICK, search=0.1)
    monkeypatch.setattr(table.server, "hand_over", lambda heir: None)
    ada.screen.show_menu()
    ada.click("Leave the game", "Hand over to P1")
    ada.wait_for("Your game is saved")
    ada.click("Close", "Continue", "Host it again")
    ada.wait_for("The table is open again")
    bob.wait(lambda: bob.screen.client.connected)


@pytest.mark.parametrize("where", ["result", "lobby"])
def test_a_table_is_handed_over_between_games(table_of, hosting, where):
    table, bob, cleo = table_of(3)
    ada = hosting(table)
    for user in (ada, bob, cleo):
        user.screen.client.send(requests.Stop())
    ada.wait_for("The game stops here")
    if where == "lobby":
        ada.screen.client.send(requests.Rematch())
        bob.wait(lambda: not any(user.is_playing for user in (ada, bob, cleo)))
    bob.screen.chat.setText("Half a sent")
    ada.click("Leave") if where == "result" else ada.screen.back()
    ada.click("Hand over to P1")
    bob.wait_for("You are now the host")
    ada.wait_for("P1 is now the host")
    assert (bob.screen.client.lobby.is_host, bob.screen.chat.text()) == (True, "Half a sent")
    ada.click("Join as a guest")
    bob.wait(lambda: [each.connected for each in bob.screen.client.lobby.players] == [True] * 3)


def test_an_old_host_is_asked_once_and_may_still_take_its_seat(table_of, open_window):
    table, bob = table_of(2)
    path = table.path
    network.crash(table)
    go_on(bob)
    ada = open_window()
    ada.window.go.to_saved_table(path, False, None)
    ada.wait_for("The game has gone on without you")
    assert "P1 is now its host." in ada.text
    ada.click("Keep my own game")
    assert (ada.front, ada.screen.client.latest.game) == (ada.screen, "game")
    assert not overtaken.is_overtaken(path)
    ada.screen.show_menu()
    ada.click("Join the new host…", "Join as a guest")
    ada.wait(lambda: ada.is_playing and not ada.screen.client.can_save)
    assert ada.screen.client.latest.seats == (0,)
    assert "cards are dealt again for you." in ada.screen.banner.text
    assert (saves.read(path).header.game, overtaken.is_overtaken(path)) == ("game", True)


def test_another_certificate_is_asked_about_once_and_enter_refuses_it(table_of, monkeypatch):
    _, bob = table_of(2)
    client, accepted = bob.screen.client, []
    monkeypatch.setattr(client.link, "accept_certificate", accepted.append)
    doubt = LinkStatus(LinkState.RECONNECTING, other_certificate="a" * 64)
    client.receive(doubt)
    bob.press(Qt.Key.Key_Return)
    client.receive(doubt)
    assert (bob.front, accepted) == (bob.screen, [])
    assert "claims to be the host" in bob.screen.banner.text
    client.receive(replace(doubt, other_certificate="b" * 64))
    bob.press(Qt.Key.Key_Backtab)
    bob.press(Qt.Key.Key_Space)
    assert accepted == ["b" * 64]
    client.receive(replace(doubt, other_certificate="c" * 64))
    client.receive(LinkStatus(LinkState.CONNECTED))
    assert bob.front is bob.screen
