"""The window, and its screens in each language."""

import asyncio

from PySide6.QtCore import qVersion
from PySide6.QtGui import QFontInfo, QGuiApplication
from PySide6.QtWidgets import QDialogButtonBox

from core.scenarios import lessons
from core.words.language import ENGLISH, codes, load
from rulz_qt import theme
from rulz_qt.preferences import preferences
from rulz_qt.screens.about import AboutScreen
from rulz_qt.screens.custom_game import CustomGameScreen
from rulz_qt.screens.daily.screen import DailyScreen
from rulz_qt.screens.help.screen import HelpScreen
from rulz_qt.screens.journey.screen import JourneyScreen
from rulz_qt.screens.lan.host_screen import HostScreen
from rulz_qt.screens.lan.join_screen import JoinScreen
from rulz_qt.screens.learn.list_screens import LessonList, PuzzleList
from rulz_qt.screens.players.screen import PlayersScreen
from rulz_qt.screens.replays.list_screen import ReplayListScreen
from rulz_qt.screens.settings import SettingsScreen
from rulz_qt.screens.workshop.editor_screen import EditorScreen
from rulz_qt.screens.workshop.screen import WorkshopScreen
from rulz_qt.selftest.runner import require, until
from rulz_qt.widgets.window import MainWindow

_SCREENS = (
    *(CustomGameScreen, HostScreen, JoinScreen, LessonList, PuzzleList, ReplayListScreen),
    *(JourneyScreen, DailyScreen, PlayersScreen, WorkshopScreen, EditorScreen),
    *(HelpScreen, SettingsScreen, AboutScreen),
)
#: Other languages may come, but these never go.
_PROMISED_LANGUAGES = ("en", "fr")
_SAMPLES = 40
_FEWEST_COLOURS = 4


def picture_of(window: MainWindow) -> tuple[int, ...]:
    """Paint the whole window now, and sample its pixels."""
    image = window.grab().toImage().scaled(_SAMPLES, _SAMPLES)
    pixels = tuple(image.pixel(x, y) for x in range(_SAMPLES) for y in range(_SAMPLES))
    require(len(set(pixels)) >= _FEWEST_COLOURS, f"{type(window.screens[-1]).__name__} is blank")
    return pixels


async def window_opens(window: MainWindow) -> str:
    await until(lambda: window.isVisible() and window.windowHandle().isExposed())
    picture_of(window)
    font = QFontInfo(theme.fixed_font(16)).family()
    require(font == theme.font_family(), f"the font is {font!r}, not {theme.font_family()!r}")
    return f"{window.width()}x{window.height()}, Qt {qVersion()} on {QGuiApplication.platformName()}"


async def show_in_every_language(window: MainWindow) -> str:
    for code in _PROMISED_LANGUAGES:
        require(code in codes(), f"the language {code!r} is missing")
    seen = set()
    for code in codes():
        preferences.update(language=code)
        pictures = []
        for screen in _SCREENS:
            window.push(screen(window))
            await asyncio.sleep(0)
            pictures.append(picture_of(window))
            window.back_to_first()
        window.go.to_exercise(lessons.tutorial()[0])
        picture_of(window)
        window.back_to_first()
        require(tuple(pictures) not in seen, f"the screens do not change for {load(code).name}")
        seen.add(tuple(pictures))
        if code == "fr":
            require(_qts_word_for_cancel() != "Cancel", "Qt's own French, for its file dialog, is missing")
    preferences.update(language=ENGLISH)
    return f"{len(_SCREENS)} screens and a lesson in {' and '.join(load(code).name for code in codes())}"


def _qts_word_for_cancel() -> str:
    buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel)
    return buttons.buttons()[0].text().replace("&", "")
