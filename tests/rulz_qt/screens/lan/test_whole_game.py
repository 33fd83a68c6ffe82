from PySide6.QtWidgets import QWidget

from net.storage import saves
from rulz_qt.preferences import SPEEDS, preferences
from rulz_qt.screens.parts import last_seat
from tests.support.game_rig import Rig


def take_a_step(rig):
    """Click what the screen asks for, if anything: the first answer, or else the main button."""
    screen = rig.screen
    if screen.display.busy:
        screen.animator.skip()
    elif screen.sheet is None and not screen.presenter.sent:
        if rig.question is not None and screen.bench.choices.tiles:
            rig.click(screen.bench.choices.tiles[0])
        elif screen.challenge.play is not None and rig.secondary.isVisible():
            rig.click(rig.secondary)
        elif rig.primary.isVisible() and rig.primary.isEnabled():
            rig.click(rig.primary)


def test_two_windows_play_a_game_to_its_end_and_a_rematch_starts(host_table, knock, start_game, qtbot):
    preferences.update(speed=SPEEDS[-1])
    # Ladders that cost nothing end the game within a few laps, whatever the dice.
    host = host_table(*["Tokens to climb a ladder: less"] * 3)
    guest = knock(host.address)
    start_game(host, guest)
    assert last_seat.recall().name == "Bob"
    rigs = [Rig(qtbot, user.screen) for user in (host, guest)]

    def played_out():
        for rig in rigs:
            take_a_step(rig)
        return all(rig.client.latest.over and rig.screen.sheet is not None for rig in rigs)

    qtbot.waitUntil(played_out, timeout=240_000)
    ours, theirs = (rig.client.latest for rig in rigs)
    assert ours.view == theirs.view
    assert ours.view.squares[ours.view.winner] == ours.view.settings.board.finish
    assert (last_seat.recall(), saves.unfinished()) == (None, None)
    host.click("Rematch")
    guest.wait_for(f"Tonight’s score: {ours.players[ours.view.winner].name}\N{NO-BREAK SPACE}1")
    assert guest.controls("1 win", QWidget)
    start_game(host, guest)
    assert guest.screen.client.latest.game != theirs.game
    assert guest.screen.client.latest.seats == (1,)
