"""What the window says of a file, and that a file may say it back."""

import json
import re
from dataclasses import replace

import pytest
from PySide6.QtCore import Qt

from core import sets
from core.files.mistakes import Cause, Mistake
from core.levels import OFFERED_LEVELS
from core.words import names
from core.words.language import codes
from net.presenter import square_words
from net.presenter.table_facts import set_name
from rulz_qt.i18n import language, say
from rulz_qt.preference_values import setting_named
from rulz_qt.preferences import preferences, settings_file
from rulz_qt.screens.parts import file_mistakes


def typed(text):
    settings_file().parent.mkdir(parents=True, exist_ok=True)
    settings_file().write_bytes(text.encode())
    preferences.load()


def test_settings_that_cannot_be_read_are_reported_once_in_the_players_language(open_window):
    text = '{"language": "fr", "speed": "vite",\n"name": "Zoé,\n"palette": "light"}'
    typed(text)
    user = open_window(None)
    assert "Ligne 2, colonne 9\u00a0:" in user.text
    assert "«\u00a0vitesse\u00a0» ne peut pas valoir «\u00a0vite\u00a0»" in user.text
    assert str(settings_file()) in user.text
    assert (user.faults(), preferences.palette) == ([], "light")
    user.press(Qt.Key.Key_Return)
    assert (user.window.open_sheet(), settings_file().read_bytes()) == (None, text.encode())
    preferences.load()
    assert open_window().window.open_sheet() is None


def test_our_own_write_does_not_report_a_mistake_again_but_a_new_mistake_does():
    typed('{"speed": "fast"}')
    preferences.mark_reported()
    preferences.update(muted=True)
    preferences.load()
    assert (len(preferences.mistakes), preferences.has_unreported_mistakes()) == (1, False)
    typed('{"speed": "quick"}')
    assert preferences.has_unreported_mistakes()
    typed("{}")
    typed('{"speed": "fast"}')
    assert preferences.has_unreported_mistakes()


@pytest.mark.parametrize("code", codes())
def test_the_settings_file_takes_the_words_that_the_window_shows(open_window, code):
    open_window(code)
    assert all(setting_named(say(name)) == key for key, name in file_mistakes.SETTING_KEYS.items())
    shown = [("palette", say("Light"), "light"), ("palette", say("Dark"), "dark")]
    shown += [("language", language().name, code), ("language", say("Automatic"), "")]
    shown += [("bot_level", names.level_name(language(), level), level) for level in OFFERED_LEVELS]
    for key, name, value in shown:
        typed(json.dumps({key: name}))
        assert (getattr(preferences, key), preferences.mistakes) == (value, ())


@pytest.mark.parametrize("code", codes())
def test_a_square_may_be_written_as_it_is_shown(open_window, tmp_path, code):
    open_window(code)
    board, file = sets.standard().board, tmp_path / "mine.json"

    def in_a_tooltip(square):
        return square_words.describe(language(), board, square, ()).partition(":")[2]

    def in_a_sentence(square):
        return (
            in_a_tooltip(square) if square in board.ladders else names.square_name(language(), board, square)
        )

    for name in (in_a_tooltip, in_a_sentence):
        file.write_text(json.dumps({"floors": [list(map(name, ring)) for ring in board.rings]}))
        assert sets.load(file).board == board


def test_french_messages_name_french_keys(open_window):
    open_window("fr")
    details = dict.fromkeys(re.findall(r"{(\w+)", "".join(cause.value for cause in Cause)), 1)
    said = " ".join(file_mistakes.explain(Mistake(cause, **details)) for cause in Cause)
    assert not re.search("name|floors|deck|start|ladder|finish", said)
    assert {"nom", "étages", "pioche", "départ", "échelle:arrivée"} <= set(re.findall("«.(.*?).»", said))


def test_a_changed_deck_does_not_pass_for_the_standard_game(user):
    standard = sets.standard()
    assert set_name(language(), standard.without_actions()) == "Standard game"
    assert set_name(language(), replace(standard, deck=standard.deck[:9])) == "standard"
