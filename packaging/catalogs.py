"""Qt's translation catalogs: one for each area of rulz_qt and each language."""

import importlib.util
import subprocess
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from xml.etree import ElementTree

ROOT = Path(__file__).resolve().parent.parent
SOURCES = ROOT / "rulz_qt"
CATALOGS = ROOT / "resources" / "translations"
SOURCE_LANGUAGE = "en"
TOP_LEVEL_AREA = "app"


class ToolError(Exception):
    """One of Qt's tools is missing or has failed."""


@dataclass(frozen=True)
class Message:
    context: str
    source: str
    disambiguation: str
    plural: bool
    forms: tuple[str, ...]
    finished: bool


def areas() -> list[str]:
    return sorted({TOP_LEVEL_AREA, *(path.parent.name for path in SOURCES.glob("*/*.py"))})


def languages() -> list[str]:
    found = {path.stem.removeprefix(f"{TOP_LEVEL_AREA}_") for path in CATALOGS.glob(f"{TOP_LEVEL_AREA}_*.ts")}
    return sorted(found | {SOURCE_LANGUAGE})


def source_files(area: str) -> list[Path]:
    top_level = SOURCES.glob("*.py") if area == TOP_LEVEL_AREA else ()
    return sorted([*top_level, *(SOURCES / area).rglob("*.py")])


def path(area: str, language: str) -> Path:
    return CATALOGS / f"{area}_{language}.ts"


def extract(sources: list[Path], language: str, catalog: Path) -> None:
    """Make `catalog` list the strings of `sources`, keeping the translations that still apply."""
    options = ["-locations", "none", "-no-obsolete"]
    options += ["-source-language", SOURCE_LANGUAGE, "-target-language", language]
    if language == SOURCE_LANGUAGE:
        options.append("-pluralonly")
    _run("lupdate", *options, *sources, "-ts", catalog)


def release(catalog: Path, compiled: Path) -> None:
    _run("lrelease", "-nounfinished", catalog, "-qm", compiled)


def update(area: str, language: str) -> list[Message]:
    """Bring a catalog and its compiled form up to date, and return its messages."""
    catalog = path(area, language)
    compiled = catalog.with_suffix(".qm")
    extract(source_files(area), language, catalog)
    messages = list(read(catalog))
    if messages:
        release(catalog, compiled)
    else:
        catalog.unlink(missing_ok=True)
        compiled.unlink(missing_ok=True)
    _take_stock(compiled)
    return messages


def _take_stock(compiled: Path) -> None:
    """Keep the self-test's list of resources up to date."""
    inventory = CATALOGS.parent / "inventory.txt"
    if not inventory.exists():
        return
    heading, *listed = inventory.read_text("utf-8").splitlines()
    name = compiled.relative_to(inventory.parent).as_posix()
    names = sorted({*listed, name} if compiled.exists() else set(listed) - {name})
    if names != listed:
        inventory.write_text("\n".join([heading, *names, ""]), "utf-8", newline="\n")


def read(catalog: Path) -> Iterator[Message]:
    """The messages of a catalog. An area with nothing to translate has no file."""
    if not catalog.exists():
        return
    for context in ElementTree.parse(catalog).iterfind("context"):
        for message in context.iterfind("message"):
            plural = message.get("numerus") == "yes"
            nodes = message.iterfind("translation/numerusform" if plural else "translation")
            forms = tuple(node.text or "" for node in nodes)
            yield Message(
                context=context.findtext("name", ""),
                source=message.findtext("source", ""),
                disambiguation=message.findtext("comment", ""),
                plural=plural,
                forms=forms,
                finished=bool(forms) and all(forms) and message.find("translation[@type]") is None,
            )


def _run(name: str, *arguments: str | Path) -> None:
    # The tool itself, not its pyside6-* script, which breaks when its environment moves.
    pyside = importlib.util.find_spec("PySide6")
    if pyside is None or pyside.origin is None:
        raise ToolError("This Python has no PySide6: use python3 packaging/run.py translate")
    tool = Path(pyside.origin).with_name(name)
    result = subprocess.run([tool, "-silent", *arguments], capture_output=True, text=True, errors="replace")
    if result.returncode:
        raise ToolError(f"{name} failed:\n{result.stderr.strip()}")
