from net.messages import requests
from rulz_qt.screens.replays.replay_screen import ReplayScreen


def test_a_guest_can_watch_the_replay_of_the_game_that_has_just_ended(playing):
    _, guest = playing
    for user in playing:
        user.screen.client.send(requests.Stop())
    guest.wait(lambda: guest.controls("Watch the replay"))
    guest.wait(lambda: guest.screen.sheet.review.chart)
    guest.click("Watch the replay")
    assert isinstance(guest.screen, ReplayScreen)
    assert not guest.screen.for_audience
