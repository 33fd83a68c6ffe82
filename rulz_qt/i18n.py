"""The language of the interface. docs/translating.md says how strings reach the catalogs."""

from pathlib import Path

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator

import resources

SOURCE_LANGUAGE = "en"

_installed: list[QTranslator] = []
_current = SOURCE_LANGUAGE


def translate(context: str, text: str, disambiguation: str = "", n: int = -1, /) -> str:
    """`text` in the current language; with `n`, the plural form for that count, `%n` filled in."""
    return QCoreApplication.translate(context, text, disambiguation or None, n)


def QT_TRANSLATE_NOOP(context: str, text: str, /) -> str:
    """Mark `text` for the catalogs, to be passed to `translate` later. Typed, unlike Qt's own."""
    return text


def _catalogs(code: str) -> list[Path]:
    return sorted(resources.path("translations").glob(f"*_{code}.qm"))


def _load(catalog: Path) -> QTranslator | None:
    translator = QTranslator()
    return translator if translator.load(str(catalog)) else None


def _native_name(code: str) -> str:
    # Each language names itself in its catalog: QLocale would say "American English".
    name = QT_TRANSLATE_NOOP("name of this language", "English")
    if code == SOURCE_LANGUAGE:
        return name
    catalog = _load(resources.path("translations", f"app_{code}.qm"))
    return (catalog.translate("name of this language", name) if catalog else "") or code


def _discover() -> dict[str, str]:
    codes = {path.stem.removeprefix("app_") for path in resources.path("translations").glob("app_*.qm")}
    return {code: _native_name(code) for code in sorted(codes | {SOURCE_LANGUAGE})}


LANGUAGES = _discover()
"""Each language's code and its name in that language."""


def system_language() -> str:
    """The first of the user's preferred languages that the game speaks, or else English."""
    preferred = (tag.partition("-")[0] for tag in QLocale.system().uiLanguages())
    return next((code for code in preferred if code in LANGUAGES), SOURCE_LANGUAGE)


def current_language() -> str:
    return _current


def install_language(code: str) -> None:
    """Switch language, Qt's own dialogs and number formats included. Widgets get a LanguageChange event."""
    global _current  # noqa: PLW0603 - Qt's translators are process-wide too.
    if code not in LANGUAGES:
        raise ValueError(f"unknown language {code!r}: choose from {', '.join(LANGUAGES)}")
    if QCoreApplication.instance() is None:
        raise RuntimeError("create the Qt application before installing a language")
    _current = code
    QLocale.setDefault(QLocale(code))
    while _installed:
        QCoreApplication.removeTranslator(_installed.pop())
    qt_own = Path(QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath), f"qtbase_{code}.qm")
    for catalog in (qt_own, *_catalogs(code)):
        if translator := _load(catalog):
            _installed.append(translator)
            QCoreApplication.installTranslator(translator)
