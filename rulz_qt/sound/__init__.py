"""Sound effects. Without Qt's multimedia library or an audio device, the game plays on in silence."""

from rulz_qt.sound.player import Sound, sounds

__all__ = ["Sound", "sounds"]
