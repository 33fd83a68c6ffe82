"""The language of the window's reader. docs/translating.md says how strings reach the catalogs."""

from pathlib import Path

from PySide6.QtCore import QCoreApplication, QEvent, QLibraryInfo, QLocale, QTranslator

from core.words.language import ENGLISH, Language, codes, load

_qts_own: list[QTranslator] = []
_current = load(ENGLISH)


def language() -> Language:
    return _current


def say(text: str, /, **values: object) -> str:
    return _current.say(text, **values)


def plural(one: str, several: str, count: int) -> str:
    return _current.plural(one, several, count)


def system_language() -> str:
    """The first of the user's preferred languages that the game speaks, or else English."""
    preferred = (tag.partition("-")[0] for tag in QLocale.system().uiLanguages())
    return next((code for code in preferred if code in codes()), ENGLISH)


def install_language(code: str) -> None:
    """Switch language, Qt's own dialogs and number formats included. Widgets get a LanguageChange event."""
    global _current  # noqa: PLW0603 - One window has one reader, and Qt's own words are the process's.
    application = QCoreApplication.instance()
    if application is None:
        raise RuntimeError("create the Qt application before installing a language")
    _current = load(code)
    QLocale.setDefault(QLocale(code))
    while _qts_own:
        application.removeTranslator(_qts_own.pop())
    translator, folder = QTranslator(), QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
    if translator.load(str(Path(folder, f"qtbase_{code}.qm"))):
        _qts_own.append(translator)
        application.installTranslator(translator)
    # Qt says nothing of a language that it has no words in.
    application.sendEvent(application, QEvent(QEvent.Type.LanguageChange))
