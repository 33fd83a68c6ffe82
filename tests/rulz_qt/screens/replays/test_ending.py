"""The end-of-game sheet, and the review in it."""

import re
from dataclasses import replace
from functools import partial
from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QScrollArea

from core import events, sets
from core.words.rules import rule_summary
from net.client import Client, local
from net.client.playback import Playback
from net.messages import requests
from net.messages.players import Player
from net.presenter import hindsight, review_words
from net.presenter.outline import Outline
from net.storage.saves.entries import HOST_KEY, Seat
from rulz_qt.ending.chart import DASHES, spread
from rulz_qt.ending.podium import Podium
from rulz_qt.game.screen import GameScreen
from rulz_qt.i18n import language
from rulz_qt.screens.parts import new_games
from rulz_qt.screens.replays.replay_screen import ReplayScreen
from rulz_qt.theme import theme
from tests.support.recorded import ADA, bot, recorded, watch


def summaries(record):
    """Of every rule, worked out from the positions rather than the events."""
    positions = map(record.position, range(len(record)))
    rules = {rule.serial: rule for position in positions for rule in position.state.rules}
    return [rule_summary(language(), rule.laid) for rule in rules.values()]


def review_recorded(record):
    return hindsight.review_of(partial(hindsight.recorded, record), [player.bot for player in record.players])


def reviewed(user, screen):
    user.wait(lambda: screen.sheet and screen.sheet.review.chart)
    return screen.sheet


def best_moves(user, screen):
    page = reviewed(user, screen).moves
    user.click("Best moves")
    user.wait(lambda: page.cards)
    return page


def as_a_guest(user, record, start=0, missed=range(0)):
    """A screen with no record, which hears the game from `start` on, but for the steps `missed`."""
    playback = Playback(record, start)
    client = Client(playback)
    client.receive(playback.client.latest)
    user.window.push(screen := GameScreen(user.window, client))
    for index in range(start + 1, len(record)):
        playback.step(1)
        if index not in missed:
            own = {"seats": (0,), "views": {0: record.position(playback.index).view(0)}}
            client.receive(replace(playback.client.latest, fresh=index - 1 in missed, **own))
    return screen


def test_a_continued_game_is_told_from_its_start(user, finished, saved):
    new_games.resume(user.window, saved(finished))
    sheet = reviewed(user, user.screen)
    assert [finding.headline for finding in sheet.rules.lines] == summaries(finished)
    assert len(sheet.rules.lines) > finished.settings.table_size
    assert sheet.review.chart.accessibleDescription().startswith("You start at")
    assert all(re.search("Applied|Never applied", finding.remark) for finding in sheet.rules.lines)
    assert "only part" not in sheet.facts.text()


def test_the_podium_says_which_name_is_yours(user, finished, saved):
    new_games.resume(user.window, saved(finished))
    names = reviewed(user, user.screen).findChild(Podium).accessibleName()
    assert (names.count("(you)"), "Ada (you)" in names) == (1, True)


def test_what_was_undone_is_left_out():
    record = recorded(1)
    created = [
        at for at in range(len(record)) if any(type(e) is events.RuleCreated for e in record.events(at))
    ]
    record.rewind(created[2] - 1)
    assert [each.rule.serial for each in Outline(record).rules] == [1, 2]
    assert review_recorded(record).points[-1].step == created[2] - 1


def test_the_replay_opens_from_the_ending_and_leads_back(user, finished, saved):
    new_games.resume(user.window, saved(finished))
    game = user.screen
    user.click("Watch the replay")
    assert isinstance(user.screen, ReplayScreen)
    assert user.screen.playback.index == 0
    user.press(Qt.Key.Key_Escape)
    user.click("Leave the replay")
    assert user.screen is game
    user.click("See the result")
    game.sheet.rules.lines[0].click()
    assert user.screen.display.update.view.rules_made == 1
    assert any(isinstance(event, events.RuleCreated) for event in finished.events(user.screen.playback.index))


