import ast
import re
from collections import defaultdict

import pytest
from PySide6.QtCore import QLocale, QTranslator
from PySide6.QtWidgets import QDialogButtonBox

import catalogs
import resources
from rulz_qt import i18n

each_area = pytest.mark.parametrize("area", catalogs.areas())
each_language = pytest.mark.parametrize("language", catalogs.languages())


def messages(area, language):
    return list(catalogs.read(catalogs.path(area, language)))


def keys(found):
    return {(each.context, each.source, each.disambiguation, each.plural) for each in found}


def placeholders(text):
    return set(re.findall(r"\{[^{}]*\}", text))


def is_literal(node):
    return isinstance(node, ast.Constant) and isinstance(node.value, str)


def marking_calls(file):
    for node in ast.walk(ast.parse(file.read_bytes())):
        if isinstance(node, ast.Call) and ast.unparse(node.func) in {"translate", "QT_TRANSLATE_NOOP"}:
            yield node


def skipped_calls(file, extracted):
    """The lines whose literal text lupdate did not find."""
    known = {(each.context, each.source, each.plural) for each in extracted}
    for call in marking_calls(file):
        context, text = call.args[:2]
        if is_literal(text):
            found = is_literal(context) and (context.value, text.value, "%n" in text.value) in known
        elif isinstance(text, ast.IfExp):
            found = not (is_literal(text.body) or is_literal(text.orelse))
        else:
            found = not isinstance(text, ast.JoinedStr)
        if not found:
            yield call.lineno


@each_area
@each_language
def test_the_catalog_matches_the_source(area, language, tmp_path):
    fresh = tmp_path / "fresh.ts"
    catalogs.extract(catalogs.source_files(area), language, fresh)
    assert keys(messages(area, language)) == keys(catalogs.read(fresh)), "run packaging/run.py translate"


@each_area
def test_lupdate_skips_no_string(area, tmp_path):
    files = catalogs.source_files(area)
    catalogs.extract(files, "fr", tmp_path / "fresh.ts")
    extracted = list(catalogs.read(tmp_path / "fresh.ts"))
    skipped = [f"{file.name}:{line}" for file in files for line in skipped_calls(file, extracted)]
    assert skipped == [], "see docs/translating.md"


@pytest.mark.parametrize(
    ("call", "skipped"),
    [
        ('translate("c", "Hello {name}")', False),
        ('translate("c", "%n card(s)", "", len(hand))', False),
        ('QT_TRANSLATE_NOOP("c", "Fast")', False),
        ('translate(CONTEXT, "Hello")', True),
        ('translate("c", "Yes" if ok else "No")', True),
        ('translate("c", f"Hello {name}")', True),
        ("f\"<b>{translate('c', 'Hello')}</b>\"", True),
        ('translate("c", "%n card(s)", n=count)', True),
        ('QT_TRANSLATE_NOOP("c", "%n card(s)")', True),
    ],
)
def test_which_calls_lupdate_skips(call, skipped, tmp_path):
    source = tmp_path / "sample.py"
    source.write_text(f"text = {call}\n")
    catalogs.extract([source], "fr", tmp_path / "sample.ts")
    assert any(skipped_calls(source, catalogs.read(tmp_path / "sample.ts"))) == skipped


@each_area
@each_language
def test_every_string_is_translated_with_its_placeholders(area, language):
    found = messages(area, language)
    assert [each.source for each in found if not each.finished] == []
    changed = [
        form for each in found for form in each.forms if placeholders(form) != placeholders(each.source)
    ]
    assert changed == []


@each_area
@pytest.mark.parametrize("language", ["en", "fr"])
def test_plurals_have_both_forms_and_show_their_count(area, language):
    plurals = [each.forms for each in messages(area, language) if each.plural]
    assert [forms for forms in plurals if len(forms) != 2 or "%n" not in forms[1]] == []
    assert [form for forms in plurals for form in forms if "(s)" in form] == []


@each_language
def test_compiled_catalogs_match_their_sources(language):
    expected = {catalogs.path(area, language).stem for area in catalogs.areas() if messages(area, language)}
    for suffix in ("ts", "qm"):
        assert {file.stem for file in catalogs.CATALOGS.glob(f"*_{language}.{suffix}")} == expected
    for name in expected:
        compiled = QTranslator()
        assert compiled.load(str(catalogs.CATALOGS / f"{name}.qm"))
        for each in catalogs.read(catalogs.CATALOGS / f"{name}.ts"):
            counts = range(30) if each.plural else [-1]
            forms = {compiled.translate(each.context, each.source, each.disambiguation, n) for n in counts}
            assert forms == set(each.forms), name


@each_language
def test_areas_agree_on_the_strings_that_they_share(language):
    translations = defaultdict(set)
    for area in catalogs.areas():
        for each in messages(area, language):
            translations[each.context, each.source, each.disambiguation].add(each.forms)
    assert {key: forms for key, forms in translations.items() if len(forms) > 1} == {}


def test_languages_go_by_their_own_names():
    assert i18n.LANGUAGES.items() >= {"en": "English", "fr": "Français"}.items()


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
        ours = i18n.translate("name of this language", "English")
        return i18n.current_language(), ours, box.buttons()[0].text().lstrip("&"), QLocale().toString(1.5)

    i18n.install_language("fr")
    assert sample() == ("fr", "Français", "Annuler", "1,5")
    i18n.install_language("en")
    assert sample() == ("en", "English", "Cancel", "1.5")


def test_an_unknown_language_is_refused_and_changes_nothing(qapp):
    i18n.install_language("fr")
    with pytest.raises(ValueError, match="unknown language 'xx'"):
        i18n.install_language("xx")
    assert i18n.current_language() == "fr"


def test_a_plural_goes_from_source_to_screen(qapp, monkeypatch, tmp_path):
    sources, folder = tmp_path / "rulz_qt", tmp_path / "translations"
    (sources / "hand").mkdir(parents=True)
    (sources / "hand/view.py").write_text('text = translate("hand", "%n card(s)", "", count)\n')
    folder.mkdir()
    monkeypatch.setattr(catalogs, "SOURCES", sources)
    monkeypatch.setattr(catalogs, "CATALOGS", folder)
    monkeypatch.setattr(resources, "path", tmp_path.joinpath)
    shown = {}
    for language, forms in {"fr": ["%n carte", "%n cartes"], "en": ["%n card", "%n cards"]}.items():
        assert [each.finished for each in catalogs.update("hand", language)] == [False]
        catalog = catalogs.path("hand", language)
        text = catalog.read_text("utf-8").replace(' type="unfinished"', "")
        for form in forms:
            text = text.replace("<numerusform></", f"<numerusform>{form}</", 1)
        catalog.write_text(text, "utf-8")
        assert [each.finished for each in catalogs.update("hand", language)] == [True]
        i18n.install_language(language)
        shown[language] = [i18n.translate("hand", "%n card(s)", "", n) for n in range(3)]
    assert shown == {"fr": ["0 carte", "1 carte", "2 cartes"], "en": ["0 cards", "1 card", "2 cards"]}
