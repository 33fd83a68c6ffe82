"""The chat, the reactions and the clock on a roll, and the editor of the Actions that use them."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from core.actions import challenge, reaction, slow, word

TRAP = ["IF action THEN 2>"]
HAND = [{"hand": ["action/red", "blue/3"]}, {}]


def test_a_solo_game_has_a_chat_only_while_a_rule_listens(game):
    assert not game([{}, {}], TRAP).screen.chat.isVisible()
    rig = game([{}, {}], TRAP, actions=[word("Été")])
    assert not rig.row(1).marks.claimable
    rig.click(rig.screen.chat)
    QTest.keyClicks(rig.screen.chat, "bel ETE !")
    rig.key(Qt.Key.Key_Return)
    rig.qtbot.waitUntil(lambda: rig.at() == "1:2")
    rig.wait()
    assert "Spotted: you write “Été” in the chat." in rig.screen.log.lines()


def test_on_a_shared_screen_a_reaction_is_the_awaited_players(game):
    rig = game([{}, {}], TRAP, dice=[1], moves=["roll", "end"], people=2, actions=[reaction("cry")])
    items = len(rig.screen.board.scene().items())
    rig.click(rig.screen.reactions.buttons["cry"])
    rig.qtbot.waitUntil(lambda: len(rig.screen.board.scene().items()) > items)
    rig.qtbot.waitUntil(lambda: rig.at(1) == "1:2")
    assert "Ben reacts: “Sob”" in rig.screen.log.lines()


def test_the_clock_on_a_roll_stops_for_a_menu(game):
    rig = game([{}, {}], TRAP, actions=[slow(120)])
    clock, now = rig.screen.presenter.roll_clock, [rig.screen.presenter.roll_clock.clock()]
    clock.clock = lambda: now[0]

    def take(seconds):
        now[0] += seconds * 1000
        rig.screen.offer_view.refresh()
        rig.wait()

    take(30)
    rig.key(Qt.Key.Key_Escape)
    take(600)
    rig.key(Qt.Key.Key_Escape)
    take(30)
    assert rig.at() == "1:0"
    take(61)
    rig.qtbot.waitUntil(lambda: rig.at() == "1:2")


def test_a_player_who_does_nothing_is_caught_without_a_press(game):
    rig = game([{}, {}], TRAP, actions=[slow(3)])
    rig.qtbot.waitUntil(lambda: rig.at() == "1:2", timeout=60_000)


@pytest.mark.parametrize(
    ("column", "kinds"),
    [
        ("IF", "text word reaction slow"),
        ("ELSE", "text challenge"),
        ("UNLESS", "text challenge word reaction slow"),
    ],
)
def test_the_editor_offers_what_suits_the_column(game, column, kinds):
    rig = game(HAND)
    rig.lay("action/red", column)
    assert [kind for kind, tab in rig.screen.bench.action.tabs.items() if tab.isVisible()] == kinds.split()


def test_each_kind_of_action_is_chosen_and_found_again(game):
    rig = game(HAND)
    page = rig.screen.bench.action
    forms = page.forms
    choices = {
        challenge("duel", 3): [
            forms["challenge"].buttons["name"]["duel"],
            forms["challenge"].buttons["difficulty"][3],
        ],
        reaction("gasp"): [forms["reaction"].buttons["name"]["gasp"]],
        slow(20): [forms["slow"].buttons["seconds"][20]],
        word("sorry"): [],
    }
    rig.lay("action/red", "UNLESS")
    for action, buttons in choices.items():
        for button in (page.tabs[action.kind], *buttons):
            rig.click(button)
        if not buttons:
            QTest.keyClicks(page.focusWidget(), " sorry ")
        rig.press("Keep this Action")
        assert rig.screen.draft.added()[0].action == action
        rig.click(rig.card("action/red").edit_button)
        assert page.action() == action


def test_an_action_that_no_longer_suits_its_column_is_asked_for_again(game):
    rig = game(HAND)
    bench = rig.screen.bench
    rig.lay("action/red", "THEN")
    rig.click(bench.action.tabs["challenge"])
    rig.press("Keep this Action")
    rig.lay("action/red", "UNLESS")
    assert bench.page is bench.draft
    rig.lay("action/red", "IF")
    assert (bench.page, bench.action.action()) == (bench.action, None)
    assert "does not suit" in bench.action.accessibleDescription()
    rig.press("Cancel")
    assert rig.screen.draft.empty
