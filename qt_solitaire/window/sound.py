"""Sound effects. Whatever is wrong with the audio system, play goes on in silence."""

import random
import sys
import time
from enum import StrEnum, auto
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject

from qt_solitaire.assets import asset

if TYPE_CHECKING:
    from qt_solitaire.window.sound_outputs import PulseOutput, QtOutput

_SHORTEST_REPEAT = 0.04  # Seconds. Copies of an effect closer than this only add up to a louder one.


class Effect(StrEnum):
    SHUFFLE = auto()
    DRAW = auto()
    FLIP = auto()
    PLACE = auto()
    FOUNDATION = auto()
    REFUSAL = auto()
    UNDO = auto()
    WIN = auto()

    def variants(self) -> list[Path]:
        return sorted(asset("sounds").glob(f"{self}-*.wav"))


class Sound(QObject):
    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._output: PulseOutput | QtOutput | None = None
        self._gain = 1.0
        self._last: dict[Effect, tuple[Path | None, float]] = {}

    def load(self) -> None:
        from qt_solitaire.window.sound_outputs import PulseOutput, QtOutput

        if self._output:
            return
        try:
            self._output = QtOutput(self) if sys.platform in ("win32", "darwin") else PulseOutput()
        except (ImportError, OSError):
            return
        self._output.set_gain(self._gain)

    def set_volume(self, volume: int, muted: bool) -> None:
        # Squared, so that half the volume sounds about half as loud.
        self._gain = 0.0 if muted else (min(max(volume, 0), 100) / 100) ** 2
        if self._output:
            self._output.set_gain(self._gain)

    def play(self, effect: Effect) -> None:
        previous, started = self._last.get(effect, (None, -_SHORTEST_REPEAT))
        if not self._output or not self._gain or time.monotonic() - started < _SHORTEST_REPEAT:
            return
        if others := [path for path in effect.variants() if path != previous]:
            chosen = random.choice(others)
            self._last[effect] = chosen, time.monotonic()
            self._output.play(chosen)
