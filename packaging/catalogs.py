"""Update and compile the catalogs, one for each language, and list what is left to translate."""

import argparse
import json
import re
import shutil
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import IO, Any

from babel import localedata
from babel.messages import Catalog, Message, extract, mofile, pofile

ROOT = Path(__file__).resolve().parent.parent
CATALOGS = ROOT / "resources" / "translations"
GRAMMARS = ROOT / "core" / "words" / "languages"
#: The functions that mark a text, in xgettext's notation: with one argument, or with a context too.
_WITH_CONTEXT = {1: (1,), 2: (1, (2, "c"))}
KEYWORDS: Any = {"marked": _WITH_CONTEXT, "translate": _WITH_CONTEXT, "say": (1,), "plural": (1, 2)}
_LESSON_TEXT = re.compile(r'"(?:title|idea|instruction|hint|closing|nudge)": ("(?:[^"\\]|\\.)*")')


def sources() -> list[Path]:
    code = (file for package in ("core", "net", "rulz_qt") for file in (ROOT / package).rglob("*.py"))
    return sorted([*code, *ROOT.glob("resources/lessons/*.json"), ROOT / "resources" / "journey.json"])


def _lesson_texts(file: IO[bytes], *_: object, **__: object) -> Iterator[Any]:
    for text in _LESSON_TEXT.findall(file.read().decode()):
        yield 0, "translate", (json.loads(text), "lesson"), []


def extracted(files: list[Path]) -> Catalog:
    template = Catalog()
    for file in files:
        method: Any = _lesson_texts if file.suffix == ".json" else "python"
        place = file.relative_to(ROOT).as_posix() if file.is_relative_to(ROOT) else file.name
        for _, text, _, context in extract.extract_from_file(method, file, KEYWORDS):
            template.add(text, locations=[(place, 0)], context=context)
    return template


def read(code: str) -> Catalog:
    with (CATALOGS / f"{code}.po").open("rb") as file:
        return pofile.read_po(file, abort_invalid=True)


def write(code: str, catalog: Catalog) -> None:
    catalog.project, catalog.version, catalog.header_comment, catalog.fuzzy = "RULZ", "", "", False
    catalog.msgid_bugs_address = catalog.last_translator = catalog.language_team = ""
    with (CATALOGS / f"{code}.po").open("wb") as file:
        pofile.write_po(file, catalog, width=0, sort_output=True, ignore_obsolete=True, include_lineno=False)
    with (CATALOGS / f"{code}.mo").open("wb") as file:
        mofile.write_mo(file, catalog)


def untranslated(catalog: Catalog) -> list[Message]:
    def is_done(message: Message) -> bool:
        forms = message.string if isinstance(message.string, tuple | list) else [message.string]
        return all(forms) and not message.fuzzy

    return [message for message in catalog if message.id and not is_done(message)]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--add", metavar="CODE", help="start a new language, such as de")
    new = parser.parse_args().add
    if new is not None:
        if not re.fullmatch("[a-z]{2,3}", new) or not localedata.exists(new):
            parser.error(f"{new!r} is not a language code, such as de")
        if (GRAMMARS / f"{new}.py").exists():
            parser.error(f"the game already speaks {new!r}")
        write(new, Catalog(new))
        shutil.copy(GRAMMARS / "en.py", GRAMMARS / f"{new}.py")
    template, left = extracted(sources()), 0
    for path in sorted(CATALOGS.glob("*.po")):
        catalog = read(path.stem)
        catalog.update(template, update_creation_date=False)
        write(path.stem, catalog)
        for message in untranslated(catalog):
            left += 1
            print(f"{path.name}: {message.id!r}")
    print(f"{left} left to translate.")
    return 1 if left else 0


if __name__ == "__main__":
    sys.exit(main())
