"""Watching a record on the game screen."""

from collections import Counter
from dataclasses import replace

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QAccessible
from PySide6.QtTest import QTest

from core import events
from core.codec import lines
from core.words.names import card_name
from net.client.playback import Playback
from net.messages.players import Player
from net.presenter.outline import Landmark, Outline
from net.storage import saves
from net.storage.saves.entries import Seat
from rulz_qt.ending.sheet import Ending
from rulz_qt.i18n import install_language, language
from rulz_qt.screens.replays.replay_screen import ReplayScreen
from rulz_qt.widgets.layout import focus_stops
from tests.support.recorded import ADA, bot, recorded, watch

Key = Qt.Key
GUEST = Seat(Player("Gus", 1), "a guest's digest")


def steps_with(record, kind):
    return [at for at in range(len(record)) if any(isinstance(event, kind) for event in record.events(at))]


def assert_shows(user, screen, index):
    user.wait(lambda: not screen.display.busy)
    state = screen.playback.record.position(index).state
    assert screen.playback.index == screen.timeline.scrubber.value() == index
    assert screen.board.squares == tuple(state.squares)
    assert tuple(row.rule for row in screen.table.rows) == state.rules
    assert [plate.standing.tokens for plate in screen.plates.plates] == state.tokens
    assert [tuple(hand.cards) for hand in screen.hands.hands] == state.hands


def in_mid_game(seats):
    """An unfinished game, cut where everybody holds a card."""
    whole = recorded(2, seats)
    cut = next(at for at in range(20, len(whole)) if all(whole.position(at).state.hands))
    return recorded(2, seats, steps=cut + 1)


def test_any_position_is_shown_whole_with_every_hand(user, replay, finished):
    for index in (len(finished) - 1, 0, 65, 64, 63, *range(7, len(finished), 23)):
        replay.timeline.seek(index)
        assert_shows(user, replay, index)
        assert replay.hands.isVisible()
        assert replay.sheet is None


def test_the_arrows_step_both_ways_and_stop_at_the_ends(user, replay, finished):
    user.press(Key.Key_Left)
    assert_shows(user, replay, 0)
    for key, index in ((Key.Key_Right, 1), (Key.Key_Right, 2), (Key.Key_Left, 1)):
        user.press(key)
        assert_shows(user, replay, index)
    user.press(Key.Key_End)
    user.press(Key.Key_Right)
    assert_shows(user, replay, len(finished) - 1)
    user.press(Key.Key_Home)
    assert_shows(user, replay, 0)


@pytest.mark.parametrize(
    ("kind", "forward", "back"),
    [(events.RuleCreated, Key.Key_PageDown, Key.Key_PageUp), (events.Climbed, Key.Key_Up, Key.Key_Down)],
)
def test_jumps_visit_every_new_rule_and_every_climb(user, replay, finished, kind, forward, back):
    stops = steps_with(finished, kind)
    for key, expected in ((forward, [*stops, stops[-1]]), (back, stops[-2::-1])):
        for index in expected:
            user.press(key)
            assert replay.playback.index == index


def test_nothing_invites_the_watcher_to_play(user, replay):
    assert replay.table.invitation[0] == "No rule yet"
    user.press(Key.Key_Escape)
    assert not user.controls("Back to the game")
    user.click("Back to the replay")
    assert replay.sheet is None


def test_shift_moves_by_rounds(user, replay):
    for key, expected in ((Key.Key_Right, 2), (Key.Key_Right, 3), (Key.Key_Left, 2)):
        QTest.keyClick(user.window.focusWidget(), key, Qt.KeyboardModifier.ShiftModifier)
        assert replay.display.update.view.round == expected


def test_the_keys_work_from_the_buttons_too(user, replay, finished):
    replay.timeline.review.setFocus()
    user.press(Key.Key_End)
    user.press(Key.Key_Left)
    assert replay.playback.index == len(finished) - 2


def test_the_pointer_scrubs_and_snaps_to_a_marker(user, replay, finished):
    scrubber, left = replay.timeline.scrubber, Qt.MouseButton.LeftButton
    middle = scrubber.height() // 2
    QTest.mousePress(scrubber, left, pos=QPoint(round(scrubber.x_of(30)), middle))
    assert replay.playback.index == 30
    QTest.mouseMove(scrubber, QPoint(round(scrubber.x_of(90)), middle))
    assert_shows(user, replay, 90)
    QTest.mouseMove(scrubber, QPoint(5000, middle))
    QTest.mouseRelease(scrubber, left)
    assert replay.playback.index == len(finished) - 1
    mark = Outline(finished).of(Landmark.RULE)[0]
    QTest.mouseClick(scrubber, left, pos=scrubber.centre_of(mark).toPoint() - QPoint(6, 0))
    assert replay.playback.index == mark.step


def test_a_screen_reader_can_move_the_timeline(user, replay):
    QAccessible.queryAccessibleInterface(replay.timeline.scrubber).valueInterface().setCurrentValue(40)
    assert_shows(user, replay, 40)
    assert all(stop.accessibleName() for stop in focus_stops(replay))