def test_a_guest_who_saw_it_all_gets_the_same_story_and_plays_on_from_it_but_has_no_replay(user, finished):
    screen = as_a_guest(user, finished)
    sheet = reviewed(user, screen)
    assert [finding.headline for finding in sheet.rules.lines] == summaries(finished)
    expected = review_words.chart_in_words(review_recorded(finished), screen.display.roster)
    assert expected in sheet.review.chart.accessibleDescription()
    assert "only part" not in sheet.facts.text()
    assert not user.controls("Watch the replay")
    page = best_moves(user, screen)
    move = next(card.highlight.move for card in page.cards if card.highlight.move)
    assert not user.controls("Watch")
    user.controls("Play from there")[0].click()
    user.wait(lambda: user.screen.client.is_local and user.screen.presenter.ready)
    view = user.screen.presenter.view
    assert (view.squares, view.hand, view.rules) == (move.view.squares, move.view.hand, move.view.rules)
    assert "Hint" in user.screen.presenter.remark.text
    assert not move.plan[0].laid or user.screen.draft.move() == move.plan[0]


@pytest.mark.parametrize("seen", [{"start": 90}, {"missed": range(20, 90)}])
def test_a_guest_who_missed_a_part_is_told_so(user, finished, seen):
    assert "only part" in reviewed(user, as_a_guest(user, finished, **seen)).facts.text()


def test_a_game_stopped_at_once_has_an_ending_and_its_rematch_another(user):
    client = local.start(sets.standard(), [Player("Ada", 0), Player("Ben", 1)], 1)
    user.window.go.to_table(client)
    summaries = []
    for _ in range(2):
        client.send(requests.Stop())
        sheet = reviewed(user, user.screen)
        summaries.append(sheet.review.summary)
        assert "no winner" in user.text
        assert "Nobody invented a rule." in user.text
        user.click("How the game went")
        assert "No single turn changed much." in user.text
        assert not any(card.highlight.move for card in best_moves(user, user.screen).cards)
        assert "nothing clearly better" in user.text
        assert not sheet.grab().isNull()
        user.click("Rematch")
        user.wait(lambda: not (user.screen.display.update.over or user.screen.display.busy))
    assert summaries[0] is not summaries[1]


def test_the_chart_is_read_by_keyboard_and_leads_to_the_replay(user, replay):
    user.click("Review")
    chart = reviewed(user, replay).review.chart
    chart.setFocus()
    for _ in range(4):
        user.press(Qt.Key.Key_Right)
    user.press(Qt.Key.Key_Return)
    assert replay.sheet is None
    assert replay.playback.index == replay.summary.review.points[3].step
    assert replay.display.update.view.turn == 3


@pytest.mark.parametrize(
    ("language", "text_scale", "size"),
    [("en", 1.0, (1280, 720)), ("fr", 1.3, (900, 462)), ("fr", 1.3, (540, 920))],
)
def test_six_players_fit_the_window(open_window, language, text_scale, size):
    user = open_window(language)
    user.window.resize(*size)
    theme.configure(text_scale=text_scale)
    screen = watch(user.window, recorded(6, [ADA, *map(bot, range(1, 6))]))
    screen.show_review()
    sheet = reviewed(user, screen)
    for page in (sheet.result, sheet.review, sheet.moves):
        sheet.turn_to(page)
        assert user.faults() == []
        assert sheet.findChild(QScrollArea).verticalScrollBar().maximum() == 0
    assert sheet.review.chart.height() > theme.px(280)


def test_each_person_at_one_screen_has_their_own_best_moves(user):
    for seed in range(1, 20):
        record = recorded(seed, [ADA, bot(1), Seat(Player("Ben", 2), HOST_KEY)], steps=60)
        levels = [player.bot for player in record.players]
        if any(expected := hindsight.best_moves_of(partial(hindsight.recorded, record), 2, levels)):
            break
    screen = watch(user.window, record)
    screen.show_review()
    page = best_moves(user, screen)
    assert all(card.highlight.move.view.seat == 0 for card in page.cards if card.highlight.move)
    user.click("Ben")
    user.wait(lambda: page.cards)
    steps = [move.step for move in expected if move]
    assert [card.highlight.move.step for card in page.cards if card.highlight.move] == steps
    user.controls("Watch")[0].click()
    assert screen.playback.index == steps[0]


def test_no_two_lines_differ_by_colour_alone():
    assert len(set(DASHES)) == 6


@given(st.lists(st.floats(0, 200), min_size=2, max_size=6))
def test_the_pawns_at_the_lines_ends_never_overlap(wanted):
    places = spread(wanted, 32, 0, 200)
    in_order = [place for _, place in sorted(zip(wanted, places, strict=True))]
    assert in_order[0] >= 0
    assert in_order[-1] <= 200
    assert all(below - above > 31.99 for above, below in pairwise(in_order))
