"""Each effect, built from a few things that paper, felt and a small bell do."""

import math
from collections.abc import Callable
from random import Random
from typing import NamedTuple

from resources.generators.sounds.signals import Signal, band, mix, muffled, noise, shaped, sine

# C major pentatonic, so that notes which overlap never clash.
_C5, _D5, _E5, _G5, _A5 = 523.25, 587.33, 659.26, 783.99, 880.0


def _about(value: float, chance: Random) -> float:
    return value * chance.uniform(0.88, 1.12)


def _slide(seconds: float, centre: float, glide: float, chance: Random) -> Signal:
    """One card sliding over another: a hiss, roughened by the grain of the paper."""
    hiss = muffled(band(noise(seconds, chance), _about(centre, chance), 1.1, glide), 6500)
    grain = muffled(noise(seconds, chance), 140)
    depth = 0.55 / max(map(abs, grain))
    rough = [sample * (1 + depth * bump) for sample, bump in zip(hiss, grain, strict=True)]
    return shaped(rough, seconds * 0.45, seconds * 0.22)


def _snap(centre: float, chance: Random) -> Signal:
    """A card's edge springing free."""
    burst = shaped(noise(0.03, chance), 0.0012, 0.004)
    pitch = _about(centre, chance)
    edge = mix((0, 1, band(burst, pitch, 2.2)), (0, 0.55, band(burst, pitch * 0.42, 2.5)))
    return shaped(muffled(edge, 6500), 0.0005, 1)


def _pat(pitch: float, chance: Random) -> Signal:
    """A card landing flat on felt: a puff of air, and the table beneath."""
    puff = shaped(muffled(band(noise(0.09, chance), _about(pitch * 4, chance), 0.9), 3200), 0.002, 0.013)
    table = shaped(sine(0.11, _about(pitch, chance), 0.75), 0.003, 0.016)
    return mix((0, 1, puff), (0, 0.5, table))


def _bell(pitch: float, ring: float) -> Signal:
    """A celesta-like note, whose overtones die first."""
    overtones = ((1, 1, 1), (2, 0.22, 0.55), (3, 0.06, 0.3), (4.07, 0.04, 0.15))
    return mix(
        *(
            (0, peak, shaped(sine(ring * 5, pitch * multiple), 0.005, ring * life))
            for multiple, peak, life in overtones
        )
    )


def _knock(pitch: float) -> Signal:
    """A knuckle on wood. The overtone carries it on speakers that have no bass."""
    return mix(
        (0, 1, shaped(sine(0.14, pitch, 0.9), 0.004, 0.026)),
        (0, 0.45, shaped(sine(0.09, pitch * 2.3, 0.9), 0.003, 0.014)),
    )


def shuffle(variant: int, chance: Random) -> Signal:
    """A riffle that gathers speed, the two halves pushed together, and the deck tapped square."""
    cards, length = 34, _about(0.52, chance)
    riffle = []
    for card in range(cards):
        share = card / cards
        start = length * share**0.8 + chance.uniform(0, 0.006)
        peak = (0.3 + 0.7 * math.sin(math.pi * share)) * chance.uniform(0.55, 1)
        riffle.append((start, peak, _snap(1900 + 900 * share, chance)))
    return mix(
        *riffle,
        (0, 0.2, _slide(length, 1400, 1.4, chance)),
        (length, 0.5, _slide(0.2, 2200, 0.6, chance)),
        (length + 0.2, 0.8, _pat(220, chance)),
        (length + _about(0.11, chance) + 0.2, 0.55, _pat(240, chance)),
    )


def draw(variant: int, chance: Random) -> Signal:
    length = _about(0.1, chance)
    return mix(
        (0, 0.75, _slide(length, 1600, 1.7, chance)),
        (length * 0.7, 0.9, _snap(2200, chance)),
        (length * 0.8, 0.55, _pat(230, chance)),
    )


def flip(variant: int, chance: Random) -> Signal:
    turn = _about(0.055, chance)
    return mix(
        (0, 0.6, _snap(2900, chance)),
        (0.004, 0.35, _slide(0.07, 1000, 1.8, chance)),
        (turn, 1, _snap(1900, chance)),
        (turn, 0.35, _pat(270, chance)),
    )


def place(variant: int, chance: Random) -> Signal:
    return mix(
        (0, 0.22, _slide(0.04, 1700, 0.7, chance)),
        (0.016, 1, _pat(190, chance)),
        (0.016, 0.4, _snap(1700, chance)),
    )


def foundation(variant: int, chance: Random) -> Signal:
    note = (_C5, _D5, _E5, _G5, _A5)[variant]
    return mix((0, 1, place(variant, chance)), (0.022, 0.42, _bell(note, 0.085)))


def refusal(variant: int, chance: Random) -> Signal:
    pitch = 233 + 14 * variant
    return mix((0, 1, _knock(pitch)), (_about(0.095, chance), 0.8, _knock(pitch * 0.84)))


def undo(variant: int, chance: Random) -> Signal:
    """Falls where a draw rises."""
    length = _about(0.15, chance)
    return mix((0, 1, _slide(length, 2600, 0.3, chance)), (length * 0.72, 0.6, _pat(200, chance)))


def win(variant: int, chance: Random) -> Signal:
    """A rising run, then a spread chord that rings on."""
    run = ((_G5 / 2, _C5, _E5, _G5, _E5, _G5), (_C5, _D5, _E5, _G5, _A5, _G5))[variant]
    chord = (_C5 / 2, _G5 / 2, _E5, _G5, _C5 * 2)
    beat = 0.105
    return mix(
        *((n * beat, 0.6 + 0.05 * n, _bell(note, 0.16)) for n, note in enumerate(run)),
        *(((len(run) + 0.5) * beat + n * 0.022, 0.6, _bell(note, 0.36)) for n, note in enumerate(chord)),
    )


class Recipe(NamedTuple):
    make: Callable[[int, Random], Signal]
    variants: int
    loudness: float
    """Of its loudest twentieth of a second, in decibels below full scale."""


RECIPES = (
    Recipe(shuffle, 2, -23),
    Recipe(draw, 4, -23),
    Recipe(flip, 4, -26),
    Recipe(place, 4, -22),
    Recipe(foundation, 5, -20),
    Recipe(refusal, 3, -20),
    Recipe(undo, 3, -24),
    Recipe(win, 2, -15),
)
