"""Challenges on the bench, by mouse and by keyboard. The page's clock is the test's."""

from dataclasses import replace

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QAccessible, QKeyEvent
from PySide6.QtWidgets import QApplication

from core.actions import challenge
from core.challenges import CHALLENGES, COLOURS, NEEDLE, SUM, Outcome
from net.messages.events import ChallengePlayed
from net.presenter.goes import GOES
from rulz_qt.challenges.page import PLAYS
from rulz_qt.i18n import language
from rulz_qt.preferences import preferences

Key = Qt.Key
AZERTY = "à&é\"'(-è_ç"


class Go:
    """A person who has just been set a challenge."""

    def __init__(self, game, name, difficulty=2, *, then="action", people=1):
        rules, self.ms, self.played = [f"IF draw THEN {then} ELSE 1<"], 0, []
        actions = [challenge(name, difficulty)]
        self.rig = rig = game([{}, {}], rules, deck=["red/3"], people=people, actions=actions)
        self.page = rig.screen.challenge
        self.page.clock = lambda: self.ms
        rig.client.subscribe(self._hear)
        if people > 1:
            rig.press("Ada: show my hand")
        rig.press("Draw a card")
        rig.press("Apply rule 1")
        self.task = rig.client.latest.trial.task

    def _hear(self, notice):
        self.played += [
            event for event in getattr(notice, "events", ()) if isinstance(event, ChallengePlayed)
        ]

    def wait(self, ms):
        self.ms += ms
        self.rig.qtbot.wait(30)

    def type(self, text):
        for character in text:
            press = QKeyEvent(
                QEvent.Type.KeyPress, Key.Key_unknown, Qt.KeyboardModifier.NoModifier, character
            )
            QApplication.sendEvent(QApplication.focusWidget(), press)

    def click(self, label):
        self.rig.click(next(key for key in self.page.pad if key.accessibleName() == label))

    def outcome(self, count=1):
        self.rig.qtbot.waitUntil(lambda: len(self.played) >= count)
        self.rig.wait()
        return self.played[count - 1].outcome


def test_every_challenge_can_be_played():
    assert PLAYS.keys() == GOES.keys() == CHALLENGES.keys()


@pytest.mark.parametrize("how", ["space", "page", "button"])
@pytest.mark.parametrize(("late", "outcome"), [(0, Outcome.WON), (200, Outcome.LOST)])
def test_the_needle_is_timed_from_the_ready_press(game, how, late, outcome):
    go = Go(game, "needle")
    go.wait(60_000)
    go.rig.key(Key.Key_Return)
    go.wait(NEEDLE.passes_ms(go.task, go.task.given[0]) + late)
    if how == "space":
        go.rig.key(Key.Key_Space)
    else:
        go.rig.click(go.page if how == "page" else go.rig.primary)
    assert go.outcome() is outcome
    assert go.rig.at() == ("1:0" if outcome is Outcome.WON else "1:27")
    assert go.rig.primary.hasFocus()


def test_with_reduced_motion_the_needle_is_a_count_of_beats_and_nothing_slides(game):
    preferences.reduced_motion = True
    go = Go(game, "needle", 3)
    go.rig.press("Ready!")
    first, second, third = go.page.play.go.beats()
    still = go.page.grab().toImage()
    go.wait(200)
    assert go.page.grab().toImage() == still
    go.wait(third + second - first - 200)
    go.rig.key(Key.Key_Space)
    assert go.outcome() is Outcome.WON


@pytest.mark.parametrize("digits", ["0123456789", AZERTY])
def test_a_sum_is_typed_on_either_keyboard_and_can_be_corrected(game, digits):
    go = Go(game, "sum")
    go.rig.key(Key.Key_Space)
    go.type(digits[0])
    go.rig.key(Key.Key_Backspace)
    go.type(digits[int(digit)] for digit in str(SUM.result(go.task)))
    assert go.outcome() is Outcome.WON
    assert any("You find that" in line for line in go.rig.screen.log.lines())


def test_time_runs_out_by_itself(game):
    go = Go(game, "sum")
    go.rig.press("Ready!")
    go.wait(SUM.limit_ms(go.task) + 1)
    assert go.outcome() is Outcome.LOST
    assert "You run out of time." in go.rig.screen.log.lines()


def test_the_colours_cannot_be_copied_while_they_show(game):
    go = Go(game, "colours")
    go.rig.press("Ready!")
    go.type(str(index + 1) for index in go.task.given)
    assert go.page.play.go.entered == []
    go.wait(COLOURS.showing_ms(go.task))
    go.rig.qtbot.waitUntil(go.page.pad[0].isEnabled)
    names = [QAccessible.queryAccessibleInterface(key).text(QAccessible.Text.Name) for key in go.page.pad]
    assert names == ["Red", "Orange", "Yellow", "Green", "Blue", "Purple"]
    for name in go.page.play.go.spoken(language()).split(", "):
        go.click(name)
    assert go.outcome() is Outcome.WON


