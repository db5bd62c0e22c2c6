"""Writes every variant of every effect as EFFECT-N.wav."""

import math
import struct
import wave
from itertools import accumulate
from pathlib import Path
from random import Random

from qt_solitaire.assets import asset
from resources.generators.sounds.effects import RECIPES
from resources.generators.sounds.signals import RATE, Signal, frames

_WINDOW = frames(0.05)
_TAIL = frames(0.1)  # Without this silence, Qt plays the end of one sound at the start of the next.


def _levelled(signal: Signal, loudness: float) -> Signal:
    energy = list(accumulate((sample * sample for sample in signal), initial=0.0))
    loudest = max(after - before for before, after in zip(energy, energy[_WINDOW:], strict=False))
    gain = 10 ** (loudness / 20) / math.sqrt(loudest / _WINDOW)
    return [sample * gain for sample in signal]


def write_all(folder: Path) -> None:
    for make, variants, loudness in RECIPES:
        for variant in range(variants):
            name = f"{make.__name__}-{variant + 1}"
            signal = _levelled(make(variant, Random(name)), loudness) + [0.0] * _TAIL
            with wave.open(str(folder / f"{name}.wav"), "wb") as file:
                file.setparams((1, 2, RATE, 0, "NONE", ""))
                file.writeframes(struct.pack(f"<{len(signal)}h", *(round(s * 32767) for s in signal)))


if __name__ == "__main__":
    write_all(asset("sounds"))
