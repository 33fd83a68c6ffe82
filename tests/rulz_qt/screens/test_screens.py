import pytest
from PySide6.QtCore import QLocale, Qt
from PySide6.QtWidgets import QSlider

from core.cards import Half
from core.columns import Column
from core.words.explanations import half_help
from core.words.names import half_name
from rulz_qt import i18n
from rulz_qt.i18n import language
from rulz_qt.preferences import TEXT_SCALES, preferences
from rulz_qt.screens.help.pages import pages
from rulz_qt.sound import sounds
from rulz_qt.theme import PALETTES, theme
from rulz_qt.widgets.layout import focus_stops
from tests.support.shell import tour


@pytest.mark.parametrize("language", ["en", "fr"])
@pytest.mark.parametrize(("size", "text_scale"), [((1280, 720), 1.0), ((1024, 576), TEXT_SCALES[-1])])
def test_nothing_is_cut_or_unnamed(open_window, language, size, text_scale):
    preferences.update(text_scale=text_scale)
    user = open_window(language)
    user.window.resize(*size)
    assert {stop: faults for stop in tour(user) if (faults := user.faults())} == {}


def test_tab_visits_every_control_and_comes_round(user):
    user.click("Custom game")
    stops, first, visited = focus_stops(user.front), user.window.focusWidget(), []
    for _ in stops:
        user.press(Qt.Key.Key_Tab)
        visited.append(user.window.focusWidget())
    assert len(stops) > 25
    assert (set(visited), visited[-1]) == (set(stops), first)


def test_the_keyboard_comes_back_to_the_entry_that_was_opened(user):
    user.control("Learn").setFocus()
    user.press(Qt.Key.Key_Space)
    user.press(Qt.Key.Key_Space)
    assert user.screen.accessibleName() == "Lessons"
    user.press(Qt.Key.Key_Escape)
    assert user.control("Learn").hasFocus()


def test_the_language_changes_at_once_everywhere(user):
    user.click("Settings", "Français")
    assert "Réglages" in user.text
    assert user.control("Français").hasFocus()
    user.click("Retour")
    assert user.controls("Jouer")
    assert preferences.language == "fr"


def test_the_language_follows_the_system_at_first(open_window, monkeypatch):
    monkeypatch.setattr(i18n.QLocale, "system", lambda: QLocale("fr_CA"))
    assert open_window(None).controls("Jouer")


def test_a_language_given_for_one_run_is_not_stored_and_outlasts_other_changes(open_window):
    user = open_window("fr")
    user.click("Réglages", "Clair")
    assert (i18n.language().code, preferences.language) == ("fr", "")


def test_settings_take_effect(user):
    user.click("Settings", "Light", "Largest", "Very fast", "Reduce motion", "Mute")
    user.control("Volume", QSlider).setValue(3)
    assert (theme.colours, theme.text_scale) == (PALETTES["light"], TEXT_SCALES[-1])
    assert (preferences.speed, preferences.reduced_motion) == (4, True)
    assert (sounds.volume, sounds.muted) == (30, True)


def test_help_tells_every_card_in_every_column(user):
    user.click("How to play", "Every card")
    for half in Half:
        user.click(half_name(language(), half))
        columns = [None] if half in (Half.PLUS, Half.CHEAT) else Column
        assert all(half_help(language(), half, column) in user.text for column in columns)


def test_next_page_leads_through_the_whole_help(user):
    user.click("How to play", *["Next page"] * (len(pages()) - 1))
    assert "reconstruction" in user.text
    assert not user.controls("Next page")