def test_a_called_face_can_be_taken_back(game):
    go = Go(game, "die", 2)
    go.rig.press("Ready!")
    for face in "14462":
        go.click(face)
    go.outcome()
    assert go.played[0].answer.values == (1, 6, 2)


@pytest.mark.parametrize("key", [Key.Key_Return, Key.Key_Space])
@pytest.mark.parametrize(("name", "picks"), [("die", 3), ("duel", 1)])
def test_the_gold_buttons_keys_pick_for_the_player(game, name, picks, key):
    go = Go(game, name)
    go.rig.press("Ready!")
    assert (go.page.hasFocus(), go.rig.primary.label) == (True, "Pick for me")
    go.rig.key(key)
    go.outcome()
    assert len(go.played[0].answer.values) == picks


def test_enter_does_not_end_a_half_typed_sum(game):
    go = Go(game, "sum")
    go.rig.press("Ready!")
    first, *rest = str(SUM.result(go.task))
    go.type(first)
    go.rig.key(Key.Key_Return)
    go.type(rest)
    assert go.outcome() is Outcome.WON


def test_two_people_at_one_screen_throw_in_turn(game):
    go = Go(game, "duel", people=2)
    go.rig.press("Ada: ready!")
    go.click("Paper")
    assert (go.page.status.text, go.page.pad) == ("Ben picks in secret: look away!", [])
    assert go.rig.screen.draft.pieces == []
    go.rig.press("Ben: ready!")
    go.type("1")
    assert go.outcome() is Outcome.WON
    assert "Ada plays paper, and Ben plays rock." in go.rig.screen.log.lines()


def test_x2_counts_its_goes_and_giving_up_ends_them(game):
    go = Go(game, "sum", then="action x2")
    go.rig.press("Ready!")
    go.type(str(SUM.result(go.task)))
    go.outcome()
    assert go.page.accessibleName() == "Your challenge: Quick sum (2 of 2)"
    assert "ELSE" in go.page.accessibleDescription()
    go.rig.press("Ready!")
    go.rig.click(go.rig.secondary)
    assert (go.outcome(2), go.rig.at()) == (Outcome.LOST, "1:27")


def test_the_others_see_who_is_trying_what(game):
    go = Go(game, "colours", people=2)
    update = go.rig.client.latest
    as_ben = replace(update, seats=(1,), views={1: update.views[1]}, fresh=True)
    for started, words in [((), "Getting ready: Ada"), ((0,), "Playing now: Ada")]:
        go.rig.client.receive(replace(as_ben, trial=replace(update.trial, started=started)))
        assert (go.page.card.title, go.page.status.text) == ("Challenge for Ada: Colours", words)
        assert (go.page.isVisible(), go.rig.primary.label) == (True, "Waiting for Ada…")


def test_undo_ends_a_go(game):
    go = Go(game, "sum")
    go.rig.press("Ready!")
    go.rig.click(go.rig.screen.controls.undo)
    go.rig.qtbot.waitUntil(lambda: go.page.play is None)
    go.rig.wait()
    go.rig.press("Apply rule 1")
    assert (go.rig.primary.label, go.rig.client.latest.trial.task) == ("Ready!", go.task)


def test_a_bots_go_does_not_interrupt_someone_who_is_writing_an_action(game):
    players, rules = [{"hand": ["action/red"]}, {}], ["IF roll THEN action"]
    rig = game(players, rules, dice=[1], moves=["roll", "apply 1", "done"], actions=[challenge("sum", 1)])
    bench, pages = rig.screen.bench, set()
    rig.screen.set_paused(True)
    rig.click(rig.primary)
    rig.qtbot.waitUntil(lambda: rig.screen.display.update.view.active == 1)
    rig.lay("action/red", "THEN")
    rig.screen.offer_view.refreshed.connect(lambda: pages.add(bench.page))
    rig.screen.set_paused(False)
    rig.wait()
    assert any("quick sum" in line for line in rig.screen.log.lines())
    assert (pages, bench.action.field.hasFocus()) == ({bench.action}, True)


@pytest.mark.parametrize("name", CHALLENGES)
def test_a_bots_go_is_shown_with_its_outcome_last(game, name):
    rig = game(
        [{}, {}],
        ["IF roll THEN action"],
        dice=[1],
        moves=["roll", "apply 1", "done"],
        actions=[challenge(name, 1)],
    )
    page, titles = rig.screen.challenge, []

    def look():
        if page.isVisible() and not rig.client.latest.trial and page.card.title not in titles:
            titles.append(page.card.title)
            page.grab()

    rig.screen.offer_view.refreshed.connect(look)
    rig.press("End my turn")
    rig.get_through_challenges()
    assert "Owl" in titles[0]
    endings = (
        ("You win the duel!", "You lose the duel.")
        if name == "duel"
        else ("Challenge won!", "Challenge lost!")
    )
    assert titles[1:] in [[ending] for ending in endings]
