"""Synthesise the game's sounds into resources/sounds/. Run it after changing one, and commit the files."""

import struct
import wave
from collections.abc import Sequence
from math import exp, sin, tau
from pathlib import Path
from random import Random

RATE = 22050
FOLDER = Path(__file__).resolve().parent.parent / "resources" / "sounds"

Samples = list[float]
#: Each partial's frequency (as a multiple of the note's), strength, and speed of decay.
Timbre = Sequence[tuple[float, float, float]]

MARIMBA: Timbre = ((1, 1, 1), (4, 0.2, 3.5))
BELL: Timbre = ((1, 1, 1), (2, 0.3, 1.6), (3.01, 0.1, 2.6))
WOOD: Timbre = ((1, 1, 1), (1.58, 0.55, 1.5), (2.71, 0.3, 2.2))

# One pentatonic scale, so that sounds which overlap still agree.
C4, G4, C5, D5, E5, G5, A5, C6, D6, E6, G6, A6, C7 = (
    440 * 2 ** (semitones / 12) for semitones in (-9, -2, 3, 5, 7, 10, 12, 15, 17, 19, 22, 24, 27)
)
#: The two notes of a rule, a step up the scale for each rule of a chain after the first.
CHAIN = ((E5, C6), (G5, D6), (A5, E6), (C6, G6), (D6, A6), (E6, C7))


def strike(pitch: float, seconds: float, timbre: Timbre, strength: float = 1.0) -> Samples:
    samples = []
    for index in range(round(seconds * RATE)):
        time = index / RATE
        partials = (
            share * exp(-6 * decay * time / seconds) * sin(tau * pitch * multiple * time)
            for multiple, share, decay in timbre
        )
        # Rising over a few milliseconds takes the click out of the attack.
        samples.append(strength * min(1.0, time / 0.003) * sum(partials))
    return samples


def swish(seconds: float) -> Samples:
    """Noise with its harsh highs and its rumble taken out."""
    noise, count = Random(1), round(seconds * RATE)
    samples, smooth, rumble = [], 0.0, 0.0
    for index in range(count):
        progress = index / count
        smooth += (noise.random() * 2 - 1 - smooth) * (0.12 + 0.3 * progress)
        rumble += (smooth - rumble) * 0.1
        samples.append((smooth - rumble) * sin(progress * tau / 2) ** 2)
    return samples


def mix(peak: float, *parts: tuple[float, Samples]) -> Samples:
    """Each part starts at its time, in seconds. The whole is scaled to `peak`, and ends on silence."""
    total = [0.0] * max(round(start * RATE) + len(samples) for start, samples in parts)
    for start, samples in parts:
        for index, sample in enumerate(samples, round(start * RATE)):
            total[index] += sample
    gain = peak / max(map(abs, total))
    return [sample * gain * min(1.0, (len(total) - 1 - index) / 200) for index, sample in enumerate(total)]


def run_of(notes: Sequence[float], gap: float, seconds: float, timbre: Timbre) -> list[tuple[float, Samples]]:
    return [(index * gap, strike(note, seconds, timbre)) for index, note in enumerate(notes)]


def compose() -> dict[str, Samples]:
    bounces = ((0, 760, 0.7), (0.11, 640, 1), (0.23, 820, 0.7), (0.32, 700, 0.5), (0.39, 860, 0.3))
    chord = [(0.56, strike(note, 1.3, BELL, 0.5)) for note in (C4, G4, E5, G5, C6)]
    return {
        "die": mix(0.5, *((at, strike(pitch, 0.06, WOOD, strength)) for at, pitch, strength in bounces)),
        "hop": mix(0.3, (0, strike(G4, 0.1, MARIMBA))),
        "ladder": mix(0.45, *run_of((C5, D5, E5, G5, C6), 0.085, 0.3, MARIMBA)),
        "rule": mix(0.4, *run_of((D5, A5), 0.08, 0.42, MARIMBA)),
        **{
            f"chain_{count}": mix(0.4, *run_of(notes, 0.06, 0.36, MARIMBA))
            for count, notes in enumerate(CHAIN, 2)
        },
        "card": mix(0.25, (0, swish(0.15)), (0.12, strike(C4, 0.05, WOOD, 0.2))),
        "token": mix(0.28, *run_of((E6, A6), 0.065, 0.34, BELL)),
        "your_turn": mix(0.42, *run_of((G5, C6), 0.15, 0.75, BELL)),
        "beat": mix(0.4, (0, strike(A5, 0.12, WOOD))),
        "success": mix(0.45, *run_of((C5, E5, G5, C6), 0.06, 0.5, BELL)),
        "failure": mix(0.45, *run_of((C5, G4, C4), 0.14, 0.4, MARIMBA)),
        "win": mix(0.6, *run_of((G4, C5, E5, G5), 0.13, 0.4, MARIMBA), *chord),
    }


def write_all(folder: Path) -> None:
    folder.mkdir(exist_ok=True)
    for name, samples in compose().items():
        with wave.open(str(folder / f"{name}.wav"), "wb") as file:
            file.setnchannels(1)
            file.setsampwidth(2)
            file.setframerate(RATE)
            file.writeframes(struct.pack(f"{len(samples)}h", *(round(sample * 32767) for sample in samples)))


if __name__ == "__main__":
    write_all(FOLDER)
