"""The catalogs match the source, and are whole."""

import ast
import io
import re

import pytest
from babel.messages import mofile

import catalogs
from core.words import language as languages

each_catalog = pytest.mark.parametrize("code", [path.stem for path in catalogs.CATALOGS.glob("*.po")])


@pytest.fixture(scope="module")
def template():
    return catalogs.extracted(catalogs.sources())


def keys(catalog):
    return {(message.context, message.id) for message in catalog if message.id}


def forms(text):
    return list(text) if isinstance(text, tuple | list) else [text]


def placeholders(text):
    return set(re.findall(r"\{[^{}]*\}", text))


def is_literal(node):
    return isinstance(node, ast.Constant) and isinstance(node.value, str)


def skipped_calls(file, extracted):
    """The lines whose literal text Babel did not find as it is asked for."""
    known = keys(extracted)
    for call in ast.walk(ast.parse(file.read_bytes())):
        name = ast.unparse(call.func).rpartition(".")[2] if isinstance(call, ast.Call) else ""
        if name not in catalogs.KEYWORDS or not call.args:
            continue
        text, second = [*call.args, None][:2]
        if not is_literal(text):
            branches = (text.body, text.orelse) if isinstance(text, ast.IfExp) else ()
            found = not isinstance(text, ast.JoinedStr) and not any(map(is_literal, branches))
        elif name == "say" or (second is None and not call.keywords):
            found = (None, text.value) in known
        elif name == "plural":
            found = is_literal(second) and (None, (text.value, second.value)) in known
        else:
            found = is_literal(second) and (second.value, text.value) in known
        if not found:
            yield call.lineno


@each_catalog
def test_the_catalog_matches_the_source(code, template):
    assert keys(catalogs.read(code)) == keys(template), "run packaging/run.py translate"


def test_babel_skips_no_string(template):
    files = [file for file in catalogs.sources() if file.suffix == ".py"]
    skipped = [f"{file.name}:{line}" for file in files for line in skipped_calls(file, template)]
    assert skipped == [], "see docs/translating.md"


@pytest.mark.parametrize(
    ("call", "skipped"),
    [
        ('translate("Hello {name}")', False),
        ('language.say("Hello {name}", name=translate("you", "subject"))', False),
        ('plural("a card", "{n} cards", len(hand))', False),
        ('marked("Fast", "speed")', False),
        ('translate("Hello", CONTEXT)', True),
        ('translate("Hello", context="c")', True),
        ('translate("Yes" if ok else "No")', True),
        ('translate(f"Hello {name}")', True),
        ('plural("a card", CARDS, count)', True),
    ],
)
def test_which_calls_babel_skips(call, skipped, tmp_path):
    source = tmp_path / "sample.py"
    source.write_text(f"text = {call}\n")
    assert any(skipped_calls(source, catalogs.extracted([source]))) == skipped


@each_catalog
def test_every_string_is_translated_with_its_placeholders(code):
    catalog = catalogs.read(code)
    assert catalogs.untranslated(catalog) == []
    # A singular may spell out its count.
    changed = [
        form
        for message in catalog
        for form in forms(message.string)
        if message.id and placeholders(form) - {"{n}"} != placeholders(forms(message.id)[-1]) - {"{n}"}
    ]
    assert changed == []


def test_plurals_have_both_forms_and_show_their_count():
    french = [message for message in catalogs.read("fr") if message.pluralizable]
    plurals = [each for message in french for each in (message.id, message.string)]
    assert plurals
    # A signed change, or a list, shows the count too.
    counted = re.compile(r"\{(n|change|numbers|names)\}")
    assert [each for each in plurals if len(each) != 2 or not counted.search(each[1])] == []
    assert [form for each in plurals for form in each if "(s)" in form] == []


@each_catalog
def test_a_compiled_catalog_matches_its_source(code):
    compiled = io.BytesIO()
    mofile.write_mo(compiled, catalogs.read(code))
    assert languages.catalog_of(code).read_bytes() == compiled.getvalue(), "run packaging/run.py translate"


def test_each_language_has_one_catalog_and_one_grammar():
    translated = {path.stem for path in catalogs.CATALOGS.glob("*.po")}
    grammars = {path.stem for path in catalogs.GRAMMARS.glob("[a-z]*.py")}
    assert set(languages.codes()) == grammars == {languages.ENGLISH, *translated}
