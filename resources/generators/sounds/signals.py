"""Sources, filters and mixing for mono signals."""

import math
from random import Random

Signal = list[float]

RATE = 48_000


def frames(seconds: float) -> int:
    return round(seconds * RATE)


def noise(seconds: float, chance: Random) -> Signal:
    return [2 * chance.random() - 1 for _ in range(frames(seconds))]


def sine(seconds: float, pitch: float, glide: float = 1.0) -> Signal:
    """A tone whose pitch has been multiplied by `glide` at its end."""
    count = frames(seconds)
    step = 2 * math.pi * pitch / RATE
    return [math.sin(step * n * (1 + (glide - 1) * n / count / 2)) for n in range(count)]


def band(signal: Signal, centre: float, sharpness: float, glide: float = 1.0) -> Signal:
    """A state-variable band-pass filter, whose centre has been multiplied by `glide` at the end."""
    damping, first, second = 1 / sharpness, 0.0, 0.0
    result = []
    for n, sample in enumerate(signal):
        gain = math.tan(math.pi * centre * glide ** (n / len(signal)) / RATE)
        passed = (first + gain * (sample - second)) / (1 + gain * (gain + damping))
        first, second = 2 * passed - first, second + 2 * gain * passed
        result.append(passed * damping)
    return result


def muffled(signal: Signal, cutoff: float, poles: int = 2) -> Signal:
    share = 1 - math.exp(-2 * math.pi * cutoff / RATE)
    for _ in range(poles):
        level = 0.0
        signal = [level := level + share * (sample - level) for sample in signal]
    return signal


def shaped(signal: Signal, attack: float, decay: float) -> Signal:
    """Swells for `attack` seconds, dies away with the time constant `decay`, and ends at zero."""
    rise, release = frames(attack), len(signal) / 4

    def level(n: int) -> float:
        body = _ease(n / rise) if n < rise else math.exp((rise - n) / RATE / decay)
        return body * _ease(min(1.0, (len(signal) - 1 - n) / release))

    return [sample * level(n) for n, sample in enumerate(signal)]


def _ease(share: float) -> float:
    return math.sin(share * math.pi / 2) ** 2


def mix(*parts: tuple[float, float, Signal]) -> Signal:
    """Each part is its start in seconds, its peak, and its signal."""
    result = [0.0] * max(frames(start) + len(signal) for start, _, signal in parts)
    for start, peak, signal in parts:
        gain = peak / max(map(abs, signal))
        for n, sample in enumerate(signal, frames(start)):
            result[n] += gain * sample
    return result
