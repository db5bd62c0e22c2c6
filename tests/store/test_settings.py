import json
import random
from dataclasses import asdict, replace

import pytest

from qt_solitaire.store.notices import StorageNotices
from qt_solitaire.store.settings import Settings
from qt_solitaire.store.settings_file import SettingsFile
from tests.store.bad_disks import full, read_only, without_rights
from tests.store.mutations import CASES, mutated

CHOSEN = Settings(
    deck="/home/zoë/\udcff.svg", table="#123abc", volume=15, muted=True, draw_mode=3, scoring="vegas",
    grades={"quizzie": "hard"}, window=(-20, 10, 900, 700),
)  # fmt: skip


@pytest.fixture
def path(tmp_path):
    return tmp_path / "settings.json"


def test_settings_last_in_a_readable_file(launch, path):
    launch().save_settings(CHOSEN)
    store = launch()
    assert (store.settings, store.take_notices()) == (CHOSEN, [])
    assert '{\n  "version": 1,\n  "deck": "/home/zoë/' in path.read_text()


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le"])
def test_a_file_as_people_edit_it(launch, path, encoding):
    path.write_text(
        '{"Volume": "15",\r\n "muted": "TRUE", "scoring": " Vegas ", "draw_mode": 3.0, "back": "Royal"}',
        encoding,
    )
    store = launch()
    assert store.settings == Settings(volume=15, muted=True, scoring="vegas", draw_mode=3)
    assert store.take_notices() == []


@pytest.mark.parametrize(
    ("name", "value"),
    [
        *(("volume", 101), ("volume", True), ("volume", None), ("muted", 0), ("draw_mode", 2), ("deck", "")),
        *(("animation", ["fast"]), ("table", "#12"), ("language", "../de"), ("window", [0, 0, -5, 5])),
        *(("window", [2**40, 0, 5, 5]), ("grades", {"quizzie": "brutal"}), ("grades", [])),
    ],
)
def test_a_bad_value_costs_only_itself_and_is_told_once(launch, path, name, value):
    text = json.dumps({"version": 1, "left_handed": True, name: value})
    path.write_text(text)
    store = launch()
    assert store.settings == Settings(left_handed=True)
    assert name in store.take_notices()[0]
    assert [kept.read_text() for kept in path.parent.glob("settings-damaged-*")] == [text]
    store = launch()
    assert (store.settings.left_handed, store.take_notices()) == (True, [])


@pytest.mark.parametrize(
    ("text", "rescued"),
    [
        ("", {}),
        ("[1, 2]", {}),
        pytest.param("[" * 2_000_000, {}, id="endless"),
        ('{"muted": true, "volume": 1', {"muted": True}),
        ('{"muted": true "volume": 10,}', {"muted": True, "volume": 10}),
    ],
)
def test_a_broken_file_is_set_aside_and_what_it_still_says_is_kept(launch, path, text, rescued):
    for _ in range(2):
        path.write_text(text)
        store = launch()
        assert (store.settings, len(store.take_notices())) == (Settings(**rescued), 1)
    assert [kept.read_text() for kept in path.parent.glob("settings-damaged-*")] == [text, text]


def test_a_newer_file_is_used_and_never_overwritten(launch, path):
    text = '{"version": 2, "volume": 15, "muted": {"cards": true}}'
    path.write_text(text)
    store = launch()
    assert store.settings == Settings(volume=15)
    store.save_settings(CHOSEN)
    store.close()
    assert (store.settings, path.read_text()) == (CHOSEN, text)
    assert ["newer" in notice for notice in store.take_notices()] == [True]


def test_keys_of_a_later_release_are_kept(launch, path):
    path.write_text('{"version": 1, "confetti": [1]}')
    launch().save_settings(CHOSEN)
    assert json.loads(path.read_text())["confetti"] == [1]


@pytest.mark.parametrize("trouble", [full, read_only])
def test_a_refused_save_leaves_the_old_file_and_is_made_later(launch, path, trouble):
    store = launch()
    store.save_settings(CHOSEN)
    before = path.read_bytes()
    with trouble(path.parent):
        for volume in (1, 2):
            store.save_settings(replace(CHOSEN, volume=volume))
    assert (path.read_bytes(), len(store.take_notices())) == (before, 1)
    store.close()
    assert launch().settings == replace(CHOSEN, volume=2)


def test_a_file_that_could_not_be_read_is_not_replaced_by_defaults(launch, path):
    launch().save_settings(CHOSEN)
    path.chmod(0)
    with without_rights():
        file = SettingsFile(path, StorageNotices())
        file.save(replace(file.settings, left_handed=True))
    path.chmod(0o644)
    file.flush()
    assert launch().settings == replace(CHOSEN, left_handed=True)


def test_any_damage_gives_valid_settings_that_are_quiet_the_next_time(path):
    chance, text = random.Random(5), json.dumps({"version": 1, **asdict(CHOSEN)})
    for _ in range(CASES):
        path.write_bytes(mutated(text, chance))
        first = SettingsFile(path, StorageNotices()).settings
        assert 0 <= first.volume <= 100 and first.draw_mode in (1, 3) and type(first.muted) is bool
        notices = StorageNotices()
        assert SettingsFile(path, notices).settings == first
        assert all("newer" in notice for notice in notices.take())
        for file in path.parent.iterdir():
            file.unlink()
