import subprocess
import sys
import wave
from array import array
from itertools import pairwise
from types import SimpleNamespace

import pytest
from PySide6.QtCore import qWarning
from PySide6.QtGui import QGuiApplication

import make_sounds
import resources
from rulz_qt.sound import Sound, sounds
from rulz_qt.sound.player import Sounds


class Recorder:
    connected = True

    def __init__(self):
        self.played = []

    def play(self, file, gain):
        self.played.append((file.name, gain))


def samples(path):
    with wave.open(str(path)) as file:
        return array("h", file.readframes(file.getnframes()))


def test_the_files_are_what_the_script_makes(tmp_path):
    make_sounds.write_all(tmp_path)
    assert {file.name for file in tmp_path.iterdir()} == {sound.file.name for sound in Sound}
    for sound in Sound:
        pairs = zip(samples(sound.file), samples(tmp_path / sound.file.name), strict=True)
        # Maths libraries may round the last digit differently.
        assert max(abs(kept - made) for kept, made in pairs) <= 1, sound


@pytest.mark.parametrize("sound", Sound)
def test_a_sound_is_audible_with_no_clipping_and_no_click(sound):
    heard = samples(sound.file)
    assert 5000 < max(map(abs, heard)) < 22000
    assert heard[0] == heard[-1] == 0


def test_each_rule_of_a_chain_sounds_higher_up_to_the_seventh():
    def pitch(count):
        start = samples(Sound.of_rule(count).file)[600:1300]
        return sum(before < 0 <= after for before, after in pairwise(start))

    pitches = [pitch(count) for count in range(1, 11)]
    assert pitches[:7] == sorted(set(pitches))
    assert pitches[6:] == [pitches[6]] * 4


def test_volume_muting_and_unplugging():
    speaker = Recorder()
    player = Sounds(lambda: speaker)
    for volume, muted in ((50, False), (50, True), (0, False), (250, False)):
        player.configure(volume=volume, muted=muted)
        player.play(Sound.DIE)
    assert player.available
    speaker.connected = False
    player.play(Sound.DIE)
    assert not player.available
    assert speaker.played == [("die.wav", 0.25), ("die.wav", 1.0)]


def test_a_muted_game_never_opens_the_speaker():
    player = Sounds(lambda: pytest.fail("opened"))
    player.configure(muted=True)
    player.play(Sound.WIN)


def test_without_the_library_the_game_plays_on_in_silence(qapp, monkeypatch, capfd, caplog):
    monkeypatch.setattr(QGuiApplication, "platformName", lambda: "xcb")
    monkeypatch.setitem(sys.modules, "PySide6.QtMultimedia", None)
    monkeypatch.delitem(sys.modules, "rulz_qt.sound.speaker", raising=False)
    caplog.set_level("INFO")
    player = Sounds()
    player.play(Sound.WIN)
    assert not player.available
    assert "PySide6.QtMultimedia" in caplog.text
    assert capfd.readouterr().err == ""


def test_what_qt_says_while_it_looks_for_a_device_goes_to_the_log(qapp, monkeypatch, qtlog, caplog):
    noisy = SimpleNamespace(QtSpeaker=lambda: qWarning("no sound server"))
    monkeypatch.setattr(QGuiApplication, "platformName", lambda: "xcb")
    monkeypatch.setitem(sys.modules, "rulz_qt.sound.speaker", noisy)
    caplog.set_level("INFO")
    Sounds().play(Sound.WIN)
    qWarning("something else")
    assert caplog.messages == ["no sound server"]
    assert [record.message for record in qtlog.records] == ["something else"]


def test_tests_never_play_aloud(qapp):
    sounds.play(Sound.WIN)
    assert not sounds.available
    assert "PySide6.QtMultimedia" not in sys.modules


def test_importing_and_configuring_load_no_multimedia():
    script = "import sys, rulz_qt.sound as s; s.sounds.configure(volume=9); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], cwd=resources.path().parent, text=True)
    assert "rulz_qt.sound.player" in loaded
    assert "Multimedia" not in loaded
