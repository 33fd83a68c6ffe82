"""What each window says of the others during a game."""

from core import moves
from net.messages import requests
from net.presenter.offer import Status


def test_the_host_is_told_who_is_away_until_a_bot_stands_in(playing, run):
    host, guest = playing
    host.screen.table_requested.emit()
    host.click("Wait for absent players", "Done")
    host.wait(lambda: host.screen.client.lobby.options.waits_for_absent)
    run(guest.window.shut_down())
    host.wait(lambda: host.screen.banner.text.startswith("Left the table: Bob."))
    host.screen.plates.plates[1].click()
    host.click("Let a bot play for now")
    host.wait(lambda: not host.screen.banner.text)


def test_a_host_who_leaves_is_warned_and_the_guests_are_told(playing):
    host, guest = playing
    host.screen.show_menu()
    assert "if you leave, the others can wait for you or go on" in host.text
    host.click("Leave the game", "Leave")
    guest.wait(lambda: guest.screen.banner.text.startswith("The host has left."))


def test_wishes_to_stop_and_to_play_again_reach_the_other_end(playing):
    host, guest = playing
    host.screen.client.send(requests.Stop())
    guest.wait_for("Ada would like to stop here.")
    host.wait(lambda: host.screen.display.update.wishes and not host.screen.display.busy)
    guest.click("Play on")
    host.wait(lambda: "the game goes on" in host.screen.presenter.remark.text)
    for user in playing:
        user.screen.client.send(requests.Stop())
    guest.wait(lambda: guest.controls("Rematch"))
    guest.click("Rematch")
    host.wait(lambda: host.controls("Rematch (1 waiting)"))
    host.click("Rematch (1 waiting)")
    guest.wait_for("Waiting for the host to start the game.")


def test_a_move_or_a_message_that_cannot_reach_the_host_says_so_and_is_kept(playing):
    host, guest = playing
    host.screen.leave()
    screen = guest.screen
    guest.wait(lambda: screen.banner.text.startswith("The host has left.") and not screen.display.busy)

    screen.presenter.play(moves.ROLL)
    assert (screen.presenter.sent, screen.presenter.remark.text) == (None, screen.banner.text)

    screen.presenter.set_remark(Status())
    screen.chat.setText("Are you there?")
    screen.chat.returnPressed.emit()
    assert (screen.chat.text(), screen.presenter.remark.text) == ("Are you there?", screen.banner.text)


def test_nobody_is_left_waiting_for_a_rematch_once_the_host_has_gone(playing):
    host, guest = playing
    for user in playing:
        user.screen.client.send(requests.Stop())
    guest.wait(lambda: guest.controls("Rematch"))
    host.screen.leave()
    guest.wait(lambda: guest.screen.banner.text.startswith("The host has left"))
    guest.click("Rematch")
    assert guest.screen.presenter.remark.text.startswith("The host has left")
