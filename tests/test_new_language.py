"""A language is added as docs/translating.md says, in a copy of the project, and nothing else is touched.

It is English, stretched by a third and marked: whatever shows with no mark has missed the catalog.
"""

import json
import re
import shutil
import subprocess
import sys

import pytest
from babel.messages import pofile

from core.words.language import load
from tests.support.paths import ROOT
from tests.support.samples import MARK

CODE = "eo"
GRAMMAR = """
def elided(before: str, word: str) -> str:
    return before.replace("to ", "t’") if word.startswith("É") else before
"""


def stretched(text):
    """Placeholders and the forms of verbs keep their brackets."""
    pieces = re.split(r"(\{[^{}]*\})", text)
    pieces[::2] = [re.sub("[aeiou]", rf"\g<0>{MARK}", each) for each in pieces[::2]]
    return "".join(pieces) + (
        MARK if re.search("[A-Za-z]", "".join(pieces[::2])) and MARK not in "".join(pieces) else ""
    )


def run(project, *arguments, expect=0):
    done = subprocess.run([sys.executable, *arguments], cwd=project, capture_output=True, text=True)
    assert done.returncode == expect, done.stdout + done.stderr
    return done.stdout


def files_of(project):
    files = (file for file in project.rglob("*") if file.is_file() and "__pycache__" not in file.parts)
    return {file.relative_to(project).as_posix(): file.read_bytes() for file in files}


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    project = tmp_path_factory.mktemp("project")
    for name in ("core", "net", "packaging", "resources", "rulz_qt", "tests"):
        shutil.copytree(ROOT / name, project / name, ignore=shutil.ignore_patterns("__pycache__"))
    shutil.copy(ROOT / "pyproject.toml", project)
    before = files_of(project)
    assert f"{CODE}.po: 'Roll the die'" in run(project, "packaging/catalogs.py", "--add", CODE, expect=1)
    path = project / f"resources/translations/{CODE}.po"
    with path.open("rb") as file:
        catalog = pofile.read_po(file)
    for message in catalog:
        if message.id:
            message.string = (
                tuple(map(stretched, message.id)) if message.pluralizable else stretched(message.id)
            )
    with path.open("wb") as file:
        pofile.write_po(file, catalog)
    with (project / f"core/words/languages/{CODE}.py").open("a", encoding="utf-8") as file:
        file.write(GRAMMAR)
    assert run(project, "packaging/catalogs.py") == "0 left to translate.\n"
    changed = {name for name, content in files_of(project).items() if before.get(name) != content}
    # The French catalog's notes on where each text stands are brought up to date too.
    assert changed - {"resources/translations/fr.po"} == {
        f"core/words/languages/{CODE}.py",
        *(f"resources/translations/{CODE}.{suffix}" for suffix in ("po", "mo")),
    }
    return project


def test_its_grammar_is_its_own(project):
    script = f"from core.words.language import load; print(ascii(load({CODE!r}).fill('to {{x}}', x='Émile')))"
    assert run(project, "-c", script).strip() == ascii("t’Émile")
    assert load("en").fill("to {x}", x="Émile") == "to Émile"


def test_a_whole_game_is_told_in_it(project):
    script = f"from tests.support.readers import print_game; print_game([{CODE!r}, 'en', 'en'], 4)"
    new, english, _ = json.loads(run(project, "-c", script))
    sentences = [text for text in new["texts"] if " " in text]
    assert len(sentences) > 200
    assert [text for text in sentences if re.search(rf"\b[a-z]*[aeiou](?!{MARK})", text)] == []
    assert [text for text in english["texts"] if MARK in text] == []


def test_every_screen_speaks_it(project):
    assert " passed" in run(project, "-m", "pytest", "-q", "tests/rulz_qt/screens/in_a_new_language.py")
