import pytest

from core.words import grammar
from core.words.language import Form, codes, load, marked

ENGLISH, FRENCH = load("en"), load("fr")


def test_languages_go_by_their_own_names():
    assert {code: load(code).name for code in codes()}.items() >= {"en": "English", "fr": "Français"}.items()


def test_each_language_counts_in_its_own_way():
    shown = {
        language.code: [language.plural("{n} card", "{n} cards", count) for count in range(3)]
        for language in (FRENCH, ENGLISH)
    }
    assert shown == {"fr": ["0 carte", "1 carte", "2 cartes"], "en": ["0 cards", "1 card", "2 cards"]}
    assert grammar.squares(FRENCH, 2**70) == f"{2**70} cases"


def test_a_context_picks_the_translation_and_never_shows():
    assert (FRENCH.translate("Draw"), FRENCH.translate("Draw", "half name")) == ("Piocher", "Pioche")
    assert [each.translate(marked("Draw", "half name")) for each in (ENGLISH, FRENCH)] == ["Draw", "Pioche"]
    assert FRENCH.translate("Not in the catalog", "nowhere") == "Not in the catalog"


def test_no_text_is_no_text():
    # gettext keeps its header under the empty text.
    assert FRENCH.translate("") == ""


def test_a_value_is_never_read_as_a_template():
    assert ENGLISH.fill("[says|say] {words}", Form.YOU, words="[a|b] {words}") == "say [a|b] {words}"


def test_only_french_elides():
    said = [each.fill("de {name}", name="Émile") for each in (FRENCH, ENGLISH)]
    assert said == ["d’Émile", "de Émile"]


@pytest.mark.parametrize(
    ("rank", "english", "french"), [(4, "4th", "4e"), (32, "32nd", "32e"), (512, "512th", "512e")]
)
def test_ordinals(rank, english, french):
    assert (grammar.ordinal(ENGLISH, rank), grammar.ordinal(FRENCH, rank)) == (english, french)