def test_playing_runs_to_the_end_and_opens_the_review(user, replay, finished):
    replay.timeline.seek(len(finished) - 25)
    user.press(Key.Key_Space)
    user.wait(lambda: replay.sheet)
    assert isinstance(replay.sheet, Ending)
    assert not replay.playback.playing
    assert_shows(user, replay, len(finished) - 1)


def test_the_playback_waits_for_the_screen_and_for_play(loop, qtbot, finished):
    playback = Playback(finished)

    def index_after(*actions):
        for action in actions:
            action()
        qtbot.wait(5)
        qtbot.wait(5)
        return playback.index

    def shown():
        playback.client.shown(playback.client.latest.number)

    assert index_after(shown) == 0
    assert index_after(playback.play) == 1
    assert index_after() == 1
    assert index_after(shown) == 2
    assert index_after(playback.pause, shown) == 2


def test_the_menu_pauses_and_leads_out(user, replay):
    user.press(Key.Key_Space)
    user.press(Key.Key_Escape)
    assert not replay.playback.playing
    user.click("Leave the replay")
    assert len(user.window.screens) == 1


def test_a_change_of_language_keeps_the_position(user, replay):
    replay.timeline.seek(50)
    install_language("fr")
    user.settle()
    assert replay.timeline.review.label == "Bilan"
    assert "Renard" in replay.hands.hands[2].accessibleName()
    assert_shows(user, replay, 50)


def test_a_hand_can_be_read_in_full(user, replay, finished):
    index = next(at for at in range(len(finished)) if len(finished.position(at).state.hands[1]) > 1)
    replay.timeline.seek(index)
    replay.hands.hands[1].click()
    assert all(card_name(language(), card) in user.text for card in finished.position(index).state.hands[1])


def test_an_unfinished_game_hides_the_cards_of_bots_and_guests(user):
    record = in_mid_game([ADA, GUEST, bot(2)])
    screen, drawn = watch(user.window, record), []
    screen.client.subscribe(lambda update: drawn.extend(update.events))
    while screen.playback.index < screen.playback.last:
        screen.timeline.step(1)
    screen.timeline.seek(screen.playback.last)
    hands = record.position(-1).state.hands
    shown = [tuple(hand.cards) for hand in screen.hands.hands]
    assert shown == [hands[0], (None,) * len(hands[1]), (None,) * len(hands[2])]
    faces = {(event.seat, event.card is not None) for event in drawn if isinstance(event, events.Drew)}
    assert faces == {(0, True), (1, False), (2, False)}
    user.click("Review")
    assert "The game so far" in user.text


def test_a_damaged_step_is_reported_and_the_rest_can_be_watched(user, finished, saved):
    path = saved(finished)
    content = path.read_bytes().splitlines(keepends=True)
    step = lines.from_line(content[3 + 10])
    content[3 + 10] = lines.to_line({**step, "state": {"squares": [9999] * 4}, "events": [{"type": "?"}]})
    path.write_bytes(b"".join(content))
    screen = watch(user.window, saves.read(path), 9)
    user.press(Key.Key_Right)
    assert "damaged" in screen.banner.text
    assert_shows(user, screen, 9)
    screen.timeline.seek(70)
    assert not screen.banner.text
    assert_shows(user, screen, 70)
    user.click("Review")
    user.wait_for("could not be reviewed")


def test_play_on_starts_a_saved_solo_game_in_the_chosen_seat(user, replay, finished):
    replay.timeline.seek(70)
    user.click("Play on from here")
    user.click(next(name for name in ("Bot Fox", "Bot Fox (playing now)") if user.controls(name)))
    assert not isinstance(user.screen, ReplayScreen)
    assert len(user.window.screens) == 2
    (game,) = saves.list_saves()
    assert [player.bot is None for player in game.players] == [False, False, True, False]
    start, original = saves.read(game.path).position(0).state, finished.position(70).state
    assert replace(start, settings=original.settings) == original


def test_nothing_can_be_played_from_a_won_position(user, replay):
    user.press(Key.Key_End)
    assert not replay.timeline.play_on.isEnabled()
    user.press(Key.Key_Left)
    assert replay.timeline.play_on.isEnabled()


def test_playing_on_from_an_unfinished_game_gives_no_secret_away(user):
    record = in_mid_game([ADA, GUEST, bot(2)])
    watch(user.window, record, len(record) - 1)
    user.click("Play on from here")
    user.click(next(name for name in ("Gus", "Gus (playing now)") if user.controls(name)))
    start, original = user.screen.client.record.position(0).state, record.position(-1).state

    def hidden(state):
        return [*state.hands[1], *state.hands[2], *state.deck]

    assert start.hands[0] == original.hands[0]
    assert list(map(len, start.hands)) == list(map(len, original.hands))
    assert Counter(hidden(start)) == Counter(hidden(original))
    assert hidden(start) != hidden(original)
