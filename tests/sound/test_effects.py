import itertools
import sys
import threading
import wave
from array import array

import pytest

from qt_solitaire.assets import asset
from qt_solitaire.window import sound
from qt_solitaire.window.sound import Effect, Sound
from qt_solitaire.window.sound_outputs import PulseOutput, QtOutput
from resources.generators.sounds import __main__ as generator
from resources.generators.sounds.effects import RECIPES
from tests.soak import scaled
from tests.systems import posix


def samples_of(path):
    with wave.open(str(path)) as file:
        assert (file.getnchannels(), file.getsampwidth(), file.getframerate()) == (1, 2, 48_000)
        return array("h", file.readframes(file.getnframes()))


@pytest.mark.parametrize("effect", Effect)
def test_variants_differ_and_neither_clip_nor_click(effect):
    variants = [samples_of(path) for path in effect.variants()]
    assert len({samples.tobytes() for samples in variants}) == len(variants) >= 2
    for samples in variants:
        assert 0.1 < max(map(abs, samples)) / 32768 < 0.9
        assert abs(sum(samples)) / len(samples) < 0.001 * 32768
        assert max(map(abs, samples[:4])) < 30
        assert max(map(abs, samples[-4850:])) < 5


@pytest.mark.slow
def test_shipped_files_are_what_the_generator_makes(tmp_path, monkeypatch):
    names = {f"{make.__name__}-{n + 1}.wav" for make, variants, _ in RECIPES for n in range(variants)}
    assert {path.name for path in asset("sounds").iterdir()} == names
    recipes = [(make, scaled(1, variants), loudness) for make, variants, loudness in RECIPES]
    monkeypatch.setattr(generator, "RECIPES", recipes)
    generator.write_all(tmp_path)
    assert len(list(tmp_path.iterdir())) == scaled(len(Effect), len(names))
    for path in tmp_path.iterdir():
        pairs = zip(samples_of(path), samples_of(asset(f"sounds/{path.name}")), strict=True)
        assert all(abs(made - shipped) <= 1 for made, shipped in pairs), path.name


@pytest.fixture
def played(monkeypatch):
    paths = []
    for output in (PulseOutput, QtOutput):
        monkeypatch.setattr(output, "play", lambda self, path: paths.append(path))
    return paths


def play_at(monkeypatch, times):
    player = Sound()
    player.load()
    for now in times:
        with monkeypatch.context() as patch:
            patch.setattr(sound.time, "monotonic", lambda now=now: now)
            player.play(Effect.PLACE)


def test_a_variant_never_follows_itself(monkeypatch, played):
    play_at(monkeypatch, range(200))
    assert set(played) == set(Effect.PLACE.variants())
    assert all(one != other for one, other in itertools.pairwise(played))


@posix("PulseAudio")
def test_voices_that_never_end_do_not_pile_up(monkeypatch):
    release, before = threading.Event(), set(threading.enumerate())
    monkeypatch.setattr(PulseOutput, "_stream", lambda self, file: release.wait())
    play_at(monkeypatch, range(30))
    voices = set(threading.enumerate()) - before
    release.set()
    assert len(voices) == 8


def test_a_burst_of_one_effect_plays_once(monkeypatch, played):
    play_at(monkeypatch, [1, 1.001, 1.002, 1.1])
    assert len(played) == 2


@pytest.mark.parametrize("platform", ["linux", "darwin"])
def test_a_missing_library_means_silence(monkeypatch, capfd, played, platform):
    monkeypatch.setattr(PulseOutput, "_LIBRARY", "libmissing.so.0")
    monkeypatch.setitem(sys.modules, "PySide6.QtMultimedia", None)
    monkeypatch.setattr(sys, "platform", platform)
    play_at(monkeypatch, [1])
    assert (played, capfd.readouterr().err) == ([], "")
