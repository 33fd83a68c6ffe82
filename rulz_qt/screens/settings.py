"""The player's preferences. Each takes effect at once."""

from collections.abc import Mapping
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLayout, QSlider

from core.levels import OFFERED_LEVELS
from core.words.language import codes, load
from core.words.names import level_name
from rulz_qt.i18n import language, translate
from rulz_qt.preferences import SPEEDS, TEXT_SCALES, preferences
from rulz_qt.sound import Sound, sounds
from rulz_qt.widgets.fields import OptionRow, Switch, captioned
from rulz_qt.widgets.layout import STRETCH, Box, Paper, Scroll, column
from rulz_qt.widgets.screen import Screen, centred, heading

_VOLUME_STEPS = 10


class SettingsScreen(Screen):
    def build(self) -> QLayout:
        languages = {"": translate("Automatic"), **{code: load(code).name for code in codes()}}
        palettes = {"dark": translate("Dark"), "light": translate("Light")}
        sizes = (
            translate("Normal", "speed"),
            translate("Large"),
            translate("Largest"),
        )
        speeds = (
            translate("Slow"),
            translate("Normal", "speed"),
            translate("Fast"),
            translate("Very fast"),
        )
        levels = {level: level_name(language(), level) for level in OFFERED_LEVELS}
        form = column(
            heading(translate("Display")),
            _choice("language", translate("Language"), languages),
            _choice("palette", translate("Theme"), palettes),
            _choice("text_scale", translate("Text size"), dict(zip(TEXT_SCALES, sizes, strict=True))),
            STRETCH,
            heading(translate("Motion")),
            _choice("speed", translate("Animation speed"), dict(zip(SPEEDS, speeds, strict=True))),
            _switch(
                "reduced_motion",
                translate("Reduce motion"),
                translate("Pawns and cards change place without hopping or flying."),
            ),
            STRETCH,
            heading(translate("Sound")),
            captioned(self._volume()),
            _switch("muted", translate("Mute")),
            STRETCH,
            heading(translate("The Play button")),
            _choice("bot_level", translate("Level of the bots"), levels),
            gap=6,
            margin=(16, 6),
        )
        paper = Paper(column(Scroll(form), margin=(16, 18)))
        return self.page(translate("Settings"), centred(paper, 5))

    def _volume(self) -> QSlider:
        slider = QSlider(Qt.Orientation.Horizontal)
        slider.setAccessibleName(translate("Volume"))
        slider.setRange(0, _VOLUME_STEPS)
        slider.setPageStep(1)
        slider.setTracking(False)
        slider.setValue(round(preferences.volume * _VOLUME_STEPS))
        slider.valueChanged.connect(_set_volume)
        return slider


def _set_volume(steps: int) -> None:
    preferences.update(volume=steps / _VOLUME_STEPS)
    sounds.play(Sound.TOKEN)


def _choice(key: str, name: str, options: Mapping[Any, str]) -> Box:
    choice = OptionRow(name, options, getattr(preferences, key))
    choice.chosen.connect(lambda value: preferences.update(**{key: value}))
    return captioned(choice)


def _switch(key: str, name: str, hint: str = "") -> Box:
    switch = Switch(name, getattr(preferences, key))
    switch.toggled.connect(lambda on: preferences.update(**{key: on}))
    return captioned(switch, hint)
