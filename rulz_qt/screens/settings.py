"""The player's preferences. Each takes effect at once."""

from collections.abc import Mapping
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLayout, QSlider

from core.levels import OFFERED_LEVELS
from core.words.language import codes, load, marked
from core.words.names import level_name
from rulz_qt.household import household
from rulz_qt.i18n import language, say
from rulz_qt.preferences import SPEEDS, TEXT_SCALES, preferences
from rulz_qt.screens.parts.people import shown_name
from rulz_qt.sound import Sound, sounds
from rulz_qt.widgets.fields import OptionRow, Switch, captioned
from rulz_qt.widgets.label import Label
from rulz_qt.widgets.layout import STRETCH, Box, Paper, Scroll, column
from rulz_qt.widgets.screen import Screen, centred, heading

_VOLUME_STEPS = 10


class SettingsScreen(Screen):
    def build(self) -> QLayout:
        languages = {"": say("Automatic"), **{code: load(code).name for code in codes()}}
        palettes = {"dark": say("Dark"), "light": say("Light")}
        sizes = (
            say(marked("Normal", "speed")),
            say("Large"),
            say("Largest"),
        )
        speeds = (
            say("Slow"),
            say(marked("Normal", "speed")),
            say("Fast"),
            say("Very fast"),
        )
        levels = {level: level_name(language(), level) for level in OFFERED_LEVELS}
        form = column(
            heading(say("Display")),
            _choice("language", say("Language"), languages),
            _choice("palette", say("Theme"), palettes),
            _choice("text_scale", say("Text size"), dict(zip(TEXT_SCALES, sizes, strict=True))),
            captioned(self._full_screen()),
            STRETCH,
            heading(say("During a game")),
            _switch(
                "foresight",
                say("Foresight"),
                say("Shows what each roll does, what you can set off and who is about to win."),
            ),
            _switch("bot_talk", say("Talkative bots"), say("Bots react when they rob, are robbed or win.")),
            STRETCH,
            heading(say("Motion")),
            _choice("speed", say("Animation speed"), dict(zip(SPEEDS, speeds, strict=True))),
            _switch(
                "reduced_motion",
                say("Reduce motion"),
                say("Pawns and cards change place without hopping or flying."),
            ),
            STRETCH,
            heading(say("Sound")),
            captioned(self._volume()),
            _switch("muted", say("Mute")),
            STRETCH,
            heading(say("The Play button")),
            _choice("bot_level", say("Level of the bots"), levels),
            gap=6,
            margin=(16, 6),
        )
        if len(household.everyone()) > 1:
            words = say(
                "These settings are {name}’s. Language, full screen and sound are the same for everyone.",
                name=shown_name(household.current),
            )
            form.insertWidget(0, Label(words, 15, "ink_soft"))
        paper = Paper(column(Scroll(form), margin=(16, 18)))
        return self.page(say("Settings"), centred(paper, 5))

    def _full_screen(self) -> Switch:
        switch = Switch(say("Full screen"), self.main.isFullScreen())
        switch.when_clicked(self.main.toggle_full_screen)
        self.main.full_screen_changed.connect(switch.setChecked)
        return switch

    def _volume(self) -> QSlider:
        slider = QSlider(Qt.Orientation.Horizontal)
        slider.setAccessibleName(say("Volume"))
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
