import pytest
from PySide6.QtCore import QLocale
from PySide6.QtWidgets import QDialogButtonBox

from core.words.language import marked
from rulz_qt import i18n


@pytest.mark.parametrize(
    ("preferred", "language"),
    [(["fr-CA", "en"], "fr"), (["en-GB", "fr"], "en"), (["tlh", "fr-FR"], "fr"), (["C"], "en")],
)
def test_the_system_language_is_the_first_that_we_speak(monkeypatch, preferred, language):
    class System:
        def uiLanguages(self):
            return preferred

    monkeypatch.setattr(QLocale, "system", System)
    assert i18n.system_language() == language


def test_switching_language_reaches_our_strings_qts_own_and_numbers(qtbot):
    def sample():
        box = QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel)
        qtbot.addWidget(box)
        ours = i18n.say(marked("English", "name of this language"))
        return i18n.language().code, ours, box.buttons()[0].text().lstrip("&"), QLocale().toString(1.5)

    i18n.install_language("fr")
    assert sample() == ("fr", "Français", "Annuler", "1,5")
    i18n.install_language("en")
    assert sample() == ("en", "English", "Cancel", "1.5")


def test_an_unknown_language_is_refused_and_changes_nothing(qapp):
    i18n.install_language("fr")
    with pytest.raises(ValueError, match="unknown language 'xx'"):
        i18n.install_language("xx")
    assert i18n.language().code == "fr"
