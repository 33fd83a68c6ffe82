import json
import string
from dataclasses import replace

import pytest
from PySide6.QtWidgets import QComboBox

import resources
from core import sets
from core.cards import Half
from core.files.mistakes import Cause, Mistake
from core.settings import HOUSE_RULES
from rulz_qt.preferences import preferences
from rulz_qt.screens.parts import file_mistakes
from rulz_qt.widgets.fields import Stepper


@pytest.fixture
def user(user):
    user.click("Custom game")
    return user


def started(user):
    user.click("Start the game")
    return user.screen.client.latest


def test_the_game_has_the_seats_that_were_set(user):
    user.type("Name of player 1", "  Zoé  ")
    user.click("Remove player 2", "Add a person", "Pawn: Cat. Change it", "Frog")
    user.select("Who plays seat 2", "Bot: Easy")
    update = started(user)
    assert [(each.name, each.pawn, each.bot) for each in update.players] == [
        ("Zoé", 3, None),
        ("", 2, "easy"),
        ("", 0, "greedy"),
        ("", 1, None),
    ]
    assert (preferences.name, preferences.pawn) == ("Zoé", 3)


def test_players_choose_among_three_levels(user):
    menu = user.control("Who plays seat 2", QComboBox)
    assert list(map(menu.itemText, range(menu.count()))) == [
        "Person",
        "Bot: Easy",
        "Bot: Normal",
        "Bot: Expert",
    ]


def test_there_are_two_to_six_seats(user):
    user.click("Add a bot", "Add a bot")
    assert not user.control("Add a person").isEnabled()
    user.click(*["Remove player 1"] * 4)
    assert not user.control("Remove player 1").isEnabled()
    assert len(started(user).players) == 2


def test_house_rules_reach_the_game(user):
    user.select("Board and deck", "Short game")
    user.click(*["Cards dealt at the start: more"] * 7, *["Most cards in a hand: less"] * 2)
    user.click("Tokens to climb a ladder: less", "Action cards")
    settings = started(user).view.settings
    assert (settings.hand_size, settings.starting_hand, settings.ladder_price) == (3, 3, 2)
    assert settings.board == sets.named("short").board
    assert not any(Half.ACTION in card for card in settings.deck)


def test_every_house_rule_can_be_changed(user):
    for stepper in user.screen.findChildren(Stepper):
        user.click(f"{stepper.accessibleName()}: more")
    settings, usual = started(user).view.settings, sets.standard()
    assert [name for name in HOUSE_RULES if getattr(settings, name) != getattr(usual, name) + 1] == []


def test_reset_gives_back_the_rulebook(user):
    user.click("Most rules on the table: more", "Action cards", "Reset")
    assert started(user).view.settings == replace(sets.standard(), discreet=True)


def test_a_set_with_a_mistake_can_be_mended_and_read_again(user, tmp_path):
    file = tmp_path / "box.json"
    mine = {**json.loads(resources.path("sets", "short.json").read_bytes()), "name": "Ma boîte"}
    file.write_text(json.dumps({**mine, "deck": {"red/seven": 2}}))
    user.click("From a file…")
    user.pick_file(file)
    assert "Line 1: “seven” is not half of any card." in user.text
    file.write_text(json.dumps({**mine, "deck": {"red/3": 2}}))
    user.click("Read it again", "Preview")
    assert user.text.splitlines()[0] == "Ma boîte"
    assert "2 floors, 32 squares, 2 cards" in user.text
    user.click("Close")
    assert started(user).view.settings.set_name == "Ma boîte"


def test_every_mistake_is_said_in_french_with_all_its_details(open_window):
    errors = {}
    for cause in Cause:
        names = [name for _, name, _, _ in string.Formatter().parse(cause.value) if name]
        errors[cause] = Mistake(cause, **{name: 101 + n for n, name in enumerate(names)})
    english = {cause: file_mistakes.explain(error) for cause, error in errors.items()}
    open_window("fr")
    for cause, error in errors.items():
        french = file_mistakes.explain(error)
        assert french != english[cause]
        assert all(str(detail) in french for detail in error.details.values())


def test_a_set_with_a_wide_name_leaves_room_for_the_house_rules(user, tmp_path):
    (path := tmp_path / "wide.json").write_text(f'{{"name": "{"W" * 40}", "deck": {{"red/3": 30}}}}')
    user.click("From a file…")
    user.pick_file(path)
    user.wait_for("30 cards")
    assert [fault for fault in user.faults() if "Board and deck" not in fault] == []


def test_open_hands_are_offered_to_people_who_share_the_screen(user):
    assert not user.controls("Open hands")
    user.click("Add a person", "Open hands", "Start the game")
    assert user.screen.client.latest.open_hands
